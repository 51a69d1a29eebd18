//! The scan-order trait, and what every order gets from it.

mod cells;
mod copy;
mod divisor;
mod forward;
mod orientation;
mod oriented;
mod outward;
mod raster;
mod segment;
mod snake;
mod spiral;
mod table_order;
mod tables;
mod tiled;

use core::ops::RangeBounds;

use num_traits::PrimInt;

pub use cells::Cells;
#[cfg(feature = "alloc")]
pub(crate) use copy::check_request;
pub use copy::{CopyJob, PositionTable, SMALL_CODE, Structure};
#[cfg(feature = "serde")]
pub(crate) use orientation::Orientation;
pub use oriented::OrientedOrder;
pub use outward::OutwardOrder;
pub use raster::RasterOrder;
pub use segment::{Segment, SegmentRest};
pub use snake::SnakeOrder;
pub use spiral::SpiralOrder;
pub use table_order::TableOrder;
pub use tiled::{TiledOrder, Tiling, Turn};

use crate::{Cell, GridError, GridView, GridViewMut, Shape};

/// An order in which to visit every cell of a grid once, such as row by row or in a spiral.
///
/// A cell's *rank* is its place in the order, counted from 0. Its *position* is its index when the
/// grid is stored row by row. This trait converts between cells and ranks, lists the cells, and
/// copies a grid's values into the order (`gather`) and back (`scatter`). None of that allocates.
///
/// Some methods take the order by value. To keep an order that is not `Copy`, call them on a
/// reference, as in `(&order).gather(…)`. A `dyn ScanOrder` is an order too, behind `&`, `Box` or
/// `Arc`, with or without `Send` and `Sync`. `Box` and `Arc` need the `alloc` feature.
///
/// To write an order of your own, implement [`shape`](Self::shape), [`rank`](Self::rank) and
/// [`cell`](Self::cell). The last two have to undo each other. Nothing checks that, and if they do
/// not, a copy may panic or be wrong.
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
/// Ok::<(), grid_core::GridError>(())
/// ```
pub trait ScanOrder {
    /// The grid that the order covers.
    fn shape(&self) -> Shape;

    /// Returns the place of `cell` in the order, or `None` outside the grid. O(1).
    fn rank(&self, cell: Cell) -> Option<u64>;

    /// Returns the cell at that place in the order, or `None` if `rank` is past the
    /// last cell. O(1).
    fn cell(&self, rank: u64) -> Option<Cell>;

