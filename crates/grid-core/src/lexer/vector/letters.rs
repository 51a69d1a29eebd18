//! Values of one byte each: the digits 0 and 1, and the letters of moves.
//!
//! Each kernel converts a whole chunk as if all of it were valid, and makes a mask of the bytes that
//! are. The first gap in that mask says how many of the values count.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use super::CHUNK;
use crate::Direction;
use crate::backend::Backend;

/// The room that `moves` needs in its output to read anything.
pub(in crate::lexer) const MOVE_ROOM: usize = CHUNK;

/// Packs the digits 0 and 1 at the start of `text` into `words`, and returns how many.
///
/// If they are `spaced`, it takes those that are followed by the same one-byte separator as the first.
pub(in crate::lexer) fn bits(
    backend: Backend,
    text: &[u8],
    spaced: bool,
    words: &mut [u64],
) -> usize {
    let Backend::Vector(level) = backend else { return 0 };
    match (spaced, text[1]) {
        (false, _) => dispatch!(level, simd => joined_bits(simd, text, words)),
        (true, b' ' | b'\t' | b',' | b';') => {
            dispatch!(level, simd => spaced_bits(simd, text, words))
        }
        _ => 0,
    }
}

#[inline(always)]
fn joined_bits<S: Simd>(simd: S, text: &[u8], words: &mut [u64]) -> usize {
    let mut count = 0;
    for (word, chunk) in words.iter_mut().zip(text.as_chunks::<CHUNK>().0) {
        let bytes = u8x64::from_slice(simd, chunk);
        *word = bytes.simd_eq(b'1').to_bitmask();
        // `0` and `1` differ only in their lowest bit.
        let valid = (bytes | 1).simd_eq(b'1').to_bitmask();
        if valid != u64::MAX {
            return count + valid.trailing_ones() as usize;
        }
        count += CHUNK;
    }
    count
}

/// Two chunks make one word: their even bytes are the digits, and their odd bytes the separators.
#[inline(always)]
fn spaced_bits<S: Simd>(simd: S, text: &[u8], words: &mut [u64]) -> usize {
    let separator = text[1];
    let mut count = 0;
    for (word, chunks) in words.iter_mut().zip(text.as_chunks::<{ 2 * CHUNK }>().0) {
        let first = u8x64::from_slice(simd, &chunks[..CHUNK]);
        let (digits, gaps) = first.deinterleave(u8x64::from_slice(simd, &chunks[CHUNK..]));
        *word = digits.simd_eq(b'1').to_bitmask();
        let valid = ((digits | 1).simd_eq(b'1') & gaps.simd_eq(separator)).to_bitmask();
        if valid != u64::MAX {
            return count + valid.trailing_ones() as usize;
        }
        count += CHUNK;
    }
    count
}

/// Reads the moves that stand together at the start of `text` into `out`, and returns how many.
pub(in crate::lexer) fn moves(backend: Backend, text: &[u8], out: &mut [Direction]) -> usize {
    let Backend::Vector(level) = backend else { return 0 };
    dispatch!(level, simd => joined_moves(simd, text, out))
}

/// The four letters differ in their low four bits. A byte shuffle looks those bits up in two lists:
/// one gives the only letter that the byte may be, and the other that letter's direction.
#[inline(always)]
fn joined_moves<S: Simd>(simd: S, text: &[u8], out: &mut [Direction]) -> usize {
    let mut letters = [0; 16];
    let mut codes = [0; 16];
    for direction in Direction::ALL {
        let letter = direction.letter().to_ascii_lowercase() as u8;
        letters[usize::from(letter & 15)] = letter;
        codes[usize::from(letter & 15)] = direction as u8;
    }
    let letters = u8x64::block_splat(u8x16::from_slice(simd, &letters));
    let codes = u8x64::block_splat(u8x16::from_slice(simd, &codes));
    let mut count = 0;
    for (moves, chunk) in out.as_chunks_mut::<CHUNK>().0.iter_mut().zip(text.as_chunks::<CHUNK>().0)
    {
        let lower_case = u8x64::from_slice(simd, chunk) | 0x20;
        let low_bits = lower_case & 15;
        let valid = letters.swizzle_dyn_within_blocks(low_bits).simd_eq(lower_case).to_bitmask();
        let codes = codes.swizzle_dyn_within_blocks(low_bits).to_array();
        for (direction, code) in moves.iter_mut().zip(codes) {
            // Each code is its direction's own byte, so this compiles to one store of the vector.
            // Indexing `Direction::ALL` would not.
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
        count += CHUNK;
    }
    count
}
