//! Copies whole lines that are rows of the slice, each in one piece.

use super::whole_lines::{ScanPlace, WholeLines};

/// Copies `lines`, whose cells are contiguous.
///
/// It is inlined, so that the length of a constant order's rows is a constant too. It takes the rows
/// in the order in which they lie in `to`, because cutting them off its front needs the fewest checks.
#[inline(always)]
pub(super) fn copy<T: Copy, const GATHER: bool>(lines: WholeLines, from: &[T], to: &mut [T]) {
    let WholeLines { len, step, .. } = lines;
    let first = if GATHER { 0 } else { lines.line_at(0) };
    let ScanPlace { start: in_scan, mut reversed } = lines.place(first, 0, len);
    let in_grid = lines.start_of(first);
    let (mut source, source_step, mut to, target_step) = if GATHER {
        (in_grid, step, to, len)
    } else {
        (in_scan, step.signum() * len as isize, &mut to[in_grid..], step.unsigned_abs())
    };
    let mut next_source = || {
        let row = &from[source..source + len];
        source = source.wrapping_add_signed(source_step);
        row
    };

    // Take a serpentine's rows in pairs, one each way. Leave out the last of padded rows, because the
    // slice may end before its padding does.
    let pairable = lines.count - usize::from(target_step > len);
    let pairs = if lines.alternating { pairable / 2 } else { 0 };
    for _ in 0..pairs {
        let (pair, below) = to.split_at_mut(2 * target_step);
        let (upper, lower) = pair.split_at_mut(target_step);
        let (upper, lower) = ((next_source(), upper), (next_source(), lower));
        let (there, back) = if reversed { (lower, upper) } else { (upper, lower) };
        copy_run(there.0, &mut there.1[..len], false);
        copy_run(back.0, &mut back.1[..len], true);
        to = below;
    }
    for row in 0..lines.count - 2 * pairs {
        copy_run(next_source(), &mut to[row * target_step..][..len], reversed);
        reversed ^= lines.alternating;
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
