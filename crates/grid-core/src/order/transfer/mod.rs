//! Gather and scatter, written once for both ways.
//!
//! A [`Transfer`] is a checked request. An order that is made of another one narrows or turns it
//! and hands it on, so the inner order's own fast path runs. Everything on the way to a table is
//! `#[inline(always)]`: for a constant order the compiler then keeps one table, unrolls the copy
//! and drops the bounds checks.

mod frame;
mod lines;
mod request;
mod strips;

use core::ops::Range;

use super::Cells;
use super::orientation::Orientation;
use crate::{Cell, RasterOrder, ScanOrder, Shape};
use frame::Frame;
use lines::Lines;
pub(crate) use request::check_request;

/// What is known of an order that makes copying quicker. It passes through `dyn ScanOrder`.
#[derive(Clone, Copy, Debug)]
pub enum Structure {
    /// Nothing but its segments.
    Segments,
    /// The lines of a raster.
    Lines {
        /// The order of the lines, and the direction of the first.
        raster: RasterOrder,
        /// Whether every other line runs the other way.
        alternating: bool,
    },
    /// The cell of each rank, on a grid of at most 32×32.
    Table(&'static [Entry]),
}

/// A cell's position in the low ten bits, and its row in the others: that spares a division.
#[derive(Clone, Copy, Debug)]
pub struct Entry(pub u16);

impl Entry {
    /// What a row adds, besides its cells' positions.
    pub const ROW: u16 = 1 << 10;

    /// The cell's row-major index.
    #[inline(always)]
    pub const fn position(self) -> usize {
        (self.0 % Self::ROW) as usize
    }

    #[inline(always)]
    pub(super) const fn row(self) -> usize {
        (self.0 / Self::ROW) as usize
    }

    #[inline(always)]
    pub(super) const fn cell(self, shape: Shape) -> Cell {
        let row = self.row() as u32;
        Cell::new(row, self.position() as u32 - row * shape.cols())
    }
}

/// A copy between a grid and consecutive ranks: out of the grid if `GATHER`, else into it.
#[derive(Debug)]
pub struct Transfer<'a, T, const GATHER: bool> {
    from: &'a [T],
    to: &'a mut [T],
    frame: Frame,
    /// The lowest rank to copy.
    first: usize,
    /// Whether the scanned values start with the highest rank.
    backward: bool,
}

impl<'a, T, const GATHER: bool> Transfer<'a, T, GATHER> {
    /// For an upright grid and the ranks from `first` on, which are known to fit.
    #[inline(always)]
    pub fn new(from: &'a [T], to: &'a mut [T], stride: usize, first: u64) -> Self {
        Self { from, to, frame: Frame::upright(stride), first: first as usize, backward: false }
    }

    /// The ranks to copy. They fit, because a slice holds a value for each rank of the order.
    #[inline(always)]
    pub fn ranks(&self) -> Range<usize> {
        self.first..self.first + if GATHER { self.to.len() } else { self.from.len() }
    }

    /// The source and the target, with the grid's slice cut to a grid of that shape, and its stride.
    /// `None` if the grid is turned or the ranks are reversed.
    #[inline(always)]
    pub fn as_upright(&mut self, shape: Shape) -> Option<(&[T], &mut [T], usize)> {
        let (origin, stride) = self.frame.as_upright().filter(|_| !self.backward)?;
        let len = (shape.rows() as usize - 1) * stride + shape.cols() as usize;
        Some(if GATHER {
            (&self.from[origin..][..len], self.to, stride)
        } else {
            (self.from, &mut self.to[origin..][..len], stride)
        })
    }

    /// The copy of only some of its ranks.
    #[inline(always)]
    pub fn part(&mut self, ranks: Range<usize>) -> Transfer<'_, T, GATHER> {
        let skipped =
            if self.backward { self.ranks().end - ranks.end } else { ranks.start - self.first };
        let (len, first) = (ranks.end - ranks.start, ranks.start);
        let (from, to) = if GATHER {
            (self.from, &mut self.to[skipped..][..len])
        } else {
            (&self.from[skipped..][..len], &mut *self.to)
        };
        Transfer { from, to, first, frame: self.frame, backward: self.backward }
    }

    /// The same copy for the order of a block at `top_left`, whose ranks start at `rank`.
    #[inline(always)]
    pub(super) fn within(self, top_left: Cell, rank: usize) -> Self {
        Self { frame: self.frame.starting_at(top_left), first: self.first - rank, ..self }
    }

    /// The same copy for an order that lies on this grid, of the shape `outer`, in that way.
    #[inline(always)]
    pub(super) fn oriented(self, orientation: Orientation, outer: Shape) -> Self {
        Self { frame: self.frame.oriented(orientation, outer), ..self }
    }

    /// The same copy for the order that visits the `area` cells the other way round.
    #[inline(always)]
    pub(super) fn reversed(self, area: usize) -> Self {
        Self { first: area - self.ranks().end, backward: !self.backward, ..self }
    }

    /// The ranks that make whole groups of `len`, as group numbers, and the ranks before and after.
    #[inline(always)]
    pub(super) fn groups(&self, count: usize, len: usize) -> (Range<usize>, [Range<usize>; 2]) {
        let ranks = self.ranks();
        // A division would cost a small tile more than its copy.
        if ranks == (0..count * len) {
            return (0..count, [0..0, 0..0]);
        }
        let first = ranks.start.div_ceil(len);
        let end = first.max(ranks.end / len);
        (first..end, [ranks.start..ranks.end.min(first * len), end * len..ranks.end])
    }
}

