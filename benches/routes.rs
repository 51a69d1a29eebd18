//! Planning routes, writing them out and verifying them.

use std::hint::black_box;
use std::time::Instant;

use criterion::{BenchmarkId, Criterion};
use fastrand::Rng;
use snake_path::{
    Cell, Course, Direction, Grid, GridView, avoiding_route, best_path, best_route, covering_path,
    covering_tour, straight_path, verify_best,
};

use crate::support::{compare, compare_forms, shape};

fn planners(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("route");
    for side in [100, 300, 1000, 3000] {
        let (square, mut random) = (shape(side, side), Rng::with_seed(1));
        let weights = Grid::from_fn(square, |_| random.u32(1..1000)).unwrap();
        let (inner, outer) = (Cell::new(side / 2, side / 2), Cell::new(7, 20));
        let best = best_route(weights.view(), Course::DIAGONAL).unwrap();
        let mut time = |name: &str, work: &dyn Fn() -> bool| {
            assert!(work(), "{name}");
            group.bench_function(BenchmarkId::new(name, side), |bencher| bencher.iter(work));
        };
        time("best", &|| {
            black_box(best_route(black_box(weights.view()), Course::DIAGONAL)).is_ok()
        });
        time("avoiding", &|| {
            black_box(avoiding_route(black_box(square), Course::DIAGONAL, outer)).is_ok()
        });
        time("tour", &|| black_box(covering_tour(black_box(square))).is_ok());
        time("covering", &|| black_box(covering_path(black_box(square), inner, outer)).is_ok());
        time("straight", &|| {
            black_box(straight_path(black_box(square), inner, Some(outer))).is_ok()
        });
        time("verify", &|| {
            verify_best(weights.view(), Course::DIAGONAL, best.start(), best.moves()).is_ok()
        });
    }
}

/// Any ends beside `best_route`, which reads each weight once. The odd side makes paths skip more.
fn paths(criterion: &mut Criterion) {
    const PAIRS: u32 = 100;
    let mut group = criterion.benchmark_group("path");
    for side in [100, 999, 1000, 3000] {
        let mut random = Rng::with_seed(1);
        let weights = Grid::from_fn(shape(side, side), |_| random.u32(1..1000)).unwrap();
        let mut cell = || Cell::new(random.u32(..side), random.u32(..side));
        let pairs: Vec<(Cell, Cell)> = (0..PAIRS).map(|_| (cell(), cell())).collect();
        group.bench_function(BenchmarkId::new("best_route", side), |bencher| {
            bencher.iter(|| best_route(black_box(weights.view()), Course::DIAGONAL).unwrap())
        });
        for (name, has_end) in [("two_ends", true), ("free_end", false)] {
            // Each sample has every pair, so that none is fast for having drawn the easy ones.
            let mean = |turns: u64| {
                let clock = Instant::now();
                for &(start, end) in (0..turns).flat_map(|_| &pairs) {
                    let weights = black_box(weights.view());
                    black_box(best_path(weights, start, has_end.then_some(end)).unwrap());
                }
                clock.elapsed() / PAIRS
            };
            group.bench_function(BenchmarkId::new(name, side), |bencher| bencher.iter_custom(mean));
        }
    }
}

/// A path that has to skip a cell, where each weight is the cheapest so far.
fn falling_weights(criterion: &mut Criterion) {
    let (square, mut random) = (shape(1000, 1000), Rng::with_seed(1));
    let usual = Grid::from_fn(square, |_| random.u32(1..1000)).unwrap();
    let falling = Grid::from_fn(square, |cell| 1_000_000 - 1000 * cell.row - cell.col).unwrap();
    compare_forms(criterion, "form_falling_weights", [usual, falling], |weights| {
        best_path(weights.view(), Cell::new(10, 20), Cell::new(600, 800)).unwrap()
    });
}

/// Narrow grids. The yardstick is a grid of the same area that is 6 wide.
fn narrow_paths(criterion: &mut Criterion) {
    const AREA: u32 = 60_000;
    let mut random = Rng::with_seed(1);
    let weights = Vec::from_iter((0..AREA).map(|_| random.u32(1..1000)));
    let ends = Vec::from_iter((0..20).map(|_| [(); 2].map(|()| (random.u32(..), random.u32(..)))));
    // Some ends need the exact DP, so each sample has all of them.
    let mean = |rows: u32, turns: u64| {
        let view = GridView::new(&weights, shape(rows, AREA / rows)).unwrap();
        let clock = Instant::now();
        for ends in (0..turns).flat_map(|_| &ends) {
            let [start, end] = ends.map(|(row, col)| Cell::new(row % rows, col % (AREA / rows)));
            black_box(best_path(black_box(view), start, end).unwrap());
        }
        clock.elapsed() / ends.len() as u32
    };
    for width in 2..6 {
        let mut group = criterion.benchmark_group(format!("path_{width}_wide"));
        group.sample_size(10);
        for (name, rows) in [("yardstick", 6), ("library", width)] {
            group.bench_function(name, |bencher| bencher.iter_custom(|turns| mean(rows, turns)));
        }
    }
}

