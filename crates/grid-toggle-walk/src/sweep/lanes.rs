//! A word for each row of a strip, in vector lanes.
//!
//! Neighbouring rows sit in the same lane of neighbouring registers. So moving all words down a row
//! shifts the lanes of only one register. The last row is in lane 0, which is the cheapest to read:
//!
//! ```text
//! lane         0  1  2  3
//! register 0  12  8  4  0
//! register 1  13  9  5  1     the rows of a strip, with four lanes
//! register 2  14 10  6  2
//! register 3  15 11  7  3
//! ```

use fearless_simd::prelude::*;
use num_traits::AsPrimitive;

/// How many vectors hold a strip's rows. They give the processor independent work at each step.
pub(super) const REGISTERS: usize = 4;
/// The most rows in a strip: [`REGISTERS`] times the 16 lanes of the widest vectors.
pub(super) const MOST_ROWS: usize = 64;

/// The integer in a lane: `u32` or `u64`.
pub(super) trait Lane: SimdIntElement + Into<u64> {
    const WIDTH: usize = 8 * size_of::<Self>();

    fn truncate(word: u64) -> Self;
}

impl<L: SimdIntElement + Into<u64> + 'static> Lane for L
where
    u64: AsPrimitive<L>,
{
    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word.as_()
    }
}

/// One word per row of a strip, laid out as in the figure above.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd, L: Lane>(pub(super) [L::Native<S>; REGISTERS]);

impl<S: Simd, L: Lane> Lanes<S, L> {
    const LEN: usize = <L::Native<S>>::LEN;
    pub(super) const ROWS: usize = REGISTERS * Self::LEN;

    #[inline(always)]
    pub(super) fn splat(simd: S, word: u64) -> Self {
        Self([<L::Native<S>>::splat(simd, L::truncate(word)); REGISTERS])
    }

    #[inline(always)]
    pub(super) fn get(&self, row: usize) -> u64 {
        self.0[row % REGISTERS][Self::LEN - 1 - row / REGISTERS].into()
    }

    /// Returns the word of the last row.
    #[inline(always)]
    pub(super) fn last(&self) -> u64 {
        self.0[REGISTERS - 1][0].into()
    }

    /// Moves the words down one row: each row gets the word of the row above, and row 0 gets `top`.
    #[inline(always)]
    pub(super) fn above(self, top: u64) -> Self {
        let [first, second, third, last] = self.0;
        Self([last.shift_elements_left::<1>(L::truncate(top)), first, second, third])
    }

    /// Returns the words in row order.
    #[inline(always)]
    pub(super) fn to_rows(self) -> [u64; MOST_ROWS] {
        // Two rounds of interleaving put all rows side by side, the last row first.
        let [first, second, third, last] = self.0;
        let (odd, even) = (last.interleave(second), third.interleave(first));
        let (lower, upper) = (odd.0.interleave(even.0), odd.1.interleave(even.1));
        let quarters = [upper.1, upper.0, lower.1, lower.0];
        let mut words = [0; MOST_ROWS];
        for (words, rows) in words.chunks_exact_mut(Self::LEN).zip(quarters) {
            for (word, &lane) in words.iter_mut().zip(rows.as_slice().iter().rev()) {
                *word = lane.into();
            }
        }
        words
    }

    /// Undoes [`to_rows`](Self::to_rows). Each lane gets its row's word from bit `first_bit` on.
    #[inline(always)]
    pub(super) fn from_rows(simd: S, words: &[u64; MOST_ROWS], first_bit: usize) -> Self {
        let mut quarters = Self::splat(simd, 0).0;
        for (rows, words) in quarters.iter_mut().zip(words.chunks_exact(Self::LEN)) {
            for (lane, &word) in rows.as_mut_slice().iter_mut().zip(words) {
                *lane = L::truncate(word >> first_bit);
            }
            *rows = rows.reverse();
        }
        let lower = quarters[3].deinterleave(quarters[2]);
        let upper = quarters[1].deinterleave(quarters[0]);
        let (last, second) = lower.0.deinterleave(upper.0);
        let (third, first) = lower.1.deinterleave(upper.1);
        Self([first, second, third, last])
    }
}
