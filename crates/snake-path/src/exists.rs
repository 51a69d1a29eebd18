//! When a covering path exists (Itai, Papadimitriou and Szwarcfiter, 1982).

use grid_core::{Cell, Shape};

use crate::RouteError;

/// Whether a cell has the other chessboard colour than (0, 0).
pub(crate) fn is_odd(cell: Cell) -> bool {
    (cell.row ^ cell.col) % 2 == 1
}

/// Says whether some path from `start` to `end` visits every cell once, without planning it. O(1).
///
/// ```
/// use snake_path::{Cell, RouteError, Shape, check_covering_path};
///
/// let ladder = Shape::new(2, 9)?;
/// assert_eq!(check_covering_path(ladder, Cell::new(0, 4), Cell::new(0, 5)), Ok(()));
/// let rung = check_covering_path(ladder, Cell::new(0, 4), Cell::new(1, 4));
/// assert_eq!(rung, Err(RouteError::WidthTwo));
/// # Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first reason that holds of [`RouteError::Grid`] (a cell outside), [`RouteError::SameCell`],
/// [`RouteError::Colours`], [`RouteError::WidthOne`], [`RouteError::WidthTwo`] and
/// [`RouteError::WidthThree`].
pub fn check_covering_path(shape: Shape, start: Cell, end: Cell) -> Result<(), RouteError> {
    shape.check_cell(start)?;
    shape.check_cell(end)?;
    if start == end {
        return if shape.area() == 1 { Ok(()) } else { Err(RouteError::SameCell { cell: start }) };
    }
    let odd_ends = u64::from(is_odd(start)) + u64::from(is_odd(end));
    if odd_ends + shape.area() % 2 != 1 {
        return Err(RouteError::Colours);
    }
    // Lay the grid down, with the odd end first.
    let tall = shape.rows() > shape.cols();
    let lay = |row: u32, col: u32| if tall { Cell::new(col, row) } else { Cell::new(row, col) };
    let Cell { row: width, col: length } = lay(shape.rows(), shape.cols());
    let (odd, even) = if is_odd(start) { (start, end) } else { (end, start) };
    let (odd, even) = (lay(odd.row, odd.col), lay(even.row, even.col));
    let lead = even.col.saturating_sub(odd.col);
    match width {
        1 if odd.col.abs_diff(even.col) != length - 1 => Err(RouteError::WidthOne),
        2 if odd.col == even.col && 0 < odd.col && odd.col < length - 1 => {
            Err(RouteError::WidthTwo)
        }
        3 if length % 2 == 0 && (lead > 1 || (lead == 1 && odd.row == 1)) => {
            Err(RouteError::WidthThree)
        }
        _ => Ok(()),
    }
}
