//! What can be wrong with a shape, a cell or a buffer.

use core::fmt;

use crate::{Cell, Shape};

/// A shape, cell, rank or buffer that does not fit the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0, or 2^32 or more.
    #[error("expected sides from 1 to {}, found {rows}x{cols}", u32::MAX)]
    SideOutOfRange {
        /// The rows asked for.
        rows: u64,
        /// The columns asked for.
        cols: u64,
    },
    /// A cell lies outside the grid.
    #[error("cell {cell} is outside the {shape} grid")]
    CellOutside {
        /// The cell.
        cell: Cell,
        /// The grid.
        shape: Shape,
    },
    /// A layout holds a cell twice.
    #[error("cell {cell} is at rank {first} and again at rank {second}")]
    RepeatedCell {
        /// The cell.
        cell: Cell,
        /// Where it comes first.
        first: u64,
        /// Where it comes again.
        second: u64,
    },
    /// A block starts inside the grid and reaches past its edge.
    #[error("a {block} block at {top_left} does not fit in the {shape} grid")]
    BlockOutside {
        /// Where the block starts.
        top_left: Cell,
        /// The block's size.
        block: Shape,
        /// The grid.
        shape: Shape,
    },
    /// A range of ranks is reversed or reaches past the last cell.
    #[error("ranks {start}..{end} are not within 0..{area}")]
    RanksOutside {
        /// The first rank asked for.
        start: u64,
        /// One past the last, or `u64::MAX` if that is more.
        end: u64,
        /// The number of cells.
        area: u64,
    },
    /// A slice is too short or too long.
    #[error("expected {}, found {found}", Counted(*expected, "element"))]
    WrongLength {
        /// The length needed, or `u64::MAX` if that is more.
        expected: u64,
        /// The length given.
        found: u64,
    },
    /// A stream got too few or too many rows.
    #[error("expected {}, found {found}", Counted(*expected, "row"))]
    WrongRowCount {
        /// The rows of the shape.
        expected: u64,
        /// The rows given.
        found: u64,
    },
    /// A view has another shape than the order.
    #[error("expected a {expected} grid, found a {found} one")]
    WrongShape {
        /// The order's shape.
        expected: Shape,
        /// The view's shape.
        found: Shape,
    },
    /// The rows of a view would overlap.
    #[error("a stride of {stride} is less than the {cols} columns of a row")]
    StrideTooSmall {
        /// The stride given.
        stride: usize,
        /// The length of a row.
        cols: u32,
    },
    /// A table's entry type cannot hold the greatest entry.
    #[error("the table's entry type cannot hold {greatest}")]
    EntryTooSmall {
        /// The number of cells, less one.
        greatest: u64,
    },
    /// There are more cells than the operation's stated limit.
    #[error("{cells} cells are more than the limit of {limit}")]
    TooManyCells {
        /// The cells asked for.
        cells: u64,
        /// The most allowed.
        limit: u64,
    },
    /// The allocator refused the memory.
    #[error("cannot allocate {bytes} bytes of memory")]
    OutOfMemory {
        /// The size asked for.
        bytes: u128,
    },
    /// A table of positions has one that is not on the grid.
    #[error("position {position} at rank {rank} is outside the {shape} grid")]
    PositionOutside {
        /// Where the table has it.
        rank: u64,
        /// The position.
        position: u64,
        /// The grid.
        shape: Shape,
    },
    /// A map gives two cells the same rank.
    #[error("rank {rank} is given to cell {first} and again to cell {second}")]
    RepeatedRank {
        /// The rank.
        rank: u64,
        /// The cell that has it first.
        first: Cell,
        /// The cell that has it again.
        second: Cell,
    },
    /// A map gives a cell a rank past the stated limit.
    #[error("expected ranks below {limit}, found {rank} for cell {cell}")]
    RankTooLarge {
        /// The cell.
        cell: Cell,
        /// Its rank.
        rank: u64,
        /// The least rank that is refused.
        limit: u64,
    },
    /// A text is not a shape.
    #[error("expected ROWSxCOLS, such as 8x32, with sides from 1 to {}", u32::MAX)]
    NotAShape,
    /// A text is not a cell.
    #[error("expected ROW,COL, such as 7,90, with each from 0 to {}", u32::MAX)]
    NotACell,
}

/// Refuses a slice length other than `expected`.
#[inline]
pub(crate) const fn check_len(expected: u64, found: usize) -> Result<(), GridError> {
    let found = found as u64;
    if found == expected { Ok(()) } else { Err(GridError::WrongLength { expected, found }) }
}

/// Unwraps the `value` of `cell` for `Index`, which panics if the cell is not on the grid.
#[inline]
#[track_caller]
pub(crate) fn indexed<T>(shape: Shape, cell: Cell, value: Option<T>) -> T {
    let Some(value) = value else { panic!("{}", GridError::CellOutside { cell, shape }) };
    value
}

/// Prints a number and a noun, with a plural `s` unless the number is 1.
pub(crate) struct Counted(pub(crate) u64, pub(crate) &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
