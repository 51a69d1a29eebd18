//! The sets of cells among which a best path's skipped ones are found.
//!
//! A path alternates in colour, so its ends fix how many more cells of one colour it skips than of
//! the other: 0, 1 or 2. Mostly it skips just that many, the cheapest that it can. But skipping
//! cells at the border can strand another, and then it may pay to give up the whole pocket:
//!
//! ```text
//! x X o o      o X x X o      X x X o      X  the colour in surplus
//! X o o o      o o X o o      x X o o      x  the other colour
//! o o o o      o o o o o      X o o o
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use grid_core::{Cell, GridView, Shape};
use num_traits::Zero;

use super::{corners, neighbours};
use crate::colour::{Colour, balance, surplus};
use crate::weight::{Weight, cheapest_of_colour, weight_at};

/// Enough of the cheapest cells that the ends and the border never rule out all of their choices.
const POOL: usize = 8;

/// Each set is sorted. Among equally heavy ones the smaller comes first, then the earlier.
pub(super) fn lightest_first<W: Weight>(
    weights: GridView<'_, W>,
    start: Cell,
    end: Cell,
) -> impl Iterator<Item = Vec<Cell>> {
    let (shape, ends) = (weights.shape(), [start, end]);
    let sets = match Colour::in_surplus(surplus(shape, start, end)) {
        None => vec![vec![]],
        Some(colour) => {
            let cheapest = cheapest_of_colour(weights, colour, POOL + ends.len());
            let pool = cheapest.filter(|cell| !ends.contains(cell)).take(POOL);
            candidates(shape, &Vec::from_iter(pool.chain(corners(shape))), start, end)
        }
    };
    let add = |sum: W::Total, &cell: &Cell| sum + weight_at(weights, cell);
    let mut weighed: Vec<_> =
        sets.into_iter().map(|set| (set.iter().fold(Zero::zero(), add), set.len(), set)).collect();
    weighed.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    weighed.into_iter().map(|(_, _, set)| set)
}

/// One or two cells of the pool, and the pockets, if the colours and the ends allow them.
///
/// A pocket that has no cell in the pool weighs at least as much as some choice from the pool.
pub(super) fn candidates(shape: Shape, pool: &[Cell], start: Cell, end: Cell) -> Vec<Vec<Cell>> {
    let pocket = |cell: Cell| neighbours(shape, cell).chain([cell]);
    let mut sets = Vec::<Vec<Cell>>::new();
    for (index, &cell) in pool.iter().enumerate() {
        sets.extend(pool[index..].iter().map(|&other| vec![cell, other]));
        let on_border = neighbours(shape, cell).filter(|&next| neighbours(shape, next).count() < 4);
        sets.extend(on_border.map(|next| pocket(next).collect()));
    }
    sets.extend(corners(shape).map(|corner| neighbours(shape, corner).flat_map(pocket).collect()));
    for set in &mut sets {
        set.sort_unstable();
        set.dedup();
    }
    let surplus = surplus(shape, start, end);
    sets.retain(|set| balance(set) == surplus && !set.contains(&start) && !set.contains(&end));
    sets
}
