//! Walks moves, and remembers the cells.

use alloc::vec::Vec;
use core::{iter, mem};

use grid_core::internal::try_filled;
use grid_core::{Cell, Direction, Run, Shape};

use super::VerifyError;
use crate::RouteError;
use crate::plan::moved;
use crate::spans::{self, Span};

/// The verifiers keep a bit for each cell: 512 MiB at this size.
pub(super) const MAX_CELLS: u64 = 1 << 32;
/// A shorter run is marked faster cell by cell.
const LONG_RUN: u32 = 8;

/// What moves have to do, whichever cells they visit.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) start: Cell,
    pub(super) end: Option<Cell>,
    pub(super) is_tour: bool,
    pub(super) avoided: Option<Cell>,
}

/// The cells of a valid route, and the one that it had to avoid.
pub(super) struct Visited {
    shape: Shape,
    bits: Vec<u64>,
}

impl Visited {
    /// It takes a straight run as one, because a run along a row marks whole words.
    #[inline]
    pub(super) fn walk<T>(
        shape: Shape,
        rules: Rules,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Result<Self, VerifyError<T>> {
        let Rules { start, end, is_tour, avoided } = rules;
        let (mut visited, mut moves) = (Self::new(shape, rules)?, moves.into_iter());
        if avoided == Some(start) {
            return Err(VerifyError::NotAvoided { moves: 0, cell: start });
        }
        let (mut cell, mut index, mut next) = (start, 0, moves.next());
        while let Some(direction) = next {
            let landing = moved(cell, direction, 1);
            let position =
                shape.position(landing).ok_or(VerifyError::OffGrid { index, direction })?;
            next = moves.next();
            if next != Some(direction) && visited.insert(position) {
                (cell, index) = (landing, index + 1);
                continue;
            }
            let (room, mut len) = (shape.room(cell, direction), 1);
            while next == Some(direction) && len < room {
                (len, next) = (len + 1, moves.next());
            }
            let new = visited.mark(cell, Run::new(direction, len));
            (cell, index) = (moved(cell, direction, len.min(new + 1)), index + u64::from(new));
            if new < len {
                if avoided == Some(cell) {
                    return Err(VerifyError::NotAvoided { moves: index + 1, cell });
                }
                // One step out and back is no cycle.
                let is_last = new + 1 == len && next.is_none();
                if !(is_tour && cell == start && index > 1 && is_last) {
                    return Err(VerifyError::Repeat { index, direction, cell });
                }
            }
        }
        match end {
            Some(end) if cell != end => Err(VerifyError::WrongEnd { expected: end, found: cell }),
            _ if is_tour && index == 0 => Err(VerifyError::EmptyTour),
            _ => Ok(visited),
        }
    }

    fn new(shape: Shape, rules: Rules) -> Result<Self, RouteError> {
        shape.check_area(MAX_CELLS)?;
        let cells = [Some(rules.start), rules.end, rules.avoided];
        cells.into_iter().flatten().try_for_each(|cell| shape.check_cell(cell))?;
        let mut visited = Self { shape, bits: try_filled(0, shape.area().div_ceil(64))? };
        for cell in rules.avoided.into_iter().chain([rules.start]) {
            visited.insert(spans::between(shape, cell, cell).start);
        }
        Ok(visited)
    }

    /// Marks the cells that a run lands on for as long as they are new, and returns how many were.
    #[inline]
    fn mark(&mut self, from: Cell, Run { direction, len }: Run) -> u32 {
        let [from, first] =
            [from, moved(from, direction, 1)].map(|at| spans::between(self.shape, at, at).start);
        if len >= LONG_RUN && direction.row_step() == 0 {
            let start = if first > from { first } else { from - u64::from(len) };
            if self.insert_all(start..start + u64::from(len)) {
                return len;
            }
        }
        let (step, mut position) = (first.wrapping_sub(from), from);
        let old = (0..len).find(|_| {
            position = position.wrapping_add(step);
            !self.insert(position)
        });
        old.unwrap_or(len)
    }

    /// Whether the cell is new.
    #[inline]
    fn insert(&mut self, position: u64) -> bool {
        let (word, bit) = (&mut self.bits[(position / 64) as usize], 1 << (position % 64));
        mem::replace(word, *word | bit) & bit == 0
    }

    /// Marks the cells if all of them are new, and says whether they were.
    fn insert_all(&mut self, Span { start, end }: Span) -> bool {
        let masks = (start / 64..end.div_ceil(64)).map(|slot| {
            let (below, above) =
                (start.saturating_sub(64 * slot), (64 * slot + 64).saturating_sub(end));
            (slot as usize, (u64::MAX << below) & (u64::MAX >> above))
        });
        let all_new = masks.clone().all(|(slot, mask)| self.bits[slot] & mask == 0);
        if all_new {
            masks.for_each(|(slot, mask)| self.bits[slot] |= mask);
        }
        all_new
    }

    pub(super) fn missed_spans(&self) -> impl Iterator<Item = Span> {
        let mut from = 0;
        iter::from_fn(move || {
            let start = self.next_with(false, from)?;
            from = self.next_with(true, start).unwrap_or(self.shape.area());
            Some(start..from)
        })
    }

    pub(super) fn missed(&self) -> impl Iterator<Item = Cell> {
        self.missed_spans().flatten().map(|position| self.shape.cell_at(position))
    }

    /// The first position from that one on whose bit is `set`.
    fn next_with(&self, set: bool, mut from: u64) -> Option<u64> {
        loop {
            let word = *self.bits.get((from / 64) as usize)?;
            let ahead = (if set { word } else { !word }) >> (from % 64);
            if ahead != 0 {
                from += u64::from(ahead.trailing_zeros());
                return (from < self.shape.area()).then_some(from);
            }
            from += 64 - from % 64;
        }
    }
}
