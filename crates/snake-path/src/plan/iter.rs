//! A path's runs, moves, cells and waypoints.

use core::iter;

use grid_core::{Cell, Direction, Run};

use super::path::{Path, Piece, Store, pieces_from};
use super::weave::moved;

/// `nth` goes run by run if it ends within this many, and searches the path's index otherwise. It
/// keeps a short `step_by` from paying for a search at every item.
const NEARBY_RUNS: usize = 4;

impl Path {
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        PathRuns { stored: StoredRuns::all(self), left: self.run_count }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Direction> + Clone {
        PathMoves::all(self)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        PathCells { next: Some(self.start), moves: PathMoves::all(self) }
    }

    pub(crate) fn waypoints(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut cell = self.start;
        iter::once(cell).chain(self.runs().map(move |run| {
            cell = moved(cell, run.direction, run.len);
            cell
        }))
    }
}

/// Runs as they are stored. Two in a row can go the same way: each listed move is a run of its own,
/// and a weave can go straight on from the one before.
#[derive(Clone)]
enum StoredRuns<'a> {
    /// `passed` counts the runs of the first piece that have been yielded.
    Woven {
        pieces: &'a [Piece],
        passed: u64,
    },
    Listed(&'a [Direction]),
}

impl<'a> StoredRuns<'a> {
    #[inline]
    fn all(path: &'a Path) -> Self {
        match &path.store {
            Store::Woven(pieces) => Self::Woven { pieces, passed: 0 },
            Store::Listed { moves, .. } => Self::Listed(moves),
        }
    }

    /// The runs from the one that holds move `index` on, and how many of its moves come before
    /// that one. The path has to have such a move.
    fn from_move(path: &'a Path, index: u64) -> (Self, u32) {
        match &path.store {
            Store::Woven(pieces) => {
                let (pieces, index) = pieces_from(pieces, index);
                let weave = &pieces[0].placed.weave;
                let (run_index, done) = weave.locate(index);
                (Self::Woven { pieces, passed: run_index - weave.runs.start }, done)
            }
            Store::Listed { moves, .. } => (Self::Listed(&moves[index as usize..]), 0),
        }
    }

    #[inline]
    fn peek(&self) -> Option<Run> {
        self.clone().next()
    }

    /// Passes up to `most` runs that are each followed by a turn, in O(1), and returns how many.
    /// Those are all the runs of the current weave but its last.
    fn pass_within_weave(&mut self, most: u64) -> u64 {
        let Self::Woven { pieces: [piece, ..], passed } = self else { return 0 };
        let runs = &piece.placed.weave.runs;
        let count = most.min(runs.end - runs.start - *passed - 1);
        *passed += count;
        count
    }
}

impl Iterator for StoredRuns<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        match self {
            Self::Woven { pieces, passed } => {
                let weave = &pieces.first()?.placed.weave;
                let index = weave.runs.start + *passed;
                *passed += 1;
                if index + 1 == weave.runs.end {
                    *pieces = &pieces[1..];
                    *passed = 0;
                }
                Some(weave.run(index))
            }
            Self::Listed(moves) => moves.split_off_first().map(|&direction| direction.into()),
        }
    }
}

/// The stored runs, joined wherever they go the same way.
#[derive(Clone)]
struct PathRuns<'a> {
    stored: StoredRuns<'a>,
    left: u64,
}

impl Iterator for PathRuns<'_> {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let mut run = self.stored.next()?;
        while self.stored.peek().is_some_and(|next| next.direction == run.direction) {
            run.len += self.stored.next()?.len;
        }
        self.left -= 1;
        Some(run)
    }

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

#[derive(Clone)]
struct PathMoves<'a> {
    path: &'a Path,
    /// What is left of the current run.
    run: Run,
    later_runs: StoredRuns<'a>,
    /// How many moves `later_runs` have.
    later_moves: u64,
}

impl<'a> PathMoves<'a> {
    #[inline]
    fn all(path: &'a Path) -> Self {
        let run = Run::new(Direction::Up, 0);
        Self { path, run, later_runs: StoredRuns::all(path), later_moves: path.move_count }
    }

    /// The moves from index `first` on, which are none if that is past the last.
    fn starting_at(path: &'a Path, first: u64) -> Self {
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

    #[inline]
    fn left(&self) -> u64 {
        self.later_moves + u64::from(self.run.len)
    }

    /// The index in the path of the move that comes after `count` more.
    #[inline]
    fn index_after(&self, count: usize) -> u64 {
        (self.path.move_count - self.left()).saturating_add(count as u64)
    }

    #[inline]
    fn start_next_run(&mut self) -> Option<()> {
        self.run = self.later_runs.next()?;
        self.later_moves -= u64::from(self.run.len);
        Some(())
    }

    /// Passes `count` moves run by run, and shows each run to `visit`. It gives up with `None` if
    /// they reach past the nearby runs, or past the end.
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
        let index = self.index_after(n);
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

#[derive(Clone)]
struct PathCells<'a> {
    next: Option<Cell>,
    /// The moves from `next` on.
    moves: PathMoves<'a>,
}

impl Iterator for PathCells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next?;
        self.next = self.moves.next().map(|direction| moved(cell, direction, 1));
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.moves.left() + u64::from(self.next.is_some()))
    }

    fn nth(&mut self, n: usize) -> Option<Cell> {
        let mut cell = self.next?;
        let index = self.moves.index_after(n);
        if self.moves.pass_nearby(n, |run| cell = moved(cell, run.direction, run.len)).is_some() {
            self.next = Some(cell);
        } else {
            self.next = self.moves.path.cell_after(index);
            self.moves = PathMoves::starting_at(self.moves.path, index);
        }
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

/// The size hint for `count` items, which is exact if a `usize` holds it.
#[inline]
fn exactly(count: u64) -> (usize, Option<usize>) {
    let count = usize::try_from(count).ok();
    (count.unwrap_or(usize::MAX), count)
}
