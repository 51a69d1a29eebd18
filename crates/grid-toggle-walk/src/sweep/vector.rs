//! The sweep over a strip of rows at once: a [`Wavefront`] moves along it, tile by tile.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::{Lane, Lanes, MOST_ROWS};
use super::wavefront::Wavefront;
use super::{Observer, Sweep, Tile, limbs};
use crate::bits::low_bits;

/// Counts below this run in 32-bit lanes. A lane has to hold the sum of two prefix sums, plus 16 arrows
/// read as a binary number.
const U32_LIMIT: u64 = (1 << 31) - (1 << 15);

/// Crosses as many of `rows` as fit in the lanes, and returns how many.
///
/// It is not generic, so that the kernels are compiled once, in this crate.
pub(super) fn cross_strip(
    simd_level: Level,
    sweep: &mut Sweep,
    rows: Range<u32>,
    observer: &mut dyn Observer,
) -> u32 {
    match *sweep.prefix(0) {
        [0..U32_LIMIT] => {
            dispatch!(simd_level, simd => Strip::<_, u32>::new(simd, sweep, rows, &mut []).cross(observer))
        }
        [_] => {
            dispatch!(simd_level, simd => Strip::<_, u64>::new(simd, sweep, rows, &mut []).cross(observer))
        }
        _ => dispatch!(simd_level, simd => {
            let upper = sweep.prefix(0)[1..].iter().map(|&limb| Lanes::splat(simd, limb));
            let mut upper: Vec<Lanes<_, u64>> = upper.collect();
            Strip::new(simd, sweep, rows, &mut upper).cross(observer)
        }),
    }
}

/// The rows that one wavefront crosses together.
struct Strip<'a, S: Simd, L: Lane> {
    simd: S,
    sweep: &'a mut Sweep,
    top: u32,
    /// The number of rows. Only a board's last strip may leave lanes unused, because unused lanes
    /// put wrong prefix sums in the boundary.
    height: usize,
    /// The column that the top row crosses next.
    col: usize,
    wavefront: Wavefront<'a, S, L>,
}

impl<'a, S: Simd, L: Lane> Strip<'a, S, L> {
    #[inline(always)]
    fn new(simd: S, sweep: &'a mut Sweep, rows: Range<u32>, upper: &'a mut [Lanes<S, L>]) -> Self {
        let height = Lanes::<S, L>::ROWS.min(rows.len());
        if let Some(edge) = &mut sweep.right_edge {
            edge.resize(edge.len() + height * sweep.limbs, 0);
        }
        let wavefront = Wavefront { lowest: Lanes::splat(simd, sweep.boundary[0]), upper };
        Self { simd, col: sweep.start, sweep, top: rows.start, height, wavefront }
    }

    /// Moves the wavefront from the first visited column to the last, and returns the number of rows.
    #[inline(always)]
    fn cross(mut self, observer: &mut dyn Observer) -> u32 {
        let mut words = [0; MOST_ROWS];
        observer.arrows().load(self.tile_at(self.col), &mut words[..self.height]);
        for first_bit in (0..64).step_by(L::WIDTH).cycle() {
            let (tile, end) = (self.tile_at(self.col), self.col + L::WIDTH);
            let arrows = Lanes::from_rows(self.simd, &words, first_bit);
            // Load the next words a tile early, so that the wavefront does not have to wait for them.
            if first_bit + L::WIDTH == 64 && !self.is_past_edge(end) {
                observer.arrows().load(self.tile_at(end), &mut words[..self.height]);
            }
            let wanted = observer.wants(tile);
            let flips = self.cross_tile(arrows, wanted);
            if wanted {
                self.report(tile, arrows, flips, observer);
            }
            if self.is_past_edge(end) || self.wavefront.is_zero(self.height - 1) {
                break;
            }
        }
        self.straighten_boundary();
        self.height as u32
    }

    /// Moves the wavefront over one tile, whose arrows are `bits`. Returns the flips if `wanted` is
    /// set, and nothing of use otherwise.
    #[inline(always)]
    fn cross_tile(&mut self, mut bits: Lanes<S, L>, wanted: bool) -> Lanes<S, L> {
        let (limbs, end) = (self.wavefront.limbs(), self.col + L::WIDTH);
        self.sweep.extend_boundary(end);
        let boundary = &mut self.sweep.boundary[(self.col + 1) * limbs..][..L::WIDTH * limbs];
        match &mut self.sweep.right_edge {
            // Counting exits needs exact prefix sums on the right and bottom edges. So go
            // column by column if the tile meets the right edge, or the strip's last row is not
            // in the last lane.
            Some(edge) if end >= self.sweep.cols || self.height < Lanes::<S, L>::ROWS => {
                let first = edge.len() - self.height * limbs;
                for (prefix, col) in boundary.chunks_exact_mut(limbs).zip(self.col + 1..) {
                    self.wavefront.cross_with_flips(&mut bits, prefix);
                    self.wavefront.read(self.height - 1, prefix);
                    if let Some(lag) = col.checked_sub(self.sweep.cols)
                        && lag < self.height
                    {
                        self.wavefront.read(lag, &mut edge[first + lag * limbs..]);
                    }
                }
            }
            _ if wanted || limbs > 1 => self.wavefront.cross_with_flips(&mut bits, boundary),
            _ => self.wavefront.cross_without_flips(bits, boundary),
        }
        self.col = end;
        bits
    }

    /// Passes a tile's `arrows` and `flips` to `observer`, as one word per row.
    #[inline(always)]
    fn report(
        &self,
        tile: Tile,
        arrows: Lanes<S, L>,
        flips: Lanes<S, L>,
        observer: &mut dyn Observer,
    ) {
        let (arrows, mut flips) = (arrows.to_rows(), flips.to_rows());
        // Clear the flips past the right edge, where a lane has read the arrows of the next row.
        let past_edge = self.col.saturating_sub(self.sweep.cols);
        for (word, end) in flips.iter_mut().take(past_edge).zip(self.sweep.cols as u64..) {
            *word &= low_bits(end.saturating_sub(tile.left));
        }
        observer.flipped(tile, &arrows[..self.height], &flips[..self.height]);
    }

    /// Returns the tile whose top row starts at `col`.
    #[inline(always)]
    fn tile_at(&self, col: usize) -> Tile {
        let (top, rows) = (self.top.into(), self.height as u64);
        Tile { top, rows, left: col as u64, width: L::WIDTH as u64 }
    }

    /// Whether the strip's last row is past the right edge once its top row has reached `col`.
    #[inline(always)]
    fn is_past_edge(&self, col: usize) -> bool {
        col + 1 >= self.sweep.cols + self.height
    }

    /// Shifts the new boundary left into its place, and propagates its carries.
    ///
    /// Each step stored the last row's prefix sum in the top row's column, which is `lag` columns too
    /// far right.
    #[inline(always)]
    fn straighten_boundary(&mut self) {
        let Sweep { boundary, limbs, start, cols, .. } = &mut *self.sweep;
        let (lag, limbs) = (self.height - 1, *limbs);
        let (first, end) = (*start + 1, (self.col - lag).min(*cols) + 1);
        boundary.copy_within((first + lag) * limbs..(end + lag) * limbs, first * limbs);
        boundary[end * limbs..(self.col + 1) * limbs].fill(0);
        limbs::carry(&mut boundary[first * limbs..end * limbs], limbs);
    }
}
