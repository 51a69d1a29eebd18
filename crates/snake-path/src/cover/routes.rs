//! The public planners: each checks its request, and wraps a plan as a [`Route`].

use grid_core::{Cell, Shape};

use super::corners;
use super::task::Task;
use crate::colour::Colour;
use crate::course::Course;
use crate::coverable::checked_end;
use crate::error::RouteError;
use crate::route::Route;

/// Plans a path from `start` to `end` that visits every cell once.
///
/// With an `end` of `None`, it stops in a corner. [Equal ends](crate#equal-ends) are an error. The
/// path may turn often: if a machine has to drive it, use [`straight_path`](crate::straight_path).
///
/// It takes O(1) time and memory, for any shape.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Shape, covering_path};
///
/// let path = covering_path(Shape::new(1000, 1000)?, Cell::new(500, 500), Cell::new(3, 8))?;
/// assert_eq!(path.cells().count(), 1_000_000);
/// assert_eq!(path.cells().last(), Some(Cell::new(3, 8)));
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// As [`check_covering_path`](crate::check_covering_path). Every request that it accepts gets a path.
/// For the others, [`best_path`](crate::best_path) finds the path that skips the least weight.
pub fn covering_path(
    shape: Shape,
    start: Cell,
    end: impl Into<Option<Cell>>,
) -> Result<Route, RouteError> {
    let end = checked_end(shape, start, end.into())?;
    let plan = Task { shape, start, end }.solve().ok_or(RouteError::PlanFailed)?;
    Ok(Route::new(shape, start, plan, &[]))
}

/// Plans a tour that visits every cell once, and comes back to its start.
///
/// It starts at the top left, and [`Route::starting_at`] moves that to any other cell. It has
/// few turns: two straight runs for each line of the grid's shorter even side. It takes O(1)
/// time and memory.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Shape, covering_tour};
///
/// assert_eq!(covering_tour(Shape::new(5, 4)?)?.to_string(), "RRRDDDDLUUULDDDLUUUU");
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::NoTour`] on a single row or column, and [`RouteError::Colours`] if the area is odd.
/// [`avoiding_route`] then has the tours that skip one cell.
pub fn covering_tour(shape: Shape) -> Result<Route, RouteError> {
    on_course(shape, Course::Tour, None)
}

/// Lets you choose which cell to leave out, on a course where no route can visit them all.
///
/// It is not a way around obstacles. Only two kinds of course have to skip a cell, and only some
/// cells will do:
///
/// | Course | Grid | `skipped` |
/// |---|---|---|
/// | a tour | both sides are odd | any cell whose row + col is even |
/// | between two corners of the same chessboard colour | the area is even | any cell of the other colour |
///
/// On any other course, such as a tour of 20×30, every cell is refused. Use [`covering_path`]
/// or [`covering_tour`] there.
///
/// A tour starts at the top left, or at the top right if `skipped` is in the first column. It takes
/// O(1) time and memory.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Course, RouteError, Shape, avoiding_route};
///
/// let shape = Shape::new(2, 4)?;
/// assert_eq!(avoiding_route(shape, Course::DIAGONAL, Cell::new(0, 1))?.to_string(), "DRRURD");
/// assert_eq!(avoiding_route(shape, Course::DIAGONAL, Cell::new(1, 1)), Err(RouteError::Colours));
/// Ok::<(), RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::Colours`] unless the course has to skip a cell of that colour. Also
/// [`RouteError::Grid`] for a cell outside, [`RouteError::SameCell`] and [`RouteError::NoTour`].
pub fn avoiding_route(shape: Shape, course: Course, skipped: Cell) -> Result<Route, RouteError> {
    shape.check_cell(skipped)?;
    on_course(shape, course, Some(skipped))
}

/// Plans the route on `course` through every cell but `skipped`. Fails unless `skipped` is what the
/// colours call for: no cell, or a cell of the right colour.
pub(crate) fn on_course(
    shape: Shape,
    course: Course,
    skipped: Option<Cell>,
) -> Result<Route, RouteError> {
    if course.skipped_colour(shape)? != skipped.map(Colour::of) {
        return Err(RouteError::Colours);
    }
    let (start, plan) = match course {
        Course::Corners { start, end } => {
            let [start, end] = [start, end].map(|corner| shape.corner(corner));
            (start, corners::path(shape, start, end, skipped))
        }
        Course::Tour => corners::tour(shape, skipped),
    };
    Ok(Route::new(shape, start, plan, skipped.as_slice()))
}
