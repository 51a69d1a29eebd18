//! One walker on a board, moved by the arrows as they stand.

use grid_core::Shape;

use crate::Exit;
use crate::bits::{Bits, low_bits};

/// Where a walker stands: on the board, or just past its right or bottom edge.
#[derive(Clone)]
pub(crate) struct Walker {
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
}

/// The arrows that a walker has followed in one row: from 1 to 64, the first in the lowest bit.
#[derive(Clone, Copy)]
pub(crate) struct Followed {
    pub(crate) arrows: u64,
    pub(crate) count: u32,
}

impl Walker {
    /// A walker in `col` of the top row.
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

    /// The index of its arrow among the board's bits.
    #[inline]
    pub(crate) fn position(&self) -> u64 {
        self.row * self.cols + self.col
    }

    #[inline]
    pub(crate) fn is_on_board(&self) -> bool {
        self.row < self.rows && self.col < self.cols
    }

    /// Where it left, once it is off the board.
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

    /// Follows the board's arrows to the next row, or else to the end of their word or of the row.
    #[inline(always)]
    pub(crate) fn follow_board(&mut self, arrows: &Bits) -> Followed {
        let position = self.position();
        self.follow_word(arrows.rest_of_word(position), 64 - position % 64)
    }

    /// Follows the lowest `known` bits of `ahead`, which are the arrows from its cell on to the right,
    /// until one points down or the row ends.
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
