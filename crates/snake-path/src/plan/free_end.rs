//! Paths that may end anywhere.

use grid_core::{Cell, Corner, Shape};

use super::{Moves, covering_path};
use crate::route::{Weave, moved};
use crate::{Route, RouteError, check_covering_path};

/// A path from `start` that visits every cell once, and ends in a corner. O(1) time and memory.
///
/// ```
/// use snake_path::{Cell, RouteError, Shape, covering_path_from};
///
/// let room = Shape::new(3, 3)?;
/// assert_eq!(covering_path_from(room, Cell::new(1, 1))?.cells().count(), 9);
/// assert_eq!(covering_path_from(room, Cell::new(0, 1)), Err(RouteError::Colours));
/// # Ok::<(), RouteError>(())
/// ```
///
/// # Errors
/// [`RouteError::Colours`] if the area is odd and `start` is not of the corners' colour,
/// [`RouteError::WidthOne`] from inside a single row or column, and [`RouteError::Grid`] for a cell
/// outside. [`best_path`](crate::best_path) then has the path that loses least.
pub fn covering_path_from(shape: Shape, start: Cell) -> Result<Route, RouteError> {
    shape.check_cell(start)?;
    // Wherever any end will do, some corner will: none of the thin layouts rules out all four.
    let mut corners = Corner::ALL.into_iter().map(|corner| shape.corner(corner));
    match corners.find(|&end| check_covering_path(shape, start, end).is_ok()) {
        Some(end) => covering_path(shape, start, end),
        None if shape.rows().min(shape.cols()) == 1 => Err(RouteError::WidthOne),
        None => Err(RouteError::Colours),
    }
}

/// The tour from one of its cells, without the move that comes back to it.
pub(crate) fn opened(tour: Route, start: Cell) -> Result<Route, RouteError> {
    let old = Moves { weaves: tour.plan.weaves };
    let arrival = old.placed(tour.plan.start).enumerate().find_map(|(place, (at, weave))| {
        arrival(weave, at, start).map(|(index, len)| (place, weave, index, len))
    });
    let (place, weave, index, len) = arrival.ok_or(RouteError::PlanFailed)?;
    let (run, mut moves) = (weave.run(index), Moves::default());
    moves.run(run.direction, run.len - len);
    moves.weave(Weave { runs: index + 1..weave.runs.end, ..*weave });
    moves.weaves.extend_from_slice(&old.weaves[place + 1..]);
    moves.weaves.extend_from_slice(&old.weaves[..place]);
    moves.weave(Weave { runs: weave.runs.start..index, ..*weave });
    moves.run(run.direction, len - 1);
    let end = moved(start, run.direction.opposite(), 1);
    Ok(Route { end, plan: moves.starting_at(start), ..tour })
}

/// In a whole weave from `at`, the run that lands on `cell`, and after how many of its moves.
fn arrival(weave: &Weave, at: Cell, cell: Cell) -> Option<(u64, u32)> {
    let vertical = weave.line.direction.col_step() == 0;
    let line = if vertical { at.col.abs_diff(cell.col) } else { at.row.abs_diff(cell.row) };
    let line_run = 2 * u64::from(line);
    (line_run.saturating_sub(1)..weave.runs.end.min(line_run + 1)).find_map(|index| {
        let (from, run) = (weave.cell_before(index, at), weave.run(index));
        let len = from.row.abs_diff(cell.row).max(from.col.abs_diff(cell.col));
        ((1..=run.len).contains(&len) && moved(from, run.direction, len) == cell)
            .then_some((index, len))
    })
}
