//! Finds a covering path between any two cells, by reducing the task until both ends are corners.
//!
//! A step *fits* a task if the smaller tasks that it leaves are all possible. Only such steps are
//! listed, so the planner never backtracks. Some step always fits, and the number of steps does not
//! grow with the grid: that is Theorem C of `docs/proof.md`.

use grid_core::Direction;

use super::corners;
use super::split::{INSETS, SplitStep};
use super::strip::StripStep;
use super::task::Task;
use crate::plan::Plan;

/// A way to reduce a task to smaller ones.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Strip(StripStep),
    Split(SplitStep),
}

impl Task {
    /// Plans a covering path, by taking the first step that fits each task.
    ///
    /// It never returns `None` for a possible task.
    pub(super) fn solve(self) -> Option<Plan> {
        if self.is_between_corners() {
            return Some(corners::path(self.shape, self.start, self.end, None));
        }
        self.steps().next()?.apply(Self::solve)
    }

    /// Lists the steps that fit: the strips, then the splits. This order decides a route's moves.
    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        let strips = Direction::ALL.into_iter().flat_map(move |side| self.strips(side));
        let splits = INSETS.into_iter().flat_map(move |inset| self.splits(inset));
        strips.map(Step::Strip).chain(splits.map(Step::Split))
    }
}

impl Step {
    /// Plans the whole task, and calls `solve` to plan each smaller one.
    pub(super) fn apply(self, mut solve: impl FnMut(Task) -> Option<Plan>) -> Option<Plan> {
        match self {
            Self::Strip(strip) => strip.attach_to(&solve(strip.rest)?),
            Self::Split(split) => Some(split.join(solve(split.head)?, &solve(split.tail)?)),
        }
    }
}
