//! The values of numbers, in two passes.
//!
//! 1. Where a number ends, the eight bytes before that place are stored as one `u64`, a *group*.
//!    Of a short number, the group also holds some of the text before it.
//! 2. Whole vectors of groups become values: all up to the last non-digit is cleared, and the digits
//!    that are left join into pairs, into fours and into one value.
//!
//! ```text
//! group     8  1  _  5  _  4  0  7
//! cleared   0  0  0  0  0  4  0  7
//! pairs        0     0     4     7
//! fours              0         407
//! ```
//!
//! Numbers of more than eight digits need one or two *higher* groups, from the bytes before.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64, u64x8};

use super::chunks::{Chunk, Notation, RowsAhead};
use super::{CHUNK, LEAD, Taken};
use crate::backend::Backend;

/// The output slots that one chunk needs: one for every two bytes, and spare ones because groups are
/// stored in fixed batches.
pub(in crate::lexer) const NUMBER_ROOM: usize = CHUNK / 2 + 16;
/// The bytes in a group.
const GROUP: usize = 8;
/// The place value of a group, relative to the next one.
const GROUP_SCALE: u64 = 10_u64.pow(GROUP as u32);
/// The most numbers with higher groups that one call reads. Those groups are kept on the stack.
const HIGHER_ROOM: usize = 320;
/// How many numbers a chunk usually holds at most, if they need no, one or two higher groups. The
/// first suits numbers below 1000, which average a little under four bytes with their separator.
const USUAL_COUNTS: [usize; 3] = [18, 8, 4];
/// How many more groups are loaded at a time after the usual count. One such batch is enough for
/// numbers of two digits.
const EXTRA_BATCH: usize = 5;

/// Reads numbers into `out`. `None` if it cannot read any.
pub(in crate::lexer) fn numbers(
    backend: Backend,
    ahead: RowsAhead<'_>,
    out: &mut [u64],
) -> Option<Taken> {
    let Backend::Vector(level) = backend else { return None };
    dispatch!(level, simd => numbers_within::<_, 0>(simd, ahead, out))
        .or_else(|| dispatch!(level, simd => numbers_within::<_, 1>(simd, ahead, out)))
        .or_else(|| dispatch!(level, simd => numbers_within::<_, 2>(simd, ahead, out)))
}

/// Runs [`numbers`] while each number fits in its last group and `HIGHER` more.
#[inline(always)]
fn numbers_within<S: Simd, const HIGHER: usize>(
    simd: S,
    ahead: RowsAhead<'_>,
    out: &mut [u64],
) -> Option<Taken> {
    let mut higher = [[0; HIGHER_ROOM]; HIGHER];
    let usual = USUAL_COUNTS[HIGHER];
    let taken = ahead.take_chunks(
        simd,
        Notation::Numbers,
        #[inline(always)]
        |chunk| {
            let mut fits = !chunk.has_more_digits_than((HIGHER + 1) * GROUP)
                && store_groups(simd, chunk, 0, usual, out);
            for (index, groups) in higher.iter_mut().enumerate() {
                fits = fits && store_groups(simd, chunk, index + 1, usual, groups);
            }
            fits
        },
    )?;

    let lanes = S::u64s::LEN;
    let mut too_large = S::mask64s::splat(simd, false);
    for (slots, first) in out.chunks_exact_mut(lanes).zip((0..taken.count).step_by(lanes)) {
        // Add a higher group only in the lanes whose lower groups have eight digits each. In any
        // other lane the number is shorter, and that group holds the text before it.
        let (mut values, mut all_full) = convert(simd, slots);
        for (index, groups) in higher.iter().enumerate() {
            let (high, full) = convert(simd, &groups[first..][..lanes]);
            // The mask changes no value. It tells the compiler that a 32-bit multiplication will do.
            let high = all_full.select(high & 0xFFFF_FFFF, S::u64s::splat(simd, 0));
            let scale = GROUP_SCALE.pow(index as u32 + 1);
            let sum = values + high * scale;
            // Only a third group can overflow 64 bits. Ignore the lanes past the last number.
            if index > 0 {
                let indices = S::u64s::from_fn(simd, |lane| lane as u64) + first as u64;
                too_large |= (high.simd_gt(u64::MAX / scale) | sum.simd_lt(values))
                    & indices.simd_lt(taken.count as u64);
            }
            values = sum;
            all_full &= full;
        }
        values.store_slice(slots);
    }
    (!too_large.any_true()).then_some(taken)
}

