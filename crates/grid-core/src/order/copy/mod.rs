//! Gather and scatter, written once for both ways.
//!
//! A [`CopyJob`] is a gather or scatter whose arguments are validated. A tiled or oriented order
//! cuts or turns the job, and passes it to the order inside. The innermost order chooses the loop:
//!
//! - by a table, by lines or by segments, which are here;
//! - by rings, in `spiral`, or run by run, in `outward`;
//! - by shuffles or by bands, in the crate `zigzag-diagonal`.
//!
//! Everything on the way to a table is `#[inline(always)]`. For a constant order the compiler then
//! keeps one table, unrolls the loop and drops the bounds checks.

mod columns;
mod frame;
mod lines;
mod request;
mod rows;
mod slabs;
mod structure;
mod table;
mod whole_lines;

use core::ops::Range;

use super::Cells;
use super::orientation::Orientation;
use crate::{Cell, ScanOrder, Shape};
use frame::Frame;
pub(crate) use request::check_request;
pub use structure::Structure;
pub use table::PositionTable;

/// Whether to leave out the loops that trade size for speed. Firmware has little flash, and as a
/// rule neither the caches nor the vectors that those loops are for.
///
/// `--cfg small_code` chooses this on any target, so that the tests can run what firmware runs.
pub const SMALL_CODE: bool = cfg!(any(target_os = "none", small_code));

/// A copy between a grid and the *scanned* values, which are those of consecutive ranks.
///
/// With `GATHER`, `from` holds the grid and `to` the scanned values. Without, it is the reverse.
#[derive(Debug)]
pub struct CopyJob<'a, T, const GATHER: bool> {
    from: &'a [T],
    to: &'a mut [T],
    /// Where each cell is in the grid's slice.
    frame: Frame,
    /// The lowest rank to copy.
    first: usize,
    /// Whether the scanned values start with the highest rank.
    backward: bool,
}

impl<'a, T, const GATHER: bool> CopyJob<'a, T, GATHER> {
    /// Makes a job for the ranks from `first` on, on a grid whose rows start `stride` apart.
    ///
    /// The caller has checked that the grid's slice holds every cell, and that the ranks exist.
    #[inline(always)]
    pub fn new(from: &'a [T], to: &'a mut [T], stride: usize, first: u64) -> Self {
        Self { from, to, frame: Frame::upright(stride), first: first as usize, backward: false }
    }

    /// The ranks to copy. They fit a `usize`, because a slice holds a value for each cell.
    #[inline(always)]
    pub fn ranks(&self) -> Range<usize> {
        let len = if GATHER { self.to.len() } else { self.from.len() };
        self.first..self.first + len
    }

    /// How far apart in memory two cells are, if one is `rows` below the other and `cols` to its right.
    #[inline(always)]
    pub fn bytes_in_step(&self, (rows, cols): (i32, i32)) -> usize {
        self.frame.step(rows, cols).unsigned_abs().wrapping_mul(size_of::<T>())
    }

