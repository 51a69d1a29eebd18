//! Line after line, all in one direction.

use super::orientation::{Orientation, mirrored};
use super::{CopyJob, SegmentRest, Structure};
use crate::{Axis, Cell, Corner, ScanOrder, Segment, Shape};

/// The order that reads whole rows or whole columns, all in the same direction, like text
/// on a page.
///
/// It can start in any corner. From the top left along rows, it is the usual row-major order. LED
/// libraries call this wiring progressive.
///
/// ```
/// use grid_core::{Axis, Cell, Corner, RasterOrder, Shape};
///
/// let bottom_up = RasterOrder::new(Shape::new(2, 3)?, Corner::BottomLeft, Axis::Rows);
/// assert_eq!(bottom_up.cell(3), Some(Cell::new(0, 0)));
/// Ok::<(), grid_core::GridError>(())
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
        self.rank_on_lines(cell, false)
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1).
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        self.cell_on_lines(rank, false)
    }

    /// [`rank`](Self::rank), with the odd lines reversed if `alternating`.
    #[inline(always)]
    pub(super) const fn rank_on_lines(&self, cell: Cell, alternating: bool) -> Option<u64> {
        // Read the corner as two bits of its discriminant. With `bool`s the compiler makes a
        // loop over pixels 50% longer.
        let (bottom, right) = (self.start as u32 / 2, self.start as u32 % 2);
        match self.axis {
            Axis::Rows => rank_on_rows(self.shape, cell, bottom, right, alternating),
            Axis::Columns => {
                rank_on_rows(self.shape.transposed(), cell.transposed(), right, bottom, alternating)
            }
        }
    }

    /// [`cell`](Self::cell), with the odd lines reversed if `alternating`.
    #[inline(always)]
    pub(super) const fn cell_on_lines(&self, rank: u64, alternating: bool) -> Option<Cell> {
        let lines = self.orientation().shape(self.shape);
        let Some(Cell { row: line, col: along }) = lines.cell(rank) else { return None };
        Some(self.place(line, along, alternating))
    }

    /// How many lines there are, and how long each is.
    #[inline]
    pub(super) const fn sides(&self) -> (u32, u32) {
        let lines = self.orientation().shape(self.shape);
        (lines.rows(), lines.cols())
    }

    /// Returns the line of `cell` and its index in that line, both counted from the start corner.
    #[inline]
    pub(super) const fn locate(&self, cell: Cell) -> (u32, u32) {
        let Cell { row: line, col: along } = self.orientation().inward(cell, self.shape);
        (line, along)
    }

    /// The inverse of [`locate`](Self::locate), with the odd lines reversed if `alternating`.
    #[inline(always)]
    const fn place(&self, line: u32, along: u32, alternating: bool) -> Cell {
        let along = mirrored((line & alternating as u32).wrapping_neg(), along, self.sides().1);
        self.orientation().outward(Cell::new(line, along), self.shape)
    }

    /// The line of `cell` as a segment, with the odd lines reversed if `alternating`.
    #[inline]
    pub(super) fn line_through(&self, cell: Cell, alternating: bool) -> Option<Segment> {
        self.shape.check_cell(cell).ok()?;
        let (lines, len) = self.sides();
        let line = self.locate(cell).0;
        // If each line is a single cell, the whole grid is one segment.
        let (first, last) = if len == 1 { (0, lines - 1) } else { (line, line) };
        Some(Segment {
            before: (first > 0).then(|| self.place(first - 1, len - 1, alternating)),
            first: self.place(first, 0, alternating),
            last: self.place(last, len - 1, alternating),
            after: (last + 1 < lines).then(|| self.place(last + 1, 0, alternating)),
        })
    }

    /// What is left of the line of `cell`, with the odd lines reversed if `alternating`.
    #[inline(always)]
    pub(super) fn rest_of_line(&self, cell: Cell, alternating: bool) -> SegmentRest {
        // Work as if the lines were rows, and transpose the answer if they are not.
        let orientation = self.orientation();
        let start =
            if orientation.transposed { orientation.then_transposed() } else { orientation };
        let Cell { row, col } = orientation.transpose(cell);
        let far = orientation.transpose(self.shape.corner(Corner::BottomRight));

        let line = if start.from_bottom { far.row - row } else { row };
        let leftward = start.from_right ^ (alternating & (line % 2 == 1));
        let (step, steps) = if leftward { (-1, col) } else { (1, far.col - col) };
        let next_row = if start.from_bottom { row.wrapping_sub(1) } else { row + 1 };
        let next_runs_left = leftward ^ alternating;
        let after = Cell::new(next_row, if next_runs_left { far.col } else { 0 });

        let step = if orientation.transposed { (step, 0) } else { (0, step) };
        SegmentRest { step, steps, after: orientation.transpose(after) }
    }

    /// Returns the orientation that turns row-major order into this order.
    #[inline]
    pub(super) const fn orientation(&self) -> Orientation {
        Orientation::new(self.start, self.axis)
    }
}

/// Ranks `cell` in an order along the rows. `bottom` and `right` are 1 if the order starts there.
#[inline(always)]
const fn rank_on_rows(
    shape: Shape,
    cell: Cell,
    bottom: u32,
    right: u32,
    alternating: bool,
) -> Option<u64> {
    if !shape.contains(cell) {
        return None;
    }
    let line = mirrored(bottom.wrapping_neg(), cell.row, shape.rows()) as u64;
    let turns = if alternating { line } else { 0 };
    let leftward = (turns + right as u64) % 2;
    // On a leftward line, count col + 1 back from the start of the next line. −(col + 1) is !col.
    let line_start = (line + leftward) * shape.cols() as u64;
    Some(line_start.wrapping_add(cell.col as u64 ^ leftward.wrapping_neg()))
}

impl ScanOrder for RasterOrder {
    crate::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.line_through(cell, false)
    }

    #[inline(always)]
    fn __segment_rest(&self, cell: Cell, _rank: u64) -> SegmentRest {
        self.rest_of_line(cell, false)
    }

    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        Structure::Lines { raster: *self, alternating: false }
    }

    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, job: CopyJob<'_, T, GATHER>) {
        job.by_lines(*self, false);
    }
}
