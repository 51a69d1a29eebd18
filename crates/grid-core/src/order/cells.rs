//! The iterator of every order.

use core::iter::FusedIterator;
use core::ops::Range;

use super::segment::{Stretch, stepped};
use crate::{Cell, ScanOrder};

/// The cells of a [`ScanOrder`], from either end.
///
/// A step within a [`Segment`](crate::Segment) is an addition. `nth`, `nth_back`, `skip`,
/// `count` and `last` are O(1). As with `Range<u64>`, the length may not fit in a 32-bit
/// `usize`, where `count` saturates: [`ranks`](Self::ranks) is always exact.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Cells<O> {
    order: O,
    ranks: Range<u64>,
    front: End,
    back: End,
}

/// The segment that one end is on.
#[derive(Clone, Copy, Debug, Default)]
struct End {
    /// The cell last yielded, or one step short of the first. Stepping first spares a loop two copies.
    behind: Cell,
    step: (i32, i32),
    /// That end of `ranks` once the segment is spent, or once the two ends meet.
    limit: u64,
    /// The cell that follows the segment.
    then: Cell,
}

impl End {
    /// A spent end, which goes on with the cell of `rank`.
    #[inline(always)]
    fn before(order: &impl ScanOrder, rank: u64, limit: u64) -> Self {
        Self { limit, then: order.cell(rank).unwrap_or_default(), ..Self::default() }
    }

    #[inline(always)]
    fn enter(&mut self, Stretch { step, then, .. }: Stretch, limit: u64) {
        *self = Self { behind: stepped(self.then, (-step.0, -step.1)), step, limit, then };
    }

    #[inline(always)]
    fn pop(&mut self) -> Cell {
        self.behind = stepped(self.behind, self.step);
        self.behind
    }
}

impl<O: ScanOrder> Cells<O> {
    #[inline(always)]
    pub(super) fn new(order: O, ranks: Range<u64>) -> Self {
        let front = End::before(&order, ranks.start, ranks.start);
        let back = End::before(&order, ranks.end.saturating_sub(1), ranks.end);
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

    /// Puts the front on its next segment if it has spent one, unless no cell is left.
    #[inline(always)]
    fn fill_front(&mut self) -> Option<()> {
        let Range { start, end } = self.ranks;
        if start == self.front.limit {
            let cell = (start < end).then_some(self.front.then)?;
            let stretch = self.order.__ahead(cell);
            self.front.enter(stretch, end.min(start + u64::from(stretch.steps) + 1));
        }
        Some(())
    }

    #[inline(always)]
    fn fill_back(&mut self) -> Option<()> {
        let Range { start, end } = self.ranks;
        if end == self.back.limit {
            let cell = (start < end).then_some(self.back.then)?;
            let segment = self.order.segment(cell)?;
            let stretch = Stretch::between(cell, segment.first, segment.before);
            self.back.enter(stretch, start.max((end - 1).saturating_sub(stretch.steps.into())));
        }
        Some(())
    }

    /// Takes the rest of the front segment at once: its first cell, its step and its length.
    #[inline(always)]
    pub(super) fn next_line(&mut self) -> Option<(Cell, (i32, i32), u32)> {
        self.fill_front()?;
        let len = self.front.limit - self.ranks.start;
        self.advance_front(len);
        Some((self.front.pop(), self.front.step, len as u32))
    }

    #[inline(always)]
    fn advance_front(&mut self, count: u64) {
        self.ranks.start += count;
        self.back.limit = self.back.limit.max(self.ranks.start);
    }

    #[inline(always)]
    fn advance_back(&mut self, count: u64) {
        self.ranks.end -= count;
        self.front.limit = self.front.limit.min(self.ranks.end);
    }

    /// `n` cells, or as many as are left.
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
            self.front = End::before(&self.order, self.ranks.start, self.ranks.start);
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
        while let Some((mut cell, step, len)) = self.next_line() {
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
            self.back = End::before(&self.order, self.ranks.end.saturating_sub(1), self.ranks.end);
        }
        self.next_back()
    }
}

impl<O: ScanOrder> FusedIterator for Cells<O> {}