/// Stores, for each number that ends in `chunk`, the group that lies `back` groups before its last.
/// False if `groups` has no room for them.
#[inline(always)]
fn store_groups<S: Simd>(
    simd: S,
    chunk: &Chunk<'_>,
    back: usize,
    usual: usize,
    groups: &mut [u64],
) -> bool {
    // Shift the text back, so that a number that ends at byte i of the chunk has its group at byte i.
    let text = chunk.window[LEAD - (back + 1) * GROUP..].first_chunk();
    let (Some(text), Some(room)) = (text, groups[chunk.values_before..].first_chunk_mut()) else {
        return false;
    };
    if S::u8s::LEN == CHUNK {
        shuffle_groups(simd, text, chunk.ends, usual, room);
    } else {
        load_groups(text, chunk.ends, usual, room);
    }
    true
}

/// Stores the group that starts at each bit of `starts`, with one load for each.
///
/// It always loads `usual` groups, however few bits there are. A loop that stopped at the last bit
/// would cost a mispredicted branch in every chunk, which is more than the needless loads cost.
#[inline(always)]
fn load_groups(
    text: &[u8; GROUP + CHUNK],
    mut starts: u64,
    usual: usize,
    groups: &mut [u64; NUMBER_ROOM],
) {
    let (first, rest) = groups.split_at_mut(usual);
    let load = |starts: &mut u64, batch: &mut [u64]| {
        for group in batch {
            // With no bit left this is `CHUNK`, which is still inside the text.
            let start = starts.trailing_zeros() as usize;
            let mut bytes = [0; GROUP];
            bytes.copy_from_slice(&text[start..][..GROUP]);
            *group = u64::from_le_bytes(bytes);
            *starts &= starts.wrapping_sub(1);
        }
    };
    load(&mut starts, first);
    for batch in rest.chunks_exact_mut(EXTRA_BATCH) {
        if starts == 0 {
            break;
        }
        load(&mut starts, batch);
    }
}

/// Does the work of [`load_groups`] on 64-byte vectors, where one shuffle collects eight groups.
#[inline(always)]
fn shuffle_groups<S: Simd>(
    simd: S,
    text: &[u8; GROUP + CHUNK],
    starts: u64,
    usual: usize,
    groups: &mut [u64; NUMBER_ROOM],
) {
    // The text is 72 bytes, so it takes two vectors: `tail` starts with the 8 that `head` lacks.
    let head = u8x64::from_slice(simd, &text[..CHUNK]);
    let tail = u8x64::from_slice(simd, &text[GROUP..]).rotate_elements_right::<GROUP>();
    let lanes = u8x64::from_fn(simd, |lane| lane as u8);
    // Lane n holds the index at which group n starts.
    let indices = lanes.compress(mask8x64::from_bitmask(simd, starts));
    for (batch, groups) in groups[..CHUNK / 2].chunks_exact_mut(8).enumerate() {
        if 8 * batch >= usual.max(starts.count_ones() as usize) {
            break;
        }
        // Lane n takes byte n % 8 of this batch's group n / 8.
        let sources = indices.swizzle_dyn((lanes >> 3) + 8 * batch as u8) + (lanes & 7);
        head.concat_swizzle_dyn(tail, sources).bitcast::<u64x8<S>>().store_slice(groups);
    }
}

/// Converts the digits at the end of each group to a number, and says whether they fill the group.
///
/// A group's first byte is its lowest, so shifting right moves towards the start of the text.
#[inline(always)]
fn convert<S: Simd>(simd: S, groups: &[u64]) -> (S::u64s, S::mask64s) {
    let digits = S::u64s::from_slice(simd, groups).to_bytes() - b'0';
    let mut foreign: S::u64s = digits.simd_gt(9).to_vector().bitcast();
    let full = foreign.simd_eq(0);
    // Mark all bytes before a non-digit too, because they belong to earlier numbers.
    for shift in [8, 16, 32] {
        foreign |= foreign >> shift;
    }
    let digits: S::u16s = (digits.bitcast::<S::u64s>() & !foreign).bitcast();
    // The product's high byte is 10 × the first digit + the second.
    let pairs: S::i16s = ((digits * (10 << 8 | 1)) >> 8).bitcast();
    // 100 × the first pair + the second.
    let fours: S::u64s = pairs
        .pairwise_dot_product(S::u32s::splat(simd, 1 << 16 | 100).bitcast::<S::i16s>())
        .bitcast();
    // The second four moves next to the first, and then 10,000 × the first + the second.
    let neighbours: S::i16s = (fours | fours >> 16).bitcast();
    let scales = S::u64s::splat(simd, 1 << 16 | 10_000).bitcast::<S::i16s>();
    (neighbours.pairwise_dot_product(scales).bitcast(), full)
}
