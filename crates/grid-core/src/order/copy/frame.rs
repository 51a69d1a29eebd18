//! From cells to offsets in a slice, for a grid that may be turned or mirrored.

use super::Orientation;
use crate::{Cell, Shape};

/// A cell's offset is `origin + row * down + col * right`. Either `down` or `right` is ±1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) origin: usize,
    pub(super) down: isize,
    pub(super) right: isize,
}

impl Frame {
    #[inline(always)]
    pub(super) fn upright(stride: usize) -> Self {
        // The mask tells the compiler that the stride is not negative, so that it can drop
        // the code for mirrored grids.
        Self { origin: 0, down: stride as isize & isize::MAX, right: 1 }
    }

    /// Whether the cells of a row are next to each other in the slice.
    #[inline(always)]
    pub(super) fn has_contiguous_rows(self) -> bool {
        self.right.unsigned_abs() == 1
    }

    #[inline(always)]
    pub(super) fn offset(self, cell: Cell) -> usize {
        self.origin
            .wrapping_add_signed(cell.row as isize * self.down + cell.col as isize * self.right)
    }

    /// The change of offset for a step of `rows` down and `cols` to the right.
    #[inline(always)]
    pub(super) fn step(self, rows: i32, cols: i32) -> isize {
        rows as isize * self.down + cols as isize * self.right
    }

    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        Self { down: self.right, right: self.down, ..self }
    }

    /// Returns the frame of an inner grid, which `orientation` lays on the grid `outer`.
    #[inline(always)]
    pub(super) fn oriented(self, orientation: Orientation, outer: Shape) -> Self {
        let mirrored = Self {
            origin: self.offset(orientation.outward(Cell::new(0, 0), outer)),
            down: if orientation.from_bottom { -self.down } else { self.down },
            right: if orientation.from_right { -self.right } else { self.right },
        };
        if orientation.transposed { mirrored.transposed() } else { mirrored }
    }
}
