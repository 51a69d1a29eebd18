//! Paths between corners, and tours. Callers have checked that `hole` is what the colours require.

use grid_core::{Cell, Direction, Shape};

use super::moves::{Lines, Moves};

pub(super) fn path(shape: Shape, start: Cell, end: Cell, hole: Option<Cell>) -> Moves {
    let mut moves = Moves::default();
    let vertical = if start.row == 0 { Direction::Down } else { Direction::Up };
    let horizontal = if start.col == 0 { Direction::Right } else { Direction::Left };
    let (rows, cols) = (shape.rows(), shape.cols());
    let hole = hole.map(|hole| (hole.row.abs_diff(start.row), hole.col.abs_diff(start.col)));
    let (other_row, other_col) = (start.row != end.row, start.col != end.col);
    // Between opposite corners either axis will do, so take one that needs no band.
    let plain_by_columns = other_col && rows % 2 == 0 && cols % 2 == 1;
    if other_row && !plain_by_columns {
        moves.cover(
            Lines { along: horizontal, len: cols, across: vertical, lines: rows },
            other_col,
            hole,
        );
    } else if other_col {
        let hole = hole.map(|(row, col)| (col, row));
        moves.cover(
            Lines { along: vertical, len: rows, across: horizontal, lines: cols },
            other_row,
            hole,
        );
    }
    moves
}

/// Down through all columns but one at the edge, and straight up that one. Also returns the start.
pub(super) fn tour(shape: Shape, hole: Option<Cell>) -> (Cell, Moves) {
    let (rows, cols) = (shape.rows(), shape.cols());
    let (edge, inward) = match hole {
        Some(Cell { col: 0, .. }) => (cols - 1, Direction::Left),
        _ => (0, Direction::Right),
    };
    let mut moves = Moves::default();
    moves.run(inward, 1);
    let rest = Lines { along: inward, len: cols - 1, across: Direction::Down, lines: rows };
    moves.cover(rest, false, hole.map(|hole| (hole.row, hole.col.abs_diff(edge) - 1)));
    moves.run(inward.opposite(), 1);
    moves.run(Direction::Up, rows - 1);
    (Cell::new(0, edge), moves)
}
