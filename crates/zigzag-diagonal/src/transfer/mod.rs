//! The order as a [`ScanOrder`], with the fastest gather and scatter for each size.

mod bands;
#[cfg(feature = "std")]
mod shuffle;
#[cfg(test)]
mod tests;

use grid_core::internal::{Backend, Stretch, Structure, Transfer};
use grid_core::{Cell, ScanOrder, Segment};

use crate::DiagonalOrder;

impl ScanOrder for DiagonalOrder {
    grid_core::__forward_to_const_fns!();

    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        self.shape().check_cell(cell).ok()?;
        Some(self.antidiagonal(u64::from(cell.row) + u64::from(cell.col)))
    }

    #[inline(always)]
    fn __ahead(&self, Cell { row, col }: Cell) -> Stretch {
        let diagonal = u64::from(row) + u64::from(col);
        let down = self.runs_down(diagonal);
        let (top, bottom) = self.rows_of(diagonal);
        let (step, steps) =
            if down { ((1, -1), bottom as u32 - row) } else { ((-1, 1), row - top as u32) };
        Stretch { step, steps, then: self.ends_of(diagonal + 1).0 }
    }

    #[inline(always)]
    fn __structure(&self) -> Structure {
        self.table.0.map_or(Structure::Segments, Structure::Table)
    }

    #[inline(always)]
    fn __transfer<T: Copy + 'static, const GATHER: bool>(&self, transfer: Transfer<'_, T, GATHER>) {
        copy(Backend::best, *self, transfer);
    }
}

/// `backend` is a function because most copies are too short to ask which one there is.
#[inline(always)]
#[cfg_attr(not(feature = "std"), allow(unused_mut, unused_variables))]
fn copy<T: Copy + 'static, const GATHER: bool>(
    backend: impl FnOnce() -> Backend,
    order: DiagonalOrder,
    mut transfer: Transfer<'_, T, GATHER>,
) {
    #[cfg(feature = "std")]
    // The constant spares other types from compiling the shuffles.
    if const { size_of::<T>() == 2 }
        && shuffle::takes::<T>(order.shape(), transfer.ranks())
        && let Some((from, to, stride)) = transfer.as_upright(order.shape())
        && let Backend::Vector(level) = backend()
    {
        return shuffle::copy::<T, GATHER>(level, order.pattern(), from, to, stride);
    }
    match order.table.0 {
        Some(entries) => transfer.by_table(order.shape(), entries),
        None if transfer.ranks().len() as u64 == order.shape().area() => {
            bands::copy(order, transfer);
        }
        None => transfer.by_segments(order),
    }
}
