//! Copies that look each rank's position up in a table.

use core::ops::Range;

use super::frame::Frame;
use super::{CopyJob, SMALL_CODE};
use crate::Shape;

/// The ranks copied per loop iteration. LLVM folds a constant table only into loops of up to ten
/// iterations, so with this size an 8×8 block compiles to 64 plain moves.
const GROUP: usize = 8;

/// The position of each rank of an order.
#[derive(Clone, Copy, Debug)]
pub struct PositionTable<'a> {
    /// The positions in the order's own grid.
    pub positions: &'a [u16],
    /// The positions in the transposed grid. They let a turned copy use the upright loops.
    pub transposed: &'a [u16],
    /// The inverse of each of those, or `[]`. Firmware leaves them out, to save flash.
    inverses: [&'a [u16]; if SMALL_CODE { 0 } else { 2 }],
}

impl<'a> PositionTable<'a> {
    /// Makes a table of the positions in the grid and in its transpose, and of their `inverses`.
    #[inline(always)]
    pub const fn new([positions, transposed]: [&'a [u16]; 2], inverses: [&'a [u16]; 2]) -> Self {
        let Some(&inverses) = inverses.first_chunk() else { unreachable!() };
        Self { positions, transposed, inverses }
    }
}

impl<T: Copy, const GATHER: bool> CopyJob<'_, T, GATHER> {
    /// Copies by looking each rank up in `table`.
    #[inline(always)]
    pub fn by_table(self, shape: Shape, table: PositionTable<'_>) {
        let (job, transposed) = self.with_contiguous_rows();
        let shape = if transposed { shape.transposed() } else { shape };
        let inverse = table.inverses.get(usize::from(transposed)).copied().unwrap_or_default();
        let Some(job) = job.scatter_as_gather(shape, inverse) else { return };
        job.by_positions(shape, if transposed { table.transposed } else { table.positions });
    }

    /// Scatters a whole, upright, packed block as a gather by `ranks_by_position`, which writes in order
    /// and so can be faster. Returns any other job undone.
    #[inline(always)]
    fn scatter_as_gather(mut self, shape: Shape, ranks_by_position: &[u16]) -> Option<Self> {
        let (cols, area) = (shape.cols() as usize, shape.area() as usize);
        if !GATHER
            && self.ranks().len() == area
            && ranks_by_position.len() == area
            && let Some((scanned, grid, stride)) = self.as_upright(shape)
            && stride == cols
        {
            CopyJob::<T, true>::new(scanned, grid, cols, 0).by_positions(shape, ranks_by_position);
            return None;
        }
        Some(self)
    }

    /// Copies by `positions`, for a job whose rows are contiguous.
    #[inline(always)]
    fn by_positions(mut self, shape: Shape, positions: &[u16]) {
        let positions = &positions[self.ranks()];
        let Frame { origin, down, right } = self.frame;
        let cols = shape.cols() as usize;
        let area = shape.area() as usize;

        if down.unsigned_abs() == cols && area.is_power_of_two() {
            // The rows are packed, and a position's high bits are its row and its low bits its
            // column. So inverting either set of bits mirrors the grid. The mask changes nothing,
            // but it shows the compiler that no bounds check is needed.
            let row_bits = if down < 0 { area - cols } else { 0 };
            let col_bits = if right < 0 { cols - 1 } else { 0 };
            let mirror = row_bits | col_bits;
            let job = self.cropped(origin - mirror, area);
            job.in_groups(positions, |position| (position ^ mirror) & (area - 1));
        } else if down == cols as isize && right == 1 {
            self.cropped(origin, area).in_groups(positions, |position| position);
        } else {
            // Substitute col = position - row * cols into the frame's offset, which gives
            // origin + position * right + row * (down - cols * right).
            let per_row = down.wrapping_sub(cols as isize * right) as usize;
            // A position has 16 bits, so multiplying by 2^32 / cols, rounded up, divides exactly.
            let reciprocal = u64::from(u32::MAX / shape.cols()) + 1;
            // Avoid multiplying by `right`, which is ±1: -position is !position + 1.
            let (sign, origin) = if right < 0 { (usize::MAX, origin + 1) } else { (0, origin) };
            self.in_groups(positions, |position| {
                let row = ((position as u64 * reciprocal) >> 32) as usize;
                origin.wrapping_add(position ^ sign).wrapping_add(row.wrapping_mul(per_row))
            });
        }
    }

    /// Copies one value for each of `positions`. `offset` turns a position into an index in the slice.
    #[inline(always)]
    fn in_groups(mut self, positions: &[u16], offset: impl Fn(usize) -> usize) {
        let Range { start: mut rank, end } = self.ranks();
        let (groups, rest) = positions.as_chunks::<GROUP>();
        for group in groups {
            self.part(rank..rank + GROUP).each(|index| offset(group[index].into()));
            rank += GROUP;
        }
        self.part(rank..end).each(|index| offset(rest[index].into()));
    }
}
