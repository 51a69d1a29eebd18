//! The digits 0 and 1, packed into words.
//!
//! Two kernels share the work. One takes long rows with single separators, in which every other byte
//! is a digit. The other takes any layout, and squeezes the gaps out of each chunk.

use core::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::chunks::{Notation, RowsAhead};
use super::squeeze::squeeze;
use super::{CHUNK, LEAD, Taken, load};
use crate::backend::Backend;

/// Rows of fewer bits than this are read faster by the kernel for any layout.
const LONG_ROW: u64 = 12;

/// Appends bits to the first `len` in `words`. `None` if it cannot read any.
///
/// `words` needs room for a bit for each byte of the text. Bits past those taken mean nothing.
pub(in crate::lexer) fn bits(
    backend: Backend,
    ahead: RowsAhead<'_>,
    is_joined: bool,
    words: &mut [u64],
    len: usize,
) -> Option<Taken> {
    let Backend::Vector(level) = backend else { return None };
    if is_joined {
        return dispatch!(level, simd => {
            any_layout(simd, ahead, Notation::JoinedBits, BitWriter::new(words, len))
        });
    }
    if ahead.cols >= LONG_ROW
        && let Some(taken) =
            dispatch!(level, simd => evenly_spaced(simd, ahead, BitWriter::new(words, len)))
    {
        return Some(taken);
    }
    dispatch!(level, simd => any_layout(simd, ahead, Notation::SpacedBits, BitWriter::new(words, len)))
}

/// Reads bits that are each followed by the same one-byte separator, or by the end of their row.
///
/// Two chunks make one word: their even bytes are the digits, and their odd bytes the separators.
#[inline(always)]
fn evenly_spaced<S: Simd>(simd: S, ahead: RowsAhead<'_>, mut out: BitWriter<'_>) -> Option<Taken> {
    let text = &ahead.text[LEAD..];
    // If the first bit ends its row, it shows no separator.
    let separator = if matches!(text[1], b'\t' | b',' | b';') { text[1] } else { b' ' };
    let zeros = u8x64::from_fn(simd, |lane| if lane % 2 == 0 { b'0' } else { separator });
    let mut taken = Taken::default();
    let (mut rest, mut left_in_row) = (text, ahead.left_in_row);
    for lines in 0.. {
        // Take whole words, but leave the row's last bit.
        let row_start = rest;
        while left_in_row > CHUNK as u64
            && let Some((pairs, after)) = rest.split_first_chunk()
            && let (ones, [first, second]) = read_pairs(pairs, zeros)
            && (first | second).simd_eq(0).all_true()
        {
            out.push(ones, CHUNK);
            (rest, left_in_row) = (after, left_in_row - CHUNK as u64);
        }
        if rest.len() < row_start.len() {
            let count = taken.count + (row_start.len() - rest.len()) / 2;
            taken = Taken { bytes: text.len() - rest.len() - 1, count, lines };
        }

        // Take the rest of the row, if that is well formed too.
        let Some(pairs) = rest.first_chunk().filter(|_| left_in_row <= CHUNK as u64) else { break };
        let (ones, [first, second]) = read_pairs(pairs, zeros);
        let [first, second] = [first.simd_eq(0).to_bitmask(), second.simd_eq(0).to_bitmask()];
        let good_len = (u128::from(second) << CHUNK | u128::from(first)).trailing_ones() as usize;
        let count = left_in_row as usize;
        let after_row = &rest[2 * count - 1..];
        if good_len < 2 * count - 1
            || !matches!(after_row[0], b' ' | b'\t' | b',' | b';' | b'\n' | b'\r')
        {
            break;
        }
        out.push(ones & u64::MAX >> (CHUNK - count), count);
        taken = Taken { bytes: text.len() - after_row.len(), count: taken.count + count, lines };

        // Pass a plain line end, and leave any other to the scalar lexer.
        let ([b'\n', next_row @ ..] | [b'\r', b'\n', next_row @ ..]) =
            after_row.strip_prefix(&[separator]).unwrap_or(after_row)
        else {
            break;
        };
        if taken.count as u64 == ahead.left {
            break;
        }
        (rest, left_in_row) = (next_row, ahead.cols);
    }
    out.finish();
    (taken.count > 0).then_some(taken)
}

/// Packs 64 pairs of a digit and a separator. Also returns their faults: each byte is 0 if it is as
/// in `zeros`, or is a `1` in place of a `0`.
#[inline(always)]
fn read_pairs<S: Simd>(pairs: &[u8; 2 * CHUNK], zeros: u8x64<S>) -> (u64, [u8x64<S>; 2]) {
    let simd = zeros.simd;
    let first = u8x64::from_slice(simd, &pairs[..CHUNK]);
    let second = u8x64::from_slice(simd, &pairs[CHUNK..]);
    let ones = first.unzip_low(second).simd_eq(b'1').to_bitmask();
    // `0` and `1` differ only in their lowest bit.
    let fixed_bits = u8x64::from_fn(simd, |lane| if lane % 2 == 0 { !1 } else { !0 });
    (ones, [(first ^ zeros) & fixed_bits, (second ^ zeros) & fixed_bits])
}

/// Reads bits with any gaps between them.
#[inline(always)]
fn any_layout<S: Simd>(
    simd: S,
    ahead: RowsAhead<'_>,
    notation: Notation,
    mut out: BitWriter<'_>,
) -> Option<Taken> {
    let taken = ahead.take_chunks(
        simd,
        notation,
        #[inline(always)]
        |chunk| {
            // Each digit is in the lane where its value ends.
            let ones = load(simd, chunk.window, 1).simd_eq(b'1').to_bitmask();
            out.push(squeeze(simd, ones, chunk.ends), chunk.ends.count_ones() as usize);
            true
        },
    );
    out.finish();
    taken
}

/// Appends bits to a slice of words, from the lowest bit up.
struct BitWriter<'a> {
    words: &'a mut [u64],
    len: usize,
    /// The bits of the last word, which is not full.
    partial: u64,
}

impl<'a> BitWriter<'a> {
    /// Starts after the first `len` bits of `words`.
    #[inline(always)]
    fn new(words: &'a mut [u64], len: usize) -> Self {
        Self { partial: words[len / 64] & ((1 << (len % 64)) - 1), words, len }
    }

    /// Appends the lowest `count` of `bits`. The others must be 0.
    #[inline(always)]
    fn push(&mut self, bits: u64, count: usize) {
        let used = self.len % 64;
        let filled = self.partial | bits << used;
        self.words[self.len / 64] = filled;
        // Shift in two steps, because `used` may be 0.
        let overflow = bits >> 1 >> (63 - used);
        self.partial = select_unpredictable(used + count >= 64, overflow, filled);
        self.len += count;
    }

    #[inline(always)]
    fn finish(self) {
        self.words[self.len / 64] = self.partial;
    }
}
