//! Covering routes with few turns.
//!
//! This planner takes the same steps as `covering_path`, so a step always fits (Theorem C of
//! `docs/proof.md`). But it takes the step with the lowest `estimate` of turns, not the first that
//! fits.

mod estimate;

use alloc::vec::Vec;

use grid_core::{Cell, Corner, Shape};

use super::solve::Step;
use super::task::Task;
use super::{covering_path, covering_tour, open_tour};
use crate::coverable::check_covering_path;
use crate::error::RouteError;
use crate::plan::Plan;
use crate::route::Route;

/// To what depth steps are chosen by their estimate. Deeper down, the first step that fits is
/// taken. On a thin grid the best step may remove only a few lines each time, so this limit keeps
/// the time O(1).
const CHOSEN_STEPS: u32 = 8;

/// How many choices of the first step are planned in full, because the estimate misses the turns
/// where parts join. On 10×10 the mean path has 31.3 legs with one choice, 26.5 with eight and 26.4
/// with all.
const FIRST_STEPS_TRIED: usize = 8;

/// A path from `start` that visits every cell once, with few turns. O(1) time and memory.
///
/// It stops on `end`, or for `None` in a corner or next to `start`. It never turns more than
/// [`covering_path`] does, and takes about a hundred times as long. Another path may turn less still.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Shape, straight_path};
///
/// let path = straight_path(Shape::new(20, 200)?, Cell::new(7, 90), None)?;
/// assert_eq!((path.cells().count(), path.runs().count()), (4000, 41));
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// Those of [`covering_path`].
pub fn straight_path(
    shape: Shape,
    start: Cell,
    end: impl Into<Option<Cell>>,
) -> Result<Route, RouteError> {
    match end.into() {
        Some(end) => between_ends(Task { shape, start, end }),
        None => with_free_end(shape, start),
    }
}

/// Plans a path from each of the most promising first steps, and keeps the straightest.
fn between_ends(task: Task) -> Result<Route, RouteError> {
    let mut best = covering_path(task.shape, task.start, task.end)?;
    if task.is_between_corners() {
        return Ok(best);
    }
    let mut steps: Vec<Step> = task.steps().collect();
    steps.sort_by_cached_key(estimate::of_step);
    for step in steps.into_iter().take(FIRST_STEPS_TRIED) {
        let plan =
            step.apply(|part| solve(part, CHOSEN_STEPS - 1)).ok_or(RouteError::PlanFailed)?;
        best = straighter(best, Route::new(task.shape, task.start, plan, &[]));
    }
    Ok(best)
}

/// Plans a path to each corner, and a tour opened at `start`, and keeps the straightest.
fn with_free_end(shape: Shape, start: Cell) -> Result<Route, RouteError> {
    let mut best = covering_path(shape, start, None)?;
    for end in Corner::ALL.map(|corner| shape.corner(corner)) {
        if check_covering_path(shape, start, end).is_ok() {
            best = straighter(best, between_ends(Task { shape, start, end })?);
        }
    }
    if covering_tour(shape).is_ok() {
        best = straighter(best, open_tour(shape, None, start)?);
    }
    Ok(best)
}

/// Returns the route with fewer turns, or `first` on a tie.
fn straighter(first: Route, second: Route) -> Route {
    if second.path.run_count < first.path.run_count { second } else { first }
}

/// Plans a possible `task`. It takes the step with the lowest estimate to a depth of `steps_left`,
/// and the first step that fits below that.
fn solve(task: Task, steps_left: u32) -> Option<Plan> {
    if steps_left == 0 || task.is_between_corners() {
        return task.solve();
    }
    task.steps().min_by_key(estimate::of_step)?.apply(|part| solve(part, steps_left - 1))
}
