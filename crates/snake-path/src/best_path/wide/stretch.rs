//! Puts the deleted lines back into a core's path.
//!
//! New rows go under a row that has no end and no skipped cell. The edges down from that row are
//! crossings, and the cells between them are gaps. Each crossing becomes a serpentine that covers
//! the new cells under one gap. There is one gap more than crossings, so they all face away from a
//! parting: an empty gap, or else an edge within a gap, which dips to make two more crossings.
//!
//! ```text
//! o--o  o--o  o--o         o--o  o  o  o--o     the old row
//!    |        |               |  |  |  |
//!                     →    o--o  o  o  o--o
//!                          |     |  |     |
//!                          o--o  o--o  o--o
//!                             |        |
//! ```
//!
//! There always is a parting. A gap with cells and no edge within it needs an edge along the row to
//! a crossing, and each crossing has one such edge at most.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::{Axis, Cell, Direction, Run};

use super::SkipTask;
use super::shrink::Cut;
use crate::plan::{Placed, Plan, Weave, moved};

/// The plan on the whole grid. Its size does not depend on how many lines come back.
pub(super) fn restored(core: &SkipTask, listed: &[Direction], cuts: &[Cut]) -> Option<Plan> {
    let mut moves = Plan::new();
    listed.chunk_by(Direction::eq).for_each(|run| moves.run(run[0], run.len() as u32));
    let (mut start, mut size) = (core.start, Cell::new(core.shape.rows(), core.shape.cols()));
    // Columns come back as the rows of the transposed plan, which is then transposed again.
    for axis in [Axis::Rows, Axis::Columns] {
        for cut in cuts.iter().filter(|cut| cut.axis == axis) {
            moves = with_rows(&moves, start, size.col, cut)?;
            start.row += if start.row > cut.after { cut.count } else { 0 };
            size.row += cut.count;
        }
        [start, size] = [start, size].map(|cell| Cell::new(cell.col, cell.row));
        moves.transpose();
    }
    Some(moves)
}

fn with_rows(old: &Plan, start: Cell, width: u32, cut: &Cut) -> Option<Plan> {
    let placed: Vec<(Cell, &Weave)> =
        old.placed(start).map(|piece| piece.start).zip(old.weaves()).collect();
    let crossing = placed.iter().filter(|(at, weave)| moves_before(cut, *at, weave.line).is_some());
    let crossings = crossing.map(|&(at, weave)| columns(at, weave)).collect();
    let mut rows = NewRows { count: cut.count, width, crossings, parting: 0 };
    let mut dip = None;
    if let Some(parting) = rows.empty_gap() {
        rows.parting = parting;
    } else {
        let mut in_row = placed.iter().filter(|(at, _)| at.row == cut.after);
        let (at, offset, right) = in_row.find_map(|&(at, weave)| rows.dip(at, weave))?;
        rows.crossings.push(right - 1..right + 1);
        (rows.parting, dip) = (right, Some((at, offset)));
    }

    let mut moves = Plan::new();
    for (at, weave) in placed {
        let Run { direction, len } = weave.line;
        match (moves_before(cut, at, weave.line), dip) {
            (Some(_), _) if !weave.is_straight() => {
                moves.weave(Weave { line: Run::new(direction, len + cut.count), ..weave.clone() });
            }
            (Some(before), _) => {
                moves.run(direction, before + 1);
                rows.cover(&mut moves, at.col, direction);
                moves.run(direction, len - before);
            }
            (None, Some((dipping, before))) if dipping == at => {
                moves.run(direction, before);
                moves.run(Direction::Down, 1);
                rows.cover(&mut moves, moved(at, direction, before).col, Direction::Down);
                moves.run(direction, 1);
                rows.cover(&mut moves, moved(at, direction, before + 1).col, Direction::Up);
                moves.run(Direction::Up, 1);
                moves.run(direction, len - before - 1);
            }
            _ => moves.weave(weave.clone()),
        }
    }
    Some(moves)
}

struct NewRows {
    count: u32,
    width: u32,
    /// The columns that the path goes through them in.
    crossings: Vec<Range<u32>>,
    /// Crossings left of this column cover the cells to their left, and the others to their right.
    parting: u32,
}

impl NewRows {
    /// A column with a crossing or the border on both sides of its left edge.
    fn empty_gap(&self) -> Option<u32> {
        let mut after_wall = [0].into_iter().chain(self.crossings.iter().map(|cols| cols.end));
        after_wall.find(|&col| col == self.width || self.is_crossing(col))
    }

    /// An edge of a straight stretch along the row that touches no crossing: where the stretch
    /// starts, its moves before that edge, and the edge's right column.
    fn dip(&self, at: Cell, weave: &Weave) -> Option<(Cell, u32, u32)> {
        let Run { direction, len } = weave.line;
        let edges = if weave.is_straight() && direction.row_step() == 0 { len } else { 0 };
        (0..edges).find_map(|before| {
            let [from, to] = [before, before + 1].map(|count| moved(at, direction, count).col);
            (!self.is_crossing(from) && !self.is_crossing(to)).then_some((at, before, from.max(to)))
        })
    }

    /// From the first new cell in `col` to the last, through the gap on its side.
    fn cover(&self, moves: &mut Plan, col: u32, across: Direction) {
        let line = if col < self.parting {
            let walls = self.crossings.iter().map(|cols| cols.end).filter(|&end| end <= col);
            Run::new(Direction::Left, col - walls.max().unwrap_or(0))
        } else {
            let walls = self.crossings.iter().map(|cols| cols.start).filter(|&start| start > col);
            Run::new(Direction::Right, walls.min().unwrap_or(self.width) - col - 1)
        };
        if line.len == 0 {
            return moves.run(across, self.count - 1);
        }
        // The two outer lines at each end are straight stretches of their own. When columns come
        // back only those can border a gap, and the lines between them just grow longer.
        let end = 2 * u64::from(self.count) - 1;
        let weave = Weave { line, across, runs: end.min(4)..end.saturating_sub(4).max(end.min(4)) };
        let straight = |moves: &mut Plan, runs: Range<u64>| {
            runs.map(|index| weave.run(index)).for_each(|run| moves.run(run.direction, run.len));
        };
        straight(moves, 0..weave.runs.start);
        moves.weave(weave.clone());
        straight(moves, weave.runs.end..end);
    }

    fn is_crossing(&self, col: u32) -> bool {
        self.crossings.iter().any(|cols| cols.contains(&col))
    }
}

/// How many moves of a run from `at` come before the one that crosses the cut, if one does.
fn moves_before(cut: &Cut, at: Cell, run: Run) -> Option<u32> {
    let before = match run.direction {
        Direction::Down => cut.after.checked_sub(at.row)?,
        Direction::Up => at.row.checked_sub(cut.after + 1)?,
        Direction::Left | Direction::Right => return None,
    };
    (before < run.len).then_some(before)
}

/// The columns of a weave whose lines are vertical.
fn columns(at: Cell, weave: &Weave) -> Range<u32> {
    let last = Placed { start: at, weave: weave.clone() }.end().col;
    at.col.min(last)..at.col.max(last) + 1
}