    /// Narrows the job to `ranks`.
    #[inline(always)]
    pub fn part(&mut self, ranks: Range<usize>) -> CopyJob<'_, T, GATHER> {
        let start = self.index_of(ranks.clone());
        let len = ranks.end - ranks.start;
        let (from, to) = if GATHER {
            (self.from, inside(self.to.get_mut(start..).and_then(|rest| rest.get_mut(..len))))
        } else {
            (inside(self.from.get(start..).and_then(|rest| rest.get(..len))), &mut *self.to)
        };
        CopyJob { from, to, first: ranks.start, frame: self.frame, backward: self.backward }
    }

    /// Returns the index at which `ranks` start in the scanned values.
    #[inline(always)]
    fn index_of(&self, ranks: Range<usize>) -> usize {
        if self.backward { self.ranks().end - ranks.end } else { ranks.start - self.first }
    }

    /// Converts the job to the coordinates of a tile, which starts at `top_left` and at `rank`.
    #[inline(always)]
    pub(super) fn within(self, top_left: Cell, rank: usize) -> Self {
        let frame = Frame { origin: self.frame.offset(top_left), ..self.frame };
        Self { frame, first: self.first - rank, ..self }
    }

    /// Converts the job to the inner order's coordinates. `outer` is the outer order's shape.
    #[inline(always)]
    pub(super) fn oriented(self, orientation: Orientation, outer: Shape) -> Self {
        Self { frame: self.frame.oriented(orientation, outer), ..self }
    }

    /// Renumbers the job's ranks from the last of `area` cells.
    #[inline(always)]
    pub(super) fn reversed(self, area: usize) -> Self {
        Self { first: area - self.ranks().end, backward: !self.backward, ..self }
    }

    /// Transposes the job if its rows are the slice's columns, and returns whether it did. The caller
    /// then has to transpose its order too.
    #[inline(always)]
    pub fn with_contiguous_rows(self) -> (Self, bool) {
        let transposed = !self.frame.has_contiguous_rows();
        let frame = if transposed { self.frame.transposed() } else { self.frame };
        (Self { frame, ..self }, transposed)
    }

    /// Returns the source, the target and the grid's stride. The grid's slice is cut down to `shape`.
    /// `None` if the grid is turned or mirrored, or the ranks run backward.
    #[inline(always)]
    pub fn as_upright(&mut self, shape: Shape) -> Option<(&[T], &mut [T], usize)> {
        let Frame { origin, down, right } = self.frame;
        let stride = (right == 1 && down > 0 && !self.backward).then_some(down as usize)?;
        let len = (shape.rows() as usize - 1) * stride + shape.cols() as usize;
        let CopyJob { from, to, .. } = self.cropped(origin, len);
        Some((from, to, stride))
    }

    /// Cuts the grid's slice down to `start..start + len`.
    #[inline(always)]
    fn cropped(&mut self, start: usize, len: usize) -> CopyJob<'_, T, GATHER> {
        let (from, to) = if GATHER {
            (&self.from[start..][..len], &mut *self.to)
        } else {
            (self.from, &mut self.to[start..][..len])
        };
        let frame = Frame { origin: self.frame.origin - start, ..self.frame };
        CopyJob { from, to, frame, first: self.first, backward: self.backward }
    }

    /// Splits the job over `count` lines or tiles of `len` ranks each. Returns the indices of those
    /// that it covers whole, and the ranks left over before and after them.
    #[inline(always)]
    pub(super) fn split(&self, count: usize, len: usize) -> (Range<usize>, [Range<usize>; 2]) {
        let ranks = self.ranks();
        // Skip the divisions for a whole grid: they cost more than copying a small tile.
        if ranks == (0..count * len) {
            return (0..count, [0..0, 0..0]);
        }
        let first = ranks.start.div_ceil(len);
        let end = first.max(ranks.end / len);
        (first..end, [ranks.start..ranks.end.min(first * len), end * len..ranks.end])
    }
}

impl<T: Copy, const GATHER: bool> CopyJob<'_, T, GATHER> {
    /// Copies for any order, a segment at a time.
    #[inline]
    pub(super) fn by_segments(mut self, order: impl ScanOrder) {
        let Range { start: mut rank, end } = self.ranks();
        let mut cells = Cells::new(order, rank as u64..end as u64);
        while let Some((start, step, len)) = cells.next_segment() {
            self.part(rank..rank + len as usize).along(start, step);
            rank += len as usize;
        }
    }

    /// Copies ranks whose cells lie in a straight line from `start`, as one slice if they are contiguous.
    #[inline(always)]
    pub(super) fn along(self, start: Cell, step: (i32, i32)) {
        let (first, len) = (self.frame.offset(start), self.ranks().len());
        let (lowest, reversed) = match self.frame.step(step.0, step.1) {
            1 => (first, self.backward),
            -1 => (first + 1 - len, !self.backward),
            _ => return self.stepwise_along(start, step),
        };
        let Self { from, to, .. } = self;
        let (source, target) = if GATHER { (lowest, 0) } else { (0, lowest) };
        rows::copy_run(&from[source..][..len], &mut to[target..][..len], reversed);
    }

    /// Copies as `along` does, but always one value at a time.
    ///
    /// It is for antidiagonals and firmware, where a loop for contiguous cells would only be in the way.
    #[inline(always)]
    pub fn stepwise_along(self, start: Cell, (row_step, col_step): (i32, i32)) {
        let first = self.frame.offset(start);
        let step = self.frame.step(row_step, col_step) as usize;
        self.each(|index| first.wrapping_add(index.wrapping_mul(step)));
    }

    /// Copies one value at a time. `offset(n)` is where the n-th lowest rank is in the grid's slice.
    #[inline(always)]
    fn each(self, offset: impl Fn(usize) -> usize) {
        let Self { from, to, backward, .. } = self;
        let len = if GATHER { to.len() } else { from.len() };
        let mut copy = |in_scan: usize, in_grid: usize| {
            let (source, target) = if GATHER { (in_grid, in_scan) } else { (in_scan, in_grid) };
            *inside(to.get_mut(target)) = *inside(from.get(source));
        };
        if backward {
            for index in 0..len {
                copy(len - 1 - index, offset(index));
            }
        } else {
            for index in 0..len {
                copy(index, offset(index));
            }
        }
    }
}

/// Unwraps a slice's `get`, which fails only if a user's order breaks its contract.
///
/// Indexing would print the index in its panic, and so link 3 KB of formatting into firmware.
#[inline(always)]
fn inside<T>(found: Option<T>) -> T {
    let Some(found) = found else { panic!("a `ScanOrder` left its grid") };
    found
}
