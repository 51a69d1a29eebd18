//! Judges any moves by walking them. It uses no planner, so it accepts every right answer.

use alloc::vec::Vec;

use grid_core::internal::try_filled;
use grid_core::{Cell, Direction, GridError, GridView, Shape};
use num_traits::Zero;

use crate::exists::is_odd;
use crate::weight::Total;
use crate::{Course, RouteError, Weight};

/// The verifiers keep a bit for each cell: 512 MiB at this size.
const MAX_CELLS: u64 = 1 << 32;

/// What is wrong with some moves. `T` is the weights' total. Messages count moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError<T = u128> {
    /// A move leaves the grid.
    #[error("move {} ({direction}) leaves the grid", u128::from(*index) + 1)]
    OffGrid {
        /// How many moves come before it.
        index: u64,
        /// The move.
        direction: Direction,
    },
    /// A move lands on a cell that has been visited, and does not close a tour.
    #[error("move {} ({direction}) returns to cell {cell}", u128::from(*index) + 1)]
    Repeat {
        /// How many moves come before it.
        index: u64,
        /// The move.
        direction: Direction,
        /// Where it lands.
        cell: Cell,
    },
    /// The start is not the course's.
    #[error("expected the route to start in cell {expected}, found {found}")]
    WrongStart {
        /// The course's corner.
        expected: Cell,
        /// The start given.
        found: Cell,
    },
    /// The moves end somewhere else.
    #[error("expected the route to end in cell {expected}, found {found}")]
    WrongEnd {
        /// Where they should end.
        expected: Cell,
        /// Where they end.
        found: Cell,
    },
    /// A tour has no moves.
    #[error("expected a tour, found no moves")]
    EmptyTour,
    /// A route that should cover the grid does not.
    #[error("the route misses {count} of the cells, the first being {first}")]
    Missed {
        /// The first such cell, row by row.
        first: Cell,
        /// How many there are.
        count: u64,
    },
    /// The route is valid, and a heavier one exists.
    #[error("the route collects {total}, which is {shortfall} below the best")]
    BelowBest {
        /// What it collects.
        total: T,
        /// How much more the best route does.
        shortfall: T,
    },
    /// The grid, the weights or the course are at fault, whatever the moves.
    #[error(transparent)]
    Request(#[from] RouteError),
}

/// Checks that `moves` lead from `start` to `end` and visit every cell once.
///
/// If the two are one cell of a larger grid, the moves have to be a tour. O(area) time, and a bit
/// of memory for each cell.
///
/// ```
/// use snake_path::Direction::{Down, Left, Right};
/// use snake_path::{Cell, Shape, VerifyError, verify_covering};
///
/// let (shape, start, end) = (Shape::new(2, 2)?, Cell::new(0, 0), Cell::new(1, 0));
/// assert_eq!(verify_covering(shape, start, end, [Right, Down, Left]), Ok(()));
/// let missed = VerifyError::Missed { first: Cell::new(0, 1), count: 2 };
/// assert_eq!(verify_covering(shape, start, end, [Down]), Err(missed));
/// # Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first fault of the moves, or [`VerifyError::Request`] for a cell outside or more than 2^32 cells.
pub fn verify_covering(
    shape: Shape,
    start: Cell,
    end: Cell,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<(), VerifyError> {
    let visited = Visited::walk(shape, start, end, start == end && shape.area() > 1, moves)?;
    let mut missed = visited.missed();
    missed.next().map_or(Ok(()), |first| {
        Err(VerifyError::Missed { first, count: shape.area() - visited.count })
    })
}

/// Checks that `moves`, from `start`, are a best route on `course`, and returns their total.
///
/// O(area) time, and a bit of memory for each cell. The verdict is exact for floats too: it
/// compares the cells that were missed and not two rounded totals.
///
/// ```
/// use snake_path::Direction::{Down, Right};
/// use snake_path::{Cell, Course, GridView, Shape, VerifyError, verify_best};
///
/// let (weights, start) = (GridView::new(&[1_u32, 7, 3, 1], Shape::new(2, 2)?)?, Cell::new(0, 0));
/// assert_eq!(verify_best(weights, Course::DIAGONAL, start, [Right, Down]), Ok(9));
/// let poor = VerifyError::BelowBest { total: 5, shortfall: 4 };
/// assert_eq!(verify_best(weights, Course::DIAGONAL, start, [Down, Right]), Err(poor));
/// # Ok::<(), snake_path::GridError>(())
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
    let add = |total: W::Total, weight: W| total.plus(&[weight]);
    let (mut all, mut cheapest) = (W::Total::zero(), None);
    for (values, row) in weights.rows().zip(0..) {
        for (&weight, col) in values.iter().zip(0..) {
            let cell = Cell::new(row, col);
            all = if weight >= W::zero() {
                add(all, weight)?
            } else {
                Err(RouteError::BadWeight { cell })?
            };
            if colour == Some(is_odd(cell)) && cheapest.is_none_or(|least| weight < least) {
                cheapest = Some(weight);
            }
        }
    }

    let end = match course {
        Course::Tour => start,
        Course::Corners { start: corner, end } if shape.corner(corner) == start => {
            shape.corner(end)
        }
        Course::Corners { start: corner, .. } => {
            return Err(VerifyError::WrongStart { expected: shape.corner(corner), found: start });
        }
    };
    let visited = Visited::walk(shape, start, end, course == Course::Tour, moves)?;

    // Every route misses some cell of that colour, and is forgiven the cheapest weight once.
    let mut shortfall = W::Total::zero();
    for cell in visited.missed() {
        let weight = weights.get(cell).map_or(W::zero(), |&weight| weight);
        let forgiven = cheapest.take_if(|_| colour == Some(is_odd(cell))).unwrap_or(W::zero());
        shortfall = shortfall + (add(Zero::zero(), weight)? - add(Zero::zero(), forgiven)?);
    }
    let (mut total, mut missed) = (W::Total::zero(), visited.missed().peekable());
    for (values, row) in weights.rows().zip(0..) {
        let mut from = 0;
        while let Some(cell) = missed.next_if(|cell| cell.row == row) {
            total = total.plus(&values[from..cell.col as usize])?;
            from = cell.col as usize + 1;
        }
        total = total.plus(&values[from..])?;
    }
    if shortfall.is_zero() { Ok(total) } else { Err(VerifyError::BelowBest { total, shortfall }) }
}

