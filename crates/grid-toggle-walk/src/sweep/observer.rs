//! What a sweep asks of its caller, and tells it.

use crate::bits::Bits;

/// A slanted patch of the board. Its row `top + lag` holds `width` columns, from `left - lag` on.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) top: u64,
    pub(crate) rows: u64,
    pub(crate) left: u64,
    /// At most 64, so that a row is a word.
    pub(crate) width: u64,
}

impl Block {
    /// The first bit of a row of the block. Left of column 0 lies the row above, which does no
    /// harm: nobody walks there, so nothing flips.
    #[inline(always)]
    pub(crate) fn index(self, lag: u64, stride: u64) -> u64 {
        (self.top + lag) * stride + self.left - lag
    }
}

/// Lends a sweep its arrows and hears which of them flip.
///
/// A block comes after those above it and left of it. Those that no walker reaches may be left out.
pub(crate) trait Observer {
    /// The arrows, and the bits from one row to the next.
    fn arrows(&self) -> (&Bits, u64);

    /// Whether to call `flipped` for this block. The sweep is faster where it need not.
    fn wants(&mut self, _: Block) -> bool {
        false
    }

    /// A word for each row of the block, and one of its flips.
    fn flipped(&mut self, _: Block, _arrows: &[u64], _flips: &[u64]) {}

    /// Whether the sweep may stop early.
    fn is_done(&self) -> bool {
        false
    }
}
