//! Arrows and moves, which take one byte each.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x64};

use super::BLOCK;
use crate::Direction;
use crate::backend::Backend;

/// The output that one block of moves may touch.
pub(in crate::text) const MOVE_ROOM: usize = BLOCK;

/// Reads arrows into the bits of `words`, and returns how many. Spaced arrows count only if the
/// same one-byte separator follows each.
pub(in crate::text) fn arrows(
    backend: Backend,
    text: &[u8],
    spaced: bool,
    words: &mut [u64],
) -> usize {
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
pub(in crate::text) fn moves(backend: Backend, text: &[u8], out: &mut [Direction]) -> usize {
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
