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

/// One row of counts, which are 0 outside `first..end`.
struct Rolling {
    counts: Vec<u64>,
    first: usize,
    end: usize,
}

impl Rolling {
    fn new(cols: usize, walks: u64) -> Self {
        let mut counts = vec![0; cols];
        counts[0] = walks;
        Self { counts, first: 0, end: 1 }
    }

    #[inline(always)]
    fn skip_zeros(&mut self, limit: usize) {
        while self.first < limit && self.counts[self.first] == 0 {
            self.first += 1;
        }
    }

    /// The walker is traced outside the inner loops, which leaves them with no branch.
    fn exit(mut self, arrows: &[u8]) -> Exit {
        let (cols, mut col) = (self.counts.len(), 0);
        for (arrows, row) in arrows.chunks_exact(cols).zip(0..) {
            self.skip_zeros(col);
            let roll_over = |left: &mut u64, counts: &mut [u64], from: usize| {
                for (above, &arrow) in counts[from..].iter_mut().zip(&arrows[from..]) {
                    roll(left, above, arrow);
                }
            };
            let mut left = 0;
            roll_over(&mut left, &mut self.counts[..col], self.first);
            while roll(&mut left, &mut self.counts[col], arrows[col]) == 1 {
                col += 1;
                if col == cols {
                    return Exit::Right { row };
                }
            }
            self.end = self.end.max(col + 1);
            roll_over(&mut left, &mut self.counts[..self.end], col + 1);
            while left > 0 && self.end < cols {
                roll(&mut left, &mut self.counts[self.end], arrows[self.end]);
                self.end += 1;
            }
        }
        Exit::Bottom { col: col as u32 }
    }

    fn advance(mut self, arrows: &mut [u8]) {
        let cols = self.counts.len();
        for arrows in arrows.chunks_exact_mut(cols) {
            self.skip_zeros(self.end);
            let (mut left, live) = (0, self.first..self.end);
            for (above, arrow) in self.counts[live.clone()].iter_mut().zip(&mut arrows[live]) {
                *arrow = roll(&mut left, above, *arrow);
            }
            while left > 0 && self.end < cols {
                arrows[self.end] = roll(&mut left, &mut self.counts[self.end], arrows[self.end]);
                self.end += 1;
            }
        }
    }

    /// Faster where the walkers reach every cell.
    fn advance_all(mut self, arrows: &mut [u8]) {
        for arrows in arrows.chunks_exact_mut(self.counts.len()) {
            let mut left = 0;
            for (above, arrow) in self.counts.iter_mut().zip(arrows) {
                *arrow = roll(&mut left, above, *arrow);
            }
        }
    }
}

fn compare_exits(criterion: &mut Criterion, group: &str, case: &Case, walks: u64) {
    let baseline =
        || Rolling::new(black_box(case.cols), black_box(walks)).exit(black_box(&case.arrows));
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
    advance: impl Fn(Rolling, &mut [u8]),
) {
    let baseline = |arrows: &mut Vec<u8>| {
        advance(Rolling::new(black_box(case.cols), black_box(WALKS)), arrows)
    };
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
    compare_advances(criterion, "toggle_advance_8", &random(8, 8), Rolling::advance_all);
    compare_advances(criterion, "toggle_advance_1000", &random(1000, 1000), Rolling::advance);
    // A walker crosses the whole of a line only if every arrow lets it.
    let (row, column) = (case(1, 100_000, || 1), case(100_000, 1, || 0));
    compare_advances(criterion, "toggle_advance_one_row", &row, Rolling::advance_all);
    compare_advances(criterion, "toggle_advance_one_column", &column, |rolling, arrows| {
        let mut above = rolling.counts[0];
        arrows.iter_mut().for_each(|arrow| *arrow = roll(&mut 0, &mut above, *arrow));
    });
}

fn main() {
    support::run(&[exits, days, advances]);
}
