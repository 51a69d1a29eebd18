//! Faster ways to gather and scatter a whole grid. Each returns false for a grid that is not its kind.

mod block;
#[cfg(feature = "std")]
mod shuffle;
#[cfg(test)]
mod tests;
mod tiles;

use grid_core::internal::Backend;
use grid_core::{GridView, GridViewMut};

use crate::DiagonalOrder;

#[inline(always)]
pub(crate) fn gather<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    grid: GridView<'_, T>,
    scanned: &mut [T],
) -> bool {
    let (values, stride) = grid.into_parts();
    if order.shape() == block::SHAPE {
        block::gather(backend, order.pattern(), values, stride, scanned);
    } else if tiles::pay_off::<T>(order) {
        tiles::gather(backend, order, values, stride, scanned);
    } else {
        return false;
    }
    true
}

#[inline(always)]
pub(crate) fn scatter<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    scanned: &[T],
    grid: &mut GridViewMut<'_, T>,
) -> bool {
    let (values, stride) = grid.parts_mut();
    if order.shape() == block::SHAPE {
        block::scatter(backend, order.pattern(), scanned, values, stride);
    } else if tiles::pay_off::<T>(order) {
        tiles::scatter(backend, order, scanned, values, stride);
    } else {
        return false;
    }
    true
}