    /// Returns a straight part of the order that passes through `cell`, or `None` outside the grid.
    ///
    /// Iterating and copying are fast within a segment, because each step is an addition.
    /// The default segment is the cell alone, so return longer ones to speed up an order of
    /// your own. O(1).
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let rank = self.rank(cell)?;
        let before = rank.checked_sub(1).and_then(|rank| self.cell(rank));
        Some(Segment { before, first: cell, last: cell, after: self.cell(rank + 1) })
    }

    /// The cell of rank 0. O(1).
    #[inline(always)]
    fn first_cell(&self) -> Cell {
        existing(self.cell(0))
    }

    /// The cell of the greatest rank. O(1).
    #[inline(always)]
    fn last_cell(&self) -> Cell {
        existing(self.cell(self.shape().area() - 1))
    }

    /// Lists all cells in this order. Starting takes O(1) time.
    #[inline]
    fn cells(self) -> Cells<Self>
    where
        Self: Sized,
    {
        self.cells_from(0)
    }

    /// Lists the cells from `rank` on, as when a scan is resumed. Starting takes O(1) time.
    ///
    /// The list is empty if `rank` is past the last cell.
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
        tables::fill_positions(self, table)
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
        tables::fill_ranks(self, table)
    }

    /// Copies the values of `grid` into `scanned`, in this order.
    ///
    /// `ranks` says which cells to copy: `..` is the whole grid, and `..k` the first k cells of the
    /// order. The time is linear in the values copied.
    ///
    /// # Errors
    /// [`GridError::WrongShape`], [`GridError::RanksOutside`], or [`GridError::WrongLength`] unless
    /// `scanned` is exactly as long as the range. Nothing is written then.
    #[inline(always)]
    fn gather<T: Copy + 'static>(
        self,
        grid: GridView<'_, T>,
        ranks: impl RangeBounds<u64>,
        scanned: &mut [T],
    ) -> Result<(), GridError>
    where
        Self: Sized,
    {
        let shape = self.shape();
        let ranks = copy::check_request(shape, shape.area(), grid.shape(), ranks, scanned.len())?;
        // Zero-sized values need no copy, and their offsets might not fit an `isize`.
        if const { size_of::<T>() > 0 } {
            self.__copy::<T, true>(CopyJob::new(
                grid.values,
                scanned,
                grid.layout.stride,
                ranks.start,
            ));
        }
        Ok(())
    }

    /// Copies `scanned` back into `grid`, which undoes [`gather`](Self::gather) at the same cost.
    ///
    /// Cells outside `ranks` keep their values.
    ///
    /// # Errors
    /// As [`gather`](Self::gather).
    #[inline(always)]
    fn scatter<T: Copy + 'static>(
        self,
        scanned: &[T],
        ranks: impl RangeBounds<u64>,
        grid: GridViewMut<'_, T>,
    ) -> Result<(), GridError>
    where
        Self: Sized,
    {
        let shape = self.shape();
        let ranks = copy::check_request(shape, shape.area(), grid.shape(), ranks, scanned.len())?;
        if const { size_of::<T>() > 0 } {
            self.__copy::<T, false>(CopyJob::new(
                scanned,
                grid.values,
                grid.layout.stride,
                ranks.start,
            ));
        }
        Ok(())
    }

    /// Not API. Returns the part of the segment after `cell`, which must have the rank `rank`.
    ///
    /// An order overrides this with shorter code, which keeps an iterator adaptor's `next` small
    /// enough for the compiler to inline.
    #[doc(hidden)]
    #[inline]
    fn __segment_rest(&self, cell: Cell, _rank: u64) -> SegmentRest {
        let (last, after) = self.segment(cell).map_or((cell, None), |it| (it.last, it.after));
        SegmentRest::between(cell, last, after)
    }

    /// Not API. Describes the order, so that a copy behind `dyn` can choose the same loops.
    #[doc(hidden)]
    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        Structure::Segments
    }

    /// Not API. Runs a gather or scatter whose arguments are already validated.
    #[doc(hidden)]
    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, job: CopyJob<'_, T, GATHER>)
    where
        Self: Sized,
    {
        job.by_segments(self);
    }

    /// Not API. Returns a copy for a row of whole, upright tiles in this order, if there is one that
    /// beats a call for each tile. It takes the source, the target and the grid's stride.
    #[doc(hidden)]
    #[inline(always)]
    fn __tile_row_copy<T: Copy + 'static, const GATHER: bool>(
        &self,
    ) -> Option<impl Fn(&[T], &mut [T], usize)>
    where
        Self: Sized,
    {
        None::<fn(&[T], &mut [T], usize)>
    }
}

/// Unwraps a value that [`ScanOrder`]'s contract promises. If a user's order breaks it, this panics
/// in a debug build and gives the default otherwise.
#[inline(always)]
fn existing<T: Default>(value: Option<T>) -> T {
    debug_assert!(value.is_some(), "a `ScanOrder` does not visit the cells of its shape");
    value.unwrap_or_default()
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

        #[inline(always)]
        fn rank(&self, cell: $crate::Cell) -> Option<u64> {
            Self::rank(self, cell)
        }

        #[inline(always)]
        fn cell(&self, rank: u64) -> Option<$crate::Cell> {
            Self::cell(self, rank)
        }
    };
}
