//! What [`best_path`](crate::best_path) returns.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_core::{Cell, Direction, Run, Shape};

use crate::route::{Plan, moved};
use crate::spans::{Span, cell_at};

/// A best path between any cells, and what it collects. It prints as the letters `UDLR`.
///
/// It is not a [`Route`](crate::Route), which never skips more than one cell: this can skip nearly
/// all. Its iterators cost O(1) an item, and two paths are equal if their moves and totals are.
#[derive(Clone, Debug)]
pub struct BestPath<T> {
    pub(super) shape: Shape,
    pub(super) end: Cell,
    pub(super) total: T,
    pub(super) skipped: Vec<Span>,
    /// A path is either planned or, on a narrow grid, listed move by move. The other is empty.
    pub(super) plan: Plan,
    pub(super) listed: Vec<Direction>,
}

impl<T> BestPath<T> {
    /// The sum of the weights of its cells. [`Weight::Total`](crate::Weight::Total) has its accuracy.
    pub fn total(&self) -> T
    where
        T: Copy,
    {
        self.total
    }

    /// The grid that it runs on.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.plan.start
    }

    /// Its last cell: the one asked for, or where it paid to stop.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// Every cell that it does not visit, row by row.
    pub fn skipped(&self) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.shape;
        self.skipped.iter().cloned().flatten().map(move |position| cell_at(shape, position))
    }

    /// How many moves it has. O(1).
    pub fn move_count(&self) -> u64 {
        self.plan.move_count() + self.listed.len() as u64
    }

    /// Its straight stretches. None is empty, and each turns from the one before.
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        let listed = self.listed.chunk_by(Direction::eq);
        self.plan.runs().chain(listed.map(|run| Run::new(run[0], run.len() as u32)))
    }

    /// Its moves, one by one.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + Clone {
        self.plan.moves().chain(self.listed.iter().copied())
    }

    /// The start, then the cell after each move.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut cell = self.start();
        self.plan.cells().chain(self.listed.iter().map(move |&direction| {
            cell = moved(cell, direction, 1);
            cell
        }))
    }
}

impl<T: PartialEq> PartialEq for BestPath<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.start(), &self.total) == (other.shape, other.start(), &other.total)
            && self.runs().eq(other.runs())
    }
}

impl<T: Eq> Eq for BestPath<T> {}

impl<T> fmt::Display for BestPath<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.fmt(f)?;
        self.listed.iter().try_for_each(|direction| f.write_char(direction.letter()))
    }
}
