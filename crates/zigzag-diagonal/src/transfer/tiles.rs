//! Large grids, in slanted tiles.
//!
//! Along a diagonal every cell is in another cache line. A tile of some rows by some diagonals is
//! contiguous along its rows in the grid and along its diagonals in the scan, so it uses each line
//! that it touches in full.

use core::ops::Range;

use grid_core::internal::{Backend, copy_line};

use super::transpose::{SIDE, transpose};
use crate::DiagonalOrder;
use crate::order::on_diagonal;

pub(super) fn pay_off<T>(order: &DiagonalOrder) -> bool {
    // Two copies of a tile live on the stack, and have to fit in the nearest cache.
    (1..=4).contains(&size_of::<T>()) && order.short_side() >= 4 * SIDE as u64
}

/// The cells in `SIDE` rows from `top` and on `SIDE` antidiagonals from `first`.
#[derive(Clone, Copy)]
struct Tile<'a> {
    order: &'a DiagonalOrder,
    top: usize,
    first: usize,
}

impl Tile<'_> {
    /// Calls `copy` with each row's index in the tile, its diagonals' indices and its offsets.
    #[inline(always)]
    fn for_each_row(self, stride: usize, mut copy: impl FnMut(usize, Range<usize>, Range<usize>)) {
        let (rows, cols) = (self.order.shape().rows() as usize, self.order.shape().cols() as usize);
        for row in self.top..rows.min(self.top + SIDE) {
            let (start, end) = (row.max(self.first), (row + cols).min(self.first + SIDE));
            if start < end {
                let base = row * (stride - 1);
                copy(
                    row - self.top,
                    start - self.first..end - self.first,
                    base + start..base + end,
                );
            }
        }
    }

    /// Calls `copy` with each diagonal's index in the tile, its rows' indices, its ranks and
    /// whether they grow with the row.
    #[inline(always)]
    fn for_each_diagonal(self, mut copy: impl FnMut(usize, Range<usize>, Range<usize>, bool)) {
        for (index, diagonal) in (self.first as u64..).take(SIDE).enumerate() {
            let (top, bottom) = self.order.rows_of(diagonal);
            let (start, end) =
                (self.top.max(top as usize), (self.top + SIDE).min(bottom as usize + 1));
            if start < end {
                let down = self.order.runs_down(diagonal);
                let row = if down { start } else { end - 1 };
                let rank = self.order.rank_inside(on_diagonal(diagonal, row as u64)) as usize;
                copy(index, start - self.top..end - self.top, rank..rank + (end - start), down);
            }
        }
    }
}

#[inline(always)]
fn for_each_tile(order: &DiagonalOrder, mut visit: impl FnMut(Tile<'_>)) {
    let (rows, cols) = (order.shape().rows() as usize, order.shape().cols() as usize);
    for top in (0..rows).step_by(SIDE) {
        for first in (top..top + cols + SIDE - 1).step_by(SIDE) {
            visit(Tile { order, top, first });
        }
    }
}

// Never inlined, so that callers with small grids do not pay for the stack.
#[inline(never)]
pub(super) fn gather<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    values: &[T],
    stride: usize,
    scanned: &mut [T],
) {
    let [mut rows, mut diagonals] = [[[values[0]; SIDE]; SIDE]; 2];
    for_each_tile(order, |tile| {
        tile.for_each_row(stride, |row, part, offsets| {
            copy_part(&values[offsets], &mut rows[row][part], false)
        });
        transpose(backend, &rows, &mut diagonals);
        tile.for_each_diagonal(|diagonal, part, ranks, down| {
            copy_part(&diagonals[diagonal][part], &mut scanned[ranks], !down)
        });
    });
}

#[inline(never)]
pub(super) fn scatter<T: Copy + 'static>(
    backend: Backend,
    order: &DiagonalOrder,
    scanned: &[T],
    values: &mut [T],
    stride: usize,
) {
    let [mut rows, mut diagonals] = [[[values[0]; SIDE]; SIDE]; 2];
    for_each_tile(order, |tile| {
        tile.for_each_diagonal(|diagonal, part, ranks, down| {
            copy_part(&scanned[ranks], &mut diagonals[diagonal][part], !down)
        });
        transpose(backend, &diagonals, &mut rows);
        tile.for_each_row(stride, |row, part, offsets| {
            copy_part(&rows[row][part], &mut values[offsets], false)
        });
    });
}

/// A whole line is copied inline, which keeps more cache misses in flight than a call does.
#[inline(always)]
fn copy_part<T: Copy>(from: &[T], to: &mut [T], reversed: bool) {
    match (from.first_chunk::<SIDE>(), to.first_chunk_mut::<SIDE>()) {
        // From a copy of its own, the reversal compiles to vector shuffles.
        (Some(&line), Some(to)) if reversed => copy_line(&line, to, true),
        (Some(line), Some(to)) => *to = *line,
        _ => copy_line(from, to, reversed),
    }
}
