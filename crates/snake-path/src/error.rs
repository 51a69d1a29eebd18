//! Why there is no route.

use grid_core::{Cell, GridError, Shape};

/// Why the route asked for does not exist, or cannot be weighed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// Each move changes colour on a chessboard, and the cells to visit have too many of one colour.
    ///
    /// Try a neighbouring cell as the start or the end. With a free end, any neighbour of the start
    /// has a route. Or call `best_path`, which skips as little weight as it can.
    ///
    /// A tour of a grid with two odd sides has to skip a cell: call `best_route` or `avoiding_route`.
    #[error(
        "no such route: each move changes colour on a chessboard, and cells of one colour would be \
         left over; try a neighbouring cell as an end, or let `best_path` or `best_route` skip a cell"
    )]
    Colours,
    /// A path that ends where it starts visits only that cell. To come back to a cell, plan a tour,
    /// and move its start there with `Route::starting_at`.
    #[error(
        "no such path: it starts and ends in cell {cell}; to come back, plan a tour with \
         `covering_tour`, and choose its start with `starting_at`"
    )]
    SameCell {
        /// The start and the end.
        cell: Cell,
    },
    /// The grid is one cell wide, and the path does not run from one tip to the other.
    #[error("no such path: on a single row or column it has to run from tip to tip")]
    WidthOne,
    /// The grid is two cells wide, and start and end together cut it in two.
    #[error("no such path: start and end cut the two-wide grid in two")]
    WidthTwo,
    /// The grid is three cells wide and of even length. A path that covers the part behind one of
    /// its ends cannot get back out of it.
    #[error("no such path: on the three-wide grid it cannot return from behind one of its ends")]
    WidthThree,
    /// A single row or column has no tour.
    #[error("no such tour: the {shape} grid is a single row or column")]
    NoTour {
        /// The grid.
        shape: Shape,
    },
    /// A weight is negative, infinite or NaN. Skipping the cheapest cell is best only if none is.
    #[error("expected a finite weight of 0 or more in cell {cell}")]
    BadWeight {
        /// The first such cell, row by row.
        cell: Cell,
    },
    /// All weights together exceed `u128`, or the largest `f64`.
    #[error("the weights add up to more than their total's type holds")]
    TotalOverflow,
    /// A cell, a row or the grid's size is wrong.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// A step of a planner found nothing, where it is proved always to find something.
    ///
    /// No input should cause this. It stands in for a panic, in case the code or the proof is wrong.
    #[error("the route exists, but the planner failed to find it: please report this input")]
    PlanFailed,
}