impl<T: Copy, const GATHER: bool> Transfer<'_, T, GATHER> {
    /// Copies by the best way for the structure of `order`.
    #[inline(always)]
    pub(super) fn by_structure(self, order: impl ScanOrder) {
        match order.__structure() {
            Structure::Segments => self.by_segments(order),
            Structure::Lines { raster, alternating } => self.by_lines(raster, alternating),
            Structure::Table(entries) => self.by_table(order.shape(), entries),
        }
    }

    /// Copies for a [`Structure::Table`].
    #[inline(always)]
    pub fn by_table(mut self, shape: Shape, entries: &[Entry]) {
        let (frame, cols, entries) = (self.frame, shape.cols() as usize, &entries[self.ranks()]);
        let Some((from, to, stride)) = self.as_upright(shape) else {
            let (origin, right) = (frame.offset(Cell::new(0, 0)), frame.step(0, 1));
            let per_row = frame.step(1, 0).wrapping_sub(cols.wrapping_mul(right));
            return self.each(|index| {
                let (position, row) = (entries[index].position(), entries[index].row());
                origin
                    .wrapping_add(position.wrapping_mul(right))
                    .wrapping_add(row.wrapping_mul(per_row))
            });
        };
        let upright = Transfer::<T, GATHER>::new(from, to, stride, 0);
        if stride == cols {
            // One mask drops the row and, where the area is a power of two, the bounds check.
            let mask = (shape.area() as usize).next_power_of_two() - 1;
            upright.each(|index| usize::from(entries[index].0) & mask);
        } else {
            upright
                .each(|index| entries[index].position() + entries[index].row() * (stride - cols));
        }
    }

    #[inline(always)]
    fn by_lines(self, raster: RasterOrder, alternating: bool) {
        // From here on a line is a row, whatever it is in the grid.
        let mut rows = self.oriented(raster.orientation(), raster.shape());
        let (count, len) = raster.sides();
        let (whole, ragged) = rows.groups(count as usize, len as usize);
        for ranks in ragged.into_iter().filter(|ranks| !ranks.is_empty()) {
            let (line, along) = (ranks.start / len as usize, (ranks.start % len as usize) as u32);
            let leftward = alternating && line % 2 == 1;
            let (col, step) = if leftward { (len - 1 - along, -1) } else { (along, 1) };
            rows.part(ranks).along(Cell::new(line as u32, col), (0, step));
        }
        if !whole.is_empty() {
            let Transfer { from, to, frame, backward, .. } =
                rows.part(whole.start * len as usize..whole.end * len as usize);
            strips::copy::<T, GATHER>(
                Lines::new(frame, whole, len, alternating, backward),
                from,
                to,
            );
        }
    }

    /// Copies for any order.
    pub fn by_segments(mut self, order: impl ScanOrder) {
        let Range { start: mut rank, end } = self.ranks();
        let mut cells = Cells::new(order, rank as u64..end as u64);
        while let Some((start, step, len)) = cells.next_line() {
            let end = rank + len as usize;
            self.part(rank..end).along(start, step);
            rank = end;
        }
    }

    /// Copies ranks whose cells lie in a straight line from `start`.
    #[inline(always)]
    pub fn along(self, start: Cell, (row_step, col_step): (i32, i32)) {
        let (offset, step) = (self.frame.offset(start), self.frame.step(row_step, col_step));
        self.each(|index| offset.wrapping_add(index.wrapping_mul(step)));
    }

    /// Copies each rank from or to the grid's offset for its index among the ranks.
    #[inline(always)]
    fn each(self, offset: impl Fn(usize) -> usize) {
        let Self { from, to, backward, .. } = self;
        let len = if GATHER { to.len() } else { from.len() };
        let mut copy = |in_scan: usize, in_grid: usize| {
            if GATHER { to[in_scan] = from[in_grid] } else { to[in_grid] = from[in_scan] }
        };
        if backward {
            (0..len).for_each(|index| copy(len - 1 - index, offset(index)));
        } else {
            (0..len).for_each(|index| copy(index, offset(index)));
        }
    }
}
