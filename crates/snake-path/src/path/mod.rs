//! The heaviest path between any two cells, or from a cell to anywhere.

mod frontier;
mod links;
mod result;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod wide;

use alloc::vec::Vec;

use grid_core::{Cell, Corner, Direction, GridView, Shape};
pub use result::BestPath;

use crate::plan::{self, Moves};
use crate::route::Plan;
use crate::spans::{self, Span, position_of};
use crate::{Course, Route, RouteError, Weight, best_route, covering_path_from};
use table::Table;

/// From this short side on, a path can skip nearly any cells that the colours ask for.
const WIDE: u32 = 6;

/// The path from `start` to `end` that visits no cell twice and has the greatest sum of weights.
///
/// With no `end` it stops wherever that pays best. If the two are one cell, it stays there. Among
/// equally heavy paths it picks the same one on every machine.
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
/// | Request | Method | Memory |
/// |---|---|---|
/// | no `end`, or a single row or column | a rule, proved | O(1) |
/// | short side 2 to 5 | an exact sweep | 2 bytes a cell and O(√area) |
/// | short side 6 or more | the lightest of a few sets to skip, then a small search | O(1) |
///
/// In the last case, that those sets always hold a best one and that the search always succeeds is
/// tested against the exact sweep, and not proved.
///
/// Floats are compared by their rounded sums, so a path can fall short of the best by the rounding
/// error of those sums.
///
/// # Errors
/// [`RouteError::Grid`] for a cell outside or too little memory, [`RouteError::BadWeight`] or
/// [`RouteError::TotalOverflow`] for the weights, and [`RouteError::PlanFailed`], of which no case
/// is known.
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
    spans::checked_total(weights)?;
    if width == 1 || start == end {
        straight(weights, start, end)
    } else if width < WIDE {
        swept(weights, start, end, &mut Table::new(width))
    } else {
        wide::best_path(weights, start, end)
    }
}

/// Covers the grid if the colours allow it. If not, one even cell has to go, as on a tour.
fn to_anywhere<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let (route, total) = match covering_path_from(weights.shape(), start) {
        Err(RouteError::Colours) => {
            let tour = best_route(weights, Course::Tour)?;
            (plan::opened(tour.route, start)?, tour.total)
        }
        route => (route?, spans::checked_total(weights)?),
    };
    let Route { shape, end, skipped, plan } = route;
    let skipped = spans_of(shape, skipped.as_slice());
    Ok(BestPath { shape, end, total, skipped, plan, listed: Vec::new() })
}

fn to_heavier_tip<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    // Between them the two ways check every weight.
    let [back, on] = [Corner::TopLeft, Corner::BottomRight]
        .map(|tip| straight(weights, start, weights.shape().corner(tip)));
    let back = back?;
    Ok(heavier(on?, back))
}

/// The ends are one cell, or the grid is a single row or column.
fn straight<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let [first, last] = [start.min(end), start.max(end)].map(|cell| position_of(shape, cell));
    let skipped = spans::others(shape, Some(first..last + 1)).collect();
    weighed(weights, through(&[start, end]), end, skipped)
}

fn swept<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
    table: &mut Table,
) -> Result<BestPath<W::Total>, RouteError> {
    let links = sweep::best_links(weights, [start, end], table)?;
    let path = weighed(weights, through(&[start]), end, spans::merged(links.unlinked())?)?;
    Ok(BestPath { listed: links.moves(start)?, ..path })
}

fn weighed<W: Weight>(
    weights: GridView<'_, W>,
    plan: Plan,
    end: Cell,
    skipped: Vec<Span>,
) -> Result<BestPath<W::Total>, RouteError> {
    let shape = weights.shape();
    let total = spans::total(weights, spans::others(shape, skipped.iter().cloned()))?;
    Ok(BestPath { shape, end, total, skipped, plan, listed: Vec::new() })
}

/// The first, if they weigh the same.
fn heavier<T: PartialOrd>(first: BestPath<T>, second: BestPath<T>) -> BestPath<T> {
    if second.total > first.total { second } else { first }
}

/// Straight from each cell to the next, which is in the same row or column.
fn through(cells: &[Cell]) -> Plan {
    let mut moves = Moves::default();
    for (from, to) in cells.iter().zip(&cells[1..]) {
        moves.run(Direction::Up, from.row.saturating_sub(to.row));
        moves.run(Direction::Down, to.row.saturating_sub(from.row));
        moves.run(Direction::Left, from.col.saturating_sub(to.col));
        moves.run(Direction::Right, to.col.saturating_sub(from.col));
    }
    moves.starting_at(cells[0])
}

/// A few cells, given row by row.
fn spans_of(shape: Shape, cells: &[Cell]) -> Vec<Span> {
    cells.iter().map(|&cell| position_of(shape, cell)).map(|at| at..at + 1).collect()
}
