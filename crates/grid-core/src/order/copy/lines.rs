//! Copies for rasters and serpentines, whose lines are the rows or the columns of the slice.

use core::ops::Range;

use super::whole_lines::WholeLines;
use super::{CopyJob, SMALL_CODE, rows, slabs};
use crate::{Cell, RasterOrder};

impl<T: Copy, const GATHER: bool> CopyJob<'_, T, GATHER> {
    /// Copies for `raster`, with every other line reversed if `alternating`.
    #[inline(always)]
    pub fn by_lines(self, raster: RasterOrder, alternating: bool) {
        // Turn the frame so that each line is a row, and the first runs right from the top left.
        let mut job = self.oriented(raster.orientation(), raster.shape());
        let (count, len) = raster.sides();
        if SMALL_CODE {
            return job.line_by_line(len, alternating);
        }
        let (whole, left_over) = job.split(count as usize, len as usize);
        // Skip this loop for a whole grid. The compiler would keep it even for a constant order.
        if whole.len() < count as usize {
            for ranks in left_over.into_iter().filter(|ranks| !ranks.is_empty()) {
                job.part(ranks).line_by_line(len, alternating);
            }
        }
        if whole.is_empty() {
            return;
        }
        let job = job.part(whole.start * len as usize..whole.end * len as usize);
        let lines = job.whole_lines(whole, len, alternating);
        if lines.spacing == 1 {
            rows::copy::<T, GATHER>(lines, job.from, job.to);
        } else {
            slabs::copy::<T, GATHER>(lines, job.from, job.to);
        }
    }

    /// Copies any ranks one value at a time. The lines are the frame's rows, of `len` cells each.
    #[inline(always)]
    fn line_by_line(mut self, len: u32, alternating: bool) {
        let Range { start: mut rank, end } = self.ranks();
        let mut line = (rank / len as usize) as u32;
        let mut along = (rank % len as usize) as u32;
        while rank < end {
            let line_end = end.min(rank + (len - along) as usize);
            let leftward = alternating && line % 2 == 1;
            let (col, step) = if leftward { (len - 1 - along, -1) } else { (along, 1) };
            self.part(rank..line_end).stepwise_along(Cell::new(line, col), (0, step));
            rank = line_end;
            line += 1;
            along = 0;
        }
    }

    /// Locates the frame's `rows` in the slice. They must not be empty, and must make up the whole job.
    #[inline(always)]
    fn whole_lines(&self, rows: Range<usize>, len: u32, alternating: bool) -> WholeLines {
        let Self { frame, backward, .. } = *self;
        let first = if backward { rows.end - 1 } else { rows.start };
        let lowest_col = if frame.right < 0 { len - 1 } else { 0 };
        WholeLines {
            count: rows.len(),
            len: len as usize,
            start: frame.offset(Cell::new(first as u32, lowest_col)),
            step: if backward { -frame.down } else { frame.down },
            spacing: frame.right.unsigned_abs(),
            first_reversed: (frame.right < 0) ^ (alternating & (first % 2 == 1)) ^ backward,
            alternating,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::{Axis, Corner, Shape};

    /// Firmware always uses this loop. A host uses it only for partial lines.
    #[test]
    fn line_by_line_copies_any_ranks() {
        let shape = Shape::fixed::<3, 4>();
        let image = Vec::from_iter(0..12_u64);
        let rasters = Corner::ALL.map(|start| {
            [Axis::Rows, Axis::Columns].map(|axis| RasterOrder::new(shape, start, axis))
        });
        for (raster, alternating) in
            rasters.as_flattened().iter().flat_map(|it| [(it, false), (it, true)])
        {
            for ranks in (0..=12).flat_map(|end| (0..=end).map(move |start| start..end)) {
                let cells = ranks.clone().map(|rank| raster.cell_on_lines(rank, alternating));
                let expected =
                    Vec::from_iter(cells.map(|cell| shape.position(cell.unwrap()).unwrap()));
                let mut scanned = vec![99; expected.len()];
                let job = CopyJob::<_, true>::new(&image, &mut scanned, 4, ranks.start);
                job.oriented(raster.orientation(), shape)
                    .line_by_line(raster.sides().1, alternating);
                assert_eq!(scanned, expected, "{raster:?} {ranks:?}");
            }
        }
    }
}
