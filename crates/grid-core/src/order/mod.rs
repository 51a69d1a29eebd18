//! The scan-order trait, and what every order gets from it.

mod cells;
mod raster;
mod segment;
mod tables;
mod tiled;
mod transfer;

use core::ops::RangeBounds;

use num_traits::PrimInt;

pub use cells::Cells;
pub use raster::RasterOrder;
pub use segment::Segment;
pub use tiled::{TiledOrder, Tiling, Turn};
pub use transfer::copy_line;

use crate::{Cell, GridError, GridView, GridViewMut, Shape};

/// An order in which to visit every cell of a grid once.
///
/// A cell's *rank* is its place in the order and its *position* is its row-major index, both from
/// 0. An order of your own needs [`shape`](Self::shape), [`rank`](Self::rank) and
/// [`cell`](Self::cell), the last two being inverses. Nothing here allocates. Methods that take
/// `self` also work on a reference, `&dyn ScanOrder` included.
///
/// ```
/// use grid_core::{Axis, Cell, Corner, GridView, RasterOrder, ScanOrder, Shape};
///
/// let shape = Shape::new(2, 3)?;
/// let order = RasterOrder::new(shape, Corner::TopLeft, Axis::Columns);
/// assert_eq!(order.rank(Cell::new(0, 2)), Some(4));
///
/// let mut scanned = [' '; 6];
/// let letters = ['a', 'b', 'c', 'd', 'e', 'f'];
/// order.gather(GridView::new(&letters, shape)?, .., &mut scanned)?;
/// assert_eq!(scanned, ['a', 'd', 'b', 'e', 'c', 'f']);
/// # Ok::<(), grid_core::GridError>(())
/// ```
pub trait ScanOrder {
    /// The grid that the order covers.
    fn shape(&self) -> Shape;

    /// The rank of `cell`, or `None` outside the grid. O(1).
    fn rank(&self, cell: Cell) -> Option<u64>;

    /// The cell of that rank, or `None` from the area on. O(1).
    fn cell(&self, rank: u64) -> Option<Cell>;

