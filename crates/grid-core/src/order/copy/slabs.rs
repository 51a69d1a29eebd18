//! Copies whole lines in *slabs*: up to 8 cells of every line, then the next 8, and so on.
//!
//! A slab's size is a constant, so the compiler unrolls its loop. That makes short rows fast. It
//! also makes columns fast: a slab of them is a few rows of the grid, so it uses every value of each
//! cache line that it loads.

use super::columns::{self, SLAB_HEIGHT, ScanPlace, SlabRows};
use crate::backend::Backend;

/// Longer rows are copied whole, because `memcpy` or a vector loop is then faster than slabs.
const LONGEST_SHORT_ROW: usize = 32;

/// How many lines are copied together. It is even, so that every batch starts in one direction.
///
/// A batch must be small enough to stay in the cache between slabs, and large enough to span
/// several cache lines of a row. On Zen 3, 256 is a third faster than 64 for `u16` and 40% slower
/// for RGB.
const fn batch_size<T>() -> usize {
    if size_of::<T>() <= 2 { 256 } else { 64 }
}

/// Where whole lines lie in the grid's slice. They are numbered as they come in the scanned values.
#[derive(Clone, Copy, Debug)]
pub(super) struct WholeLines {
    pub(super) count: usize,
    pub(super) len: usize,
    /// The lowest offset in line 0.
    pub(super) start: usize,
    /// The change of offset from one line to the next.
    pub(super) step: isize,
    /// The distance between a line's cells: 1 for rows, and the stride for columns.
    pub(super) spacing: usize,
    /// Whether line 0 runs toward lower offsets.
    pub(super) first_reversed: bool,
    pub(super) alternating: bool,
}

impl WholeLines {
    /// The offset at which `line` starts in memory.
    #[inline(always)]
    fn start_of(self, line: usize) -> usize {
        self.start.wrapping_add_signed(line as isize * self.step)
    }

    /// Finds cells `skipped..skipped + len` of `line`, counted in memory order, in the scanned values.
    #[inline(always)]
    fn place(self, line: usize, skipped: usize, len: usize) -> ScanPlace {
        let reversed = self.first_reversed ^ (self.alternating & (line % 2 == 1));
        let in_line = if reversed { self.len - len - skipped } else { skipped };
        ScanPlace { start: line * self.len + in_line, reversed }
    }

    /// Converts `index`, which counts lines in memory order, to a line number.
    #[inline(always)]
    fn line_at(self, index: usize) -> usize {
        if self.step < 0 { self.count - 1 - index } else { index }
    }
}

/// Copies `lines` by the loop that suits their length and number.
#[inline(always)]
pub(super) fn copy<T: Copy, const GATHER: bool>(lines: WholeLines, from: &[T], to: &mut [T]) {
    if lines.spacing == 1 && lines.len > LONGEST_SHORT_ROW {
        copy_long_rows::<T, GATHER>(Backend::best(), lines, from, to);
    } else if lines.count <= batch_size::<T>() {
        copy_slabs::<T, GATHER>(lines, from, to);
    } else {
        copy_batches::<T, GATHER>(lines, from, to);
    }
}

fn copy_long_rows<T: Copy, const GATHER: bool>(
    backend: Backend,
    lines: WholeLines,
    from: &[T],
    to: &mut [T],
) {
    backend.vectorize(
        #[inline(always)]
        || copy_rows::<T, GATHER>(lines, 0, lines.len, from, to),
    );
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
    if lines.spacing == 1 {
        copy_rows::<T, GATHER>(lines, done, LEN, from, to);
    } else {
        let start = lines.start_of(lines.line_at(0)) + done * lines.spacing;
        let slab = SlabRows { start, stride: lines.spacing, width: lines.count };
        let place = |col: usize| lines.place(lines.line_at(col), done, LEN);
        columns::copy::<T, GATHER, LEN>(slab, place, from, to);
    }
    LEN
}

/// Copies columns `left..left + width` of each row.
#[inline(always)]
fn copy_rows<T: Copy, const GATHER: bool>(
    lines: WholeLines,
    left: usize,
    width: usize,
    from: &[T],
    to: &mut [T],
) {
    for line in 0..lines.count {
        let place = lines.place(line, left, width);
        let in_grid = lines.start_of(line) + left;
        let (source, target) = if GATHER { (in_grid, place.start) } else { (place.start, in_grid) };
        copy_run(&from[source..][..width], &mut to[target..][..width], place.reversed);
    }
}

/// Copies between two slices of one length, back to front if `reversed`.
#[inline(always)]
pub(super) fn copy_run<T: Copy>(from: &[T], to: &mut [T], reversed: bool) {
    if reversed {
        for (to, from) in to.iter_mut().zip(from.iter().rev()) {
            *to = *from;
        }
    } else {
        to.copy_from_slice(from);
    }
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;

    fn serpentine(count: usize, len: usize, step: isize, spacing: usize) -> WholeLines {
        WholeLines { count, len, start: 0, step, spacing, first_reversed: false, alternating: true }
    }

    fn long_rows<T: Copy + PartialEq>(value: fn(usize) -> T) {
        for len in [LONGEST_SHORT_ROW + 1, 64, 127, 128, 300, 1031] {
            let lines = serpentine(2, len, len as isize, 1);
            let from: Vec<T> = (0..2 * len).map(value).collect();
            let expected: Vec<T> = (0..len).chain((len..2 * len).rev()).map(value).collect();
            for backend in Backend::all() {
                let [mut gathered, mut scattered] = [(); 2].map(|()| vec![value(0); 2 * len]);
                copy_long_rows::<T, true>(backend, lines, &from, &mut gathered);
                copy_long_rows::<T, false>(backend, lines, &from, &mut scattered);
                assert!(gathered == expected && scattered == expected, "{backend:?} {len}");
            }
        }
    }

    #[test]
    fn small_values_go_in_larger_batches() {
        let (count, len) = (2 * batch_size::<u16>() + 3, 11);
        let lines = serpentine(count, len, 1, count);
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

    #[test]
    fn every_backend_reverses_long_rows() {
        long_rows(|n| (n % 251) as u8);
        long_rows(|n| n as u16);
        long_rows(|n| [n as u8, (n >> 8) as u8, 1]);
    }
}
