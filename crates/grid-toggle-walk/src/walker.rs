//! One walker on a board, moved by the arrows as they stand.

use grid_core::Shape;

use crate::Exit;
use crate::bits::low_bits;

/// Where a walker stands: on the board, or just past its right or bottom edge.
#[derive(Clone)]
pub(crate) struct Walker {
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
}

/// From 1 to 64 arrows that a walker has followed in one row, from the lowest bit up.
#[derive(Clone, Copy)]
pub(crate) struct Followed {
    pub(crate) arrows: u64,
    pub(crate) count: u32,
}

impl Walker {
    /// Places a walker in `col` of the top row.
    #[inline]
    pub(crate) fn new(shape: Shape, col: u32) -> Self {
        Self { rows: shape.rows().into(), cols: shape.cols().into(), row: 0, col: col.into() }
    }

    #[inline]
    pub(crate) fn row(&self) -> u64 {
        self.row
    }

    #[inline]
    pub(crate) fn col(&self) -> u64 {
        self.col
    }

    #[inline]
    pub(crate) fn rows(&self) -> u64 {
        self.rows
    }

    #[inline]
    pub(crate) fn cols(&self) -> u64 {
        self.cols
    }

    /// Returns the row-major position of the walker's cell.
    #[inline]
    pub(crate) fn position(&self) -> u64 {
        self.row * self.cols + self.col
    }

    #[inline]
    pub(crate) fn is_on_board(&self) -> bool {
        self.row < self.rows && self.col < self.cols
    }

    /// Returns the exit that the walker took. The walker must be off the board.
    #[inline]
    pub(crate) fn exit(&self) -> Exit {
        if self.row < self.rows {
            Exit::Right { row: self.row as u32 }
        } else {
            Exit::Bottom { col: self.col as u32 }
        }
    }

    /// Follows one arrow.
    #[inline(always)]
    pub(crate) fn step(&mut self, right: bool) -> Followed {
        self.row += u64::from(!right);
        self.col += u64::from(right);
        Followed { arrows: right.into(), count: 1 }
    }

    /// Follows up to `known` arrows of `ahead`, until the walker moves down or leaves the board.
    ///
    /// `ahead` holds the arrows from the walker's cell rightward, the first in the lowest bit.
    #[inline(always)]
    pub(crate) fn follow_word(&mut self, ahead: u64, known: u64) -> Followed {
        let room = known.min(self.cols - self.col);
        let rights = u64::from(ahead.trailing_ones());
        if rights >= room {
            self.col += room;
            return Followed { arrows: low_bits(room), count: room as u32 };
        }
        self.row += 1;
        self.col += rights;
        Followed { arrows: (1 << rights) - 1, count: rights as u32 + 1 }
    }
}
