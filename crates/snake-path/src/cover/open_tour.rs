//! Turns a tour into a path from any of its cells.

use grid_core::{Cell, Shape};

use super::corners;
use crate::error::RouteError;
use crate::plan::{Placed, Plan, Weave, is_vertical, moved};
use crate::route::Route;

/// The tour that leaves out `skipped`, begun at `start` and without the move that comes back there.
///
/// The caller has checked that there is such a tour. It lands on every cell but `skipped`, so this
/// fails only if `start` is that cell.
pub(crate) fn open_tour(
    shape: Shape,
    skipped: Option<Cell>,
    start: Cell,
) -> Result<Route, RouteError> {
    let (corner, tour) = corners::tour(shape, skipped);
    let plan = opened(&tour, corner, start).ok_or(RouteError::PlanFailed)?;
    Ok(Route::new(shape, start, plan, skipped.as_slice()))
}

/// The moves of `tour`, which begins in `corner`, from `start` round to the cell before it.
fn opened(tour: &Plan, corner: Cell, start: Cell) -> Option<Plan> {
    let mut pieces = tour.placed(corner).enumerate();
    let found = pieces.find_map(|(at, piece)| Some((at, landing_on(start, &piece)?)));
    let (at, Landing { run_index, moves }) = found?;
    let weave = &tour.weaves()[at];
    let run = weave.run(run_index);

    let mut plan = Plan::new();
    // From `start` on to the corner where the tour began.
    plan.run(run.direction, run.len - moves);
    plan.weave(Weave { runs: run_index + 1..weave.runs.end, ..*weave });
    plan.extend(&tour.weaves()[at + 1..]);
    // From that corner to the cell before `start`.
    plan.extend(&tour.weaves()[..at]);
    plan.weave(Weave { runs: weave.runs.start..run_index, ..*weave });
    plan.run(run.direction, moves - 1);
    Some(plan)
}

/// A weave reaches a cell after so many `moves` of one of its runs.
struct Landing {
    run_index: u64,
    moves: u32,
}

/// Where `piece` lands on `cell`, if it does. It has to begin with its run 0, as a tour's all do.
fn landing_on(cell: Cell, piece: &Placed) -> Option<Landing> {
    let Placed { start, weave } = piece;
    debug_assert_eq!(weave.runs.start, 0);
    let line = if is_vertical(weave.line.direction) {
        start.col.abs_diff(cell.col)
    } else {
        start.row.abs_diff(cell.row)
    };
    // Only two runs land in the cell's line: the step into it, and the run along it.
    let along = 2 * u64::from(line);
    (along.saturating_sub(1)..weave.runs.end.min(along + 1)).find_map(|run_index| {
        let from = piece.cell_before(run_index);
        let run = weave.run(run_index);
        let moves = from.row.abs_diff(cell.row).max(from.col.abs_diff(cell.col));
        let lands = (1..=run.len).contains(&moves) && moved(from, run.direction, moves) == cell;
        lands.then_some(Landing { run_index, moves })
    })
}
