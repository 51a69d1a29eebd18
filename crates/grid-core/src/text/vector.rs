//! Vector kernels for regular text. Each reads as far as it is sure and leaves the rest, and every
//! error, to the careful scanner. On the plain backend they read nothing.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x16, u8x64, u64x8};

use crate::Direction;
use crate::backend::Backend;

/// The digits in one word, and so how many bytes before a number's end are loaded.
pub(super) const LEAD: usize = 8;
/// The most bytes loaded past the end of the text.
pub(super) const TRAIL: usize = 2 * BLOCK;
/// Follows the text in the buffer. No kernel accepts it, so none reads on into stale bytes.
pub(super) const STOP: u8 = 0;
/// The output that one block of numbers may touch.
pub(super) const NUMBER_ROOM: usize = BLOCK / 2 + 16;
/// The output that one block of moves may touch.
pub(super) const MOVE_ROOM: usize = BLOCK;
const BLOCK: usize = 64;

/// Reads numbers of up to 8 digits from `buffer[at]`, where one starts, to the end of the line.
/// Returns the bytes up to the end of the last one, and how many there were.
pub(super) fn numbers(
    backend: Backend,
    buffer: &[u8],
    at: usize,
    out: &mut [u64],
) -> (usize, usize) {
    let Backend::Vector(level) = backend else { return (0, 0) };
    dispatch!(level, simd => {
        let (len, count) = collect_words(simd, &buffer[at - LEAD..], out);
        convert_words(simd, out, count);
        (len, count)
    })
}

/// Stores the 8 bytes that end with each number.
#[inline(always)]
fn collect_words<S: Simd>(simd: S, text: &[u8], words: &mut [u64]) -> (usize, usize) {
    let (mut start, mut count) = (0, 0);
    let (mut earlier_digits, mut last_ends) = (0_u64, (0, 1));
    while let Some(window) = text[start..].first_chunk::<{ LEAD + BLOCK }>()
        && let Some(room) = words[count..].first_chunk_mut::<NUMBER_ROOM>()
    {
        let bytes = u8x64::from_slice(simd, &window[LEAD..]);
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let blanks = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask();
        let mut ends = ((digits << 1) | (earlier_digits >> 63)) & !digits;
        let mut stops = !(digits | blanks) | overlong(earlier_digits, digits);
        if stops != 0 {
            // A delimiter that does not touch a number may leave an empty cell.
            stops &= !((bytes.simd_eq(b',') | bytes.simd_eq(b';')).to_bitmask() & ends);
            ends &= stops.wrapping_sub(1) & !stops;
        }
        if ends != 0 {
            last_ends = (start, ends);
        }
        if S::u8s::LEN == BLOCK {
            shuffle_words(simd, window, ends, room);
        } else {
            load_words(window, ends, room);
        }
        count += ends.count_ones() as usize;
        if stops != 0 {
            break;
        }
        (start, earlier_digits) = (start + BLOCK, digits);
    }
    (last_ends.0 + last_ends.1.ilog2() as usize, count)
}

/// A bit within each number of more than 8 digits, given the digits of a block and the one before.
#[inline(always)]
fn overlong(earlier: u64, digits: u64) -> u64 {
    let ninths = [1, 2, 4, 1].into_iter().fold(digits, |runs, shift| runs & (runs << shift));
    ninths | u64::from(earlier.leading_ones() + digits.trailing_ones() > 8)
}

