//! Routes that need no weights.

mod corners;
mod covering;
mod free_end;
mod moves;

pub use free_end::covering_path_from;
pub(crate) use free_end::opened;
use grid_core::{Cell, Shape};
pub(crate) use moves::Moves;

use crate::exists::is_odd;
use crate::{Course, Route, RouteError, check_covering_path};

/// A path from `start` to `end` that visits every cell once. O(1) time and memory, for any shape.
///
/// ```
/// use snake_path::{Cell, Shape, covering_path};
///
/// let path = covering_path(Shape::new(1000, 1000)?, Cell::new(500, 500), Cell::new(3, 8))?;
/// assert_eq!(path.cells().count(), 1_000_000);
/// assert_eq!(path.cells().last(), Some(Cell::new(3, 8)));
/// # Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// As [`check_covering_path`]. Also [`RouteError::PlanFailed`], of which no case is known.
pub fn covering_path(shape: Shape, start: Cell, end: Cell) -> Result<Route, RouteError> {
    check_covering_path(shape, start, end)?;
    let moves = covering::Task { shape, start, end }.solve().ok_or(RouteError::PlanFailed)?;
    Ok(Route { shape, end, skipped: None, plan: moves.starting_at(start) })
}

/// A cycle through every cell, from the top-left one and back to it. O(1) time and memory.
///
/// # Errors
/// [`RouteError::NoTour`] on a single row or column, and [`RouteError::Colours`] if the area is odd.
/// [`avoiding_route`] then has the tours that skip one cell.
pub fn covering_tour(shape: Shape) -> Result<Route, RouteError> {
    on_course(shape, Course::Tour, None)
}

/// A route on `course` through every cell but `skipped`. O(1) time and memory.
///
/// A tour starts at the top left, or at the top right if `skipped` is in the first column.
///
/// ```
/// use snake_path::{Cell, Course, RouteError, Shape, avoiding_route};
///
/// let shape = Shape::new(2, 4)?;
/// assert_eq!(avoiding_route(shape, Course::DIAGONAL, Cell::new(0, 1))?.to_string(), "DRRURD");
/// assert_eq!(avoiding_route(shape, Course::DIAGONAL, Cell::new(1, 1)), Err(RouteError::Colours));
/// # Ok::<(), RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::Colours`] unless the course has to skip a cell of that colour. Also
/// [`RouteError::Grid`] for a cell outside, [`RouteError::SameCell`] and [`RouteError::NoTour`].
pub fn avoiding_route(shape: Shape, course: Course, skipped: Cell) -> Result<Route, RouteError> {
    shape.check_cell(skipped)?;
    on_course(shape, course, Some(skipped))
}

pub(crate) fn on_course(
    shape: Shape,
    course: Course,
    skipped: Option<Cell>,
) -> Result<Route, RouteError> {
    if course.skipped_colour(shape)? != skipped.map(is_odd) {
        return Err(RouteError::Colours);
    }
    let (start, end, moves) = match course {
        Course::Corners { start, end } => {
            let (start, end) = (shape.corner(start), shape.corner(end));
            (start, end, corners::path(shape, start, end, skipped))
        }
        Course::Tour => {
            let (start, moves) = corners::tour(shape, skipped);
            (start, start, moves)
        }
    };
    Ok(Route { shape, end, skipped, plan: moves.starting_at(start) })
}
