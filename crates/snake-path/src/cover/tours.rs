//! Starts a tour in any of its cells, and opens it there into a path.

use grid_core::{Cell, Direction, Shape};

use super::corners;
use crate::error::RouteError;
use crate::plan::{Placed, Plan, Weave, is_vertical, moved};
use crate::route::Route;

impl<T: Clone> Route<T> {
    /// Returns the same tour, but from `cell` and back to it. Use it to start where a machine stands.
    ///
    /// The cycle, its total and its skipped cells stay the same. Returns `None` unless this route is a
    /// tour that visits `cell`. It takes O(1) time and memory.
    ///
    /// ```
    /// use snake_path::{Cell, Shape, covering_tour};
    ///
    /// let (tour, dock) = (covering_tour(Shape::new(2, 3)?)?, Cell::new(1, 1));
    /// assert_eq!(tour.to_string(), "RRDLLU");
    /// assert_eq!(tour.starting_at(dock).unwrap().to_string(), "LURRDL");
    /// Ok::<(), snake_path::RouteError>(())
    /// ```
    #[must_use]
    pub fn starting_at(&self, cell: Cell) -> Option<Self> {
        if self.start() != self.end() || self.move_count() == 0 {
            return None;
        }
        // Every planner's tour follows from its shape and its skipped cell. Planning it again keeps
        // a tour small, however often it is moved.
        let (shape, skipped) = (self.shape(), self.skipped().next());
        let (mut plan, last_move) = opened(shape, skipped, cell)?;
        plan.run(last_move, 1);
        Some(Route::new(shape, cell, plan, skipped.as_slice()).with_total(self.total.clone()))
    }
}

/// Plans the tour that leaves out `skipped`, begins it at `start`, and drops the move back to `start`.
///
/// The caller must check that such a tour exists. It then fails only if `start` is `skipped`.
pub(crate) fn open_tour(
    shape: Shape,
    skipped: Option<Cell>,
    start: Cell,
) -> Result<Route, RouteError> {
    let (plan, _) = opened(shape, skipped, start).ok_or(RouteError::PlanFailed)?;
    Ok(Route::new(shape, start, plan, skipped.as_slice()))
}

/// Plans that tour from `start` to the cell before `start`, and also returns the move that closes it.
/// `None` if the tour does not visit `start`.
fn opened(shape: Shape, skipped: Option<Cell>, start: Cell) -> Option<(Plan, Direction)> {
    let (corner, tour) = corners::tour(shape, skipped);
    let mut pieces = tour.placed(corner).enumerate();
    let found = pieces.find_map(|(at, piece)| Some((at, landing_on(start, &piece)?)));
    let (at, Landing { run_index, moves }) = found?;
    let weave = &tour.weaves()[at];
    let run = weave.run(run_index);

    let mut plan = Plan::new();
    // Go from `start` to `corner`.
    plan.run(run.direction, run.len - moves);
    plan.weave(Weave { runs: run_index + 1..weave.runs.end, ..*weave });
    plan.extend(&tour.weaves()[at + 1..]);
    // Go on from `corner` to the cell before `start`.
    plan.extend(&tour.weaves()[..at]);
    plan.weave(Weave { runs: weave.runs.start..run_index, ..*weave });
    plan.run(run.direction, moves - 1);
    Some((plan, run.direction))
}

/// Where a weave reaches a cell: after `moves` moves of its run `run_index`.
struct Landing {
    run_index: u64,
    moves: u32,
}

/// Finds where `piece` lands on `cell`, if it does. `piece` must begin with its run 0, as every
/// weave of a tour does.
fn landing_on(cell: Cell, piece: &Placed) -> Option<Landing> {
    let Placed { start, weave } = piece;
    debug_assert_eq!(weave.runs.start, 0);
    let line = if is_vertical(weave.line.direction) {
        start.col.abs_diff(cell.col)
    } else {
        start.row.abs_diff(cell.row)
    };
    // Test the only two runs that land in the line of `cell`: the move into that line, and the run
    // along it.
    let along = 2 * u64::from(line);
    (along.saturating_sub(1)..weave.runs.end.min(along + 1)).find_map(|run_index| {
        let from = piece.cell_before(run_index);
        let run = weave.run(run_index);
        let moves = from.row.abs_diff(cell.row).max(from.col.abs_diff(cell.col));
        let lands = (1..=run.len).contains(&moves) && moved(from, run.direction, moves) == cell;
        lands.then_some(Landing { run_index, moves })
    })
}
