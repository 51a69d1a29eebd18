//! Covering routes with few turns.
//!
//! This planner takes the same steps as `covering_path`, so a step always fits (Theorem C of
//! `docs/proof.md`). But it takes the step with the lowest `estimate` of turns, not the
//! first that fits.

mod estimate;

use alloc::vec;
use alloc::vec::Vec;

use grid_core::{Cell, Corner, Shape};

use super::solve::Step;
use super::task::Task;
use super::{covering_path, open_tour};
use crate::course::Course;
use crate::coverable::check_covering_path;
use crate::error::RouteError;
use crate::plan::Plan;
use crate::route::Route;

/// To what depth steps are chosen by their estimate. Deeper down, the first step that fits is
/// taken. On a thin grid the best step may remove only a few lines each time, so this limit keeps
/// the time O(1).
const CHOSEN_STEPS: u32 = 8;

/// How many choices of the first step are planned in full, because the estimate misses the turns
/// where parts join. On 10×10 the mean path has 31.3 runs with one choice, 26.5 with eight and 26.4
/// with all.
const FIRST_STEPS_TRIED: usize = 8;

/// Plans a path with few turns that visits every cell once, for a stage or a robot to drive.
///
/// It starts on `start` and stops on `end`. With an `end` of `None`, it stops in a corner or next
/// to `start`, which usually saves turns. It never turns more often than [`covering_path`] does,
/// but some other path may turn less still.
///
/// It takes longer to plan than that function, but still O(1) time and memory.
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
    let end = end.into();
    let mut best = covering_path(shape, start, end)?;
    let planned_end = best.end();
    let ends = match end {
        Some(end) => vec![end],
        None => {
            if Course::Tour.skipped_colour(shape) == Ok(None) {
                best = straighter(best, open_tour(shape, None, start)?);
            }
            free_ends(shape, start)
        }
    };

    // Plan a path from each of the most promising first steps, to whichever end they lead.
    let mut steps = Vec::new();
    for task in ends.into_iter().map(|end| Task { shape, start, end }) {
        if !task.is_between_corners() {
            steps.extend(task.steps());
        } else if task.end != planned_end {
            best = straighter(best, covering_path(shape, start, task.end)?);
        }
    }
    let mut planner = Planner::default();
    steps.sort_by_cached_key(estimate::of_step);
    for step in steps.into_iter().take(FIRST_STEPS_TRIED) {
        let plan = step
            .apply(|part| planner.solve(part, CHOSEN_STEPS - 1))
            .ok_or(RouteError::PlanFailed)?;
        best = straighter(best, Route::new(shape, start, plan, &[]));
    }
    Ok(best)
}

/// Lists the corners that are worth trying as the end of a path from `start`.
fn free_ends(shape: Shape, start: Cell) -> Vec<Cell> {
    let corners = Corner::ALL.map(|corner| shape.corner(corner));
    // With an even short side, an opened tour is within two runs of the fewest. From a corner, a plain
    // serpentine can save those at no cost.
    if shape.rows().min(shape.cols()).is_multiple_of(2) && !corners.contains(&start) {
        return Vec::new();
    }
    corners.into_iter().filter(|&end| check_covering_path(shape, start, end).is_ok()).collect()
}

/// Returns the route with fewer turns, or `first` on a tie.
fn straighter(first: Route, second: Route) -> Route {
    if second.path.run_count < first.path.run_count { second } else { first }
}

/// Plans tasks by the steps with the lowest estimates.
#[derive(Default)]
struct Planner {
    /// The step chosen for each task so far. Different first steps often lead to the same tasks.
    chosen: Vec<(Task, Step)>,
}

impl Planner {
    /// Plans a possible `task`. It chooses steps to a depth of `steps_left`, and below that takes the
    /// first step that fits.
    fn solve(&mut self, task: Task, steps_left: u32) -> Option<Plan> {
        if steps_left == 0 || task.is_between_corners() {
            return task.solve();
        }
        self.choose_step(task)?.apply(|part| self.solve(part, steps_left - 1))
    }

    fn choose_step(&mut self, task: Task) -> Option<Step> {
        if let Some(&(_, step)) = self.chosen.iter().find(|(known, _)| *known == task) {
            return Some(step);
        }
        let step = task.steps().min_by_key(estimate::of_step)?;
        self.chosen.push((task, step));
        Some(step)
    }
}
