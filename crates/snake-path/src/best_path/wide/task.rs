//! A path to find once its skipped cells are chosen, and the geometry round it.

use alloc::vec::Vec;

use grid_core::{Axis, Cell, Corner, Direction, Shape};

pub(super) const AXES: [Axis; 2] = [Axis::Rows, Axis::Columns];

/// A path to find: from `start` to `end` through all cells but `skipped`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::best_path) struct SkipTask {
    pub(in crate::best_path) shape: Shape,
    pub(in crate::best_path) start: Cell,
    pub(in crate::best_path) end: Cell,
    pub(in crate::best_path) skipped: Vec<Cell>,
}

impl SkipTask {
    pub(super) fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || cell == self.end
    }

    /// Yields the marked cells: the skipped cells and the ends.
    pub(super) fn marks(&self) -> impl Iterator<Item = Cell> + Clone {
        self.skipped.iter().copied().chain([self.start, self.end])
    }

    /// Returns the neighbour of `cell` in `direction`, unless it is off the grid or skipped.
    pub(super) fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.shape.travel(cell, direction.into()).filter(|next| !self.skipped.contains(next))
    }

    /// Finds the corner whose two neighbours are the ends, if there is one.
    pub(in crate::best_path) fn shut_corner(&self) -> Option<Cell> {
        corners(self.shape).find(|&corner| neighbours(self.shape, corner).all(|at| self.is_end(at)))
    }

    /// Inserts `change` lines just before line `first`, or deletes lines there if `change` is
    /// negative. Returns `None` if no line is left.
    pub(super) fn resized(&self, axis: Axis, first: u32, change: i64) -> Option<Self> {
        let shift = |line: u32| if line < first { line } else { (i64::from(line) + change) as u32 };
        let shifted = |cell: Cell| match axis {
            Axis::Rows => Cell::new(shift(cell.row), cell.col),
            Axis::Columns => Cell::new(cell.row, shift(cell.col)),
        };
        let past_the_corner = shifted(Cell::new(self.shape.rows(), self.shape.cols()));
        Some(Self {
            shape: Shape::new(past_the_corner.row, past_the_corner.col).ok()?,
            start: shifted(self.start),
            end: shifted(self.end),
            skipped: self.skipped.iter().copied().map(shifted).collect(),
        })
    }
}

/// Returns the row or the column of `cell`, as `axis` says.
pub(super) fn line_of(cell: Cell, axis: Axis) -> u32 {
    if axis == Axis::Rows { cell.row } else { cell.col }
}

/// Returns the number of rows or of columns, as `axis` says.
pub(super) fn line_count(shape: Shape, axis: Axis) -> u32 {
    if axis == Axis::Rows { shape.rows() } else { shape.cols() }
}

pub(super) fn corners(shape: Shape) -> impl Iterator<Item = Cell> {
    Corner::ALL.into_iter().map(move |corner| shape.corner(corner))
}

pub(super) fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |direction| shape.travel(cell, direction.into()))
}
