//! A path's runs, moves and cells.

use core::iter::FusedIterator;

use grid_core::{Cell, Direction, Run};

use super::path::{Bookmark, IndexedPath, Store};
use super::weave::{Weave, moved};

/// `nth` steps through up to this many runs before it searches the path's index instead. So a short
/// `step_by` does not pay for a search at every item.
const NEARBY_RUNS: usize = 4;

impl IndexedPath {
    pub(crate) fn runs(&self) -> impl FusedIterator<Item = Run> + Clone {
        PathRuns { stored: StoredRuns::all(self), left: self.run_count }
    }

    pub(crate) fn moves(&self) -> impl FusedIterator<Item = Direction> + Clone {
        PathMoves::all(self)
    }

    pub(crate) fn cells(&self) -> impl FusedIterator<Item = Cell> + Clone {
        // Begin with an imaginary move down onto the start, so that every cell follows a move.
        let moves = PathMoves { run: Direction::Down.into(), ..PathMoves::all(self) };
        PathCells { last: moved(self.start, Direction::Up, 1), moves }
    }
}

/// Iterates over runs as they are stored. Consecutive ones can have the same direction: each listed
/// move is a run of its own, and a weave can go straight on from the weave before.
#[derive(Clone)]
enum StoredRuns<'a> {
    /// `current` holds only the runs that have not been yielded yet.
    Woven {
        current: Weave,
        later: &'a [Weave],
    },
    Listed(&'a [Direction]),
}

impl<'a> StoredRuns<'a> {
    #[inline]
    fn all(path: &'a IndexedPath) -> Self {
        match &path.store {
            Store::Woven(woven) => {
                Self::Woven { current: Weave::EMPTY, later: woven.plan.weaves() }
            }
            Store::Listed { moves, .. } => Self::Listed(moves),
        }
    }

    /// Starts at the run that holds move `index`, which must exist. Also returns how many moves of
    /// that run come before move `index`.
    fn from_move(path: &'a IndexedPath, index: u64) -> (Self, u32) {
        match &path.store {
            Store::Woven(woven) => {
                let Bookmark { weaves, moves_before, .. } = woven.find(path.start, index);
                let (run_index, done) = weaves[0].locate(moves_before);
                let current = Weave { runs: run_index..weaves[0].runs.end, ..weaves[0] };
                (Self::Woven { current, later: &weaves[1..] }, done)
            }
            Store::Listed { moves, .. } => (Self::Listed(&moves[index as usize..]), 0),
        }
    }

    /// Takes the next run, and merges into it the following runs of the same direction.
    #[inline]
    fn next_joined(&mut self) -> Option<Run> {
        match self {
            Self::Woven { current, later } => {
                let mut run = next_woven(current, later)?;
                // Within a weave every run turns, so only the first run of the next weave can go
                // straight on.
                while current.runs.is_empty()
                    && later.first().is_some_and(|next| next.first_run().direction == run.direction)
                {
                    run.len += next_woven(current, later)?.len;
                }
                Some(run)
            }
            Self::Listed(moves) => {
                let direction = *moves.first()?;
                let len = moves.iter().take_while(|&&next| next == direction).count();
                *moves = &moves[len..];
                Some(Run::new(direction, len as u32))
            }
        }
    }

    /// Skips up to `most` runs of the current weave in O(1), and returns how many. It never skips
    /// the weave's last run, which may have to merge with the next weave.
    fn pass_within_weave(&mut self, most: u64) -> u64 {
        let Self::Woven { current: Weave { runs, .. }, .. } = self else { return 0 };
        let count = most.min((runs.end - runs.start).saturating_sub(1));
        runs.start += count;
        count
    }
}

impl Iterator for StoredRuns<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        match self {
            Self::Woven { current, later } => next_woven(current, later),
            Self::Listed(moves) => moves.split_off_first().map(|&direction| direction.into()),
        }
    }
}

/// Takes the next run of `current`, or if that is used up, of the next weave in `later`.
#[inline]
fn next_woven(current: &mut Weave, later: &mut &[Weave]) -> Option<Run> {
    if current.runs.is_empty() {
        unlikely();
        *current = later.split_off_first()?.clone();
    }
    let run = current.first_run();
    current.runs.start += 1;
    Some(run)
}

/// Iterates over a path's straight runs, merging stored runs of the same direction.
#[derive(Clone)]
struct PathRuns<'a> {
    stored: StoredRuns<'a>,
    /// How many runs are still to come.
    left: u64,
}

impl Iterator for PathRuns<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let run = self.stored.next_joined()?;
        self.left -= 1;
        Some(run)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.left)
    }

    fn nth(&mut self, n: usize) -> Option<Run> {
        let mut to_pass = n as u64;
        loop {
            let passed = self.stored.pass_within_weave(to_pass);
            self.left -= passed;
            let run = self.next()?;
            if passed == to_pass {
                return Some(run);
            }
            to_pass -= passed + 1;
        }
    }
}

