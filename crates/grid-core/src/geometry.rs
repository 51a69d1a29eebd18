//! Cells and shapes. Everything here is O(1).

use core::fmt;
use core::num::NonZeroU32;
use core::str::FromStr;

use crate::error::check_len;
use crate::{Cells, Direction, GridError, RasterOrder, Run, ScanOrder};

/// A place on a grid: a row and a column, both counted from 0 at the top left.
///
/// It prints as `(row, col)`, and parses from that or from `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Cell {
    /// Grows downward: an image's y.
    pub row: u32,
    /// Grows to the right: an image's x.
    pub col: u32,
}

impl Cell {
    /// The cell in `row` and `col`.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The cell with its row and column swapped.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// Returns `(row, col)` as `usize`s, which is how `ndarray` and `nalgebra` index a matrix.
    ///
    /// On a 16-bit target, a part that does not fit becomes `usize::MAX`, which is outside any array.
    #[inline]
    pub fn indices(self) -> (usize, usize) {
        let index = |part: u32| usize::try_from(part).unwrap_or(usize::MAX);
        (index(self.row), index(self.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// Reads `(7, 90)` or `7,90`: the row and then the column, with any blanks around them.
///
/// ```
/// use grid_core::Cell;
///
/// assert_eq!("7,90".parse(), Ok(Cell::new(7, 90)));
/// ```
///
/// The error is [`GridError::NotACell`].
impl FromStr for Cell {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let in_brackets = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let (row, col) = in_brackets.unwrap_or(text).split_once(',').ok_or(GridError::NotACell)?;
        let part = |digits: &str| digits.trim().parse().map_err(|_| GridError::NotACell);
        Ok(Self::new(part(row)?, part(col)?))
    }
}

/// One of a grid's four corners. On a single row or column, two of them are the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// The first row and the first column.
    TopLeft,
    /// The first row and the last column.
    TopRight,
    /// The last row and the first column.
    BottomLeft,
    /// The last row and the last column.
    BottomRight,
}

impl Corner {
    /// All four, in the order declared.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];
}

crate::__names!(Corner {
    TopLeft = "top-left",
    TopRight = "top-right",
    BottomLeft = "bottom-left",
    BottomRight = "bottom-right",
});

/// Whether an order runs along the rows or along the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// It finishes one row before it starts the next.
    Rows,
    /// It finishes one column before it starts the next.
    Columns,
}

crate::__names!(Axis { Rows = "rows", Columns = "columns" });

/// The size of a grid: its number of rows and its number of columns.
///
/// Each side is from 1 to 2^32 − 1. A shape holds no cells, so every method takes O(1) time.
///
/// ```
/// use grid_core::{Cell, Corner, Shape};
///
/// let shape = Shape::new(100_000, 100_000)?;
/// assert_eq!(shape.area(), 10_000_000_000);
/// assert_eq!(shape.corner(Corner::BottomLeft), Cell::new(99_999, 0));
/// assert!(Shape::new(0, 5).is_err());
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Shape {
    rows: NonZeroU32,
    cols: NonZeroU32,
}

impl Shape {
    /// A shape of `rows` × `cols` cells.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side is 0.
    #[inline]
    pub const fn new(rows: u32, cols: u32) -> Result<Self, GridError> {
        match (NonZeroU32::new(rows), NonZeroU32::new(cols)) {
            (Some(rows), Some(cols)) => Ok(Self { rows, cols }),
            _ => Err(GridError::SideOutOfRange { rows: rows as u64, cols: cols as u64 }),
        }
    }

    /// Makes a shape from sides that are `usize`s, such as the lengths of slices.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side is 0, or 2^32 or more.
    #[inline]
    pub const fn from_usize(rows: usize, cols: usize) -> Result<Self, GridError> {
        Self::from_u64(rows as u64, cols as u64)
    }

    #[inline]
    pub(crate) const fn from_u64(rows: u64, cols: u64) -> Result<Self, GridError> {
        match Self::new(rows as u32, cols as u32) {
            Ok(shape) if (rows | cols) >> 32 == 0 => Ok(shape),
            _ => Err(GridError::SideOutOfRange { rows, cols }),
        }
    }

    /// A shape known at compile time, for constants. A zero side does not compile.
    ///
    /// ```compile_fail
    /// use grid_core::Shape;
    ///
    /// let empty = Shape::fixed::<0, 8>();
    /// ```
    #[inline]
    pub const fn fixed<const ROWS: u32, const COLS: u32>() -> Self {
        const {
            match Self::new(ROWS, COLS) {
                Ok(shape) => shape,
                Err(_) => panic!("a side of a shape is 0"),
            }
        }
    }

    /// The number of rows: an image's height.
    #[inline]
    pub const fn rows(self) -> u32 {
        self.rows.get()
    }

