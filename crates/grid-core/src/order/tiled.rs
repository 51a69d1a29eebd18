//! One order over the tiles and another inside each.

use super::segment::toward;
use crate::{Cell, GridError, GridView, GridViewMut, ScanOrder, Segment, Shape};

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
    pub const fn new(tiles: Shape, tile: Shape, turn: Turn) -> Result<Self, GridError> {
        let rows = tiles.rows() as u64 * tile.rows() as u64;
        let cols = tiles.cols() as u64 * tile.cols() as u64;
        match Shape::new(rows as u32, cols as u32) {
            Ok(whole) if (rows | cols) >> 32 == 0 => Ok(Self { whole, tile, turn }),
            _ => Err(GridError::SideOutOfRange { rows, cols }),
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
        match (self.turn, tile.row % 2, tile.col % 2) {
            (Turn::OddRows, 1, _)
            | (Turn::EvenRows, 0, _)
            | (Turn::OddColumns, _, 1)
            | (Turn::EvenColumns, _, 0) => {
                Cell::new(self.tile.rows() - 1 - inner.row, self.tile.cols() - 1 - inner.col)
            }
            _ => inner,
        }
    }
}

/// Equal tiles visited in the order `across`, each of them in the order `within`.
///
/// This is a chain of LED panels, an image cut into JPEG blocks, or HEVC's 4×4 coefficient groups.
/// Rank and cell are O(1). Iteration divides once for each straight stretch of a tile.
///
/// Rust has no `const fn` over a trait, so this is the one order without them. For compile-time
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

impl<A: ScanOrder, W: ScanOrder> TiledOrder<A, W> {
    /// Upright tiles. The shape of `across` counts tiles, and that of `within` the cells of one.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side of the whole would reach 2^32.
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

    // Tile by tile, so that the inner order's own fast path runs.
    #[inline]
    fn gather_whole<T: Copy + 'static>(&self, grid: GridView<'_, T>, scanned: &mut [T]) -> bool {
        let Tiling { tile: shape, turn, .. } = self.tiling;
        let parts = scanned.chunks_exact_mut(shape.area() as usize);
        turn == Turn::Upright
            && (&self.across).cells().zip(parts).all(|(tile, part)| {
                let block = grid.block(self.tiling.origin(tile), shape);
                block.and_then(|block| (&self.within).gather(block, .., part)).is_ok()
            })
    }

    #[inline]
    fn scatter_whole<T: Copy + 'static>(
        &self,
        scanned: &[T],
        grid: &mut GridViewMut<'_, T>,
    ) -> bool {
        let Tiling { tile: shape, turn, .. } = self.tiling;
        let parts = scanned.chunks_exact(shape.area() as usize);
        turn == Turn::Upright
            && (&self.across).cells().zip(parts).all(|(tile, part)| {
                let block = grid.block_mut(self.tiling.origin(tile), shape);
                block.and_then(|block| (&self.within).scatter(part, .., block)).is_ok()
            })
    }
}
