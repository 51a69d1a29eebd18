//! The heaviest route between two corners, or the heaviest tour, from one pass over the weights.
//!
//! Such a route visits every cell, or all but the cheapest of one colour.

use grid_core::internal::{Backend, cell_at};
use grid_core::{Cell, GridError, GridView, Shape};
use num_traits::Zero;

use crate::colour::Colour;
use crate::course::Course;
use crate::cover;
use crate::error::RouteError;
use crate::route::Route;
use crate::weight::{CHUNK_LEN, Chunk, Total, Weight, all_good_from, first_bad};

/// Finds the route that collects the greatest sum of weights, between two corners or as a tour.
///
/// The route visits no cell twice. It covers the whole grid if it can, and otherwise skips one
/// cell: the cheapest of those that can be skipped. Among equally cheap cells it skips the first,
/// row by row. The moves depend only on the shape, the course and that cell.
///
/// If your weights are stored one column after another, read about [column-major
/// data](GridView#column-major-data) first. The call takes O(area) time and O(1) memory.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Course, GridView, Shape, best_route};
///
/// let weights = [5.0, 2.5, 5.0, 5.0, 5.0, 0.5, 1.5, 5.0];
/// let best = best_route(GridView::new(&weights, Shape::new(2, 4)?)?, Course::DIAGONAL)?;
/// assert!(best.skipped().eq([Cell::new(1, 2)])); // 0.5 is on the corners' colour
/// assert_eq!((best.to_string(), best.total()), ("DRURRD".into(), 28.0));
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::BadWeight`] or [`RouteError::TotalOverflow`] for the weights, and
/// [`RouteError::SameCell`] or [`RouteError::NoTour`] for the course.
pub fn best_route<W: Weight>(
    weights: GridView<'_, W>,
    course: Course,
) -> Result<Route<W::Total>, RouteError> {
    let mut stream = RouteStream::new(weights.shape(), course)?;
    while let values @ [_, ..] = weights.slice_from(stream.taken) {
        stream.push(values)?;
    }
    stream.finish()
}

/// Finds the route of [`best_route`] for a grid whose rows arrive one by one, as from a file.
///
/// It keeps none of the rows, so it takes O(1) memory.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Course, RouteStream, Shape};
///
/// let mut stream = RouteStream::new(Shape::new(3, 3)?, Course::Tour)?;
/// for row in [[9_u8, 1, 9], [1, 4, 1], [9, 1, 9]] {
///     stream.push_row(&row)?;
/// }
/// assert_eq!(stream.finish()?.total(), 40);
/// Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RouteStream<W: Weight> {
    shape: Shape,
    course: Course,
    skipped_colour: Option<Colour>,
    backend: Backend,
    /// How many weights have been pushed.
    taken: u64,
    /// The sum of those weights.
    all: W::Total,
    /// That sum without `cheapest`. Subtracting from `all` would lose a float's precision.
    kept: W::Total,
    /// The first of the cheapest cells of the skipped colour so far, with its weight.
    cheapest: Option<(W, Cell)>,
}

impl<W: Weight> RouteStream<W> {
    /// Makes a stream for a grid of that shape. O(1).
    ///
    /// # Errors
    /// [`RouteError::SameCell`] or [`RouteError::NoTour`].
    pub fn new(shape: Shape, course: Course) -> Result<Self, RouteError> {
        Ok(Self {
            shape,
            course,
            skipped_colour: course.skipped_colour(shape)?,
            backend: Backend::best(),
            taken: 0,
            all: Zero::zero(),
            kept: Zero::zero(),
            cheapest: None,
        })
    }

    /// Takes the next row, in time linear in its length.
    ///
    /// # Errors
    /// [`RouteError::BadWeight`], [`RouteError::TotalOverflow`], or [`RouteError::Grid`] for a row
    /// of the wrong length or after the last. The row is not taken then.
    pub fn push_row(&mut self, row: &[W]) -> Result<(), RouteError> {
        self.shape.check_row(row)?;
        if self.taken == self.shape.area() {
            return Err(self.wrong_row_count(1));
        }
        let before = self.clone();
        self.push(row).inspect_err(|_| *self = before)
    }

    /// Returns the best route, once all rows have been pushed. O(1).
    ///
    /// # Errors
    /// [`RouteError::Grid`] if rows are missing.
    pub fn finish(self) -> Result<Route<W::Total>, RouteError> {
        if self.taken < self.shape.area() {
            return Err(self.wrong_row_count(0));
        }
        let skipped = self.cheapest.map(|(_, cell)| cell);
        Ok(cover::on_course(self.shape, self.course, skipped)?.with_total(self.kept))
    }

    /// Takes the next `weights`, which need not be whole rows. They must not run past the end of
    /// the grid.
    pub(crate) fn push(&mut self, weights: &[W]) -> Result<(), RouteError> {
        self.backend.vectorize(
            #[inline(always)]
            || {
                for chunk in weights.chunks(CHUNK_LEN) {
                    self.push_chunk(chunk)?;
                }
                Ok(())
            },
        )
    }

    /// Returns the weight that a cell must be below to become the new cheapest. Any other weight
    /// matters only to the sums.
    ///
    /// Returns `None` while the route has to skip a cell and no cell of that colour has arrived.
    #[inline(always)]
    pub(crate) fn floor(&self) -> Option<W> {
        match self.skipped_colour {
            Some(_) => self.cheapest.map(|(weight, _)| weight),
            None => Some(W::zero()),
        }
    }

    #[inline(always)]
    fn push_chunk(&mut self, chunk: &[W]) -> Result<(), RouteError> {
        // Nearly every chunk is valid and holds no new cheapest cell, so it only needs adding.
        if self.floor().is_some_and(|floor| all_good_from(chunk, floor)) {
            return self.add(chunk);
        }
        if let Some(index) = first_bad(chunk) {
            return Err(RouteError::BadWeight { cell: self.cell_after(index) });
        }
        let Some(index) = self.new_cheapest_in(chunk) else { return self.add(chunk) };
        self.cheapest = Some((chunk[index], self.cell_after(index)));

        // The route now keeps every cell before the new cheapest one, including the old cheapest.
        self.add(&chunk[..index])?;
        self.kept = self.all;
        self.all = self.all.plus(&chunk[index..=index])?;
        self.taken += 1;
        self.add(&chunk[index + 1..])
    }

    /// Adds `weights`, which must be valid, to both sums.
    #[inline(always)]
    fn add(&mut self, weights: &[W]) -> Result<(), RouteError> {
        [self.all, self.kept] = Total::plus_each([self.all, self.kept], weights)?;
        self.taken += weights.len() as u64;
        Ok(())
    }

    /// Finds the index of the first cheapest cell of the skipped colour in `chunk`. Returns `None`
    /// unless that cell is cheaper than `self.cheapest`.
    #[inline(always)]
    fn new_cheapest_in(&self, chunk: &[W]) -> Option<usize> {
        let colour = self.skipped_colour?;
        let chunk = Chunk { weights: chunk, shape: self.shape, position: self.taken };
        let least =
            chunk.least(colour).filter(|&it| self.floor().is_none_or(|floor| it < floor))?;
        chunk.index_of(colour, least)
    }

    /// Returns the cell that lies `count` cells past the next one to be pushed.
    fn cell_after(&self, count: usize) -> Cell {
        cell_at(self.shape, self.taken + count as u64)
    }

    /// Builds the error for a grid that has the rows pushed so far and `extra` more.
    fn wrong_row_count(&self, extra: u64) -> RouteError {
        let found = self.taken / u64::from(self.shape.cols()) + extra;
        GridError::WrongRowCount { expected: self.shape.rows().into(), found }.into()
    }
}

#[cfg(feature = "std")]
impl RouteStream<u64> {
    /// Takes the next `count` weights by their `total`. None may be below [`Self::floor`].
    pub(crate) fn push_sum(&mut self, count: u64, total: u128) {
        // The sums cannot overflow: there are fewer than 2^64 weights, each below 2^64.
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
