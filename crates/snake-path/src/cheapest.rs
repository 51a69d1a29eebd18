//! Single weights, and the cheapest cells of a colour.

use alloc::vec::Vec;

use grid_core::{Cell, GridView};

use crate::Weight;

/// The cell has to be on the grid.
#[inline]
pub(crate) fn weight_at<W: Weight>(weights: GridView<'_, W>, cell: Cell) -> W {
    weights.get(cell).map_or(W::zero(), |&weight| weight)
}

/// Up to `count` cells, which is not 0, from the cheapest on. Among equals the earlier comes first.
pub(crate) fn cheapest_of_colour<W: Weight>(
    weights: GridView<'_, W>,
    odd: bool,
    count: usize,
) -> impl Iterator<Item = Cell> {
    let mut cheapest = Vec::<(W, Cell)>::with_capacity(count + 1);
    let mut bar = None;
    for (values, row) in weights.rows().zip(0..) {
        // Once the list has filled, a row seldom has anything for it, and this test vectorises.
        if bar.is_some_and(|bar| values.iter().fold(true, |dull, &weight| dull & (weight >= bar))) {
            continue;
        }
        let first = usize::from(odd != (row % 2 == 1));
        for (col, &weight) in values.iter().enumerate().skip(first).step_by(2) {
            if bar.is_none_or(|bar| weight < bar) {
                let place = cheapest.partition_point(|&(other, _)| other <= weight);
                cheapest.insert(place, (weight, Cell::new(row, col as u32)));
                cheapest.truncate(count);
                bar = cheapest.get(count - 1).map(|&(weight, _)| weight);
            }
        }
    }
    cheapest.into_iter().map(|(_, cell)| cell)
}
