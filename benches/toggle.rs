//! The toggle sweep beside a branch-free rolling row.

mod support;

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use fastrand::Rng;
use grid_toggle_walk::{Board, Exit, GridView};
use num_bigint::BigUint;
use support::{compare, shape};

const DAY: u64 = 10_000_000;

struct Case {
    arrows: Vec<u8>,
    cols: usize,
    board: Board,
}

fn case(rows: u32, cols: u32, arrow: impl FnMut() -> u8) -> Case {
    let arrows: Vec<u8> =
        std::iter::repeat_with(arrow).take(rows as usize * cols as usize).collect();
    let board = Board::from_view(GridView::new(&arrows, shape(rows, cols)).unwrap()).unwrap();
    Case { arrows, cols: cols as usize, board }
}

fn random(rows: u32, cols: u32) -> Case {
    let mut random = Rng::with_seed(1);
    case(rows, cols, || random.u8(..2))
}

/// Returns the cell's arrow after the walks.
#[inline(always)]
fn roll(left: &mut u64, above: &mut u64, arrow: u8) -> u8 {
    let biased = *left + (*above + u64::from(arrow));
    *above = (*left + *above) - (biased >> 1);
    *left = biased >> 1;
    biased as u8 & 1
}

/// The walker is traced outside the inner loops, which leaves them with no branch.
fn rolling_exit(case: &Case, walks: u64) -> Exit {
    let (mut counts, mut col) = (vec![0; case.cols], 0);
    counts[0] = walks;
    for (arrows, row) in case.arrows.chunks_exact(case.cols).zip(0..) {
        let mut left = 0;
        for (above, &arrow) in counts[..col].iter_mut().zip(arrows) {
            roll(&mut left, above, arrow);
        }
        while roll(&mut left, &mut counts[col], arrows[col]) == 1 {
            col += 1;
            if col == case.cols {
                return Exit::Right { row };
            }
        }
        for (above, &arrow) in counts[col + 1..].iter_mut().zip(&arrows[col + 1..]) {
            roll(&mut left, above, arrow);
        }
    }
    Exit::Bottom { col: col as u32 }
}

fn rolling_advance(arrows: &mut [u8], cols: usize, walks: u64) {
    let mut counts = vec![0; cols];
    counts[0] = walks;
    for row in arrows.chunks_exact_mut(cols) {
        let mut left = 0;
        for (above, arrow) in counts.iter_mut().zip(row) {
            *arrow = roll(&mut left, above, *arrow);
        }
    }
}

fn compare_exits(criterion: &mut Criterion, group: &str, case: &Case, day: u64) {
    let baseline = || rolling_exit(black_box(case), black_box(day - 1));
    compare(criterion, group, baseline, || black_box(&case.board).exit_after(black_box(day - 1)));
}

fn exits(criterion: &mut Criterion) {
    compare_exits(criterion, "toggle_dense", &case(1000, 1000, || 1), DAY);
    compare_exits(criterion, "toggle_random", &random(1000, 1000), DAY);
    compare_exits(criterion, "toggle_u64", &random(1000, 1000), 10_u64.pow(18));
}

fn sizes(criterion: &mut Criterion) {
    for side in [3, 10, 30, 100, 300, 1000, 3000, 10_000] {
        compare_exits(criterion, &format!("toggle_side_{side}"), &random(side, side), DAY);
    }
    // One walker crosses the whole of a thin board only if every arrow lets it.
    compare_exits(criterion, "toggle_one_row", &case(1, 1_000_000, || 1), 1);
    compare_exits(criterion, "toggle_one_column", &case(1_000_000, 1, || 0), 1);
}

fn days(criterion: &mut Criterion) {
    let board = random(1000, 1000).board;
    let mut group = criterion.benchmark_group("toggle_day_power");
    for power in [1, 3, 6, 9, 12, 18, 30, 100] {
        let walks = BigUint::from(10_u8).pow(power) - 1_u8;
        group.bench_function(BenchmarkId::from_parameter(power), |bencher| {
            match u128::try_from(&walks) {
                Ok(walks) => bencher.iter(|| board.exit_after(black_box(walks))),
                Err(_) => bencher.iter(|| board.exit_after(walks.clone())),
            }
        });
    }
}

fn advance(criterion: &mut Criterion) {
    let all_right = case(1, 1_000_000, || 1);
    let all_down = case(1_000_000, 1, || 0);
    for (name, case) in [
        ("toggle_advance", random(1000, 1000)),
        ("toggle_advance_one_row", all_right),
        ("toggle_advance_one_column", all_down),
    ] {
        let baseline = |arrows: &mut Vec<u8>| rolling_advance(arrows, case.cols, black_box(DAY));
        let library = |board: &mut Board| board.advance(black_box(DAY));
        let (mut arrows, mut board) = (case.arrows.clone(), case.board.clone());
        baseline(&mut arrows);
        library(&mut board);
        assert!(Board::from_view(GridView::new(&arrows, board.shape()).unwrap()) == Ok(board));

        let (mut group, size) =
            (criterion.benchmark_group(name), criterion::BatchSize::PerIteration);
        group.bench_function("baseline", |bencher| {
            bencher.iter_batched_ref(|| case.arrows.clone(), baseline, size)
        });
        group.bench_function("library", |bencher| {
            bencher.iter_batched_ref(|| case.board.clone(), library, size)
        });
    }
}

fn main() {
    support::run(&[exits, sizes, days, advance]);
}