/// Finding the cell that is four fifths of the way along, as after a pause.
fn resuming(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("path_resume");
    let (start, end) = (Cell::new(1, 4), Cell::new(3, 300));
    for grid in [shape(1000, 1000), shape(4, 250_000)] {
        let mut random = Rng::with_seed(1);
        let weights = Grid::from_fn(grid, |_| random.u32(1..1000)).unwrap();
        let best = best_path(weights.view(), start, Some(end)).unwrap();
        let route = covering_path(grid, start, Cell::new(end.row, end.col + 1)).unwrap();
        group.bench_function(BenchmarkId::new("route", grid), |bencher| {
            bencher.iter(|| black_box(&route).cells().nth(black_box(800_000)).unwrap())
        });
        group.bench_function(BenchmarkId::new("best_path", grid), |bencher| {
            bencher.iter(|| black_box(&best).cells().nth(black_box(800_000)).unwrap())
        });
    }
}

/// The baseline is a contest checker for even sides: a flag for each cell, and 64-bit sums.
fn verifying(criterion: &mut Criterion) {
    for side in [100, 1000] {
        let mut random = Rng::with_seed(1);
        let grid = Grid::from_fn(shape(side, side), |_| random.u32(1..1000)).unwrap();
        let route = best_route(grid.view(), Course::DIAGONAL).unwrap();
        let (moves, weights) = (Vec::from_iter(route.moves()), grid.clone().into_vec());
        compare(
            criterion,
            &format!("route_verify_{side}x{side}"),
            || plain_verdict(&weights, black_box(side as usize), black_box(&moves)).map(u128::from),
            || {
                let moves = black_box(&moves).iter().copied();
                verify_best(grid.view(), Course::DIAGONAL, route.start(), moves).ok()
            },
        );
    }
}

fn plain_verdict(weights: &[u32], side: usize, moves: &[Direction]) -> Option<u64> {
    static STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let mut visited = vec![false; weights.len()];
    visited[0] = true;
    let (mut row, mut col, mut collected) = (0_usize, 0_usize, u64::from(weights[0]));
    for &direction in moves {
        row = row.wrapping_add_signed(STEPS[direction as usize].0);
        col = col.wrapping_add_signed(STEPS[direction as usize].1);
        if row >= side || col >= side || visited[row * side + col] {
            return None;
        }
        visited[row * side + col] = true;
        collected += u64::from(weights[row * side + col]);
    }
    // Two rows at a time, both reductions vectorise.
    let (mut all, mut cheapest) = (0, u32::MAX);
    for rows in weights.chunks_exact(2 * side) {
        all += rows.iter().map(|&weight| u64::from(weight)).sum::<u64>();
        let (upper, lower) = rows.split_at(side);
        for (above, below) in upper.chunks_exact(2).zip(lower.chunks_exact(2)) {
            cheapest = cheapest.min(above[1]).min(below[0]);
        }
    }
    let is_best = (row, col) == (side - 1, side - 1) && collected + u64::from(cheapest) == all;
    is_best.then_some(collected)
}

/// The yardstick only fills the buffer with one letter: the least that writing could cost.
fn writing(criterion: &mut Criterion) {
    for (rows, cols) in [(100, 100), (1000, 1000), (3000, 3000), (500_000, 2)] {
        let route =
            avoiding_route(shape(rows, cols), Course::DIAGONAL, Cell::new(rows / 2, 1)).unwrap();
        let mut buffer = vec![0; route.move_count() as usize];
        route.write_letters(0, &mut buffer);
        assert!(
            buffer
                .iter()
                .map(|&byte| char::from(byte))
                .eq(route.moves().map(|direction| direction.letter()))
        );
        let mut group = criterion.benchmark_group(format!("route_write_{rows}x{cols}"));
        group.bench_function("yardstick", |bencher| {
            bencher.iter(|| black_box(&mut buffer).fill(b'R'))
        });
        group.bench_function("library", |bencher| {
            bencher.iter(|| route.write_letters(0, black_box(&mut buffer)))
        });
    }
}

pub(crate) fn all(criterion: &mut Criterion) {
    planners(criterion);
    paths(criterion);
    falling_weights(criterion);
    narrow_paths(criterion);
    resuming(criterion);
    verifying(criterion);
    writing(criterion);
}
