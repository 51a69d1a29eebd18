//! Straight stretches of an order.

use crate::Cell;

/// Cells of consecutive rank along one row, column or diagonal: see [`ScanOrder::segment`].
///
/// [`ScanOrder::segment`]: crate::ScanOrder::segment
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// The cell visited just before `first`, or `None` at the start of the order.
    pub before: Option<Cell>,
    /// The end with the lower rank.
    pub first: Cell,
    /// The end with the higher rank.
    pub last: Cell,
    /// The cell visited just after `last`, or `None` at the end of the order.
    pub after: Option<Cell>,
}

/// `len` cells in a straight line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub(super) start: Cell,
    pub(super) row_step: i32,
    pub(super) col_step: i32,
    pub(super) len: u32,
}

impl Span {
    /// From `start` to `end`, both included.
    #[inline]
    pub(super) fn between(start: Cell, end: Cell) -> Self {
        Self {
            start,
            row_step: end.row.cmp(&start.row) as i32,
            col_step: end.col.cmp(&start.col) as i32,
            len: start.row.abs_diff(end.row).max(start.col.abs_diff(end.col)) + 1,
        }
    }

    /// Takes the first cell off. Only a spent span's `start` can wrap, and it is never read.
    #[inline]
    pub(super) fn pop(&mut self) -> Cell {
        let cell = self.start;
        self.start.row = cell.row.wrapping_add_signed(self.row_step);
        self.start.col = cell.col.wrapping_add_signed(self.col_step);
        self.len -= 1;
        cell
    }
}

/// The cell after `cell` on the way to `end`, and `beyond` once it is there.
#[inline]
pub(super) fn toward(cell: Cell, end: Cell, beyond: Option<Cell>) -> Option<Cell> {
    let mut span = Span::between(cell, end);
    span.pop();
    if span.len == 0 { beyond } else { Some(span.start) }
}
