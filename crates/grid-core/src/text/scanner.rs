//! The careful scanner: bytes, separators, words, lines and headers.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use core::ops::RangeInclusive;
use std::io::{self, Read};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use super::vector::{LEAD, STOP, TRAIL};
use super::{TextError, TextErrorKind};
use crate::Shape;
use crate::backend::Backend;

/// The most bytes in one value.
pub const MAX_WORD: usize = 10_000;
const CAPACITY: usize = 1 << 16;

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
    seen_header: bool,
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

    /// The next header's fields, or `None` at the end of the input if there has been one before.
    pub fn next_header<const N: usize>(
        &mut self,
        header: &'static str,
    ) -> Result<Option<[String; N]>, TextError> {
        if !self.seen_header {
            return self.first_header(header).map(Some);
        }
        if self.next_line()? { self.fields().map(Some) } else { Ok(None) }
    }

    /// The fields of the first line that is not a title.
    pub fn first_header<const N: usize>(
        &mut self,
        header: &'static str,
    ) -> Result<[String; N], TextError> {
        self.seen_header = true;
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_number()? {
                self.at_value(delimiters, 0)?;
                return self.fields();
            }
            while !matches!(self.peek(0)?, None | Some(b'\n' | b'\r')) {
                self.at += 1;
            }
            if !self.leave_line()? {
                return Err(self.error(TextErrorKind::NoHeader { header }));
            }
        }
    }

    /// A header's field as a number in `range`. `name` is what the format calls it.
    pub fn number(
        &self,
        name: &str,
        field: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64, TextError> {
        let number = parse(field.as_bytes()).filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.unexpected(&format!("{name} from {} to {}", range.start(), range.end()), field)
        })
    }

    /// Two fields as a shape.
    pub fn shape(&self, rows: &str, cols: &str) -> Result<Shape, TextError> {
        let side = |field: &str| self.number("a side", field, 1..=u32::MAX.into());
        Shape::new(side(rows)? as u32, side(cols)? as u32).map_err(|error| self.error(error))
    }

    /// An error that quotes a field.
    pub fn unexpected(&self, expected: &str, field: &str) -> TextError {
        self.error(TextErrorKind::unexpected(expected, field.as_bytes()))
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

    /// Reads the word that starts here as a number.
    #[inline(always)]
    pub(super) fn next_number(&mut self, expected: &str) -> Result<u64, TextError> {
        // Up to 19 digits cannot overflow, and need one pass if their end is in sight.
        let (mut number, mut passed, ahead) = (0, 0, &self.buffer[self.at..][..20]);
        for digits in ahead.as_chunks().0.iter().map_while(|&bytes| eight_digits(bytes)) {
            (number, passed) = (number * 100_000_000 + digits, passed + 8);
        }
        for (len, &byte) in (passed..).zip(&ahead[passed..]) {
            match byte {
                b'0'..=b'9' if len < 19 => number = number * 10 + u64::from(byte - b'0'),
                b' ' | b'\t' | b',' | b';' | b'\n' | b'\r' => {
                    self.at += len;
                    return Ok(number);
                }
                _ => break,
            }
        }
        let len = self.word_len()?;
        let number = parse(&self.buffer[self.at..][..len]).filter(|_| len <= MAX_WORD);
        let number = number.ok_or_else(|| self.refuse_word(expected))?;
        self.at += len;
        Ok(number)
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
        while self.at + ahead >= self.end && !self.exhausted {
            match self.reader.read(&mut self.buffer[self.end..LEAD + CAPACITY]) {
                Ok(0) => self.exhausted = true,
                Ok(len) => self.end += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.error(TextErrorKind::Io(error))),
            }
        }
        self.buffer[self.end] = STOP;
        Ok(self.buffer[..self.end].get(self.at + ahead).copied())
    }

    /// The words of this line, which must be `N`.
    pub fn fields<const N: usize>(&mut self) -> Result<[String; N], TextError> {
        let (mut fields, mut found) = ([const { String::new() }; N], 0);
        loop {
            let len = self.word_len()?;
            if len > MAX_WORD {
                return Err(self.refuse_word(&format!("a number of at most {MAX_WORD} digits")));
            }
            if found < N as u64 {
                fields[found as usize] =
                    String::from_utf8_lossy(&self.buffer[self.at..][..len]).into();
            }
            self.at += len;
            found += 1;
            if !self.next_value()? {
                return self.check_values(N as u64, found).map(|()| fields);
            }
        }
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
    fn at_value(&mut self, delimiters: u64, allowed: u64) -> Result<bool, TextError> {
        match self.mark(0)? {
            Mark::End => Ok(false),
            _ if delimiters > allowed => Err(self.error(TextErrorKind::EmptyCell)),
            _ => Ok(true),
        }
    }

    /// Returns how many commas and semicolons it passed.
    #[inline]
    fn skip_separators(&mut self) -> Result<u64, TextError> {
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
    fn leave_line(&mut self) -> Result<bool, TextError> {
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

/// The number that the bytes spell, if they are all digits.
#[inline(always)]
fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    const ONES: u64 = u64::MAX / 0xFF;
    let digits = u64::from_le_bytes(bytes) ^ (0x30 * ONES);
    if (digits | digits.wrapping_add(0x76 * ONES)) & (0x80 * ONES) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours & 0xFFFF) * 10_000 + (fours >> 32))
}

/// A whole word of decimal digits, if it fits in 64 bits.
#[inline]
fn parse(word: &[u8]) -> Option<u64> {
    word.iter().try_fold(0_u64, |number, byte| {
        let digit = byte.checked_sub(b'0').filter(|digit| *digit < 10)?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}
