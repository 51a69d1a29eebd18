//! Straight parts of an order.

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

/// What is left of a segment beyond a cell.
#[derive(Clone, Copy, Debug)]
pub struct SegmentRest {
    /// What a step adds to the row and to the column.
    pub step: (i32, i32),
    /// The number of steps to the segment's end.
    pub steps: u32,
    /// The cell that follows the segment. At the end of the order it means nothing.
    pub after: Cell,
}

impl SegmentRest {
    /// Describes the steps from `start` to `end`, which must share a row, a column or a diagonal.
    #[inline]
    pub(super) fn between(start: Cell, end: Cell, after: Option<Cell>) -> Self {
        Self {
            step: (end.row.cmp(&start.row) as i32, end.col.cmp(&start.col) as i32),
            steps: start.row.abs_diff(end.row).max(start.col.abs_diff(end.col)),
            after: after.unwrap_or(end),
        }
    }
}

/// Takes one step from `cell`. A step off the top or the left wraps, and a step back undoes that.
#[inline]
pub(super) fn stepped(cell: Cell, (rows, cols): (i32, i32)) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols))
}

/// Takes one step from `cell` toward `end`. Returns `beyond` if `cell` is `end` already.
#[inline]
pub(super) fn toward(cell: Cell, end: Cell, beyond: Option<Cell>) -> Option<Cell> {
    if cell == end {
        beyond
    } else {
        Some(stepped(cell, SegmentRest::between(cell, end, None).step))
    }
}
