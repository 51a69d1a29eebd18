//! What a sweep asks of its caller, and tells it.

use crate::bits::Bits;

/// The cells that a sweep crosses in one go. Each row *lags* one column behind the row above, so
/// row `top + lag` holds `width` columns from `left - lag` on.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub(crate) top: u64,
    pub(crate) rows: u64,
    pub(crate) left: u64,
    /// At most 64, so that a row is a word.
    pub(crate) width: u64,
}

impl Patch {
    /// The position of the first cell in row `top + lag`, on a board of `cols` columns.
    ///
    /// A row that starts left of column 0 starts with the end of the row above. That does no harm:
    /// no walker is counted there, so nothing flips.
    #[inline(always)]
    pub(crate) fn row_start(self, lag: u64, cols: u64) -> u64 {
        (self.top + lag) * cols + self.left - lag
    }
}

/// Lends a sweep its arrows and hears which of them flip.
///
/// A patch comes after those above it and left of it. Those that no walker reaches may be left out.
pub(crate) trait Observer {
    /// The board's arrows, and its number of columns.
    fn arrows(&self) -> (&Bits, u64);

    /// Whether to call `flipped` for this patch. The sweep is faster where it need not.
    fn wants(&mut self, _: Patch) -> bool {
        false
    }

    /// Gets two words for each row of the patch: its arrows before the walks, and those that flip.
    fn flipped(&mut self, _: Patch, _arrows: &[u64], _flips: &[u64]) {}

    /// Whether the sweep may stop early.
    fn is_done(&self) -> bool {
        false
    }
}
