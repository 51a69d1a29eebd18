//! The best plain loops that we know for the toggle board.
//!
//! They keep a row of prefix sums of the counts, as `sweep/mod.rs` explains, and skip
//! the cells that no walker reaches. They cross four rows at once, so that the processor can overlap
//! four chains of additions. Two rows are slower, and so are five.

use std::array;
use std::hint::select_unpredictable;
use std::ops::Range;

use grid_toggle_walk::Exit;

/// The rows in a band. A board's rows have to be a multiple of it, and its walks below 2^62.
pub(crate) const BAND: usize = 4;

/// A sweep between two bands.
pub(crate) struct Sweep {
    walks: u64,
    /// The prefix sum right of each column. Left of `reached` it is `walks`, and right of it 0.
    prefixes: Vec<u64>,
    reached: Range<usize>,
    /// The column in which the next walker enters the band.
    pub(crate) walker: usize,
}

/// Crosses one column of a band, and returns its arrows after the walks.
#[inline(always)]
fn cross(lefts: &mut [u64; BAND], prefix: &mut u64, arrow: impl Fn(usize) -> u8) -> [u8; BAND] {
    let (mut above, mut new_arrows) = (*prefix, [0; BAND]);
    for row in 0..BAND {
        let sum = lefts[row] + u64::from(arrow(row)) + above;
        above = sum / 2;
        lefts[row] = above;
        new_arrows[row] = (sum % 2) as u8;
    }
    *prefix = above;
    new_arrows
}

impl Sweep {
    #[inline(always)]
    pub(crate) fn new(cols: usize, walks: u64) -> Self {
        Self { walks, prefixes: vec![0; cols], reached: 0..1, walker: 0 }
    }

    /// Drops the columns before `limit` that no walker enters any more.
    #[inline(always)]
    fn skip_idle_columns(&mut self, limit: usize) {
        while self.reached.start < limit && self.prefixes[self.reached.start] == self.walks {
            self.reached.start += 1;
        }
    }

    /// Crosses `band`, and returns the row by which the next walker leaves it to the right, if any.
    ///
    /// The walker has a loop of its own, which leaves the other loops with no branch.
    #[inline(always)]
    pub(crate) fn trace(&mut self, band: &[u8]) -> Option<u32> {
        self.skip_idle_columns(self.walker);
        let cols = band.len() / BAND;
        let rows: [&[u8]; BAND] = array::from_fn(|row| &band[row * cols..][..cols]);
        let (prefixes, mut lefts) = (&mut self.prefixes[..cols], [self.walks; BAND]);
        let mut cross_column =
            |lefts: &mut _, col: usize| cross(lefts, &mut prefixes[col], |row| rows[row][col]);

        for col in self.reached.start..self.walker.min(cols) {
            cross_column(&mut lefts, col);
        }
        let mut walker_row = 0;
        loop {
            let new_arrows = cross_column(&mut lefts, self.walker);
            while walker_row < BAND && new_arrows[walker_row] == 0 {
                walker_row += 1;
            }
            if walker_row == BAND {
                break;
            }
            self.walker += 1;
            if self.walker == cols {
                return Some(walker_row as u32);
            }
        }
        let mut end = self.reached.end.max(self.walker + 1);
        for col in self.walker + 1..end.min(cols) {
            cross_column(&mut lefts, col);
        }
        while end < cols && lefts[BAND - 1] > 0 {
            cross_column(&mut lefts, end);
            end += 1;
        }
        self.reached.end = end;
        None
    }

    /// Crosses `band`, and flips its arrows.
    #[inline(always)]
    fn flip(&mut self, band: &mut [u8]) {
        self.skip_idle_columns(self.reached.end);
        let cols = band.len() / BAND;
        let mut rest = band;
        let rows: [&mut [u8]; BAND] = array::from_fn(|_| rest.split_off_mut(..cols).unwrap());
        let (prefixes, mut lefts) = (&mut self.prefixes[..cols], [self.walks; BAND]);
        let mut flip_column = |lefts: &mut _, col: usize| {
            let new_arrows = cross(lefts, &mut prefixes[col], |row| rows[row][col]);
            (0..BAND).for_each(|row| rows[row][col] = new_arrows[row]);
        };
        for col in self.reached.start..self.reached.end.min(cols) {
            flip_column(&mut lefts, col);
        }
        while self.reached.end < cols && lefts[BAND - 1] > 0 {
            flip_column(&mut lefts, self.reached.end);
            self.reached.end += 1;
        }
    }
}

pub(crate) fn exit(arrows: &[u8], cols: usize, walks: u64) -> Exit {
    let mut sweep = Sweep::new(cols, walks);
    for (band, top) in arrows.chunks_exact(BAND * cols).zip((0..).step_by(BAND)) {
        if let Some(row) = sweep.trace(band) {
            return Exit::Right { row: top + row };
        }
    }
    Exit::Bottom { col: sweep.walker as u32 }
}

pub(crate) fn advance(arrows: &mut [u8], cols: usize, walks: u64) {
    let mut sweep = Sweep::new(cols, walks);
    arrows.chunks_exact_mut(BAND * cols).for_each(|band| sweep.flip(band));
}

/// Passes on the counts of one cell, and returns its arrow after the walks.
#[inline(always)]
fn cross_cell(left: &mut u64, above: &mut u64, arrow: u8) -> u8 {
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

/// Goes by counts, a row at a time, which is faster on a small board.
pub(crate) fn advance_all(arrows: &mut [u8], cols: usize, walks: u64) {
    let mut counts = top_counts(cols, walks);
    for arrows in arrows.chunks_exact_mut(cols) {
        let mut left = 0;
        for (above, arrow) in counts.iter_mut().zip(arrows) {
            *arrow = cross_cell(&mut left, above, *arrow);
        }
    }
}

pub(crate) fn visit_counts(arrows: &[u8], cols: usize, walks: u64) -> Vec<u64> {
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
                cross_cell(&mut left, above, arrow);
                count
            },
        ));
        while left > 0 && end < cols {
            visits.push(left);
            cross_cell(&mut left, &mut counts[end], arrows[end]);
            end += 1;
        }
        visits.resize(row_start + cols, 0);
    }
    visits
}

/// One walker on a square, with no branch on an arrow.
pub(crate) fn walk(arrows: &mut [u8], side: usize) -> Exit {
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
