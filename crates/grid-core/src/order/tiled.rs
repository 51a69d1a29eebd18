//! One order over the tiles and another inside each.

use core::ops::Range;

use super::orientation::Orientation;
use super::segment::toward;
use super::{Cells, Structure, Transfer};
use crate::{Cell, GridError, ScanOrder, Segment, Shape};

/// Which tiles of a [`TiledOrder`] are mounted upside down (turned by 180°).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// Every tile is upright.
    #[default]
    Upright,
    /// The tiles of rows 1, 3, 5 and so on, counting from 0 at the top.
    OddRows,
    /// The tiles of rows 0, 2, 4 and so on.
    EvenRows,
    /// The tiles of columns 1, 3, 5 and so on, counting from 0 at the left.
    OddColumns,
    /// The tiles of columns 0, 2, 4 and so on.
    EvenColumns,
}

crate::__names!(Turn {
    Upright = "upright",
    OddRows = "odd-rows",
    EvenRows = "even-rows",
    OddColumns = "odd-columns",
    EvenColumns = "even-columns",
});

/// The geometry of a tiled grid. It is not generic, so the table macros can use it in constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    whole: Shape,
    tile: Shape,
    turn: Turn,
}

impl Tiling {
    /// A grid of `tiles`, each of the shape `tile`.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side of the whole would reach 2^32.
    #[inline]
    pub const fn new(tiles: Shape, tile: Shape, turn: Turn) -> Result<Self, GridError> {
        let rows = tiles.rows() as u64 * tile.rows() as u64;
        let cols = tiles.cols() as u64 * tile.cols() as u64;
        match Shape::from_u64(rows, cols) {
            Ok(whole) => Ok(Self { whole, tile, turn }),
            Err(error) => Err(error),
        }
    }

    /// The whole grid.
    pub const fn shape(&self) -> Shape {
        self.whole
    }

    /// The cell that is `inner` in the frame of `tile`.
    #[inline]
    pub const fn join(&self, tile: Cell, inner: Cell) -> Cell {
        let (origin, inner) = (self.origin(tile), self.mounted(tile, inner));
        Cell::new(origin.row + inner.row, origin.col + inner.col)
    }

    #[inline]
    fn split(&self, cell: Cell) -> (Cell, Cell) {
        let (rows, cols) = (self.tile.rows(), self.tile.cols());
        let tile = Cell::new(cell.row / rows, cell.col / cols);
        (tile, self.mounted(tile, Cell::new(cell.row % rows, cell.col % cols)))
    }

    #[inline]
    const fn origin(&self, tile: Cell) -> Cell {
        Cell::new(tile.row * self.tile.rows(), tile.col * self.tile.cols())
    }

    #[inline]
    const fn mounted(&self, tile: Cell, inner: Cell) -> Cell {
        self.orientation(tile).outward(inner, self.tile)
    }

    #[inline]
    const fn orientation(&self, tile: Cell) -> Orientation {
        Orientation::half_turn(match self.turn {
            Turn::Upright => false,
            Turn::OddRows => tile.row % 2 == 1,
            Turn::EvenRows => tile.row % 2 != 1,
            Turn::OddColumns => tile.col % 2 == 1,
            Turn::EvenColumns => tile.col % 2 != 1,
        })
    }
}

/// Equal tiles visited in the order `across`, each of them in the order `within`.
///
/// This is a chain of LED panels, an image cut into JPEG blocks, or HEVC's 4×4 coefficient groups.
/// Rank and cell are O(1). Iteration divides once for each straight stretch of a tile.
///
/// Rust has no `const fn` over a trait, so its rank and cell are not `const`. For compile-time
/// tables, hand both orders to [`ranks_by_position!`](crate::ranks_by_position).
///
/// ```
/// use grid_core::{Axis, Cell, Corner, RasterOrder, ScanOrder, Shape, TiledOrder, Turn};
///
/// let two_by_two = RasterOrder::new(Shape::new(2, 2)?, Corner::TopLeft, Axis::Rows);
/// let panel = TiledOrder::new(two_by_two, two_by_two)?;
/// assert_eq!(panel.rank(Cell::new(2, 0)), Some(8));
/// assert_eq!(panel.with_turn(Turn::OddRows).rank(Cell::new(2, 0)), Some(11));
/// # Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TiledOrder<A, W> {
    across: A,
    within: W,
    tiling: Tiling,
    /// The first and last cell of `within`, kept so that iteration never looks them up.
    ends: (Cell, Cell),
}

