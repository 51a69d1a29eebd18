//! All walkers at once, a row at a time.
//!
//! A cell that is visited v times sends ⌈v/2⌉ walkers along its arrow and ⌊v/2⌋ the other way, and
//! ends up flipped if v is odd. So the counts that enter a row give the counts that leave it.

mod plain;
#[cfg(test)]
mod tests;
#[cfg(feature = "std")]
mod vector;

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::internal::Backend;
pub(crate) use plain::split;

use crate::bits::Bits;
use crate::{Count, ExitCounts};

/// The columns of each row in one [`Block`]: the bits of a word.
pub(crate) const STEPS: usize = 64;

/// A slanted patch of the board. Its row `top + lag` holds the columns from `step - lag` on.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) top: u64,
    pub(crate) rows: u64,
    pub(crate) step: u64,
}

impl Block {
    /// The first bit of a row of the block. Left of column 0 lies the row above, which does no
    /// harm: nobody walks there, so nothing flips.
    #[inline(always)]
    pub(crate) fn index(self, lag: u64, stride: u64) -> u64 {
        (self.top + lag) * stride + self.step - lag
    }
}

/// Lends a sweep its arrows and hears which of them flip.
///
/// Blocks come left to right, then top to bottom. Those that no walker reaches may be left out.
pub(crate) trait Observer {
    /// The arrows, and the bits from one row to the next.
    fn arrows(&self) -> (&Bits, u64);

    /// Whether to call `flipped` for this block. The sweep is faster where it need not.
    fn wants(&mut self, _: Block) -> bool {
        false
    }

    /// A word for each row of the block. Bits right of the board are to be ignored.
    fn flipped(&mut self, _: Block, _flips: &[u64]) {}

    /// Whether the sweep may stop early.
    fn is_done(&self) -> bool {
        false
    }
}

/// The walkers about to enter the next row.
#[derive(Clone, Debug)]
struct Front<C> {
    cols: usize,
    /// By column. It grows only as far as walkers get, and is 0 outside `live`.
    counts: Vec<C>,
    live: Range<usize>,
    /// The walkers that left each finished row to the right, if they are wanted.
    right_exits: Option<Vec<C>>,
}

impl<C: Count> Front<C> {
    fn new(walks: C, cols: u32) -> Self {
        let live = 0..usize::from(!walks.is_zero());
        let mut counts = Vec::with_capacity(STEPS.min(cols as usize));
        counts.push(walks);
        Self { cols: cols as usize, counts, live, right_exits: None }
    }

    /// `strip` may take several rows at once, starting from the given one, and returns how many.
    fn cross<O: Observer>(
        &mut self,
        rows: u32,
        observer: &mut O,
        mut strip: impl FnMut(&mut Self, Range<u64>, &mut O) -> u64,
    ) {
        let mut rows = 0..u64::from(rows);
        while !rows.is_empty() && !self.live.is_empty() && !observer.is_done() {
            let mut taken = strip(self, rows.clone(), observer);
            if taken == 0 {
                plain::cross_row(self, rows.start, observer);
                taken = 1;
            }
            rows.start += taken;
        }
    }

    #[inline]
    fn reach(&mut self, end: usize) {
        if self.counts.len() < end {
            self.counts.resize(end, C::zero());
        }
    }

    /// Narrows `live` to the counts that are not 0, all of which lie before `end`.
    #[inline]
    fn settle(&mut self, end: usize) {
        self.live.end = end;
        while !self.live.is_empty() && self.counts[self.live.end - 1].is_zero() {
            self.live.end -= 1;
        }
        while !self.live.is_empty() && self.counts[self.live.start].is_zero() {
            self.live.start += 1;
        }
    }

    fn write_exits<T>(self, exits: &mut ExitCounts<T>, convert: impl Fn(C) -> T) {
        let right = exits.right.iter_mut().zip(self.right_exits.unwrap_or_default());
        for (exit, count) in right.chain(exits.bottom.iter_mut().zip(self.counts)) {
            *exit = convert(count);
        }
    }
}

/// A [`Front`] of the narrowest counts that are exact: no count can exceed the walks.
#[derive(Clone, Debug)]
enum Lanes<C> {
    Narrow(Front<u32>),
    Wide(Front<u64>),
    Any(Front<C>),
}

#[derive(Clone, Debug)]
pub(crate) struct Sweep<C> {
    backend: Backend,
    lanes: Lanes<C>,
}

impl<C: Count> Sweep<C> {
    pub(crate) fn new(backend: Backend, walks: C, cols: u32) -> Self {
        let lanes = match (walks.to_u32(), walks.to_u64()) {
            (Some(walks), _) => Lanes::Narrow(Front::new(walks, cols)),
            (_, Some(walks)) => Lanes::Wide(Front::new(walks, cols)),
            _ => Lanes::Any(Front::new(walks, cols)),
        };
        Self { backend, lanes }
    }

    pub(crate) fn keeping_right_exits(mut self) -> Self {
        match &mut self.lanes {
            Lanes::Narrow(front) => front.right_exits = Some(Vec::new()),
            Lanes::Wide(front) => front.right_exits = Some(Vec::new()),
            Lanes::Any(front) => front.right_exits = Some(Vec::new()),
        }
        self
    }

    /// Takes the walkers over the observer's first `rows` rows.
    pub(crate) fn cross(&mut self, rows: u32, observer: &mut impl Observer) {
        match (&mut self.lanes, self.backend) {
            #[cfg(feature = "std")]
            (Lanes::Narrow(front), Backend::Vector(level)) if front.cols >= vector::LEAST_COLS => {
                front.cross(rows, observer, |front, rows, observer| {
                    vector::narrow(level, front, rows, observer)
                });
            }
            #[cfg(feature = "std")]
            (Lanes::Wide(front), Backend::Vector(level)) if front.cols >= vector::LEAST_COLS => {
                front.cross(rows, observer, |front, rows, observer| {
                    vector::wide(level, front, rows, observer)
                });
            }
            (Lanes::Narrow(front), _) => front.cross(rows, observer, |_, _, _| 0),
            (Lanes::Wide(front), _) => front.cross(rows, observer, |_, _, _| 0),
            (Lanes::Any(front), _) => front.cross(rows, observer, |_, _, _| 0),
        }
    }

    /// Overwrites the zeros of `exits` as far as walkers got.
    pub(crate) fn write_exits(self, exits: &mut ExitCounts<C>) {
        // No count exceeds the walks, which came as a `C`.
        let widen = |count: u64| C::from_u64(count).unwrap_or_else(C::zero);
        match self.lanes {
            Lanes::Narrow(front) => front.write_exits(exits, |count| widen(count.into())),
            Lanes::Wide(front) => front.write_exits(exits, widen),
            Lanes::Any(front) => front.write_exits(exits, |count| count),
        }
    }
}
