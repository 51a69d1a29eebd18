//! The best route between corners, or the best tour, from one pass over the weights.

use grid_core::internal::{Backend, check_len};
use grid_core::{Cell, GridError, Shape};
use num_traits::Zero;

use crate::exists::is_odd;
use crate::weight::Total;
use crate::{BestRoute, Course, RouteError, Weight, plan};

/// [`best_route`](crate::best_route) for rows that arrive one by one. It keeps none of them.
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
    /// The sum of all weights so far.
    all: W::Total,
    /// The same without the cheapest. Subtracting that from `all` would cancel a float's digits.
    kept: W::Total,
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
            all: Zero::zero(),
            kept: Zero::zero(),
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
        let skipped = self.cheapest.map(|(_, cell)| cell);
        Ok(BestRoute {
            route: plan::on_course(self.shape, self.course, skipped)?,
            total: self.kept,
        })
    }

    /// Takes the next weights, wherever rows end among them.
    pub(crate) fn push(&mut self, weights: &[W]) -> Result<(), RouteError> {
        self.backend.vectorize(
            #[inline(always)]
            || {
                for mut chunk in weights.chunks(512) {
                    // A new cheapest cell is rare, and the one comparison also catches bad weights.
                    let floor = self.cheapest.map_or(W::zero(), |(weight, _)| weight);
                    let dull = chunk.iter().fold(true, |dull, &weight| dull & (weight >= floor));
                    if (!dull || self.cheapest.is_some() != self.skipped_colour.is_some())
                        && let Some(cheapest) = self.inspect(chunk)?
                    {
                        self.add(&chunk[..cheapest])?;
                        let before = self.all;
                        self.add(&chunk[cheapest..=cheapest])?;
                        (self.kept, chunk) = (before, &chunk[cheapest + 1..]);
                    }
                    self.add(chunk)?;
                }
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn add(&mut self, weights: &[W]) -> Result<(), RouteError> {
        [self.all, self.kept] = Total::plus_each([self.all, self.kept], weights)?;
        self.taken += weights.len() as u64;
        Ok(())
    }

    /// Refuses bad weights, and returns the index of a new cheapest cell.
    #[inline(always)]
    fn inspect(&mut self, weights: &[W]) -> Result<Option<usize>, RouteError> {
        let is_good = |weight: &W| *weight >= W::zero();
        if !weights.iter().fold(true, |good, weight| good & is_good(weight)) {
            let cell = self.cell_after(weights.iter().take_while(|weight| is_good(weight)).count());
            return Err(RouteError::BadWeight { cell });
        }
        let Some(colour) = self.skipped_colour else { return Ok(None) };
        let (mut least, mut found) = (self.cheapest.map(|(weight, _)| weight), None);
        let (mut start, mut cell) = (0, self.cell_after(0));
        while start < weights.len() {
            let end = start + (weights.len() - start).min((self.shape.cols() - cell.col) as usize);
            for index in (start + usize::from(is_odd(cell) != colour)..end).step_by(2) {
                if least.is_none_or(|least| weights[index] < least) {
                    (least, found) = (Some(weights[index]), Some(index));
                }
            }
            (start, cell) = (end, Cell::new(cell.row + 1, 0));
        }
        if let Some(index) = found {
            self.cheapest = Some((weights[index], self.cell_after(index)));
        }
        Ok(found)
    }

    /// The cell of the weight that comes after `count` more.
    fn cell_after(&self, count: usize) -> Cell {
        let (position, cols) = (self.taken + count as u64, u64::from(self.shape.cols()));
        Cell::new((position / cols) as u32, (position % cols) as u32)
    }

    fn wrong_row_count(&self, extra: u64) -> RouteError {
        let found = self.taken / u64::from(self.shape.cols()) + extra;
        GridError::WrongRowCount { expected: self.shape.rows().into(), found }.into()
    }
}

#[cfg(feature = "std")]
impl RouteStream<u64> {
    /// Weights of at least this much cannot be the cheapest, and matter only by their sum.
    pub(crate) fn floor(&self) -> Option<u64> {
        self.skipped_colour.map_or(Some(0), |_| self.cheapest.map(|(weight, _)| weight))
    }

    /// Takes the next `count` weights, none below the floor. No grid of `u64`s overflows a total.
    pub(crate) fn push_sum(&mut self, count: u64, total: u128) {
        self.taken += count;
        self.all += total;
        self.kept += total;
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
