//! The chessboard argument, which says how many cells a path is forced to skip.
//!
//! Every move changes colour. So a path whose ends differ in colour has as many even cells as odd
//! ones, and a path whose ends agree has one more of their colour. If the grid's own balance of
//! colours differs from that, the path has to skip the difference.

use grid_core::{Cell, Shape};

/// A cell's colour on a chessboard: the parity of `row + col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Even,
    Odd,
}

impl Colour {
    #[inline]
    pub(crate) fn of(cell: Cell) -> Self {
        if (cell.row ^ cell.col).is_multiple_of(2) { Self::Even } else { Self::Odd }
    }

    /// Returns the colour that a path has to skip more of, given its [`surplus`], or `None` for 0.
    #[cfg(feature = "alloc")]
    pub(crate) fn in_surplus(surplus: i32) -> Option<Self> {
        (surplus != 0).then_some(if surplus > 0 { Self::Even } else { Self::Odd })
    }
}

/// Returns the number of even `cells` less the number of odd ones.
pub(crate) fn balance(cells: &[Cell]) -> i32 {
    cells.iter().map(|&cell| if Colour::of(cell) == Colour::Even { 1 } else { -1 }).sum()
}

/// Returns the [`balance`] of the cells that any path from `start` to `end` skips: from −1 to 2.
pub(crate) fn surplus(shape: Shape, start: Cell, end: Cell) -> i32 {
    let of_grid = (shape.area() % 2) as i32;
    let of_path = balance(&[start, end]) / 2;
    of_grid - of_path
}
