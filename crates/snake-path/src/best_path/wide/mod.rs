//! Best paths on grids whose short side is 6 or more.
//!
//! [`skips`] lists candidates, which are sets of cells to skip, from light to heavy. The first that
//! passes the test in [`forced`] is chosen. [`shrink`] then deletes lines that hold no end and no
//! skipped cell, [`search`] finds a path on the small core that is left, and [`stretch`] puts the
//! lines back.
//!
//! `docs/proof.md` proves that the result is always a best path. The lemmas, theorems and checks
//! named in these modules are in that file. Run its checks after any change here.

pub(super) mod forced;
#[cfg(all(test, feature = "proof"))]
mod proof;
mod search;
pub(super) mod shrink;
mod skips;
mod stretch;
mod task;
#[cfg(test)]
mod tests;

use grid_core::{Cell, GridView};

pub(super) use self::task::SkipTask;
use crate::cover::straight_path;
use crate::error::RouteError;
use crate::route::Route;
use crate::weight::Weight;

/// A grid is wide if both its sides are at least this long. The whole proof assumes it.
pub(super) const MIN_SIDE: u32 = 6;

/// Finds the task that skips the least weight, among the tasks that have a path.
///
/// The ends must differ, and the weights must have been checked. By Theorem A′ it never fails.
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

/// Finds a path for `task`, which must pass the forced-edge test. By Theorem B it never fails.
pub(super) fn solve(task: &SkipTask) -> Result<Route, RouteError> {
    if task.skipped.is_empty() {
        return straight_path(task.shape, task.start, task.end);
    }
    solve_by_core(task, &shrink::core(task), search::MAX_TRIES)
}

/// Searches `core` for a path in at most `tries` tries, and stretches that path to solve `task`.
pub(super) fn solve_by_core(
    task: &SkipTask,
    core: &SkipTask,
    tries: usize,
) -> Result<Route, RouteError> {
    let moves = search::moves(core, tries)?;
    let deletions = shrink::deletions(task, core);
    let plan = stretch::restored(core, &moves, &deletions).ok_or(RouteError::PlanFailed)?;
    Ok(Route::new(task.shape, task.start, plan, &task.skipped))
}
