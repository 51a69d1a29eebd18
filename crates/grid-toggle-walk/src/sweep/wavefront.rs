//! One antidiagonal of a strip of rows, in vector lanes.
//!
//! A cell needs its left and upper neighbours, so each row runs one column behind the row above.
//! Here is a strip of four rows whose top row has crossed column 5:
//!
//! ```text
//! column     0 1 2 3 4 5 6 7
//! boundary               t        t  the prefix sum that the next step takes from above the strip
//! row 0      . . . . . w n        w  the wavefront
//! row 1      . . . . w n          n  the wavefront after that step: each n comes from the w on
//! row 2      . . . w n               its left and the w, or the t, above it
//! row 3      . . w n              The n of the last row joins the boundary under the strip.
//! ```

use fearless_simd::Simd;

use super::lanes::{Lane, Lanes, REGISTERS};
use super::limbs;

/// The prefix sum that each row of a strip has reached.
pub(super) struct Wavefront<'a, S: Simd, L: Lane> {
    /// The lowest limb of each prefix sum.
    pub(super) lowest: Lanes<S, L>,
    /// The higher limbs. Where the caller passes `[]`, the compiler removes the code for them.
    pub(super) upper: &'a mut [Lanes<S, L>],
}

impl<S: Simd, L: Lane> Wavefront<'_, S, L> {
    #[inline(always)]
    pub(super) fn limbs(&self) -> usize {
        1 + self.upper.len()
    }

    #[inline(always)]
    pub(super) fn is_zero(&self, row: usize) -> bool {
        let lowest = self.lowest;
        lowest.get(row) == 0 && self.upper.iter().all(|limbs| limbs.get(row) == 0)
    }

    /// Copies the prefix sum of `row` into `prefix`.
    #[inline(always)]
    pub(super) fn read(&self, row: usize, prefix: &mut [u64]) {
        let lowest = self.lowest;
        prefix[0] = lowest.get(row);
        prefix[1..].iter_mut().zip(&*self.upper).for_each(|(limb, limbs)| *limb = limbs.get(row));
    }

    /// Moves the wavefront right by one column for each prefix sum of `boundary`. A step does this
    /// for all rows:
    ///
    /// 1. Add the prefix sum of the row above, which for the top row comes from `boundary`.
    /// 2. Add the row's next arrow, the lowest bit of its lane in `bits`, and halve.
    /// 3. Shift that lane down, and put the cell's flip in at the top.
    ///
    /// The last row's new prefix sum then replaces the one that was taken from `boundary`. After a
    /// whole tile, `bits` holds only flips.
    #[inline(always)]
    pub(super) fn cross_with_flips(&mut self, bits: &mut Lanes<S, L>, boundary: &mut [u64]) {
        let mut lowest = self.lowest;
        let mut arrows = bits.0;
        let one = L::truncate(1);
        for prefix in boundary.chunks_exact_mut(self.limbs()) {
            // Halve the limbs from the highest down, and pass each remainder to the next limb.
            // Carries wait until the strip ends, so a limb may grow by the base with each row.
            let mut remainders = [arrows[0] & L::truncate(0); REGISTERS];
            for (limbs, top) in self.upper.iter_mut().zip(&mut prefix[1..]).rev() {
                let above = limbs.above(*top);
                for (r, remainder) in remainders.iter_mut().enumerate() {
                    let sum = limbs.0[r] + above.0[r];
                    limbs.0[r] = (sum + *remainder) >> 1;
                    *remainder = (sum & one) << limbs::BITS;
                }
                *top = limbs.last();
            }
            let above = lowest.above(prefix[0]);
            for r in 0..REGISTERS {
                let sum = lowest.0[r] + above.0[r];
                lowest.0[r] = (sum + remainders[r] + (arrows[r] & one)) >> 1;
                arrows[r] = arrows[r] >> 1 | sum << (L::WIDTH as u32 - 1);
            }
            prefix[0] = lowest.last();
        }
        (self.lowest, bits.0) = (lowest, arrows);
    }

    /// A faster [`cross_with_flips`](Self::cross_with_flips) over a whole tile, for prefix sums of
    /// one limb when the flips are not needed. It takes four operations a cell instead of seven.
    ///
    /// It adds a row's next arrows to the row's prefix sum in advance, as one binary number.
    /// Arrow k adds 2^k. By the time the row reaches that arrow, k halvings have made it the 1
    /// that it should be. The row below needs the true prefix sum, which is this sum less the
    /// arrows still to come.
    #[inline(always)]
    pub(super) fn cross_without_flips(&mut self, bits: Lanes<S, L>, boundary: &mut [u64]) {
        // Add only half a lane of arrows at a time, so that the sums cannot overflow.
        let half = L::WIDTH / 2;
        let mut prefixes = self.lowest;
        for shift in [0, half] {
            let (mut arrows, mut loaded) = (bits.0, prefixes.0);
            for r in 0..REGISTERS {
                arrows[r] = (arrows[r] >> shift as u32) & L::truncate((1 << half) - 1);
                loaded[r] += arrows[r];
            }
            for top in &mut boundary[shift..][..half] {
                let above = prefixes.above(*top);
                for r in 0..REGISTERS {
                    loaded[r] = (loaded[r] + above.0[r]) >> 1;
                    arrows[r] >>= 1;
                    prefixes.0[r] = loaded[r] - arrows[r];
                }
                *top = prefixes.last();
            }
        }
        self.lowest = prefixes;
    }
}
