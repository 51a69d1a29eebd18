//! One antidiagonal of a swath of rows, in vector lanes.
//!
//! A cell needs its left and upper neighbours, so each row runs one column behind the row above.
//! Here is a swath of four rows whose top row has crossed column 5:
//!
//! ```text
//! column  0 1 2 3 4 5 6 7
//! front               t        t  the level that the next step takes from above the swath
//! row 0   . . . . . w n        w  the wave
//! row 1   . . . . w n          n  the wave after that step: each n comes from the w on its
//! row 2   . . . w n               left and the w, or the t, above it
//! row 3   . . w n              The n of the last row is a level of the front under the swath.
//! ```

use fearless_simd::Simd;

use super::lanes::{Lane, Lanes, REGISTERS};
use super::limbs;

/// The level that each row of a swath has reached.
pub(super) struct Wave<'a, S: Simd, L: Lane> {
    /// The lowest limb of each level.
    pub(super) lowest: Lanes<S, L>,
    /// The higher limbs. Where the caller passes `[]`, the compiler removes the code for them.
    pub(super) upper: &'a mut [Lanes<S, L>],
}

impl<S: Simd, L: Lane> Wave<'_, S, L> {
    #[inline(always)]
    pub(super) fn limbs(&self) -> usize {
        1 + self.upper.len()
    }

    #[inline(always)]
    pub(super) fn is_zero(&self, row: usize) -> bool {
        let lowest = self.lowest;
        lowest.get(row) == 0 && self.upper.iter().all(|limbs| limbs.get(row) == 0)
    }

    /// Copies the level of `row` into `level`.
    #[inline(always)]
    pub(super) fn read(&self, row: usize, level: &mut [u64]) {
        let lowest = self.lowest;
        level[0] = lowest.get(row);
        level[1..].iter_mut().zip(&*self.upper).for_each(|(limb, limbs)| *limb = limbs.get(row));
    }

    /// Moves the wave right by one column for each level of `front`. A step does this for all rows:
    ///
    /// 1. Add the level of the row above, which for the top row comes from `front`.
    /// 2. Add the row's next arrow, the lowest bit of its lane in `bits`, and halve.
    /// 3. Shift that lane down, and put the cell's flip in at the top.
    ///
    /// The last row's new level then replaces the one that was taken from `front`. After a whole patch,
    /// `bits` holds only flips.
    #[inline(always)]
    pub(super) fn roll(&mut self, bits: &mut Lanes<S, L>, front: &mut [u64]) {
        let mut lowest = self.lowest;
        let mut arrows = bits.0;
        let one = L::truncate(1);
        for level in front.chunks_exact_mut(self.limbs()) {
            // Halve the limbs from the highest down, and pass each remainder to the next limb.
            // Carries wait until the swath ends, so a limb may grow by the base with each row.
            let mut remainders = [arrows[0] & L::truncate(0); REGISTERS];
            for (limbs, top) in self.upper.iter_mut().zip(&mut level[1..]).rev() {
                let above = limbs.above(*top);
                for (r, remainder) in remainders.iter_mut().enumerate() {
                    let sum = limbs.0[r] + above.0[r];
                    limbs.0[r] = (sum + *remainder) >> 1;
                    *remainder = (sum & one) << limbs::BITS;
                }
                *top = limbs.last();
            }
            let above = lowest.above(level[0]);
            for r in 0..REGISTERS {
                let sum = lowest.0[r] + above.0[r];
                lowest.0[r] = (sum + remainders[r] + (arrows[r] & one)) >> 1;
                arrows[r] = arrows[r] >> 1 | sum << (L::WIDTH as u32 - 1);
            }
            level[0] = lowest.last();
        }
        (self.lowest, bits.0) = (lowest, arrows);
    }

    /// A faster [`roll`](Self::roll) over a whole patch, for levels of one limb when the flips are
    /// not needed. It takes four operations a cell instead of seven.
    ///
    /// It adds a row's next arrows to the row's level in advance, as one binary number. Arrow k
    /// adds 2^k. By the time the row reaches that arrow, k halvings have made it the 1 that it
    /// should be. The row below needs the true level, which is this sum less the arrows still to
    /// come.
    #[inline(always)]
    pub(super) fn glide(&mut self, bits: Lanes<S, L>, front: &mut [u64]) {
        // Add only half a lane of arrows at a time, so that the sums cannot overflow.
        let half = L::WIDTH / 2;
        let mut levels = self.lowest;
        for shift in [0, half] {
            let (mut arrows, mut loaded) = (bits.0, levels.0);
            for r in 0..REGISTERS {
                arrows[r] = (arrows[r] >> shift as u32) & L::truncate((1 << half) - 1);
                loaded[r] += arrows[r];
            }
            for top in &mut front[shift..][..half] {
                let above = levels.above(*top);
                for r in 0..REGISTERS {
                    loaded[r] = (loaded[r] + above.0[r]) >> 1;
                    arrows[r] >>= 1;
                    levels.0[r] = loaded[r] - arrows[r];
                }
                *top = levels.last();
            }
        }
        self.lowest = levels;
    }
}
