//! The toggle sweep beside a branch-free rolling row of counts that skips what no walker reaches.

mod support;

use std::hint::black_box;

use criterion::{BatchSize, BenchmarkId, Criterion};
use fastrand::Rng;
use grid_toggle_walk::{Board, Exit, GridView};
use num_bigint::BigUint;
use support::{compare, shape};

const WALKS: u64 = 9_999_999;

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

/// The counts above the top row.
#[inline(always)]
fn top_counts(cols: usize, walks: u64) -> Vec<u64> {
    let mut counts = vec![0; cols];
    counts[0] = walks;
    counts
}

#[inline(always)]
fn roll_over(left: &mut u64, counts: &mut [u64], arrows: &[u8]) {
    counts.iter_mut().zip(arrows).for_each(|(above, &arrow)| _ = roll(left, above, arrow));
}

/// The counts are 0 outside `first..end`. The walker is traced outside the inner loops, which
/// leaves them with no branch.
fn rolling_exit(arrows: &[u8], cols: usize, walks: u64) -> Exit {
    let (mut counts, mut first, mut end) = (top_counts(cols, walks), 0, 1);
    let mut walker = 0;
    for (arrows, row) in arrows.chunks_exact(cols).zip(0..) {
        while first < walker && counts[first] == 0 {
            first += 1;
        }
        let mut left = 0;
        roll_over(&mut left, &mut counts[first..walker], &arrows[first..]);
        while roll(&mut left, &mut counts[walker], arrows[walker]) == 1 {
            walker += 1;
            if walker == cols {
                return Exit::Right { row };
            }
        }
        end = end.max(walker + 1);
        roll_over(&mut left, &mut counts[walker + 1..end], &arrows[walker + 1..]);
        while left > 0 && end < cols {
            roll(&mut left, &mut counts[end], arrows[end]);
            end += 1;
        }
    }
    Exit::Bottom { col: walker as u32 }
}

fn rolling_advance(arrows: &mut [u8], cols: usize, walks: u64) {
    let (mut counts, mut first, mut end) = (top_counts(cols, walks), 0, 1);
    for arrows in arrows.chunks_exact_mut(cols) {
        while first < end && counts[first] == 0 {
            first += 1;
        }
        let mut left = 0;
        for (above, arrow) in counts[first..end].iter_mut().zip(&mut arrows[first..]) {
            *arrow = roll(&mut left, above, *arrow);
        }
        while left > 0 && end < cols {
            arrows[end] = roll(&mut left, &mut counts[end], arrows[end]);
            end += 1;
        }
    }
}

/// Faster where the walkers reach every cell.
fn advance_all(arrows: &mut [u8], cols: usize, walks: u64) {
    let mut counts = top_counts(cols, walks);
    for arrows in arrows.chunks_exact_mut(cols) {
        let mut left = 0;
        for (above, arrow) in counts.iter_mut().zip(arrows) {
            *arrow = roll(&mut left, above, *arrow);
        }
    }
}

fn advance_column(arrows: &mut [u8], _: usize, mut walks: u64) {
    arrows.iter_mut().for_each(|arrow| *arrow = roll(&mut 0, &mut walks, *arrow));
}

fn compare_exits(criterion: &mut Criterion, group: &str, case: &Case, walks: u64) {
    let baseline = || rolling_exit(black_box(&case.arrows), black_box(case.cols), black_box(walks));
    compare(criterion, group, baseline, || black_box(&case.board).exit_after(black_box(walks)));
}

fn exits(criterion: &mut Criterion) {
    for side in [3, 10, 100, 1000, 10_000] {
        compare_exits(criterion, &format!("toggle_side_{side}"), &random(side, side), WALKS);
    }
    compare_exits(criterion, "toggle_u64", &random(1000, 1000), 10_u64.pow(18));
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

/// Each turn starts from a copy, which is not timed.
fn compare_advances(
    criterion: &mut Criterion,
    group: &str,
    case: &Case,
    advance: impl Fn(&mut [u8], usize, u64),
) {
    let baseline = |arrows: &mut Vec<u8>| advance(arrows, black_box(case.cols), black_box(WALKS));
    let library = |board: &mut Board| board.advance(black_box(WALKS));
    let (mut arrows, mut board) = (case.arrows.clone(), case.board.clone());
    baseline(&mut arrows);
    library(&mut board);
    assert!(Board::from_view(GridView::new(&arrows, board.shape()).unwrap()) == Ok(board));

    // Batches that stay in the cache.
    let size = BatchSize::NumIterations((16_384 / arrows.len() as u64).max(1));
    let mut group = criterion.benchmark_group(group);
    group.bench_function("baseline", |bencher| {
        bencher.iter_batched_ref(|| case.arrows.clone(), baseline, size)
    });
    group.bench_function("library", |bencher| {
        bencher.iter_batched_ref(|| case.board.clone(), library, size)
    });
}

fn advances(criterion: &mut Criterion) {
    compare_advances(criterion, "toggle_advance_8", &random(8, 8), advance_all);
    compare_advances(criterion, "toggle_advance_1000", &random(1000, 1000), rolling_advance);
    // A walker crosses the whole of a line only if every arrow lets it.
    let (row, column) = (case(1, 100_000, || 1), case(100_000, 1, || 0));
    compare_advances(criterion, "toggle_advance_one_row", &row, advance_all);
    compare_advances(criterion, "toggle_advance_one_column", &column, advance_column);
}

fn main() {
    support::run(&[exits, days, advances]);
}
