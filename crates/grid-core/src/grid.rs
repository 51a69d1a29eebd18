//! Owned grids.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::error::indexed;
use crate::memory::try_with_capacity;
use crate::view::Layout;
use crate::{Cell, GridError, GridView, GridViewMut, Shape};

/// A grid that owns its values, and stores them row by row in a `Vec`.
///
/// If you have the values in a slice already, a [`GridView`] is enough. Indexing by a [`Cell`]
/// outside the grid panics, and [`get`](Self::get) does not.
///
/// Needs the `alloc` feature.
///
/// ```
/// use grid_core::{Cell, Grid, Shape};
///
/// let grid = Grid::from_fn(Shape::new(2, 3)?, |cell| 10 * cell.row + cell.col)?;
/// assert_eq!((grid[Cell::new(1, 2)], grid.get(Cell::new(2, 0))), (12, None));
/// assert_eq!(grid.into_vec(), [0, 1, 2, 10, 11, 12]);
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    values: Vec<T>,
    layout: Layout,
}

impl<T> Grid<T> {
    /// Makes a grid of `values`, which hold one row after another. It takes O(1) time.
    ///
    /// # Errors
    /// [`GridError::WrongLength`] unless there is exactly one value for each cell.
    pub fn new(values: Vec<T>, shape: Shape) -> Result<Self, GridError> {
        Ok(Self { layout: Layout::dense(shape, values.len())?, values })
    }

    /// Makes a grid by calling `value` for each cell, row by row. It takes O(area) time.
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`], before the first call.
    pub fn from_fn(shape: Shape, mut value: impl FnMut(Cell) -> T) -> Result<Self, GridError> {
        let mut values = try_with_capacity(shape.area())?;
        for row in 0..shape.rows() {
            values.extend((0..shape.cols()).map(|col| value(Cell::new(row, col))));
        }
        Self::new(values, shape)
    }

    /// The size of the grid.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// Returns a view for reading, which is what the algorithms take. O(1).
    #[inline]
    pub fn view(&self) -> GridView<'_, T> {
        GridView { values: &self.values, layout: self.layout }
    }

    /// Returns a view for writing. O(1).
    #[inline]
    pub fn view_mut(&mut self) -> GridViewMut<'_, T> {
        GridViewMut { values: &mut self.values, layout: self.layout }
    }

    /// The value in `cell`, or `None` outside. O(1).
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.view().get(cell)
    }

    /// Returns the value in `cell` for writing, or `None` outside the grid. O(1).
    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.values.get_mut(self.layout.shape.position(cell)? as usize)
    }

    /// The values, row after row. O(1).
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }

    /// Returns the values for writing, row by row. O(1).
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The values, row after row. O(1).
    pub fn into_vec(self) -> Vec<T> {
        self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        indexed(self.layout.shape, cell, self.get(cell))
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        indexed(self.layout.shape, cell, self.get_mut(cell))
    }
}
