//! Finished moves on a grid, indexed so that any of them is found at once.

use alloc::vec::Vec;
use core::fmt;

use grid_core::internal::try_with_capacity;
use grid_core::{Cell, Direction, GridError, Shape};

use super::builder::Plan;
use super::weave::{Placed, moved};

/// A listed path keeps its cell once in so many moves, at one bit of memory per move.
const MILESTONE_GAP: usize = 64;

/// The most letters that are printed at a time.
const PRINT_BUFFER: u64 = 1 << 16;

/// What a [`Route`](crate::Route) and a [`BestPath`](crate::BestPath) have in common.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(crate) shape: Shape,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    pub(crate) move_count: u64,
    /// How many straight runs it has: one more than its turns, if it moves at all.
    pub(crate) run_count: u64,
    pub(super) store: Store,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Store {
    /// The weaves of a plan.
    Woven(Vec<Piece>),
    /// Moves that follow no pattern. Milestone `i` is the cell after `i * MILESTONE_GAP` of them.
    Listed { moves: Vec<Direction>, milestones: Vec<Cell> },
}

/// A weave, and how far along the path it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub(super) moves_before: u64,
    pub(super) placed: Placed,
}

/// The pieces from the one that holds move `index` on, and that move's index within the first.
pub(super) fn pieces_from(pieces: &[Piece], index: u64) -> (&[Piece], u64) {
    let first = pieces.partition_point(|piece| piece.moves_before <= index) - 1;
    (&pieces[first..], index - pieces[first].moves_before)
}

impl Path {
    /// The path that follows `plan` from `start`. O(its weaves).
    pub(crate) fn woven(shape: Shape, start: Cell, plan: &Plan) -> Self {
        let mut pieces = Vec::with_capacity(plan.weaves().len());
        let mut end = start;
        let mut move_count = 0;
        let mut run_count = 0;
        let mut heading = None;
        for weave in plan.weaves() {
            let placed = Placed { start: end, weave: weave.clone() };
            end = placed.end();
            pieces.push(Piece { moves_before: move_count, placed });
            move_count += weave.move_count();

            let goes_straight_on = heading == Some(weave.run(weave.runs.start).direction);
            run_count += weave.runs.end - weave.runs.start - u64::from(goes_straight_on);
            heading = Some(weave.run(weave.runs.end - 1).direction);
        }
        Self { shape, start, end, move_count, run_count, store: Store::Woven(pieces) }
    }

    /// The path that makes `moves` from `start`. O(their number).
    pub(crate) fn listed(
        shape: Shape,
        start: Cell,
        moves: Vec<Direction>,
    ) -> Result<Self, GridError> {
        let mut milestones = try_with_capacity(moves.len().div_ceil(MILESTONE_GAP) as u64)?;
        let mut end = start;
        for chunk in moves.chunks(MILESTONE_GAP) {
            milestones.push(end);
            end = walked(end, chunk);
        }
        let move_count = moves.len() as u64;
        let turns = moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u64;
        let run_count = turns + move_count.min(1);
        let store = Store::Listed { moves, milestones };
        Ok(Self { shape, start, end, move_count, run_count, store })
    }

    /// The cell after `count` moves, or `None` if there are fewer.
    pub(super) fn cell_after(&self, count: u64) -> Option<Cell> {
        if count >= self.move_count {
            return (count == self.move_count).then_some(self.end);
        }
        Some(match &self.store {
            Store::Woven(pieces) => {
                let (pieces, count) = pieces_from(pieces, count);
                let placed = &pieces[0].placed;
                let (index, done) = placed.weave.locate(count);
                moved(placed.cell_before(index), placed.weave.run(index).direction, done)
            }
            Store::Listed { moves, milestones } => {
                let milestone = count as usize / MILESTONE_GAP;
                walked(milestones[milestone], &moves[milestone * MILESTONE_GAP..count as usize])
            }
        })
    }

    /// Writes the letters of the moves from index `first` on, and returns how many it wrote.
    pub(crate) fn write_letters(&self, first: u64, buffer: &mut [u8]) -> usize {
        let len = self.move_count.saturating_sub(first).min(buffer.len() as u64) as usize;
        let mut unwritten = &mut buffer[..len];
        match &self.store {
            _ if len == 0 => {}
            Store::Woven(pieces) => {
                let (pieces, mut first) = pieces_from(pieces, first);
                for weave in pieces.iter().map(|piece| &piece.placed.weave) {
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

fn walked(from: Cell, moves: &[Direction]) -> Cell {
    moves.iter().fold(from, |cell, &direction| moved(cell, direction, 1))
}

/// Two paths can make the same moves and store them differently, so this may compare every run.
impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self.start == other.start
            && (self.store == other.store || self.runs().eq(other.runs()))
    }
}

impl Eq for Path {}

impl fmt::Display for Path {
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
