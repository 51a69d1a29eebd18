//! The answer of the planners that skip one cell at most.

use core::fmt;

use grid_core::{Cell, Shape};

use crate::plan::{IndexedPath, Plan, path_accessors};

/// A path or tour on a grid, held as a plan whose size does not grow with the grid.
///
/// It yields runs, moves, cells or waypoints lazily, at O(1) each, and prints as the letters `UDLR`.
/// The iterators know their length, if a `usize` holds it. For runs, moves and cells `nth` is O(1).
///
/// Routes are equal if they make the same moves from the same cell of the same grid. Comparing
/// them takes O(runs) time at most.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Direction, Run, Shape, covering_tour};
///
/// let tour = covering_tour(Shape::new(2, 3)?)?;
/// assert_eq!(tour.to_string(), "RRDLLU");
/// assert_eq!(tour.runs().next(), Some(Run::new(Direction::Right, 2)));
/// assert_eq!(tour.cells().nth(3), Some(Cell::new(1, 2)));
/// let waypoints = tour.waypoints().map(|cell| (cell.row, cell.col));
/// assert!(waypoints.eq([(0, 0), (0, 2), (1, 2), (1, 0), (0, 0)]));
///
/// let vast = covering_tour(Shape::new(4_000_000_000, 4_000_000_000)?)?;
/// assert_eq!(vast.move_count(), 16_000_000_000_000_000_000);
/// # Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) path: IndexedPath,
    skipped: Option<Cell>,
}

impl Route {
    /// The route that follows `plan` from `start`, and so visits every cell but `skipped`.
    pub(crate) fn new(shape: Shape, start: Cell, plan: Plan, skipped: Option<Cell>) -> Self {
        Self { path: IndexedPath::woven(shape, start, plan), skipped }
    }

    path_accessors!();

    /// The one cell that it does not visit, if there is one. No route skips more.
    pub fn skipped(&self) -> Option<Cell> {
        self.skipped
    }

    /// Writes the ASCII letters of the moves from index `first` on, until they or the buffer end.
    ///
    /// Returns how many it wrote, and leaves the rest of the buffer alone. It costs about as much
    /// as filling those bytes, wherever `first` is.
    pub fn write_letters(&self, first: u64, buffer: &mut [u8]) -> usize {
        self.path.write_letters(first, buffer)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
