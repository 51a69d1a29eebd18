//! Estimates the pairs of turns that a task needs: one for each line, and one for each stitch.
//!
//! A path along the rows turns least if every row crosses every gap between two columns. At some
//! gaps the colours forbid that, and two of the rows are covered by stitches there:
//!
//! - An even number of rows cannot all cross a gap that has just one end on its left.
//! - An odd number can all cross only if the left side holds one more even end than odd ones.

use grid_core::Cell;

use crate::colour::Colour;
use crate::cover::solve::Step;
use crate::cover::task::Task;

/// Estimates the whole task, if `step` is the first step taken.
pub(super) fn of_step(step: &Step) -> u64 {
    match step {
        Step::Split(split) => of_task(split.head) + of_task(split.tail),
        Step::Strip(strip) => {
            // The detour is nearly a tour of the strip, so count the lines of the strip's shorter
            // even side.
            let sides = [strip.depth, strip.rest.line_len(strip.side)].map(u64::from);
            let lines =
                sides.into_iter().filter(|side| side.is_multiple_of(2)).fold(u64::MAX, u64::min);
            lines.saturating_add(of_task(strip.rest))
        }
    }
}

/// Estimates a task along the rows and along the columns, and returns the lower estimate.
fn of_task(Task { shape, start, end }: Task) -> u64 {
    let by_rows = along_rows(shape.rows(), shape.cols(), start, end);
    by_rows.min(along_rows(shape.cols(), shape.rows(), start.transposed(), end.transposed()))
}

/// Estimates a path along the rows, by the two rules at the top of this file.
fn along_rows(rows: u32, cols: u32, start: Cell, end: Cell) -> u64 {
    let between_ends = start.col.abs_diff(end.col);
    let left_end = if start.col < end.col { start } else { end };
    let stitches = match (rows.is_multiple_of(2), Colour::of(left_end)) {
        (true, _) => between_ends,
        (false, Colour::Even) => cols - 1 - between_ends,
        (false, Colour::Odd) => cols - 1,
    };
    u64::from(rows) + u64::from(stitches)
}
