//! Layouts that no formula gives.

use alloc::vec::Vec;
use core::ops::{Range, RangeBounds};

use crate::error::check_len;
use crate::memory::{try_extend, try_filled, try_reserve, try_with_capacity};
use crate::order::check_request;
use crate::{Cell, GridError, GridView, GridViewMut, Shape};

/// Marks a missing position or rank. No table is large enough to hold this value as a real one.
const NONE: u32 = u32::MAX;
const MOST_SLOTS: u64 = NONE as u64 - 1;
/// How far a map's ranks may pass the area. One mistyped rank can then cost at most 8 MiB.
const SPARE_RANKS: u64 = 1 << 20;

/// A layout that may have gaps, such as an LED panel with some lights missing.
///
/// It is a list of *slots*, one for each rank, and each slot holds a cell or nothing. So a cell may
/// have no rank, and a rank may have no cell. It also serves panels that are wired unlike each
/// other, and an image that ends inside a block. To describe such a layout, use `filter`, `map` and
/// `chain` on the cells of any order.
///
/// Unlike a [`ScanOrder`](crate::ScanOrder), it takes memory: 4 bytes a cell and 8 a slot.
///
/// Needs the `alloc` feature.
///
/// ```
/// use grid_core::{Axis, Cell, Corner, GridView, RasterOrder, ScanOrder, ScanTable, Shape};
///
/// // The wire has a spare light first, and none in the top right corner.
/// let shape = Shape::new(2, 2)?;
/// let fitted = RasterOrder::new(shape, Corner::BottomLeft, Axis::Rows).cells().take(3);
/// let table = ScanTable::new(shape, [None].into_iter().chain(fitted.map(Some)))?;
/// assert_eq!((table.rank(Cell::new(0, 1)), table.cell(0)), (None, None));
///
/// let mut wire = ['.'; 4];
/// table.gather(GridView::new(&['a', 'b', 'c', 'd'], shape)?, .., &mut wire)?;
/// assert_eq!(wire, ['.', 'c', 'd', 'a']);
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScanTable {
    shape: Shape,
    positions_by_rank: Vec<u32>,
    /// The row of each rank's cell. Without it, a copy of a padded grid would need a division.
    rows_by_rank: Vec<u32>,
    ranks_by_position: Vec<u32>,
}

impl ScanTable {
    /// Makes a table from its slots in turn. Each is a [`Cell`] or an `Option<Cell>`.
    ///
    /// The area has to be below 2^32, with fewer than 2^32 − 1 slots. It takes O(area
    /// + slots) time.
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::RepeatedCell`] for the first such slot,
    /// [`GridError::TooManyCells`] past a limit, or [`GridError::OutOfMemory`].
    pub fn new(
        shape: Shape,
        slots: impl IntoIterator<Item = impl Into<Option<Cell>>>,
    ) -> Result<Self, GridError> {
        shape.check_area(NONE.into())?;
        let slots = slots.into_iter();
        check_slots(slots.size_hint().0)?;
        let mut ranks_by_position = try_filled(NONE, shape.area())?;
        let expected = shape.area().min(slots.size_hint().0 as u64);
        let mut positions_by_rank = try_with_capacity(expected)?;
        let mut rows_by_rank = try_with_capacity(expected)?;
        for (rank, slot) in slots.enumerate() {
            check_slots(rank + 1)?;
            let (mut position, mut row) = (NONE, 0);
            if let Some(cell) = slot.into() {
                let at = shape.position(cell).ok_or(GridError::CellOutside { cell, shape })?;
                let first = core::mem::replace(&mut ranks_by_position[at as usize], rank as u32);
                if first != NONE {
                    let (first, second) = (first.into(), rank as u64);
                    return Err(GridError::RepeatedCell { cell, first, second });
                }
                (position, row) = (at as u32, cell.row);
            }
            try_extend(&mut positions_by_rank, &[position])?;
            try_extend(&mut rows_by_rank, &[row])?;
        }
        Ok(Self { shape, positions_by_rank, rows_by_rank, ranks_by_position })
    }

    /// Makes a table from each cell's rank, listed row by row, as LED controllers store their maps.
    ///
    /// Each rank is a `u64` or an `Option<u64>`. A rank that no cell has is an empty slot, and the
    /// greatest rank is the last slot.
    ///
    /// The area has to be below 2^32, and the ranks below both the area + 2^20 and 2^32 − 2. It
    /// takes O(area + slots) time.
    ///
    /// ```
    /// use grid_core::{Cell, ScanTable, Shape};
    ///
    /// let table = ScanTable::from_ranks(Shape::new(1, 3)?, [Some(2), None, Some(0)])?;
    /// assert!(table.slots().eq([Some(Cell::new(0, 2)), None, Some(Cell::new(0, 0))]));
    /// Ok::<(), grid_core::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongLength`] unless there is one item for each cell. It stops at the first
    /// item too many, so `found` is then only the least that the length can be.
    /// [`GridError::RankTooLarge`] or [`GridError::RepeatedRank`] for the first such cell,
    /// [`GridError::TooManyCells`] for the area, or [`GridError::OutOfMemory`].
    pub fn from_ranks(
        shape: Shape,
        ranks: impl IntoIterator<Item = impl Into<Option<u64>>>,
    ) -> Result<Self, GridError> {
        shape.check_area(NONE.into())?;
        let limit = MOST_SLOTS.min(shape.area() + SPARE_RANKS);
        let mut ranks = ranks.into_iter();
        let expected = shape.area().min(ranks.size_hint().0 as u64);
        let mut table = Self {
            shape,
            positions_by_rank: try_with_capacity(expected)?,
            rows_by_rank: try_with_capacity(expected)?,
            ranks_by_position: try_with_capacity(expected)?,
        };
        for (cell, rank) in shape.cells().zip(&mut ranks) {
            match rank.into() {
                Some(rank) if rank >= limit => {
                    return Err(GridError::RankTooLarge { cell, rank, limit });
                }
                Some(rank) => table.push_cell(cell, rank)?,
                None => try_extend(&mut table.ranks_by_position, &[NONE])?,
            }
        }
        let mut found = table.ranks_by_position.len();
        if found as u64 == shape.area() && ranks.next().is_some() {
            found = found.saturating_add(1).saturating_add(ranks.size_hint().0);
        }
        check_len(shape.area(), found)?;
        Ok(table)
    }

