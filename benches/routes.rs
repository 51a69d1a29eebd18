//! Planning routes, writing them out and verifying them.

mod support;

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use fastrand::Rng;
use snake_path::{
    Cell, Course, Grid, avoiding_route, best_route, covering_path, covering_tour, verify_best,
};
use support::shape;

fn planners(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("route");
    for side in [100, 300, 1000, 3000] {
        let (square, mut random) = (shape(side, side), Rng::with_seed(1));
        let weights = Grid::from_fn(square, |_| random.u32(1..1000)).unwrap();
        let (inner, outer) = (Cell::new(side / 2, side / 2), Cell::new(7, 20));
        let best = best_route(weights.view(), Course::DIAGONAL).unwrap().route;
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
        time("verify", &|| {
            verify_best(weights.view(), Course::DIAGONAL, best.start(), best.moves()).is_ok()
        });
    }
}

/// The baseline only fills the buffer with one letter: the least that writing could cost.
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
        group.bench_function("baseline", |bencher| {
            bencher.iter(|| black_box(&mut buffer).fill(b'R'))
        });
        group.bench_function("library", |bencher| {
            bencher.iter(|| route.write_letters(0, black_box(&mut buffer)))
        });
    }
}

fn main() {
    support::run(&[planners, writing]);
}
