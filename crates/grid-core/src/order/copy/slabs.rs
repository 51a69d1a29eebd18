//! Copies whole lines that are columns of the slice, in *slabs*: up to 8 cells of every line, then
//! the next 8, and so on.
//!
//! A slab is a few rows of the grid, so it uses every value of each cache line that it loads. Its
//! size is a constant, so the compiler unrolls its loop.

use super::columns::{self, SLAB_HEIGHT, SlabRows};
use super::whole_lines::WholeLines;

/// How many lines are copied together. It is even, so that every batch starts in one direction.
///
/// A batch must be small enough to stay in the cache between slabs, and large enough to span
/// several cache lines of a row. On Zen 3, 256 is a third faster than 64 for `u16` and 40% slower
/// for RGB.
const fn batch_size<T>() -> usize {
    if size_of::<T>() <= 2 { 256 } else { 64 }
}

/// Copies `lines` in one batch or in several.
#[inline(always)]
pub(super) fn copy<T: Copy, const GATHER: bool>(lines: WholeLines, from: &[T], to: &mut [T]) {
    if lines.count <= batch_size::<T>() {
        copy_slabs::<T, GATHER>(lines, from, to);
    } else {
        copy_batches::<T, GATHER>(lines, from, to);
    }
}

fn copy_batches<T: Copy, const GATHER: bool>(lines: WholeLines, from: &[T], to: &mut [T]) {
    for first in (0..lines.count).step_by(batch_size::<T>()) {
        let count = batch_size::<T>().min(lines.count - first);
        let batch = WholeLines { count, start: lines.start_of(first), ..lines };
        let in_scan = first * lines.len;
        let (source, target) = if GATHER { (0, in_scan) } else { (in_scan, 0) };
        copy_slabs::<T, GATHER>(batch, &from[source..], &mut to[target..]);
    }
}

#[inline]
fn copy_slabs<T: Copy, const GATHER: bool>(lines: WholeLines, from: &[T], to: &mut [T]) {
    let mut done = 0;
    while lines.len - done >= SLAB_HEIGHT {
        done += copy_slab::<T, GATHER, SLAB_HEIGHT>(lines, done, from, to);
    }
    if lines.len - done >= 4 {
        done += copy_slab::<T, GATHER, 4>(lines, done, from, to);
    }
    if lines.len - done >= 2 {
        done += copy_slab::<T, GATHER, 2>(lines, done, from, to);
    }
    if lines.len - done >= 1 {
        copy_slab::<T, GATHER, 1>(lines, done, from, to);
    }
}

/// Copies cells `done..done + LEN` of each line, counted in memory order. Returns `LEN`.
#[inline(always)]
fn copy_slab<T: Copy, const GATHER: bool, const LEN: usize>(
    lines: WholeLines,
    done: usize,
    from: &[T],
    to: &mut [T],
) -> usize {
    let start = lines.start_of(lines.line_at(0)) + done * lines.spacing;
    let slab = SlabRows { start, stride: lines.spacing, width: lines.count };
    let place = |col: usize| lines.place(lines.line_at(col), done, LEN);
    columns::copy::<T, GATHER, LEN>(slab, place, from, to);
    LEN
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;

    #[test]
    fn small_values_go_in_larger_batches() {
        let (count, len) = (2 * batch_size::<u16>() + 3, 11);
        let lines = WholeLines {
            count,
            len,
            start: 0,
            step: 1,
            spacing: count,
            first_reversed: false,
            alternating: true,
        };
        let image = Vec::from_iter(0..(count * len) as u16);
        let expected = Vec::from_iter((0..count * len).map(|rank| {
            let (col, along) = (rank / len, rank % len);
            image[count * if col % 2 == 1 { len - 1 - along } else { along } + col]
        }));
        let [mut gathered, mut scattered] = [(); 2].map(|()| vec![0; count * len]);
        copy::<u16, true>(lines, &image, &mut gathered);
        copy::<u16, false>(lines, &expected, &mut scattered);
        assert!(gathered == expected && scattered == image);
    }
}
