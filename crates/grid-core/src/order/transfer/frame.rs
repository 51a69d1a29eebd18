//! From cells to offsets in a slice, for a grid that may be turned or mirrored.

use super::Orientation;
use crate::{Cell, Shape};

/// A cell's offset is `origin + row * down + col * right`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    origin: usize,
    pub(super) down: isize,
    pub(super) right: isize,
}

impl Frame {
    #[inline(always)]
    pub(super) fn upright(stride: usize) -> Self {
        Self { origin: 0, down: stride as isize, right: 1 }
    }

    /// The offset of the first cell and the distance between rows, if the grid is upright.
    #[inline(always)]
    pub(super) fn as_upright(self) -> Option<(usize, usize)> {
        (self.right == 1 && self.down > 0).then_some((self.origin, self.down as usize))
    }

    #[inline(always)]
    pub(super) fn offset(self, cell: Cell) -> usize {
        self.origin
            .wrapping_add_signed(cell.row as isize * self.down + cell.col as isize * self.right)
    }

    #[inline(always)]
    pub(super) fn step(self, rows: i32, cols: i32) -> usize {
        (rows as isize * self.down + cols as isize * self.right) as usize
    }

    /// The frame of the part whose first cell is `top_left`.
    #[inline(always)]
    pub(super) fn starting_at(self, top_left: Cell) -> Self {
        Self { origin: self.offset(top_left), ..self }
    }

    /// The frame of a grid that lies on this one, of the shape `outer`, in that way.
    #[inline(always)]
    pub(super) fn oriented(self, orientation: Orientation, outer: Shape) -> Self {
        let origin = self.offset(orientation.outward(Cell::new(0, 0), outer));
        let down = if orientation.from_bottom { -self.down } else { self.down };
        let right = if orientation.from_right { -self.right } else { self.right };
        let (down, right) = if orientation.transposed { (right, down) } else { (down, right) };
        Self { origin, down, right }
    }
}
