//! Serpentine orders: a raster order with every other line reversed.

use super::{CopyJob, SegmentRest, Structure};
use crate::error::check_len;
use crate::{Axis, Cell, Corner, GridError, RasterOrder, ScanOrder, Segment, Shape, Turn};

/// A *serpentine*: the order that runs along one row or column, and back along the next.
///
/// LED panels are wired this way, and microscope stages scan this way. It can start in any corner.
/// [`ScanOrder`] has the methods that list its cells and copy values by it. It stores no table, and
/// is exact for every side below 2^32.
///
/// Here a stage snakes over 40×60 fields, and is resumed after 1234 frames:
///
/// ```
/// use grid_core::{Axis, Cell, Corner, ScanOrder, Shape, SnakeOrder};
///
/// let scan = SnakeOrder::new(Shape::new(40, 60)?, Corner::TopLeft, Axis::Rows);
/// let frames_stored = 1234; // count a frame only once it is safely stored
/// let mut fields = scan.cells_from(frames_stored);
/// assert_eq!(fields.next(), Some(Cell::new(20, 34)));
/// assert_eq!(fields.last(), Some(Cell::new(39, 0)));
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct SnakeOrder {
    raster: RasterOrder,
}

impl SnakeOrder {
    /// The order that begins in the corner `start` and runs along `axis`.
    #[inline]
    pub const fn new(shape: Shape, start: Corner, axis: Axis) -> Self {
        Self { raster: RasterOrder::new(shape, start, axis) }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.raster.shape()
    }

    /// The corner of rank 0.
    #[inline]
    pub const fn start(&self) -> Corner {
        self.raster.start()
    }

    /// The lines that the order runs along.
    #[inline]
    pub const fn axis(&self) -> Axis {
        self.raster.axis()
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        self.raster.rank_on_lines(cell, true)
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1).
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        self.raster.cell_on_lines(rank, true)
    }

    /// Returns the [`Turn`] for a wall of panels in which every other line of panels
    /// is upside down.
    ///
    /// Call it on the order of the chain. The turned lines are those on which the chain runs back:
    /// its second, its fourth and so on. O(1).
    ///
    /// ```
    /// use grid_core::{Axis, Corner, Shape, SnakeOrder, Turn};
    ///
    /// let chain = SnakeOrder::new(Shape::new(2, 3)?, Corner::BottomLeft, Axis::Rows);
    /// assert_eq!(chain.every_other_line(), Turn::EvenRows);
    /// Ok::<(), grid_core::GridError>(())
    /// ```
    pub const fn every_other_line(&self) -> Turn {
        match (self.axis(), self.raster.locate(Cell::new(0, 0)).0 % 2) {
            (Axis::Rows, 0) => Turn::OddRows,
            (Axis::Rows, _) => Turn::EvenRows,
            (Axis::Columns, 0) => Turn::OddColumns,
            (Axis::Columns, _) => Turn::EvenColumns,
        }
    }

    /// Undoes the serpentine in place: it rearranges `scanned` so that all lines run from
    /// the top left.
    ///
    /// The result is row-major for [`Axis::Rows`], and column-major for [`Axis::Columns`]. For a
    /// row-major result in either case, [`scatter`](ScanOrder::scatter) into a second buffer. It
    /// takes O(area) time.
    ///
    /// ```
    /// use grid_core::{Axis, Corner, Shape, SnakeOrder};
    ///
    /// let mut frames = ['d', 'e', 'f', 'c', 'b', 'a'];
    /// SnakeOrder::new(Shape::new(2, 3)?, Corner::BottomLeft, Axis::Rows).straighten(&mut frames)?;
    /// assert_eq!(frames, ['a', 'b', 'c', 'd', 'e', 'f']);
    /// Ok::<(), grid_core::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongLength`] unless there is exactly one value for each cell. Nothing moves then.
    pub fn straighten<T>(&self, scanned: &mut [T]) -> Result<(), GridError> {
        check_len(self.shape().area(), scanned.len())?;
        let (line, along) = self.raster.locate(Cell::new(0, 0));
        // Whether the line through the top-left cell runs toward that cell.
        let mut backward = (along > 0) != (line % 2 == 1);
        // If the top-left cell is on the last line, reverse everything to make that line the first.
        if line > 0 {
            scanned.reverse();
            backward = !backward;
        }
        let lines = scanned.chunks_exact_mut(self.raster.sides().1 as usize);
        lines.skip(usize::from(!backward)).step_by(2).for_each(<[T]>::reverse);
        Ok(())
    }
}

impl ScanOrder for SnakeOrder {
    crate::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.raster.line_through(cell, true)
    }

    #[inline(always)]
    fn __segment_rest(&self, cell: Cell, _rank: u64) -> SegmentRest {
        self.raster.rest_of_line(cell, true)
    }

    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        Structure::Lines { raster: self.raster, alternating: true }
    }

    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, job: CopyJob<'_, T, GATHER>) {
        job.by_lines(self.raster, true);
    }
}
