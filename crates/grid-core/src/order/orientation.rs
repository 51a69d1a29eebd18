//! The eight ways to lay one grid on another.

use crate::{Axis, Cell, Corner, Shape};

/// How an inner grid lies on an outer one: transposed or not, and then mirrored so that its cell
/// (0, 0) is at the bottom, at the right, both or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Orientation {
    pub(crate) from_bottom: bool,
    pub(crate) from_right: bool,
    pub(crate) transposed: bool,
}

impl Orientation {
    /// Puts the inner cell (0, 0) in the corner `start`, and the inner rows along `axis`.
    #[inline]
    pub(super) const fn new(start: Corner, axis: Axis) -> Self {
        Self {
            from_bottom: matches!(start, Corner::BottomLeft | Corner::BottomRight),
            from_right: matches!(start, Corner::TopRight | Corner::BottomRight),
            transposed: matches!(axis, Axis::Columns),
        }
    }

    /// Upright, or turned by 180°.
    #[inline]
    pub(super) const fn half_turn(turned: bool) -> Self {
        Self { from_bottom: turned, from_right: turned, transposed: false }
    }

    /// Applies this orientation, and then transposes the outer grid.
    #[inline]
    pub(super) const fn then_transposed(self) -> Self {
        let Self { from_bottom, from_right, transposed } = self;
        Self { from_bottom: from_right, from_right: from_bottom, transposed: !transposed }
    }

    /// Converts the inner shape to the outer one, or the outer to the inner.
    #[inline]
    pub(super) const fn shape(self, shape: Shape) -> Shape {
        if self.transposed { shape.transposed() } else { shape }
    }

    /// Maps a cell of the inner grid to the grid `outer`.
    #[inline]
    pub(super) const fn outward(self, cell: Cell, outer: Shape) -> Cell {
        self.mirror(self.transpose(cell), outer)
    }

    /// Maps a cell of the grid `outer` to the inner grid.
    #[inline]
    pub(super) const fn inward(self, cell: Cell, outer: Shape) -> Cell {
        self.transpose(self.mirror(cell, outer))
    }

    #[inline]
    pub(super) const fn transpose(self, cell: Cell) -> Cell {
        if self.transposed { cell.transposed() } else { cell }
    }

    #[inline]
    const fn mirror(self, cell: Cell, outer: Shape) -> Cell {
        Cell::new(
            mirrored(mask(self.from_bottom), cell.row, outer.rows()),
            mirrored(mask(self.from_right), cell.col, outer.cols()),
        )
    }
}

/// All ones if `set`, and 0 otherwise.
#[inline(always)]
const fn mask(set: bool) -> u32 {
    (set as u32).wrapping_neg()
}

/// Returns `len - 1 - index` if `mask` is all ones, and `index` if it is 0.
///
/// `len - 1 - index` equals `!index + len`, which avoids a branch that would be mispredicted on
/// a serpentine's random pixels.
#[inline(always)]
pub(super) const fn mirrored(mask: u32, index: u32, len: u32) -> u32 {
    (index ^ mask).wrapping_add(len & mask)
}
