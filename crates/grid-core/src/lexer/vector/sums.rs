//! The sum of numbers, found without working out any of them.
//!
//! Load a chunk one byte early, and each number's units digit is in the lane where the number ends.
//! Two bytes early, its tens digit is there, and so on. Two such digits make a *pair*, a value below
//! 100 that fits in the lane's one byte. The lowest pairs of all numbers are added up, and so are the
//! next ones. Only the totals are put together:
//!
//! ```text
//! text        4  0  7  _  5  _  6  2  _
//! low pairs            7     5       62    74
//! high pairs           4     0        0     4 × 100 + 74 = 474 in all
//! ```
//!
//! A number is compared with the threshold pair by pair too, from the lowest up.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x64, mask8x64, u8x64, u16x32};

use super::chunks::{Chunk, Notation, RowsAhead};
use super::{CAPACITY, CHUNK, TRAIL, Taken, load};
use crate::backend::Backend;

// No total overflows. Two numbers never end in neighbouring bytes, so a 16-bit lane gains at most
// one pair from each chunk.
const _: () = assert!((CAPACITY + TRAIL) / CHUNK * 99 <= u16::MAX as usize);

/// Reads numbers and returns their total, or `None` if it cannot read any. It stops before a chunk
/// that has a number below `threshold`.
pub(in crate::lexer) fn sum(
    backend: Backend,
    ahead: RowsAhead<'_>,
    threshold: u64,
) -> Option<(Taken, u64)> {
    let Backend::Vector(level) = backend else { return None };
    // `pairs` needs a byte shuffle. Without that instruction, listing the numbers is quicker.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    // Try the kernels for short numbers first, which are the fastest. Past ten digits, listing wins.
    dispatch!(level, simd => sum_pairs::<_, 3, 2>(simd, ahead, threshold))
        .or_else(|| dispatch!(level, simd => sum_pairs::<_, 6, 3>(simd, ahead, threshold)))
        .or_else(|| dispatch!(level, simd => sum_pairs::<_, 10, 5>(simd, ahead, threshold)))
}

/// Runs [`sum`] while no number has more than `DIGITS` digits, which make `PAIRS` pairs.
#[inline(always)]
fn sum_pairs<S: Simd, const DIGITS: usize, const PAIRS: usize>(
    simd: S,
    ahead: RowsAhead<'_>,
    mut threshold: u64,
) -> Option<(Taken, u64)> {
    if threshold >= 10_u64.pow(DIGITS as u32) {
        return None;
    }
    let mut threshold_pairs = [i8x64::splat(simd, 0); PAIRS];
    for pair in &mut threshold_pairs {
        *pair = i8x64::splat(simd, (threshold % 100) as i8);
        threshold /= 100;
    }
    let mut sums = [u16x32::splat(simd, 0); PAIRS];
    let taken = ahead.take_chunks(
        simd,
        Notation::Numbers,
        #[inline(always)]
        |chunk| {
            let pairs = pairs::<S, DIGITS, PAIRS>(simd, chunk);
            let mut below = mask8x64::splat(simd, false);
            for (pair, threshold) in pairs.into_iter().zip(threshold_pairs) {
                // A number is below if this pair is less, or is equal and the lower pairs are below.
                // A true lane is −1, so subtracting it turns `<` into `<=`.
                below = pair.simd_lt(threshold - below.to_vector());
            }
            if below.to_bitmask() & chunk.ends != 0 || chunk.has_more_digits_than(DIGITS) {
                return false;
            }
            let ends = mask8x64::from_bitmask(simd, chunk.ends);
            for (sum, pair) in sums.iter_mut().zip(pairs) {
                *sum += ends
                    .select(pair, i8x64::splat(simd, 0))
                    .bitcast::<u8x64<S>>()
                    .pairwise_widening_add();
            }
            true
        },
    )?;
    let mut total = 0;
    for sum in sums.iter().rev() {
        total = total * 100 + u64::from(sum.pairwise_widening_add().reduce_sum());
    }
    Some((taken, total))
}

/// Puts each number's pairs, the lowest first, in the lane where it ends. Other lanes mean nothing.
#[inline(always)]
fn pairs<S: Simd, const DIGITS: usize, const PAIRS: usize>(
    simd: S,
    chunk: &Chunk<'_>,
) -> [i8x64<S>; PAIRS] {
    let zero = i8x64::splat(simd, 0);
    // x86 cannot multiply bytes, so a shuffle looks up ten times a digit. Its result for a non-digit
    // varies by platform, and is discarded.
    let times_ten = i8x64::from_fn(simd, |lane| (lane % 16 * 10) as i8);
    let mut pairs = [zero; PAIRS];
    // Stays true in a lane while the bytes before it are all digits of one number.
    let mut within_number = mask8x64::splat(simd, true);
    for (pair, power) in pairs.iter_mut().zip((0..DIGITS).step_by(2)) {
        let units = digits_worth(simd, chunk, power);
        if power > 0 {
            within_number &= units.simd_lt(10);
        }
        *pair = within_number.select(units.bitcast(), zero);
        if power + 1 < DIGITS {
            let tens = digits_worth(simd, chunk, power + 1);
            within_number &= tens.simd_lt(10);
            *pair += within_number.select(times_ten.swizzle_dyn_within_blocks(tens), zero);
        }
    }
    pairs
}

/// Loads the digit worth 10^`power` into the lane where its number ends. A non-digit gives 10 or more.
#[inline(always)]
fn digits_worth<S: Simd>(simd: S, chunk: &Chunk<'_>, power: usize) -> u8x64<S> {
    load(simd, chunk.window, 1 + power) - b'0'
}