/// The cells of a valid route.
struct Visited {
    shape: Shape,
    bits: Vec<u64>,
    count: u64,
}

impl Visited {
    fn walk<T>(
        shape: Shape,
        start: Cell,
        end: Cell,
        is_tour: bool,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, VerifyError<T>> {
        let mut visited = Self::new(shape, start, end).map_err(RouteError::from)?;
        let (mut cell, mut moves) = (start, moves.into_iter().peekable());
        while let Some(direction) = moves.next() {
            let index = visited.count - 1;
            cell = shape
                .travel(cell, direction.into())
                .ok_or(VerifyError::OffGrid { index, direction })?;
            // One step out and back is no cycle.
            let closes = is_tour && cell == start && index > 1 && moves.peek().is_none();
            if !visited.insert(cell) && !closes {
                return Err(VerifyError::Repeat { index, direction, cell });
            }
        }
        if cell != end {
            return Err(VerifyError::WrongEnd { expected: end, found: cell });
        }
        if is_tour && visited.count == 1 { Err(VerifyError::EmptyTour) } else { Ok(visited) }
    }

    fn new(shape: Shape, start: Cell, end: Cell) -> Result<Self, GridError> {
        shape.check_area(MAX_CELLS)?;
        shape.check_cell(start)?;
        shape.check_cell(end)?;
        let mut visited = Self { shape, bits: try_filled(0, shape.area().div_ceil(64))?, count: 0 };
        visited.insert(start);
        Ok(visited)
    }

    /// Whether the cell is new.
    #[inline]
    fn insert(&mut self, cell: Cell) -> bool {
        let position = u64::from(cell.row) * u64::from(self.shape.cols()) + u64::from(cell.col);
        let (word, bit) = (&mut self.bits[(position / 64) as usize], 1 << (position % 64));
        let new = *word & bit == 0;
        *word |= bit;
        self.count += u64::from(new);
        new
    }

    fn missed(&self) -> impl Iterator<Item = Cell> {
        let (cols, area) = (u64::from(self.shape.cols()), self.shape.area());
        let gappy =
            self.bits.iter().zip((0..area).step_by(64)).filter(|&(&word, _)| word != u64::MAX);
        gappy
            .flat_map(move |(word, first)| {
                (first..area.min(first + 64)).filter(move |at| word >> (at % 64) & 1 == 0)
            })
            .map(move |position| Cell::new((position / cols) as u32, (position % cols) as u32))
    }
}
