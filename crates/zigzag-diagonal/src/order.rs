//! Rank and cell by closed forms.

use core::fmt;
use core::hash::{Hash, Hasher};

use grid_core::internal::PositionTable;
use grid_core::{Cell, Shape};

use crate::Pattern;
use crate::tables;
use crate::triangle::{triangle, untriangle};

/// JPEG's zigzag and its relatives: an order that visits a rectangle one
/// antidiagonal after another.
///
/// An *antidiagonal* is a line of cells that slants from the top right to the bottom left. The
/// order starts in the top-left cell and ends in the bottom-right one, and its [`Pattern`] says
/// which way it runs along each line. [`ScanOrder`](crate::ScanOrder) has the methods that list its
/// cells and copy values by it.
///
/// It is exact for every side below 2^32. Small blocks are copied by tables that are made at
/// compile time. A `const` order links only the tables for its own size, and an order made at run
/// time may link all of them.
///
/// ```
/// use zigzag_diagonal::{Cell, DiagonalOrder, Pattern, Shape};
///
/// let order = DiagonalOrder::new(Shape::new(100_000, 100_000)?, Pattern::Zigzag);
/// assert_eq!(order.rank(Cell::new(99_999, 0)), Some(5_000_049_999));
/// assert_eq!(order.cell(5_000_049_999), Some(Cell::new(99_999, 0)));
/// Ok::<(), zigzag_diagonal::GridError>(())
/// ```
#[derive(Clone, Copy)]
pub struct DiagonalOrder {
    pub(crate) shape: Shape,
    pub(crate) pattern: Pattern,
    /// Derived from the other two fields, so `Eq`, `Hash` and `Debug` ignore it.
    pub(crate) table: Option<&'static PositionTable<'static>>,
}

impl PartialEq for DiagonalOrder {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.pattern) == (other.shape, other.pattern)
    }
}

impl Eq for DiagonalOrder {}

impl Hash for DiagonalOrder {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.pattern).hash(state);
    }
}

impl fmt::Debug for DiagonalOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut order = f.debug_struct("DiagonalOrder");
        order.field("shape", &self.shape).field("pattern", &self.pattern).finish()
    }
}

impl DiagonalOrder {
    /// The order of that pattern on that shape.
    #[inline(always)]
    pub const fn new(shape: Shape, pattern: Pattern) -> Self {
        Self { shape, pattern, table: tables::find(shape, pattern) }
    }

