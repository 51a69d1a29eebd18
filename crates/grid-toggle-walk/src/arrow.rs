//! What a cell holds, and where a walk ends.

use core::fmt;
use core::ops::Not;

use grid_core::{Cell, Direction, Shape};

/// Where a cell sends its next walker. In text, and as a `bool`, down is 0 and right is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arrow {
    /// To the next row.
    Down,
    /// To the next column.
    Right,
}

grid_core::__names!(@stored Arrow { Down = "down", Right = "right" });

impl From<bool> for Arrow {
    #[inline]
    fn from(right: bool) -> Self {
        if right { Self::Right } else { Self::Down }
    }
}

impl From<Arrow> for bool {
    #[inline]
    fn from(arrow: Arrow) -> Self {
        arrow == Arrow::Right
    }
}

/// The other arrow, which is what a walker leaves behind.
impl Not for Arrow {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        (self == Self::Down).into()
    }
}

impl From<Arrow> for Direction {
    #[inline]
    fn from(arrow: Arrow) -> Self {
        match arrow {
            Arrow::Down => Self::Down,
            Arrow::Right => Self::Right,
        }
    }
}

/// Where a walker steps off the board. Prints as `right of row 2` or `below column 7`, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields))]
pub enum Exit {
    /// Over the right edge.
    Right {
        /// The row that it leaves, from 0.
        row: u32,
    },
    /// Over the bottom edge.
    Bottom {
        /// The column that it leaves, from 0.
        col: u32,
    },
}

impl Exit {
    /// Returns the place just outside a board of that shape where the walker steps.
    ///
    /// The contests print this cell with 1 added to its row and its column.
    #[inline]
    pub const fn cell(self, shape: Shape) -> Cell {
        match self {
            Self::Right { row } => Cell::new(row, shape.cols()),
            Self::Bottom { col } => Cell::new(shape.rows(), col),
        }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right { row } => write!(f, "right of row {row}"),
            Self::Bottom { col } => write!(f, "below column {col}"),
        }
    }
}
