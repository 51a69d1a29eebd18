//! The heaviest path between any two cells, or from a cell to anywhere.
//!
//! No weight is negative, so the heaviest path is the one that skips the least weight. Between two
//! cells, [`wide`] finds it if both sides are 6 or more. Other grids try the [`shortcut`], and then
//! the exact DP in [`narrow`]. All three build a path with a [`frontier`], and store it in [`links`].

mod frontier;
mod links;
mod narrow;
#[cfg(test)]
mod random;
mod shortcut;
#[cfg(test)]
mod tests;
mod wide;

use grid_core::{Cell, Corner, Direction, GridView, Shape};

use self::narrow::Transitions;
use crate::best_route::best_route;
use crate::course::Course;
use crate::cover::{open_tour, straight_path};
use crate::error::RouteError;
use crate::plan::{IndexedPath, Plan};
use crate::route::Route;
use crate::spans;
use crate::weight::{Total, Weight, checked_total, total_without, weight_at};

/// Finds the path from `start` to `end` that collects the greatest sum of weights.
///
/// The path visits no cell twice. With an `end` of `None`, it stops wherever that pays best. With
/// [equal ends](crate#equal-ends), it stays where it is.
///
/// If some path between the ends visits every cell, you get the one of [`straight_path`], which has
/// few turns. A path that has to skip a cell may turn many times as often. Moving one end by a
/// cell often avoids that.
///
/// Floats are compared without rounding, and every machine picks the same one of several best
/// paths. The repository's `docs/proof.md` has a computer-assisted proof that the path is always
/// a best one.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::{Cell, GridView, Shape, best_path};
///
/// let weights = GridView::new(&[1_u32, 1, 5, 5, 2, 1, 1, 5], Shape::new(2, 4)?)?;
/// let across = best_path(weights, Cell::new(0, 1), Cell::new(1, 1))?;
/// assert_eq!((across.to_string(), across.total()), ("RRDLL".into(), 18));
/// assert!(across.skipped().eq([Cell::new(0, 0), Cell::new(1, 0)]));
/// assert_eq!(best_path(weights, Cell::new(0, 1), None)?.total(), 21);
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Column-major data
/// If your slice holds one column after another, swap the sides of the shape. Then transpose each
/// cell on its way in and on its way out. In the moves, swap `R` with `D` and `L` with `U`.
///
/// ```
/// use snake_path::{Cell, GridView, Shape, best_path};
///
/// // The rows are 1 1 5 and 2 1 5.
/// let weights = GridView::new(&[1_u32, 2, 1, 1, 5, 5], Shape::new(2, 3)?.transposed())?;
/// let (start, end) = (Cell::new(0, 1), Cell::new(1, 1));
/// let best = best_path(weights, start.transposed(), end.transposed())?;
/// let cells: Vec<Cell> = best.cells().map(Cell::transposed).collect();
/// assert_eq!((cells, best.total()), (vec![start, Cell::new(0, 2), Cell::new(1, 2), end], 12));
/// Ok::<(), snake_path::RouteError>(())
/// ```
///
/// # Cost
/// Reading the weights takes O(area) time. The rest depends on the request:
///
/// | Request | Further time | Memory |
/// |---|---|---|
/// | a free end, a single row or column, or ends between which a path covers the grid | under 0.1 ms | O(1) |
/// | a short side of 6 or more | mostly under 0.1 ms, and at most about 35 ms | O(1): mostly a few KiB, and under 4 MiB |
/// | a short side of 4 or 5, if a path can skip just the cheapest cells | the same | the same |
/// | any other, which needs dynamic programming | from 0.1 µs a cell at a short side of 2, to 0.5 µs at 5 | about 2 bytes a cell, and 8 KiB × √area |
///
/// Float weights of very different sizes slow the last kind down. If their sum is over about 2^75
/// times the least one above 0, it takes up to 40 times as long, and 140 KiB × √area.
///
/// # Errors
/// - [`RouteError::Grid`] for a cell outside the grid, or if the dynamic programming runs out of
///   memory. The other kinds of request take their O(1) memory as `Vec` does.
/// - [`RouteError::BadWeight`] for a weight that is negative, infinite or NaN.
/// - [`RouteError::TotalOverflow`] unless the sum of *all* weights fits the total's type. With a free
///   end on a single row or column, it is enough that the sum on each side of the start fits.
pub fn best_path<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: impl Into<Option<Cell>>,
) -> Result<Route<W::Total>, RouteError> {
    let shape = weights.shape();
    shape.check_cell(start)?;
    match end.into() {
        Some(end) => between_ends(weights, start, end),
        None => to_anywhere(weights, start),
    }
}

