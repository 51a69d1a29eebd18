//! The caller's values as bits, and back. Packing takes 64 values at a time:
//!
//! 1. Compare each value with "right", into an array of bytes. The compiler does that in vector
//!    code for any type of number.
//! 2. Take one bit from each byte: by a vector instruction, or else by one multiplication for eight.
//!
//! Whether any value is no arrow is collected on the way, so that the loop needs no branch.

use core::array;

use grid_core::GridError;
use grid_core::internal::Backend;

use crate::bits::Bits;

/// The words that are packed on the stack before they are appended.
const BATCH_WORDS: usize = 64;

/// Appends one bit per value, 1 for right, and returns whether every value is an arrow.
#[inline]
pub(crate) fn push_values<T: From<bool> + PartialEq>(
    backend: Backend,
    bits: &mut Bits,
    values: &[T],
) -> Result<bool, GridError> {
    let mut all_arrows = true;
    for batch in values.chunks(64 * BATCH_WORDS) {
        if batch.len() >= 64 {
            let mut words = [0; BATCH_WORDS];
            all_arrows &= pack_words(backend, batch, &mut words);
            bits.extend(&words, batch.len())?;
        } else {
            all_arrows &= batch.iter().fold(true, |all, value| all & is_arrow(value));
            bits.reserve(batch.len() as u64)?;
            bits.push(pack_short(batch), batch.len() as u32);
        }
    }
    Ok(all_arrows)
}

/// Whether `value` is 0 or 1.
#[inline(always)]
pub(crate) fn is_arrow<T: From<bool> + PartialEq>(value: &T) -> bool {
    (*value == T::from(false)) | is_right(value)
}

#[inline(always)]
fn is_right<T: From<bool> + PartialEq>(value: &T) -> bool {
    *value == T::from(true)
}

/// Packs 64 or more values into `words`, and returns whether every value is an arrow.
fn pack_words<T: From<bool> + PartialEq>(
    backend: Backend,
    values: &[T],
    words: &mut [u64],
) -> bool {
    match backend {
        Backend::Plain => pack_words_by(values, words, |flags| {
            let eights = flags.as_chunks().0.iter();
            eights.rfold(0, |word, &eight| word << 8 | bits_of_eight(eight))
        }),
        #[cfg(feature = "std")]
        Backend::Vector(level) => fearless_simd::dispatch!(level, simd => {
            use fearless_simd::{prelude::*, u8x64};
            pack_words_by(
                values,
                words,
                #[inline(always)]
                |flags| u8x64::from_slice(simd, flags).simd_eq(1).to_bitmask(),
            )
        }),
    }
}

/// [`pack_words`], where `to_word` turns 64 bytes of 0 or 1 into bits.
#[inline(always)]
fn pack_words_by<T: From<bool> + PartialEq>(
    values: &[T],
    words: &mut [u64],
    to_word: impl Fn(&[u8; 64]) -> u64,
) -> bool {
    let mut valid = [u8::MAX; 64];
    let (whole, rest) = values.as_chunks();
    for (word, values) in words.iter_mut().zip(whole) {
        *word = to_word(&compare(values, &mut valid));
    }
    // The rest is the top of the last 64 values.
    if let Some(last) = values.last_chunk().filter(|_| !rest.is_empty()) {
        words[whole.len()] = to_word(&compare(last, &mut valid)) >> (64 - rest.len());
    }
    valid == [u8::MAX; 64]
}

/// Returns 1 for each value that points right, and puts 0 in `valid` for each that is no arrow.
#[inline(always)]
fn compare<T: From<bool> + PartialEq>(values: &[T; 64], valid: &mut [u8; 64]) -> [u8; 64] {
    let mut rights = [0; 64];
    for at in 0..64 {
        rights[at] = u8::from(is_right(&values[at]));
        // All ones or none is what a vector comparison gives.
        valid[at] &= u8::from(is_arrow(&values[at])).wrapping_neg();
    }
    rights
}

/// The bits of fewer than 64 values.
#[inline(always)]
fn pack_short<T: From<bool> + PartialEq>(values: &[T]) -> u64 {
    let pack_eight =
        |eight: &[T; 8]| bits_of_eight(array::from_fn(|at| is_right(&eight[at]).into()));
    let Some(last_eight) = values.last_chunk() else {
        return values.iter().rfold(0, |word, value| word << 1 | u64::from(is_right(value)));
    };
    // The last eight may overlap the others, and then set some bits a second time.
    let others = values.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | pack_eight(eight));
    others | pack_eight(last_eight) << (values.len() - 8)
}

/// Eight bytes of 0 or 1 as eight bits. The product holds byte k at bit 56 + k.
#[inline(always)]
fn bits_of_eight(flags: [u8; 8]) -> u64 {
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// Fills `values`, which are at most 64, with what `value` makes of each bit of `word`.
#[inline(always)]
pub(crate) fn unpack<T>(word: u64, values: &mut [T], value: impl Fn(bool) -> T) {
    // Each byte is copied eight times, and copy k keeps only bit k.
    let spread = |byte: u8| (u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    let flags: [[u8; 8]; 8] = array::from_fn(|at| spread((word >> (8 * at)) as u8).to_le_bytes());
    for (slot, &flag) in values.iter_mut().zip(flags.as_flattened()) {
        *slot = value(flag != 0);
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// Lengths around a group of eight, a word and a batch, after any number of earlier bits.
    fn packs_like_one_at_a_time<T: From<bool> + PartialEq + Copy>(stray: Option<T>) {
        let mut random = fastrand::Rng::with_seed(1);
        for len in (0..=137).chain(64 * BATCH_WORDS - 1..64 * BATCH_WORDS + 66) {
            let (earlier, mut expected) = (random.usize(..130), Bits::default());
            let rights: Vec<bool> = (0..earlier + len).map(|_| random.bool()).collect();
            rights.iter().for_each(|&right| expected.push(right.into(), 1));
            let values: Vec<T> = rights.into_iter().map(T::from).collect();
            for backend in Backend::all() {
                let mut bits = Bits::default();
                assert_eq!(push_values(backend, &mut bits, &values[..earlier]), Ok(true));
                assert_eq!(push_values(backend, &mut bits, &values[earlier..]), Ok(true));
                assert_eq!(bits, expected, "{backend:?}, {earlier} + {len}");
                let Some(stray) = stray else { continue };
                for at in (0..len).filter(|at| len < 200 || at % 61 == 0 || at + 1 == len) {
                    let mut spoilt = values[earlier..].to_vec();
                    spoilt[at] = stray;
                    assert_eq!(push_values(backend, &mut bits, &spoilt), Ok(false), "{at}/{len}");
                }
            }
        }
    }

    #[test]
    fn every_backend_packs_every_kind_of_value() {
        packs_like_one_at_a_time::<crate::Arrow>(None);
        packs_like_one_at_a_time::<bool>(None);
        packs_like_one_at_a_time(Some(0x81_u8));
        packs_like_one_at_a_time(Some(0x101_i32));
        packs_like_one_at_a_time(Some(f64::NAN));
    }
}
