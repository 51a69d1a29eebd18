//! The iterator of every order.

use core::iter::FusedIterator;
use core::num::NonZeroU64;
use core::ops::Range;

use super::segment::Span;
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
    /// The ranks between the two ends' spans.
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
        self.ranks.start - u64::from(self.front.span.len)
            ..self.ranks.end + u64::from(self.back.span.len)
    }

    /// Gives the spent front a new span, if any cell is left.
    #[inline(always)]
    fn fill_front(&mut self) -> Option<()> {
        if self.ranks.is_empty() {
            self.ranks.end += self.back.release();
        }
        let left = NonZeroU64::new(self.ranks.end - self.ranks.start)?;
        let cell = self.front.then.or_else(|| self.order.cell(self.ranks.start))?;
        let segment = self.order.segment(cell)?;
        self.ranks.start += self.front.claim(cell, segment.last, segment.after, left);
        Some(())
    }

    #[inline(always)]
    fn fill_back(&mut self) -> Option<()> {
        if self.ranks.is_empty() {
            self.ranks.start -= self.front.release();
        }
        let left = NonZeroU64::new(self.ranks.end - self.ranks.start)?;
        let cell = self.back.then.or_else(|| self.order.cell(self.ranks.end - 1))?;
        let segment = self.order.segment(cell)?;
        self.ranks.end -= self.back.claim(cell, segment.first, segment.before, left);
        Some(())
    }

    /// Takes the rest of the front segment at once.
    #[inline(always)]
    pub(super) fn next_span(&mut self) -> Option<Span> {
        if self.front.span.len == 0 {
            self.fill_front()?;
        }
        Some(core::mem::take(&mut self.front.span))
    }

    /// Drops the ranks that `skip` takes out, and forgets both spans.
    #[inline]
    fn seek(&mut self, skip: impl FnOnce(&mut Range<u64>) -> Option<u64>) {
        (self.ranks, self.front, self.back) = (self.ranks(), End::default(), End::default());
        skip(&mut self.ranks);
    }
}

impl End {
    /// Takes the cells from `first` to `last`, but no more than `most`, and returns how many.
    #[inline(always)]
    fn claim(&mut self, first: Cell, last: Cell, then: Option<Cell>, most: NonZeroU64) -> u64 {
        *self = Self { span: Span::between(first, last), then };
        if u64::from(self.span.len) > most.get() {
            (self.span.len, self.then) = (most.get() as u32, None);
        }
        self.span.len.into()
    }

    /// Gives its cells up to the other end, and returns how many.
    #[inline(always)]
    fn release(&mut self) -> u64 {
        if self.span.len > 0 {
            self.then = Some(self.span.start);
        }
        core::mem::take(&mut self.span.len).into()
    }
}

impl<O: ScanOrder> Iterator for Cells<O> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.front.span.len == 0 {
            self.fill_front()?;
        }
        Some(self.front.span.pop())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks().size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.seek(|ranks| ranks.nth(n - 1));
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
        while let Some(mut span) = self.next_span() {
            for _ in 0..span.len {
                folded = fold(folded, span.pop());
            }
        }
        folded
    }
}

impl<O: ScanOrder> DoubleEndedIterator for Cells<O> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Cell> {
        if self.back.span.len == 0 {
            self.fill_back()?;
        }
        Some(self.back.span.pop())
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Cell> {
        if n > 0 {
            self.seek(|ranks| ranks.nth_back(n - 1));
        }
        self.next_back()
    }
}

impl<O: ScanOrder> FusedIterator for Cells<O> {}
