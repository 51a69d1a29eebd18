//! A path as the edges of each cell, decided in the order that keeps the frontier short.

use alloc::vec::Vec;

use grid_core::internal::{try_filled, try_with_capacity};
use grid_core::{Cell, Direction, GridError, Shape};

use super::frontier::Exits;
use crate::plan::moved;

/// The grid stood on its short side. Its cells are numbered row by row as it then stands.
#[derive(Clone, Copy)]
pub(super) struct Upright {
    pub(super) shape: Shape,
    pub(super) width: u32,
}

impl Upright {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, width: shape.rows().min(shape.cols()) }
    }

    /// The cell of that number, on the grid as it was given.
    #[inline]
    pub(super) fn cell(self, number: u64) -> Cell {
        let (line, place) = (number / u64::from(self.width), number % u64::from(self.width));
        let (row, col) = if self.is_turned() { (place, line) } else { (line, place) };
        Cell::new(row as u32, col as u32)
    }

    /// Where exits lead on the grid as it was given.
    pub(super) fn directions(self, exits: Exits) -> impl Iterator<Item = Direction> {
        let Exits { down, right } = exits;
        let (down, right) = if self.is_turned() { (right, down) } else { (down, right) };
        down.then_some(Direction::Down).into_iter().chain(right.then_some(Direction::Right))
    }

    fn is_turned(self) -> bool {
        self.width < self.shape.cols()
    }
}

/// A byte for each cell, with a bit for each direction in which the path leaves or enters it.
pub(super) struct Links {
    grid: Upright,
    masks: Vec<u8>,
}

impl Links {
    pub(super) fn new(grid: Upright) -> Result<Self, GridError> {
        Ok(Self { grid, masks: try_filled(0, grid.shape.area())? })
    }

    pub(super) fn add(&mut self, cell: Cell, exits: Exits) {
        for direction in self.grid.directions(exits) {
            let [from, to] = [cell, moved(cell, direction, 1)].map(|cell| self.index(cell));
            self.masks[from] |= 1 << direction as u8;
            self.masks[to] |= 1 << direction.opposite() as u8;
        }
    }

    /// The moves from one end of the path to the other.
    pub(super) fn into_moves(self, start: Cell) -> Result<Vec<Direction>, GridError> {
        let mut moves = try_with_capacity(self.grid.shape.area())?;
        let (mut cell, mut back) = (start, 0);
        while let Some(&direction) =
            Direction::ALL.get((self.masks[self.index(cell)] ^ back).trailing_zeros() as usize)
        {
            moves.push(direction);
            (cell, back) = (moved(cell, direction, 1), 1 << direction.opposite() as u8);
        }
        Ok(moves)
    }

    /// The row-major positions of the cells with no edge.
    pub(super) fn unlinked(&self) -> impl Iterator<Item = u64> {
        self.masks.iter().zip(0..).filter(|&(&mask, _)| mask == 0).map(|(_, position)| position)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.grid.shape.cols() as usize + cell.col as usize
    }
}
