//! Grids whose short side is 6 or more.
//!
//! [`skips`] lists sets of cells from light to heavy, and the first that [`forced`] does not refute
//! is skipped. [`shrink`] then deletes plain lines, [`search`] finds a path on the core that is
//! left, and [`stretch`] puts the lines back.

mod forced;
mod search;
mod shrink;
mod skips;
mod stretch;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use grid_core::{Cell, Corner, Direction, GridView, Shape};

use super::{BestPath, heavier, spans_of, through, weighed};
use crate::route::Plan;
use crate::{RouteError, Weight, covering_path, spans};

/// The ends are two cells, and the weights have been checked.
pub(super) fn best_path<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let mut tasks = skips::lightest_first(weights, start, end).map(|skipped| Task {
        shape,
        start,
        end,
        skipped,
    });
    let task = tasks.find(forced::allows).ok_or(RouteError::PlanFailed)?;
    let long_way = weighed(weights, task.plan()?, end, spans_of(shape, &task.skipped))?;

    // Ends that shut in a corner can have either that corner or the rest of the grid.
    let is_end = |cell| cell == start || cell == end;
    let Some(corner) = corners(shape).find(|&corner| neighbours(shape, corner).all(is_end)) else {
        return Ok(long_way);
    };
    let mut cells = [start, corner, end];
    let plan = through(&cells);
    cells.sort_unstable();
    let skipped = spans::others(shape, spans_of(shape, &cells)).collect();
    Ok(heavier(long_way, weighed(weights, plan, end, skipped)?))
}

/// A path to find: from `start` to `end` through all cells but `skipped`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Task {
    shape: Shape,
    start: Cell,
    end: Cell,
    skipped: Vec<Cell>,
}

impl Task {
    fn plan(&self) -> Result<Plan, RouteError> {
        if self.skipped.is_empty() {
            return Ok(covering_path(self.shape, self.start, self.end)?.plan);
        }
        let (core, cuts) = shrink::core(self);
        let moves = search::moves(&core)?;
        let moves = stretch::restored(&core, &moves, &cuts).ok_or(RouteError::PlanFailed)?;
        Ok(moves.starting_at(self.start))
    }

    fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || cell == self.end
    }

    /// The neighbour in that direction, if the path has to visit it.
    fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.shape.travel(cell, direction.into()).filter(|next| !self.skipped.contains(next))
    }
}

fn corners(shape: Shape) -> impl Iterator<Item = Cell> {
    Corner::ALL.into_iter().map(move |corner| shape.corner(corner))
}

fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |direction| shape.travel(cell, direction.into()))
}
