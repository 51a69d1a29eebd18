//! The piece that every plan is made of.

use core::ops::Range;

use grid_core::{Cell, Direction, Run};

/// Letters are copied from a source of about this many bytes, which stays in the L1 cache.
const COPY_SOURCE: usize = 4096;

/// Returns the cell `times` moves from `cell`. The arithmetic wraps, so `times` may be a wrapped
/// negative number.
#[inline]
pub(crate) fn moved(cell: Cell, direction: Direction, times: u32) -> Cell {
    let add = |from: u32, step: i32| from.wrapping_add(times.wrapping_mul(step as u32));
    // Without the `const` reference, the compiler rebuilds the array on the stack at every move.
    let (down, right) = const { &[(-1, 0), (1, 0), (0, -1), (0, 1)] }[direction as usize];
    Cell::new(add(cell.row, down), add(cell.col, right))
}

#[inline]
pub(crate) fn is_vertical(direction: Direction) -> bool {
    matches!(direction, Direction::Up | Direction::Down)
}

/// Mirrors `direction` in the main diagonal.
pub(crate) fn transposed(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Left,
        Direction::Down => Direction::Right,
        Direction::Left => Direction::Up,
        Direction::Right => Direction::Down,
    }
}

/// Some consecutive runs of an endless serpentine.
///
/// ```text
/// o--o--o--o     run 0 is `line`
///          |     run 1 is one move `across`
/// o--o--o--o     run 2 is `line` backward
/// |              run 3 is one move `across`, and run 4 is `line` again
/// ```
///
/// A lone straight run is run 0 of a weave whose `across` is the run's own direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weave {
    /// Run 0 of the serpentine. It has at least one move.
    pub(crate) line: Run,
    pub(crate) across: Direction,
    /// The indices of the runs that belong to the weave.
    pub(crate) runs: Range<u64>,
}

impl Weave {
    /// A weave of no runs.
    pub(super) const EMPTY: Self =
        Self { line: Run::new(Direction::Up, 1), across: Direction::Up, runs: 0..0 };

    /// Returns run `index` of the endless serpentine.
    #[inline]
    pub(crate) fn run(&self, index: u64) -> Run {
        match index % 4 {
            0 => self.line,
            2 => Run::new(self.line.direction.opposite(), self.line.len),
            _ => self.across.into(),
        }
    }

    #[inline]
    pub(super) fn first_run(&self) -> Run {
        self.run(self.runs.start)
    }

    /// Whether the weave was made as a lone straight run.
    pub(crate) fn is_straight(&self) -> bool {
        self.across == self.line.direction
    }

    #[inline]
    pub(super) fn move_count(&self) -> u64 {
        self.moves_before(self.runs.end) - self.moves_before(self.runs.start)
    }

    /// Finds the weave's move `count`. Returns the index of the run that holds that move, and how
    /// many moves of the run come before it.
    pub(super) fn locate(&self, count: u64) -> (u64, u32) {
        let count = self.moves_before(self.runs.start) + count;
        let line_and_step = u64::from(self.line.len) + 1;
        let lines = count / line_and_step;
        let done = (count % line_and_step) as u32;
        if done == self.line.len { (2 * lines + 1, 0) } else { (2 * lines, done) }
    }

    /// Fills `letters` with the weave's moves, from its move `first` on.
    pub(super) fn write_letters(&self, first: u64, letters: &mut [u8]) {
        // The letters repeat after two lines and two moves across. Write that period run by run.
        let period = (2 * (u64::from(self.line.len) + 1)).min(letters.len() as u64) as usize;
        let (mut index, mut done) = self.locate(first);
        let mut written = 0;
        while written < period {
            let run = self.run(index);
            let len = u64::from(run.len - done).min((period - written) as u64) as usize;
            letters[written..written + len].fill(run.direction.letter() as u8);
            written += len;
            index += 1;
            done = 0;
        }
        // Copy whole periods into the rest, doubling the source until it is long enough.
        let mut source = period;
        while written < letters.len() {
            let len = source.min(letters.len() - written);
            letters.copy_within(..len, written);
            written += len;
            if source < COPY_SOURCE {
                source = written;
            }
        }
    }

    /// Counts the moves of the endless serpentine before run `index`.
    #[inline]
    fn moves_before(&self, index: u64) -> u64 {
        index.div_ceil(2) * u64::from(self.line.len) + index / 2
    }
}

/// A weave on a grid.
pub(crate) struct Placed {
    /// The cell on which the weave's first run starts.
    pub(crate) start: Cell,
    pub(crate) weave: Weave,
}

impl Placed {
    /// Returns the cell on which run `index` starts.
    #[inline]
    pub(crate) fn cell_before(&self, index: u64) -> Cell {
        let Weave { line, across, ref runs } = self.weave;
        // Runs 1 and 2 of every four start at the far end of a line.
        let along = |index: u64| if matches!(index % 4, 1 | 2) { line.len } else { 0 };
        let cell = moved(self.start, line.direction, along(index).wrapping_sub(along(runs.start)));
        moved(cell, across, (index / 2 - runs.start / 2) as u32)
    }

    /// Returns the cell on which the weave's last run stops.
    #[inline]
    pub(crate) fn end(&self) -> Cell {
        self.cell_before(self.weave.runs.end)
    }
}
