//! Collects a path's edges cell by cell, in the order that a frontier decides them.

use alloc::vec::Vec;

use grid_core::memory::{try_filled, try_with_capacity};
use grid_core::{Cell, Direction, GridError, Shape};

use super::frontier::Exits;
use crate::plan::moved;
use crate::spans::position_of;

/// A view of a grid whose rows are its shorter lines, which keeps frontiers short. It transposes
/// the grid if need be, and numbers the cells row by row.
#[derive(Clone, Copy)]
pub(super) struct Upright {
    /// The grid's own shape, never transposed.
    pub(super) shape: Shape,
    /// The shorter side.
    pub(super) width: u32,
}

impl Upright {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, width: shape.rows().min(shape.cols()) }
    }

    /// Converts a cell's `number` to the grid's own coordinates.
    #[inline]
    pub(super) fn cell(self, number: u64) -> Cell {
        let line = number / u64::from(self.width);
        let place = number % u64::from(self.width);
        let (row, col) = if self.is_transposed() { (place, line) } else { (line, place) };
        Cell::new(row as u32, col as u32)
    }

    /// Converts `exits` to the grid's own directions.
    #[inline]
    pub(super) fn directions(self, exits: Exits) -> impl Iterator<Item = Direction> {
        let Exits { down, right } = exits;
        let (down, right) = if self.is_transposed() { (right, down) } else { (down, right) };
        down.then_some(Direction::Down).into_iter().chain(right.then_some(Direction::Right))
    }

    #[inline]
    fn is_transposed(self) -> bool {
        self.width < self.shape.cols()
    }
}

/// A path's edges. Each cell has a byte, with a bit for each direction that has an edge.
pub(super) struct Links {
    grid: Upright,
    masks: Vec<u8>,
}

impl Links {
    pub(super) fn new(grid: Upright) -> Result<Self, GridError> {
        Ok(Self { grid, masks: try_filled(0, grid.shape.area())? })
    }

    /// Records each edge in `exits`, both at `cell` and at the neighbour that it leads to.
    #[inline]
    pub(super) fn add(&mut self, cell: Cell, exits: Exits) {
        for direction in self.grid.directions(exits) {
            let [from, to] = [cell, moved(cell, direction, 1)].map(|cell| self.index(cell));
            self.masks[from] |= 1 << direction as u8;
            self.masks[to] |= 1 << direction.opposite() as u8;
        }
    }

    /// Follows the edges from `start`, which must be an end of the path, and returns the moves.
    pub(super) fn into_moves(self, start: Cell) -> Result<Vec<Direction>, GridError> {
        let mut moves = try_with_capacity(self.grid.shape.area())?;
        let mut cell = start;
        let mut onward = self.masks[self.index(start)];
        while onward != 0 {
            let direction = Direction::ALL[onward.trailing_zeros() as usize];
            moves.push(direction);
            cell = moved(cell, direction, 1);
            let way_back = 1 << direction.opposite() as u8;
            onward = self.masks[self.index(cell)] ^ way_back;
        }
        Ok(moves)
    }

    /// Yields the row-major positions of the cells that have no edge.
    pub(super) fn unlinked(&self) -> impl Iterator<Item = u64> {
        self.masks.iter().zip(0..).filter(|&(&mask, _)| mask == 0).map(|(_, position)| position)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        position_of(self.grid.shape, cell) as usize
    }
}
