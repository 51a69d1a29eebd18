//! Puts the deleted lines back into a core's path, as Lemma 1 does.
//!
//! New rows go under an old row that has no end and no skipped cell. The path's edges down from
//! that row are *crossings*, and the cells between them are *gaps*. Each crossing becomes a
//! serpentine that covers the new cells under one gap next to it.
//!
//! There is one gap more than there are crossings. So one place has to be the *parting*: the
//! serpentines left of it cover the gap to their left, and the others the gap to their right. An
//! empty gap can be the parting. If there is none, an edge within a gap *dips* through the new
//! rows, which makes two more crossings with an empty gap between them.
//!
//! ```text
//! o--o  o--o  o--o         o--o  o  o  o--o     the old row, whose middle edge dips
//!    |        |               |  |  |  |
//!                     →    o--o  o  o  o--o
//!                          |     |  |     |
//!                          o--o  o--o  o--o
//!                             |        |
//! ```

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use grid_core::{Axis, Cell, Direction, Run};

use super::shrink::Deletion;
use super::task::SkipTask;
use crate::plan::{Placed, Plan, Weave, is_vertical, moved};

/// How many runs at each end of a new serpentine are stored as straight weaves: two lines and two
/// moves across. When the columns are put back, only straight weaves then border a gap or have to
/// dip. See "The stretch in the code" in the proof.
const STRAIGHT_RUNS: u64 = 4;

/// Stretches the `moves` on `core` into a plan for the whole grid, by undoing `deletions`.
///
/// The plan's size does not depend on how many lines are put back. It never returns `None` if
/// `moves` solve `core`.
pub(super) fn restored(
    core: &SkipTask,
    moves: &[Direction],
    deletions: &[Deletion],
) -> Option<Plan> {
    let mut plan = Plan::new();
    for run in moves.chunk_by(Direction::eq) {
        plan.run(run[0], run.len() as u32);
    }
    let mut start = core.start;
    let mut rows = core.shape.rows();
    let mut cols = core.shape.cols();
    // Put back the rows, and transpose. The second round does the same for the columns.
    for axis in [Axis::Rows, Axis::Columns] {
        for deletion in deletions.iter().filter(|deletion| deletion.axis == axis) {
            plan = with_rows(&plan, start, cols, deletion)?;
            rows += deletion.count;
            if start.row > deletion.after {
                start.row += deletion.count;
            }
        }
        plan.transpose();
        start = start.transposed();
        mem::swap(&mut rows, &mut cols);
    }
    Some(plan)
}

/// Extends the plan `old` to cover the rows of `deletion`. `old` starts on `start`, in a grid of
/// `width` columns.
fn with_rows(old: &Plan, start: Cell, width: u32, deletion: &Deletion) -> Option<Plan> {
    let pieces: Vec<Placed> = old.placed(start).collect();
    let rows = NewRows::new(&pieces, width, deletion)?;
    let mut plan = Plan::new();
    for piece in &pieces {
        if let Some(before) = moves_before_crossing(piece, deletion.after) {
            rows.cross(&mut plan, piece, before);
        } else if let Some(dip) = rows.dip.filter(|dip| dip.run_start == piece.start) {
            rows.dip(&mut plan, piece, dip.moves_before);
        } else {
            plan.weave(piece.weave.clone());
        }
    }
    Some(plan)
}

/// Counts the moves that `piece` makes before it passes between `row` and the row below, or returns
/// `None` if it never does. A weave's lines all span the same rows, so only the first is tested.
fn moves_before_crossing(piece: &Placed, row: u32) -> Option<u32> {
    let line = piece.weave.line;
    let before = match line.direction {
        Direction::Down => row.checked_sub(piece.start.row)?,
        Direction::Up => piece.start.row.checked_sub(row + 1)?,
        Direction::Left | Direction::Right => return None,
    };
    (before < line.len).then_some(before)
}

/// The edge that dips. It belongs to a straight run along the old row.
#[derive(Clone, Copy)]
struct Dip {
    run_start: Cell,
    /// How many moves of the run come before the edge.
    moves_before: u32,
    /// The column of the edge's right-hand cell.
    right_col: u32,
}

/// The rows to put back, and which crossing covers which of their cells.
struct NewRows {
    count: u32,
    width: u32,
    /// The columns in which the path passes through the new rows, as one range for each piece.
    crossings: Vec<Range<u32>>,
    /// Crossings left of this column cover the gap on their left, and others that on their right.
    parting: u32,
    dip: Option<Dip>,
}

