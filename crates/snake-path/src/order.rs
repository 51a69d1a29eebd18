//! Serpentine orders: a raster order with every other line reversed.

use grid_core::internal::{Backend, check_len, copy_line};
use grid_core::{
    Axis, Cell, Corner, GridError, GridView, GridViewMut, RasterOrder, ScanOrder, Segment, Shape,
};

/// Along one row or column and back along the next, from any corner.
///
/// It holds no table, and is exact for every side below 2^32. Iteration, tables, gather and scatter
/// come from [`ScanOrder`].
///
/// A microscope stage that snakes over 40×60 fields, resumed at frame 1234:
///
/// ```
/// use snake_path::{Axis, Cell, Corner, ScanOrder, Shape, SnakeOrder};
///
/// let scan = SnakeOrder::new(Shape::new(40, 60)?, Corner::TopLeft, Axis::Rows);
/// let mut fields = scan.cells_from(1234);
/// assert_eq!(fields.next(), Some(Cell::new(20, 34)));
/// assert_eq!(fields.ranks().start, 1235); // all there is to save for the next restart
/// assert_eq!(fields.last(), Some(Cell::new(39, 0)));
/// # Ok::<(), snake_path::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        if self.shape().contains(cell) { self.raster.rank(self.mirror(cell)) } else { None }
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1).
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        match self.raster.cell(rank) {
            Some(cell) => Some(self.mirror(cell)),
            None => None,
        }
    }

    /// Rearranges values in this order, in place, so that all lines run from the top left. O(area).
    ///
    /// The result is row-major for [`Axis::Rows`] and column-major for [`Axis::Columns`].
    /// [`scatter`](ScanOrder::scatter) into a second buffer makes either one row-major.
    ///
    /// ```
    /// use snake_path::{Axis, Corner, Shape, SnakeOrder};
    ///
    /// let mut frames = ['d', 'e', 'f', 'c', 'b', 'a'];
    /// SnakeOrder::new(Shape::new(2, 3)?, Corner::BottomLeft, Axis::Rows).straighten(&mut frames)?;
    /// assert_eq!(frames, ['a', 'b', 'c', 'd', 'e', 'f']);
    /// # Ok::<(), snake_path::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongLength`] unless there is exactly one value for each cell. Nothing moves then.
    pub fn straighten<T>(&self, scanned: &mut [T]) -> Result<(), GridError> {
        check_len(self.shape().area(), scanned.len())?;
        let (line, along) = self.raster.locate(Cell::new(0, 0));
        // Line `line` has to come first, and to start with its cell (0, 0).
        let mut backward = (along > 0) != (line % 2 == 1);
        if line > 0 {
            scanned.reverse();
            backward = !backward;
        }
        let lines = scanned.chunks_exact_mut(self.raster.sides().1 as usize);
        lines.skip(usize::from(!backward)).step_by(2).for_each(<[T]>::reverse);
        Ok(())
    }

    /// Copies row by row, if the order runs that way. `starts` turns a row and its first rank into
    /// the offsets in `from` and `to`.
    #[inline]
    fn copy_rows<T: Copy>(
        &self,
        from: &[T],
        to: &mut [T],
        starts: impl Fn(usize, usize) -> (usize, usize),
    ) -> bool {
        if self.axis() != Axis::Rows {
            return false;
        }
        let (start, cols) = (self.shape().corner(self.start()), self.shape().cols() as usize);
        Backend::best().vectorize(
            #[inline(always)]
            || {
                for line in 0..self.shape().rows() {
                    let (source, target) =
                        starts(line.abs_diff(start.row) as usize, line as usize * cols);
                    let (from, to) = (&from[source..][..cols], &mut to[target..][..cols]);
                    copy_line(from, to, (start.col > 0) != (line % 2 == 1));
                }
            },
        );
        true
    }

    /// Swaps the ends of the odd lines.
    #[inline]
    const fn mirror(&self, cell: Cell) -> Cell {
        let far = self.shape().corner(Corner::BottomRight);
        match (self.raster.locate(cell).0 % 2, self.axis()) {
            (0, _) => cell,
            (_, Axis::Rows) => Cell::new(cell.row, far.col - cell.col),
            (_, Axis::Columns) => Cell::new(far.row - cell.row, cell.col),
        }
    }
}

impl ScanOrder for SnakeOrder {
    grid_core::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let Segment { before, first, last, after } = self.raster.segment(cell)?;
        let mirror = |cell: Cell| self.mirror(cell);
        let (before, after) = (before.map(mirror), after.map(mirror));
        Some(Segment { before, first: mirror(first), last: mirror(last), after })
    }

    #[inline]
    fn gather_whole<T: Copy + 'static>(&self, grid: GridView<'_, T>, scanned: &mut [T]) -> bool {
        let (values, stride) = grid.into_parts();
        self.copy_rows(values, scanned, |row, line| (row * stride, line))
    }

    #[inline]
    fn scatter_whole<T: Copy + 'static>(
        &self,
        scanned: &[T],
        grid: &mut GridViewMut<'_, T>,
    ) -> bool {
        let (values, stride) = grid.parts_mut();
        self.copy_rows(scanned, values, |row, line| (line, row * stride))
    }
}
