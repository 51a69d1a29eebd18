//! Borrowed, strided grids.

use core::ops::{Index, IndexMut, Range};

use crate::error::{check_len, indexed};
use crate::{Cell, Corner, GridError, Shape};

/// Where a grid's cells lie in a slice that is known to hold them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(crate) stride: usize,
}

impl Layout {
    #[inline]
    pub(crate) fn dense(shape: Shape, len: usize) -> Result<Self, GridError> {
        check_len(shape.area(), len)?;
        Ok(Self { shape, stride: shape.cols() as usize })
    }

    #[inline]
    fn strided(shape: Shape, stride: usize, len: usize) -> Result<Self, GridError> {
        let cols = shape.cols();
        if (stride as u64) < u64::from(cols) {
            return Err(GridError::StrideTooSmall { stride, cols });
        }
        let expected = u128::from(shape.rows() - 1) * stride as u128 + u128::from(cols);
        if (len as u128) < expected {
            let expected = expected.try_into().unwrap_or(u64::MAX);
            return Err(GridError::WrongLength { expected, found: len as u64 });
        }
        // A single row passes that check with any stride, so drop it before an offset overflows.
        Ok(Self { shape, stride: if shape.rows() == 1 { cols as usize } else { stride } })
    }

    /// Returns the index of `cell` in the slice. The cell must be on the grid.
    #[inline]
    fn offset(self, cell: Cell) -> usize {
        cell.row as usize * self.stride + cell.col as usize
    }

    /// Returns the index of `cell` in the slice, or `None` outside the grid.
    #[inline]
    fn checked_offset(self, cell: Cell) -> Option<usize> {
        self.shape.contains(cell).then(|| self.offset(cell))
    }

    /// Returns a block's layout, and the part of the slice that holds the block.
    #[inline]
    fn block(self, top_left: Cell, shape: Shape) -> Result<(Self, Range<usize>), GridError> {
        let last = self.shape.check_block(top_left, shape)?;
        Ok((Self { shape, ..self }, self.offset(top_left)..self.offset(last) + 1))
    }
}

/// Lets these crates read a grid that you keep in a slice of your own, without copying it.
///
/// The slice has to be *row-major*: it holds the first row, then the second, and so on. There may
/// be unused values, called padding, between the rows. If your slice holds one column after
/// another, read [Column-major data](#column-major-data) first.
///
/// A view is small, so pass it by value. Every method takes O(1) time. Indexing by a [`Cell`]
/// outside the grid panics, and [`get`](Self::get) does not.
///
/// ```
/// use grid_core::{Cell, GridView, Shape};
///
/// let image = [1, 2, 3, 0, 4, 5, 6]; // rows start 4 apart; the last needs no padding
/// let view = GridView::with_stride(&image, Shape::new(2, 3)?, 4)?;
/// assert_eq!((view[Cell::new(1, 2)], view.get(Cell::new(0, 3))), (6, None));
/// let block = view.block(Cell::new(0, 1), Shape::new(2, 2)?)?;
/// assert!(block.rows().eq([[2, 3], [5, 6]]));
/// Ok::<(), grid_core::GridError>(())
/// ```
///
#[doc = include_str!("../grid-types.md")]
#[derive(Debug)]
pub struct GridView<'a, T> {
    pub(crate) values: &'a [T],
    pub(crate) layout: Layout,
}

impl<T> Clone for GridView<'_, T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for GridView<'_, T> {}

impl<'a, T> GridView<'a, T> {
    /// Views a slice that holds one row after another, with nothing between them.
    ///
    /// # Errors
    /// [`GridError::WrongLength`] unless there is exactly one value for each cell.
    #[inline]
    pub fn new(values: &'a [T], shape: Shape) -> Result<Self, GridError> {
        Ok(Self { layout: Layout::dense(shape, values.len())?, values })
    }

    /// Views a slice whose rows start `stride` elements apart, such as an image with padded rows.
    ///
    /// The last row needs no padding, and the slice may go on after it.
    ///
    /// # Errors
    /// [`GridError::StrideTooSmall`] if rows would overlap, [`GridError::WrongLength`] if the slice
    /// ends early.
    #[inline]
    pub fn with_stride(values: &'a [T], shape: Shape, stride: usize) -> Result<Self, GridError> {
        Ok(Self { layout: Layout::strided(shape, stride, values.len())?, values })
    }

    /// The size of the grid.
    #[inline]
    pub fn shape(self) -> Shape {
        self.layout.shape
    }

