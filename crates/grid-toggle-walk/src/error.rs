//! What can be wrong with a board.

use grid_core::{Cell, GridError};

/// Why a view does not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A number is neither 0 nor 1.
    #[error("expected an arrow (0 or 1) in cell {cell}")]
    NotAnArrow {
        /// The first such cell, row by row.
        cell: Cell,
    },
    /// The board does not fit in memory.
    #[error(transparent)]
    Grid(#[from] GridError),
}
