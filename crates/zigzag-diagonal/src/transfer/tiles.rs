//! Large grids, in slanted tiles.
//!
//! Along a diagonal every cell is in another cache line. A tile of some rows by some diagonals is
//! contiguous along its rows in the grid and along its diagonals in the scan, so it uses each line
//! that it touches in full.

use core::ops::Range;

use grid_core::internal::Backend;

use crate::DiagonalOrder;
use crate::order::on_diagonal;

const ROWS: usize = 16;
const DIAGONALS: usize = 64;

pub(super) fn pay_off<T>(order: &DiagonalOrder) -> bool {
    // A tile lives on the stack.
    (1..=16).contains(&size_of::<T>()) && order.short_side() >= 4 * DIAGONALS as u64
}

/// One antidiagonal of a tile.
#[derive(Clone, Copy, Default)]
struct Diagonal {
    number: usize,
    top: usize,
    bottom: usize,
    top_rank: usize,
    runs_down: bool,
}

impl Diagonal {
    #[inline(always)]
    fn rank(self, row: usize) -> usize {
        if self.runs_down {
            self.top_rank + (row - self.top)
        } else {
            self.top_rank - (row - self.top)
        }
    }

    /// The ranks in the `ROWS` rows from `top` on.
    #[inline(always)]
    fn ranks(self, top: usize) -> Range<usize> {
        let least = self.rank(if self.runs_down { top } else { top + ROWS - 1 });
        least..least + ROWS
    }
}

enum Part<'a> {
    /// The `ROWS` rows from `top` on, which all these diagonals cross.
    Tile { top: usize, diagonals: &'a [Diagonal; DIAGONALS] },
    /// A cell too near the edge for a tile.
    Cell { offset: usize, rank: usize },
}

#[inline(always)]
fn for_each_part(order: &DiagonalOrder, stride: usize, mut copy: impl FnMut(Part<'_>)) {
    let count = order.last_diagonal() as usize + 1;
    let mut diagonals = [Diagonal::default(); DIAGONALS];
    for first in (0..count).step_by(DIAGONALS) {
        for (diagonal, number) in diagonals.iter_mut().zip(first as u64..count as u64) {
            let (top, bottom) = order.rows_of(number);
            *diagonal = Diagonal {
                number: number as usize,
                top: top as usize,
                bottom: bottom as usize,
                top_rank: order.rank_inside(on_diagonal(number, top)) as usize,
                runs_down: order.runs_down(number),
            };
        }
        let len = DIAGONALS.min(count - first);
        let start = diagonals[len - 1].top;
        let shared_rows =
            if len < DIAGONALS { 0 } else { (diagonals[0].bottom + 1).saturating_sub(start) };
        let end = start + shared_rows / ROWS * ROWS;
        for top in (start..end).step_by(ROWS) {
            copy(Part::Tile { top, diagonals: &diagonals });
        }
        for diagonal in &diagonals[..len] {
            let below = diagonal.bottom + 1;
            for rows in [diagonal.top..start.min(below), end..below] {
                for row in rows {
                    copy(Part::Cell {
                        offset: row * (stride - 1) + diagonal.number,
                        rank: diagonal.rank(row),
                    });
                }
            }
        }
    }
}

pub(super) fn gather<T: Copy>(
    backend: Backend,
    order: &DiagonalOrder,
    values: &[T],
    stride: usize,
    scanned: &mut [T],
) {
    let mut tile = [[values[0]; DIAGONALS]; ROWS];
    backend.vectorize(
        #[inline(always)]
        || {
            for_each_part(
                order,
                stride,
                #[inline(always)]
                |part| match part {
                    Part::Cell { offset, rank } => scanned[rank] = values[offset],
                    Part::Tile { top, diagonals } => {
                        for (line, row) in tile.iter_mut().zip(top..) {
                            line.copy_from_slice(
                                &values[row * (stride - 1) + diagonals[0].number..][..DIAGONALS],
                            );
                        }
                        for (index, diagonal) in diagonals.iter().enumerate() {
                            let out = &mut scanned[diagonal.ranks(top)];
                            if diagonal.runs_down {
                                out.iter_mut()
                                    .zip(&tile)
                                    .for_each(|(value, line)| *value = line[index]);
                            } else {
                                out.iter_mut()
                                    .rev()
                                    .zip(&tile)
                                    .for_each(|(value, line)| *value = line[index]);
                            }
                        }
                    }
                },
            )
        },
    );
}

pub(super) fn scatter<T: Copy>(
    backend: Backend,
    order: &DiagonalOrder,
    scanned: &[T],
    values: &mut [T],
    stride: usize,
) {
    let mut tile = [[scanned[0]; DIAGONALS]; ROWS];
    backend.vectorize(
        #[inline(always)]
        || {
            for_each_part(
                order,
                stride,
                #[inline(always)]
                |part| match part {
                    Part::Cell { offset, rank } => values[offset] = scanned[rank],
                    Part::Tile { top, diagonals } => {
                        for (index, diagonal) in diagonals.iter().enumerate() {
                            let from = &scanned[diagonal.ranks(top)];
                            if diagonal.runs_down {
                                from.iter()
                                    .zip(&mut tile)
                                    .for_each(|(value, line)| line[index] = *value);
                            } else {
                                from.iter()
                                    .rev()
                                    .zip(&mut tile)
                                    .for_each(|(value, line)| line[index] = *value);
                            }
                        }
                        for (line, row) in tile.iter().zip(top..) {
                            values[row * (stride - 1) + diagonals[0].number..][..DIAGONALS]
                                .copy_from_slice(line);
                        }
                    }
                },
            )
        },
    );
}
