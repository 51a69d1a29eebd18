//! Gather and scatter of a whole grid, by the fastest way for its size.

mod block;
#[cfg(feature = "std")]
mod shuffle;
#[cfg(test)]
mod tests;
mod tiles;
mod transpose;

use grid_core::internal::Backend;
use grid_core::{GridView, GridViewMut};

use crate::DiagonalOrder;

#[inline(always)]
pub(crate) fn gather<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    grid: GridView<'_, T>,
    scanned: &mut [T],
) {
    let (values, stride) = grid.into_parts();
    if order.shape() == block::SHAPE {
        block::gather(backend, order.pattern(), values, stride, scanned);
    } else if tiles::pay_off::<T>(order) {
        tiles::gather(backend, order, values, stride, scanned);
    } else {
        for_each_cell(order, stride, scanned.iter_mut(), |offset, value| *value = values[offset]);
    }
}

#[inline(always)]
pub(crate) fn scatter<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    scanned: &[T],
    grid: &mut GridViewMut<'_, T>,
) {
    let (values, stride) = grid.parts_mut();
    if order.shape() == block::SHAPE {
        block::scatter(backend, order.pattern(), scanned, values, stride);
    } else if tiles::pay_off::<T>(order) {
        tiles::scatter(backend, order, scanned, values, stride);
    } else {
        for_each_cell(order, stride, scanned.iter(), |offset, value| values[offset] = *value);
    }
}

/// Pairs each of the scanned values with its cell's offset.
#[inline]
fn for_each_cell<V>(
    order: &DiagonalOrder,
    stride: usize,
    mut scanned: impl Iterator<Item = V>,
    mut copy: impl FnMut(usize, V),
) {
    for diagonal in 0..order.last_diagonal() + 1 {
        let (top, bottom) = order.rows_of(diagonal);
        let (row, step) = if order.runs_down(diagonal) {
            (top, stride - 1)
        } else {
            (bottom, 1_usize.wrapping_sub(stride))
        };
        let mut offset = row as usize * (stride - 1) + diagonal as usize;
        for (_, value) in (top..bottom + 1).zip(&mut scanned) {
            copy(offset, value);
            offset = offset.wrapping_add(step);
        }
    }
}
