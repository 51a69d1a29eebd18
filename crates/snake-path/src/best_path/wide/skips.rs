//! The candidates: sets of cells, one of which a best path skips (Theorem A).
//!
//! The ends fix how many more cells of one colour a path skips than of the other: 0, 1 or 2. A best
//! path mostly skips just that many cells, the cheapest that it can. But skipping cells at the
//! border can strand another cell, and then it may pay to give up a whole *pocket*:
//!
//! ```text
//! x X o o      o X x X o      X x X o      X  the colour in surplus
//! X o o o      o o X o o      x X o o      x  the other colour
//! o o o o      o o o o o      X o o o
//! ```

use alloc::vec;
use alloc::vec::Vec;

use grid_core::{Cell, GridView, Shape};

use super::task::{corners, neighbours};
use crate::colour::{Colour, balance, surplus};
use crate::weight::{Total, Weight, cheapest_of_colour, weight_at};

/// How many of the cheapest cells are considered. For any one cell, the test refuses at most 6
/// partners (Check 4). So among 8 cells some pair passes (Theorem A′).
pub(super) const POOL: usize = 8;

/// Lists the candidates around the corners and the cheapest cells, the lightest first. The cells of
/// each are sorted row by row.
///
/// On a tie, the candidate with fewer cells comes first, and then the one with earlier cells.
pub(super) fn lightest_first<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> impl Iterator<Item = Vec<Cell>> {
    let shape = weights.shape();
    let ends = [start, end];
    let sets = match Colour::in_surplus(surplus(shape, start, end)) {
        None => vec![vec![]],
        Some(colour) => {
            let cheapest = cheapest_of_colour(weights, colour, POOL + ends.len());
            let pool = cheapest.filter(|cell| !ends.contains(cell)).take(POOL);
            candidates(shape, &Vec::from_iter(pool.chain(corners(shape))), start, end)
        }
    };
    let weigh = |set: &[Cell]| Total::exact_sum(set.iter().map(|&cell| weight_at(weights, cell)));
    let mut weighed = Vec::from_iter(sets.into_iter().map(|set| (weigh(&set), set.len(), set)));
    weighed.sort_unstable();
    weighed.dedup();
    weighed.into_iter().map(|(_, _, set)| set)
}

/// Lists the sets from [`cells_and_pockets`] that have the right balance of colours and hold
/// neither end.
pub(super) fn candidates(shape: Shape, pool: &[Cell], start: Cell, end: Cell) -> Vec<Vec<Cell>> {
    let surplus = surplus(shape, start, end);
    let mut sets = cells_and_pockets(shape, pool);
    sets.retain(|set| balance(set) == surplus && !set.contains(&start) && !set.contains(&end));
    sets
}

/// Lists each cell of `pool`, each pair of its cells, each pocket of 3 or 4 cells that has a cell
/// of `pool` as an `X`, and the four pockets of 6. Every set is sorted, and some are listed twice
/// or more.
pub(super) fn cells_and_pockets(shape: Shape, pool: &[Cell]) -> Vec<Vec<Cell>> {
    let with_neighbours = |cell: Cell| neighbours(shape, cell).chain([cell]);
    let is_on_border = |&cell: &Cell| neighbours(shape, cell).count() < 4;
    let mut sets = Vec::<Vec<Cell>>::new();
    for (index, &cell) in pool.iter().enumerate() {
        // Pairing `cell` with itself gives the set of that one cell, after the `dedup` below.
        sets.extend(pool[index..].iter().map(|&other| vec![cell, other]));
        let stranded = neighbours(shape, cell).filter(is_on_border);
        sets.extend(stranded.map(|centre| with_neighbours(centre).collect()));
    }
    for corner in corners(shape) {
        sets.push(neighbours(shape, corner).flat_map(with_neighbours).collect());
    }
    for set in &mut sets {
        set.sort_unstable();
        set.dedup();
    }
    sets
}
