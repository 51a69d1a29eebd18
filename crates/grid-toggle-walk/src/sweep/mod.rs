//! The sweep, which moves all walkers over the board at once.
//!
//! A cell's visitors leave by alternate sides, the first along its arrow. So the number of visits says
//! how many go each way, and whether the arrow ends up flipped. This is the whole algorithm, with
//! `arrow` = 1 for right:
//!
//! ```text
//! from_above = [walks, 0, 0, …]
//! for each row:
//!     from_left = 0
//!     for each col:
//!         visits          = from_left + from_above[col]
//!         from_left       = (visits + arrow[row][col]) / 2
//!         from_above[col] = visits − from_left
//!         arrow[row][col] flips if visits is odd
//! ```
//!
//! The rest of this folder makes that loop fast, by six tricks.
//!
//! # 1. Keep prefix sums of the counts (`plain.rs`)
//!
//! Give each corner between cells a *prefix sum*: the number of walkers that pass above or right of
//! that corner. It is the number of walks on the board's left edge, and 0 on its top edge. The walkers
//! that cross a side of a cell are the difference of the prefix sums at the two ends of that side. A
//! cell then has one result to compute, and not two:
//!
//! ```text
//!        +------ above
//!        | arrow |         visits = left − above
//!     left ----- prefix    prefix = ⌊(left + above + arrow) / 2⌋
//! ```
//!
//! The sweep stores only the *boundary*: the prefix sums under the last row that it has crossed.
//!
//! # 2. Skip the cells that no walker reaches (this file)
//!
//! Prefix sums fall from left to right. No walker enters the columns where they still equal the number
//! of walks, nor those where they have reached 0. Only the columns between those are swept.
//!
//! # 3. Cross many rows at once, as a wavefront (`wavefront.rs`, `lanes.rs`)
//!
//! A cell needs its left and upper neighbours, so the cells of an antidiagonal are independent. Each
//! vector lane takes one row, and runs one column behind the row above. The rows that are crossed
//! together are a *strip*. It has up to 64 rows.
//!
//! # 4. Read the arrows a tile at a time (`vector.rs`, `observer.rs`)
//!
//! A *tile* is a slanted piece of a strip, 32 or 64 columns wide, so that each row's arrows fit its
//! lane. The sweep reads each tile from an [`Observer`], and tells it which of those arrows flip.
//!
//! # 5. Work out flips only where they are wanted (`wavefront.rs`)
//!
//! To follow one walker, only the tiles on its path need their flips. A shorter loop crosses the others.
//!
//! # 6. Let the carries of big counts wait (`limbs.rs`)
//!
//! A count that is too large for a word is split into *limbs*. Each has spare bits, so carries are
//! passed on only at the end of a strip.

#[cfg(feature = "std")]
mod lanes;
pub(crate) mod limbs;
mod observer;
mod plain;
#[cfg(test)]
mod tests;
#[cfg(feature = "std")]
mod vector;
#[cfg(feature = "std")]
mod wavefront;

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::internal::Backend;
use grid_core::memory::{try_reserve, try_with_capacity};
use grid_core::{GridError, Shape};
pub(crate) use observer::{Arrows, Observer, Tile};

use crate::count::to_word;
use crate::{Count, ExitCounts};

/// How many rows a stream sweeps at once: a multiple of every vector width's strip height.
pub(crate) const BATCH_ROWS: u64 = 64;
/// How far a strip may run past the right edge: the lag of 64 rows, plus a tile's 32 columns.
const OVERRUN: u64 = 96;
/// A boundary of up to this many words, 8 MiB, is always allowed.
const MOST_WORDS: u64 = 1 << 20;
/// A board is *flat* if it has more than this many columns per row. Sweeping by columns is slower,
/// so it is kept for flat boards whose boundary would exceed [`MOST_WORDS`].
const FLAT: u64 = 16;
/// The most columns that a new sweep allocates for. A stream adds the rest as rows arrive.
const FIRST_ROOM: u32 = 2048;
/// The fewest rows, columns and cells that are swept in vector lanes. Lanes stand idle at a strip's
/// slanted ends, and on anything smaller that costs more than the lanes save.
const LANE_ROWS: u32 = 6;
const LANE_COLS: usize = 17;
const LANE_CELLS: u64 = 600;

/// The state of a sweep between two rows.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    pub(crate) backend: Backend,
    cols: usize,
    /// How many limbs each prefix sum has.
    limbs: usize,
    /// The prefix sums under the last row crossed, `limbs` words each. Prefix sum c lies left
    /// of column c, so prefix sum 0 is the number of walks. Prefix sums past the end of the
    /// vector are 0.
    boundary: Vec<u64>,
    /// The first column that any walker enters in the next row.
    start: usize,
    /// The prefix sums down the right edge so far. Only `count_exits` keeps them.
    right_edge: Option<Vec<u64>>,
}

/// Sweeps `walks` walkers over a whole board.
#[inline]
pub(crate) fn cross_board(
    backend: Backend,
    walks: impl Count,
    shape: Shape,
    observer: &mut impl Observer,
) {
    let (rows, cols) = (shape.rows(), shape.cols());
    match to_word(&walks) {
        Some(walks) if cols <= plain::NARROW && !fills_lanes(backend, rows, cols as usize) => {
            plain::cross_narrow(walks, shape, observer)
        }
        _ => Sweep::new(backend, walks, cols).cross_board(rows, observer),
    }
}