    /// [`ScanOrder::shape`](crate::ScanOrder::shape) as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Which way it runs along each antidiagonal.
    #[inline]
    pub const fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// [`ScanOrder::rank`](crate::ScanOrder::rank) as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        // A cold function stops the compiler from merging the two tests, which would be slower.
        #[cold]
        #[inline]
        const fn outside() -> Option<u64> {
            None
        }
        if cell.row >= self.shape.rows() {
            return outside();
        }
        if cell.col >= self.shape.cols() {
            return outside();
        }
        Some(self.rank_inside(cell))
    }

    /// [`ScanOrder::cell`](crate::ScanOrder::cell) as a `const fn`. O(1): a square root or a division.
    #[inline(always)]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        let area = self.shape.area();
        if rank >= area {
            return None;
        }
        // The antidiagonals grow in a triangle, keep their length, and shrink in a second triangle.
        let short = self.short_side();
        let in_triangle = triangle(short);
        let from_end = area - 1 - rank;
        let from_corner = least(rank, from_end);
        if from_corner < in_triangle {
            // Find the cell as if it were in the first triangle. If it is in the second, turn it by
            // 180°: `side - 1 - index` is `!index + side`, so the mask `far` needs no branch.
            let far = ((from_end < rank) as u32).wrapping_neg();
            let (diagonal, along) = untriangle(from_corner);
            // In the second triangle the antidiagonal is `last - diagonal`. `^` gives the same parity.
            let down =
                self.pattern.runs_down((diagonal ^ (far & self.last_diagonal() as u32)) as u64);
            let row = if down { along } else { diagonal - along };
            return Some(Cell::new(
                (row ^ far).wrapping_add(self.shape.rows() & far),
                ((diagonal - row) ^ far).wrapping_add(self.shape.cols() & far),
            ));
        }
        let diagonal = short + (rank - in_triangle) / short;
        let along = (rank - in_triangle) % short;
        let (top, bottom) = self.rows_of(diagonal);
        let row = if self.pattern.runs_down(diagonal) { top + along } else { bottom - along };
        Some(on_diagonal(diagonal, row))
    }

    /// Returns the same order with rows and columns swapped, as for a column-major buffer. O(1).
    ///
    /// ```
    /// use zigzag_diagonal::{DiagonalOrder, Pattern, Shape, positions_by_rank};
    ///
    /// const BLOCK: DiagonalOrder = DiagonalOrder::new(Shape::fixed::<4, 4>(), Pattern::Zigzag);
    /// const COLUMN_MAJOR: [u8; 16] = positions_by_rank!(u8, BLOCK.transposed());
    /// assert_eq!(COLUMN_MAJOR[..4], [0, 4, 1, 2]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn transposed(&self) -> Self {
        Self::new(self.shape.transposed(), self.pattern.transposed())
    }

    /// Ranks `cell`, which must be on the grid.
    ///
    /// The earlier antidiagonals are a triangle, less the two corners that stick out of the grid:
    ///
    /// ```text
    /// o o o o - -
    /// o o o o -        X is on antidiagonal 6 of a 5×4 grid. The triangle before it has 21 cells,
    /// o o o o          and the 4 that are marked `-` are outside.
    /// o o o X
    /// o o . .
    /// -
    /// ```
    #[inline(always)]
    pub(crate) const fn rank_inside(&self, cell: Cell) -> u64 {
        let (rows, cols) = (self.shape.rows() as u64, self.shape.cols() as u64);
        let (row, col) = (cell.row as u64, cell.col as u64);
        let diagonal = row + col;
        let down = self.pattern.runs_down(diagonal);
        // How many cells of this antidiagonal are past the right edge, and past the bottom edge.
        let beside = diagonal.saturating_sub(cols - 1);
        let below = diagonal.saturating_sub(rows - 1);
        // Shortcut: on a square grid the two cut-off corners add up to `beside`². The compiler moves
        // this test out of a caller's loop.
        if (rows == cols) & (rows <= 1 << 31) {
            return triangle(diagonal) - beside * beside + if down { row } else { col };
        }
        // Halve the even factor of d(d + 1). The triangle may still wrap, but the rank fits 64 bits.
        let in_triangle = (diagonal | 1).wrapping_mul(diagonal.div_ceil(2));
        // `cut_off` includes this antidiagonal's outside cells, so those after `cell` are added back.
        let cut_off = triangle(beside) + triangle(below);
        let along = if down { row + below } else { col + beside };
        in_triangle.wrapping_sub(cut_off).wrapping_add(along)
    }

    /// The first and last row that an antidiagonal of the grid touches.
    #[inline]
    pub(crate) const fn rows_of(&self, diagonal: u64) -> (u64, u64) {
        let (last_row, last_col) = (self.shape.rows() as u64 - 1, self.shape.cols() as u64 - 1);
        (diagonal.saturating_sub(last_col), least(diagonal, last_row))
    }

    #[inline]
    pub(crate) const fn last_diagonal(&self) -> u64 {
        self.shape.rows() as u64 + self.shape.cols() as u64 - 2
    }

    #[inline]
    pub(crate) const fn short_side(&self) -> u64 {
        least(self.shape.rows() as u64, self.shape.cols() as u64)
    }

    /// An antidiagonal's first and last cell in this order.
    #[inline]
    pub(crate) fn ends_of(&self, diagonal: u64) -> (Cell, Cell) {
        let (top, bottom) = self.rows_of(diagonal);
        let (top, bottom) = (on_diagonal(diagonal, top), on_diagonal(diagonal, bottom));
        if self.pattern.runs_down(diagonal) { (top, bottom) } else { (bottom, top) }
    }
}

/// `min`, which is not a `const fn`.
#[inline]
const fn least(one: u64, other: u64) -> u64 {
    if one < other { one } else { other }
}

/// The antidiagonal that holds `cell`.
#[inline]
pub(crate) const fn diagonal_of(cell: Cell) -> u64 {
    cell.row as u64 + cell.col as u64
}

/// The cell of an antidiagonal that lies in `row`.
#[inline]
pub(crate) const fn on_diagonal(diagonal: u64, row: u64) -> Cell {
    Cell::new(row as u32, (diagonal - row) as u32)
}
