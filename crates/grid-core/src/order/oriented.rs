//! Any order mirrored, turned, transposed or run backward.

use super::orientation::Orientation;
use super::{CopyJob, Structure};
use crate::{Cell, ScanOrder, Segment, Shape};

/// Mirrors, turns, transposes or reverses another order, as for a panel that is mounted sideways.
///
/// Picture the inner order's table of ranks. Each method moves that picture, as the earlier calls
/// have left it. You can combine the methods freely: they take O(1) time and keep the type.
///
/// A copy is about as fast as the inner order's own. There are two exceptions:
///
/// - An 8×8 diagonal order of 16-bit values uses its vector code only when upright or transposed.
/// - A `dyn ScanOrder` cannot use vector code. A spiral or a large diagonal order can then take
///   three times as long. Rasters, serpentines, tables and tilings of them keep their loops.
///
/// ```
/// use grid_core::{Axis, Corner, OrientedOrder, RasterOrder, ScanOrder, Shape};
///
/// let panel = RasterOrder::new(Shape::new(2, 3)?, Corner::TopLeft, Axis::Rows);
/// let sideways = OrientedOrder::new(panel).turned(1);
/// let mut ranks = [0; 6];
/// sideways.ranks_by_position(&mut ranks)?;
/// assert_eq!(ranks, [3, 0,
///                    4, 1,
///                    5, 2]);
/// assert_eq!(sideways.backward().first_cell(), sideways.last_cell());
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OrientedOrder<O> {
    pub(crate) order: O,
    pub(crate) orientation: Orientation,
    pub(crate) backward: bool,
}

impl<O> OrientedOrder<O> {
    /// Wraps `order` without changing it yet.
    #[inline]
    pub const fn new(order: O) -> Self {
        Self { order, orientation: Orientation::half_turn(false), backward: false }
    }

    /// Swaps the left and the right.
    #[inline]
    #[must_use]
    pub const fn mirrored_left_right(mut self) -> Self {
        self.orientation.from_right ^= true;
        self
    }

    /// Swaps the top and the bottom.
    #[inline]
    #[must_use]
    pub const fn mirrored_top_bottom(mut self) -> Self {
        self.orientation.from_bottom ^= true;
        self
    }

    /// Swaps rows and columns, for [column-major data](crate::GridView#column-major-data).
    #[inline]
    #[must_use]
    pub const fn transposed(mut self) -> Self {
        self.orientation = self.orientation.then_transposed();
        self
    }

    /// Turns the order clockwise by that many right angles, or anticlockwise if they are negative.
    #[inline]
    #[must_use]
    pub const fn turned(self, right_angles: i32) -> Self {
        match right_angles.rem_euclid(4) {
            0 => self,
            1 => self.transposed().mirrored_left_right(),
            2 => self.mirrored_left_right().mirrored_top_bottom(),
            _ => self.transposed().mirrored_top_bottom(),
        }
    }

    /// Visits the same cells from the last to the first.
    #[inline]
    #[must_use]
    pub const fn backward(mut self) -> Self {
        self.backward ^= true;
        self
    }

    /// The order that it was made from.
    #[inline]
    pub const fn inner(&self) -> &O {
        &self.order
    }
}

impl<O: ScanOrder> OrientedOrder<O> {
    /// Maps `cell` to the inner order's grid. `None` if it is outside.
    #[inline]
    fn inward(&self, cell: Cell) -> Option<Cell> {
        self.shape().contains(cell).then(|| self.orientation.inward(cell, self.shape()))
    }

    #[inline]
    fn outward(&self, cell: Cell) -> Cell {
        self.orientation.outward(cell, self.shape())
    }

    /// Turns a rank of the inner order into one of this order, or the reverse.
    #[inline]
    fn counted(&self, rank: u64) -> Option<u64> {
        if self.backward { (self.shape().area() - 1).checked_sub(rank) } else { Some(rank) }
    }
}

impl<O: ScanOrder> ScanOrder for OrientedOrder<O> {
    #[inline]
    fn shape(&self) -> Shape {
        self.orientation.shape(self.order.shape())
    }

    #[inline]
    fn rank(&self, cell: Cell) -> Option<u64> {
        self.counted(self.order.rank(self.inward(cell)?)?)
    }

    #[inline]
    fn cell(&self, rank: u64) -> Option<Cell> {
        Some(self.outward(self.order.cell(self.counted(rank)?)?))
    }

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let inner = self.order.segment(self.inward(cell)?)?;
        let [first, last] = [inner.first, inner.last].map(|cell| self.outward(cell));
        let [before, after] = [inner.before, inner.after].map(|cell| Some(self.outward(cell?)));
        Some(if self.backward {
            Segment { before: after, first: last, last: first, after: before }
        } else {
            Segment { before, first, last, after }
        })
    }

    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        let Self { ref order, orientation, backward } = *self;
        Structure::Oriented(OrientedOrder { order, orientation, backward })
    }

    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, job: CopyJob<'_, T, GATHER>) {
        let shape = self.shape();
        let job = job.oriented(self.orientation, shape);
        let area = shape.area() as usize;
        self.order.__copy(if self.backward { job.reversed(area) } else { job });
    }
}
