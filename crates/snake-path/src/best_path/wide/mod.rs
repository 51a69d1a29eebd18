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

use crate::cover::covering_path;
use crate::error::RouteError;
use crate::plan::Path;
use crate::weight::Weight;

/// A grid is wide if both its sides are at least this long. `docs/proof.md` assumes it throughout.
pub(super) const MIN_SIDE: u32 = 6;

/// The task that skips the least weight, among those that have a path. The ends are two different
/// cells, and the weights have been checked.
pub(super) fn lightest_task<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<SkipTask, RouteError> {
    let shape = weights.shape();
    let candidates = skips::lightest_first(weights, start, end);
    let mut tasks = candidates.map(|skipped| SkipTask { shape, start, end, skipped });
    tasks.find(forced::allows).ok_or(RouteError::PlanFailed)
}

/// A path to find: from `start` to `end` through all cells but `skipped`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SkipTask {
    shape: Shape,
    start: Cell,
    end: Cell,
    pub(super) skipped: Vec<Cell>,
}

impl SkipTask {
    /// Its path. By Theorem B this never fails for a candidate that [`forced::allows`].
    pub(super) fn path(&self) -> Result<Path, RouteError> {
        if self.skipped.is_empty() {
            return Ok(covering_path(self.shape, self.start, self.end)?.path);
        }
        let (core, cuts) = shrink::core(self);
        let moves = search::moves(&core)?;
        let plan = stretch::restored(&core, &moves, &cuts).ok_or(RouteError::PlanFailed)?;
        Ok(Path::woven(self.shape, self.start, &plan))
    }

    /// The corner whose two neighbours are the ends, if there is one.
    pub(super) fn shut_corner(&self) -> Option<Cell> {
        corners(self.shape).find(|&corner| neighbours(self.shape, corner).all(|at| self.is_end(at)))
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
