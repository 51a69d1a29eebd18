//! Covering routes with few turns.
//!
//! They are made by the covering planner's own steps, so one always fits (Theorem C of
//! `docs/proof.md`). Two things differ: the step is the one with the least `estimate` of turns, and
//! each block is covered along its longer side where the colours allow.

mod estimate;

use alloc::vec::Vec;

use grid_core::{Cell, Corner, Direction, Shape};

use super::block::CornerBlock;
use super::open_tour::opened;
use super::solve::Step;
use super::task::Task;
use super::{check_covering_path, corners, covering_path, covering_path_from, covering_tour};
use crate::error::RouteError;
use crate::plan::Plan;
use crate::route::Route;

/// How many steps deep the best one is chosen, before the plain planner takes over. On a thin grid
/// the best step may take only a few lines, again and again, so a limit keeps the time O(1).
const CHOSEN_STEPS: u32 = 8;

/// How many first steps are followed to the end, because the estimate misses the turns where parts
/// join. On 10×10 the mean path has 31.3 legs with one, 26.5 with eight and 26.4 with all.
const FIRST_STEPS_TRIED: usize = 8;

const TOUR_START: Cell = Cell::new(0, 0);

/// A path from `start` that visits every cell once, with few turns. O(1) time and memory.
///
/// It stops on `end`, or for `None` in a corner or next to `start`. It never turns more than
/// [`covering_path`] or [`covering_path_from`] does, but another path may turn less still.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, Shape, covering_path_from, straight_path};
///
/// let (slide, start) = (Shape::new(20, 200)?, Cell::new(7, 90));
/// let legs = straight_path(slide, start, None)?.runs().count();
/// assert!(10 * legs < covering_path_from(slide, start)?.runs().count());
/// # Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// Those of [`covering_path`], or for a free end those of [`covering_path_from`].
pub fn straight_path(shape: Shape, start: Cell, end: Option<Cell>) -> Result<Route, RouteError> {
    let Some(end) = end else { return with_free_end(shape, start) };
    let mut best = covering_path(shape, start, end)?;
    let task = Task { shape, start, end };
    if task.is_between_corners() {
        let plan = solve(task, 0).ok_or(RouteError::PlanFailed)?;
        return Ok(straighter(best, Route::new(shape, start, plan, None)));
    }
    let mut steps: Vec<Step> = task.steps().collect();
    steps.sort_by_cached_key(estimate::of_step);
    for step in steps.into_iter().take(FIRST_STEPS_TRIED) {
        let plan = apply(step, CHOSEN_STEPS - 1).ok_or(RouteError::PlanFailed)?;
        best = straighter(best, Route::new(shape, start, plan, None));
    }
    Ok(best)
}

/// A cycle through every cell with few turns, from the top-left cell and back. O(1) time and memory.
///
/// It never turns more than [`covering_tour`] does.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Shape, straight_tour};
///
/// assert_eq!(straight_tour(Shape::new(5, 4)?)?.to_string(), "RRRDDDDLUUULDDDLUUUU");
/// # Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Errors
/// Those of [`covering_tour`].
pub fn straight_tour(shape: Shape) -> Result<Route, RouteError> {
    let plain = covering_tour(shape)?;
    Ok(straighter(plain, Route::new(shape, TOUR_START, tour(shape), None)))
}

/// The straightest of the paths to each corner, and of the tour without its last move.
fn with_free_end(shape: Shape, start: Cell) -> Result<Route, RouteError> {
    let mut best = covering_path_from(shape, start)?;
    for end in Corner::ALL.map(|corner| shape.corner(corner)) {
        if check_covering_path(shape, start, end).is_ok() {
            best = straighter(best, straight_path(shape, start, Some(end))?);
        }
    }
    if covering_tour(shape).is_ok() {
        let plan = opened(&tour(shape), TOUR_START, start).ok_or(RouteError::PlanFailed)?;
        best = straighter(best, Route::new(shape, start, plan, None));
    }
    Ok(best)
}

/// The moves of a tour from [`TOUR_START`], on a grid that has one.
fn tour(shape: Shape) -> Plan {
    corners::tour_by(shape, Direction::Right, CornerBlock::cover_straight)
}

/// The route with fewer turns, or the first if they have as many.
fn straighter(first: Route, second: Route) -> Route {
    if second.path.run_count < first.path.run_count { second } else { first }
}

/// The moves for a possible task, by the best step for `steps_left` levels and then by the first.
fn solve(task: Task, steps_left: u32) -> Option<Plan> {
    if task.is_between_corners() {
        return Some(corners::path_by(task, CornerBlock::cover_straight));
    }
    if steps_left == 0 {
        return task.solve();
    }
    apply(task.steps().min_by_key(estimate::of_step)?, steps_left - 1)
}

/// The moves for the task that `step` reduces, with `steps_left` more levels of chosen steps.
fn apply(step: Step, steps_left: u32) -> Option<Plan> {
    step.apply(|part| solve(part, steps_left), CornerBlock::cover_straight)
}
