//! Follows the next walker while the sweep passes, so that no flipped board is ever stored.

use grid_core::Shape;

use crate::Exit;
use crate::bits::Bits;
use crate::sweep::{Observer, Patch};
use crate::walker::{Followed, Walker};

/// A board is *tall* if it has at least this many rows per column. A walker that reaches its bottom
/// moves right in at most one row of 16, so a branch on "down" is well predicted.
const TALL: u64 = 16;

/// Moves a walker over each patch as soon as the sweep knows which of its arrows flip.
pub(crate) struct Tracer<'a, F> {
    /// The board before any walk.
    arrows: &'a Bits,
    walker: Walker,
    /// Receives every arrow that the walker follows, in order.
    record: F,
}

impl<'a, F: FnMut(Followed)> Tracer<'a, F> {
    /// Starts the walker in `col` of the top row.
    pub(crate) fn new(arrows: &'a Bits, shape: Shape, col: u32, record: F) -> Self {
        Self { arrows, walker: Walker::new(shape, col), record }
    }

    /// Walks the rest of the way, over arrows that no earlier walker has flipped, and returns the
    /// exit.
    pub(crate) fn finish(mut self) -> Exit {
        let is_tall = self.walker.rows() >= TALL * self.walker.cols();
        while self.walker.is_on_board() {
            (self.record)(self.walker.follow_board(self.arrows));
            while is_tall && self.walker.is_on_board() && !self.points_right() {
                (self.record)(self.walker.step(false));
            }
        }
        self.walker.exit()
    }

    /// Whether the arrow in the walker's cell pointed right before any walk.
    #[inline]
    fn points_right(&self) -> bool {
        self.arrows.get(self.walker.position())
    }

    /// Whether the walker is in the patch, or above or left of it.
    #[inline]
    fn may_reach(&self, patch: Patch) -> bool {
        let (row, col) = (self.walker.row(), self.walker.col());
        let lag = row.saturating_sub(patch.top);
        lag < patch.rows && col + lag < patch.left + patch.width && col < self.walker.cols()
    }
}

impl<F: FnMut(Followed)> Observer for Tracer<'_, F> {
    fn arrows(&self) -> (&Bits, u64) {
        (self.arrows, self.walker.cols())
    }

    /// Moves the walker up to the patch, and returns whether the walker enters it.
    #[inline]
    fn wants(&mut self, patch: Patch) -> bool {
        while self.may_reach(patch) {
            let (row, col) = (self.walker.row(), self.walker.col());
            if row >= patch.top && row + col >= patch.top + patch.left {
                return true;
            }
            // The sweep skipped this cell because no earlier walker visits it, so its arrow is
            // unchanged.
            let right = self.points_right();
            (self.record)(self.walker.step(right));
        }
        false
    }

    /// Moves the walker through the patch, a row at a time.
    #[inline]
    fn flipped(&mut self, patch: Patch, arrows: &[u64], flips: &[u64]) {
        // Work on a copy of the walker, which can stay in registers.
        let mut walker = self.walker.clone();
        let first = (walker.row() - patch.top) as usize;
        for (arrows, flips) in arrows[first..].iter().zip(&flips[first..]) {
            // Each row's word starts one column left of the word above.
            let row = walker.row();
            let bit = walker.col() + (row - patch.top) - patch.left;
            if bit >= patch.width {
                break;
            }
            (self.record)(walker.follow_word((arrows ^ flips) >> bit, patch.width - bit));
            if walker.row() == row {
                break;
            }
        }
        self.walker = walker;
    }

    #[inline]
    fn is_done(&self) -> bool {
        !self.walker.is_on_board()
    }
}