    /// The value in `cell`, or `None` outside.
    #[inline]
    pub fn get(self, cell: Cell) -> Option<&'a T> {
        self.values.get(self.layout.checked_offset(cell)?)
    }

    /// The rows from the top, without padding.
    #[inline]
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        let Layout { shape, stride } = self.layout;
        (0..shape.rows() as usize)
            .map(move |row| &self.values[row * stride..][..shape.cols() as usize])
    }

    /// Returns a view of the rectangle that starts at `top_left` and has that `shape`.
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::BlockOutside`] if it is not all inside.
    #[inline]
    pub fn block(self, top_left: Cell, shape: Shape) -> Result<Self, GridError> {
        let (layout, range) = self.layout.block(top_left, shape)?;
        Ok(Self { values: &self.values[range], layout })
    }

    /// Returns the values from the row-major `position` on, as one slice.
    ///
    /// The slice reaches to the last cell if the rows have no padding, and otherwise to the end of
    /// that row. It is empty if `position` is past the last cell.
    #[inline]
    pub fn slice_from(self, position: u64) -> &'a [T] {
        let Layout { shape, stride } = self.layout;
        if stride == shape.cols() as usize {
            return &self.values[position.min(shape.area()) as usize..shape.area() as usize];
        }
        let Some(cell) = shape.cell(position) else { return &[] };
        &self.values[self.layout.offset(cell)..][..(shape.cols() - cell.col) as usize]
    }
}

/// Returns the slice of `view` up to its last cell, padding included, and the stride of its rows.
#[inline]
pub fn strided_values<T>(view: GridView<'_, T>) -> (&[T], usize) {
    let last = view.layout.offset(view.shape().corner(Corner::BottomRight));
    (&view.values[..=last], view.layout.stride)
}

/// Lets these crates write to a grid in a slice of your own. It follows the rules of [`GridView`].
///
/// Every method takes O(1) time.
#[derive(Debug)]
pub struct GridViewMut<'a, T> {
    pub(crate) values: &'a mut [T],
    pub(crate) layout: Layout,
}

impl<'a, T> GridViewMut<'a, T> {
    /// Views a slice that holds one row after another, with nothing between them.
    ///
    /// # Errors
    /// As [`GridView::new`].
    #[inline]
    pub fn new(values: &'a mut [T], shape: Shape) -> Result<Self, GridError> {
        Ok(Self { layout: Layout::dense(shape, values.len())?, values })
    }

    /// Views rows that start `stride` elements apart. The padding is never written.
    ///
    /// # Errors
    /// As [`GridView::with_stride`].
    #[inline]
    pub fn with_stride(
        values: &'a mut [T],
        shape: Shape,
        stride: usize,
    ) -> Result<Self, GridError> {
        Ok(Self { layout: Layout::strided(shape, stride, values.len())?, values })
    }

    /// The size of the grid.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// Returns a read-only view of the same cells.
    #[inline]
    pub fn view(&self) -> GridView<'_, T> {
        GridView { values: self.values, layout: self.layout }
    }

    /// Lends this view out, so that you can pass it by value and still use it afterwards.
    #[inline]
    pub fn reborrow(&mut self) -> GridViewMut<'_, T> {
        GridViewMut { values: self.values, layout: self.layout }
    }

    /// The rows from the top, without padding.
    #[inline]
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        let Layout { shape, stride } = self.layout;
        let rows = self.values.chunks_mut(stride).take(shape.rows() as usize);
        rows.map(move |row| &mut row[..shape.cols() as usize])
    }

    /// The value in `cell`, or `None` outside.
    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.values.get_mut(self.layout.checked_offset(cell)?)
    }

    /// Returns a view of the rectangle that starts at `top_left` and has that `shape`.
    ///
    /// # Errors
    /// As [`GridView::block`].
    #[inline]
    pub fn block_mut(
        &mut self,
        top_left: Cell,
        shape: Shape,
    ) -> Result<GridViewMut<'_, T>, GridError> {
        let (layout, range) = self.layout.block(top_left, shape)?;
        Ok(GridViewMut { values: &mut self.values[range], layout })
    }
}

/// Lists the cells of `view` as the longest slices that they form: one, or one for each padded row.
#[inline]
pub fn contiguous_slices<T>(view: GridViewMut<'_, T>) -> impl Iterator<Item = &mut [T]> {
    let Layout { shape, stride } = view.layout;
    let (count, cols) = (shape.rows() as usize, shape.cols() as usize);
    let (count, len, stride) =
        if stride == cols { (1, count * cols, count * cols) } else { (count, cols, stride) };
    view.values.chunks_mut(stride).take(count).map(move |padded| &mut padded[..len])
}

impl<T> Index<Cell> for GridView<'_, T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        indexed(self.shape(), cell, self.get(cell))
    }
}

impl<T> Index<Cell> for GridViewMut<'_, T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        indexed(self.shape(), cell, self.view().get(cell))
    }
}

impl<T> IndexMut<Cell> for GridViewMut<'_, T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        indexed(self.shape(), cell, self.get_mut(cell))
    }
}
