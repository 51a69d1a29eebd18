//! Finds a path through a core, depth first, over the same frontiers as the DP of narrow grids.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use grid_core::Direction;

use super::task::SkipTask;
use crate::best_path::frontier::Frontier;
use crate::best_path::links::{Links, Upright};
use crate::error::RouteError;

/// The most cells in a core, which is the small grid that is left after shrinking. Check 2 of
/// `docs/proof.md` finds none with more than 169.
///
/// This limit bounds the depth of the recursion. It also makes sure that the core's short side fits
/// in a [`Frontier`].
const MAX_AREA: u64 = Frontier::MAX_WIDTH.pow(2) as u64;
/// The most frontiers that a search tries, which bounds its time and memory. The hardest core of
/// Check 2 takes 106,689.
pub(super) const MAX_TRIES: usize = 1 << 21;

/// Finds the moves of a path that solves `core`. Fails with [`RouteError::PlanFailed`] if there is
/// none, or after trying `tries` frontiers.
pub(super) fn moves(core: &SkipTask, tries: usize) -> Result<Vec<Direction>, RouteError> {
    let area = core.shape.area();
    if area > MAX_AREA {
        return Err(RouteError::PlanFailed);
    }
    let grid = Upright::new(core.shape);
    let tried = vec![BTreeSet::new(); area as usize];
    let mut search = Search { core, grid, links: Links::new(grid)?, tried, tries_left: tries };
    if !search.completes(0, Frontier::EMPTY) {
        return Err(RouteError::PlanFailed);
    }
    Ok(search.links.into_moves(core.start)?)
}

struct Search<'a> {
    core: &'a SkipTask,
    grid: Upright,
    links: Links,
    /// For each cell, the frontiers with which the search has already reached that cell.
    tried: Vec<BTreeSet<Frontier>>,
    /// How many more frontiers the search may try.
    tries_left: usize,
}

impl Search<'_> {
    /// Tries to complete the partial path of `frontier` with the cells from `number` on. On
    /// success, adds their edges to `links` and returns true.
    fn completes(&mut self, number: usize, frontier: Frontier) -> bool {
        let Self { core, grid, .. } = *self;
        if number == self.tried.len() {
            return frontier == Frontier::DONE;
        }
        let cell = grid.cell(number as u64);
        let col = number as u32 % grid.width;
        if core.skipped.contains(&cell) {
            let next = frontier.skip(col, grid.width);
            return next.is_some_and(|next| self.completes(number + 1, next));
        }
        // The search ends at its first success, so a frontier that comes up again has failed.
        if self.tries_left == 0 || !self.tried[number].insert(frontier) {
            return false;
        }
        self.tries_left -= 1;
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