impl NewRows {
    /// Finds the crossings and a parting. Lemma 1 shows that there always is one.
    fn new(pieces: &[Placed], width: u32, deletion: &Deletion) -> Option<Self> {
        let mut crossings = Vec::new();
        for piece in pieces {
            if moves_before_crossing(piece, deletion.after).is_some() {
                let [first, last] = [piece.start.col, piece.end().col];
                crossings.push(first.min(last)..first.max(last) + 1);
            }
        }
        let mut rows = Self { count: deletion.count, width, crossings, parting: 0, dip: None };
        if let Some(col) = rows.empty_gap() {
            rows.parting = col;
        } else {
            let mut in_old_row = pieces.iter().filter(|piece| piece.start.row == deletion.after);
            let dip = in_old_row.find_map(|piece| rows.edge_within_a_gap(piece))?;
            rows.crossings.push(dip.right_col - 1..dip.right_col + 1);
            rows.parting = dip.right_col;
            rows.dip = Some(dip);
        }
        Some(rows)
    }

    /// Finds an empty gap, and returns the column just after it.
    fn empty_gap(&self) -> Option<u32> {
        let mut gap_starts = [0].into_iter().chain(self.crossings.iter().map(|cols| cols.end));
        gap_starts.find(|&col| col == self.width || self.is_crossing(col))
    }

    /// Finds the first edge of `piece` that touches no crossing. Returns `None` unless `piece` is a
    /// straight run along the row.
    fn edge_within_a_gap(&self, piece: &Placed) -> Option<Dip> {
        let Run { direction, len } = piece.weave.line;
        if !piece.weave.is_straight() || is_vertical(direction) {
            return None;
        }
        (0..len).find_map(|moves_before| {
            let from = moved(piece.start, direction, moves_before).col;
            let to = moved(piece.start, direction, moves_before + 1).col;
            let dip = Dip { run_start: piece.start, moves_before, right_col: from.max(to) };
            (!self.is_crossing(from) && !self.is_crossing(to)).then_some(dip)
        })
    }

    /// Appends `piece`, which enters the new rows after `before` moves.
    fn cross(&self, plan: &mut Plan, piece: &Placed, before: u32) {
        let Run { direction, len } = piece.weave.line;
        if piece.weave.is_straight() {
            plan.run(direction, before + 1);
            self.cover(plan, piece.start.col, direction);
            plan.run(direction, len - before);
        } else {
            // A serpentine has crossings on both sides and no gap to cover, so lengthen its lines.
            let line = Run::new(direction, len + self.count);
            plan.weave(Weave { line, ..piece.weave.clone() });
        }
    }

    /// Appends the straight `piece`, with its edge after `before` moves replaced by a dip.
    fn dip(&self, plan: &mut Plan, piece: &Placed, before: u32) {
        let Run { direction, len } = piece.weave.line;
        let down_col = moved(piece.start, direction, before).col;
        let up_col = moved(piece.start, direction, before + 1).col;
        plan.run(direction, before);
        plan.run(Direction::Down, 1);
        self.cover(plan, down_col, Direction::Down);
        plan.run(direction, 1);
        self.cover(plan, up_col, Direction::Up);
        plan.run(Direction::Up, 1);
        plan.run(direction, len - before - 1);
    }

    /// Appends a serpentine over the new cells of the crossing in `col` and of the gap that it
    /// covers. The number of new rows is even, so the serpentine both starts and ends in `col`.
    fn cover(&self, plan: &mut Plan, col: u32, across: Direction) {
        let line = self.over_gap(col);
        if line.len == 0 {
            return plan.run(across, self.count - 1);
        }
        let run_count = 2 * u64::from(self.count) - 1;
        let serpentine = Weave { line, across, runs: 0..run_count };
        let middle_start = STRAIGHT_RUNS.min(run_count);
        let middle_end = run_count.saturating_sub(STRAIGHT_RUNS).max(middle_start);

        for run in (0..middle_start).map(|index| serpentine.run(index)) {
            plan.run(run.direction, run.len);
        }
        plan.weave(Weave { runs: middle_start..middle_end, ..serpentine });
        for run in (middle_end..run_count).map(|index| serpentine.run(index)) {
            plan.run(run.direction, run.len);
        }
    }

    /// Returns the run from the crossing in `col` to the far end of the gap that it covers.
    fn over_gap(&self, col: u32) -> Run {
        if col < self.parting {
            let to_the_left = self.crossings.iter().filter(|cols| cols.end <= col);
            let gap_start = to_the_left.fold(0, |start, cols| start.max(cols.end));
            Run::new(Direction::Left, col - gap_start)
        } else {
            let to_the_right = self.crossings.iter().filter(|cols| cols.start > col);
            let gap_end = to_the_right.fold(self.width, |end, cols| end.min(cols.start));
            Run::new(Direction::Right, gap_end - col - 1)
        }
    }

    fn is_crossing(&self, col: u32) -> bool {
        self.crossings.iter().any(|cols| cols.contains(&col))
    }
}
