//! The route type of the planners that skip one cell at most.

mod iter;
mod plan;
#[cfg(test)]
pub(crate) mod tests;
mod weave;

use core::fmt;

use grid_core::{Cell, Direction, Run, Shape};
pub(crate) use plan::Plan;
pub(crate) use weave::{Weave, moved};

/// A path or tour on a grid, held as a plan whose size does not grow with the grid.
///
/// It yields runs, moves or cells lazily, at O(1) each, and prints as the letters `UDLR`. The
/// iterators know their length, if a `usize` holds it, and their `nth` is O(1).
///
/// ```
/// use snake_path::{Cell, Direction, Run, Shape, covering_tour};
///
/// let tour = covering_tour(Shape::new(2, 3)?)?;
/// assert_eq!(tour.to_string(), "RRDLLU");
/// assert_eq!(tour.runs().next(), Some(Run::new(Direction::Right, 2)));
/// assert_eq!(tour.cells().nth(3), Some(Cell::new(1, 2)));
///
/// let vast = covering_tour(Shape::new(4_000_000_000, 4_000_000_000)?)?;
/// assert_eq!(vast.move_count(), 16_000_000_000_000_000_000);
/// # Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route {
    pub(crate) shape: Shape,
    pub(crate) end: Cell,
    pub(crate) skipped: Option<Cell>,
    pub(crate) plan: Plan,
}

impl Route {
    /// The grid that it runs on.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.plan.start
    }

    /// Its last cell, which on a tour is the first.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// The one cell that it does not visit, if there is one. No route skips more.
    pub fn skipped(&self) -> Option<Cell> {
        self.skipped
    }

    /// How many moves it has. O(1).
    pub fn move_count(&self) -> u64 {
        self.plan.move_count()
    }

    /// Its straight stretches. None is empty, and each turns from the one before.
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        self.plan.runs()
    }

    /// Its moves, one by one.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + Clone {
        self.plan.moves()
    }

    /// The start, then the cell after each move. A tour therefore yields its start twice.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.plan.cells()
    }

    /// Writes the ASCII letters of the moves from index `first` on, until they or the buffer end.
    ///
    /// Returns how many it wrote, and leaves the rest of the buffer alone. It costs about as much
    /// as filling those bytes, wherever `first` is.
    pub fn write_letters(&self, first: u64, buffer: &mut [u8]) -> usize {
        self.plan.write_letters(first, buffer)
    }
}

/// Routes are equal if they make the same moves from the same cell of the same grid. O(runs) at most.
impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.start()) == (other.shape, other.start())
            && (self.plan.weaves == other.plan.weaves || self.runs().eq(other.runs()))
    }
}

impl Eq for Route {}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.fmt(f)
    }
}
