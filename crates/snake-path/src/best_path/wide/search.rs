//! A path through a core, found depth first over the same frontiers as the sweep.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use grid_core::Direction;

use super::SkipTask;
use crate::RouteError;
use crate::best_path::frontier::Frontier;
use crate::best_path::links::{Links, Upright};

/// Far above any core that is known. They bound the stack, the time and the memory of a search.
const MAX_AREA: u64 = Frontier::MAX_WIDTH.pow(2) as u64;
const MAX_TRIES: usize = 1 << 21;

pub(super) fn moves(core: &SkipTask) -> Result<Vec<Direction>, RouteError> {
    let area = core.shape.area();
    if area > MAX_AREA {
        return Err(RouteError::PlanFailed);
    }
    let (grid, tried) = (Upright::new(core.shape), vec![BTreeSet::new(); area as usize]);
    let mut search = Search { core, grid, links: Links::new(grid)?, tried, tries: 0 };
    if !search.completes(0, Frontier::EMPTY) {
        return Err(RouteError::PlanFailed);
    }
    Ok(search.links.into_moves(core.start)?)
}

struct Search<'a> {
    core: &'a SkipTask,
    grid: Upright,
    links: Links,
    /// For each cell, the frontiers that have stood before it.
    tried: Vec<BTreeSet<Frontier>>,
    tries: usize,
}

impl Search<'_> {
    /// Whether the cells from that number on can complete the path. If so, it has linked them.
    fn completes(&mut self, number: usize, frontier: Frontier) -> bool {
        let (core, grid) = (self.core, self.grid);
        if number == self.tried.len() {
            return frontier == Frontier::DONE;
        }
        let (cell, col) = (grid.cell(number as u64), number as u32 % grid.width);
        if core.skipped.contains(&cell) {
            let next = frontier.skip(col, grid.width);
            return next.is_some_and(|next| self.completes(number + 1, next));
        }
        // The search ends at its first success, so a frontier that comes up again has failed.
        if self.tries == MAX_TRIES || !self.tried[number].insert(frontier) {
            return false;
        }
        self.tries += 1;
        for (next, exits) in frontier.visits(col, grid.width, core.is_end(cell)) {
            let leads_on = grid.directions(exits).all(|way| core.next(cell, way).is_some());
            if leads_on && self.completes(number + 1, next) {
                self.links.add(cell, exits);
                return true;
            }
        }
        false
    }
}
