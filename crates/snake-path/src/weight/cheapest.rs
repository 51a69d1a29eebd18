//! The cheapest cells of a colour.

use alloc::vec::Vec;

use grid_core::{Axis, Cell, Corner, GridView, RasterOrder, ScanOrder};

use super::{Weight, all_good_from};
use crate::colour::Colour;

/// How many weights are tested at a time. A chunk that may hold a cheaper cell is searched weight
/// by weight.
const CHUNK_LEN: usize = 128;

/// Finds the `count` cheapest cells of `colour`, the cheapest first. Equal cells stay in row-by-row
/// order.
///
/// `count` must be at least 1. Fewer cells come back if the grid has fewer of that colour.
pub(crate) fn cheapest_of_colour<W: Weight>(
    weights: GridView<'_, W>,
    colour: Colour,
    count: usize,
) -> impl Iterator<Item = Cell> {
    let mut cheapest = Vec::<(W, Cell)>::with_capacity(count + 1);
    // Once the list is full, `floor` is the weight of its last cell. A new cell has to be cheaper.
    let mut floor = None;
    let raster = RasterOrder::new(weights.shape(), Corner::TopLeft, Axis::Rows);
    let mut position = 0;
    while let rest @ [_, ..] = weights.slice_from(position) {
        let chunk = &rest[..rest.len().min(CHUNK_LEN)];
        // Test the whole chunk first: few hold a cheaper cell, and the test is much faster than the
        // loop.
        if floor.is_none_or(|floor| !all_good_from(chunk, floor)) {
            for (&weight, cell) in chunk.iter().zip(raster.cells_from(position)) {
                if floor.is_none_or(|floor| weight < floor) && Colour::of(cell) == colour {
                    let place = cheapest.partition_point(|&(other, _)| other <= weight);
                    cheapest.insert(place, (weight, cell));
                    cheapest.truncate(count);
                    floor = cheapest.get(count - 1).map(|&(weight, _)| weight);
                }
            }
        }
        position += chunk.len() as u64;
    }
    cheapest.into_iter().map(|(_, cell)| cell)
}
