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

    /// This orientation, and then the outer grid transposed.
    #[inline]
    pub(super) const fn then_transposed(self) -> Self {
        let Self { from_bottom, from_right, transposed } = self;
        Self { from_bottom: from_right, from_right: from_bottom, transposed: !transposed }
    }

    /// The outer shape from the inner one, and the other way round.
    #[inline]
    pub(super) const fn shape(self, shape: Shape) -> Shape {
        if self.transposed { shape.transposed() } else { shape }
    }

    /// Where a cell of the inner grid lies on `outer`.
    #[inline]
    pub(super) const fn outward(self, cell: Cell, outer: Shape) -> Cell {
        self.mirror(self.transpose(cell), outer)
    }

    /// Which cell of the inner grid lies on a cell of `outer`.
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
/// The first is `!index + len`, so this takes no branch. One would be mispredicted half the time on
/// a serpentine's random pixels.
#[inline(always)]
pub(super) const fn mirrored(mask: u32, index: u32, len: u32) -> u32 {
    (index ^ mask).wrapping_add(len & mask)
}
