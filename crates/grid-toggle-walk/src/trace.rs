//! Follows the next walker while the sweep passes, so that no flipped board is ever stored.

use grid_core::Shape;
use grid_core::internal::Backend;

use crate::sweep::{Arrows, Observer, Tile, cross_board};
use crate::walker::{Followed, Walker};
use crate::{Count, Exit};

/// A board is *tall* if it has at least this many rows per column. A walker that reaches its bottom
/// moves right in at most one row of 16, so a branch on "down" is well predicted.
const TALL: u64 = 16;

/// Finds the next walker's exit after `walks` others, and passes the arrows on its way to `record`.
pub(crate) fn trace(
    backend: Backend,
    arrows: &impl Arrows,
    shape: Shape,
    walks: impl Count,
    record: impl FnMut(Followed),
) -> Exit {
    let mut tracer = Tracer::new(arrows, shape, 0, record);
    cross_board(backend, walks, shape, &mut tracer);
    tracer.finish()
}

/// Moves a walker over each tile as soon as the sweep knows which of its arrows flip.
pub(crate) struct Tracer<'a, A, F> {
    arrows: &'a A,
    walker: Walker,
    /// Receives every arrow that the walker follows, in order.
    record: F,
}

impl<'a, A: Arrows, F: FnMut(Followed)> Tracer<'a, A, F> {
    /// Starts the walker in `col` of the top row.
    pub(crate) fn new(arrows: &'a A, shape: Shape, col: u32, record: F) -> Self {
        Self { arrows, walker: Walker::new(shape, col), record }
    }

    /// Walks on over the arrows that no earlier walker has flipped, and returns the exit.
    pub(crate) fn finish(mut self) -> Exit {
        let is_tall = self.walker.rows() >= TALL * self.walker.cols();
        while self.walker.is_on_board() {
            let (ahead, known) = self.arrows.window(self.walker.row(), self.walker.col());
            (self.record)(self.walker.follow_word(ahead, known));
            while is_tall && self.walker.is_on_board() && !self.points_right() {
                (self.record)(self.walker.step(false));
            }
        }
        self.walker.exit()
    }

    /// Whether the arrow in the walker's cell pointed right before any walk.
    #[inline]
    fn points_right(&self) -> bool {
        self.arrows.points_right(self.walker.row(), self.walker.col())
    }

    /// Whether the walker is in the tile, or above or left of it.
    #[inline]
    fn may_reach(&self, tile: Tile) -> bool {
        let (row, col) = (self.walker.row(), self.walker.col());
        let lag = row.saturating_sub(tile.top);
        lag < tile.rows && col + lag < tile.left + tile.width && col < self.walker.cols()
    }
}

impl<A: Arrows, F: FnMut(Followed)> Observer for Tracer<'_, A, F> {
    #[inline]
    fn arrows(&self) -> &dyn Arrows {
        self.arrows
    }

    /// Moves the walker up to the tile, and returns whether the walker enters it.
    #[inline]
    fn wants(&mut self, tile: Tile) -> bool {
        while self.may_reach(tile) {
            let (row, col) = (self.walker.row(), self.walker.col());
            if row >= tile.top && row + col >= tile.top + tile.left {
                return true;
            }
            // No earlier walker visits this cell, so the sweep skipped it and left its arrow.
            let right = self.points_right();
            (self.record)(self.walker.step(right));
        }
        false
    }

    /// Moves the walker through the tile, a row at a time.
    #[inline]
    fn flipped(&mut self, tile: Tile, arrows: &[u64], flips: &[u64]) {
        // Work on a copy of the walker, which can stay in registers.
        let mut walker = self.walker.clone();
        let first = (walker.row() - tile.top) as usize;
        for (arrows, flips) in arrows[first..].iter().zip(&flips[first..]) {
            // Each row's word starts one column left of the word above.
            let row = walker.row();
            let bit = walker.col() + (row - tile.top) - tile.left;
            if bit >= tile.width {
                break;
            }
            (self.record)(walker.follow_word((arrows ^ flips) >> bit, tile.width - bit));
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
