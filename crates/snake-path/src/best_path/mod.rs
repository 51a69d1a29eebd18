//! The heaviest path between any two cells, or from a cell to anywhere.
//!
//! No weight is negative, so the heaviest path is the one that skips the least weight. [`narrow`]
//! and [`wide`] find it between two cells, and both draw paths by a [`frontier`] and its [`links`].

mod frontier;
mod links;
mod narrow;
#[cfg(test)]
mod random;
mod result;
#[cfg(test)]
mod tests;
mod wide;

use alloc::vec::Vec;

use grid_core::{Cell, Corner, Direction, GridView};
pub use result::BestPath;

use self::narrow::Transitions;
use crate::best_route::{BestRoute, best_route};
use crate::course::Course;
use crate::cover::{covering_path_from, open_tour};
use crate::error::RouteError;
use crate::plan::{IndexedPath, Plan};
use crate::spans::{self, Span};
use crate::weight::{Weight, checked_total, total_without};

/// The path from `start` to `end` that visits no cell twice and has the greatest sum of weights.
///
/// With no `end` it stops wherever that pays best. If the two are one cell, it stays there. Among
/// equally heavy paths it picks the same one on every machine.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, GridView, Shape, best_path};
///
/// let weights = GridView::new(&[1_u32, 1, 5, 5, 2, 1, 1, 5], Shape::new(2, 4)?)?;
/// let across = best_path(weights, Cell::new(0, 1), Some(Cell::new(1, 1)))?;
/// assert_eq!((across.to_string(), across.total()), ("RRDLL".into(), 18));
/// assert!(across.skipped().eq([Cell::new(0, 0), Cell::new(1, 0)]));
/// assert_eq!(best_path(weights, Cell::new(0, 1), None)?.total(), 21);
/// # Ok::<(), snake_path::RouteError>(())
/// ```
///
/// It takes O(area) time:
///
/// | Request | Method | Time beyond reading the weights | Memory |
/// |---|---|---|---|
/// | no `end`, or a single row or column | a rule | O(1) | O(1) |
/// | short side 2 to 5 | an exact sweep | about 0.1 µs a cell at 2, and 0.5 µs at 5 | about 2 bytes a cell |
/// | short side 6 or more | the lightest of a few sets to skip, then a small search | mostly under 0.1 ms, and 16 to 35 ms for the hardest search, whatever the area | O(1) |
///
/// So a short side of 5 costs far more per cell than one of 6. That the path is always a best one
/// has a computer-assisted proof, in the repository's `docs/proof.md`.
///
/// Floats are compared by the rounded sums of the weights that paths skip, so a path can fall short
/// of the best by the rounding error of those sums.
///
/// # Errors
/// [`RouteError::Grid`] for a cell outside or too little memory, and [`RouteError::BadWeight`].
/// [`RouteError::TotalOverflow`] unless the sum of *all* weights, skipped ones too, fits the total's
/// type. With no `end` on a single row or column, it is enough that each side's sum fits.
pub fn best_path<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Option<Cell>,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    shape.check_cell(start)?;
    shape.check_cell(end.unwrap_or(start))?;
    let width = shape.rows().min(shape.cols());
    let Some(end) = end else {
        return if width == 1 {
            to_heavier_tip(weights, start)
        } else {
            to_anywhere(weights, start)
        };
    };
    checked_total(weights)?;
    if width == 1 || start == end {
        only_path(weights, start, end)
    } else if width < wide::MIN_SIDE {
        on_narrow_grid(weights, start, end, &mut Transitions::new(width))
    } else {
        on_wide_grid(weights, start, end)
    }
}

/// The best path with a free end, on a grid of at least two rows and two columns.
fn to_anywhere<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let best = match covering_path_from(shape, start) {
        // The area is odd and so is the start. Every path then skips an even cell, as every tour
        // does, so none beats the best tour. That tour passes through the start.
        Err(RouteError::Colours) => {
            let BestRoute { route: tour, total } = best_route(weights, Course::Tour)?;
            BestRoute { route: open_tour(shape, tour.skipped(), start)?, total }
        }
        covering => BestRoute { route: covering?, total: checked_total(weights)? },
    };
    Ok(best.into())
}

/// The best path with a free end, on a single row or column.
fn to_heavier_tip<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    // Between them, the two paths check every weight.
    let shape = weights.shape();
    let backward = only_path(weights, start, shape.corner(Corner::TopLeft))?;
    let forward = only_path(weights, start, shape.corner(Corner::BottomRight))?;
    Ok(heavier(forward, backward))
}

/// The one path that there is when the ends are the same cell, or the grid is a single line.
fn only_path<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let visited = spans::between(shape, start.min(end), start.max(end));
    let path = IndexedPath::woven(shape, start, through(&[start, end]));
    weighed(weights, path, spans::complement(shape, [visited]).collect())
}

/// The best path between two different cells, by the exact sweep. The weights have been checked.
fn on_narrow_grid<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
    transitions: &mut Transitions,
) -> Result<BestPath<W::Total>, RouteError> {
    let links = narrow::best_links(weights, [start, end], transitions)?;
    let skipped = spans::merged(links.unlinked())?;
    let path = IndexedPath::listed(weights.shape(), start, links.into_moves(start)?)?;
    weighed(weights, path, skipped)
}

/// The best path between two different cells of a wide grid. The weights have been checked.
fn on_wide_grid<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let task = wide::lightest_task(weights, start, end)?;
    let long_way = weighed(weights, wide::solve(&task)?, spans::of_cells(shape, &task.skipped))?;

    // If the ends shut in a corner, a path has either that corner or the rest of the grid.
    let Some(corner) = task.shut_corner() else { return Ok(long_way) };
    let mut cells = [start, corner, end];
    let path = IndexedPath::woven(shape, start, through(&cells));
    cells.sort_unstable();
    let skipped = spans::complement(shape, spans::of_cells(shape, &cells)).collect();
    Ok(heavier(long_way, weighed(weights, path, skipped)?))
}

/// `path` with its total. It visits every cell but those of `skipped`.
fn weighed<W: Weight>(
    weights: GridView<'_, W>,
    path: IndexedPath,
    skipped: Vec<Span>,
) -> Result<BestPath<W::Total>, RouteError> {
    let total = total_without(weights, skipped.iter().cloned())?;
    Ok(BestPath { path, total, skipped })
}

/// The heavier path, or the first if they weigh the same.
fn heavier<T: PartialOrd>(first: BestPath<T>, second: BestPath<T>) -> BestPath<T> {
    if second.total > first.total { second } else { first }
}

/// The moves straight from each cell to the next, which is in the same row or column.
fn through(cells: &[Cell]) -> Plan {
    let mut plan = Plan::new();
    for (from, to) in cells.iter().zip(&cells[1..]) {
        plan.run(Direction::Up, from.row.saturating_sub(to.row));
        plan.run(Direction::Down, to.row.saturating_sub(from.row));
        plan.run(Direction::Left, from.col.saturating_sub(to.col));
        plan.run(Direction::Right, to.col.saturating_sub(from.col));
    }
    plan
}
