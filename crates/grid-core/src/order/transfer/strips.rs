//! Lines copied in strips: a few cells of every line, then the next few.
//!
//! A strip's width is a constant, so its copy is unrolled. That is what short rows need. Columns
//! need it at any length: each of their cells is in another cache line, and a strip, being a few
//! rows of the grid, uses those lines in full.

use core::array;

use super::lines::Lines;
use crate::backend::Backend;

/// Beyond this many values, a row repays a call to `memcpy` or a vector loop.
const SHORT_ROW: usize = 32;
/// So many lines stay in the cache from one strip to the next. Even, so each batch starts alike.
const BATCH: usize = 64;

#[inline(always)]
pub(super) fn copy<T: Copy, const GATHER: bool>(lines: Lines, from: &[T], to: &mut [T]) {
    if lines.spacing == 1 && lines.len > SHORT_ROW {
        copy_long_rows::<T, GATHER>(Backend::best(), lines, from, to);
    } else if lines.count <= BATCH {
        copy_strips::<T, GATHER>(lines, from, to);
    } else {
        copy_batches::<T, GATHER>(lines, from, to);
    }
}

fn copy_batches<T: Copy, const GATHER: bool>(lines: Lines, from: &[T], to: &mut [T]) {
    for first in (0..lines.count).step_by(BATCH) {
        let count = BATCH.min(lines.count - first);
        let (batch, at) =
            (Lines { count, start: lines.start_of(first), ..lines }, first * lines.len);
        let (source, target) = if GATHER { (0, at) } else { (at, 0) };
        copy_strips::<T, GATHER>(batch, &from[source..], &mut to[target..]);
    }
}

fn copy_long_rows<T: Copy, const GATHER: bool>(
    backend: Backend,
    lines: Lines,
    from: &[T],
    to: &mut [T],
) {
    backend.vectorize(
        #[inline(always)]
        || copy_rows::<T, GATHER>(lines, 0, lines.len, from, to),
    );
}

#[inline]
fn copy_strips<T: Copy, const GATHER: bool>(lines: Lines, from: &[T], to: &mut [T]) {
    if lines.len == 8 && lines.spacing == 1 {
        // The rows of the commonest panels and blocks are one strip, which needs no set-up.
        copy_strip::<T, GATHER, 8>(Lines { len: 8, ..lines }, 0, from, to);
        return;
    }
    let mut done = 0;
    while lines.len - done >= 8 {
        done += copy_strip::<T, GATHER, 8>(lines, done, from, to);
    }
    if lines.len - done >= 4 {
        done += copy_strip::<T, GATHER, 4>(lines, done, from, to);
    }
    if lines.len - done >= 2 {
        done += copy_strip::<T, GATHER, 2>(lines, done, from, to);
    }
    if lines.len - done >= 1 {
        copy_strip::<T, GATHER, 1>(lines, done, from, to);
    }
}

/// Copies the `WIDTH` cells of each line that follow the `done` lowest in the grid.
#[inline(always)]
fn copy_strip<T: Copy, const GATHER: bool, const WIDTH: usize>(
    lines: Lines,
    done: usize,
    from: &[T],
    to: &mut [T],
) -> usize {
    if lines.spacing == 1 {
        copy_rows::<T, GATHER>(lines, done, WIDTH, from, to);
    } else {
        copy_columns::<T, GATHER, WIDTH>(lines, done, from, to);
    }
    WIDTH
}

#[inline(always)]
fn copy_rows<T: Copy, const GATHER: bool>(
    lines: Lines,
    left: usize,
    width: usize,
    from: &[T],
    to: &mut [T],
) {
    for line in 0..lines.count {
        let (in_scan, reversed) = lines.place(line, left, width);
        let in_grid = lines.start_of(line) + left;
        let (source, target) = if GATHER { (in_grid, in_scan) } else { (in_scan, in_grid) };
        let (from, to) = (&from[source..][..width], &mut to[target..][..width]);
        if reversed {
            for (to, from) in to.iter_mut().zip(from.iter().rev()) {
                *to = *from;
            }
        } else {
            to.copy_from_slice(from);
        }
    }
}

#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "`col` indexes each row, not the rows")]
fn copy_columns<T: Copy, const GATHER: bool, const ROWS: usize>(
    lines: Lines,
    top: usize,
    from: &[T],
    to: &mut [T],
) {
    let Lines { count, spacing: stride, .. } = lines;
    let line_of = |col: usize| if lines.step < 0 { count - 1 - col } else { col };
    let start = lines.start_of(line_of(0)) + top * stride;
    if GATHER {
        let mut rows = [&from[..0]; ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = &from[start + index * stride..][..count];
        }
        for col in 0..count {
            let (at, reversed) = lines.place(line_of(col), top, ROWS);
            let part = &mut to[at..][..ROWS];
            if reversed {
                (0..ROWS).for_each(|row| part[ROWS - 1 - row] = rows[row][col]);
            } else {
                (0..ROWS).for_each(|row| part[row] = rows[row][col]);
            }
        }
    } else {
        let mut rows: [&mut [T]; ROWS] = array::from_fn(|_| Default::default());
        let mut grid = to[start..].chunks_mut(stride);
        for row in &mut rows {
            *row = &mut grid.next().unwrap_or_default()[..count];
        }
        for col in 0..count {
            let (at, reversed) = lines.place(line_of(col), top, ROWS);
            let part = &from[at..][..ROWS];
            if reversed {
                (0..ROWS).for_each(|row| rows[row][col] = part[ROWS - 1 - row]);
            } else {
                (0..ROWS).for_each(|row| rows[row][col] = part[row]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;

    fn long_rows<T: Copy + PartialEq>(value: fn(usize) -> T) {
        for len in [SHORT_ROW + 1, 64, 127, 128, 300, 1031] {
            let (step, first_reversed, alternating) = (len as isize, false, true);
            let lines =
                Lines { count: 2, len, start: 0, step, spacing: 1, first_reversed, alternating };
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
    fn every_backend_reverses_long_rows() {
        long_rows(|n| (n % 251) as u8);
        long_rows(|n| n as u16);
        long_rows(|n| [n as u8, (n >> 8) as u8, 1]);
    }
}