    /// Puts `cell`, the next one in row-major order, into the slot `rank`.
    #[inline]
    fn push_cell(&mut self, cell: Cell, rank: u64) -> Result<(), GridError> {
        if let Some(first) = self.cell(rank) {
            return Err(GridError::RepeatedRank { rank, first, second: cell });
        }
        let slot = rank as usize;
        if slot >= self.len() {
            let more = (slot + 1 - self.len()) as u64;
            try_reserve(&mut self.positions_by_rank, more)?;
            try_reserve(&mut self.rows_by_rank, more)?;
            self.positions_by_rank.resize(slot + 1, NONE);
            self.rows_by_rank.resize(slot + 1, 0);
        }
        self.positions_by_rank[slot] = self.ranks_by_position.len() as u32;
        self.rows_by_rank[slot] = cell.row;
        try_extend(&mut self.ranks_by_position, &[rank as u32])
    }

    /// The grid that the cells lie on.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of slots, the empty ones included.
    #[inline]
    pub fn len(&self) -> usize {
        self.positions_by_rank.len()
    }

    /// Whether there is no slot.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The rank of `cell`, or `None` if no slot holds it. O(1).
    #[inline]
    pub fn rank(&self, cell: Cell) -> Option<u64> {
        let rank = self.ranks_by_position[self.shape.position(cell)? as usize];
        (rank != NONE).then_some(rank.into())
    }

    /// The cell of that rank, or `None` for an empty slot and past the last. O(1).
    #[inline]
    pub fn cell(&self, rank: u64) -> Option<Cell> {
        let rank = usize::try_from(rank).ok()?;
        let position = *self.positions_by_rank.get(rank)?;
        let row = self.rows_by_rank[rank];
        (position != NONE).then(|| Cell::new(row, position - row * self.shape.cols()))
    }

    /// Lists the slots in turn, at O(1) each. Call `flatten` on the list to get only the cells.
    pub fn slots(
        &self,
    ) -> impl DoubleEndedIterator<Item = Option<Cell>> + ExactSizeIterator + Clone {
        (0..self.len()).map(|rank| self.cell(rank as u64))
    }

    /// Copies the values of `grid` into `scanned`, as
    /// [`ScanOrder::gather`](crate::ScanOrder::gather) does. The value for an empty slot is left
    /// as it was.
    ///
    /// # Errors
    /// The same, with the number of slots in place of the area.
    #[inline]
    pub fn gather<T: Copy>(
        &self,
        grid: GridView<'_, T>,
        ranks: impl RangeBounds<u64>,
        scanned: &mut [T],
    ) -> Result<(), GridError> {
        let ranks =
            check_request(self.shape, self.len() as u64, grid.shape(), ranks, scanned.len())?;
        let (values, stride) = (grid.values, grid.layout.stride);
        self.each(ranks, (stride, values.len()), scanned.iter_mut(), |to, offset| {
            if let Some(from) = values.get(offset) {
                *to = *from;
            }
        });
        Ok(())
    }

    /// Copies `scanned` back into `grid`, as [`ScanOrder::scatter`](crate::ScanOrder::scatter)
    /// does. The value for an empty slot is ignored.
    ///
    /// # Errors
    /// As [`gather`](Self::gather).
    #[inline]
    pub fn scatter<T: Copy>(
        &self,
        scanned: &[T],
        ranks: impl RangeBounds<u64>,
        grid: GridViewMut<'_, T>,
    ) -> Result<(), GridError> {
        let ranks =
            check_request(self.shape, self.len() as u64, grid.shape(), ranks, scanned.len())?;
        let (values, stride) = (grid.values, grid.layout.stride);
        self.each(ranks, (stride, values.len()), scanned.iter(), |from, offset| {
            if let Some(to) = values.get_mut(offset) {
                *to = *from;
            }
        });
        Ok(())
    }

    /// Calls `copy` with each scanned value and its cell's offset in a slice of `len` values.
    ///
    /// An empty slot is either skipped or given an offset past the slice, so the bounds check in
    /// `copy` is the only test that it needs.
    #[inline(always)]
    fn each<V>(
        &self,
        ranks: Range<u64>,
        (stride, len): (usize, usize),
        scanned: impl Iterator<Item = V>,
        mut copy: impl FnMut(V, usize),
    ) {
        let ranks = ranks.start as usize..ranks.end as usize;
        let slots = scanned.zip(&self.positions_by_rank[ranks.clone()]);
        let padding = stride - self.shape.cols() as usize;
        if padding == 0 && len <= NONE as usize {
            slots.for_each(|(value, &position)| copy(value, position as usize));
        } else {
            for ((value, &position), &row) in slots.zip(&self.rows_by_rank[ranks]) {
                if position != NONE {
                    copy(value, position as usize + row as usize * padding);
                }
            }
        }
    }
}

fn check_slots(count: usize) -> Result<(), GridError> {
    let (cells, limit) = (count as u64, MOST_SLOTS);
    if cells <= limit { Ok(()) } else { Err(GridError::TooManyCells { cells, limit }) }
}
