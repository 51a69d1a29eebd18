//! Vector kernels for regular text. Each reads as far as it is sure and leaves the rest, and every
//! error, to the careful scanner. On the plain backend they read nothing.

mod blocks;
mod letters;
mod numbers;
mod sums;

pub(super) use blocks::{Grid, Taken};
pub(super) use letters::{MOVE_ROOM, arrows, moves};
pub(super) use numbers::{NUMBER_ROOM, numbers};
pub(super) use sums::sum;

/// The most text in the buffer. Each page of it costs a fault, which a short run notices.
pub(super) const CAPACITY: usize = 1 << 15;
/// The most bytes loaded before the end of a number.
pub(super) const LEAD: usize = 24;
/// The most bytes loaded past the end of the text.
pub(super) const TRAIL: usize = 2 * BLOCK;
/// Follows the text in the buffer. No kernel accepts it, so none reads on into stale bytes.
pub(super) const STOP: u8 = 0;
/// The bytes judged at once, each by one bit of a word.
const BLOCK: usize = 64;
