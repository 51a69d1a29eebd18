//! The caller's values as bits, and back. Packing takes 64 values at a time:
//!
//! 1. Compare each value with "right", into an array of bytes. The compiler does that in vector
//!    code for any type of number.
//! 2. Take one bit from each byte: by a vector instruction, or else by one multiplication for eight.
//!
//! For a board, values other than 0 and 1 are flagged in the same pass, so that the loop needs no branch.

use core::array;

#[cfg(feature = "std")]
use fearless_simd::{mask8x64, prelude::*, u8x64};
use grid_core::GridError;
use grid_core::internal::Backend;

use crate::bits::Bits;

/// A way to turn 64 bytes into 64 bits and back: a vector level, or [`PlainPacker`].
pub(crate) trait Packer: Copy {
    /// Packs 64 bytes of 0 or 1 into the bits of a word.
    fn to_word(self, flags: &[u8; 64]) -> u64;

    /// Returns a byte for each bit of `word`, which is 0 where the bit is 0.
    fn to_flags(self, word: u64) -> [u8; 64];

    /// Returns a bit for each of `values`, which is 1 where `is_right` holds.
    #[inline(always)]
    fn pack<T>(self, values: &[T; 64], is_right: impl Fn(&T) -> bool) -> u64 {
        let mut flags = [0; 64];
        for at in 0..64 {
            flags[at] = u8::from(is_right(&values[at]));
        }
        self.to_word(&flags)
    }

    /// Fills up to 64 `values` with the bits of `word`, each converted by `value`.
    #[inline(always)]
    fn unpack<T>(self, word: u64, values: &mut [T], value: impl Fn(bool) -> T) {
        for (slot, &flag) in values.iter_mut().zip(&self.to_flags(word)) {
            *slot = value(flag != 0);
        }
    }
}

/// Packs without vector instructions.
#[derive(Clone, Copy)]
pub(crate) struct PlainPacker;

impl Packer for PlainPacker {
    #[inline(always)]
    fn to_word(self, flags: &[u8; 64]) -> u64 {
        flags.as_chunks().0.iter().rfold(0, |word, &eight| word << 8 | bits_of_eight(eight))
    }

    #[inline(always)]
    fn to_flags(self, word: u64) -> [u8; 64] {
        let mut flags = [0; 64];
        for (eight, byte) in flags.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
            // Spread the byte's bits (SWAR): copy it eight times, and keep only bit k of copy k.
            let copies = u64::from(byte) * 0x0101_0101_0101_0101;
            *eight = (copies & 0x8040_2010_0804_0201).to_le_bytes();
        }
        flags
    }
}

/// Packs by the instructions of a vector level.
#[cfg(feature = "std")]
#[derive(Clone, Copy)]
pub(crate) struct VectorPacker<S>(pub(crate) S);

#[cfg(feature = "std")]
impl<S: Simd> Packer for VectorPacker<S> {
    #[inline(always)]
    fn to_word(self, flags: &[u8; 64]) -> u64 {
        u8x64::from_slice(self.0, flags).simd_eq(1).to_bitmask()
    }

    #[inline(always)]
    fn to_flags(self, word: u64) -> [u8; 64] {
        let (one, zero) = (u8x64::splat(self.0, 1), u8x64::splat(self.0, 0));
        mask8x64::from_bitmask(self.0, word).select(one, zero).to_array()
    }
}

/// Runs `$work` with the [`Packer`] of `$backend`, and compiled for that backend's instructions.
macro_rules! with_packer {
    ($backend:expr, $packer:ident => $work:expr) => {
        match $backend {
            #[cfg(feature = "std")]
            Backend::Vector(level) => fearless_simd::dispatch!(level, simd => {
                let $packer = $crate::pack::VectorPacker(simd);
                $work
            }),
            _ => {
                let $packer = $crate::pack::PlainPacker;
                $work
            }
        }
    };
}
pub(crate) use with_packer;