/// Whether `backend` has vector lanes, and `rows` by `cols` cells are enough to use them.
#[inline]
fn fills_lanes(backend: Backend, rows: u32, cols: usize) -> bool {
    let enough =
        rows >= LANE_ROWS && cols >= LANE_COLS && u64::from(rows) * cols as u64 >= LANE_CELLS;
    enough && cfg!(feature = "std") && !matches!(backend, Backend::Plain)
}

impl Sweep {
    #[inline]
    pub(crate) fn new(backend: Backend, walks: impl Count, cols: u32) -> Self {
        let start = if walks.is_zero() { cols as usize } else { 0 };
        let mut boundary = Vec::with_capacity(cols.min(FIRST_ROOM) as usize + 1 + OVERRUN as usize);
        limbs::push(&mut boundary, walks);
        Self {
            backend,
            cols: cols as usize,
            limbs: boundary.len(),
            boundary,
            start,
            right_edge: None,
        }
    }

    /// Sweeps a whole board of `rows` rows, by columns if its boundary would be too large.
    #[inline]
    pub(crate) fn cross_board(&mut self, rows: u32, observer: &mut impl Observer) {
        if self.goes_by_columns(rows) {
            return plain::cross_by_columns(self.prefix(0), rows, self.cols as u64, observer);
        }
        // Allocate the whole boundary now. Doubling could take three times the documented memory.
        self.boundary.reserve_exact(self.boundary_words() as usize - self.boundary.len());
        self.cross_rows(rows, observer);
    }

    /// Whether a board of `rows` rows is so flat and so wide that it is swept by columns.
    #[inline]
    pub(crate) fn goes_by_columns(&self, rows: u32) -> bool {
        let cols = self.cols as u64;
        cols.saturating_mul(self.limbs as u64) > MOST_WORDS && cols > FLAT * u64::from(rows)
    }

    /// Returns the most words that the boundary can grow to.
    #[inline]
    fn boundary_words(&self) -> u64 {
        (self.cols as u64 + 1 + OVERRUN).saturating_mul(self.limbs as u64)
    }

    /// Allocates all the memory that [`cross_rows`](Self::cross_rows) may need for the boundary.
    #[inline]
    pub(crate) fn reserve(&mut self) -> Result<(), GridError> {
        let missing = self.boundary_words().saturating_sub(self.boundary.len() as u64);
        try_reserve(&mut self.boundary, missing)
    }

    /// Sweeps `rows` rows, and counts the walkers that leave by each exit.
    pub(crate) fn count_exits<C: Count>(
        mut self,
        rows: u32,
        observer: &mut impl Observer,
    ) -> Result<ExitCounts<C>, GridError> {
        // The edge starts at the top right corner of the board, where the prefix sum is 0.
        let mut edge = try_with_capacity((u64::from(rows) + 1).saturating_mul(self.limbs as u64))?;
        edge.resize(self.limbs, 0);
        self.right_edge = Some(edge);
        self.reserve()?;
        self.cross_rows(rows, observer);
        self.extend_boundary(self.cols);
        debug_assert!(self.right_edge.is_some());
        let edge = self.right_edge.unwrap_or_default();
        Ok(ExitCounts {
            right: limbs::differences(&edge, self.limbs, rows as usize)?,
            bottom: limbs::differences(&self.boundary, self.limbs, self.cols)?,
        })
    }

    /// Sweeps the first `rows` rows of the observer's arrows.
    ///
    /// Another call may continue with further rows only if `rows` was [`BATCH_ROWS`].
    #[inline]
    pub(crate) fn cross_rows(&mut self, rows: u32, observer: &mut impl Observer) {
        let mut row = 0;
        while row < rows && self.start < self.cols && !observer.is_done() {
            row += self.cross_some(row..rows, observer);
            self.skip_idle_columns();
        }
    }

    /// Crosses one row, or a strip where that is faster, and returns how many rows it crossed.
    #[inline]
    fn cross_some(&mut self, rows: Range<u32>, observer: &mut impl Observer) -> u32 {
        #[cfg(feature = "std")]
        if let Backend::Vector(simd_level) = self.backend
            && fills_lanes(self.backend, rows.end - rows.start, self.cols - self.start)
        {
            return vector::cross_strip(simd_level, self, rows, observer);
        }
        plain::cross_row(self, rows.start, observer);
        1
    }

    /// Moves `start` past the columns that no walker enters: those between equal prefix sums.
    #[inline]
    fn skip_idle_columns(&mut self) {
        let prefixes = &self.boundary[self.start * self.limbs..];
        let same =
            prefixes.iter().zip(&prefixes[self.limbs..]).take_while(|(left, right)| left == right);
        self.start += same.count() / self.limbs;
    }

    /// Returns the limbs of the boundary's prefix sum `index`.
    #[inline(always)]
    fn prefix(&self, index: usize) -> &[u64] {
        &self.boundary[index * self.limbs..][..self.limbs]
    }

    /// Pads the boundary with zeros, so that it holds prefix sum `index`.
    #[inline(always)]
    fn extend_boundary(&mut self, index: usize) {
        let words = (index + 1) * self.limbs;
        if self.boundary.len() < words {
            self.boundary.resize(words, 0);
        }
    }
}
