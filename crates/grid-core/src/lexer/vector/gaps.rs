//! Checks the *gaps* between values: their blanks, delimiters and line ends.
//!
//! A gap may hold any of those, unless that makes an empty cell. Each question about a gap is
//! answered for a whole chunk by one addition. Add a *seed* bit to a run of ones, and a carry runs
//! from the seed to the first byte past the run:
//!
//! ```text
//! text          1  _  LF _  0  _  1
//! gaps          .  1  1  1  .  1  .
//! + line ends   .  .  1  .  .  .  .
//! =             .  1  .  .  1  1  .     the carry marks the 0, which starts a line
//! ```
//!
//! A carry that leaves the chunk goes on in the next one, so a gap may have any length.

use core::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::{CHUNK, LEAD, Taken, Window, count_line_ends, load};
use crate::lexer::words::WIDE_BLANKS;

/// What a scan has found in a chunk.
pub(super) struct Gaps {
    /// The bytes that only the scalar lexer can judge: any that is neither a value nor a separator,
    /// and a value after an empty cell.
    pub(super) stops: u64,
    /// The first byte of the first value on each line.
    pub(super) line_starts: u64,
}

/// Checks the chunks of a text in turn, and remembers the gap in which the last one ended.
#[derive(Default)]
pub(super) struct GapScanner {
    /// Whether that gap has a line end.
    has_line_end: bool,
    /// Whether it has a line end or a delimiter. A further delimiter then closes an empty cell.
    has_cell_end: bool,
    /// Whether its last line has an empty cell, which is an error only if a value follows.
    has_empty_cell: bool,
    /// The line ends in all chunks so far, and the offset past the last chunk that was scanned.
    lines: u64,
    scanned_end: usize,
}

impl GapScanner {
    /// Checks the chunk of `window`, which is at `offset` in the text. `None` if it has no stop and no
    /// line start.
    ///
    /// `values` marks the bytes that belong to values, and `ends` the byte after each value.
    #[inline(always)]
    pub(super) fn scan<S: Simd>(
        &mut self,
        simd: S,
        window: &Window,
        offset: usize,
        values: u64,
        ends: u64,
    ) -> Option<Gaps> {
        // Most chunks hold only values and spaces, and are spared the other comparisons.
        let bytes = load(simd, window, 0);
        if values | bytes.simd_eq(b' ').to_bitmask() == u64::MAX && !self.has_cell_end {
            return None;
        }

        // Most others have a delimiter only right after a value, and no line end. Without `black_box`,
        // LLVM would keep these masks in vectors, and on AVX2 copy them from byte to byte.
        let blanks = black_box((bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask());
        let delimiters = black_box((bytes.simd_eq(b',') | bytes.simd_eq(b';')).to_bitmask());
        let others = !(values | blanks | delimiters);
        if others | (delimiters & !ends) == 0 && !(self.has_line_end | self.has_empty_cell) {
            // Of two masks, the greater is the one whose last byte comes later.
            self.has_cell_end = delimiters | u64::from(self.has_cell_end) > values;
            return None;
        }

        let (returns, feeds) =
            (bytes.simd_eq(b'\r').to_bitmask(), bytes.simd_eq(b'\n').to_bitmask());
        // The LF of a CRLF counts as a blank.
        let after_returns = returns << 1 | u64::from(window[LEAD - 1] == b'\r');
        let line_ends = returns | (feeds & !after_returns);
        let mut stops = others & !(returns | feeds);
        if stops != 0 && !window[LEAD + stops.trailing_zeros() as usize].is_ascii() {
            stops = without_wide_blanks(simd, window, stops);
        }
        self.lines += u64::from(line_ends.count_ones());
        self.scanned_end = offset + CHUNK;

        let gaps = !values;
        let line_starts = add(gaps, line_ends, &mut self.has_line_end) & values;
        // The first seed in a gap becomes 0. Any later one meets its carry, and stays 1.
        let empty_cells = add(gaps, line_ends | delimiters, &mut self.has_cell_end) & delimiters;
        stops |= add(gaps & !line_ends, empty_cells, &mut self.has_empty_cell) & values;
        Some(Gaps { stops, line_starts })
    }

    /// Describes `count` values of `text`, of which the last ends after `bytes` bytes.
    #[inline(always)]
    pub(super) fn taken(&self, text: &[u8], bytes: usize, count: usize) -> Taken {
        let scanned_too_far = &text[LEAD + bytes - 1..LEAD + self.scanned_end.max(bytes)];
        Taken { bytes, count, lines: self.lines - count_line_ends(scanned_too_far) }
    }
}

/// Adds `seeds`, which are some bits of `runs`, and `carry` to `runs`. Sets `carry` for the next chunk.
#[inline(always)]
fn add(runs: u64, seeds: u64, carry: &mut bool) -> u64 {
    let sum = u128::from(runs) + u128::from(seeds) + u128::from(*carry);
    *carry = sum >> CHUNK != 0;
    sum as u64
}

/// Returns `stops` without the bytes that belong to one of `WIDE_BLANKS`.
///
/// Few texts have any, so this is kept out of the kernels' loops.
#[cold]
#[inline(never)]
fn without_wide_blanks<S: Simd>(simd: S, window: &Window, mut stops: u64) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || {
            for blank in WIDE_BLANKS {
                let blank = blank.as_bytes();
                // Try each byte as the blank's first, second and third. Its start may be before the chunk.
                let mut found = mask8x64::splat(simd, false);
                for place in 0..blank.len() {
                    let mut matches = mask8x64::splat(simd, true);
                    for (index, &byte) in blank.iter().enumerate() {
                        let bytes =
                            u8x64::from_slice(simd, &window[LEAD + index - place..][..CHUNK]);
                        matches &= bytes.simd_eq(byte);
                    }
                    found |= matches;
                }
                stops &= !found.to_bitmask();
                if stops == 0 {
                    break;
                }
            }
            stops
        },
    )
}