    /// A straight stretch of the order through `cell`, or `None` outside the grid. O(1).
    ///
    /// Iteration and copying step along segments by addition. The default is the cell alone;
    /// return longer ones to make your own order fast.
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let rank = self.rank(cell)?;
        let before = rank.checked_sub(1).and_then(|rank| self.cell(rank));
        Some(Segment { before, first: cell, last: cell, after: self.cell(rank + 1) })
    }

    /// The cell of rank 0. O(1).
    fn first_cell(&self) -> Cell {
        self.cell(0).unwrap_or_default()
    }

    /// The cell of the greatest rank. O(1).
    fn last_cell(&self) -> Cell {
        self.cell(self.shape().area() - 1).unwrap_or_default()
    }

    /// All cells, in order. O(1) to start.
    #[inline]
    fn cells(self) -> Cells<Self>
    where
        Self: Sized,
    {
        self.cells_from(0)
    }

    /// The cells from `rank` on, and none if it is past the last. O(1) to start.
    #[inline]
    fn cells_from(self, rank: u64) -> Cells<Self>
    where
        Self: Sized,
    {
        let area = self.shape().area();
        Cells::new(self, rank.min(area)..area)
    }

    /// Fills `table[rank]` with the position of that rank's cell. O(area).
    ///
    /// For JPEG it starts 0, 1, 8, 16, 9, 2. [`positions_by_rank!`](crate::positions_by_rank)
    /// makes it at compile time.
    ///
    /// # Errors
    /// [`GridError::WrongLength`] or [`GridError::EntryTooSmall`], with nothing written.
    fn positions_by_rank<T: PrimInt>(self, table: &mut [T]) -> Result<(), GridError>
    where
        Self: Sized,
    {
        tables::fill(self, table, |rank, position| (rank, position))
    }

    /// Fills `table[position]` with the rank of that position's cell. O(area).
    ///
    /// For JPEG it starts 0, 1, 5, 6, 14, 15. [`ranks_by_position!`](crate::ranks_by_position)
    /// makes it at compile time.
    ///
    /// # Errors
    /// [`GridError::WrongLength`] or [`GridError::EntryTooSmall`], with nothing written.
    fn ranks_by_position<T: PrimInt>(self, table: &mut [T]) -> Result<(), GridError>
    where
        Self: Sized,
    {
        tables::fill(self, table, |rank, position| (position, rank))
    }

    /// Copies the cells whose ranks are in `ranks` from `grid` to `scanned`, in order.
    ///
    /// `..` is the whole grid and `..k` the first k ranks. The cost is linear in the values copied.
    ///
    /// # Errors
    /// [`GridError::WrongShape`], [`GridError::RanksOutside`], or [`GridError::WrongLength`] unless
    /// `scanned` is exactly as long as the range. Nothing is written then.
    #[inline]
    fn gather<T: Copy + 'static>(
        self,
        grid: GridView<'_, T>,
        ranks: impl RangeBounds<u64>,
        scanned: &mut [T],
    ) -> Result<(), GridError>
    where
        Self: Sized,
    {
        let ranks = transfer::check(self.shape(), grid.shape(), ranks, scanned.len())?;
        if ranks != (0..grid.shape().area()) || !self.gather_whole(grid, scanned) {
            transfer::gather(self, grid, ranks, scanned);
        }
        Ok(())
    }

    /// The inverse of [`gather`](Self::gather), at the same cost. Other cells keep their values.
    ///
    /// # Errors
    /// As [`gather`](Self::gather).
    #[inline]
    fn scatter<T: Copy + 'static>(
        self,
        scanned: &[T],
        ranks: impl RangeBounds<u64>,
        mut grid: GridViewMut<'_, T>,
    ) -> Result<(), GridError>
    where
        Self: Sized,
    {
        let ranks = transfer::check(self.shape(), grid.shape(), ranks, scanned.len())?;
        if ranks != (0..grid.shape().area()) || !self.scatter_whole(scanned, &mut grid) {
            transfer::scatter(self, scanned, ranks, grid);
        }
        Ok(())
    }

    /// Not API. Gathers a checked, whole grid by a faster way, or returns false if it has none.
    #[doc(hidden)]
    #[inline]
    fn gather_whole<T: Copy + 'static>(&self, _grid: GridView<'_, T>, _scanned: &mut [T]) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Not API. The counterpart of `gather_whole`.
    #[doc(hidden)]
    #[inline]
    fn scatter_whole<T: Copy + 'static>(&self, _: &[T], _grid: &mut GridViewMut<'_, T>) -> bool
    where
        Self: Sized,
    {
        false
    }
}

macro_rules! forward_geometry {
    () => {
        #[inline]
        fn shape(&self) -> Shape {
            (**self).shape()
        }

        #[inline]
        fn rank(&self, cell: Cell) -> Option<u64> {
            (**self).rank(cell)
        }

        #[inline]
        fn cell(&self, rank: u64) -> Option<Cell> {
            (**self).cell(rank)
        }

        #[inline]
        fn segment(&self, cell: Cell) -> Option<Segment> {
            (**self).segment(cell)
        }
    };
}

// Two impls and not one for `O: ?Sized`, which could not pass the generic fast paths on.
impl ScanOrder for &(dyn ScanOrder + '_) {
    forward_geometry!();
}

impl<O: ScanOrder> ScanOrder for &O {
    forward_geometry!();

    #[inline]
    fn gather_whole<T: Copy + 'static>(&self, grid: GridView<'_, T>, scanned: &mut [T]) -> bool {
        O::gather_whole(self, grid, scanned)
    }

    #[inline]
    fn scatter_whole<T: Copy + 'static>(
        &self,
        scanned: &[T],
        grid: &mut GridViewMut<'_, T>,
    ) -> bool {
        O::scatter_whole(self, scanned, grid)
    }
}

/// Inside `impl ScanOrder`, hands the three required methods to the type's own `const fn`s.
#[doc(hidden)]
#[macro_export]
macro_rules! __forward_to_const_fns {
    () => {
        #[inline]
        fn shape(&self) -> $crate::Shape {
            Self::shape(self)
        }

        #[inline]
        fn rank(&self, cell: $crate::Cell) -> Option<u64> {
            Self::rank(self, cell)
        }

        #[inline]
        fn cell(&self, rank: u64) -> Option<$crate::Cell> {
            Self::cell(self, rank)
        }
    };
}
