//! Rank and cell by closed forms. `docs/diagonal-orders.md` derives them.

use grid_core::internal::Backend;
use grid_core::{Cell, GridView, GridViewMut, ScanOrder, Segment, Shape};

use crate::transfer;
use crate::triangle::{triangle, untriangle};

/// Which way a [`DiagonalOrder`] runs along each antidiagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// Alternating, with the first step to the right: JPEG, MPEG, H.264, VP8 and square AV1 blocks.
    Zigzag,
    /// Alternating, with the first step down.
    ZigzagDown,
    /// Always from bottom left to top right: HEVC and wide AV1 blocks.
    Up,
    /// Always from top right to bottom left: tall AV1 blocks.
    Down,
}

impl Pattern {
    /// All four, in the order declared.
    pub const ALL: [Self; 4] = [Self::Zigzag, Self::ZigzagDown, Self::Up, Self::Down];
}

/// The antidiagonals of any rectangle, from the top-left cell to the bottom-right one.
///
/// It holds no table, and is exact for every side below 2^32. Iteration, tables, gather and scatter
/// come from [`ScanOrder`].
///
/// ```
/// use zigzag_diagonal::{Cell, DiagonalOrder, Pattern, Shape};
///
/// let order = DiagonalOrder::new(Shape::new(100_000, 100_000)?, Pattern::Zigzag);
/// assert_eq!(order.rank(Cell::new(99_999, 0)), Some(5_000_049_999));
/// assert_eq!(order.cell(5_000_049_999), Some(Cell::new(99_999, 0)));
/// # Ok::<(), zigzag_diagonal::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiagonalOrder {
    shape: Shape,
    pattern: Pattern,
}

impl DiagonalOrder {
    /// The order of that pattern on that shape.
    #[inline]
    pub const fn new(shape: Shape, pattern: Pattern) -> Self {
        Self { shape, pattern }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Which way it runs along each antidiagonal.
    #[inline]
    pub const fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        if self.shape.contains(cell) { Some(self.rank_inside(cell)) } else { None }
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1): an integer square root or a division.
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        let (area, short) = (self.shape.area(), self.short_side());
        if rank >= area {
            return None;
        }
        // The diagonals grow, then keep their length, then shrink as they grew.
        let (corner, from_end) = (triangle(short), area - 1 - rank);
        let shrinking = from_end < rank;
        let inward = select(shrinking, from_end, rank);
        let (diagonal, along) = if inward < corner {
            let (diagonal, along) = untriangle(inward);
            let mirrored = (self.last_diagonal() - diagonal, diagonal - along);
            (select(shrinking, mirrored.0, diagonal), select(shrinking, mirrored.1, along))
        } else {
            (short + (rank - corner) / short, (rank - corner) % short)
        };
        let (top, bottom) = self.rows_of(diagonal);
        Some(on_diagonal(diagonal, select(self.runs_down(diagonal), top + along, bottom - along)))
    }

    #[inline]
    pub(crate) const fn rank_inside(&self, cell: Cell) -> u64 {
        let (row, col) = (cell.row as u64, cell.col as u64);
        let diagonal = row + col;
        // The triangle of earlier diagonals, less what sticks out to the right and below.
        let right = diagonal.saturating_sub(self.shape.cols() as u64 - 1);
        let below = diagonal.saturating_sub(self.shape.rows() as u64 - 1);
        let outside = triangle(right) - right + (triangle(below) - below);
        let along = if self.runs_down(diagonal) { row - right } else { col - below };
        triangle(diagonal).wrapping_sub(outside) + along
    }

    /// Whether the rank grows with the row on this antidiagonal, where row + col is `diagonal`.
    #[inline]
    pub(crate) const fn runs_down(&self, diagonal: u64) -> bool {
        let (on_even, on_odd) = match self.pattern {
            Pattern::Zigzag => (0, 1),
            Pattern::ZigzagDown => (1, 0),
            Pattern::Up => (0, 0),
            Pattern::Down => (1, 1),
        };
        (on_even | on_odd << 1) >> (diagonal % 2) & 1 == 1
    }

    /// The first and last row that an antidiagonal of the grid touches.
    #[inline]
    pub(crate) const fn rows_of(&self, diagonal: u64) -> (u64, u64) {
        let (last_row, last_col) = (self.shape.rows() as u64 - 1, self.shape.cols() as u64 - 1);
        (diagonal.saturating_sub(last_col), if diagonal < last_row { diagonal } else { last_row })
    }

    #[inline]
    pub(crate) const fn last_diagonal(&self) -> u64 {
        self.shape.rows() as u64 + self.shape.cols() as u64 - 2
    }

    #[inline]
    pub(crate) const fn short_side(&self) -> u64 {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        (if rows < cols { rows } else { cols }) as u64
    }

    /// An antidiagonal's first and last cell in this order.
    #[inline]
    fn ends_of(&self, diagonal: u64) -> (Cell, Cell) {
        let (top, bottom) = self.rows_of(diagonal);
        let (top, bottom) = (on_diagonal(diagonal, top), on_diagonal(diagonal, bottom));
        if self.runs_down(diagonal) { (top, bottom) } else { (bottom, top) }
    }
}

impl ScanOrder for DiagonalOrder {
    grid_core::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.shape.check_cell(cell).ok()?;
        let diagonal = u64::from(cell.row) + u64::from(cell.col);
        let (first, last) = self.ends_of(diagonal);
        let before = (diagonal > 0).then(|| self.ends_of(diagonal - 1).1);
        let after = (diagonal < self.last_diagonal()).then(|| self.ends_of(diagonal + 1).0);
        Some(Segment { before, first, last, after })
    }

    #[inline]
    fn gather_whole<T: Copy + 'static>(&self, grid: GridView<'_, T>, scanned: &mut [T]) -> bool {
        transfer::gather(Backend::best(), self, grid, scanned);
        true
    }

    #[inline]
    fn scatter_whole<T: Copy + 'static>(
        &self,
        scanned: &[T],
        grid: &mut GridViewMut<'_, T>,
    ) -> bool {
        transfer::scatter(Backend::best(), self, scanned, grid);
        true
    }
}

/// An `if` with both sides computed first, which compiles without a branch to mispredict.
#[inline]
const fn select(condition: bool, yes: u64, no: u64) -> u64 {
    no ^ ((yes ^ no) & (condition as u64).wrapping_neg())
}

#[inline]
pub(crate) const fn on_diagonal(diagonal: u64, row: u64) -> Cell {
    Cell::new(row as u32, (diagonal - row) as u32)
}
