//! The outward spiral: runs of 1, 1, 2, 2, 3 … moves from a start cell, less what is off the grid.
//!
//! The cells visited so far always make a rectangle, and the spiral adds one *line* at a time to one
//! of its four *sides*. Side 0 is where the first step goes, and the others follow in turn. The line
//! on `side` at `distance` from the start has the number 4 · `distance` + `side`:
//!
//! ```text
//! 10  7  7  7  8
//! 10  6  3  4  8        Each cell's line, if the first step is to the right.
//! 10  6  5  5  8        Line 3 is the start alone.
//! 10  9  9  9  9
//! ```
//!
//! So a rank is the area of such a rectangle, cut to the grid, less the cells still to come in its
//! last line.

use core::ops::Range;

use super::CopyJob;
use crate::{Cell, Direction, GridError, ScanOrder, Segment, Shape};

/// The number of the line that holds only the start. There are none before it.
const FIRST_LINE: u64 = 3;

/// The spiral that winds outward from any cell, so that the cells near the start come first.
///
/// Stages, tile renderers and Ulam's spiral go this way. It makes straight runs of 1, 1, 2, 2, 3 …
/// moves, and passes over whatever is off the grid. So once it has met an edge, a cell may not
/// touch the one before it. If each has to, use a [`SpiralOrder`](crate::SpiralOrder).
///
/// [`ScanOrder`] has the methods that list its cells and copy values by it. They take time
/// linear in the cells, however thin the grid is. It stores no table, and is exact for every
/// side below 2^32.
///
/// ```
/// use grid_core::{Cell, OutwardOrder, Shape, ranks_by_position};
///
/// const SPIRAL: OutwardOrder = OutwardOrder::centred(Shape::fixed::<3, 5>());
/// assert_eq!(ranks_by_position!(u8, SPIRAL), [14, 6, 7, 8,  9,
///                                             13, 5, 0, 1, 10,
///                                             12, 4, 3, 2, 11]);
/// assert_eq!(SPIRAL.anticlockwise().cell(2), Some(Cell::new(0, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutwardOrder {
    shape: Shape,
    start: Cell,
    first_step: Direction,
    is_anticlockwise: bool,
}

impl OutwardOrder {
    /// The clockwise spiral from `start`, whose first run goes in the direction `first`. O(1).
    ///
    /// # Errors
    /// [`GridError::CellOutside`] if `start` is not on the grid.
    #[inline]
    pub const fn new(shape: Shape, start: Cell, first: Direction) -> Result<Self, GridError> {
        match shape.check_cell(start) {
            Ok(()) => Ok(Self { shape, start, first_step: first, is_anticlockwise: false }),
            Err(error) => Err(error),
        }
    }

    /// The clockwise spiral from ((rows − 1) / 2, (cols − 1) / 2), whose first run goes right. O(1).
    #[inline]
    pub const fn centred(shape: Shape) -> Self {
        let start = Cell::new((shape.rows() - 1) / 2, (shape.cols() - 1) / 2);
        Self { shape, start, first_step: Direction::Right, is_anticlockwise: false }
    }

    /// The spiral with the same start and first run that turns anticlockwise, with row 0 on top. O(1).
    ///
    /// A second call changes nothing.
    #[inline]
    #[must_use]
    pub const fn anticlockwise(self) -> Self {
        Self { is_anticlockwise: true, ..self }
    }

    /// [`ScanOrder::shape`] as a `const fn`.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The cell of rank 0.
    #[inline]
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// The direction of the first run, which may lead off the grid.
    #[inline]
    pub const fn first_step(&self) -> Direction {
        self.first_step
    }

    /// Whether it turns anticlockwise.
    #[inline]
    pub const fn is_anticlockwise(&self) -> bool {
        self.is_anticlockwise
    }

