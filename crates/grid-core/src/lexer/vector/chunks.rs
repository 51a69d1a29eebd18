//! Finds where the values of rows end, a chunk at a time, and checks that each row is full.
//!
//! Here rows have two numbers:
//!
//! ```text
//! text          4  0  ,  5  LF 6  _  2  x  _
//! digits        1  1  .  1  .  1  .  1  .  .
//! ends          .  .  1  .  1  .  1  .  1  .     the byte after each number
//! line starts   .  .  .  .  .  1  .  .  .  .
//! stops         .  .  .  .  .  .  .  .  1  .
//! ```
//!
//! Two numbers end before the line start, so that row is full. The `x` stops the kernel. Since `2x`
//! is no number, only the first three `ends` are kept.

use fearless_simd::prelude::*;

use super::gaps::GapScanner;
use super::{CHUNK, Taken, Window, before_first, load, unlikely};

/// How the values of a row are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    /// Decimal numbers, as in `40 5`.
    Numbers,
    /// The digits 0 and 1 with separators, as in `1 0 1`.
    SpacedBits,
    /// The same with none, as in `101`.
    JoinedBits,
}

/// The rows that are still to be read.
#[derive(Clone, Copy)]
pub(in crate::lexer) struct RowsAhead<'a> {
    /// The buffer from `LEAD` bytes before the next value.
    pub(in crate::lexer) text: &'a [u8],
    /// The values in a full row.
    pub(in crate::lexer) cols: u64,
    /// The values left in the current row.
    pub(in crate::lexer) left_in_row: u64,
    /// The values left in all rows.
    pub(in crate::lexer) left: u64,
}

/// A chunk and its masks. Bit i of a mask stands for `window[LEAD + i]`.
pub(super) struct Chunk<'a> {
    pub(super) window: &'a Window,
    digits: u64,
    /// How many digits the chunk before ends with.
    earlier_digits: u32,
    /// The byte after each value, up to the first stop.
    pub(super) ends: u64,
    /// How many values have ended in earlier chunks.
    pub(super) values_before: usize,
}

impl Chunk<'_> {
    /// Whether more than `most` digits stand together in this chunk or across its start.
    #[inline(always)]
    pub(super) fn has_more_digits_than(&self, most: usize) -> bool {
        let straddling = self.earlier_digits + self.digits.trailing_ones();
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

    /// Counts the values that end in earlier chunks, or in this one at a bit of `mask`.
    #[inline(always)]
    fn values_through(&self, mask: u64) -> u64 {
        self.values_before as u64 + u64::from((self.ends & mask).count_ones())
    }
}

impl RowsAhead<'_> {
    /// Offers `take` one chunk after another, until it returns false or the text may have a fault.
    ///
    /// Returns the values that end in the chunks which it took, or `None` if there are none.
    #[inline(always)]
    pub(super) fn take_chunks<S: Simd>(
        self,
        simd: S,
        notation: Notation,
        mut take: impl FnMut(&Chunk<'_>) -> bool,
    ) -> Option<Taken> {
        let radix = if notation == Notation::Numbers { 10 } else { 2 };
        let mut text = self.text;
        let mut scanner = GapScanner::default();
        let mut earlier_digits = 0;
        let mut count = 0;
        // The value that `count` reaches at the end of the current row.
        let mut row_end = self.left_in_row;
        // Remember `text.len()` and `chunk.ends` for the last chunk in which a value ended.
        let mut last_len = text.len();
        let mut last_ends = 0;

        while let Some(window) = text.first_chunk::<{ size_of::<Window>() }>() {
            let bytes = load(simd, window, 0);
            let digits = (bytes - b'0').simd_lt(radix).to_bitmask();
            let after_digits = (digits << 1) | u64::from(earlier_digits > 0);
            let offset = self.text.len() - text.len();
            let (ends, mut stops) = match notation {
                Notation::Numbers => (after_digits & !digits, 0),
                Notation::SpacedBits => (after_digits & !digits, digits & after_digits),
                // A digit after a gap is a stop, unless it starts a line. The kernel starts after no gap.
                Notation::JoinedBits => {
                    (after_digits, digits & !after_digits & !u64::from(offset == 0))
                }
            };
            let mut chunk = Chunk { window, digits, earlier_digits, ends, values_before: count };

            if let Some(gaps) = scanner.scan(simd, window, offset, digits, ends) {
                stops &= !gaps.line_starts;
                stops |= gaps.stops | self.pass_full_rows(&chunk, gaps.line_starts, &mut row_end);
            }
            if stops != 0 {
                unlikely();
                chunk.ends &= before_first(stops);
            }
            let row_is_too_long = chunk.values_through(u64::MAX) > row_end;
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
            earlier_digits = digits.leading_ones();
        }
        let last_end = last_ends.checked_ilog2()? as usize;
        Some(scanner.taken(self.text, self.text.len() - last_len + last_end, count))
    }

    /// Moves `row_end` on for each of `line_starts` that follows a full row, while more rows are due.
    /// Returns the line starts from the first other one on.
    #[inline(always)]
    fn pass_full_rows(self, chunk: &Chunk<'_>, mut line_starts: u64, row_end: &mut u64) -> u64 {
        while line_starts != 0
            && chunk.values_through(before_first(line_starts)) == *row_end
            && *row_end < self.left
        {
            *row_end += self.cols;
            line_starts &= line_starts - 1;
        }
        line_starts
    }
}
