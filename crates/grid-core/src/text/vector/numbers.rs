//! The values of numbers.
//!
//! The eight bytes that end with each number are stored as a word, and for long numbers those
//! before them too. A second pass turns whole vectors of words into values.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64, u64x8};

use super::blocks::{Block, Grid, Taken};
use super::{BLOCK, LEAD};
use crate::backend::Backend;

/// The output that one block of numbers may touch.
pub(in crate::text) const NUMBER_ROOM: usize = BLOCK / 2 + 16;
/// The digits in one word.
const WORD: usize = 8;
const WORD_SCALE: u64 = 10_u64.pow(WORD as u32);
/// The room for the higher words of long numbers, and so the most that one call reads.
const HIGHER_ROOM: usize = 320;

/// Reads numbers into `out`.
pub(in crate::text) fn numbers(backend: Backend, grid: Grid<'_>, out: &mut [u64]) -> Option<Taken> {
    let Backend::Vector(level) = backend else { return None };
    dispatch!(level, simd => numbers_within::<_, 0>(simd, grid, out))
        .or_else(|| dispatch!(level, simd => numbers_within::<_, 1>(simd, grid, out)))
        .or_else(|| dispatch!(level, simd => numbers_within::<_, 2>(simd, grid, out)))
}

/// The same while each number fits in its last word and `HIGHER` more.
#[inline(always)]
fn numbers_within<S: Simd, const HIGHER: usize>(
    simd: S,
    grid: Grid<'_>,
    out: &mut [u64],
) -> Option<Taken> {
    let mut higher = [[0; HIGHER_ROOM]; HIGHER];
    // How many numbers a block is likely to hold at most.
    let usual = [18, 8, 4][HIGHER];
    let taken = grid.take_blocks(
        simd,
        #[inline(always)]
        |block| {
            let mut fits = !block.has_more_digits_than((HIGHER + 1) * WORD)
                && store_words(simd, &block, 0, usual, out);
            for (index, words) in higher.iter_mut().enumerate() {
                fits = fits && store_words(simd, &block, index + 1, usual, words);
            }
            fits
        },
    )?;

    let lanes = S::u64s::LEN;
    let mut too_large = S::mask64s::splat(simd, false);
    for (chunk, first) in out.chunks_exact_mut(lanes).zip((0..taken.count).step_by(lanes)) {
        let (mut values, mut goes_on) = convert(simd, chunk);
        for (index, words) in higher.iter().enumerate() {
            let (high, goes_further) = convert(simd, &words[first..][..lanes]);
            let high = goes_on.select(high & 0xFFFF_FFFF, S::u64s::splat(simd, 0));
            let scale = WORD_SCALE.pow(index as u32 + 1);
            let sum = values + high * scale;
            if index > 0 {
                let counts = S::u64s::from_fn(simd, |lane| lane as u64) + first as u64;
                too_large |= (high.simd_gt(u64::MAX / scale) | sum.simd_lt(values))
                    & counts.simd_lt(taken.count as u64);
            }
            (values, goes_on) = (sum, goes_on & goes_further);
        }
        values.store_slice(chunk);
    }
    (!too_large.any_true()).then_some(taken)
}

/// Stores the word that lies `back` words before each number's last. False if there is no room.
#[inline(always)]
fn store_words<S: Simd>(
    simd: S,
    block: &Block<'_>,
    back: usize,
    usual: usize,
    words: &mut [u64],
) -> bool {
    let window = block.window[LEAD - (back + 1) * WORD..].first_chunk();
    let (Some(window), Some(room)) = (window, words[block.before..].first_chunk_mut()) else {
        return false;
    };
    if S::u8s::LEN == BLOCK {
        shuffle_words(simd, window, block.ends, usual, room);
    } else {
        load_words(window, block.ends, usual, room);
    }
    true
}

/// Fixed batches cost a few idle loads, and save a mispredicted branch in every block.
#[inline(always)]
fn load_words(
    window: &[u8; WORD + BLOCK],
    mut ends: u64,
    usual: usize,
    words: &mut [u64; NUMBER_ROOM],
) {
    let (first, rest) = words.split_at_mut(usual);
    let load = |ends: &mut u64, batch: &mut [u64]| {
        for word in batch {
            let bytes = &window[ends.trailing_zeros() as usize..][..WORD];
            *word = u64::from_le_bytes(bytes.try_into().unwrap_or_default());
            *ends &= ends.wrapping_sub(1);
        }
    };
    load(&mut ends, first);
    // One more batch is enough for numbers of two digits.
    for batch in rest.chunks_exact_mut(5) {
        if ends == 0 {
            break;
        }
        load(&mut ends, batch);
    }
}

/// The same, eight words at a time, where one shuffle spans a whole block.
#[inline(always)]
fn shuffle_words<S: Simd>(
    simd: S,
    window: &[u8; WORD + BLOCK],
    ends: u64,
    usual: usize,
    words: &mut [u64; NUMBER_ROOM],
) {
    let (early, late) =
        (u8x64::from_slice(simd, &window[..BLOCK]), u8x64::from_slice(simd, &window[WORD..]));
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    let starts = lanes.compress(mask8x64::from_bitmask(simd, ends));
    // The window's last 8 bytes are missing from `early`; put them where indices past it land.
    let tail = late.rotate_elements_right::<WORD>();
    for (batch, words) in words[..BLOCK / 2].chunks_exact_mut(8).enumerate() {
        if 8 * batch >= usual.max(ends.count_ones() as usize) {
            break;
        }
        let sources = starts.swizzle_dyn((lanes >> 3) + 8 * batch as u8) + (lanes & 7);
        early.concat_swizzle_dyn(tail, sources).bitcast::<u64x8<S>>().store_slice(words);
    }
}

/// The number that each word ends with, and whether it fills the word.
#[inline(always)]
fn convert<S: Simd>(simd: S, words: &[u64]) -> (S::u64s, S::mask64s) {
    let digits = S::u64s::from_slice(simd, words).to_bytes() - b'0';
    let mut foreign: S::u64s = digits.simd_gt(9).to_vector().bitcast();
    let filled = foreign.simd_eq(0);
    // Everything before the last byte that is not a digit belongs to other values.
    for shift in [8, 16, 32] {
        foreign |= foreign >> shift;
    }
    let digits: S::u16s = (digits.bitcast::<S::u64s>() & !foreign).bitcast();
    let pairs: S::i16s = ((digits * (10 << 8 | 1)) >> 8).bitcast();
    let fours: S::u64s = pairs
        .pairwise_dot_product(S::u32s::splat(simd, 1 << 16 | 100).bitcast::<S::i16s>())
        .bitcast();
    // Side by side in the low half of the word, the two groups of four digits join as the pairs did.
    let neighbours: S::i16s = (fours | fours >> 16).bitcast();
    let scales = S::u64s::splat(simd, 1 << 16 | 10_000).bitcast::<S::i16s>();
    (neighbours.pairwise_dot_product(scales).bitcast(), filled)
}
