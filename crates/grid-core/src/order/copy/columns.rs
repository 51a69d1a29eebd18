//! Transposes a few rows of the grid, so that each column becomes consecutive scanned values.

use core::{array, mem};

use super::whole_lines::ScanPlace;

/// The most rows in a slab. Each takes a register, and x86-64 has 16.
pub(super) const SLAB_HEIGHT: usize = 8;

/// A few rows of `width` values in the grid's slice, the first at `start`, and `stride` apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct SlabRows {
    pub(super) start: usize,
    pub(super) stride: usize,
    pub(super) width: usize,
}

/// Copies a slab of `HEIGHT` rows. `place(col)` says where each column goes in the scanned values.
///
/// The rows are sliced first, so that a whole column takes one bounds check.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "`col` indexes each row, not the rows")]
pub(super) fn copy<T: Copy, const GATHER: bool, const HEIGHT: usize>(
    SlabRows { start, stride, width }: SlabRows,
    place: impl Fn(usize) -> ScanPlace,
    from: &[T],
    to: &mut [T],
) {
    if GATHER {
        let mut rows = [&from[..0]; HEIGHT];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = &from[start + index * stride..][..width];
        }
        for col in 0..width {
            let place = place(col);
            let run = &mut to[place.start..][..HEIGHT];
            if place.reversed {
                for row in 0..HEIGHT {
                    run[HEIGHT - 1 - row] = rows[row][col];
                }
            } else {
                for row in 0..HEIGHT {
                    run[row] = rows[row][col];
                }
            }
        }
    } else {
        let mut rows: [&mut [T]; HEIGHT] = array::from_fn(|_| Default::default());
        let mut rest = &mut to[start..];
        for row in &mut rows {
            // The grid's last row may end before its stride does.
            let len = stride.min(rest.len());
            let (padded, below) = mem::take(&mut rest).split_at_mut(len);
            *row = &mut padded[..width];
            rest = below;
        }
        for col in 0..width {
            let place = place(col);
            let run = &from[place.start..][..HEIGHT];
            if place.reversed {
                for row in 0..HEIGHT {
                    rows[row][col] = run[HEIGHT - 1 - row];
                }
            } else {
                for row in 0..HEIGHT {
                    rows[row][col] = run[row];
                }
            }
        }
    }
}
