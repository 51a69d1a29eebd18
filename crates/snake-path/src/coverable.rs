//! When a grid has a Hamiltonian path between two cells (Itai, Papadimitriou and Szwarcfiter, 1982).

use grid_core::{Cell, Corner, Shape};

use crate::RouteError;
use crate::colour::{Colour, surplus};

/// Checks whether some path from `start` to `end` can visit every cell once, without planning it.
///
/// An `end` of `None` means anywhere. It takes O(1) time, and needs no allocator.
///
/// ```
/// use snake_path::{Cell, RouteError, Shape, check_covering_path};
///
/// let ladder = Shape::new(2, 9)?;
/// assert_eq!(check_covering_path(ladder, Cell::new(0, 4), Cell::new(0, 5)), Ok(()));
/// let rung = check_covering_path(ladder, Cell::new(0, 4), Cell::new(1, 4));
/// assert_eq!(rung, Err(RouteError::WidthTwo));
/// Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first reason that holds of [`RouteError::Grid`] (a cell outside), [`RouteError::SameCell`],
/// [`RouteError::Colours`], [`RouteError::WidthOne`], [`RouteError::WidthTwo`] and
/// [`RouteError::WidthThree`]. A free end fails only from inside a single row or column, and on an
/// odd area from a cell that is not of the corners' colour.
pub fn check_covering_path(
    shape: Shape,
    start: Cell,
    end: impl Into<Option<Cell>>,
) -> Result<(), RouteError> {
    checked_end(shape, start, end.into()).map(drop)
}

/// Checks that a covering path exists, and returns its end: `end` if given, or else the first
/// corner that such a path can end in.
pub(crate) fn checked_end(
    shape: Shape,
    start: Cell,
    end: Option<Cell>,
) -> Result<Cell, RouteError> {
    if let Some(end) = end {
        return check_ends(shape, start, end).map(|()| end);
    }
    shape.check_cell(start)?;
    // Try only the corners: if a covering path ends in any cell, another ends in a corner.
    let mut corners = Corner::ALL.into_iter().map(|corner| shape.corner(corner));
    let is_line = shape.rows().min(shape.cols()) == 1;
    let reason = if is_line { RouteError::WidthOne } else { RouteError::Colours };
    corners.find(|&end| check_ends(shape, start, end).is_ok()).ok_or(reason)
}

/// Checks that a covering path leads from `start` to `end`.
#[inline(always)]
pub(crate) fn check_ends(shape: Shape, start: Cell, end: Cell) -> Result<(), RouteError> {
    shape.check_cell(start)?;
    shape.check_cell(end)?;
    if start == end {
        return if shape.area() == 1 { Ok(()) } else { Err(RouteError::SameCell { cell: start }) };
    }
    if surplus(shape, start, end) != 0 {
        return Err(RouteError::Colours);
    }

    // Three layouts of thin grids have no path either. Transpose a tall grid to test for them.
    let width = shape.rows().min(shape.cols());
    let length = shape.rows().max(shape.cols());
    let is_tall = shape.rows() > shape.cols();
    let [start, end] = [start, end].map(|cell| if is_tall { cell.transposed() } else { cell });
    match width {
        1 if start.col.abs_diff(end.col) != length - 1 => Err(RouteError::WidthOne),
        2 if start.col == end.col && 0 < start.col && start.col < length - 1 => {
            Err(RouteError::WidthTwo)
        }
        3 if length.is_multiple_of(2) && is_odd_end_too_far_left(start, end) => {
            Err(RouteError::WidthThree)
        }
        _ => Ok(()),
    }
}

/// Whether the odd end is two or more columns left of the even end, or is one column left of it and
/// in the middle row. The grid must have three rows, and the ends must differ in colour.
fn is_odd_end_too_far_left(start: Cell, end: Cell) -> bool {
    let (odd, even) = if Colour::of(start) == Colour::Odd { (start, end) } else { (end, start) };
    let distance = even.col.saturating_sub(odd.col);
    distance > 1 || (distance == 1 && odd.row == 1)
}
