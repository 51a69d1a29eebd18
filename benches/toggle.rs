//! The toggle board beside a branch-free rolling row of counts that skips what no walker reaches.

use std::convert::identity;
use std::hint::{black_box, select_unpredictable};
use std::ops::Range;

use criterion::{AxisScale, BatchSize, BenchmarkId, Criterion, PlotConfiguration};
use fastrand::Rng;
use grid_toggle_walk::{Arrow, Board, Exit, ExitStream, GridView, GridViewMut, Shape};
use num_bigint::BigUint;

use crate::support::{compare, shape};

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

/// Two rows, which are rolled together so that the processor can overlap their chains of additions.
struct RowPair<'a> {
    upper: &'a [u8],
    lower: &'a [u8],
    /// The walkers that each row hands to the next column.
    lefts: [u64; 2],
}

impl RowPair<'_> {
    /// Returns the column's two arrows after the walks.
    #[inline(always)]
    fn roll(&mut self, counts: &mut [u64], col: usize) -> [u8; 2] {
        let upper = roll(&mut self.lefts[0], &mut counts[col], self.upper[col]);
        [upper, roll(&mut self.lefts[1], &mut counts[col], self.lower[col])]
    }

    #[inline(always)]
    fn roll_over(&mut self, counts: &mut [u64], cols: Range<usize>) {
        let arrows = self.upper[cols.start..].iter().zip(&self.lower[cols.start..]);
        for (above, (&upper, &lower)) in counts[cols].iter_mut().zip(arrows) {
            roll(&mut self.lefts[0], above, upper);
            roll(&mut self.lefts[1], above, lower);
        }
    }
}

/// The board has an even number of rows, and the counts are 0 outside `first..end`. The walker is
/// traced outside the inner loops, which leaves them with no branch.
fn rolling_exit(arrows: &[u8], cols: usize, walks: u64) -> Exit {
    let (mut counts, mut first, mut end) = (top_counts(cols, walks), 0, 1);
    let mut walker = 0;
    for (arrows, row) in arrows.chunks_exact(2 * cols).zip((0..).step_by(2)) {
        while first < walker && counts[first] == 0 {
            first += 1;
        }
        let (upper, lower) = arrows.split_at(cols);
        let mut pair = RowPair { upper, lower, lefts: [0; 2] };
        pair.roll_over(&mut counts, first..walker);
        let mut is_in_lower = false;
        loop {
            let [upper, lower] = pair.roll(&mut counts, walker);
            is_in_lower |= upper == 0;
            if is_in_lower && lower == 0 {
                break;
            }
            walker += 1;
            if walker == cols {
                return Exit::Right { row: row + u32::from(is_in_lower) };
            }
        }
        end = end.max(walker + 1);
        pair.roll_over(&mut counts, walker + 1..end);
        while pair.lefts[0] + pair.lefts[1] > 0 && end < cols {
            pair.roll(&mut counts, end);
            end += 1;
        }
    }
    Exit::Bottom { col: walker as u32 }
}

