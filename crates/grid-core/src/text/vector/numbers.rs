//! The values of numbers.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, mask8x64, u8x32, u8x64, u16x32, u32x16, u64x8};

use super::blocks::{Grid, Taken};
use super::{BLOCK, LEAD};
use crate::backend::Backend;

/// The output that one block of numbers may touch.
pub(in crate::text) const NUMBER_ROOM: usize = BLOCK / 2 + 16;
/// The digits in one 64-bit word.
const WORD: usize = 8;

/// Reads numbers into `out`.
pub(in crate::text) fn numbers(backend: Backend, grid: Grid<'_>, out: &mut [u64]) -> Taken {
    let Backend::Vector(level) = backend else { return Taken::default() };
    match dispatch!(level, simd => short_numbers(simd, grid, out)) {
        Taken { count: 0, .. } => dispatch!(level, simd => long_numbers(simd, grid, out)),
        taken => taken,
    }
}

/// While each number fits in a word: stores the words, then converts them all.
#[inline(always)]
fn short_numbers<S: Simd>(simd: S, grid: Grid<'_>, words: &mut [u64]) -> Taken {
    let taken = grid.take_blocks(
        simd,
        #[inline(always)]
        |block| {
            let (Some(window), Some(room), false) = (
                block.window[LEAD - WORD..].first_chunk(),
                words[block.before..].first_chunk_mut(),
                block.has_more_digits_than(WORD),
            ) else {
                return false;
            };
            if S::u8s::LEN == BLOCK {
                shuffle_words(simd, window, block.ends, room);
            } else {
                load_words(window, block.ends, room);
            }
            true
        },
    );
    convert_words(simd, words, taken.count);
    taken
}

/// While each block holds a longer number: converts them one by one.
#[inline(always)]
fn long_numbers<S: Simd>(simd: S, grid: Grid<'_>, out: &mut [u64]) -> Taken {
    grid.take_blocks(
        simd,
        #[inline(always)]
        |block| {
            let room = out[block.before..].first_chunk_mut::<NUMBER_ROOM>();
            let Some(room) = room.filter(|_| block.has_more_digits_than(WORD)) else {
                return false;
            };
            let mut ends = block.ends;
            for slot in &mut room[..ends.count_ones() as usize] {
                let bytes = &block.window[ends.trailing_zeros() as usize..][..LEAD];
                let Some(number) = last_number(simd, bytes) else { return false };
                (*slot, ends) = (number, ends & (ends - 1));
            }
            true
        },
    )
}

/// The number that `LEAD` bytes end with, if it starts within three words and fits.
#[inline(always)]
fn last_number<S: Simd>(simd: S, bytes: &[u8]) -> Option<u64> {
    const SCALE: u64 = 10_u64.pow(WORD as u32);
    let digits = u8x32::from_slice(simd, bytes) - b'0';
    let len = (digits.simd_gt(9).to_bitmask() as u32).leading_zeros();
    let own = u8x32::from_fn(simd, |lane| (LEAD - 1 - lane) as u8).simd_lt(len as u8);
    let digits = own.select(digits, u8x32::splat(simd, 0));
    let [_, high, middle, low, ..] = word_values(simd, digits.combine(digits).bitcast()).to_array();
    let number = high.checked_mul(SCALE * SCALE)?.checked_add(middle * SCALE + low)?;
    (len <= 3 * WORD as u32).then_some(number)
}

/// Fixed batches cost a few idle loads, and save a mispredicted branch in every block.
#[inline(always)]
fn load_words(window: &[u8; WORD + BLOCK], mut ends: u64, words: &mut [u64; NUMBER_ROOM]) {
    for batch in [0..18, 18..BLOCK / 2] {
        for word in &mut words[batch] {
            let bytes = &window[ends.trailing_zeros() as usize..][..WORD];
            *word = u64::from_le_bytes(bytes.try_into().unwrap_or_default());
            ends &= ends.wrapping_sub(1);
        }
        if ends == 0 {
            break;
        }
    }
}

/// The same, eight words at a time, where one shuffle spans a whole block.
#[inline(always)]
fn shuffle_words<S: Simd>(
    simd: S,
    window: &[u8; WORD + BLOCK],
    ends: u64,
    words: &mut [u64; NUMBER_ROOM],
) {
    let (early, late) =
        (u8x64::from_slice(simd, &window[..BLOCK]), u8x64::from_slice(simd, &window[WORD..]));
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    let starts = lanes.compress(mask8x64::from_bitmask(simd, ends));
    // The window's last 8 bytes are missing from `early`; put them where indices past it land.
    let tail = late.rotate_elements_right::<WORD>();
    for (batch, words) in words[..BLOCK / 2].chunks_exact_mut(8).enumerate() {
        if batch < 3 || ends.count_ones() > 24 {
            let sources = starts.swizzle_dyn((lanes >> 3) + 8 * batch as u8) + (lanes & 7);
            early.concat_swizzle_dyn(tail, sources).bitcast::<u64x8<S>>().store_slice(words);
        }
    }
}

/// Turns the first `count` words into the numbers that they end with.
#[inline(always)]
fn convert_words<S: Simd>(simd: S, words: &mut [u64], count: usize) {
    for chunk in words.chunks_exact_mut(8).take(count.div_ceil(8)) {
        let digits = u64x8::from_slice(simd, chunk).to_bytes() - b'0';
        let mut foreign: u64x8<S> = digits.simd_gt(9).to_vector().bitcast();
        // Everything before the last byte that is not a digit belongs to other values.
        for shift in [8, 16, 32] {
            foreign |= foreign >> shift;
        }
        word_values(simd, digits.bitcast::<u64x8<S>>() & !foreign).store_slice(chunk);
    }
}

/// The number that each word spells, with a digit's value in each byte.
#[inline(always)]
fn word_values<S: Simd>(simd: S, digits: u64x8<S>) -> u64x8<S> {
    let pairs: i16x32<S> = ((digits.bitcast::<u16x32<S>>() * (10 << 8 | 1)) >> 8).bitcast();
    let scales: i16x32<S> = u32x16::splat(simd, 1 << 16 | 100).bitcast();
    let fours: u64x8<S> = pairs.pairwise_dot_product(scales).bitcast();
    (fours & 0xFFFF_FFFF) * 10_000 + (fours >> 32)
}
