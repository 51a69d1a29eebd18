//! A batch of moves as bits, which vector lanes replay side by side.
//!
//! Every move changes row + col by ±1, and row − col too. So each of the two takes one bit a move,
//! and a 16-bit lane holds a *piece* of 16 moves. Counting bits tells where each piece ends. From
//! there a lane needs nothing from the others, and all of them take their steps back together:
//!
//! ```text
//!            lane 0      lane 1      lane 2       (pieces of 4 moves)
//! steps      + + - +     + - - -     - + + +
//! ends             2           0           2      prefix sums of the bit counts
//! 1 back         1           1           1
//! 2 back       2           2           0
//! 3 back     1           3          -1
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use grid_core::Direction;

/// The moves whose bits fill a word. A batch's length is a multiple of this.
pub(super) const WORD: usize = u64::BITS as usize;
/// The most moves in a batch. Their squared offsets add up to less than 2^32.
pub(super) const BATCH: usize = 2048;
/// The moves whose bits fill a lane.
pub(super) const PIECE: usize = i16::BITS as usize;

/// The steps of ±1 that row + col, or row − col, takes in a batch.
pub(super) struct Steps {
    len: usize,
    /// A set bit is +1, and the lowest bit comes first.
    words: [u64; BATCH / WORD],
    /// The offset from the batch's start at the end of each piece.
    ends: [i16; BATCH / PIECE],
}

impl Steps {
    pub(super) const EMPTY: Self =
        Self { len: 0, words: [0; BATCH / WORD], ends: [0; BATCH / PIECE] };

    /// Records the steps of row + col in `diagonal`, and those of row − col in `across`.
    #[inline(always)]
    pub(super) fn record<S: Simd>(
        simd: S,
        moves: &[Direction],
        diagonal: &mut Self,
        across: &mut Self,
    ) {
        let words = diagonal.words.iter_mut().zip(&mut across.words);
        for ((diagonal_word, across_word), moves) in words.zip(moves.as_chunks::<WORD>().0) {
            let codes = u8x64::from_fn(
                simd,
                #[inline(always)]
                |lane| moves[lane] as u8,
            );
            // Up, down, left and right are 0 to 3. So these find down or right, and down or left.
            *diagonal_word = (codes & 1).simd_eq(1).to_bitmask();
            *across_word = ((codes + 1) & 2).simd_eq(2).to_bitmask();
        }
        diagonal.find_ends(simd, moves.len());
        across.find_ends(simd, moves.len());
    }

    /// Fills `ends` for the first `len` steps.
    #[inline(always)]
    fn find_ends<S: Simd>(&mut self, simd: S, len: usize) {
        self.len = len;
        let mut before = S::i16s::splat(simd, 0);
        for index in 0..self.vector_count::<S>() {
            let forward = self.bits(simd, index).count_ones();
            let ends = prefix_sums(forward + forward - PIECE as i16);
            (before + ends).store_slice(&mut self.ends[index * S::i16s::LEN..][..S::i16s::LEN]);
            before += S::i16s::splat(simd, ends[S::i16s::LEN - 1]);
        }
    }

    /// The number of steps.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The offset after the last step.
    #[inline(always)]
    pub(super) fn end(&self) -> i64 {
        self.ends[self.len / PIECE - 1].into()
    }

    /// The sum of the second step of each pair.
    #[inline(always)]
    pub(super) fn sum_of_second_steps(&self) -> i64 {
        const SECOND_BITS: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        let mut forward = 0;
        for word in &self.words[..self.len / WORD] {
            forward += (word & SECOND_BITS).count_ones();
        }
        2 * i64::from(forward) - self.len as i64 / 2
    }

    /// How many vectors the pieces take. The last one may have lanes to spare.
    #[inline(always)]
    pub(super) fn vector_count<S: Simd>(&self) -> usize {
        self.len.div_ceil(PIECE * S::i16s::LEN)
    }

    /// The pieces of the vector `index`, each at its end.
    #[inline(always)]
    pub(super) fn replay<S: Simd>(&self, simd: S, index: usize) -> Replay<S> {
        let first = index * S::i16s::LEN;
        let pieces_left = (self.len / PIECE - first) as i16;
        let in_use = S::i16s::from_fn(simd, |lane| lane as i16).simd_lt(pieces_left).to_vector();
        Replay {
            offsets: S::i16s::from_slice(simd, &self.ends[first..][..S::i16s::LEN]) & in_use,
            bits: self.bits(simd, index) & in_use,
            step_len: in_use & 1,
        }
    }

    #[inline(always)]
    fn bits<S: Simd>(&self, simd: S, index: usize) -> S::i16s {
        S::u64s::from_slice(simd, &self.words[index * S::u64s::LEN..][..S::u64s::LEN]).bitcast()
    }
}

/// One piece in each lane, on its way back from the end. A spare lane stays at offset 0.
pub(super) struct Replay<S: Simd> {
    /// Where each lane stands, as an offset from the batch's start.
    pub(super) offsets: S::i16s,
    /// The steps not yet taken back, with the latest in the top bit.
    bits: S::i16s,
    /// 1, or 0 in a spare lane.
    step_len: S::i16s,
}

impl<S: Simd> Replay<S> {
    /// Returns the offsets, and takes one step back. [`PIECE`] calls give the offset after each step.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> S::i16s {
        let offsets = self.offsets;
        // The shift gives −1 for a set bit, and 0 otherwise.
        self.offsets += (self.bits >> 15) | self.step_len;
        self.bits = self.bits + self.bits;
        offsets
    }
}

/// Adds to each lane all the lanes before it.
#[inline(always)]
fn prefix_sums<S: Simd, V: SimdInt<S, Element = i16>>(mut sums: V) -> V {
    sums += sums.shift_elements_right::<1>(0);
    sums += sums.shift_elements_right::<2>(0);
    sums += sums.shift_elements_right::<4>(0);
    if V::LEN > 8 {
        sums += sums.shift_elements_right::<8>(0);
    }
    if V::LEN > 16 {
        sums += sums.shift_elements_right::<16>(0);
    }
    sums
}
