//! Vector kernels for regular text.
//!
//! Each stops before anything unusual, and leaves that and every error to the scalar lexer.
//! On the plain backend they read nothing.
//!
//! They look at a *chunk* of 64 bytes at a time. Comparing a chunk with a byte gives a *mask*: a
//! `u64` with one bit per byte, the first byte's being the lowest.

mod chunks;
mod letters;
mod numbers;
mod sums;

pub(super) use chunks::{RowsAhead, Taken};
pub(super) use letters::{MOVE_ROOM, bits, moves};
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
