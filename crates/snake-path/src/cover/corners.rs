//! Paths between corners, and tours. The caller has checked that the colours call for `skipped`.

use grid_core::{Cell, Direction, Shape};

use super::block::{CornerBlock, Finish, Hole};
use crate::plan::Plan;

/// The moves from the corner `start` to the corner `end`, through every cell but `skipped`.
pub(super) fn path(shape: Shape, start: Cell, end: Cell, skipped: Option<Cell>) -> Plan {
    let (rows, cols) = (shape.rows(), shape.cols());
    let vertical = if start.row == 0 { Direction::Down } else { Direction::Up };
    let horizontal = if start.col == 0 { Direction::Right } else { Direction::Left };
    let changes_row = start.row != end.row;
    let changes_col = start.col != end.col;
    let finish = if changes_row && changes_col { Finish::Far } else { Finish::Near };
    // Between opposite corners either axis will do. Take the columns if only they need no stitches.
    let prefers_columns = changes_col && rows % 2 == 0 && cols % 2 == 1;
    let offset =
        skipped.map(|cell| Cell::new(cell.row.abs_diff(start.row), cell.col.abs_diff(start.col)));

    let mut plan = Plan::new();
    if changes_row && !prefers_columns {
        let block = CornerBlock { along: horizontal, len: cols, across: vertical, lines: rows };
        block.cover(&mut plan, finish, offset.map(|at| Hole { line: at.row, place: at.col }));
    } else if changes_col {
        let block = CornerBlock { along: vertical, len: rows, across: horizontal, lines: cols };
        block.cover(&mut plan, finish, offset.map(|at| Hole { line: at.col, place: at.row }));
    }
    plan
}

/// The start and the moves of a cycle through every cell but `skipped`.
///
/// It keeps the first column for the way home, or the last if `skipped` is in the first. It works
/// down through the other columns, and comes straight back up that one.
pub(super) fn tour(shape: Shape, skipped: Option<Cell>) -> (Cell, Plan) {
    let (rows, cols) = (shape.rows(), shape.cols());
    let (home_col, inward) = match skipped {
        Some(Cell { col: 0, .. }) => (cols - 1, Direction::Left),
        _ => (0, Direction::Right),
    };
    let rest = CornerBlock { along: inward, len: cols - 1, across: Direction::Down, lines: rows };
    let hole = skipped.map(|cell| Hole { line: cell.row, place: cell.col.abs_diff(home_col) - 1 });

    let mut plan = Plan::new();
    plan.run(inward, 1);
    rest.cover(&mut plan, Finish::Near, hole);
    plan.run(inward.opposite(), 1);
    plan.run(Direction::Up, rows - 1);
    (Cell::new(0, home_col), plan)
}
