//! The cheapest cells of a colour.

use alloc::vec::Vec;

use grid_core::{Cell, GridView};

use super::{Weight, all_at_least};
use crate::colour::Colour;

/// The `count` cheapest cells of `colour`, the cheapest first. Equals keep their row-by-row order.
///
/// `count` is at least 1. There are fewer cells if the grid has fewer.
pub(crate) fn cheapest_of_colour<W: Weight>(
    weights: GridView<'_, W>,
    colour: Colour,
    count: usize,
) -> impl Iterator<Item = Cell> {
    let mut cheapest = Vec::<(W, Cell)>::with_capacity(count + 1);
    // Once the list is full, the weight of its last cell: a new cell has to be cheaper than that.
    let mut floor = None;
    for (values, row) in weights.rows().zip(0..) {
        // Few rows hold such a cell, and this test is much faster than the loop below.
        if floor.is_some_and(|floor| all_at_least(values, floor)) {
            continue;
        }
        let first_col = usize::from(Colour::of(Cell::new(row, 0)) != colour);
        for (col, &weight) in values.iter().enumerate().skip(first_col).step_by(2) {
            if floor.is_none_or(|floor| weight < floor) {
                let place = cheapest.partition_point(|&(other, _)| other <= weight);
                cheapest.insert(place, (weight, Cell::new(row, col as u32)));
                cheapest.truncate(count);
                floor = cheapest.get(count - 1).map(|&(weight, _)| weight);
            }
        }
    }
    cheapest.into_iter().map(|(_, cell)| cell)
}
