//! Vector kernels for well-formed text.
//!
//! Each stops before anything that may be a fault, and leaves that and every error to the scalar
//! lexer. On the plain backend they read nothing.
//!
//! They look at a *chunk* of 64 bytes at a time. Comparing a chunk with a byte gives a *mask*: a
//! `u64` with one bit per byte, the first byte's being the lowest.
//!
//! `gaps` checks what lies between values, and `chunks` that rows have the right length. The other
//! files convert the values.

mod bits;
mod chunks;
mod gaps;
mod moves;
mod numbers;
mod squeeze;
mod sums;

pub(super) use bits::bits;
pub(super) use chunks::RowsAhead;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
pub(super) use moves::{MOVE_ROOM, moves};
pub(super) use numbers::{NUMBER_ROOM, numbers};
pub(super) use sums::sum;

/// The most text in the buffer. At a contest's size, the page faults of a buffer twice as large cost
/// more than the reads that it saves.
pub(super) const CAPACITY: usize = 1 << 15;
/// The most bytes loaded before the end of a number: three groups of eight, for a `u64`'s 20 digits.
pub(super) const LEAD: usize = 24;
/// The most bytes loaded past the end of the text.
pub(super) const TRAIL: usize = 2 * CHUNK;
/// The byte after the text in the buffer. No kernel accepts it, so none reads on into stale bytes.
pub(super) const STOP: u8 = 0;
/// The bytes of a chunk.
const CHUNK: usize = u64::BITS as usize;

/// A chunk, the `LEAD` bytes before it, and two after it, in which its last character may end.
type Window = [u8; LEAD + CHUNK + 2];

/// How far a kernel has read: `count` values, the last of which ends after `bytes` bytes and
/// `lines` line ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Taken {
    pub(super) bytes: usize,
    pub(super) count: usize,
    pub(super) lines: u64,
}

/// Loads the chunk of `window`, shifted so that each lane gets the byte `back` places before its own.
#[inline(always)]
fn load<S: Simd>(simd: S, window: &Window, back: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &window[LEAD - back..][..CHUNK])
}

/// Returns the bits below the lowest set bit of `mask`, or all bits if it has none.
#[inline(always)]
fn before_first(mask: u64) -> u64 {
    !mask & mask.wrapping_sub(1)
}

/// Counts the line ends in `text`, apart from one in its first byte. A CRLF counts once.
#[inline(always)]
pub(super) fn count_line_ends(text: &[u8]) -> u64 {
    let ends_line = |(&before, &byte)| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
    text.iter().zip(&text[1..]).map(|pair| u32::from(ends_line(pair))).sum::<u32>().into()
}

/// Marks a branch as rare, so that the compiler keeps it out of a kernel's inner loop.
#[cold]
#[inline]
fn unlikely() {}
