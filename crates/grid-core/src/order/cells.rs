//! The iterator of every order.

use core::iter::FusedIterator;
use core::ops::Range;

use super::segment::Span;
use crate::{Cell, ScanOrder};

/// The cells of a [`ScanOrder`], from either end.
///
/// A step within a [`Segment`](crate::Segment) is an addition. `nth`, `nth_back`, `skip` and
/// `last` are O(1). As with `Range<u64>`, the length may not fit in `usize`: [`ranks`](Self::ranks)
/// is always exact.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Cells<O> {
    order: O,
    ranks: Range<u64>,
    front: End,
    back: End,
}

/// What is left of the segment at one end, and the cell that follows it. `None` means to look it up.
#[derive(Clone, Copy, Debug, Default)]
struct End {
    span: Span,
    then: Option<Cell>,
}

impl<O: ScanOrder> Cells<O> {
    #[inline]
    pub(super) fn new(order: O, ranks: Range<u64>) -> Self {
        Self { order, ranks, front: End::default(), back: End::default() }
    }

    /// The ranks not yet yielded. Store `ranks().start` to resume with
    /// [`cells_from`](ScanOrder::cells_from).
    #[inline]
    pub fn ranks(&self) -> Range<u64> {
        self.ranks.clone()
    }

    /// Makes sure that the front span holds a cell, if any is left.
    #[inline(always)]
    fn fill_front(&mut self) -> Option<()> {
        if self.ranks.is_empty() {
            return None;
        }
        if self.front.span.len == 0 {
            let cell = self.front.then.or_else(|| self.order.cell(self.ranks.start))?;
            let segment = self.order.segment(cell)?;
            self.front = End { span: Span::between(cell, segment.last), then: segment.after };
        }
        Some(())
    }

    /// Takes the rest of the front segment at once.
    #[inline(always)]
    pub(super) fn next_span(&mut self) -> Option<Span> {
        self.fill_front()?;
        let mut span = core::mem::take(&mut self.front.span);
        span.len = u64::from(span.len).min(self.ranks.end - self.ranks.start) as u32;
        self.ranks.start += u64::from(span.len);
        Some(span)
    }
}

impl<O: ScanOrder> Iterator for Cells<O> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.fill_front()?;
        self.ranks.start += 1;
        Some(self.front.span.pop())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.ranks.nth(n - 1);
            self.front = End::default();
        }
        self.next()
    }

    fn last(mut self) -> Option<Cell> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.ranks.size_hint().0
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        while let Some(mut span) = self.next_span() {
            for _ in 0..span.len {
                folded = fold(folded, span.pop());
            }
        }
        folded
    }
}

impl<O: ScanOrder> DoubleEndedIterator for Cells<O> {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        let rank = self.ranks.next_back()?;
        if self.back.span.len == 0 {
            let cell = self.back.then.or_else(|| self.order.cell(rank))?;
            let segment = self.order.segment(cell)?;
            self.back = End { span: Span::between(cell, segment.first), then: segment.before };
        }
        Some(self.back.span.pop())
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.ranks.nth_back(n - 1);
            self.back = End::default();
        }
        self.next_back()
    }
}

impl<O: ScanOrder> FusedIterator for Cells<O> {}
