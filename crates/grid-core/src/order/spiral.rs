//! The inward spiral: one *ring* of cells after another, from the border to the middle.

use core::ops::Range;

use super::CopyJob;
use crate::{Cell, ScanOrder, Segment, Shape};

/// The spiral that starts at the top left of any rectangle, and winds clockwise toward the middle.
///
/// Each cell touches the one before it. [`ScanOrder`] has the methods that list its cells and copy
/// values by it, and [`OrientedOrder`](crate::OrientedOrder) turns, mirrors or reverses it. For a
/// spiral that starts in a cell of your choice, use [`OutwardOrder`](crate::OutwardOrder).
///
/// It stores no table, and is exact for every side below 2^32.
///
/// ```
/// use grid_core::{Shape, SpiralOrder, ranks_by_position};
///
/// const SPIRAL: SpiralOrder = SpiralOrder::new(Shape::fixed::<3, 3>());
/// assert_eq!(ranks_by_position!(u8, SPIRAL), [0, 1, 2,
///                                             7, 8, 3,
///                                             6, 5, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct SpiralOrder {
    shape: Shape,
}

/// The cells that are `depth` lines in from the border.
#[derive(Clone, Copy)]
struct Ring {
    depth: u32,
    /// The rank of its top-left cell.
    first: u64,
    /// The moves from its left side to its right, and from its top to its bottom.
    width: u64,
    height: u64,
}

impl Ring {
    /// Counts the clockwise moves from the ring's top-left cell to `cell`, which must be on the ring.
    #[inline]
    const fn moves_to(self, cell: Cell) -> u64 {
        let (down, right) = ((cell.row - self.depth) as u64, (cell.col - self.depth) as u64);
        let is_on_way_out = down == 0 || right == self.width;
        if is_on_way_out { down + right } else { 2 * (self.width + self.height) - down - right }
    }

    /// The inverse of [`moves_to`](Self::moves_to).
    #[inline]
    const fn cell_after(self, moves: u64) -> Cell {
        let half = self.width + self.height;
        let (down, right) = if moves <= half {
            let down = moves.saturating_sub(self.width);
            (down, moves - down)
        } else {
            let up = (moves - half).saturating_sub(self.width);
            (self.height - up, self.width - (moves - half - up))
        };
        Cell::new(self.depth + down as u32, self.depth + right as u32)
    }
}

impl SpiralOrder {
    /// The spiral on that shape.
    #[inline]
    pub const fn new(shape: Shape) -> Self {
        Self { shape }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        if !self.shape.contains(cell) {
            return None;
        }
        let ring = self.ring_through(cell);
        Some(ring.first + ring.moves_to(cell))
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1): an integer square root.
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        let Some(left @ 1..) = self.shape.area().checked_sub(rank) else { return None };
        // A ring and those inside it fill `side × (side + longer_by)` cells. Find the least `side`
        // that holds the cells that are left, by solving that quadratic.
        let short = least(self.shape.rows(), self.shape.cols()) as u64;
        let longer_by = self.shape.rows().abs_diff(self.shape.cols()) as u64;
        let half = longer_by / 2;
        let side = (left + half * (longer_by - half)).isqrt() - half;
        let side = side + (side * (side + longer_by) < left) as u64;
        let ring = self.ring(((short - side) / 2) as u32);
        Some(ring.cell_after(rank - ring.first))
    }

    #[inline]
    const fn ring(&self, depth: u32) -> Ring {
        let rows = (self.shape.rows() - 2 * depth) as u64;
        let cols = (self.shape.cols() - 2 * depth) as u64;
        Ring { depth, first: self.shape.area() - rows * cols, width: cols - 1, height: rows - 1 }
    }

    #[inline]
    const fn ring_through(&self, Cell { row, col }: Cell) -> Ring {
        let (below, beside) = (self.shape.rows() - 1 - row, self.shape.cols() - 1 - col);
        self.ring(least(least(row, col), least(below, beside)))
    }
}

/// `min`, which is not a `const fn`.
#[inline]
const fn least(one: u32, other: u32) -> u32 {
    if one < other { one } else { other }
}

impl ScanOrder for SpiralOrder {
    crate::__forward_to_const_fns!();

    /// The ring's top row or bottom row, or the part of a side between those two.
    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.shape.check_cell(cell).ok()?;
        let ring = self.ring_through(cell);
        let (top, bottom) = (ring.depth, ring.depth + ring.height as u32);
        let (left, right) = (ring.depth, ring.depth + ring.width as u32);
        // At the two ends of the whole order, `before` or `after` is meaningless and is dropped below.
        let [before, first, last, after] = if cell.row == top {
            [(top, left.wrapping_sub(1)), (top, left), (top, right), (top + 1, right)]
        } else if cell.row == bottom {
            [(bottom - 1, right), (bottom, right), (bottom, left), (bottom - 1, left)]
        } else if cell.col == right {
            [(top, right), (top + 1, right), (bottom - 1, right), (bottom, right)]
        } else {
            [(bottom, left), (bottom - 1, left), (top + 1, left), (top + 1, left + 1)]
        }
        .map(|(row, col)| Cell::new(row, col));
        let is_last = ring.first + ring.moves_to(last) + 1 == self.shape.area();
        let before = (first != Cell::new(0, 0)).then_some(before);
        Some(Segment { before, first, last, after: (!is_last).then_some(after) })
    }

    /// Copies whole rings by four loops each, which spares a small grid the cost of finding segments.
    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, mut job: CopyJob<'_, T, GATHER>) {
        let Range { start: mut rank, end } = job.ranks();
        let rings = if rank == 0 { least(self.shape.rows(), self.shape.cols()) / 2 } else { 0 };
        for ring in (0..rings).map(|depth| self.ring(depth)) {
            let (width, height) = (ring.width as usize, ring.height as usize);
            if rank + 2 * (width + height) > end {
                break;
            }
            let (near, bottom, right) =
                (ring.depth, ring.depth + height as u32, ring.depth + width as u32);
            let (turned, back) = (rank + width + height, rank + 2 * width + height);
            job.part(rank..rank + width).along(Cell::new(near, near), (0, 1));
            job.part(rank + width..turned).along(Cell::new(near, right), (1, 0));
            job.part(turned..back).along(Cell::new(bottom, right), (0, -1));
            job.part(back..back + height).along(Cell::new(bottom, near), (-1, 0));
            rank = back + height;
        }
        job.part(rank..end).by_segments(self);
    }
}
