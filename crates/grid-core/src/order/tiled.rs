//! One order over the tiles and another inside each.

use core::ops::Range;

use super::divisor::Divisor;
use super::orientation::Orientation;
use super::segment::toward;
use super::{Cells, CopyJob, SegmentRest, Structure, existing};
use crate::geometry::cell_at;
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

/// A [`Turn`] as numbers that are 0 or 1, so that a loop over pixels has no `match` in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TurnBits {
    by_row: u32,
    by_col: u32,
    even: u32,
}

impl TurnBits {
    #[inline]
    const fn new(turn: Turn) -> Self {
        Self {
            by_row: matches!(turn, Turn::OddRows | Turn::EvenRows) as u32,
            by_col: matches!(turn, Turn::OddColumns | Turn::EvenColumns) as u32,
            even: matches!(turn, Turn::EvenRows | Turn::EvenColumns) as u32,
        }
    }

    /// Whether `tile` is upside down.
    #[inline(always)]
    const fn is_turned(self, tile: Cell) -> bool {
        (tile.row & self.by_row) | (tile.col & self.by_col) != self.even
    }
}

/// The geometry of a tiled grid. It is not generic, so the table macros can use it in constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    whole: Shape,
    tile: Shape,
    /// The rows and the columns of `tile`.
    sides: (Divisor, Divisor),
    turn: Turn,
    turn_bits: TurnBits,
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
        let sides = (Divisor::new(tile.rows()), Divisor::new(tile.cols()));
        match Shape::from_u64(rows, cols) {
            Ok(whole) => Ok(Self { whole, tile, sides, turn, turn_bits: TurnBits::new(turn) }),
            Err(error) => Err(error),
        }
    }

    /// The whole grid.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.whole
    }

    /// Converts the cell `inner` of `tile` to whole-grid coordinates.
    #[inline]
    pub const fn join(&self, tile: Cell, inner: Cell) -> Cell {
        let (origin, inner) = (self.origin(tile), self.mounted(tile, inner));
        Cell::new(origin.row + inner.row, origin.col + inner.col)
    }

    /// Undoes [`join`](Self::join): returns the tile of `cell`, and the cell within that tile.
    #[inline(always)]
    fn split(&self, cell: Cell) -> (Cell, Cell) {
        let (tile_row, row) = self.sides.0.divide(cell.row);
        let (tile_col, col) = self.sides.1.divide(cell.col);
        let tile = Cell::new(tile_row, tile_col);
        (tile, self.mounted(tile, Cell::new(row, col)))
    }

    /// The top-left cell of `tile`.
    #[inline]
    const fn origin(&self, tile: Cell) -> Cell {
        Cell::new(tile.row * self.tile.rows(), tile.col * self.tile.cols())
    }

    /// Turns `inner` by 180° if `tile` is upside down. Calling it twice gives `inner` back.
    #[inline(always)]
    const fn mounted(&self, tile: Cell, inner: Cell) -> Cell {
        if matches!(self.turn, Turn::Upright) {
            return inner;
        }
        Orientation::half_turn(self.turn_bits.is_turned(tile)).outward(inner, self.tile)
    }
}

/// An order for a grid that is cut into equal tiles, such as a wall of LED panels.
///
/// It visits the tiles in the order `across`, and the cells of each tile in the order `within`. It
/// also describes an image cut into JPEG blocks, and HEVC's 4×4 groups of coefficients.
///
/// `rank` and `cell` take O(1) time, but are not `const`. To make a table at compile time, pass
/// both orders to [`positions_by_rank!`](crate::positions_by_rank). A
/// [`TableOrder`](crate::TableOrder) of that table is the whole wall as a constant.
///
/// ```
/// use grid_core::{Axis, Cell, Corner, RasterOrder, ScanOrder, Shape, TiledOrder, Turn};
///
/// let two_by_two = RasterOrder::new(Shape::new(2, 2)?, Corner::TopLeft, Axis::Rows);
/// let panel = TiledOrder::new(two_by_two, two_by_two)?;
/// assert_eq!(panel.rank(Cell::new(2, 0)), Some(8));
/// assert_eq!(panel.with_turn(Turn::OddRows).rank(Cell::new(2, 0)), Some(11));
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TiledOrder<A, W> {
    across: A,
    within: W,
    tiling: Tiling,
    /// The first and last cell of `within`, kept so that `segment` need not look them up.
    ends: (Cell, Cell),
}

impl<A, W> TiledOrder<A, W> {
    /// The order in which the tiles are visited.
    #[inline]
    pub const fn across(&self) -> &A {
        &self.across
    }

    /// The order inside each tile.
    #[inline]
    pub const fn within(&self) -> &W {
        &self.within
    }

    /// Which tiles are upside down.
    #[inline]
    pub const fn turn(&self) -> Turn {
        self.tiling.turn
    }
}