fn between_ends<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> Result<Route<W::Total>, RouteError> {
    let shape = weights.shape();
    shape.check_cell(end)?;
    let all = checked_total(weights)?;
    let width = shape.rows().min(shape.cols());
    let route = if width == 1 || start == end {
        only_path(shape, start, end)
    } else if width >= wide::MIN_SIDE {
        return on_wide_grid(weights, all, start, end);
    } else if let Some(route) = shortcut::find(weights, start, end) {
        route
    } else {
        by_dp(weights, all, [start, end], &mut Transitions::new(width)?)?
    };
    weighed(weights, Some(all), route)
}

/// Finds the best path with a free end.
fn to_anywhere<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<Route<W::Total>, RouteError> {
    let shape = weights.shape();
    match straight_path(shape, start, None) {
        Err(RouteError::WidthOne) => to_heavier_tip(weights, start),
        // The area is odd, and the start is an odd cell. Every path then skips an even cell, as
        // every tour does, so no path beats the best tour. That tour passes through the start.
        Err(RouteError::Colours) => {
            let tour = best_route(weights, Course::Tour)?;
            Ok(open_tour(shape, tour.skipped().next(), start)?.with_total(tour.total))
        }
        covering => Ok(covering?.with_total(checked_total(weights)?)),
    }
}

/// Finds the best path with a free end, from inside a single row or column.
fn to_heavier_tip<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
) -> Result<Route<W::Total>, RouteError> {
    // The two paths together cover the line, so weighing both checks every weight.
    let shape = weights.shape();
    let to = |tip| weighed(weights, None, only_path(shape, start, shape.corner(tip)));
    let backward = to(Corner::TopLeft)?;
    Ok(heavier(weights, to(Corner::BottomRight)?, backward))
}

/// Builds the only path from `start` to `end`, for equal ends or a grid of a single line.
fn only_path(shape: Shape, start: Cell, end: Cell) -> Route {
    let visited = spans::between(shape, start.min(end), start.max(end));
    let path = IndexedPath::woven(shape, start, through(&[start, end]));
    Route { path, skipped: spans::complement(shape, [visited]).collect(), total: () }
}

/// Finds the best path between two different cells by the DP. `all` is the [`checked_total`].
fn by_dp<W: Weight>(
    weights: GridView<'_, W>,
    all: W::Total,
    ends: [Cell; 2],
    transitions: &mut Transitions,
) -> Result<Route, RouteError> {
    let shape = weights.shape();
    let weight = |cell| weight_at(weights, cell);
    let links = match all.common_unit(weights.rows().flatten().map(|&weight| Total::of(weight))) {
        Some(unit) => narrow::best_links(shape, ends, &|at| weight(at).in_units(unit), transitions),
        None => narrow::best_links(shape, ends, &|at| Total::exact_sum([weight(at)]), transitions),
    }?;
    let skipped = spans::merged(links.unlinked())?;
    let path = IndexedPath::listed(shape, ends[0], links.into_moves(ends[0])?)?;
    Ok(Route { path, skipped, total: () })
}

/// Finds the best path between different cells of a wide grid. `all` is its [`checked_total`].
fn on_wide_grid<W: Weight>(
    weights: GridView<'_, W>,
    all: W::Total,
    start: Cell,
    end: Cell,
) -> Result<Route<W::Total>, RouteError> {
    let shape = weights.shape();
    let task = wide::lightest_task(weights, start, end)?;
    let long_way = weighed(weights, Some(all), wide::solve(&task)?)?;

    // If the ends are a corner's two neighbours, a path visits either that corner or the rest of
    // the grid. Compare the two.
    let Some(corner) = task.shut_corner() else { return Ok(long_way) };
    let mut cells = [start, corner, end];
    let path = IndexedPath::woven(shape, start, through(&cells));
    cells.sort_unstable();
    let skipped = spans::complement(shape, spans::of_cells(shape, &cells)).collect();
    Ok(heavier(weights, long_way, weighed(weights, None, Route { path, skipped, total: () })?))
}

/// Adds up the weights on `route`, and attaches the total. `all` is the grid's [`checked_total`],
/// if known.
fn weighed<W: Weight>(
    weights: GridView<'_, W>,
    all: Option<W::Total>,
    route: Route,
) -> Result<Route<W::Total>, RouteError> {
    let total = total_without(weights, all, route.skipped.iter().cloned())?;
    Ok(route.with_total(total))
}

/// Returns the heavier route, or `first` if they weigh the same.
fn heavier<W: Weight>(
    weights: GridView<'_, W>,
    first: Route<W::Total>,
    second: Route<W::Total>,
) -> Route<W::Total> {
    // Compare exact sums. In rounded totals, a heavy cell on both routes could hide the difference.
    let exact_total = |route: &Route<W::Total>| match W::Total::IS_EXACT {
        true => Total::exact_sum([route.total]),
        false => Total::exact_sum(route.cells().map(|cell| weight_at(weights, cell))),
    };
    if exact_total(&second) > exact_total(&first) { second } else { first }
}

/// Plans straight moves through `cells`. Each cell must share a row or column with the next.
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
