//! The iterator of every order.

use core::iter::FusedIterator;
use core::ops::Range;

use super::segment::{SegmentRest, stepped};
use crate::{Cell, ScanOrder};

/// An iterator over the cells of a [`ScanOrder`]. It can run from either end.
///
/// The number of cells may not fit in a 32-bit `usize`. `count` then returns `usize::MAX`, but
/// [`ranks`](Self::ranks) is always exact. Each step takes O(1) time, and so do `nth`, `nth_back`,
/// `skip`, `count` and `last`.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Cells<O> {
    order: O,
    ranks: Range<u64>,
    front: Cursor,
    back: Cursor,
}

/// One end of the iterator, and the segment that it is moving along.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    /// The cell one step before the next one. To step and then yield takes fewer instructions than to
    /// yield and then step.
    behind: Cell,
    step: (i32, i32),
    /// The value of `ranks.start`, or `ranks.end`, at which the segment runs out or the two ends meet.
    limit: u64,
    /// The cell that follows the segment.
    after: Cell,
}

impl Cursor {
    /// Makes a cursor whose segment is used up, so that the next step starts a new one at `rank`.
    #[inline(always)]
    fn before(order: &impl ScanOrder, rank: u64, limit: u64) -> Self {
        // `rank` is past the last cell only if the iterator is finished. `after` is then never read.
        Self { limit, after: order.cell(rank).unwrap_or_default(), ..Self::default() }
    }

    /// Starts the next segment at `self.after`. `rest` describes the cells that follow that one.
    #[inline(always)]
    fn enter(&mut self, rest: SegmentRest, limit: u64) {
        let SegmentRest { step, after, .. } = rest;
        *self = Self { behind: stepped(self.after, (-step.0, -step.1)), step, limit, after };
    }

    /// Takes one step, and returns the cell that it reaches.
    #[inline(always)]
    fn pop(&mut self) -> Cell {
        self.behind = stepped(self.behind, self.step);
        self.behind
    }
}

impl<O: ScanOrder> Cells<O> {
    #[inline(always)]
    pub(super) fn new(order: O, ranks: Range<u64>) -> Self {
        let front = Cursor::before(&order, ranks.start, ranks.start);
        let back = Cursor::before(&order, ranks.end.saturating_sub(1), ranks.end);
        Self { order, ranks, front, back }
    }

    /// The ranks not yet yielded.
    ///
    /// To resume with [`cells_from`](ScanOrder::cells_from), store `ranks().start` only once the
    /// work on the cell last yielded is finished.
    #[inline]
    pub fn ranks(&self) -> Range<u64> {
        self.ranks.clone()
    }

    /// Makes sure that the front's segment has a cell left. `None` if the iterator is finished.
    #[inline(always)]
    fn fill_front(&mut self) -> Option<()> {
        let Range { start, end } = self.ranks;
        if start == self.front.limit {
            let cell = (start < end).then_some(self.front.after)?;
            let rest = self.order.__segment_rest(cell, start);
            self.front.enter(rest, end.min(start + u64::from(rest.steps) + 1));
        }
        Some(())
    }

    /// Makes sure that the back's segment has a cell left. `None` if the iterator is finished.
    #[inline(always)]
    fn fill_back(&mut self) -> Option<()> {
        let Range { start, end } = self.ranks;
        if end == self.back.limit {
            let cell = (start < end).then_some(self.back.after)?;
            let segment = self.order.segment(cell)?;
            let rest = SegmentRest::between(cell, segment.first, segment.before);
            self.back.enter(rest, start.max((end - 1).saturating_sub(rest.steps.into())));
        }
        Some(())
    }

    /// Takes the rest of the front segment at once: its first cell, its step and its length.
    #[inline(always)]
    pub(super) fn next_segment(&mut self) -> Option<(Cell, (i32, i32), u32)> {
        self.fill_front()?;
        let len = self.front.limit - self.ranks.start;
        self.advance_front(len);
        Some((self.front.pop(), self.front.step, len as u32))
    }

    /// Marks `count` more ranks as yielded at the front, and keeps the back from passing them.
    #[inline(always)]
    fn advance_front(&mut self, count: u64) {
        self.ranks.start += count;
        self.back.limit = self.back.limit.max(self.ranks.start);
    }

    /// Marks `count` more ranks as yielded at the back, and keeps the front from passing them.
    #[inline(always)]
    fn advance_back(&mut self, count: u64) {
        self.ranks.end -= count;
        self.front.limit = self.front.limit.min(self.ranks.end);
    }

    /// Limits `n` to the number of cells that are left.
    #[inline]
    fn at_most(&self, n: usize) -> u64 {
        (n as u64).min(self.ranks.end - self.ranks.start)
    }
}

impl<O: ScanOrder> Iterator for Cells<O> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.fill_front()?;
        self.advance_front(1);
        Some(self.front.pop())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.advance_front(self.at_most(n));
            self.front = Cursor::before(&self.order, self.ranks.start, self.ranks.start);
        }
        self.next()
    }

    fn last(mut self) -> Option<Cell> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.size_hint().0
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        while let Some((mut cell, step, len)) = self.next_segment() {
            for _ in 0..len {
                folded = fold(folded, cell);
                cell = stepped(cell, step);
            }
        }
        folded
    }
}

impl<O: ScanOrder> DoubleEndedIterator for Cells<O> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Cell> {
        self.fill_back()?;
        self.advance_back(1);
        Some(self.back.pop())
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.advance_back(self.at_most(n));
            self.back =
                Cursor::before(&self.order, self.ranks.end.saturating_sub(1), self.ranks.end);
        }
        self.next_back()
    }
}

impl<O: ScanOrder> FusedIterator for Cells<O> {}
