//! A plan under construction. It holds moves only, so it fits wherever it is placed.

use alloc::vec::Vec;

use grid_core::{Cell, Direction, Run};

use crate::route::{Plan, Weave};

/// A rectangle as seen from a corner: `lines` lines of `len` cells, the first running `along`.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub(super) along: Direction,
    pub(super) len: u32,
    pub(super) across: Direction,
    pub(super) lines: u32,
}

impl Lines {
    /// The same, facing the way that a serpentine does after `done` lines.
    fn after(self, done: u32) -> Self {
        let along = if done.is_multiple_of(2) { self.along } else { self.along.opposite() };
        Self { along, ..self }
    }
}

#[derive(Default)]
pub(crate) struct Moves {
    pub(crate) weaves: Vec<Weave>,
}

impl Moves {
    pub(crate) fn weave(&mut self, weave: Weave) {
        if !weave.runs.is_empty() && weave.line.len > 0 {
            self.weaves.push(weave);
        }
    }

    pub(crate) fn run(&mut self, direction: Direction, len: u32) {
        self.weave(Weave { line: Run::new(direction, len), across: direction, runs: 0..1 });
    }

    pub(crate) fn starting_at(self, start: Cell) -> Plan {
        Plan { start, weaves: self.weaves }
    }

    /// Each weave and the cell that it starts on.
    pub(crate) fn placed(&self, start: Cell) -> impl Iterator<Item = (Cell, &Weave)> {
        self.weaves.iter().scan(start, |next, weave| {
            let at = *next;
            *next = weave.cell_before(weave.runs.end, at);
            Some((at, weave))
        })
    }

    /// Covers the rectangle and ends in its last line: at the far end if `far`, else at the near one.
    ///
    /// A serpentine ends far after an odd number of lines. To end the other way it takes two lines
    /// as one band, which it stitches across. A band of even length has to skip a cell of the other
    /// colour than the start: `hole` is its line and its place in the line.
    pub(super) fn cover(&mut self, grid: Lines, far: bool, hole: Option<(u32, u32)>) {
        if (grid.lines % 2 == 1) == far {
            return self.snake(grid);
        }
        let before = hole.map_or(0, |(line, _)| line.min(grid.lines - 2));
        self.snake(Lines { lines: before, ..grid });
        self.run(grid.across, before.min(1));

        let band =
            Lines { along: grid.across, len: 2, across: grid.after(before).along, lines: grid.len };
        if let Some((_, place)) = hole {
            let place = if before.is_multiple_of(2) { place } else { grid.len - 1 - place };
            let rest = Lines { lines: grid.len - 1 - place, ..band.after(place) };
            self.snake(Lines { lines: place, ..band });
            self.run(band.across, place.min(1) + rest.lines.min(1));
            self.snake(rest);
        } else {
            self.snake(band);
        }

        let rest = Lines { lines: grid.lines - before - 2, ..grid.after(before + 1) };
        self.run(grid.across, rest.lines.min(1));
        self.snake(rest);
    }

    fn snake(&mut self, Lines { along, len, across, lines }: Lines) {
        if len == 1 {
            self.run(across, lines.saturating_sub(1));
        } else {
            let runs = 0..(2 * u64::from(lines)).saturating_sub(1);
            self.weave(Weave { line: Run::new(along, len - 1), across, runs });
        }
    }
}
