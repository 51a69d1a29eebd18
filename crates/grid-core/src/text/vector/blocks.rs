//! Where the numbers of a regular grid end, a block at a time.
//!
//! Regular text has only digits, blanks, a comma or semicolon right after a number, and one LF or
//! CRLF after each full row.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::{BLOCK, LEAD};

/// A block, the bytes before it and the one after.
pub(super) type Window = [u8; LEAD + BLOCK + 1];

/// What is left of a grid of numbers.
#[derive(Clone, Copy)]
pub(in crate::text) struct Grid<'a> {
    /// The buffer from `LEAD` bytes before the next number.
    pub(in crate::text) text: &'a [u8],
    pub(in crate::text) cols: u64,
    pub(in crate::text) left_in_row: u64,
    pub(in crate::text) left: u64,
}

/// How far a kernel has read: `count` numbers, the last of which ends after `len` bytes.
#[derive(Clone, Copy)]
pub(in crate::text) struct Taken {
    pub(in crate::text) len: usize,
    pub(in crate::text) count: usize,
}

/// Bit i of each mask stands for `window[LEAD + i]`.
pub(super) struct Block<'a> {
    pub(super) window: &'a Window,
    digits: u64,
    /// The digits of the block before.
    earlier_digits: u64,
    /// The separator right after each number, as far as the text is regular.
    pub(super) ends: u64,
    /// How many numbers have ended in earlier blocks.
    pub(super) before: usize,
}

impl Block<'_> {
    /// Whether more than `most` digits stand together in this block or across its start.
    #[inline(always)]
    pub(super) fn has_more_digits_than(&self, most: usize) -> bool {
        let straddling = self.earlier_digits.leading_ones() + self.digits.trailing_ones();
        let (mut runs, mut len) = (self.digits, 1);
        while len <= most {
            let step = len.min(most + 1 - len);
            (runs, len) = (runs & (runs << step), len + step);
        }
        runs != 0 || straddling as usize > most
    }
}

impl Grid<'_> {
    /// Offers `take` one block after another, until it declines one or the regular text ends.
    /// `None` if that yields no number.
    #[inline(always)]
    pub(super) fn take_blocks<S: Simd>(
        self,
        simd: S,
        mut take: impl FnMut(Block<'_>) -> bool,
    ) -> Option<Taken> {
        let (mut text, mut before, mut earlier_digits) = (self.text, 0, 0_u64);
        let (mut row_end, mut last_ends) = (self.left_in_row, (text.len(), 1));
        while let Some(window) = text.first_chunk::<{ size_of::<Window>() }>() {
            let bytes = u8x64::from_slice(simd, &window[LEAD..][..BLOCK]);
            let digits = (bytes - b'0').simd_lt(10).to_bitmask();
            let mut ends = ((digits << 1) | (earlier_digits >> 63)) & !digits;
            let mut stops = !(digits | bytes.simd_eq(b' ').to_bitmask());
            let ended = |ends: u64| before as u64 + u64::from(ends.count_ones());
            if stops != 0 {
                // A delimiter that does not touch a number may leave an empty cell.
                let delimiters = (bytes.simd_eq(b',') | bytes.simd_eq(b';')).to_bitmask() & ends;
                stops &= !(delimiters | bytes.simd_eq(b'\t').to_bitmask());
            }
            if stops != 0 {
                let feeds = bytes.simd_eq(b'\n').to_bitmask();
                let returns = bytes.simd_eq(b'\r').to_bitmask();
                let next_feed = u64::from(window[LEAD + BLOCK] == b'\n');
                stops &= !(returns & ((feeds >> 1) | (next_feed << 63)));
                while stops & through_first(stops) & feeds != 0
                    && ended(ends & through_first(stops)) == row_end
                    && row_end < self.left
                {
                    (stops, row_end) = (stops & (stops - 1), row_end + self.cols);
                }
                // Any other stop may be part of a word that only starts with digits.
                ends &= through_first(stops) & (!stops | feeds | returns);
            }
            if ended(ends) > row_end
                || !take(Block { window, digits, earlier_digits, ends, before })
            {
                break;
            }
            if ends != 0 {
                last_ends = (text.len(), ends);
            }
            before += ends.count_ones() as usize;
            if stops != 0 {
                break;
            }
            (text, earlier_digits) = (&text[BLOCK..], digits);
        }
        let len = self.text.len() - last_ends.0 + last_ends.1.ilog2() as usize;
        (before > 0).then_some(Taken { len, count: before })
    }
}

/// The bits up to and with the lowest one of `mask`, or all if it has none.
#[inline(always)]
fn through_first(mask: u64) -> u64 {
    mask ^ mask.wrapping_sub(1)
}
