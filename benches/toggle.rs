//! The toggle board beside the loops of `toggle_loops`.

use std::convert::identity;
use std::hint::black_box;

use criterion::{AxisScale, BatchSize, BenchmarkId, Criterion, PlotConfiguration};
use fastrand::Rng;
use grid_toggle_walk::{Arrow, Board, ExitStream, GridView, GridViewMut, Shape, exit_after};
use num_bigint::BigUint;

use crate::support::{add_textbook, compare, shape};
use crate::{textbook, toggle_loops as plain};

const WALKS: u64 = 9_999_999;

struct Case {
    arrows: Vec<u8>,
    cols: usize,
    board: Board,
}

fn build(arrows: &[u8], shape: Shape) -> Board {
    Board::from_view(GridView::new(black_box(arrows), shape).unwrap()).unwrap()
}

fn random(rows: u32, cols: u32) -> Case {
    let (shape, mut random) = (shape(rows, cols), Rng::with_seed(1));
    let arrows: Vec<u8> = (0..shape.area()).map(|_| random.u8(..2)).collect();
    Case { board: build(&arrows, shape), arrows, cols: cols as usize }
}

/// From the caller's bytes to their answer. Any board is built on the way.
fn jobs(criterion: &mut Criterion) {
    for side in [12, 32, 100, 1000, 3000, 10_000] {
        let Case { arrows, cols, board } = random(side, side);
        let baseline = || plain::exit(black_box(&arrows), black_box(cols), black_box(WALKS));
        compare(criterion, &format!("job_exit_{side}"), baseline, || {
            let view = GridView::new(black_box(&arrows), board.shape()).unwrap();
            exit_after(view, |&arrow| arrow == 1, black_box(WALKS))
        });
        if side == 1000 {
            let textbook =
                || textbook::exit(black_box(&arrows), black_box(cols), black_box(WALKS as u32));
            add_textbook(criterion, "job_exit_1000", baseline(), textbook);
        }
    }

    let Case { mut arrows, cols, mut board } = random(1000, 1000);
    let shape = board.shape();
    let typed: Vec<Arrow> = arrows.iter().map(|&arrow| (arrow == 1).into()).collect();
    let baseline = || plain::exit(black_box(&arrows), black_box(cols), black_box(WALKS));
    compare(criterion, "job_exit_board", baseline, || {
        build(&arrows, shape).exit_after(black_box(WALKS))
    });
    compare(criterion, "job_exit_stream", baseline, || {
        let mut stream = ExitStream::new(shape, black_box(WALKS));
        black_box(&typed).chunks_exact(cols).for_each(|row| stream.push_row(row).unwrap());
        stream.finish().unwrap()
    });
    compare(
        criterion,
        "job_visit_counts",
        || plain::visit_counts(black_box(&arrows), black_box(cols), black_box(WALKS)),
        || build(&arrows, shape).visit_counts(black_box(WALKS)).unwrap().into_vec(),
    );
    compare(
        criterion,
        "toggle_one_walk",
        || plain::walk(black_box(&mut arrows), black_box(cols)),
        || black_box(&mut board).walk().exit(),
    );
}

/// A board that exists, by its side. Criterion plots the two times against that.
fn exits(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("toggle_side");
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for side in [4, 12, 100, 1000, 10_000] {
        let Case { arrows, cols, board } = random(side, side);
        let baseline = || plain::exit(black_box(&arrows), black_box(cols), black_box(WALKS));
        let library = || black_box(&board).exit_after(black_box(WALKS));
        assert_eq!(baseline(), library());
        group.bench_function(BenchmarkId::new("baseline", side), |bencher| bencher.iter(baseline));
        group.bench_function(BenchmarkId::new("library", side), |bencher| bencher.iter(library));
    }
    group.finish();

    let (Case { arrows, cols, board }, walks) = (random(1000, 1000), 10_u64.pow(18));
    let baseline = || plain::exit(black_box(&arrows), black_box(cols), black_box(walks));
    compare(criterion, "toggle_u64", baseline, || black_box(&board).exit_after(black_box(walks)));
}

fn days(criterion: &mut Criterion) {
    let board = random(1000, 1000).board;
    let mut group = criterion.benchmark_group("toggle_day_power");
    for power in [1, 7, 18, 30, 100] {
        let walks = BigUint::from(10_u8).pow(power) - 1_u8;
        group.bench_function(BenchmarkId::from_parameter(power), |bencher| {
            bencher.iter(|| board.exit_after(walks.clone()))
        });
    }
}

/// Both sides advance in place, so each turn starts from a copy, which is not timed.
fn compare_advances<T: Clone>(
    criterion: &mut Criterion,
    group: &str,
    case: &Case,
    advance: impl Fn(&mut [u8], usize, u64),
    (start, library): (&T, impl Fn(&mut T)),
    to_board: impl Fn(T) -> Board,
) {
    let baseline = |arrows: &mut Vec<u8>| advance(arrows, black_box(case.cols), black_box(WALKS));
    let (mut arrows, mut advanced) = (case.arrows.clone(), start.clone());
    baseline(&mut arrows);
    library(&mut advanced);
    assert!(build(&arrows, case.board.shape()) == to_board(advanced));

    // Batches that stay in the cache.
    let size = BatchSize::NumIterations((16_384 / arrows.len() as u64).max(1));
    let mut group = criterion.benchmark_group(group);
    group.bench_function("baseline", |bencher| {
        bencher.iter_batched_ref(|| case.arrows.clone(), baseline, size)
    });
    group.bench_function("library", |bencher| {
        bencher.iter_batched_ref(|| start.clone(), &library, size)
    });
}

fn advances(criterion: &mut Criterion) {
    let (small, large) = (random(8, 8), random(1000, 1000));
    let advance = |board: &mut Board| board.advance(black_box(WALKS));
    compare_advances(
        criterion,
        "toggle_advance_8",
        &small,
        plain::advance_all,
        (&small.board, advance),
        identity,
    );
    compare_advances(
        criterion,
        "toggle_advance_1000",
        &large,
        plain::advance,
        (&large.board, advance),
        identity,
    );

    let shape = large.board.shape();
    let whole_job = |arrows: &mut Vec<u8>| {
        let mut board = build(arrows, shape);
        advance(&mut board);
        board.copy_to(GridViewMut::new(arrows, shape).unwrap()).unwrap();
    };
    compare_advances(
        criterion,
        "job_advance",
        &large,
        plain::advance,
        (&large.arrows, whole_job),
        |arrows| build(&arrows, shape),
    );
}

pub(crate) fn all(criterion: &mut Criterion) {
    jobs(criterion);
    exits(criterion);
    days(criterion);
    advances(criterion);
}