    /// The number of columns: an image's width.
    #[inline]
    pub const fn cols(self) -> u32 {
        self.cols.get()
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> u64 {
        self.rows() as u64 * self.cols() as u64
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// Returns the *position* of `cell`, which is its index when the grid is stored row by row.
    ///
    /// That is `row * cols + col`. Returns `None` if the cell is outside the grid.
    #[inline]
    pub const fn position(self, cell: Cell) -> Option<u64> {
        if !self.contains(cell) {
            return None;
        }
        Some(cell.row as u64 * self.cols() as u64 + cell.col as u64)
    }

    /// Returns the cell at that [`position`](Self::position), or `None` if it is past
    /// the last cell.
    #[inline]
    pub const fn cell(self, position: u64) -> Option<Cell> {
        if position < self.area() { Some(cell_at(self, position)) } else { None }
    }

    /// Lists all cells row by row, from the top left.
    ///
    /// ```
    /// use grid_core::{Cell, Shape};
    ///
    /// let cells: Vec<Cell> = Shape::fixed::<2, 3>().cells().collect();
    /// assert_eq!((cells.len(), cells[3]), (6, Cell::new(1, 0)));
    /// ```
    #[inline]
    pub fn cells(self) -> Cells<RasterOrder> {
        RasterOrder::new(self, Corner::TopLeft, Axis::Rows).cells()
    }

    /// The shape with its rows and columns swapped.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The cell in that corner.
    #[inline]
    pub const fn corner(self, corner: Corner) -> Cell {
        let (bottom, right) = (self.rows() - 1, self.cols() - 1);
        match corner {
            Corner::TopLeft => Cell::new(0, 0),
            Corner::TopRight => Cell::new(0, right),
            Corner::BottomLeft => Cell::new(bottom, 0),
            Corner::BottomRight => Cell::new(bottom, right),
        }
    }

    /// Returns the cell that `run` leads to from the cell `from`, or `None` if either is outside.
    #[inline]
    pub const fn travel(self, from: Cell, run: Run) -> Option<Cell> {
        let row = from.row as i64 + run.direction.row_step() as i64 * run.len as i64;
        let col = from.col as i64 + run.direction.col_step() as i64 * run.len as i64;
        // A negative index wraps to a huge `u64`, so one comparison checks both edges.
        let lands = (row as u64) < self.rows() as u64 && (col as u64) < self.cols() as u64;
        if lands && self.contains(from) { Some(Cell::new(row as u32, col as u32)) } else { None }
    }

    /// Counts the moves in `direction` from `cell` to the edge. Returns 0 if `cell` is outside.
    #[inline]
    pub const fn room(self, cell: Cell, direction: Direction) -> u32 {
        match direction {
            _ if !self.contains(cell) => 0,
            Direction::Up => cell.row,
            Direction::Down => self.rows() - 1 - cell.row,
            Direction::Left => cell.col,
            Direction::Right => self.cols() - 1 - cell.col,
        }
    }

    /// Refuses a cell that is not on the grid.
    ///
    /// # Errors
    /// [`GridError::CellOutside`].
    #[inline]
    pub const fn check_cell(self, cell: Cell) -> Result<(), GridError> {
        if self.contains(cell) { Ok(()) } else { Err(GridError::CellOutside { cell, shape: self }) }
    }

    /// Refuses a row that does not have one value for each column.
    ///
    /// # Errors
    /// [`GridError::WrongLength`].
    #[inline]
    pub const fn check_row<T>(self, row: &[T]) -> Result<(), GridError> {
        check_len(self.cols() as u64, row.len())
    }

    /// Checks that a `block` at `top_left` fits in the grid, and returns its bottom-right cell.
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::BlockOutside`].
    #[inline]
    pub fn check_block(self, top_left: Cell, block: Self) -> Result<Cell, GridError> {
        self.check_cell(top_left)?;
        if block.rows() > self.rows() - top_left.row || block.cols() > self.cols() - top_left.col {
            return Err(GridError::BlockOutside { top_left, block, shape: self });
        }
        Ok(Cell::new(top_left.row + (block.rows() - 1), top_left.col + (block.cols() - 1)))
    }

    /// Refuses a shape of more than `limit` cells.
    ///
    /// # Errors
    /// [`GridError::TooManyCells`].
    #[inline]
    pub const fn check_area(self, limit: u64) -> Result<(), GridError> {
        let cells = self.area();
        if cells <= limit { Ok(()) } else { Err(GridError::TooManyCells { cells, limit }) }
    }
}

/// Returns the cell at `position`, which must be below the area of `shape`.
#[inline]
pub const fn cell_at(shape: Shape, position: u64) -> Cell {
    debug_assert!(position < shape.area());
    Cell::new((position / shape.cols() as u64) as u32, (position % shape.cols() as u64) as u32)
}

/// Prints as `ROWSxCOLS`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Reads `ROWSxCOLS`, with an `x` in either case and any blanks around the numbers.
///
/// ```
/// use grid_core::Shape;
///
/// assert_eq!("8x32".parse(), Shape::new(8, 32)); // 8 high and 32 wide
/// ```
///
/// The error is [`GridError::SideOutOfRange`] as in [`Shape::new`], or [`GridError::NotAShape`].
impl FromStr for Shape {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (rows, cols) = text.split_once(['x', 'X']).ok_or(GridError::NotAShape)?;
        let side = |digits: &str| digits.trim().parse().map_err(|_| GridError::NotAShape);
        Self::from_u64(side(rows)?, side(cols)?)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
