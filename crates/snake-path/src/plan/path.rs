//! Finished moves on a grid, indexed so that any of them is found at once.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use grid_core::memory::try_with_capacity;
use grid_core::{Cell, Direction, GridError, Shape};

use super::builder::Plan;
use super::weave::{Placed, Weave, moved};

/// A listed path stores its cell once per this many moves. A cell has 64 bits, so that costs one
/// bit a move.
const MOVES_PER_MILESTONE: usize = 64;

/// A woven path stores a milestone once per this many weaves. Most routes have no more weaves, and
/// need none.
const WEAVES_PER_MILESTONE: usize = 16;

/// The most letters that are printed at a time.
const PRINT_BUFFER: u64 = 1 << 16;

/// A route's moves. It is not generic over the total, so its iterators are compiled once.
#[derive(Clone, Debug)]
pub(crate) struct IndexedPath {
    pub(crate) shape: Shape,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    pub(crate) move_count: u64,
    /// The number of straight runs: one more than the turns, or 0 if there are no moves.
    pub(crate) run_count: u64,
    pub(super) store: Store,
}

/// The moves, and milestones from which to find any of them quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Store {
    /// Moves that are pieces of serpentine.
    Woven(Woven),
    /// Moves with no pattern. Milestone `i` is the cell after `i * MOVES_PER_MILESTONE` moves.
    Listed { moves: Vec<Direction>, milestones: Vec<Cell> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Woven {
    pub(super) plan: Plan,
    /// Milestone `i` is the move count and the cell after `(i + 1) * WEAVES_PER_MILESTONE` weaves.
    milestones: Vec<(u64, Cell)>,
}

/// Where one move of a woven path is stored.
pub(super) struct Bookmark<'a> {
    /// The weave that holds the move, and all later weaves.
    pub(super) weaves: &'a [Weave],
    /// The cell on which `weaves[0]` starts.
    start: Cell,
    /// How many moves of `weaves[0]` come before the move.
    pub(super) moves_before: u64,
}

impl Woven {
    /// Finds move `index`, which has to exist, in the path that begins on `start`.
    #[inline]
    pub(super) fn find(&self, start: Cell, index: u64) -> Bookmark<'_> {
        let passed = self.milestones.partition_point(|&(moves, _)| moves <= index);
        let (moves, mut start) = self.milestones[..passed].last().copied().unwrap_or((0, start));
        let mut weaves = &self.plan.weaves()[passed * WEAVES_PER_MILESTONE..];
        let mut moves_before = index - moves;
        while moves_before >= weaves[0].move_count() {
            moves_before -= weaves[0].move_count();
            start = Placed { start, weave: weaves[0].clone() }.end();
            weaves = &weaves[1..];
        }
        Bookmark { weaves, start, moves_before }
    }
}

impl IndexedPath {
    /// Builds the path that follows `plan` from `start`. O(weaves).
    pub(crate) fn woven(shape: Shape, start: Cell, plan: Plan) -> Self {
        let mut milestones = Vec::new();
        let mut end = start;
        let mut move_count = 0;
        let mut run_count = 0;
        let mut heading = None;
        for (index, weave) in plan.weaves().iter().enumerate() {
            if index > 0 && index.is_multiple_of(WEAVES_PER_MILESTONE) {
                milestones.push((move_count, end));
            }
            end = Placed { start: end, weave: weave.clone() }.end();
            move_count += weave.move_count();

            let goes_straight_on = heading == Some(weave.first_run().direction);
            run_count += weave.runs.end - weave.runs.start - u64::from(goes_straight_on);
            heading = Some(weave.run(weave.runs.end - 1).direction);
        }
        let store = Store::Woven(Woven { plan, milestones });
        Self { shape, start, end, move_count, run_count, store }
    }

    /// Builds the path that makes `moves` from `start`. O(moves).
    pub(crate) fn listed(
        shape: Shape,
        start: Cell,
        moves: Vec<Direction>,
    ) -> Result<Self, GridError> {
        let mut milestones = try_with_capacity(moves.len().div_ceil(MOVES_PER_MILESTONE) as u64)?;
        let mut end = start;
        for chunk in moves.chunks(MOVES_PER_MILESTONE) {
            milestones.push(end);
            end = walked(end, chunk);
        }
        let move_count = moves.len() as u64;
        let turns = moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u64;
        let run_count = turns + move_count.min(1);
        let store = Store::Listed { moves, milestones };
        Ok(Self { shape, start, end, move_count, run_count, store })
    }

    /// Returns the cell after `count` moves, or `None` if the path has fewer moves.
    pub(super) fn cell_after(&self, count: u64) -> Option<Cell> {
        if count >= self.move_count {
            return (count == self.move_count).then_some(self.end);
        }
        Some(match &self.store {
            Store::Woven(woven) => {
                let Bookmark { weaves, start, moves_before } = woven.find(self.start, count);
                let placed = Placed { start, weave: weaves[0].clone() };
                let (index, done) = placed.weave.locate(moves_before);
                moved(placed.cell_before(index), placed.weave.run(index).direction, done)
            }
            Store::Listed { moves, milestones } => {
                let milestone = count as usize / MOVES_PER_MILESTONE;
                let since = &moves[milestone * MOVES_PER_MILESTONE..count as usize];
                walked(milestones[milestone], since)
            }
        })
    }

    /// Writes the letters of the moves from index `first` on, and returns how many it wrote.
    pub(crate) fn write_letters(&self, first: u64, buffer: &mut [u8]) -> usize {
        let len = self.move_count.saturating_sub(first).min(buffer.len() as u64) as usize;
        let mut unwritten = &mut buffer[..len];
        match &self.store {
            _ if len == 0 => {}
            Store::Woven(woven) => {
                let Bookmark { weaves, moves_before: mut first, .. } =
                    woven.find(self.start, first);
                for weave in weaves {
                    let len = (weave.move_count() - first).min(unwritten.len() as u64) as usize;
                    let (letters, rest) = unwritten.split_at_mut(len);
                    weave.write_letters(first, letters);
                    if rest.is_empty() {
                        break;
                    }
                    unwritten = rest;
                    first = 0;
                }
            }
            Store::Listed { moves, .. } => {
                for (letter, direction) in unwritten.iter_mut().zip(&moves[first as usize..]) {
                    *letter = direction.letter() as u8;
                }
            }
        }
        len
    }
}

/// Returns the cell that `moves` lead to from the cell `from`.
fn walked(from: Cell, moves: &[Direction]) -> Cell {
    moves.iter().fold(from, |cell, &direction| moved(cell, direction, 1))
}

/// Two paths can make the same moves and store them differently, so this may compare every run.
impl PartialEq for IndexedPath {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self.start == other.start
            && (self.store == other.store || self.runs().eq(other.runs()))
    }
}

impl Eq for IndexedPath {}

/// Leaves out the store, because equal paths can store their moves differently.
impl Hash for IndexedPath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.start, self.end, self.move_count, self.run_count).hash(state);
    }
}

impl fmt::Display for IndexedPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = alloc::vec![0; self.move_count.min(PRINT_BUFFER) as usize];
        let mut printed = 0;
        while printed < self.move_count {
            let len = self.write_letters(printed, &mut buffer);
            f.write_str(str::from_utf8(&buffer[..len]).map_err(|_| fmt::Error)?)?;
            printed += len as u64;
        }
        Ok(())
    }
}