    /// [`ScanOrder::rank`] as a `const fn`. O(1).
    #[inline]
    pub const fn rank(&self, cell: Cell) -> Option<u64> {
        if !self.shape.contains(cell) {
            return None;
        }
        let line = self.line_of(cell);
        let visited = self.grid().through(line);
        let ahead = side_of(line + 1);
        let still_to_come = visited.reach[ahead] as i64 - self.offset(cell, ahead);
        Some(visited.area() - 1 - still_to_come as u64)
    }

    /// [`ScanOrder::cell`] as a `const fn`. O(1): an integer square root or a division.
    #[inline]
    pub const fn cell(&self, rank: u64) -> Option<Cell> {
        if rank >= self.shape.area() {
            return None;
        } else if rank == 0 {
            return Some(self.start);
        }
        let grid = self.grid();
        let mut line = 4 * (grid.widest_square_within(rank) + 1);
        while grid.through(line).area() <= rank {
            line += 1;
        }
        Some(self.cell_in(grid.through(line), line, rank))
    }

    /// The cell of `rank`, which must be on `line`. `visited` is the rectangle through that line.
    #[inline]
    const fn cell_in(&self, visited: Rectangle, line: u64, rank: u64) -> Cell {
        let still_to_come = visited.area() - 1 - rank;
        self.on_line(line, visited.reach[side_of(line + 1)] as i64 - still_to_come as i64)
    }

    /// The direction from the start to `side`. A line on one side runs toward the next side.
    #[inline]
    const fn toward(&self, side: usize) -> Direction {
        let clockwise = match self.first_step {
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Up => Direction::Right,
        };
        let second = if self.is_anticlockwise { clockwise.opposite() } else { clockwise };
        [self.first_step, second, self.first_step.opposite(), second.opposite()][side]
    }

    /// The whole grid, as a rectangle around the start.
    #[inline]
    const fn grid(&self) -> Rectangle {
        let mut reach = [0; 4];
        let mut side = 0;
        while side < 4 {
            reach[side] = self.shape.room(self.start, self.toward(side)) as u64;
            side += 1;
        }
        Rectangle { reach }
    }

    /// How far `cell` lies from the start toward `side`. It is negative on the opposite side.
    #[inline]
    const fn offset(&self, cell: Cell, side: usize) -> i64 {
        let direction = self.toward(side);
        (cell.row as i64 - self.start.row as i64) * direction.row_step() as i64
            + (cell.col as i64 - self.start.col as i64) * direction.col_step() as i64
    }

    /// The number of the line that holds `cell`: the last one that the rectangle needs to reach it.
    #[inline]
    const fn line_of(&self, cell: Cell) -> u64 {
        let mut last = 0;
        let mut side = 0;
        while side < 4 {
            let line = 4 * self.offset(cell, side) + side as i64;
            if line > last {
                last = line;
            }
            side += 1;
        }
        last as u64
    }

    /// The cell of `line` that lies `along` cells past the start, in the direction that `line` runs.
    #[inline]
    const fn on_line(&self, line: u64, along: i64) -> Cell {
        let (outward, ahead) = (self.toward(side_of(line)), self.toward(side_of(line + 1)));
        let distance = (line / 4) as i64;
        let down = distance * outward.row_step() as i64 + along * ahead.row_step() as i64;
        let right = distance * outward.col_step() as i64 + along * ahead.col_step() as i64;
        Cell::new((self.start.row as i64 + down) as u32, (self.start.col as i64 + right) as u32)
    }

    /// The first and the last cell that `line` has on the grid, or `None` if it has none.
    #[inline]
    fn ends_of(&self, grid: Rectangle, line: u64) -> Option<(Cell, Cell)> {
        if line < FIRST_LINE || line / 4 > grid.reach[side_of(line)] {
            return None;
        }
        let Rectangle { reach } = grid.through(line);
        let (behind, ahead) = (reach[side_of(line + 3)] as i64, reach[side_of(line + 1)] as i64);
        Some((self.on_line(line, -behind), self.on_line(line, ahead)))
    }
}

impl ScanOrder for OutwardOrder {
    crate::__forward_to_const_fns!();

