//! Finds where the numbers of regular rows end, a chunk at a time.
//!
//! Regular text has only digits, blanks, a comma or semicolon right after a number, and one LF or
//! CRLF after each full row. Three masks describe a chunk. Here rows have two numbers:
//!
//! ```text
//! text     4  0  ,  5  LF 6  _  2  x  _
//! digits   1  1  .  1  .  1  .  1  .  .
//! ends     .  .  1  .  1  .  1  .  1  .     the byte after each number
//! stops    .  .  .  .  1  .  .  .  1  .     neither a digit nor a separator
//! ```
//!
//! The LF comes after a full row, so it is taken out of `stops`. The `x` stays and ends the regular
//! text. Since `2x` is no number, only the first three `ends` are kept.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::{CHUNK, LEAD};

/// A chunk, the `LEAD` bytes before it and the one after it.
pub(super) type Window = [u8; LEAD + CHUNK + 1];

/// The rows of numbers that are still to be read.
#[derive(Clone, Copy)]
pub(in crate::lexer) struct RowsAhead<'a> {
    /// The buffer from `LEAD` bytes before the next number.
    pub(in crate::lexer) text: &'a [u8],
    /// The numbers in a full row.
    pub(in crate::lexer) cols: u64,
    /// The numbers left in the current row.
    pub(in crate::lexer) left_in_row: u64,
    /// The numbers left in all rows.
    pub(in crate::lexer) left: u64,
}

/// How far a kernel has read: `count` numbers, the last of which ends after `bytes` bytes.
#[derive(Clone, Copy)]
pub(in crate::lexer) struct Taken {
    pub(in crate::lexer) bytes: usize,
    pub(in crate::lexer) count: usize,
}

/// A chunk and its masks. Bit i of a mask stands for `window[LEAD + i]`.
pub(super) struct Chunk<'a> {
    pub(super) window: &'a Window,
    digits: u64,
    /// The digits of the chunk before.
    earlier_digits: u64,
    /// The byte after each number, as far as the text is regular.
    pub(super) ends: u64,
    /// How many numbers have ended in earlier chunks.
    pub(super) numbers_before: usize,
}

impl Chunk<'_> {
    /// Whether more than `most` digits stand together in this chunk or across its start.
    #[inline(always)]
    pub(super) fn has_more_digits_than(&self, most: usize) -> bool {
        let straddling = self.earlier_digits.leading_ones() + self.digits.trailing_ones();
        // A bit of `runs` is set where `len` digits in a row end. Each step can double `len`.
        let mut runs = self.digits;
        let mut len = 1;
        while len <= most {
            let step = len.min(most + 1 - len);
            runs &= runs << step;
            len += step;
        }
        runs != 0 || straddling as usize > most
    }

    /// Counts the numbers that end in earlier chunks, or in this one at a bit of `mask`.
    #[inline(always)]
    fn numbers_through(&self, mask: u64) -> u64 {
        self.numbers_before as u64 + u64::from((self.ends & mask).count_ones())
    }
}

impl RowsAhead<'_> {
    /// Offers `take` one chunk after another, until it returns false or the regular text ends.
    ///
    /// Returns the numbers that end in the chunks which it took, or `None` if there are none.
    #[inline(always)]
    pub(super) fn take_chunks<S: Simd>(
        self,
        simd: S,
        mut take: impl FnMut(&Chunk<'_>) -> bool,
    ) -> Option<Taken> {
        let mut text = self.text;
        let mut earlier_digits = 0;
        let mut count = 0;
        // The value that `count` reaches at the end of the current row.
        let mut row_end = self.left_in_row;
        // Remember `text.len()` and `chunk.ends` for the last chunk in which a number ended.
        let mut last_len = text.len();
        let mut last_ends = 0;

        while let Some(window) = text.first_chunk::<{ size_of::<Window>() }>() {
            let bytes = u8x64::from_slice(simd, &window[LEAD..][..CHUNK]);
            let digits = (bytes - b'0').simd_lt(10).to_bitmask();
            let after_digits = (digits << 1) | (earlier_digits >> 63);
            let ends = after_digits & !digits;
            let mut chunk = Chunk { window, digits, earlier_digits, ends, numbers_before: count };

            let mut stops = find_stops(bytes, &chunk);
            if stops != 0 {
                stops = self.pass_line_ends(bytes, &mut chunk, stops, &mut row_end);
            }
            let row_is_too_long = chunk.numbers_through(u64::MAX) > row_end;
            if row_is_too_long || !take(&chunk) {
                break;
            }

            count += chunk.ends.count_ones() as usize;
            if chunk.ends != 0 {
                last_len = text.len();
                last_ends = chunk.ends;
            }
            if stops != 0 {
                break;
            }
            text = &text[CHUNK..];
            earlier_digits = digits;
        }
        let last_end = last_ends.checked_ilog2()? as usize;
        Some(Taken { bytes: self.text.len() - last_len + last_end, count })
    }

    /// Returns `stops` without the line ends that follow full rows, and moves `row_end` on for each.
    ///
    /// The numbers past the first stop that is left are removed from `chunk.ends`.
    #[inline(always)]
    fn pass_line_ends<S: Simd>(
        self,
        bytes: u8x64<S>,
        chunk: &mut Chunk<'_>,
        mut stops: u64,
        row_end: &mut u64,
    ) -> u64 {
        let feeds = bytes.simd_eq(b'\n').to_bitmask();
        let returns = bytes.simd_eq(b'\r').to_bitmask();
        // The CR of a CRLF counts as a blank. Its LF may be the byte after the chunk.
        let is_feed_next = chunk.window[LEAD + CHUNK] == b'\n';
        let before_feeds = (feeds >> 1) | (u64::from(is_feed_next) << 63);
        stops &= !(returns & before_feeds);

        // Pass the first stop while it is an LF, the row before it is full, and another row is due.
        while stops & through_first(stops) & feeds != 0
            && chunk.numbers_through(through_first(stops)) == *row_end
            && *row_end < self.left
        {
            stops &= !through_first(stops);
            *row_end += self.cols;
        }
        // A line end finishes a number. Digits before any other stop are part of a word, as in `2x`.
        let other_stops = stops & !(feeds | returns);
        chunk.ends &= through_first(stops) & !other_stops;
        stops
    }
}

/// Marks the bytes that are not a digit, a blank, or a delimiter right after a number.
#[inline(always)]
fn find_stops<S: Simd>(bytes: u8x64<S>, chunk: &Chunk<'_>) -> u64 {
    let stops = !(chunk.digits | bytes.simd_eq(b' ').to_bitmask());
    // Most chunks hold only digits and spaces, and are spared the other comparisons.
    if stops == 0 {
        return 0;
    }
    // Accept a delimiter only right after a number. Any other may mean an empty cell.
    let delimiters = (bytes.simd_eq(b',') | bytes.simd_eq(b';')).to_bitmask() & chunk.ends;
    stops & !(delimiters | bytes.simd_eq(b'\t').to_bitmask())
}

/// The bits up to and including the lowest set bit of `mask`, or all bits if it has none.
#[inline(always)]
fn through_first(mask: u64) -> u64 {
    mask ^ mask.wrapping_sub(1)
}
