//! Walks moves under a set of rules, and remembers which cells they visit.

use alloc::vec::Vec;
use core::iter;

use grid_core::memory::try_filled;
use grid_core::{Cell, Direction, Run, Shape};

use super::VerifyError;
use crate::error::RouteError;
use crate::plan::moved;
use crate::spans::{self, Span, position_of};

/// The largest grid that the verifiers take. At one bit per cell it needs 512 MiB.
pub(super) const MAX_CELLS: u64 = 1 << 32;
/// A run along a row is marked a word at a time if it has this many moves. A shorter run is faster
/// cell by cell.
const LONG_RUN: u32 = 8;

/// What a route has to do, besides staying on the grid and visiting no cell twice.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) start: Cell,
    pub(super) end: Option<Cell>,
    pub(super) is_tour: bool,
    pub(super) avoided: Option<Cell>,
}

/// The marked cells: those that a valid route visits, and the cell that it had to avoid.
pub(super) struct Visited {
    shape: Shape,
    /// One bit per cell, by position.
    words: Vec<u64>,
}

/// Why a walk stopped. An `index` counts the moves before the one at fault.
enum Stop {
    /// The moves ran out.
    Finished {
        cell: Cell,
        move_count: u64,
    },
    OffGrid {
        index: u64,
        direction: Direction,
    },
    /// A move landed on a marked cell. `is_last` says that no move follows it.
    Marked {
        index: u64,
        direction: Direction,
        cell: Cell,
        is_last: bool,
    },
}

impl Visited {
    /// Walks `moves` and marks the cells that they visit. Fails at the first break of the `rules`.
    #[inline]
    pub(super) fn walk<T>(
        shape: Shape,
        rules: Rules,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, VerifyError<T>> {
        let Rules { start, end, is_tour, avoided } = rules;
        let mut visited = Self::new(shape, rules)?;
        if avoided == Some(start) {
            return Err(VerifyError::NotAvoided { moves: 0, cell: start });
        }
        match visited.follow(start, moves.into_iter()) {
            Stop::Finished { cell, move_count } => match end {
                Some(expected) if cell != expected => {
                    Err(VerifyError::WrongEnd { expected, found: cell })
                }
                _ if is_tour && move_count == 0 => Err(VerifyError::EmptyTour),
                _ => Ok(visited),
            },
            Stop::OffGrid { index, direction } => Err(VerifyError::OffGrid { index, direction }),
            Stop::Marked { index, cell, .. } if avoided == Some(cell) => {
                Err(VerifyError::NotAvoided { moves: index + 1, cell })
            }
            Stop::Marked { index, direction, cell, is_last } => {
                // A single move out and back is not a cycle.
                let closes_tour = is_tour && is_last && cell == start && index > 1;
                if closes_tour {
                    Ok(visited)
                } else {
                    Err(VerifyError::Repeat { index, direction, cell })
                }
            }
        }
    }

    /// Checks the request, and marks the start and the cell to avoid.
    fn new(shape: Shape, rules: Rules) -> Result<Self, RouteError> {
        shape.check_area(MAX_CELLS)?;
        let cells = [Some(rules.start), rules.end, rules.avoided];
        cells.into_iter().flatten().try_for_each(|cell| shape.check_cell(cell))?;
        let mut visited = Self { shape, words: try_filled(0, shape.area().div_ceil(64))? };
        for cell in rules.avoided.into_iter().chain([rules.start]) {
            visited.mark(position_of(shape, cell));
        }
        Ok(visited)
    }

    /// Marks the cells that `moves` land on, until they end or one cannot be made.
    #[inline]
    fn follow(&mut self, mut cell: Cell, mut moves: impl Iterator<Item = Direction>) -> Stop {
        let mut index = 0;
        let mut next = moves.next();
        while let Some(direction) = next {
            let landing = moved(cell, direction, 1);
            let Some(position) = self.shape.position(landing) else {
                return Stop::OffGrid { index, direction };
            };
            next = moves.next();

            // Mark a lone move directly.
            if next != Some(direction) {
                if !self.mark(position) {
                    return Stop::Marked {
                        index,
                        direction,
                        cell: landing,
                        is_last: next.is_none(),
                    };
                }
                cell = landing;
                index += 1;
                continue;
            }

            // Gather equal moves into a run, as far as the border, so that a row can be marked by
            // whole words.
            let room = self.shape.room(cell, direction);
            let mut len = 1;
            while next == Some(direction) && len < room {
                len += 1;
                next = moves.next();
            }
            let new_cells = self.mark_run(position, Run::new(direction, len));
            index += u64::from(new_cells);
            if new_cells < len {
                let cell = moved(landing, direction, new_cells);
                let is_last = new_cells + 1 == len && next.is_none();
                return Stop::Marked { index, direction, cell, is_last };
            }
            cell = moved(cell, direction, len);
        }
        Stop::Finished { cell, move_count: index }
    }

    /// Marks the cells of a run from position `first` on, and stops at a cell that is already
    /// marked. Returns how many cells it marked.
    // If inlined, this would use up the registers that the loop over lone moves needs.
    #[inline(never)]
    fn mark_run(&mut self, first: u64, Run { direction, len }: Run) -> u32 {
        let is_marked_whole = len >= LONG_RUN
            && match direction {
                Direction::Right => self.mark_span(first..first + u64::from(len)),
                Direction::Left => self.mark_span(first + 1 - u64::from(len)..first + 1),
                Direction::Up | Direction::Down => false,
            };
        if is_marked_whole {
            return len;
        }
        let step = i64::from(direction.row_step()) * i64::from(self.shape.cols())
            + i64::from(direction.col_step());
        let mut position = first;
        for count in 0..len {
            if !self.mark(position) {
                return count;
            }
            position = position.wrapping_add_signed(step);
        }
        len
    }

    /// Marks a cell, and returns whether it was new.
    #[inline]
    fn mark(&mut self, position: u64) -> bool {
        let word = &mut self.words[(position / 64) as usize];
        let bit = 1 << (position % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Marks the cells of a span if none of them is marked yet, and returns whether it did.
    fn mark_span(&mut self, Span { start, end }: Span) -> bool {
        let masks = (start / 64..end.div_ceil(64)).map(|word| {
            let bits_before = start.saturating_sub(64 * word);
            let bits_after = (64 * word + 64).saturating_sub(end);
            (word as usize, (u64::MAX << bits_before) & (u64::MAX >> bits_after))
        });
        let all_new = masks.clone().all(|(word, mask)| self.words[word] & mask == 0);
        if all_new {
            masks.for_each(|(word, mask)| self.words[word] |= mask);
        }
        all_new
    }

    /// Yields the spans of unmarked cells.
    pub(super) fn missed_spans(&self) -> impl Iterator<Item = Span> + Clone {
        let mut from = 0;
        iter::from_fn(move || {
            let start = self.next_with(false, from)?;
            from = self.next_with(true, start).unwrap_or(self.shape.area());
            Some(start..from)
        })
    }

    /// Yields the unmarked cells one by one.
    pub(super) fn missed(&self) -> impl Iterator<Item = Cell> {
        spans::cells(self.shape, self.missed_spans())
    }

    /// Finds the first position at or after `from` whose bit equals `set`.
    fn next_with(&self, set: bool, mut from: u64) -> Option<u64> {
        loop {
            let word = *self.words.get((from / 64) as usize)?;
            let ahead = (if set { word } else { !word }) >> (from % 64);
            if ahead != 0 {
                from += u64::from(ahead.trailing_zeros());
                return (from < self.shape.area()).then_some(from);
            }
            from += 64 - from % 64;
        }
    }
}
