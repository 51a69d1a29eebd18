//! The piece that every route is made of.

use core::ops::Range;

use grid_core::{Cell, Direction, Run};

/// Part of an endless serpentine. Run 0 is `line`, run 1 is a step `across`, run 2 goes back along
/// the next line, and so on. A straight stretch is run 0 alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weave {
    /// Never empty.
    pub(crate) line: Run,
    pub(crate) across: Direction,
    pub(crate) runs: Range<u64>,
}

/// Routes stay on their grid, so a final result never wraps, though one on the way to it may.
#[inline]
pub(crate) fn moved(cell: Cell, direction: Direction, times: u32) -> Cell {
    let add = |from: u32, step: i32| from.wrapping_add(times.wrapping_mul(step as u32));
    // A table behind a reference is looked up where it lies, not rebuilt on the stack at each move.
    let (down, right) = const { &[(-1, 0), (1, 0), (0, -1), (0, 1)] }[direction as usize];
    Cell::new(add(cell.row, down), add(cell.col, right))
}

impl Weave {
    #[inline]
    pub(crate) fn run(&self, index: u64) -> Run {
        match index % 4 {
            0 => self.line,
            2 => Run::new(self.line.direction.opposite(), self.line.len),
            _ => self.across.into(),
        }
    }

    /// Where run `index` starts, when the weave's first run starts on `start`.
    pub(crate) fn cell_before(&self, index: u64, start: Cell) -> Cell {
        let along = |index: u64| (index.div_ceil(2) % 2) as u32 * self.line.len;
        let first = self.runs.start;
        let cell = moved(start, self.line.direction, along(index).wrapping_sub(along(first)));
        moved(cell, self.across, (index / 2 - first / 2) as u32)
    }

    /// Which moves of the endless serpentine its runs are.
    pub(super) fn moves(&self) -> Range<u64> {
        let before = |index: u64| index.div_ceil(2) * u64::from(self.line.len) + index / 2;
        before(self.runs.start)..before(self.runs.end)
    }

    /// Fills `letters` with the endless serpentine, from its move `first` on.
    pub(super) fn write_letters(&self, first: u64, letters: &mut [u8]) {
        let pitch = u64::from(self.line.len) + 1;
        let period = (2 * pitch).min(letters.len() as u64) as usize;
        let (mut index, mut passed) = (first / pitch * 2, first % pitch);
        let mut written = 0;
        while written < period {
            let run = self.run(index);
            let len = (u64::from(run.len) - passed).min((period - written) as u64) as usize;
            letters[written..written + len].fill(run.direction.letter() as u8);
            (index, passed, written) = (index + 1, 0, written + len);
        }
        // Copies double until they are long, then repeat a source that stays in the nearest cache.
        let mut source = period;
        while written < letters.len() {
            let len = source.min(letters.len() - written);
            letters.copy_within(..len, written);
            written += len;
            if source < 4096 {
                source = written;
            }
        }
    }
}
