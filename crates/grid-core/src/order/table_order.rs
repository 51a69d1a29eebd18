//! An order that is given as a table.

use super::{CopyJob, PositionTable, SegmentRest, Structure};
use crate::error::check_len;
use crate::geometry::cell_at;
use crate::{Cell, GridError, ScanOrder, Shape};

/// The most cells whose positions all fit a `u16`.
const MOST_CELLS: u64 = 1 << 16;

/// An order that you give as a table, for a scan that follows no rule.
///
/// It also lets a whole wall of panels be one constant. It has to visit every cell: for a layout
/// with gaps, use `ScanTable`.
///
/// A table can list the cells in the order visited ([`new`](Self::new)), or number them where they
/// lie ([`from_ranks`](Self::from_ranks)). Take care to call the right one, because either kind of
/// table is also valid as the other kind.
///
/// `N` is the number of cells, at most 65,536. The order needs no allocator and takes 6 bytes a
/// cell, so pass a large one by reference. `rank` and `cell` take O(1) time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableOrder<const N: usize> {
    shape: Shape,
    positions_by_rank: [u16; N],
    /// The same cells' positions in the transposed grid, for copies of a turned order.
    transposed_by_rank: [u16; N],
    ranks_by_position: [u16; N],
}

impl<const N: usize> TableOrder<N> {
    /// Makes the order from a list of its cells, each given by its row-major index. O(N).
    ///
    /// Codecs list their scans this way. If you have a drawing of each cell's
    /// number, use [`from_ranks`](Self::from_ranks).
    ///
    /// ```
    /// use grid_core::{Cell, Shape, TableOrder};
    ///
    /// // First the cell at index 1, then the one at index 2, and so on.
    /// const ORDER: TableOrder<6> = match TableOrder::new(Shape::fixed::<2, 3>(), [1, 2, 5, 4, 0, 3]) {
    ///     Ok(order) => order,
    ///     Err(_) => panic!("each position has to come once"),
    /// };
    /// assert_eq!(ORDER.cell(0), Some(Cell::new(0, 1)));
    /// ```
    ///
    /// # Errors
    /// [`GridError::TooManyCells`] above 65,536, [`GridError::WrongLength`] unless `N` is the area,
    /// and [`GridError::PositionOutside`] or [`GridError::RepeatedCell`] for the first such entry.
    pub const fn new(shape: Shape, positions_by_rank: [u16; N]) -> Result<Self, GridError> {
        if let Err(error) = shape.check_area(MOST_CELLS) {
            return Err(error);
        }
        if let Err(error) = check_len(shape.area(), N) {
            return Err(error);
        }
        let mut transposed_by_rank = [0; N];
        let mut ranks_by_position = [0; N];
        let mut rank = 0;
        while rank < N {
            let position = positions_by_rank[rank];
            let Some(cell) = shape.cell(position as u64) else {
                let (rank, position) = (rank as u64, position as u64);
                return Err(GridError::PositionOutside { rank, position, shape });
            };
            // A position not seen yet still has rank 0, so check that the earlier rank really holds it.
            let earlier = ranks_by_position[position as usize] as usize;
            if earlier < rank && positions_by_rank[earlier] == position {
                let (first, second) = (earlier as u64, rank as u64);
                return Err(GridError::RepeatedCell { cell, first, second });
            }
            ranks_by_position[position as usize] = rank as u16;
            transposed_by_rank[rank] = (cell.col * shape.rows() + cell.row) as u16;
            rank += 1;
        }
        Ok(Self { shape, positions_by_rank, transposed_by_rank, ranks_by_position })
    }

    /// Makes the order from each cell's rank, listed row by row. O(N).
    ///
    /// People draw a layout this way. If you have a list of the cells in
    /// turn, use [`new`](Self::new).
    ///
    /// ```
    /// use grid_core::{Cell, Shape, TableOrder};
    ///
    /// let order = TableOrder::from_ranks(Shape::new(2, 3)?, [4, 0, 1,
    ///                                                        5, 3, 2])?;
    /// assert_eq!(order.cell(0), Some(Cell::new(0, 1)));
    /// Ok::<(), grid_core::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::TooManyCells`] above 65,536, [`GridError::WrongLength`] unless `N` is the area,
    /// and [`GridError::RankTooLarge`] or [`GridError::RepeatedRank`] for the first such cell.
    pub const fn from_ranks(shape: Shape, ranks_by_position: [u16; N]) -> Result<Self, GridError> {
        // `new` checks and inverts any table. So pass it the ranks, and take the inverse that it makes
        // as the positions. Its errors then have ranks and positions swapped, and are translated.
        match Self::new(shape, ranks_by_position) {
            Ok(inverse) => Self::new(shape, inverse.ranks_by_position),
            Err(GridError::PositionOutside { rank: at, position: rank, .. }) => {
                Err(GridError::RankTooLarge { cell: cell_at(shape, at), rank, limit: N as u64 })
            }
            Err(GridError::RepeatedCell { first, second, .. }) => {
                let rank = ranks_by_position[first as usize] as u64;
                let (first, second) = (cell_at(shape, first), cell_at(shape, second));
                Err(GridError::RepeatedRank { rank, first, second })
            }
            error => error,
        }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        match self.shape.position(cell) {
            Some(position) => Some(self.ranks_by_position[position as usize] as u64),
            None => None,
        }
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1).
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        if rank >= N as u64 {
            return None;
        }
        Some(cell_at(self.shape, self.positions_by_rank[rank as usize] as u64))
    }

    #[inline(always)]
    fn table(&self) -> PositionTable<'_> {
        let positions = [&self.positions_by_rank[..], &self.transposed_by_rank];
        PositionTable::new(positions, [&self.ranks_by_position, &[]])
    }
}

impl<const N: usize> ScanOrder for TableOrder<N> {
    crate::__forward_to_const_fns!();

    #[inline(always)]
    fn __segment_rest(&self, cell: Cell, rank: u64) -> SegmentRest {
        SegmentRest::between(cell, cell, self.cell(rank + 1))
    }

    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        Structure::Table(self.table())
    }

    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, job: CopyJob<'_, T, GATHER>) {
        job.by_table(self.shape, self.table());
    }
}
