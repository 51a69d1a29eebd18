//! What [`best_path`](crate::best_path) returns.

use alloc::vec::Vec;
use core::fmt;

use grid_core::Cell;

use crate::best_route::BestRoute;
use crate::plan::{IndexedPath, path_accessors};
use crate::spans::{self, Span};

/// A best path between any cells, and what it collects. It prints as the letters `UDLR`.
///
/// It reads like a [`Route`](crate::Route), but can skip nearly all cells where that skips one at
/// most. Its iterators cost O(1) a move. Two paths are equal if their moves and totals are.
///
/// Needs the `alloc` feature.
#[derive(Clone, Debug)]
pub struct BestPath<T> {
    pub(super) path: IndexedPath,
    pub(super) total: T,
    pub(super) skipped: Vec<Span>,
}

impl<T> BestPath<T> {
    /// The sum of the weights of its cells. [`Weight::Total`](crate::Weight::Total) has its accuracy.
    pub fn total(&self) -> T
    where
        T: Copy,
    {
        self.total
    }

    path_accessors!();

    /// Every cell that it does not visit, row by row.
    pub fn skipped(&self) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.shape();
        self.skipped.iter().cloned().flatten().map(move |position| shape.cell_at(position))
    }
}

/// The same moves and total, so that one type can hold the answer of either planner. O(1).
///
/// A tour stays a tour: its last move returns to its start.
///
/// ```
/// use snake_path::{BestPath, Cell, Course, GridView, Shape, best_route};
///
/// let weights = GridView::new(&[1_u32, 7, 3, 1], Shape::new(2, 2)?)?;
/// let best = BestPath::from(best_route(weights, Course::DIAGONAL)?);
/// assert_eq!((best.to_string(), best.total()), ("RD".into(), 9));
/// assert!(best.skipped().eq([Cell::new(1, 0)]));
/// # Ok::<(), snake_path::RouteError>(())
/// ```
impl<T> From<BestRoute<T>> for BestPath<T> {
    fn from(BestRoute { route, total }: BestRoute<T>) -> Self {
        let skipped = spans::of_cells(route.shape(), route.skipped().as_slice());
        Self { path: route.path, total, skipped }
    }
}

impl<T: PartialEq> PartialEq for BestPath<T> {
    fn eq(&self, other: &Self) -> bool {
        self.total == other.total && self.path == other.path
    }
}

impl<T: Eq> Eq for BestPath<T> {}

impl<T> fmt::Display for BestPath<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
