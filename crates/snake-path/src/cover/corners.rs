//! Paths between corners, and tours. The caller must check that the colours allow `skipped`.

use grid_core::{Cell, Direction, Shape};

use super::block::{CornerBlock, Finish, Hole};
use crate::plan::Plan;

/// Plans the moves from the corner `start` to the corner `end`, through every cell but `skipped`.
pub(super) fn path(shape: Shape, start: Cell, end: Cell, skipped: Option<Cell>) -> Plan {
    if start == end {
        return Plan::new();
    }
    // The block below takes rows as its lines, so transpose the grid if both ends are in one row.
    if start.row == end.row {
        let [start, end] = [start, end].map(Cell::transposed);
        let mut plan = path(shape.transposed(), start, end, skipped.map(Cell::transposed));
        plan.transpose();
        return plan;
    }
    let along = if start.col == 0 { Direction::Right } else { Direction::Left };
    let across = if start.row == 0 { Direction::Down } else { Direction::Up };
    let block = CornerBlock { along, len: shape.cols(), across, lines: shape.rows() };
    let mut plan = Plan::new();
    match skipped {
        Some(Cell { row, col }) => {
            let hole = Hole { line: row.abs_diff(start.row), place: col.abs_diff(start.col) };
            block.cover_around(&mut plan, hole);
        }
        None if start.col == end.col => block.cover(&mut plan, Finish::Near),
        None => block.cover(&mut plan, Finish::Far),
    }
    plan
}

/// Plans a cycle through every cell but `skipped`, and returns its start and its moves.
///
/// One column is kept for the way home: the first, or the last if `skipped` is in the first. The
/// cycle covers the other columns from top to bottom, and comes straight back up the kept one.
pub(super) fn tour(shape: Shape, skipped: Option<Cell>) -> (Cell, Plan) {
    let (rows, cols) = (shape.rows(), shape.cols());
    let (home_col, inward) = match skipped {
        Some(Cell { col: 0, .. }) => (cols - 1, Direction::Left),
        _ => (0, Direction::Right),
    };
    let rest = CornerBlock { along: inward, len: cols - 1, across: Direction::Down, lines: rows };

    let mut plan = Plan::new();
    plan.run(inward, 1);
    match skipped {
        Some(Cell { row, col }) => {
            rest.cover_around(&mut plan, Hole { line: row, place: col.abs_diff(home_col) - 1 });
        }
        None => rest.cover(&mut plan, Finish::Near),
    }
    plan.run(inward.opposite(), 1);
    plan.run(Direction::Up, rows - 1);
    (Cell::new(0, home_col), plan)
}