impl<A: ScanOrder, W: ScanOrder> TiledOrder<A, W> {
    /// Makes the order with every tile upright. The shape of `across` counts the tiles, and the
    /// shape of `within` counts the cells of one tile.
    ///
    /// # Errors
    /// [`GridError::SideOutOfRange`] if a side of the whole would reach 2^32.
    #[inline(always)]
    pub fn new(across: A, within: W) -> Result<Self, GridError> {
        let tiling = Tiling::new(across.shape(), within.shape(), Turn::Upright)?;
        Ok(Self { ends: (within.first_cell(), within.last_cell()), across, within, tiling })
    }

    /// Says which tiles are mounted upside down.
    #[inline]
    #[must_use]
    pub fn with_turn(mut self, turn: Turn) -> Self {
        self.tiling.turn = turn;
        self.tiling.turn_bits = TurnBits::new(turn);
        self
    }

    /// Copies the first of the `whole` tiles a row at a time, as far as the inner order can. Returns
    /// the tiles that are left.
    #[inline(always)]
    fn copy_tile_rows<T: Copy + 'static, const GATHER: bool>(
        &self,
        job: &mut CopyJob<'_, T, GATHER>,
        mut whole: Range<usize>,
    ) -> Range<usize> {
        let (Some(copy_row), Turn::Upright) =
            (self.within.__tile_row_copy::<T, GATHER>(), self.turn())
        else {
            return whole;
        };
        let tile = self.within.shape();
        let mut tiles = Cells::new(&self.across, whole.start as u64..whole.end as u64);
        while let Some((leftmost, (0, 1), count)) = tiles.next_segment() {
            let [first, end] =
                [0, count as usize].map(|it| (whole.start + it) * tile.area() as usize);
            let mut part = job.part(first..end).within(self.tiling.origin(leftmost), first);
            let row = Shape::new(tile.rows(), count * tile.cols()).ok();
            let Some((from, to, stride)) = row.and_then(|row| part.as_upright(row)) else { break };
            copy_row(from, to, stride);
            whole.start += count as usize;
        }
        whole
    }

    /// Has the inner order copy `part`, which lies in `tile`. The tile's ranks start at `first`.
    #[inline(always)]
    fn copy_tile<T: Copy + 'static, const GATHER: bool>(
        &self,
        part: CopyJob<'_, T, GATHER>,
        tile: Cell,
        first: usize,
    ) {
        let mut part = part.within(self.tiling.origin(tile), first);
        if self.tiling.turn_bits.is_turned(tile) {
            part = part.oriented(Orientation::half_turn(true), self.within.shape());
        }
        self.within.__copy(part);
    }
}

impl<A: ScanOrder, W: ScanOrder> ScanOrder for TiledOrder<A, W> {
    #[inline]
    fn shape(&self) -> Shape {
        self.tiling.whole
    }

    #[inline(always)]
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
        // Steps one tile toward `end`, and returns that tile's cell `inner` in whole-grid coordinates.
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

    #[inline]
    fn __segment_rest(&self, cell: Cell, rank: u64) -> SegmentRest {
        let (tile, inner) = self.tiling.split(cell);
        let inner_rank = existing(self.within.rank(inner));
        let SegmentRest { step, steps, after } = self.within.__segment_rest(inner, inner_rank);
        let len = u64::from(steps) + 1;
        let after = if inner_rank + len < self.tiling.tile.area() {
            self.tiling.join(tile, after)
        } else {
            self.cell(rank + len).unwrap_or(cell)
        };
        let step = if self.tiling.turn_bits.is_turned(tile) { (-step.0, -step.1) } else { step };
        SegmentRest { step, steps, after }
    }

    #[inline(always)]
    fn __structure(&self) -> Structure<'_> {
        let Self { ref across, ref within, tiling, ends } = *self;
        Structure::Tiled(TiledOrder { across, within, tiling, ends })
    }

    #[inline(always)]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, mut job: CopyJob<'_, T, GATHER>) {
        let tiles = self.across.shape();
        let area = self.within.shape().area() as usize;
        let (whole, left_over) = job.split(tiles.area() as usize, area);
        let whole = self.copy_tile_rows(&mut job, whole);
        let structure = self.across.__structure();
        let mut cells = Cells::new(&self.across, whole.start as u64..whole.end as u64);
        for index in whole {
            // Prefer a table: if it is a constant, the compiler works out where each tile is.
            let tile = match structure {
                Structure::Table(table) => cell_at(tiles, table.positions[index].into()),
                _ => existing(cells.next()),
            };
            let first = index * area;
            self.copy_tile(job.part(first..first + area), tile, first);
        }
        for ranks in left_over.into_iter().filter(|ranks| !ranks.is_empty()) {
            let index = ranks.start / area;
            let tile = existing(self.across.cell(index as u64));
            self.copy_tile(job.part(ranks), tile, index * area);
        }
    }
}
