//! The careful scanner: bytes, separators, words and lines.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::io::{self, Read};
use std::vec;
use std::vec::Vec;

use super::vector::{CAPACITY, LEAD, STOP, TRAIL};
use super::{TextError, TextErrorKind};
use crate::backend::Backend;

/// The most bytes in one value.
pub const MAX_WORD: usize = 10_000;

/// The non-breaking spaces, the ideographic one, and a byte-order mark.
const WIDE_BLANKS: [&str; 5] = ["\u{a0}", "\u{2007}", "\u{202f}", "\u{3000}", "\u{feff}"];

/// What lies at some place in the text.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// A blank of that many bytes.
    Blank(usize),
    /// A comma or semicolon.
    Delimiter,
    /// The end of the line or of the input.
    End,
    /// Part of a value.
    Word,
}

/// Reads UTF-8 through a fixed buffer. Between calls it rests on the line that it last read from.
#[derive(Debug)]
pub struct Scanner<R> {
    reader: R,
    /// `LEAD` spaces, the text, `STOP`, and room for a vector load past it.
    pub(super) buffer: Vec<u8>,
    pub(super) at: usize,
    end: usize,
    exhausted: bool,
    pub(super) line: u64,
    pub(super) seen_header: bool,
    pub(super) backend: Backend,
}

impl<R: Read> Scanner<R> {
    /// A scanner at the start of `reader`.
    pub fn new(reader: R) -> Self {
        Self::with_backend(reader, Backend::best())
    }

    /// The same, on a chosen backend.
    pub fn with_backend(reader: R, backend: Backend) -> Self {
        let mut buffer = vec![STOP; LEAD + CAPACITY + TRAIL];
        buffer[..LEAD].fill(b' ');
        let (exhausted, seen_header) = (false, false);
        Self { reader, buffer, at: LEAD, end: LEAD, exhausted, line: 1, seen_header, backend }
    }

    /// Calls `case` until it finds no more or fails.
    pub fn cases<T>(
        mut self,
        mut case: impl FnMut(&mut Self) -> Result<Option<T>, TextError>,
    ) -> impl Iterator<Item = Result<T, TextError>> {
        let mut done = false;
        core::iter::from_fn(move || {
            let next = if done { None } else { case(&mut self).transpose() };
            done = !matches!(next, Some(Ok(_)));
            next
        })
    }

    /// An error on the current line.
    #[cold]
    pub fn error(&self, kind: impl Into<TextErrorKind>) -> TextError {
        TextError { line: self.line, kind: kind.into() }
    }

    /// Refuses anything but blank lines from here on.
    pub fn expect_end(&mut self) -> Result<(), TextError> {
        if self.next_line()? { Err(self.refuse_word("the end of the input")) } else { Ok(()) }
    }