/// Takes two rows at a time, as [`rolling_exit`] does.
fn rolling_advance(arrows: &mut [u8], cols: usize, walks: u64) {
    let (mut counts, mut first, mut end) = (top_counts(cols, walks), 0, 1);
    for arrows in arrows.chunks_exact_mut(2 * cols) {
        while first < end && counts[first] == 0 {
            first += 1;
        }
        let (upper, lower) = arrows.split_at_mut(cols);
        let mut lefts = [0; 2];
        let pairs = upper[first..].iter_mut().zip(&mut lower[first..]);
        for (above, (upper, lower)) in counts[first..end].iter_mut().zip(pairs) {
            *upper = roll(&mut lefts[0], above, *upper);
            *lower = roll(&mut lefts[1], above, *lower);
        }
        while lefts[0] + lefts[1] > 0 && end < cols {
            upper[end] = roll(&mut lefts[0], &mut counts[end], upper[end]);
            lower[end] = roll(&mut lefts[1], &mut counts[end], lower[end]);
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

fn rolling_visits(arrows: &[u8], cols: usize, walks: u64) -> Vec<u64> {
    let (mut counts, mut first, mut end) = (top_counts(cols, walks), 0, 1);
    let mut visits = Vec::with_capacity(arrows.len());
    for arrows in arrows.chunks_exact(cols) {
        while first < end && counts[first] == 0 {
            first += 1;
        }
        let (row_start, mut left) = (visits.len(), 0);
        visits.resize(row_start + first, 0);
        visits.extend(counts[first..end].iter_mut().zip(&arrows[first..]).map(
            |(above, &arrow)| {
                let count = left + *above;
                roll(&mut left, above, arrow);
                count
            },
        ));
        while left > 0 && end < cols {
            visits.push(left);
            roll(&mut left, &mut counts[end], arrows[end]);
            end += 1;
        }
        visits.resize(row_start + cols, 0);
    }
    visits
}

/// One walker on a square, with no branch on an arrow.
fn plain_walk(arrows: &mut [u8], side: usize) -> Exit {
    let (mut row, mut col, mut position) = (0, 0, 0);
    while row < side && col < side {
        let right = usize::from(arrows[position]);
        arrows[position] ^= 1;
        col += right;
        row += right ^ 1;
        position += select_unpredictable(right == 1, 1, side);
    }
    if col == side { Exit::Right { row: row as u32 } } else { Exit::Bottom { col: col as u32 } }
}

/// From the caller's bytes to their answer, with the board built on the way.
fn jobs(criterion: &mut Criterion) {
    for side in [10, 30, 100, 1000] {
        let Case { arrows, cols, board } = random(side, side);
        let baseline = || rolling_exit(black_box(&arrows), black_box(cols), black_box(WALKS));
        compare(criterion, &format!("job_exit_{side}"), baseline, || {
            build(&arrows, board.shape()).exit_after(black_box(WALKS))
        });
    }

    let Case { mut arrows, cols, mut board } = random(1000, 1000);
    let shape = board.shape();
    let typed: Vec<Arrow> = arrows.iter().map(|&arrow| (arrow == 1).into()).collect();
    let baseline = || rolling_exit(black_box(&arrows), black_box(cols), black_box(WALKS));
    compare(criterion, "job_exit_stream", baseline, || {
        let mut stream = ExitStream::new(shape, black_box(WALKS));
        black_box(&typed).chunks_exact(cols).for_each(|row| stream.push_row(row).unwrap());
        stream.finish().unwrap()
    });
    compare(
        criterion,
        "job_visit_counts",
        || rolling_visits(black_box(&arrows), black_box(cols), black_box(WALKS)),
        || build(&arrows, shape).visit_counts(black_box(WALKS)).unwrap().into_vec(),
    );
    compare(
        criterion,
        "toggle_one_walk",
        || plain_walk(black_box(&mut arrows), black_box(cols)),
        || black_box(&mut board).walk().exit(),
    );
}

/// A board that exists, by its side. Criterion plots the two times against that.
fn exits(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("toggle_side");
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for side in [4, 10, 100, 1000, 10_000] {
        let Case { arrows, cols, board } = random(side, side);
        let baseline = || rolling_exit(black_box(&arrows), black_box(cols), black_box(WALKS));
        let library = || black_box(&board).exit_after(black_box(WALKS));
        assert_eq!(baseline(), library());
        group.bench_function(BenchmarkId::new("baseline", side), |bencher| bencher.iter(baseline));
        group.bench_function(BenchmarkId::new("library", side), |bencher| bencher.iter(library));
    }
    group.finish();

    let (Case { arrows, cols, board }, walks) = (random(1000, 1000), 10_u64.pow(18));
    let baseline = || rolling_exit(black_box(&arrows), black_box(cols), black_box(walks));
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
        advance_all,
        (&small.board, advance),
        identity,
    );
    compare_advances(
        criterion,
        "toggle_advance_1000",
        &large,
        rolling_advance,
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
        rolling_advance,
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
