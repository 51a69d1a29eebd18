//! Routes that have to be as heavy as any other.

use grid_core::{Cell, Direction, GridView};
use num_traits::Zero;

use super::VerifyError;
use super::visited::{MAX_CELLS, Rules, Visited};
use crate::best_path::best_path;
use crate::course::Course;
use crate::error::RouteError;
use crate::weight::{Total, Weight, cheapest_of_colour, checked_total, total_without, weight_at};

/// Checks that anyone's `moves` from `start` are a best route on `course`, and returns their total.
///
/// It uses no planner. The verdict is exact for floats too, because it compares the cells that were
/// missed and not two rounded totals. It takes O(area) time, and one bit of memory per cell.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::Direction::{Down, Right};
/// use snake_path::{Cell, Course, GridView, Shape, VerifyError, verify_best};
///
/// let (weights, start) = (GridView::new(&[1_u32, 7, 3, 1], Shape::new(2, 2)?)?, Cell::new(0, 0));
/// assert_eq!(verify_best(weights, Course::DIAGONAL, start, [Right, Down]), Ok(9));
/// let poor = VerifyError::BelowBest { total: 5, shortfall: 4 };
/// assert_eq!(verify_best(weights, Course::DIAGONAL, start, [Down, Right]), Err(poor));
/// Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first fault of the moves, or [`VerifyError::Request`] where [`best_route`](crate::best_route)
/// fails, for a start outside and for more than 2^32 cells.
pub fn verify_best<W: Weight>(
    weights: GridView<'_, W>,
    course: Course,
    start: Cell,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<W::Total, VerifyError<W::Total>> {
    let shape = weights.shape();
    shape.check_area(MAX_CELLS).map_err(RouteError::from)?;
    let colour = course.skipped_colour(shape)?;
    let all = checked_total(weights)?;
    let end = match course {
        Course::Tour => start,
        Course::Corners { start: corner, end } if shape.corner(corner) == start => {
            shape.corner(end)
        }
        Course::Corners { start: corner, .. } => {
            return Err(VerifyError::WrongStart { expected: shape.corner(corner), found: start });
        }
    };
    let rules = Rules { start, end: Some(end), is_tour: course == Course::Tour, avoided: None };
    let visited = Visited::walk(shape, rules, moves)?;
    // If `colour` is set, every route skips a cell of it, and a best route only the cheapest.
    let cheapest = colour.map(|colour| cheapest_of_colour(weights, colour, 1));
    judge(weights, Some(all), &visited, cheapest.into_iter().flatten())
}

/// Checks that anyone's `moves` are a best path from `start` to `end`, and returns their total.
///
/// An `end` of `None` means anywhere. It accepts any path that weighs at least as much as that of
/// [`best_path`], compared without rounding. It costs as much as that function, and one bit of
/// memory per cell.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::Direction::{Down, Left, Right};
/// use snake_path::{Cell, GridView, Shape, VerifyError, verify_best_path};
///
/// let (weights, start) = (GridView::new(&[1_u32, 7, 3, 1], Shape::new(2, 2)?)?, Cell::new(0, 0));
/// assert_eq!(verify_best_path(weights, start, None, [Right, Down, Left]), Ok(12));
/// let poor = VerifyError::BelowBest { total: 4, shortfall: 8 };
/// assert_eq!(verify_best_path(weights, start, Cell::new(1, 0), [Down]), Err(poor));
/// Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first fault of the moves, or [`VerifyError::Request`] where [`best_path`] fails and for more
/// than 2^32 cells.
pub fn verify_best_path<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: impl Into<Option<Cell>>,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<W::Total, VerifyError<W::Total>> {
    weights.shape().check_area(MAX_CELLS).map_err(RouteError::from)?;
    let end = end.into();
    let best = best_path(weights, start, end)?;
    let rules = Rules { start, end, is_tour: false, avoided: None };
    judge(weights, None, &Visited::walk(weights.shape(), rules, moves)?, best.skipped())
}

/// Returns the total of the `visited` cells, or fails if the missed cells outweigh `best_skips`,
/// the cells that a best route skips. `all` is the total of the whole grid, if known.
fn judge<W: Weight>(
    weights: GridView<'_, W>,
    all: Option<W::Total>,
    visited: &Visited,
    best_skips: impl Iterator<Item = Cell>,
) -> Result<W::Total, VerifyError<W::Total>> {
    let total = total_without(weights, all, visited.missed_spans())?;
    let weight = |cell| weight_at(weights, cell);
    let shortfall = W::Total::excess(visited.missed().map(weight), best_skips.map(weight));
    if shortfall.is_zero() { Ok(total) } else { Err(VerifyError::BelowBest { total, shortfall }) }
}
