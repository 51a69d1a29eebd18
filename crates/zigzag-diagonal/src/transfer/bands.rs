//! Whole grids of any size.
//!
//! Each cell of an antidiagonal is in another cache line. A band of rows, taken antidiagonal by
//! antidiagonal, uses those lines in full before they leave the cache.

use grid_core::internal::Transfer;

use crate::DiagonalOrder;
use crate::order::on_diagonal;

const BAND: u64 = 128;

pub(super) fn copy<T: Copy, const GATHER: bool>(
    order: DiagonalOrder,
    mut transfer: Transfer<'_, T, GATHER>,
) {
    let (rows, cols) = (u64::from(order.shape().rows()), u64::from(order.shape().cols()));
    for band in (0..rows).step_by(BAND as usize) {
        let band_end = rows.min(band + BAND);
        for diagonal in band..band_end + cols - 1 {
            let (top, bottom) = order.rows_of(diagonal);
            let (top, bottom) = (top.max(band), bottom.min(band_end - 1));
            let (row, step) = if order.runs_down(diagonal) { (top, 1) } else { (bottom, -1) };
            let start = on_diagonal(diagonal, row);
            let rank = order.rank_inside(start) as usize;
            transfer.part(rank..rank + (bottom - top) as usize + 1).along(start, (step, -step));
        }
    }
}
