//! The interfaces through which a sweep reads arrows and reports flips.

/// The cells that a sweep crosses in one go. Each row *lags* one column behind the row above, so
/// row `top + lag` holds `width` columns from `left - lag` on.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    pub(crate) top: u64,
    pub(crate) rows: u64,
    pub(crate) left: u64,
    /// The number of columns: at most 64, so that a row's arrows fit a word.
    pub(crate) width: u64,
}

impl Tile {
    /// Returns where the tile starts in row `top + lag`, if the rows are `stride` apart.
    ///
    /// If that cell would lie left of column 0, the position wraps to the end of the row above.
    /// That does no harm: the sweep counts no walkers there, so nothing flips.
    #[inline(always)]
    pub(crate) fn row_start(self, lag: u64, stride: u64) -> u64 {
        (self.top + lag) * stride + self.left - lag
    }
}

/// The arrows before any walk: a board's bits, or the caller's own values.
///
/// A word holds one arrow in each bit, from the lowest up, and 1 means right.
pub(crate) trait Arrows {
    /// Whether the arrow in that cell points right.
    fn points_right(&self, row: u64, col: u64) -> bool;

    /// Returns a word of the arrows from that cell on, in row-major order, and how many it holds.
    /// They are fewer than 64 only if they include the end of the row.
    fn window(&self, row: u64, col: u64) -> (u64, u64);

    /// Fills `words` with 64 arrows for each row of `tile`, from that row's first cell on. The bits
    /// for columns left or right of the board may be anything.
    #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only vector code has such tiles"))]
    fn load(&self, tile: Tile, words: &mut [u64]);
}

/// Gives a sweep the arrows to read, and is told which of them flip.
///
/// Each tile is reported after the tiles above it and left of it. A tile that no walker reaches
/// may be left out.
pub(crate) trait Observer {
    fn arrows(&self) -> &dyn Arrows;

    /// Whether to call `flipped` for this tile. The sweep is faster where it need not.
    fn wants(&mut self, _: Tile) -> bool {
        false
    }

    /// Receives two words for each row of the tile: the arrows before the walks, and a mask of
    /// those that flip.
    fn flipped(&mut self, _: Tile, _arrows: &[u64], _flips: &[u64]) {}

    /// Whether the sweep may stop early.
    fn is_done(&self) -> bool {
        false
    }
}
