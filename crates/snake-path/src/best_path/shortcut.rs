//! A quick attempt at a best path on a narrow grid, which spares most requests the exact DP.
//!
//! On any grid the colours say how many cells of which colour a path has to skip. So a path that
//! skips just the cheapest such cells is best, and needs no other proof. The attempt has four steps:
//!
//! 1. Find those cells: [`cheapest_skips`].
//! 2. List other choices of the same weight, in case no path skips the first: [`equally_cheap`].
//! 3. Shrink each choice to a core, and drop it if the forced-edge test refuses that core.
//! 4. Search a few of the cores that are left, and stretch the first path found.
//!
//! Steps 3 and 4 use the code for [wide grids](super::wide), whose proof does not cover narrow ones.
//! So the attempt may fail, and a [`Budget`] makes it give up early.

use alloc::vec::Vec;

use grid_core::{Cell, GridView, Shape};

use super::wide::{SkipTask, forced, shrink, solve_by_core};
use crate::colour::{Colour, surplus};
use crate::cover::straight_path;
use crate::error::RouteError;
use crate::route::Route;
use crate::spans::position_of;
use crate::weight::{Weight, cheapest_of_colour};

/// A core keeps this many lines of a band, or one more. A longer band seldom makes a path possible.
const KEPT_LINES: u32 = 3;
/// On a narrower grid the cheapest cells can seldom be skipped, and a failed attempt can take as long
/// as the DP.
const LEAST_WIDTH: u32 = 4;

/// Limits on one attempt. They grow with the area, as the DP's time does, and keep a failed
/// attempt to a fraction of that time.
struct Budget {
    /// How many choices of cells get the forced-edge test.
    tests: usize,
    /// How many of the cores that pass are searched.
    searches: usize,
    /// How many frontiers each search may try.
    tries: usize,
}

impl Budget {
    /// Even a small grid gets several tests, because the first choice is often next to a corner and
    /// cannot be skipped.
    const LEAST_TESTS: u64 = 4;
    const CELLS_PER_TEST: u64 = 256;
    const CELLS_PER_SEARCH: u64 = 4096;
    const LEAST_TRIES: u64 = 64;
    const CELLS_PER_TRY: u64 = 2;
    const MOST_TRIES: u64 = 1024;

    fn for_grid(shape: Shape) -> Self {
        let area = shape.area();
        Self {
            tests: (Self::LEAST_TESTS + area / Self::CELLS_PER_TEST) as usize,
            searches: area.div_ceil(Self::CELLS_PER_SEARCH) as usize,
            tries: (Self::LEAST_TRIES + area / Self::CELLS_PER_TRY).min(Self::MOST_TRIES) as usize,
        }
    }
}

/// Tries to find a path between two different cells that skips only the cheapest cells that the
/// colours call for. `None` does not mean that there is no such path.
pub(super) fn find<W: Weight>(weights: GridView<'_, W>, start: Cell, end: Cell) -> Option<Route> {
    let shape = weights.shape();
    match straight_path(shape, start, end) {
        Err(RouteError::Colours) => {}
        covering => return covering.ok(),
    }
    if shape.rows().min(shape.cols()) < LEAST_WIDTH {
        return None;
    }

    let budget = Budget::for_grid(shape);
    let cheapest = cheapest_skips(weights, [start, end])?;
    let choices = equally_cheap(weights, [start, end], &cheapest)?.take(budget.tests);
    let promising = choices.filter_map(|skipped| {
        let task = SkipTask { shape, start, end, skipped };
        let core = shrink::with_short_bands(&task, KEPT_LINES);
        forced::allows(&core).then_some((task, core))
    });
    promising
        .take(budget.searches)
        .find_map(|(task, core)| solve_by_core(&task, &core, budget.tries).ok())
}

/// Finds the one or two cheapest cells of the surplus colour, other than the `ends`, cheapest first.
///
/// Returns `None` if the colours call for no skipped cell.
fn cheapest_skips<W: Weight>(weights: GridView<'_, W>, ends: [Cell; 2]) -> Option<Vec<Cell>> {
    let surplus = surplus(weights.shape(), ends[0], ends[1]);
    let colour = Colour::in_surplus(surplus)?;
    let count = surplus.unsigned_abs() as usize;
    let cheapest = cheapest_of_colour(weights, colour, count + ends.len());
    Some(cheapest.filter(|cell| !ends.contains(cell)).take(count).collect())
}

/// Yields `cheapest`, and then `cheapest` with its last cell swapped for each later cell of the same
/// colour and weight. Each choice is sorted row by row.
///
/// Returns `None` if `cheapest` is empty.
fn equally_cheap<W: Weight>(
    weights: GridView<'_, W>,
    ends: [Cell; 2],
    cheapest: &[Cell],
) -> Option<impl Iterator<Item = Vec<Cell>>> {
    let (&last, others) = cheapest.split_last()?;
    let shape = weights.shape();
    let from_last_on = shape.cells().skip(position_of(shape, last) as usize);
    let ties_with_last =
        move |&cell: &Cell| weights[cell] == weights[last] && Colour::of(cell) == Colour::of(last);
    let is_free = move |cell: &Cell| !ends.contains(cell) && !others.contains(cell);
    Some(from_last_on.filter(ties_with_last).filter(is_free).map(move |tie| {
        let mut skipped = [others, &[tie]].concat();
        skipped.sort_unstable();
        skipped
    }))
}