impl FusedIterator for PathRuns<'_> {}

#[derive(Clone)]
struct PathMoves<'a> {
    path: &'a IndexedPath,
    /// What is left of the current run.
    run: Run,
    later_runs: StoredRuns<'a>,
    /// How many moves `later_runs` have.
    later_moves: u64,
}

impl<'a> PathMoves<'a> {
    #[inline]
    fn all(path: &'a IndexedPath) -> Self {
        let run = Run::new(Direction::Up, 0);
        Self { path, run, later_runs: StoredRuns::all(path), later_moves: path.move_count }
    }

    /// Starts at move `first`. The iterator is empty if the path has no such move.
    fn starting_at(path: &'a IndexedPath, first: u64) -> Self {
        if first >= path.move_count {
            return Self { later_runs: StoredRuns::Listed(&[]), later_moves: 0, ..Self::all(path) };
        }
        let (later_runs, done) = StoredRuns::from_move(path, first);
        let later_moves = path.move_count - first + u64::from(done);
        let mut moves = Self { later_runs, later_moves, ..Self::all(path) };
        moves.start_next_run();
        moves.run.len -= done;
        moves
    }

    /// Returns how many moves are still to come.
    #[inline]
    fn left(&self) -> u64 {
        self.later_moves + u64::from(self.run.len)
    }

    #[inline]
    fn start_next_run(&mut self) -> Option<()> {
        self.run = self.later_runs.next()?;
        self.later_moves -= u64::from(self.run.len);
        Some(())
    }

    /// Skips `count` moves, and calls `visit` with the skipped part of each run. Gives up with
    /// `None` after [`NEARBY_RUNS`] runs, or at the end of the path.
    #[inline]
    fn pass_nearby(&mut self, mut count: usize, mut visit: impl FnMut(Run)) -> Option<()> {
        for _ in 0..NEARBY_RUNS {
            let len = count.min(self.run.len as usize);
            visit(Run::new(self.run.direction, len as u32));
            self.run.len -= len as u32;
            count -= len;
            if count == 0 {
                return Some(());
            }
            self.start_next_run()?;
        }
        None
    }
}

impl Iterator for PathMoves<'_> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.run.len == 0 {
            unlikely();
            if let StoredRuns::Listed(moves) = &mut self.later_runs {
                let direction = *moves.split_off_first()?;
                self.later_moves -= 1;
                return Some(direction);
            }
            self.start_next_run()?;
        }
        self.run.len -= 1;
        Some(self.run.direction)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.left())
    }

    fn nth(&mut self, n: usize) -> Option<Direction> {
        let index = (self.path.move_count - self.left()).saturating_add(n as u64);
        if self.pass_nearby(n, |_| {}).is_none() {
            *self = Self::starting_at(self.path, index);
        }
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Direction) -> B>(self, init: B, mut f: F) -> B {
        let mut fold_run =
            |value, run: Run| (0..run.len).fold(value, |value, _| f(value, run.direction));
        let value = fold_run(init, self.run);
        match self.later_runs {
            StoredRuns::Listed(moves) => moves.iter().copied().fold(value, f),
            woven => woven.fold(value, fold_run),
        }
    }
}

impl FusedIterator for PathMoves<'_> {}

#[derive(Clone)]
struct PathCells<'a> {
    /// The cell that the next move starts from.
    last: Cell,
    /// The moves from `last` on.
    moves: PathMoves<'a>,
}

impl Iterator for PathCells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.last = moved(self.last, self.moves.next()?, 1);
        Some(self.last)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        let path = self.moves.path;
        let index = (path.move_count + 1 - self.moves.left()).saturating_add(n as u64);
        let follow = |run: Run| self.last = moved(self.last, run.direction, run.len);
        if self.moves.pass_nearby(n, follow).is_some() {
            return self.next();
        }
        self.moves = PathMoves::starting_at(path, index);
        self.last = path.cell_after(index)?;
        Some(self.last)
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, init: B, mut f: F) -> B {
        let mut cell = self.last;
        self.moves.fold(init, |value, direction| {
            cell = moved(cell, direction, 1);
            f(value, cell)
        })
    }
}

impl FusedIterator for PathCells<'_> {}

/// Marks a branch as rare, so that the compiler keeps it out of the caller's inner loop.
#[cold]
#[inline]
fn unlikely() {}

/// Returns the size hint for `count` items, which is exact if `count` fits a `usize`.
#[inline]
fn exactly(count: u64) -> (usize, Option<usize>) {
    let count = usize::try_from(count).ok();
    (count.unwrap_or(usize::MAX), count)
}