/// Fixed batches cost a few idle loads, and save a mispredicted branch in every block.
#[inline(always)]
fn load_words(window: &[u8; LEAD + BLOCK], mut ends: u64, words: &mut [u64; NUMBER_ROOM]) {
    for batch in [0..18, 18..BLOCK / 2] {
        for word in &mut words[batch] {
            let bytes = &window[ends.trailing_zeros() as usize..][..LEAD];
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
    window: &[u8; LEAD + BLOCK],
    ends: u64,
    words: &mut [u64; NUMBER_ROOM],
) {
    let (early, late) =
        (u8x64::from_slice(simd, &window[..BLOCK]), u8x64::from_slice(simd, &window[LEAD..]));
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    let starts = lanes.compress(mask8x64::from_bitmask(simd, ends));
    // The window's last 8 bytes are missing from `early`; put them where indices past it land.
    let tail = late.rotate_elements_right::<LEAD>();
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
    let lanes = S::u64s::LEN;
    for chunk in words.chunks_exact_mut(lanes).take(count.div_ceil(lanes)) {
        let digits = S::u64s::from_slice(simd, chunk).to_bytes() - b'0';
        let mut foreign: S::u64s = digits.simd_gt(9).to_vector().bitcast();
        // Everything before the last byte that is not a digit belongs to other values.
        for shift in [8, 16, 32] {
            foreign |= foreign >> shift;
        }
        let digits: S::u16s = (digits.bitcast::<S::u64s>() & !foreign).bitcast();
        let pairs: S::i16s = ((digits * (10 << 8 | 1)) >> 8).bitcast();
        let fours: S::u64s = pairs
            .pairwise_dot_product(S::u32s::splat(simd, 1 << 16 | 100).bitcast::<S::i16s>())
            .bitcast();
        ((fours & 0xFFFF_FFFF) * 10_000 + (fours >> 32)).store_slice(chunk);
    }
}

/// Reads arrows into the bits of `words`, and returns how many. Spaced arrows count only if the
/// same one-byte separator follows each.
pub(super) fn arrows(backend: Backend, text: &[u8], spaced: bool, words: &mut [u64]) -> usize {
    let Backend::Vector(level) = backend else { return 0 };
    match (spaced, text[1]) {
        (false, _) => dispatch!(level, simd => joined_arrows(simd, text, words)),
        (true, b' ' | b'\t' | b',' | b';') => {
            dispatch!(level, simd => spaced_arrows(simd, text, words))
        }
        _ => 0,
    }
}

#[inline(always)]
fn joined_arrows<S: Simd>(simd: S, text: &[u8], words: &mut [u64]) -> usize {
    let mut count = 0;
    for (word, block) in words.iter_mut().zip(text.as_chunks::<BLOCK>().0) {
        let bytes = u8x64::from_slice(simd, block);
        *word = bytes.simd_eq(b'1').to_bitmask();
        let valid = (bytes | 1).simd_eq(b'1').to_bitmask();
        if valid != u64::MAX {
            return count + valid.trailing_ones() as usize;
        }
        count += BLOCK;
    }
    count
}

#[inline(always)]
fn spaced_arrows<S: Simd>(simd: S, text: &[u8], words: &mut [u64]) -> usize {
    let (separator, mut count) = (text[1], 0);
    for (word, block) in words.iter_mut().zip(text.as_chunks::<{ 2 * BLOCK }>().0) {
        let low = u8x64::from_slice(simd, &block[..BLOCK]);
        let (digits, gaps) = low.deinterleave(u8x64::from_slice(simd, &block[BLOCK..]));
        *word = digits.simd_eq(b'1').to_bitmask();
        let valid = ((digits | 1).simd_eq(b'1') & gaps.simd_eq(separator)).to_bitmask();
        if valid != u64::MAX {
            return count + valid.trailing_ones() as usize;
        }
        count += BLOCK;
    }
    count
}

/// Reads the letters of moves that stand together, and returns how many.
pub(super) fn moves(backend: Backend, text: &[u8], out: &mut [Direction]) -> usize {
    let Backend::Vector(level) = backend else { return 0 };
    dispatch!(level, simd => joined_moves(simd, text, out))
}

#[inline(always)]
fn joined_moves<S: Simd>(simd: S, text: &[u8], out: &mut [Direction]) -> usize {
    // The four letters differ in their low four bits, which index these tables.
    let (mut letters, mut codes) = ([0; 16], [0; 16]);
    for direction in Direction::ALL {
        let letter = direction.letter().to_ascii_lowercase() as u8;
        (letters[usize::from(letter & 15)], codes[usize::from(letter & 15)]) =
            (letter, direction as u8);
    }
    let letters = u8x64::block_splat(u8x16::from_slice(simd, &letters));
    let codes = u8x64::block_splat(u8x16::from_slice(simd, &codes));
    let mut count = 0;
    for (moves, block) in out.as_chunks_mut::<BLOCK>().0.iter_mut().zip(text.as_chunks::<BLOCK>().0)
    {
        let lower = u8x64::from_slice(simd, block) | 0x20;
        let valid = letters.swizzle_dyn_within_blocks(lower & 15).simd_eq(lower).to_bitmask();
        let codes = codes.swizzle_dyn_within_blocks(lower & 15).to_array();
        for (direction, code) in moves.iter_mut().zip(codes) {
            // A match, unlike a table, compiles to nothing.
            *direction = match code & 3 {
                0 => Direction::Up,
                1 => Direction::Down,
                2 => Direction::Left,
                _ => Direction::Right,
            };
        }
        if valid != u64::MAX {
            return count + valid.trailing_ones() as usize;
        }
        count += BLOCK;
    }
    count
}