/// Appends one bit per value, 1 for right, and returns whether every value is an arrow.
#[inline]
pub(crate) fn push_values<T: From<bool> + PartialEq>(
    backend: Backend,
    bits: &mut Bits,
    values: &[T],
) -> Result<bool, GridError> {
    bits.reserve(values.len() as u64)?;
    if values.len() >= 64 {
        let used = (bits.len() % 64) as usize;
        let words = bits.push_zeros(values.len() as u64);
        return Ok(with_packer!(backend, packer => pack_words(packer, values, used, words)));
    }
    if !values.is_empty() {
        bits.push(pack_short(values, is_right), values.len() as u32);
    }
    Ok(values.iter().fold(true, |all, value| all & is_arrow(value)))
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

/// Packs 64 or more `values` into `words`, after the first `used` bits. Returns whether every value
/// is an arrow.
#[inline(always)]
fn pack_words<T: From<bool> + PartialEq>(
    packer: impl Packer,
    values: &[T],
    used: usize,
    words: &mut [u64],
) -> bool {
    let mut valid = [u8::MAX; 64];
    // Fill the two partial words from the first and the last 64 values, which may overlap `whole`.
    let (whole, rest) = values[64 - used..].as_chunks();
    let (Some(first), Some(last)) = (values.first_chunk(), values.last_chunk()) else {
        return false;
    };
    words[0] |= pack_checked(packer, first, &mut valid) << used;
    for (word, values) in words[1..].iter_mut().zip(whole) {
        *word = pack_checked(packer, values, &mut valid);
    }
    if !rest.is_empty() {
        words[1 + whole.len()] = pack_checked(packer, last, &mut valid) >> (64 - rest.len());
    }
    valid == [u8::MAX; 64]
}

/// Packs `values`, and clears the byte of `valid` for any that is not an arrow.
#[inline(always)]
fn pack_checked<T: From<bool> + PartialEq>(
    packer: impl Packer,
    values: &[T; 64],
    valid: &mut [u8; 64],
) -> u64 {
    for at in 0..64 {
        // Use a mask of 0xFF or 0, because a vector comparison gives that at no extra cost.
        valid[at] &= u8::from(is_arrow(&values[at])).wrapping_neg();
    }
    packer.pack(values, is_right)
}

/// Packs fewer than 64 `values` into a word.
#[inline(always)]
pub(crate) fn pack_short<T>(values: &[T], is_right: impl Fn(&T) -> bool) -> u64 {
    let pack_eight =
        |eight: &[T; 8]| bits_of_eight(array::from_fn(|at| is_right(&eight[at]).into()));
    let Some(last_eight) = values.last_chunk() else {
        return values.iter().rfold(0, |word, value| word << 1 | u64::from(is_right(value)));
    };
    // The last eight values may overlap the whole groups. Setting a bit twice does no harm.
    let others = values.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | pack_eight(eight));
    others | pack_eight(last_eight) << (values.len() - 8)
}

/// Packs eight bytes of 0 or 1 into eight bits (SWAR): the product has byte k in bit 56 + k.
#[inline(always)]
fn bits_of_eight(flags: [u8; 8]) -> u64 {
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// Fills `values` with the bits from `first` on.
pub(crate) fn unpack_values<T: From<bool>>(
    backend: Backend,
    bits: &Bits,
    first: u64,
    values: &mut [T],
) {
    // Split where the stored words start, so that the whole ones need no shift.
    let (head, values) = values.split_at_mut(values.len().min(first.wrapping_neg() as usize % 64));
    let (whole, tail) = values.as_chunks_mut::<64>();
    let words = &bits.words()[first.div_ceil(64) as usize..];
    with_packer!(backend, packer => {
        packer.unpack(bits.window(first), head, T::from);
        for (values, &word) in whole.iter_mut().zip(words) {
            packer.unpack(word, values, T::from);
        }
        packer.unpack(words.get(whole.len()).copied().unwrap_or(0), tail, T::from);
    })
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// Compares packing and unpacking with pushing bit by bit, for lengths around 8, 64 and
    /// 4096 and after a random number of earlier bits. `stray` is a value that is not an arrow.
    fn packs_like_one_at_a_time<T: From<bool> + PartialEq + Copy>(stray: Option<T>) {
        let mut random = fastrand::Rng::with_seed(1);
        for len in (0..=137).chain(4095..4096 + 66) {
            let (earlier, mut expected) = (random.usize(..130), Bits::default());
            let rights: Vec<bool> = (0..earlier + len).map(|_| random.bool()).collect();
            rights.iter().for_each(|&right| expected.push(right.into(), 1));
            let values: Vec<T> = rights.into_iter().map(T::from).collect();
            for backend in Backend::all() {
                let mut bits = Bits::default();
                assert_eq!(push_values(backend, &mut bits, &values[..0]), Ok(true));
                assert_eq!(push_values(backend, &mut bits, &values[..earlier]), Ok(true));
                assert_eq!(push_values(backend, &mut bits, &values[earlier..]), Ok(true));
                assert_eq!(bits, expected, "{backend:?}, {earlier} + {len}");
                let mut unpacked = std::vec![stray.unwrap_or(T::from(true)); len];
                unpack_values(backend, &bits, earlier as u64, &mut unpacked);
                assert!(unpacked == values[earlier..], "{backend:?}, {earlier} + {len}");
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
