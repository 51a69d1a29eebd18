//! What can be wrong with moves.

use grid_core::{Cell, Direction};

use crate::error::RouteError;

/// What is wrong with some moves. `T` is the weights' total. Messages count moves from 1.
///
/// Needs the `alloc` feature.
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
    /// The route visits the cell that it has to avoid.
    #[error("the route has to avoid cell {cell}, and is there after {moves} of its moves")]
    NotAvoided {
        /// How many moves lead there.
        moves: u64,
        /// The cell.
        cell: Cell,
    },
}
