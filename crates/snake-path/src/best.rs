//! The route of the greatest weight: all cells, or all but the cheapest of one colour.

use grid_core::GridView;

use crate::{Course, Route, RouteError, RouteStream, Weight};

/// A best route and what it collects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestRoute<T> {
    /// The moves, and the cell that they skip.
    pub route: Route,
    /// The sum of the weights of its cells, each counted once. [`Weight::Total`] has its accuracy.
    pub total: T,
}

/// The route on `course` that visits no cell twice and has the greatest sum of weights.
///
/// O(area) time and O(1) memory. If a cell has to be skipped and several are equally cheap, it is
/// the first of them row by row. The moves depend only on the shape, the course and that cell.
///
/// ```
/// use snake_path::{Cell, Course, GridView, Shape, best_route};
///
/// let weights = [5.0, 2.5, 5.0, 5.0, 5.0, 0.5, 1.5, 5.0];
/// let best = best_route(GridView::new(&weights, Shape::new(2, 4)?)?, Course::DIAGONAL)?;
/// assert_eq!(best.route.skipped(), Some(Cell::new(1, 2))); // 0.5 is on the corners' colour
/// assert_eq!((best.route.to_string(), best.total), ("DRURRD".into(), 28.0));
/// # Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::BadWeight`] or [`RouteError::TotalOverflow`] for the weights, and
/// [`RouteError::SameCell`] or [`RouteError::NoTour`] for the course.
pub fn best_route<W: Weight>(
    weights: GridView<'_, W>,
    course: Course,
) -> Result<BestRoute<W::Total>, RouteError> {
    let (shape, (values, stride)) = (weights.shape(), weights.into_parts());
    let mut stream = RouteStream::new(shape, course)?;
    if stride == shape.cols() as usize {
        stream.push(&values[..shape.area() as usize])?;
    } else {
        weights.rows().try_for_each(|row| stream.push(row))?;
    }
    stream.finish()
}
