//! Line after line, all in one direction.

use super::orientation::Orientation;
use super::{Stretch, Structure};
use crate::{Axis, Cell, Corner, ScanOrder, Segment, Shape};

/// Whole rows or columns, each in the same direction, from any corner.
///
/// From the top left along rows, this is row-major order. LED libraries call it progressive.
///
/// ```
/// use grid_core::{Axis, Cell, Corner, RasterOrder, Shape};
///
/// let bottom_up = RasterOrder::new(Shape::new(2, 3)?, Corner::BottomLeft, Axis::Rows);
/// assert_eq!(bottom_up.cell(3), Some(Cell::new(0, 0)));
/// # Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct RasterOrder {
    shape: Shape,
    start: Corner,
    axis: Axis,
}

impl RasterOrder {
    /// The order that begins in the corner `start` and runs along `axis`.
    #[inline]
    pub const fn new(shape: Shape, start: Corner, axis: Axis) -> Self {
        Self { shape, start, axis }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The corner of rank 0.
    #[inline]
    pub const fn start(&self) -> Corner {
        self.start
    }

    /// The lines that the order runs along.
    #[inline]
    pub const fn axis(&self) -> Axis {
        self.axis
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        if !self.shape.contains(cell) {
            return None;
        }
        let (line, along) = self.locate(cell);
        Some(line as u64 * self.sides().1 as u64 + along as u64)
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1).
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        if rank >= self.shape.area() {
            return None;
        }
        let len = self.sides().1 as u64;
        Some(self.place((rank / len) as u32, (rank % len) as u32))
    }

    /// How many lines there are, and how long each is.
    #[doc(hidden)]
    #[inline]
    pub const fn sides(&self) -> (u32, u32) {
        let lines = self.orientation().shape(self.shape);
        (lines.rows(), lines.cols())
    }

    /// The line of a cell on the grid and its place in that line, both counted from the start.
    #[doc(hidden)]
    #[inline]
    pub const fn locate(&self, cell: Cell) -> (u32, u32) {
        let Cell { row: line, col: along } = self.orientation().inward(cell, self.shape);
        (line, along)
    }

    #[inline]
    const fn place(&self, line: u32, along: u32) -> Cell {
        self.orientation().outward(Cell::new(line, along), self.shape)
    }

    /// The rest of a cell's line, of which the odd ones run the other way if `alternating`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn rest_of_line(&self, cell: Cell, alternating: bool) -> Stretch {
        let (far, start) = (self.shape.corner(Corner::BottomRight), self.orientation());
        // As if the lines were rows.
        let (Cell { row, col }, far, from_bottom, from_right) = match self.axis {
            Axis::Rows => (cell, far, start.from_bottom, start.from_right),
            Axis::Columns => {
                (start.transpose(cell), start.transpose(far), start.from_right, start.from_bottom)
            }
        };
        let line = if from_bottom { far.row - row } else { row };
        let leftward = from_right ^ (alternating & (line % 2 == 1));
        let (step, steps) = if leftward { (-1, col) } else { (1, far.col - col) };
        let next_row = if from_bottom { row.wrapping_sub(1) } else { row + 1 };
        let then = Cell::new(next_row, if leftward == alternating { 0 } else { far.col });
        let step = if start.transposed { (step, 0) } else { (0, step) };
        Stretch { step, steps, then: start.transpose(then) }
    }

    /// How row-major order has to lie on the grid to be this one.
    #[inline]
    pub(super) const fn orientation(&self) -> Orientation {
        Orientation::new(self.start, self.axis)
    }
}

impl ScanOrder for RasterOrder {
    crate::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.shape.check_cell(cell).ok()?;
        let (lines, len) = self.sides();
        let line = self.locate(cell).0;
        // Lines of one cell make one straight line together.
        let (first, last) = if len == 1 { (0, lines - 1) } else { (line, line) };
        Some(Segment {
            before: (first > 0).then(|| self.place(first - 1, len - 1)),
            first: self.place(first, 0),
            last: self.place(last, len - 1),
            after: (last + 1 < lines).then(|| self.place(last + 1, 0)),
        })
    }

    #[inline(always)]
    fn __ahead(&self, cell: Cell) -> Stretch {
        self.rest_of_line(cell, false)
    }

    #[inline(always)]
    fn __structure(&self) -> Structure {
        Structure::Lines { raster: *self, alternating: false }
    }
}
