//! A plan's runs, moves and cells. A serpentine repeats every four runs, which makes `nth` O(1).

use grid_core::{Cell, Direction, Run};

use super::{Plan, Weave, moved};

/// The runs of each weave in turn. The last of one can go the same way as the first of the next.
#[derive(Clone)]
struct Pieces<'a> {
    weaves: &'a [Weave],
    /// How many runs of the first weave have been passed.
    passed: u64,
}

impl Pieces<'_> {
    #[inline]
    fn peek(&self) -> Option<Run> {
        self.weaves.first().map(|weave| weave.run(weave.runs.start + self.passed))
    }

    /// How many runs can be passed before the last one of this weave.
    #[inline]
    fn inner(&self) -> u64 {
        self.weaves.first().map_or(0, |weave| weave.runs.end - weave.runs.start - self.passed - 1)
    }
}

impl Iterator for Pieces<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let run = self.peek()?;
        if self.inner() == 0 {
            (self.weaves, self.passed) = (&self.weaves[1..], 0);
        } else {
            self.passed += 1;
        }
        Some(run)
    }
}

#[derive(Clone)]
pub(crate) struct Runs<'a>(Pieces<'a>);

impl<'a> Runs<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self(Pieces { weaves: &plan.weaves, passed: 0 })
    }

    /// Passes up to `most` runs, and returns how many.
    fn pass(&mut self, most: u64) -> u64 {
        let mut passed = 0;
        loop {
            let inner = self.0.inner().min(most - passed);
            (self.0.passed, passed) = (self.0.passed + inner, passed + inner);
            if passed == most || self.next().is_none() {
                return passed;
            }
            passed += 1;
        }
    }
}

impl Iterator for Runs<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let mut run = self.0.next()?;
        while self.0.peek().is_some_and(|next| next.direction == run.direction) {
            run.len += self.0.next()?.len;
        }
        Some(run)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.clone().pass(u64::MAX))
    }

    fn nth(&mut self, n: usize) -> Option<Run> {
        self.pass(n as u64);
        self.next()
    }
}

#[derive(Clone)]
pub(crate) struct Moves<'a> {
    /// What is left of the current run.
    run: Run,
    pieces: Pieces<'a>,
    /// The moves of `pieces`.
    later: u64,
}

impl<'a> Moves<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        let (run, later) = (Run::new(Direction::Up, 0), plan.move_count());
        Self { run, pieces: Runs::new(plan).0, later }
    }

    fn left(&self) -> u64 {
        self.later + u64::from(self.run.len)
    }

    #[inline]
    fn next_run(&mut self) -> Option<()> {
        self.run = self.pieces.next()?;
        self.later -= u64::from(self.run.len);
        Some(())
    }

    /// Passes `count` moves, and returns where they lead from `cell`. `None` if there are fewer.
    fn pass(&mut self, mut count: u64, mut cell: Cell) -> Option<Cell> {
        loop {
            let len = count.min(self.run.len.into()) as u32;
            cell = moved(cell, self.run.direction, len);
            (self.run.len, count) = (self.run.len - len, count - u64::from(len));
            if count == 0 {
                return Some(cell);
            }
            let weave = self.pieces.weaves.first()?;
            let period = 2 * (u64::from(weave.line.len) + 1);
            let periods = (count / period).min(self.pieces.inner() / 4);
            cell = moved(cell, weave.across, 2 * periods as u32);
            self.pieces.passed += 4 * periods;
            (self.later, count) = (self.later - periods * period, count - periods * period);
            self.next_run()?;
        }
    }
}

impl Iterator for Moves<'_> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.run.len == 0 {
            self.next_run()?;
        }
        self.run.len -= 1;
        Some(self.run.direction)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.left())
    }

    fn nth(&mut self, n: usize) -> Option<Direction> {
        self.pass(n as u64, Cell::default())?;
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Direction) -> B>(self, init: B, mut f: F) -> B {
        let runs = [self.run].into_iter().chain(self.pieces);
        runs.fold(init, |value, run| (0..run.len).fold(value, |value, _| f(value, run.direction)))
    }
}

#[derive(Clone)]
pub(crate) struct Cells<'a> {
    next: Option<Cell>,
    moves: Moves<'a>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self { next: Some(plan.start), moves: Moves::new(plan) }
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next?;
        self.next = self.moves.next().map(|direction| moved(cell, direction, 1));
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.moves.left() + u64::from(self.next.is_some()))
    }

    fn nth(&mut self, n: usize) -> Option<Cell> {
        self.next = self.moves.pass(n as u64, self.next?);
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, init: B, mut f: F) -> B {
        let Some(mut cell) = self.next else { return init };
        self.moves.fold(f(init, cell), |value, direction| {
            cell = moved(cell, direction, 1);
            f(value, cell)
        })
    }
}

fn exactly(count: u64) -> (usize, Option<usize>) {
    let count = usize::try_from(count).ok();
    (count.unwrap_or(usize::MAX), count)
}
