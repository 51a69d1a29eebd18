//! Gather and scatter for any order, a segment at a time.

use core::ops::{Bound, Range, RangeBounds};

use super::Cells;
use crate::error::check_len;
use crate::{GridError, GridView, GridViewMut, ScanOrder, Shape};

/// The range of ranks to copy, once everything is known to fit.
#[inline]
pub(super) fn check(
    expected: Shape,
    found: Shape,
    ranks: impl RangeBounds<u64>,
    len: usize,
) -> Result<Range<u64>, GridError> {
    if expected != found {
        return Err(GridError::WrongShape { expected, found });
    }
    // The area is below `u64::MAX`, so a bound that saturates is refused.
    let area = expected.area();
    let start = match ranks.start_bound() {
        Bound::Included(&rank) => rank,
        Bound::Excluded(&rank) => rank.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match ranks.end_bound() {
        Bound::Included(&rank) => rank.saturating_add(1),
        Bound::Excluded(&rank) => rank,
        Bound::Unbounded => area,
    };
    if start > end || end > area {
        return Err(GridError::RanksOutside { start, end, area });
    }
    check_len(end - start, len)?;
    Ok(start..end)
}

/// Calls `copy` with each segment's part of the scanned slice, its first offset and its step.
#[inline(always)]
fn for_each_segment(
    order: impl ScanOrder,
    ranks: Range<u64>,
    stride: usize,
    mut copy: impl FnMut(Range<usize>, usize, isize),
) {
    let (mut cells, mut done) = (Cells::new(order, ranks), 0);
    while let Some(span) = cells.next_span() {
        let offset = span.start.row as usize * stride + span.start.col as usize;
        // Only the stride of zero-sized elements can wrap, and then so do the offsets, in step.
        let step = (span.row_step as isize).wrapping_mul(stride as isize);
        let end = done + span.len as usize;
        copy(done..end, offset, step.wrapping_add(span.col_step as isize));
        done = end;
    }
}

/// Copies between slices of one length.
#[inline(always)]
pub fn copy_line<T: Copy>(from: &[T], to: &mut [T], reversed: bool) {
    if reversed {
        for (to, from) in to.iter_mut().zip(from.iter().rev()) {
            *to = *from;
        }
    } else {
        to.copy_from_slice(from);
    }
}

pub(super) fn gather<T: Copy>(
    order: impl ScanOrder,
    grid: GridView<'_, T>,
    ranks: Range<u64>,
    scanned: &mut [T],
) {
    let (values, stride) = grid.into_parts();
    for_each_segment(order, ranks, stride, |part, mut offset, step| {
        let (len, part) = (part.len(), &mut scanned[part]);
        match step {
            1 => part.copy_from_slice(&values[offset..][..len]),
            -1 => copy_line(&values[offset + 1 - len..=offset], part, true),
            _ => part.iter_mut().for_each(|value| {
                *value = values[offset];
                offset = offset.wrapping_add_signed(step);
            }),
        }
    });
}

pub(super) fn scatter<T: Copy>(
    order: impl ScanOrder,
    scanned: &[T],
    ranks: Range<u64>,
    mut grid: GridViewMut<'_, T>,
) {
    let (values, stride) = grid.parts_mut();
    for_each_segment(order, ranks, stride, |part, mut offset, step| {
        let (len, part) = (part.len(), &scanned[part]);
        match step {
            1 => values[offset..][..len].copy_from_slice(part),
            -1 => copy_line(part, &mut values[offset + 1 - len..=offset], true),
            _ => part.iter().for_each(|value| {
                values[offset] = *value;
                offset = offset.wrapping_add_signed(step);
            }),
        }
    });
}
