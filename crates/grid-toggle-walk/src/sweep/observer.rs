//! The interface through which a sweep reads arrows and reports flips.

use crate::bits::Bits;

/// The cells that a sweep crosses in one go. Each row *lags* one column behind the row above, so
/// row `top + lag` holds `width` columns from `left - lag` on.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub(crate) top: u64,
    pub(crate) rows: u64,
    pub(crate) left: u64,
    /// The number of columns: at most 64, so that a row's arrows fit a word.
    pub(crate) width: u64,
}

impl Patch {
    /// Returns the position of the patch's first cell in row `top + lag`, on a board of `cols`
    /// columns.
    ///
    /// If that cell would lie left of column 0, the position wraps to the end of the row above.
    /// That does no harm: the sweep counts no walkers there, so nothing flips.
    #[inline(always)]
    pub(crate) fn row_start(self, lag: u64, cols: u64) -> u64 {
        (self.top + lag) * cols + self.left - lag
    }
}

/// Gives a sweep the arrows to read, and is told which of them flip.
///
/// Each patch is reported after the patches above it and left of it. A patch that no walker reaches
/// may be left out.
pub(crate) trait Observer {
    /// Returns the board's arrows and its number of columns.
    fn arrows(&self) -> (&Bits, u64);

    /// Whether the sweep should call `flipped` for this patch. The sweep is faster where it need
    /// not.
    fn wants(&mut self, _: Patch) -> bool {
        false
    }

    /// Receives two words for each row of the patch: the arrows before the walks, and a mask of
    /// those that flip.
    fn flipped(&mut self, _: Patch, _arrows: &[u64], _flips: &[u64]) {}

    /// Whether the sweep may stop early.
    fn is_done(&self) -> bool {
        false
    }
}