impl<A, W> TiledOrder<A, W> {
    /// The order in which the tiles are visited.
    pub const fn across(&self) -> &A {
        &self.across
    }

    /// The order inside each tile.
    pub const fn within(&self) -> &W {
        &self.within
    }

    /// Which tiles are upside down.
    pub const fn turn(&self) -> Turn {
        self.tiling.turn
    }
}

impl<A: ScanOrder, W: ScanOrder> TiledOrder<A, W> {
    /// Upright tiles. The shape of `across` counts tiles, and that of `within` the cells of one.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side of the whole would reach 2^32.
    #[inline(always)]
    pub fn new(across: A, within: W) -> Result<Self, GridError> {
        let tiling = Tiling::new(across.shape(), within.shape(), Turn::Upright)?;
        Ok(Self { ends: (within.first_cell(), within.last_cell()), across, within, tiling })
    }

    /// The same chain with those tiles turned.
    #[must_use]
    pub fn with_turn(mut self, turn: Turn) -> Self {
        self.tiling.turn = turn;
        self
    }

    /// Hands a copy that lies in `tile`, whose ranks start at `first`, to the inner order.
    #[inline(always)]
    fn copy_tile<T: Copy + 'static, const GATHER: bool>(
        &self,
        part: Transfer<'_, T, GATHER>,
        tile: Cell,
        first: usize,
    ) {
        let (tiling, shape) = (self.tiling, self.within.shape());
        let part = part.within(tiling.origin(tile), first);
        self.within.__transfer(part.oriented(tiling.orientation(tile), shape));
    }
}

impl<A: ScanOrder, W: ScanOrder> ScanOrder for TiledOrder<A, W> {
    #[inline]
    fn shape(&self) -> Shape {
        self.tiling.whole
    }

    #[inline]
    fn rank(&self, cell: Cell) -> Option<u64> {
        let (tile, inner) = self.tiling.split(cell);
        Some(self.across.rank(tile)? * self.tiling.tile.area() + self.within.rank(inner)?)
    }

    #[inline]
    fn cell(&self, rank: u64) -> Option<Cell> {
        let area = self.tiling.tile.area();
        Some(self.tiling.join(self.across.cell(rank / area)?, self.within.cell(rank % area)?))
    }

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let (tile, inner) = self.tiling.split(cell);
        let (tiles, part) = (self.across.segment(tile)?, self.within.segment(inner)?);
        let here = |inner: Cell| self.tiling.join(tile, inner);
        let neighbour = |end: Cell, beyond: Option<Cell>, inner: Cell| {
            Some(self.tiling.join(toward(tile, end, beyond)?, inner))
        };
        let (enter, leave) = self.ends;
        Some(Segment {
            before: part.before.map(here).or_else(|| neighbour(tiles.first, tiles.before, leave)),
            first: here(part.first),
            last: here(part.last),
            after: part.after.map(here).or_else(|| neighbour(tiles.last, tiles.after, enter)),
        })
    }

    #[inline(always)]
    fn __transfer<T: Copy + 'static, const GATHER: bool>(
        &self,
        mut transfer: Transfer<'_, T, GATHER>,
    ) {
        let (tiles, area) = (self.across.shape(), self.within.shape().area() as usize);
        let (whole, ragged) = transfer.groups(tiles.area() as usize, area);
        let Range { start, end } = whole;
        let mut cells = Cells::new(&self.across, start as u64..end as u64);
        for index in start..end {
            let tile = match self.across.__structure() {
                Structure::Table(entries) => entries[index].cell(tiles),
                _ => cells.next().unwrap_or_default(),
            };
            let first = index * area;
            self.copy_tile(transfer.part(first..first + area), tile, first);
        }
        for ranks in ragged.into_iter().filter(|ranks| !ranks.is_empty()) {
            let index = ranks.start / area;
            let tile = self.across.cell(index as u64).unwrap_or_default();
            self.copy_tile(transfer.part(ranks), tile, index * area);
        }
    }
}
