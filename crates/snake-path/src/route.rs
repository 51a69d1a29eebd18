//! What every planner returns.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::{self, FusedIterator};

use grid_core::{Cell, Direction, Run, Shape};

use crate::plan::{IndexedPath, Plan, moved};
use crate::spans::{self, Span};

/// A planned way over a grid: either a *path* from a start to an end, or a *tour* that comes back.
///
/// Every planner returns one. `T` is the type of the total of its weights, or `()` if it was
/// planned without weights.
///
/// You can read a route as single moves, as straight runs, as cells, or as the points where it
/// turns. It also prints as the letters `UDLR`. Each iterator takes O(1) time a move, and knows its
/// length if a `usize` can hold it. A route's size does not grow with the grid, except for some
/// best paths on [narrow grids](crate::best_path#cost).
///
/// Two routes are equal if they have the same total, and make the same moves from the same cell of
/// the same grid. Comparing them takes O(moves) time at most, and hashing one takes O(1).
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
/// Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route<T = ()> {
    pub(crate) path: IndexedPath,
    pub(crate) skipped: Vec<Span>,
    pub(crate) total: T,
}

impl Route {
    /// Builds the route that follows `plan` from `start`. `skipped` lists the cells that it misses,
    /// row by row.
    pub(crate) fn new(shape: Shape, start: Cell, plan: Plan, skipped: &[Cell]) -> Self {
        let skipped = spans::of_cells(shape, skipped);
        Self { path: IndexedPath::woven(shape, start, plan), skipped, total: () }
    }

    pub(crate) fn with_total<T>(self, total: T) -> Route<T> {
        Route { path: self.path, skipped: self.skipped, total }
    }
}

impl<T> Route<T> {
    /// Returns the sum of the weights of its cells, each counted once. O(1).
    ///
    /// [`Weight::Total`](crate::Weight::Total) says how accurate that is for floats.
    pub fn total(&self) -> T
    where
        T: Copy,
    {
        self.total
    }

    /// Drops the total, so that the route has the same type as one planned without weights. O(1).
    ///
    /// ```
    /// use snake_path::{Course, GridView, Route, Shape, best_route, covering_tour};
    ///
    /// let weights = GridView::new(&[1_u8, 2, 3, 4], Shape::new(2, 2)?)?;
    /// let best = best_route(weights, Course::DIAGONAL)?;
    /// let routes: [Route; 2] = [best.without_total(), covering_tour(weights.shape())?];
    /// assert_eq!(routes.map(|route| route.to_string()), ["DR", "RDLU"]);
    /// Ok::<(), snake_path::RouteError>(())
    /// ```
    #[must_use]
    pub fn without_total(self) -> Route {
        Route { path: self.path, skipped: self.skipped, total: () }
    }

    /// The grid that it runs on. O(1).
    pub fn shape(&self) -> Shape {
        self.path.shape
    }

    /// Its first cell. O(1).
    pub fn start(&self) -> Cell {
        self.path.start
    }

    /// Its last cell, which on a tour is the first. O(1).
    pub fn end(&self) -> Cell {
        self.path.end
    }

    /// How many moves it has. O(1).
    pub fn move_count(&self) -> u64 {
        self.path.move_count
    }

    /// Lists its straight runs. No run is empty, and the route turns between each and the next.
    ///
    /// `nth` takes O(1) time, unless the route's size grows with the grid.
    pub fn runs(&self) -> impl FusedIterator<Item = Run> + Clone {
        self.path.runs()
    }

    /// Lists its moves one by one. `nth` takes O(1) time.
    ///
    /// To fill a buffer with long runs of them, [`runs`](Self::runs) is many times faster.
    pub fn moves(&self) -> impl FusedIterator<Item = Direction> + Clone {
        self.path.moves()
    }

    /// Lists the start, and then the cell after each move. So a tour lists its start twice.
    ///
    /// `nth` takes O(1) time.
    pub fn cells(&self) -> impl FusedIterator<Item = Cell> + Clone {
        self.path.cells()
    }

    /// Lists the points to send a stage or a robot to: the start, each turn, and the end.
    ///
    /// A route with no moves lists its one cell once. `nth` passes the runs one by one.
    pub fn waypoints(&self) -> impl FusedIterator<Item = Cell> + Clone {
        let mut cell = self.start();
        iter::once(cell).chain(self.runs().map(move |run| {
            cell = moved(cell, run.direction, run.len);
            cell
        }))
    }

    /// Lists the cells that it does not visit, row by row, at O(1) each.
    pub fn skipped(&self) -> impl FusedIterator<Item = Cell> + Clone {
        spans::cells(self.shape(), self.skipped.iter().cloned())
    }

    /// Writes the moves into `buffer` as ASCII letters, from move `first` on, and returns how many.
    ///
    /// It stops when the moves or the buffer end, and leaves the rest of the buffer alone. It costs
    /// about as much as filling those bytes, wherever `first` is.
    pub fn write_letters(&self, first: u64, buffer: &mut [u8]) -> usize {
        self.path.write_letters(first, buffer)
    }
}

impl<T: PartialEq> PartialEq for Route<T> {
    fn eq(&self, other: &Self) -> bool {
        self.total == other.total && self.path == other.path
    }
}

impl<T: Eq> Eq for Route<T> {}

/// Hashes the total, the grid, the ends, and the numbers of moves and turns. O(1).
///
/// Routes that differ only in where they turn have the same hash.
impl<T: Hash> Hash for Route<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.total.hash(state);
        self.path.hash(state);
    }
}

impl<T> fmt::Display for Route<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