    /// Moves to the first value of the next line that has one. False at the end of the input.
    pub fn next_line(&mut self) -> Result<bool, TextError> {
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_value(delimiters, 0)? {
                return Ok(true);
            }
            if !self.leave_line()? {
                return Ok(false);
            }
        }
    }

    /// Moves from the end of a value to the next one on its line. False if there is none.
    #[inline(always)]
    pub(super) fn next_value(&mut self) -> Result<bool, TextError> {
        if let [b' ' | b'\t' | b',' | b';', b'0'..=b'9' | b'A'..=b'Z', ..] = self.buffer[self.at..]
        {
            self.at += 1;
            return Ok(true);
        }
        let delimiters = self.skip_separators()?;
        self.at_value(delimiters, 1)
    }

    /// Whether part of a value is next.
    #[inline]
    pub(super) fn at_word(&mut self) -> Result<bool, TextError> {
        Ok(self.mark(0)? == Mark::Word)
    }

    /// The length of the word that starts here, all of which is then in the buffer.
    #[inline]
    pub(super) fn word_len(&mut self) -> Result<usize, TextError> {
        let mut len = 0;
        while len <= MAX_WORD && self.mark(len)? == Mark::Word {
            len += 1;
        }
        Ok(len)
    }

    /// An error that quotes the word that starts here.
    #[cold]
    pub(super) fn refuse_word(&mut self, expected: &str) -> TextError {
        match self.word_len() {
            Ok(len) => {
                self.error(TextErrorKind::unexpected(expected, &self.buffer[self.at..][..len]))
            }
            Err(error) => error,
        }
    }

    /// Whether a digit or sign is next. Their look-alikes count, so that a header typed with them
    /// is refused and not passed over as a title.
    pub(super) fn at_number(&mut self) -> Result<bool, TextError> {
        Ok(match self.peek(0)? {
            Some(b'0'..=b'9' | b'+' | b'-') => true,
            Some(0xE2) => self.holds(0, "\u{2212}")?,
            Some(0xEF) => self.peek(1)? == Some(0xBC) && matches!(self.peek(2)?, Some(0x90..=0x99)),
            _ => false,
        })
    }

    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        if self.at + ahead < self.end {
            return Ok(Some(self.buffer[self.at + ahead]));
        }
        self.refill(ahead)
    }

    #[cold]
    fn refill(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        self.buffer.copy_within(self.at..self.end, LEAD);
        (self.at, self.end) = (LEAD, LEAD + self.end - self.at);
        let mut outcome = Ok(());
        while self.at + ahead >= self.end && !self.exhausted && outcome.is_ok() {
            match self.reader.read(&mut self.buffer[self.end..LEAD + CAPACITY]) {
                Ok(0) => self.exhausted = true,
                Ok(len) => self.end += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => outcome = Err(self.error(TextErrorKind::Io(error))),
            }
        }
        self.buffer[self.end] = STOP;
        outcome.map(|()| self.buffer[..self.end].get(self.at + ahead).copied())
    }

    /// Refuses a line that held another number of values than `expected`.
    pub fn check_values(&self, expected: u64, found: u64) -> Result<(), TextError> {
        if expected == found {
            return Ok(());
        }
        Err(self.error(TextErrorKind::WrongValueCount { expected, found }))
    }

    /// Whether a value is next. More than `allowed` delimiters before it leave a cell empty.
    #[inline]
    pub(super) fn at_value(&mut self, delimiters: u64, allowed: u64) -> Result<bool, TextError> {
        match self.mark(0)? {
            Mark::End => Ok(false),
            _ if delimiters > allowed => Err(self.error(TextErrorKind::EmptyCell)),
            _ => Ok(true),
        }
    }

    /// Returns how many commas and semicolons it passed.
    #[inline]
    pub(super) fn skip_separators(&mut self) -> Result<u64, TextError> {
        let mut delimiters = 0;
        loop {
            match self.mark(0)? {
                Mark::Blank(len) => self.at += len,
                Mark::Delimiter => (self.at, delimiters) = (self.at + 1, delimiters + 1),
                Mark::End | Mark::Word => return Ok(delimiters),
            }
        }
    }

    /// Steps over the line end that is next. False at the end of the input.
    pub(super) fn leave_line(&mut self) -> Result<bool, TextError> {
        let Some(byte) = self.peek(0)? else { return Ok(false) };
        self.at += 1;
        self.line += 1;
        if byte == b'\r' && self.peek(0)? == Some(b'\n') {
            self.at += 1;
        }
        Ok(true)
    }

    #[inline(always)]
    fn mark(&mut self, ahead: usize) -> Result<Mark, TextError> {
        Ok(match self.peek(ahead)? {
            None | Some(b'\n' | b'\r') => Mark::End,
            Some(b' ' | b'\t') => Mark::Blank(1),
            Some(b',' | b';') => Mark::Delimiter,
            Some(0x80..) => self.wide_mark(ahead)?,
            Some(_) => Mark::Word,
        })
    }

    fn wide_mark(&mut self, ahead: usize) -> Result<Mark, TextError> {
        for blank in WIDE_BLANKS {
            if self.holds(ahead, blank)? {
                return Ok(Mark::Blank(blank.len()));
            }
        }
        Ok(Mark::Word)
    }

    fn holds(&mut self, ahead: usize, text: &str) -> Result<bool, TextError> {
        for (index, byte) in text.bytes().enumerate() {
            if self.peek(ahead + index)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
