//! Comparisons and inputs that the benchmarks share.

use std::fmt::Debug;
use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use grid_core::{Axis, Cell, Corner, Direction, GridView, ScanOrder, Shape, SnakeOrder};

#[inline]
pub(crate) fn shape(rows: u32, cols: u32) -> Shape {
    Shape::new(rows, cols).unwrap()
}

#[inline]
pub(crate) fn snake(rows: u32, cols: u32, axis: Axis) -> SnakeOrder {
    SnakeOrder::new(shape(rows, cols), Corner::TopLeft, axis)
}

/// Gathers all of `order`, which the compiler may not treat as a constant.
pub(crate) fn gather<T: Copy + 'static>(order: impl ScanOrder) -> impl Fn(&[T], &mut [T]) {
    move |from, to| {
        black_box(&order).gather(GridView::new(from, order.shape()).unwrap(), .., to).unwrap();
    }
}

/// Copies `there` as it is, and then `back` reversed, to the two halves of `to`.
#[inline(always)]
pub(crate) fn there_and_back<T: Copy>(there: &[T], back: &[T], to: &mut [T]) {
    let (first, second) = to.split_at_mut(there.len());
    first.copy_from_slice(there);
    second.iter_mut().zip(back.iter().rev()).for_each(|(to, from)| *to = *from);
}

/// Gathers a serpentine along an even number of rows of `len` cells.
#[inline(always)]
pub(crate) fn by_rows<T: Copy>(len: usize, from: &[T], to: &mut [T]) {
    for (rows, to) in from.chunks_exact(2 * len).zip(to.chunks_exact_mut(2 * len)) {
        there_and_back(&rows[..len], &rows[len..], to);
    }
}

/// Times two ways to one answer, after checking that it is the same.
pub(crate) fn compare<T: PartialEq + Debug>(
    criterion: &mut Criterion,
    group: &str,
    mut baseline: impl FnMut() -> T,
    mut library: impl FnMut() -> T,
) {
    assert_eq!(baseline(), library(), "{group}");
    let mut group = criterion.benchmark_group(group);
    group.bench_function("baseline", |bencher| bencher.iter(&mut baseline));
    group.bench_function("library", |bencher| bencher.iter(&mut library));
}

/// Times the `textbook` way to the `answer` of a group that has just been compared.
pub(crate) fn add_textbook<T: PartialEq + Debug>(
    criterion: &mut Criterion,
    group: &str,
    answer: T,
    mut textbook: impl FnMut() -> T,
) {
    assert_eq!(textbook(), answer, "{group}");
    criterion
        .benchmark_group(group)
        .bench_function("textbook", |bencher| bencher.iter(&mut textbook));
}

/// Times the library on an `odd` form of input. The yardstick is the same call on the `usual` form.
pub(crate) fn compare_forms<I, T>(
    criterion: &mut Criterion,
    group: &str,
    [usual, odd]: [I; 2],
    library: impl Fn(&I) -> T,
) {
    let mut group = criterion.benchmark_group(group);
    for (name, input) in [("yardstick", usual), ("library", odd)] {
        group.bench_function(name, |bencher| bencher.iter(|| library(black_box(&input))));
    }
}

/// Times two ways to fill a buffer. Both are timed on the same memory.
pub(crate) fn compare_fills<T: Clone + Default + PartialEq>(
    criterion: &mut Criterion,
    group: &str,
    len: usize,
    mut baseline: impl FnMut(&mut [T]),
    mut library: impl FnMut(&mut [T]),
) {
    let (mut buffer, mut expected) = (vec![T::default(); len], vec![T::default(); len]);
    baseline(&mut expected);
    library(&mut buffer);
    assert!(buffer == expected, "{group}");
    let mut group = criterion.benchmark_group(group);
    group.bench_function("baseline", |bencher| bencher.iter(|| baseline(black_box(&mut buffer))));
    group.bench_function("library", |bencher| bencher.iter(|| library(black_box(&mut buffer))));
}

/// The same for two ways to copy `input`, each compiled apart from the timing loop.
pub(crate) fn compare_copies<T: Clone + Default + PartialEq>(
    criterion: &mut Criterion,
    group: &str,
    input: &[T],
    baseline: &dyn Fn(&[T], &mut [T]),
    library: &dyn Fn(&[T], &mut [T]),
) {
    let [baseline, library] = black_box([baseline, library]);
    compare_fills(criterion, group, input.len(), |to| baseline(input, to), |to| library(input, to));
}

/// `count` moves drawn from `letters`, passing over those that land where `allowed` says no.
pub(crate) fn wander(
    shape: Shape,
    mut cell: Cell,
    count: usize,
    letters: &str,
    allowed: impl Fn(Cell) -> bool,
) -> Vec<Direction> {
    let choices: Vec<_> = letters.chars().filter_map(Direction::from_letter).collect();
    let (mut random, mut moves) = (Rng::with_seed(1), Vec::new());
    while moves.len() < count {
        let direction = choices[random.usize(..choices.len())];
        if let Some(next) = shape.travel(cell, direction.into()).filter(|&next| allowed(next)) {
            moves.push(direction);
            cell = next;
        }
    }
    moves
}
