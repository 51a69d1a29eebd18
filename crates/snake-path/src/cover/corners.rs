//! Paths between corners, and tours. The caller has checked that the colours call for `skipped`.

use grid_core::{Cell, Direction, Shape};

use super::block::{CornerBlock, Finish, Hole};
use super::task::Task;
use crate::plan::{Plan, is_vertical};

/// The moves from the corner `start` to the corner `end`, through every cell but `skipped`.
pub(super) fn path(shape: Shape, start: Cell, end: Cell, skipped: Option<Cell>) -> Plan {
    path_by(Task { shape, start, end }, |block, plan, finish| {
        let hole = skipped.map(|cell| {
            let (down, right) = (cell.row.abs_diff(start.row), cell.col.abs_diff(start.col));
            let (line, place) =
                if is_vertical(block.across) { (down, right) } else { (right, down) };
            Hole { line, place }
        });
        block.cover(plan, finish, hole);
    })
}

/// The moves between two corners, where `cover` is given the whole grid as a block.
pub(super) fn path_by(
    Task { shape, start, end }: Task,
    cover: impl FnOnce(CornerBlock, &mut Plan, Finish),
) -> Plan {
    let (rows, cols) = (shape.rows(), shape.cols());
    let vertical = if start.row == 0 { Direction::Down } else { Direction::Up };
    let horizontal = if start.col == 0 { Direction::Right } else { Direction::Left };
    let changes_row = start.row != end.row;
    let changes_col = start.col != end.col;
    let finish = if changes_row && changes_col { Finish::Far } else { Finish::Near };
    // Between opposite corners either axis will do. Take the columns if only they need no stitches.
    let prefers_columns = changes_col && rows % 2 == 0 && cols % 2 == 1;

    let mut plan = Plan::new();
    if changes_row && !prefers_columns {
        let block = CornerBlock { along: horizontal, len: cols, across: vertical, lines: rows };
        cover(block, &mut plan, finish);
    } else if changes_col {
        let block = CornerBlock { along: vertical, len: rows, across: horizontal, lines: cols };
        cover(block, &mut plan, finish);
    }
    plan
}

/// The start and the moves of a cycle through every cell but `skipped`.
///
/// It keeps the first column for the way home, or the last if `skipped` is in the first. It works
/// down through the other columns, and comes straight back up that one.
pub(super) fn tour(shape: Shape, skipped: Option<Cell>) -> (Cell, Plan) {
    let (home_col, inward) = match skipped {
        Some(Cell { col: 0, .. }) => (shape.cols() - 1, Direction::Left),
        _ => (0, Direction::Right),
    };
    let hole = skipped.map(|cell| Hole { line: cell.row, place: cell.col.abs_diff(home_col) - 1 });
    let plan = tour_by(shape, inward, |rest, plan, finish| rest.cover(plan, finish, hole));
    (Cell::new(0, home_col), plan)
}

/// The moves of a tour that leaves its home column `inward`, where `cover` is given the other columns.
pub(super) fn tour_by(
    shape: Shape,
    inward: Direction,
    cover: impl FnOnce(CornerBlock, &mut Plan, Finish),
) -> Plan {
    let (rows, cols) = (shape.rows(), shape.cols());
    let rest = CornerBlock { along: inward, len: cols - 1, across: Direction::Down, lines: rows };

    let mut plan = Plan::new();
    plan.run(inward, 1);
    cover(rest, &mut plan, Finish::Near);
    plan.run(inward.opposite(), 1);
    plan.run(Direction::Up, rows - 1);
    plan
}
