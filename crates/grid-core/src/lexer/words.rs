//! Separators, words and lines.
//!
//! A *blank* is a space or a tab, a *delimiter* is a comma or a semicolon, and a *separator* is
//! either. A *word* is the text of one value: all that lies between separators and line ends.

use std::format;
use std::string::{String, ToString};

use super::{Lexer, MAX_WORD, TextError, TextErrorKind};
use crate::error::Counted;

/// A line or list that is too long is read this much further, so that the error can give its length.
/// That counts thousands of values, and takes under a millisecond.
const MAX_SURPLUS_BYTES: u64 = 1 << 16;

/// The blanks of several bytes: the non-breaking spaces, the ideographic one and a byte-order mark.
pub(super) const WIDE_BLANKS: [&str; 5] =
    ["\u{a0}", "\u{3000}", "\u{202f}", "\u{2007}", "\u{feff}"];

/// What lies at some place in the text.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// A blank of that many bytes.
    Blank(usize),
    /// A comma or semicolon.
    Delimiter,
    /// The end of the line or of the input.
    End,
    /// Part of a word.
    Word,
}

impl Lexer<'_> {
    /// Makes an error on the current line.
    #[cold]
    pub fn error(&self, kind: impl Into<TextErrorKind>) -> TextError {
        self.error_on(self.line(), kind.into())
    }

    /// Makes an error on `line`.
    #[cold]
    pub fn error_on(&self, line: u64, kind: TextErrorKind) -> TextError {
        TextError { line, kind, skipped_titles: self.skipped_titles }
    }

    /// Refuses anything but separators and line ends from here on.
    pub fn expect_end(&mut self) -> Result<(), TextError> {
        if self.skip_blank_lines()? {
            Err(self.refuse_word("the end of the input"))
        } else {
            Ok(())
        }
    }

    /// Moves from the start or the end of a line to the next word. False at the end of the input.
    ///
    /// At the start of a word it stays there.
    pub fn skip_blank_lines(&mut self) -> Result<bool, TextError> {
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
        // The usual case: one separator, and then a digit or a capital.
        if let [b' ' | b'\t' | b',' | b';', b'0'..=b'9' | b'A'..=b'Z', ..] = self.buffer.rest()[..]
        {
            self.buffer.at += 1;
            return Ok(true);
        }
        let delimiters = self.skip_separators()?;
        self.at_value(delimiters, 1)
    }

    /// Calls `next_value`, except at the start of the input, where no value has ended yet.
    pub(crate) fn line_goes_on(&mut self) -> Result<bool, TextError> {
        Ok(self.offset() > 0 && self.next_value()?)
    }

    /// Moves to the next word, on this line or a later one, and returns its first byte.
    pub fn peek_word(&mut self) -> Result<Option<u8>, TextError> {
        if self.line_goes_on()? || self.skip_blank_lines()? { self.peek(0) } else { Ok(None) }
    }

    /// Reads the next word, on this line or a later one. `None` at the end of the input.
    pub fn next_word(&mut self) -> Result<Option<String>, TextError> {
        self.peek_word()?.map(|_| self.take_word()).transpose()
    }

    /// Reads the word that starts here.
    pub(super) fn take_word(&mut self) -> Result<String, TextError> {
        let word = String::from(self.peek_whole_word()?);
        if word.len() > MAX_WORD {
            let (noun, units) =
                if self.at_number()? { ("number", "digits") } else { ("word", "bytes") };
            return Err(self.refuse_word(&format!("a {noun} of at most {MAX_WORD} {units}")));
        }
        self.buffer.at += word.len();
        Ok(word)
    }

    /// Whether the byte that is `ahead` bytes past the next one is part of a word.
    #[inline]
    pub(super) fn is_word(&mut self, ahead: usize) -> Result<bool, TextError> {
        Ok(self.mark(ahead)? == Mark::Word)
    }

    /// Loads the word that starts here into the buffer, and returns its length. It stops at
    /// `MAX_WORD + 1` bytes.
    pub(super) fn word_len(&mut self) -> Result<usize, TextError> {
        let mut len = 0;
        while len <= MAX_WORD && self.mark(len)? == Mark::Word {
            len += 1;
        }
        Ok(len)
    }

    /// Makes an error that quotes the word that starts here, or says that it is not UTF-8.
    #[cold]
    pub(super) fn refuse_word(&mut self, expected: &str) -> TextError {
        let kind = self.peek_whole_word().map(|word| TextErrorKind::unexpected(expected, word));
        kind.map_or_else(|error| error, |kind| self.error(kind))
    }

    /// Returns the word that starts here, cut short a little past `MAX_WORD` bytes. It refuses a word
    /// that is not UTF-8.
    fn peek_whole_word(&mut self) -> Result<&str, TextError> {
        let mut len = self.word_len()?;
        // Finish the character in which a long word was cut.
        while (MAX_WORD + 1..MAX_WORD + 4).contains(&len)
            && matches!(self.peek(len)?, Some(0x80..0xC0))
        {
            len += 1;
        }
        // UTF-16 without its mark is valid UTF-8 too, but for a NUL beside each letter.
        let word = str::from_utf8(&self.buffer.rest()[..len]).ok().filter(|it| !it.contains('\0'));
        word.ok_or_else(|| self.error(TextErrorKind::NotUtf8))
    }

    /// Whether a digit or a sign is next. A typographic minus and the full-width digits count, so
    /// that a header typed with them is refused and not passed over as a title.
    pub(super) fn at_number(&mut self) -> Result<bool, TextError> {
        Ok(match self.peek(0)? {
            Some(b'0'..=b'9' | b'+' | b'-') => true,
            Some(0x80..) => {
                matches!(self.peek_char(0)?, Some('\u{2212}' | '\u{ff10}'..='\u{ff19}'))
            }
            _ => false,
        })
    }

    /// The character `ahead` bytes from here. `None` for broken UTF-8, and inside a character.
    pub(super) fn peek_char(&mut self, ahead: usize) -> Result<Option<char>, TextError> {
        let Some(first) = self.peek(ahead)? else { return Ok(None) };
        let end = ahead + first.leading_ones().clamp(1, 4) as usize;
        if self.peek(end - 1)?.is_none() {
            return Ok(None);
        }
        Ok(first_char(&self.buffer.rest()[ahead..end]))
    }

    /// Refuses a line that held another number of values than `expected`.
    pub(super) fn check_values(&self, expected: u64, found: u64) -> Result<(), TextError> {
        if expected == found {
            return Ok(());
        }
        Err(self.error(TextErrorKind::WrongValueCount { expected, found }))
    }

    /// Runs `count`, which reads on past the `expected` values only to say how many there are.
    ///
    /// After 64 KiB it is stopped with an error, which calls each value a `noun`.
    #[cold]
    pub fn count_surplus<T>(
        &mut self,
        expected: u64,
        noun: &'static str,
        count: impl FnOnce(&mut Self) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        let line = self.buffer.line;
        self.within(MAX_SURPLUS_BYTES, count).unwrap_or_else(|| {
            let expected = Counted(expected, noun).to_string();
            Err(self.error_on(line, TextErrorKind::TooLong { expected }))
        })
    }

    /// Makes the error for a line that goes on after its `expected` values.
    ///
    /// `pass_value` moves from one value to the next, and returns false after the last.
    #[cold]
    pub(super) fn refuse_long_line(
        &mut self,
        expected: u64,
        mut pass_value: impl FnMut(&mut Self) -> Result<bool, TextError>,
    ) -> TextError {
        let counted = self.count_surplus(expected, "value", |lexer| {
            let mut found = expected + 1;
            while pass_value(lexer)? {
                found += 1;
            }
            Ok(found)
        });
        match counted {
            Ok(found) => self.error(TextErrorKind::WrongValueCount { expected, found }),
            Err(error) => error,
        }
    }

    /// Whether a value is next. If so, more than `allowed` `delimiters` before it are an empty cell.
    pub(super) fn at_value(&mut self, delimiters: u64, allowed: u64) -> Result<bool, TextError> {
        match self.mark(0)? {
            Mark::End => Ok(false),
            _ if delimiters > allowed => Err(self.error(TextErrorKind::EmptyCell)),
            _ => Ok(true),
        }
    }

    /// Moves past separators, and returns how many of them were delimiters.
    #[inline]
    pub(super) fn skip_separators(&mut self) -> Result<u64, TextError> {
        let mut delimiters = 0;
        loop {
            match self.mark(0)? {
                Mark::Blank(len) => self.buffer.at += len,
                Mark::Delimiter => {
                    self.buffer.at += 1;
                    delimiters += 1;
                }
                Mark::End | Mark::Word => return Ok(delimiters),
            }
        }
    }

    /// Steps over the LF, CRLF or CR that is next. False at the end of the input.
    pub(super) fn leave_line(&mut self) -> Result<bool, TextError> {
        let Some(byte) = self.peek(0)? else { return Ok(false) };
        self.buffer.at += 1;
        self.buffer.line += 1;
        if byte == b'\r' && self.peek(0)? == Some(b'\n') {
            self.buffer.at += 1;
        }
        Ok(true)
    }

    /// Classifies the text that starts `ahead` bytes from here.
    #[inline(always)]
    fn mark(&mut self, ahead: usize) -> Result<Mark, TextError> {
        Ok(match self.peek(ahead)? {
            None | Some(b'\n' | b'\r') => Mark::End,
            Some(b' ' | b'\t') => Mark::Blank(1),
            Some(b',' | b';') => Mark::Delimiter,
            Some(0x80..) => match self.peek_char(ahead)? {
                Some(blank) if is_wide_blank(blank) => Mark::Blank(blank.len_utf8()),
                _ => Mark::Word,
            },
            Some(_) => Mark::Word,
        })
    }
}

pub(super) fn is_wide_blank(character: char) -> bool {
    WIDE_BLANKS.iter().any(|blank| blank.starts_with(character))
}

/// Decodes the first character of `bytes`. `None` if it is not valid UTF-8.
fn first_char(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}
