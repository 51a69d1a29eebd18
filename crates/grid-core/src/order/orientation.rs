//! The eight ways to lay one grid on another.

use crate::{Axis, Cell, Corner, Shape};

/// Where an inner grid lies on the outer one: the corner of its first cell, and what its rows become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Orientation {
    pub(crate) from_bottom: bool,
    pub(crate) from_right: bool,
    pub(crate) transposed: bool,
}

impl Orientation {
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
        if self.transposed { Cell::new(cell.col, cell.row) } else { cell }
    }

    #[inline]
    const fn mirror(self, Cell { row, col }: Cell, outer: Shape) -> Cell {
        let row = if self.from_bottom { outer.rows() - 1 - row } else { row };
        Cell::new(row, if self.from_right { outer.cols() - 1 - col } else { col })
    }
}