    /// The part of the cell's line that is on the grid.
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.shape.check_cell(cell).ok()?;
        let (grid, line) = (self.grid(), self.line_of(cell));
        let (first, last) = self.ends_of(grid, line)?;
        // Search four lines each way, which is one on each side. A side that has left the grid never
        // comes back, so if these four have no cell, there are no more.
        let before = (1..=4).find_map(|gap| self.ends_of(grid, line.checked_sub(gap)?));
        let after = (1..=4).find_map(|gap| self.ends_of(grid, line + gap));
        Some(Segment {
            before: before.map(|(_, last)| last),
            first,
            last,
            after: after.map(|(first, _)| first),
        })
    }

    /// Copies line after line, which costs much less than finding each one again as a segment.
    #[inline]
    fn __copy<T: Copy + 'static, const GATHER: bool>(&self, mut job: CopyJob<'_, T, GATHER>) {
        let Range { start: mut rank, end } = job.ranks();
        let Some(first) = self.cell(rank as u64) else { return };
        let (grid, mut line) = (self.grid(), self.line_of(first));
        while rank < end {
            // A line that is off the grid adds nothing to the area.
            let visited = grid.through(line);
            let line_end = visited.area() as usize;
            if rank < line_end {
                let ahead = self.toward(side_of(line + 1));
                let part = job.part(rank..end.min(line_end));
                part.along(
                    self.cell_in(visited, line, rank as u64),
                    (ahead.row_step(), ahead.col_step()),
                );
                rank = line_end;
            }
            line += 1;
        }
    }
}

#[inline]
const fn side_of(line: u64) -> usize {
    (line % 4) as usize
}

/// A rectangle that holds the start.
#[derive(Clone, Copy)]
struct Rectangle {
    /// How many cells it has beyond the start, toward each side.
    reach: [u64; 4],
}

impl Rectangle {
    /// The part of this rectangle that the spiral has visited at the end of `line`.
    #[inline]
    const fn through(mut self, line: u64) -> Self {
        let mut side = 0;
        while side < 4 {
            let distance = (line - side as u64) / 4;
            if distance < self.reach[side] {
                self.reach[side] = distance;
            }
            side += 1;
        }
        self
    }

    /// The part of this rectangle that is at most `radius` rows and columns from the start.
    #[inline]
    const fn square(self, radius: u64) -> Self {
        self.through(4 * radius + 3)
    }

    /// The cells from `side` to the opposite one, where `side` is 0 or 1.
    #[inline]
    const fn span(self, side: usize) -> u64 {
        self.reach[side] + 1 + self.reach[side + 2]
    }

    #[inline]
    const fn area(self) -> u64 {
        self.span(0) * self.span(1)
    }

    /// The greatest radius whose [`square`](Self::square) has at most `cells` cells.
    ///
    /// `cells` is at least 1, and less than the area.
    const fn widest_square_within(self, cells: u64) -> u64 {
        // Find the last radius, up to the answer, at which the square meets an edge.
        let mut base = 0;
        let mut side = 0;
        while side < 4 {
            let radius = self.reach[side];
            if radius > base && self.square(radius).area() <= cells {
                base = radius;
            }
            side += 1;
        }
        // From there to the answer, each span grows at a steady 0, 1 or 2 cells a step.
        let (square, next) = (self.square(base), self.square(base + 1));
        let (width, height) = (square.span(0), square.span(1));
        let steps = match (next.span(0) - width, next.span(1) - height) {
            (0, taller) => (cells / width - height) / taller,
            (wider, 0) => (cells / height - width) / wider,
            (wider, taller) => {
                // Solve (width + wider · steps)(height + taller · steps) = cells, and round down.
                let (one, other) = (width * taller, height * wider);
                let gap = one.abs_diff(other) as u128;
                let discriminant = gap * gap + (4 * wider * taller) as u128 * cells as u128;
                (discriminant.isqrt() as u64 - one - other) / (2 * wider * taller)
            }
        };
        base + steps
    }
}
