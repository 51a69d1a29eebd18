//! Covers a block of cells from one of its corners to another.

use grid_core::{Direction, Run};

use crate::plan::{Plan, Weave};

/// A block as seen from the corner where a route enters it: `lines` lines of `len` cells each.
#[derive(Clone, Copy)]
pub(super) struct CornerBlock {
    /// The direction from that corner along the first line.
    pub(super) along: Direction,
    pub(super) len: u32,
    /// The direction from each line to the next.
    pub(super) across: Direction,
    pub(super) lines: u32,
}

/// The end of a block's last line at which a route stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    /// On the side where the route entered.
    Near,
    /// Diagonally opposite the corner where the route entered.
    Far,
}

/// A cell to skip, counted from the corner where the route enters the block.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub(super) line: u32,
    pub(super) place: u32,
}

impl CornerBlock {
    /// Appends moves that visit every cell but `hole`. They finish far after an even number of
    /// lines and near after an odd number, which is the opposite of a plain serpentine.
    ///
    /// Two neighbouring lines are covered together by *stitches*, single moves from one to the
    /// other, and the stitch at `hole` is left out. `len` must be even, and `hole` must differ in
    /// colour from `S`:
    ///
    /// ```text
    /// S--o--o--o--o--o
    ///                |
    /// o--o  x  o--o  o     the stitched pair
    /// |  |     |  |  |
    /// o  o--o--o  o--o
    /// |
    /// o--o--o--o--o--E
    /// ```
    pub(super) fn cover_around(self, plan: &mut Plan, hole: Hole) {
        let lines_before = hole.line.min(self.lines - 2);
        let lines_after = self.lines - lines_before - 2;

        Self { lines: lines_before, ..self }.snake(plan);
        plan.run(self.across, lines_before.min(1));

        // Treat the pair as a block of its own, whose lines are the stitches.
        let onward = self.facing_as_line(lines_before).along;
        let pair = Self { along: self.across, len: 2, across: onward, lines: self.len };
        let stitch = if onward == self.along { hole.place } else { self.len - 1 - hole.place };
        pair.snake_without_line(plan, stitch);

        plan.run(self.across, lines_after.min(1));
        Self { lines: lines_after, ..self.facing_as_line(lines_before + 1) }.snake(plan);
    }

    /// Appends moves that visit every cell and stop at `finish`, with few turns.
    ///
    /// A serpentine finishes far after an odd number of lines, and near after an even number. The
    /// moves snake along the lines or across them, whichever the parities allow. If both fit, they
    /// take the way with fewer lines. To snake across and still finish near, they first go out
    /// along the first line:
    ///
    /// ```text
    /// S--o--o
    ///       |
    /// o--o  o
    /// |  |  |
    /// E  o--o
    /// ```
    pub(super) fn cover(self, plan: &mut Plan, finish: Finish) {
        let fits_along = (finish == Finish::Far) == (self.lines % 2 == 1);
        let fits_across = self.len % 2 == 1;
        debug_assert!(fits_along || fits_across);
        let crosswise =
            Self { along: self.across, len: self.lines, across: self.along, lines: self.len };
        if fits_along && (!fits_across || self.lines <= self.len) {
            self.snake(plan);
        } else if finish == Finish::Far {
            crosswise.snake(plan);
        } else if self.lines > 1 {
            plan.run(self.along, self.len - 1);
            plan.run(self.across, 1);
            Self { len: self.lines - 1, across: self.along.opposite(), ..crosswise }.snake(plan);
        }
    }

    /// Appends the plain serpentine through all the lines.
    fn snake(self, plan: &mut Plan) {
        if self.len == 1 {
            plan.run(self.across, self.lines.saturating_sub(1));
        } else {
            let line = Run::new(self.along, self.len - 1);
            let run_count = (2 * u64::from(self.lines)).saturating_sub(1);
            plan.weave(Weave { line, across: self.across, runs: 0..run_count });
        }
    }

    /// Appends a serpentine that crosses line `dropped` without running along it, and so visits
    /// only one cell of that line.
    fn snake_without_line(self, plan: &mut Plan, dropped: u32) {
        let lines_after = self.lines - 1 - dropped;
        Self { lines: dropped, ..self }.snake(plan);
        plan.run(self.across, dropped.min(1) + lines_after.min(1));
        Self { lines: lines_after, ..self.facing_as_line(dropped) }.snake(plan);
    }

    /// Returns the block with `along` set to the way that its serpentine runs in line `index`.
    fn facing_as_line(self, index: u32) -> Self {
        let along = if index.is_multiple_of(2) { self.along } else { self.along.opposite() };
        Self { along, ..self }
    }
}
