//! Where the lines of a raster or a serpentine lie in a slice.

use core::ops::Range;

use super::frame::Frame;
use crate::Cell;

/// Whole lines, in the order that they have among the scanned values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    pub(super) count: usize,
    pub(super) len: usize,
    /// The lowest offset in the first line.
    pub(super) start: usize,
    /// From one line to the next in the grid.
    pub(super) step: isize,
    /// From one cell of a line to its neighbour in the grid.
    pub(super) spacing: usize,
    /// Whether the first line runs toward lower offsets.
    pub(super) first_reversed: bool,
    pub(super) alternating: bool,
}

impl Lines {
    /// Some rows of `frame`, at least one, of which the odd ones run leftward if `alternating`.
    #[inline(always)]
    pub(super) fn new(
        frame: Frame,
        rows: Range<usize>,
        len: u32,
        alternating: bool,
        backward: bool,
    ) -> Self {
        let first = if backward { rows.end - 1 } else { rows.start };
        Self {
            count: rows.len(),
            len: len as usize,
            start: frame.offset(Cell::new(first as u32, if frame.right < 0 { len - 1 } else { 0 })),
            step: if backward { -frame.down } else { frame.down },
            spacing: frame.right.unsigned_abs(),
            first_reversed: (frame.right < 0) ^ (alternating & (first % 2 == 1)) ^ backward,
            alternating,
        }
    }

    /// The lowest offset in a line.
    #[inline(always)]
    pub(super) fn start_of(self, line: usize) -> usize {
        self.start.wrapping_add_signed(line as isize * self.step)
    }

    /// Where the `width` cells after a line's `skipped` lowest are among the scanned values, and
    /// whether they are reversed there.
    #[inline(always)]
    pub(super) fn place(self, line: usize, skipped: usize, width: usize) -> (usize, bool) {
        let reversed = self.first_reversed ^ (self.alternating & (line % 2 == 1));
        (line * self.len + if reversed { self.len - width - skipped } else { skipped }, reversed)
    }
}
