//! Rows of the digits 0 and 1, handed to a sink as packed bits.
//!
//! A row is either *spaced*, as in `1 0 1`, or *joined*, as in `101`. Its first two bytes say which.

use super::rows::Values;
use super::vector::{self, CAPACITY, RowsAhead, Taken};
use super::{Lexer, TextError, TextErrorKind};
use crate::backend::Backend;
use crate::{GridError, Shape};

/// The bits in a full batch: enough to make the cost of a call to the sink negligible.
const BATCH_LEN: usize = 1024;
/// Room for a batch that is nearly full, and then for all the bits that the buffer can hold.
const BATCH_WORDS: usize = (BATCH_LEN + CAPACITY) / 64 + 1;

/// A format's own words for a bit and a row, to follow "expected" in an error.
#[derive(Clone, Copy, Debug)]
pub struct BitNames {
    /// Used when a word is not 0 or 1.
    pub bit: &'static str,
    /// Used when a row starts without spaces, as in `101`, and then has one.
    pub row: &'static str,
}

type BitSink<'a> = dyn FnMut(&[u64], usize) -> Result<(), GridError> + 'a;

impl Lexer<'_> {
    /// Reads the rows of `shape`, and hands their bits to `sink` in order.
    ///
    /// Each call gets bits packed into words from the lowest bit up, and their count. Only the last
    /// call can end inside a word, whose other bits are 0. An error from `sink` ends the reading.
    pub fn bit_rows(
        &mut self,
        shape: Shape,
        names: &BitNames,
        sink: &mut BitSink<'_>,
    ) -> Result<(), TextError> {
        self.all_rows(shape, &mut Bits::new(names, sink))
    }

    /// Reads rows as [`bit_rows`](Self::bit_rows) does, but to the end of the input, and returns
    /// their shape. The first row sets the width.
    pub fn bit_rows_to_end(
        &mut self,
        names: &BitNames,
        sink: &mut BitSink<'_>,
    ) -> Result<Shape, TextError> {
        const MAX_SIDE: u64 = u32::MAX as u64;
        let bits = &mut Bits::new(names, sink);
        let first = self.rows(1, MAX_SIDE, bits)?;
        let cols = first.full * MAX_SIDE + first.short_len;
        let later_rows = self.full_rows(MAX_SIDE, cols, bits)?;
        bits.hand_over(true).map_err(|kind| self.error(kind))?;
        Shape::from_u64(cols.min(1) + later_rows, cols).map_err(|error| self.error(error))
    }
}

/// The bits that wait for the sink, and how the current row is written.
struct Bits<'a, 'sink> {
    names: &'a BitNames,
    sink: &'a mut BitSink<'sink>,
    is_joined: bool,
    /// The first `len` bits count. The others mean nothing.
    words: [u64; BATCH_WORDS],
    len: usize,
}

impl<'a, 'sink> Bits<'a, 'sink> {
    fn new(names: &'a BitNames, sink: &'a mut BitSink<'sink>) -> Self {
        Self { names, sink, is_joined: false, words: [0; BATCH_WORDS], len: 0 }
    }

    /// Clears the unused bits of the last word, and returns that word.
    #[inline]
    fn partial_word(&mut self) -> &mut u64 {
        let word = &mut self.words[self.len / 64];
        *word &= (1 << (self.len % 64)) - 1;
        word
    }
}

impl Values for Bits<'_, '_> {
    fn take_many(&mut self, backend: Backend, ahead: RowsAhead<'_>) -> Option<Taken> {
        let taken = vector::bits(backend, ahead, self.is_joined, &mut self.words, self.len)?;
        self.len += taken.count;
        Some(taken)
    }

    #[inline(always)]
    fn read_one(&self, lexer: &mut Lexer<'_>) -> Result<u64, TextError> {
        let byte = lexer.peek(0)?;
        if !is_bit(byte) || (!self.is_joined && lexer.is_word(1)?) {
            return Err(lexer.refuse_word(self.names.bit));
        }
        lexer.buffer.at += 1;
        Ok(u64::from(byte == Some(b'1')))
    }

    #[inline]
    fn push(&mut self, bit: u64) {
        *self.partial_word() |= bit << (self.len % 64);
        self.len += 1;
    }

    fn start_row(&mut self, lexer: &mut Lexer<'_>) -> Result<(), TextError> {
        self.is_joined = is_bit(lexer.peek(0)?) && is_bit(lexer.peek(1)?);
        Ok(())
    }

    #[inline(always)]
    fn find_next(&mut self, lexer: &mut Lexer<'_>, in_row: u64) -> Result<bool, TextError> {
        // A kernel for joined rows may have taken the first bit of a spaced one.
        if in_row == 1 {
            self.is_joined = is_bit(lexer.peek(0)?);
        }
        if self.is_joined && lexer.is_word(0)? {
            return Ok(true);
        }
        let is_after_gap = lexer.next_value()?;
        if is_after_gap && self.is_joined {
            return Err(lexer.refuse_word(self.names.row));
        }
        Ok(is_after_gap)
    }

    #[inline]
    fn hand_over(&mut self, is_last: bool) -> Result<(), TextErrorKind> {
        if is_last || self.len >= BATCH_LEN {
            let partial = *self.partial_word();
            let count = if is_last { self.len } else { self.len / 64 * 64 };
            (self.sink)(&self.words[..count.div_ceil(64)], count)?;
            (self.words[0], self.len) = (partial, self.len - count);
        }
        Ok(())
    }
}

#[inline]
fn is_bit(byte: Option<u8>) -> bool {
    matches!(byte, Some(b'0' | b'1'))
}
