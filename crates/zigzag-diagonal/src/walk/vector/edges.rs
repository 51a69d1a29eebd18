//! Checks that a batch stays on the grid.

use fearless_simd::prelude::*;
use grid_core::Direction;

use super::steps::{PIECE, Steps};
use crate::Walk;

/// Whether a move leaves the grid. `diagonal` has the steps of d = row + col, and `across` those of
/// e = row − col.
#[inline(always)]
pub(super) fn leaves_grid<S: Simd>(simd: S, walk: &Walk, diagonal: &Steps, across: &Steps) -> bool {
    let len = diagonal.len() as u32;
    // Room beyond the batch's length makes no difference, and would not fit a lane.
    let room = Direction::ALL.map(|side| walk.order.shape().room(walk.cell, side).min(len) as i16);
    if room == [len as i16; 4] {
        return false;
    }
    for index in 0..diagonal.vector_count::<S>() {
        let (mut d, mut e) = (diagonal.replay(simd, index), across.replay(simd, index));
        let mut bounds = Bounds::<S>::at(d.offsets, e.offsets);
        // A piece that ends far enough from the edges cannot have crossed one.
        if bounds.come_within(PIECE as i16, room) {
            for _ in 0..PIECE {
                bounds.include(d.pop(), e.pop());
            }
            if bounds.come_within(0, room) {
                return true;
            }
        }
    }
    false
}

/// The least and the greatest offsets of the row and the column in each lane.
///
/// They are doubled, because d + e is twice the row and d − e twice the column.
struct Bounds<S: Simd> {
    top: S::i16s,
    bottom: S::i16s,
    left: S::i16s,
    right: S::i16s,
}

impl<S: Simd> Bounds<S> {
    #[inline(always)]
    fn at(d: S::i16s, e: S::i16s) -> Self {
        Self { top: d + e, bottom: d + e, left: d - e, right: d - e }
    }

    #[inline(always)]
    fn include(&mut self, d: S::i16s, e: S::i16s) {
        self.top = self.top.min(d + e);
        self.bottom = self.bottom.max(d + e);
        self.left = self.left.min(d - e);
        self.right = self.right.max(d - e);
    }

    /// Whether some lane has fewer than `margin` cells to spare. The array counts the moves from the
    /// batch's start to each edge.
    #[inline(always)]
    fn come_within(&self, margin: i16, [up, down, left, right]: [i16; 4]) -> bool {
        let spare_rows = (self.top + 2 * up).min(-self.bottom + 2 * down);
        let spare_cols = (self.left + 2 * left).min(-self.right + 2 * right);
        spare_rows.min(spare_cols).simd_lt(2 * margin).any_true()
    }
}
