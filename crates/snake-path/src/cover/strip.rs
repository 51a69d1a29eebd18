//! The step that takes a block of lines off one side, and later covers it by a detour.
//!
//! ```text
//! S  E--o          S  E--o
//! |     |          |     |     the rest
//! o--o--o    →     o  o--o
//!                  |  |
//!                  o  o--o
//!                  |     |     the strip: two lines at the side `Down`
//!                  o--o--o
//! ```

use grid_core::Direction;

use super::block::{CornerBlock, Finish};
use super::task::Task;
use crate::plan::{Placed, Plan, Weave, is_vertical};

/// How many depths of strip are tried, from the deepest down. A deep strip can leave a grid too
/// thin for its ends. But one of these five leaves 3 or 4 lines beyond the ends, which is enough by
/// Lemma 4 of `docs/proof.md`.
pub(super) const DEPTHS_TRIED: usize = 5;

/// A serpentine repeats itself, two lines further on, after this many runs.
const PERIOD: usize = 4;

/// A strip of `depth` lines at `side`. It holds neither end, and has an even number of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct StripStep {
    pub(super) side: Direction,
    pub(super) depth: u32,
    /// The task without those lines.
    pub(super) rest: Task,
}

impl Task {
    /// Lists the strips at `side` that fit, the deepest first.
    pub(super) fn strips(self, side: Direction) -> impl Iterator<Item = StripStep> {
        let margin = self.shape.room(self.start, side).min(self.shape.room(self.end, side));
        let has_even_area =
            move |depth: &u32| depth.is_multiple_of(2) || self.line_len(side).is_multiple_of(2);
        let depths = (2..=margin).rev().take(DEPTHS_TRIED).filter(has_even_area);
        depths.filter_map(move |depth| {
            Some(StripStep { side, depth, rest: self.without(side, depth)? })
        })
    }
}

impl StripStep {
    /// Replaces one move of `inner`, the plan for `self.rest`, by a detour through the strip.
    ///
    /// Returns `None` only if `inner` has no move alongside the strip. A covering path always has
    /// such a move, unless both its ends are corners.
    pub(super) fn attach_to(self, inner: &Plan) -> Option<Plan> {
        let mut pieces = inner.placed(self.rest.start).enumerate();
        let (at, piece, index) = pieces
            .find_map(|(at, piece)| self.run_alongside(&piece).map(|index| (at, piece, index)))?;
        let weave = &piece.weave;
        let run = weave.run(index);
        let behind = self.rest.shape.room(piece.cell_before(index), run.direction.opposite());

        let mut plan = Plan::new();
        plan.extend(&inner.weaves()[..at]);
        plan.weave(Weave { runs: weave.runs.start..index, ..*weave });
        self.detour(&mut plan, run.direction, behind);
        plan.run(run.direction, run.len - 1);
        plan.weave(Weave { runs: index + 1..weave.runs.end, ..*weave });
        plan.extend(&inner.weaves()[at + 1..]);
        Some(plan)
    }

    /// Finds the index of a run of `piece` that lies in the line next to the strip.
    fn run_alongside(self, piece: &Placed) -> Option<u64> {
        // A weave can run along a side of the grid only if it does so in its first or last period.
        let runs = &piece.weave.runs;
        let mut outer_runs = runs.clone().take(PERIOD).chain(runs.clone().rev().take(PERIOD));
        outer_runs.find(|&index| {
            is_vertical(piece.weave.run(index).direction) != is_vertical(self.side)
                && self.rest.shape.room(piece.cell_before(index), self.side) == 0
        })
    }

    /// Appends the moves from `a` through the whole strip to `b`, one move `onward` from `a`.
    ///
    /// ```text
    /// o--o--a  b--o     the last line of the rest, with two cells `behind` a
    ///       |  |
    /// o--o--o  o--o     the strip's first line: back from a, and in the end back to b
    /// |           |
    /// o--o--o--o--o     its other lines: a block that is covered from corner to corner
    /// ```
    fn detour(self, plan: &mut Plan, onward: Direction, behind: u32) {
        let (outward, inward) = (self.side, self.side.opposite());
        let line_len = self.rest.line_len(self.side);
        let other_lines =
            CornerBlock { along: outward, len: self.depth - 1, across: onward, lines: line_len };

        plan.run(outward, 1);
        plan.run(onward.opposite(), behind);
        plan.run(outward, 1);
        other_lines.cover(plan, Finish::Near);
        plan.run(inward, 1);
        plan.run(onward.opposite(), line_len - 2 - behind);
        plan.run(inward, 1);
    }
}
