//! The route of the greatest weight: all cells, or all but the cheapest of one colour.

use grid_core::internal::{Backend, check_len};
use grid_core::{Cell, GridError, GridView, Shape};
use num_traits::Zero;

use crate::exists::is_odd;
use crate::weight::Total;
use crate::{Course, Route, RouteError, Weight, plan};

/// A best route and what it collects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestRoute<T> {
    /// The moves, and the cell that they skip.
    pub route: Route,
    /// The sum of the weights of its cells, each counted once.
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

/// [`best_route`] for rows that arrive one by one. It keeps none of them.
///
/// ```
/// use snake_path::{Course, RouteStream, Shape};
///
/// let mut stream = RouteStream::new(Shape::new(3, 3)?, Course::Tour)?;
/// for row in [[9_u8, 1, 9], [1, 4, 1], [9, 1, 9]] {
///     stream.push_row(&row)?;
/// }
/// assert_eq!(stream.finish()?.total, 40);
/// # Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RouteStream<W: Weight> {
    shape: Shape,
    course: Course,
    skipped_colour: Option<bool>,
    backend: Backend,
    taken: u64,
    total: W::Total,
    cheapest: Option<(W, Cell)>,
}

impl<W: Weight> RouteStream<W> {
    /// Waits for the rows of a grid. O(1).
    ///
    /// # Errors
    /// [`RouteError::SameCell`] or [`RouteError::NoTour`].
    pub fn new(shape: Shape, course: Course) -> Result<Self, RouteError> {
        let (skipped_colour, backend) = (course.skipped_colour(shape)?, Backend::best());
        Ok(Self {
            shape,
            course,
            skipped_colour,
            backend,
            taken: 0,
            total: Zero::zero(),
            cheapest: None,
        })
    }

    /// Takes the next row. O(its length).
    ///
    /// # Errors
    /// [`RouteError::BadWeight`], [`RouteError::TotalOverflow`], or [`RouteError::Grid`] for a row
    /// of the wrong length or after the last. The row is not taken then.
    pub fn push_row(&mut self, row: &[W]) -> Result<(), RouteError> {
        check_len(self.shape.cols().into(), row.len())?;
        if self.taken == self.shape.area() {
            return Err(self.wrong_row_count(1));
        }
        let before = self.clone();
        self.push(row).inspect_err(|_| *self = before)
    }

    /// The best route. O(1).
    ///
    /// # Errors
    /// [`RouteError::Grid`] if rows are missing.
    pub fn finish(self) -> Result<BestRoute<W::Total>, RouteError> {
        if self.taken < self.shape.area() {
            return Err(self.wrong_row_count(0));
        }
        let (weight, skipped) = self.cheapest.unzip();
        let lost = W::Total::zero().plus(weight.as_slice()).ok_or(RouteError::TotalOverflow)?;
        Ok(BestRoute {
            route: plan::on_course(self.shape, self.course, skipped)?,
            total: self.total - lost,
        })
    }

    /// Takes the next weights, wherever rows end among them.
    pub(crate) fn push(&mut self, weights: &[W]) -> Result<(), RouteError> {
        self.backend.vectorize(
            #[inline(always)]
            || {
                for chunk in weights.chunks(512) {
                    // A new cheapest cell is rare, and the one comparison also catches bad weights.
                    let floor = self.cheapest.map_or(W::zero(), |(weight, _)| weight);
                    let dull = chunk.iter().fold(true, |dull, &weight| dull & (weight >= floor));
                    if !dull || self.cheapest.is_some() != self.skipped_colour.is_some() {
                        self.inspect(chunk)?;
                    }
                    self.total = self.total.plus(chunk).ok_or(RouteError::TotalOverflow)?;
                    self.taken += chunk.len() as u64;
                }
                Ok(())
            },
        )
    }

    fn inspect(&mut self, weights: &[W]) -> Result<(), RouteError> {
        let cols = self.shape.cols();
        let mut cell =
            Cell::new((self.taken / u64::from(cols)) as u32, (self.taken % u64::from(cols)) as u32);
        for &weight in weights {
            if weight.partial_cmp(&W::zero()).is_none_or(|order| order.is_lt()) {
                return Err(RouteError::BadWeight { cell });
            }
            let cheaper = self.cheapest.is_none_or(|(least, _)| weight < least);
            if cheaper & (self.skipped_colour == Some(is_odd(cell))) {
                self.cheapest = Some((weight, cell));
            }
            cell = if cell.col + 1 == cols {
                Cell::new(cell.row + 1, 0)
            } else {
                Cell::new(cell.row, cell.col + 1)
            };
        }
        Ok(())
    }

    fn wrong_row_count(&self, extra: u64) -> RouteError {
        let found = self.taken / u64::from(self.shape.cols()) + extra;
        GridError::WrongRowCount { expected: self.shape.rows().into(), found }.into()
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn every_backend_finds_the_same_cell_and_total() {
        let shape = Shape::fixed::<30, 50>();
        for dip in [1, 50, 511, 512, 1023, 1024, 1498] {
            let weights: Vec<u64> =
                (0..1500).map(|n| if n == dip { 7 } else { u64::MAX - n % 97 }).collect();
            let mut results = Backend::all().map(|backend| {
                let mut stream =
                    RouteStream { backend, ..RouteStream::new(shape, Course::DIAGONAL).unwrap() };
                stream.push(&weights).and_then(|()| stream.finish()).unwrap()
            });
            let plain = results.next().unwrap();
            results.for_each(|vector| assert_eq!(vector, plain));
        }
    }
}
