//! A covering path between any two cells.
//!
//! Two reductions shrink the grid, and [`check_covering_path`] vouches for every part before it is
//! entered, so nothing is ever undone. Each reduction takes all the lines that it can at once, so
//! their number does not grow with the grid.

use grid_core::{Cell, Corner, Direction, Shape};

use super::corners;
use super::moves::{Lines, Moves};
use crate::check_covering_path;
use crate::route::Weave;

#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) shape: Shape,
    pub(super) start: Cell,
    pub(super) end: Cell,
}

impl Task {
    /// The task has to be possible. That a reduction then fits is tested and not proved: they see
    /// only parities and distances of a few lines, and the tests try all of those.
    pub(super) fn solve(self) -> Option<Moves> {
        if self.is_corner(self.start) && self.is_corner(self.end) {
            return Some(corners::path(self.shape, self.start, self.end, None));
        }
        let stripped = Direction::ALL.into_iter().find_map(|side| self.strip(side));
        stripped.or_else(|| self.split(0)).or_else(|| self.split(1))
    }

    /// Solves the grid without an even block of lines at `side`, then takes those in by a detour.
    ///
    /// ```text
    /// S  E--o          S  E--o
    /// |     |          |     |
    /// o--o--o    →     o  o--o
    ///                  |  |        the block: two lines at the side `Down`
    ///                  o  o--o
    ///                  |     |
    ///                  o--o--o
    /// ```
    fn strip(self, side: Direction) -> Option<Moves> {
        let free = self.shape.room(self.start, side).min(self.shape.room(self.end, side));
        let len = self.shape.area() / u64::from(self.extent(side));
        // What is left may be too thin for its ends. From a width of 4 it never is.
        let mut counts =
            (2..=free).rev().take(5).filter(|count| count % 2 == 0 || len.is_multiple_of(2));
        let (count, inner) = counts.find_map(|count| Some((count, self.without(side, count)?)))?;
        inner.with_detour(side, count)
    }

    /// Solves the task, and replaces a move along `side` by a loop through `count` lines beyond it.
    ///
    /// ```text
    /// o--o--a  b--o     the move from a to b, with a `place` of 2
    ///       |  |
    /// o--o--o  o--o     the first new line: back from a, and in the end back to b
    /// |           |
    /// o--o--o--o--o     the other lines: a block covered from corner to corner
    /// ```
    fn with_detour(self, side: Direction, count: u32) -> Option<Moves> {
        let (mut moves, mut weaves) = (Moves::default(), self.solve()?.weaves.into_iter());
        let mut at = self.start;
        let (weave, index, place) = loop {
            let weave = weaves.next()?;
            if let Some((index, place)) = self.run_along(side, &weave, at) {
                break (weave, index, place);
            }
            at = weave.cell_before(weave.runs.end, at);
            moves.weave(weave);
        };
        let run = weave.run(index);
        let (back, lines) = (run.direction.opposite(), self.extent(run.direction));
        moves.weave(Weave { runs: weave.runs.start..index, ..weave });
        moves.run(side, 1);
        moves.run(back, place);
        moves.run(side, 1);
        let block = Lines { along: side, len: count - 1, across: run.direction, lines };
        moves.cover(block, false, None);
        moves.run(side.opposite(), 1);
        moves.run(back, lines - 2 - place);
        moves.run(side.opposite(), 1);
        moves.run(run.direction, run.len - 1);
        moves.weave(Weave { runs: index + 1..weave.runs.end, ..weave });
        moves.weaves.extend(weaves);
        Some(moves)
    }

    /// A run of the weave that lies along `side`, and how many cells of that side are behind it.
    fn run_along(self, side: Direction, weave: &Weave, start: Cell) -> Option<(u64, u32)> {
        // A weave that touches a side does so in its first or its last four runs.
        let mut runs = weave.runs.clone().take(4).chain(weave.runs.clone().rev().take(4));
        runs.find_map(|index| {
            let (cell, direction) = (weave.cell_before(index, start), weave.run(index).direction);
            let parallel = is_vertical(direction) != is_vertical(side);
            (parallel && self.shape.room(cell, side) == 0)
                .then(|| (index, self.shape.room(cell, direction.opposite())))
        })
    }

    /// Cuts the grid between start and end, close to one that is not in a corner, and crosses the
    /// cut `inset` cells from an edge. With no inset, the larger part has one more end in a corner.
    ///
    /// ```text
    /// o--o--o--o--o
    /// |           |     the head: from S to the cell before the cut
    /// o  S--o--o--o
    /// | . . . . . .     the cut, crossed with no inset
    /// o--o--o--o--E     the tail
    /// ```
    fn split(self, inset: u32) -> Option<Moves> {
        let mut cuts = Direction::ALL.into_iter().flat_map(|side| {
            let between = self.shape.room(self.start, side) + 1..=self.shape.room(self.end, side);
            let near_end = self.is_corner(self.start);
            let (first, last) = if near_end { (0, 4) } else { (4, 0) };
            let counts = between.clone().take(first).chain(between.rev().take(last));
            counts.flat_map(move |count| [(side, count, false), (side, count, true)])
        });
        let (side, head, tail) = cuts.find_map(|(side, count, far)| {
            let (leave, enter) = (
                self.line_cell(side, count - 1, far, inset),
                self.line_cell(side, count, far, inset),
            );
            let head =
                Self { end: leave, ..self }.without(side.opposite(), self.extent(side) - count)?;
            Some((side, head, Self { start: enter, ..self }.without(side, count)?))
        })?;
        let mut moves = head.solve()?;
        moves.run(side.opposite(), 1);
        moves.weaves.extend(tail.solve()?.weaves);
        Some(moves)
    }

    /// The same ends on the grid less `count` lines at `side`, if that task is possible.
    fn without(self, side: Direction, count: u32) -> Option<Self> {
        let (rows, cols) = if is_vertical(side) { (count, 0) } else { (0, count) };
        let shape = Shape::new(self.shape.rows() - rows, self.shape.cols() - cols).ok()?;
        let [start, end] = [self.start, self.end].map(|cell| match side {
            Direction::Up | Direction::Left => Cell::new(cell.row - rows, cell.col - cols),
            Direction::Down | Direction::Right => cell,
        });
        check_covering_path(shape, start, end).ok().map(|()| Self { shape, start, end })
    }

    /// In the line at that depth from `side`, the cell `inset` from its first or last one.
    fn line_cell(self, side: Direction, depth: u32, last: bool, inset: u32) -> Cell {
        let end = if last { self.shape.corner(Corner::BottomRight) } else { Cell::new(0, 0) };
        let end = Cell::new(end.row.abs_diff(inset), end.col.abs_diff(inset));
        let line = self.shape.room(Cell::new(0, 0), side).abs_diff(depth);
        if is_vertical(side) { Cell::new(line, end.col) } else { Cell::new(end.row, line) }
    }

    fn extent(self, direction: Direction) -> u32 {
        if is_vertical(direction) { self.shape.rows() } else { self.shape.cols() }
    }

    fn is_corner(self, cell: Cell) -> bool {
        Corner::ALL.into_iter().any(|corner| self.shape.corner(corner) == cell)
    }
}

fn is_vertical(direction: Direction) -> bool {
    direction.col_step() == 0
}
