//! The letters of moves, with any gaps between them.
//!
//! The four letters differ in their low four bits. A byte shuffle looks those bits up in two lists:
//! one gives the only letter that the byte may be, and the other that letter's direction. If a chunk
//! has gaps, they are then squeezed out.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x16, u8x64};

use super::gaps::GapScanner;
use super::squeeze::squeeze;
use super::{CHUNK, LEAD, Taken, Window, before_first, load};
use crate::Direction;
use crate::backend::Backend;

/// The room that `moves` needs in its output, after the most moves that it may read.
pub(in crate::lexer) const MOVE_ROOM: usize = CHUNK;

/// Reads up to `most` moves into `out`. `None` if it cannot read any.
///
/// `text` starts `LEAD` bytes before the first move.
pub(in crate::lexer) fn moves(
    backend: Backend,
    text: &[u8],
    most: usize,
    out: &mut [Direction],
) -> Option<Taken> {
    let Backend::Vector(level) = backend else { return None };
    dispatch!(level, simd => take_moves(simd, text, most, out))
}

#[inline(always)]
fn take_moves<S: Simd>(simd: S, text: &[u8], most: usize, out: &mut [Direction]) -> Option<Taken> {
    let lists = [by_low_bits(simd, lower_case), by_low_bits(simd, |direction| direction as u8)];
    let mut scanner = GapScanner::default();
    let mut count = 0;
    // The offset of the last chunk that had a move, and its mask of moves.
    let (mut last_offset, mut last_moves) = (0, 0_u64);
    let (mut offset, mut earlier_moves) = (0, 0);
    while let Some(window) = text[offset..].first_chunk::<{ size_of::<Window>() }>()
        && let Some(room) = out[count..].first_chunk_mut()
    {
        let (mut moves, codes) = convert(load(simd, window, 0), lists);
        let after_moves = moves << 1 | earlier_moves >> 63;
        // The usual list has no gaps at all, and gets a loop of its own.
        if moves & after_moves == u64::MAX && count + CHUNK <= most {
            let len = take_whole_chunks(&text[LEAD + offset..], &mut out[count..most], lists);
            (count, offset) = (count + len, offset + len);
            (last_offset, last_moves) = (offset - CHUNK, u64::MAX);
            continue;
        }

        store(without_gaps(codes, moves), room);
        let mut stops = 0;
        if let Some(gaps) = scanner.scan(simd, window, offset, moves, after_moves) {
            stops = gaps.stops;
            moves &= before_first(stops);
        }
        while count + moves.count_ones() as usize > most {
            moves ^= 1 << moves.ilog2();
        }
        count += moves.count_ones() as usize;
        if moves != 0 {
            (last_offset, last_moves) = (offset, moves);
        }
        if stops != 0 || count == most {
            break;
        }
        (offset, earlier_moves) = (offset + CHUNK, moves);
    }
    let last_letter = last_offset + last_moves.checked_ilog2()? as usize;
    Some(scanner.taken(text, last_letter + 1, count))
}

/// Reads chunks into `out` while they hold nothing but moves, and returns how many moves.
#[inline(always)]
fn take_whole_chunks<S: Simd>(text: &[u8], out: &mut [Direction], lists: [u8x64<S>; 2]) -> usize {
    let mut count = 0;
    for (room, chunk) in out.as_chunks_mut().0.iter_mut().zip(text.as_chunks::<CHUNK>().0) {
        let (moves, codes) = convert(u8x64::from_slice(lists[0].simd, chunk), lists);
        if moves != u64::MAX {
            break;
        }
        store(codes, room);
        count += CHUNK;
    }
    count
}

/// Returns a mask of the `bytes` that are moves, and for each of those its direction's code.
#[inline(always)]
fn convert<S: Simd>(bytes: u8x64<S>, [letters, codes]: [u8x64<S>; 2]) -> (u64, u8x64<S>) {
    let low_bits = bytes & 15;
    let are_moves = letters.swizzle_dyn_within_blocks(low_bits).simd_eq(bytes | 0x20);
    (are_moves.to_bitmask(), codes.swizzle_dyn_within_blocks(low_bits))
}

/// Moves the `codes` of the lanes that `moves` marks together. A code has two bits, and each of
/// those is squeezed as a mask of its own.
#[inline(always)]
fn without_gaps<S: Simd>(codes: u8x64<S>, moves: u64) -> u8x64<S> {
    let (simd, zero) = (codes.simd, u8x64::splat(codes.simd, 0));
    let mut squeezed = zero;
    for bit in [1, 2] {
        let mask = squeeze(simd, (codes & bit).simd_eq(bit).to_bitmask(), moves);
        squeezed |= mask8x64::from_bitmask(simd, mask).select(u8x64::splat(simd, bit), zero);
    }
    squeezed
}

#[inline(always)]
fn lower_case(direction: Direction) -> u8 {
    direction.letter().to_ascii_lowercase() as u8
}

/// Makes a list for a byte shuffle, in which the low four bits of a move's letter select its `entry`.
#[inline(always)]
fn by_low_bits<S: Simd>(simd: S, entry: impl Fn(Direction) -> u8) -> u8x64<S> {
    let mut list = [0; 16];
    for direction in Direction::ALL {
        list[usize::from(lower_case(direction) & 15)] = entry(direction);
    }
    u8x64::block_splat(u8x16::from_slice(simd, &list))
}

#[inline(always)]
fn store<S: Simd>(codes: u8x64<S>, out: &mut [Direction; CHUNK]) {
    let codes = codes.to_array();
    for lane in 0..CHUNK {
        // Each code is its direction's own byte, so this compiles to one store of the vector.
        // Indexing `Direction::ALL` would not.
        out[lane] = match codes[lane] & 3 {
            0 => Direction::Up,
            1 => Direction::Down,
            2 => Direction::Left,
            _ => Direction::Right,
        };
    }
}
