//! Reads grid files in a format of your own: headers, words and rows of numbers.
//!
//! The text may have any of the [accepted layouts](TextError#accepted-layouts). Each method takes
//! time linear in the text that it reads.
//!
//! Needs the `std` feature.
//!
//! ```
//! use grid_core::scanner::{Body, Scanner};
//!
//! let mut input = "Heights\n2 2\n1, 7\n3, 1\n".as_bytes();
//! let mut scanner = Scanner::new(&mut input);
//! let [rows, cols] = scanner.header("R C", Body::Numbers)?;
//! let shape = scanner.shape(&rows, &cols, 100)?;
//! assert_eq!(scanner.number_grid(shape, "a height")?.into_vec(), [1, 7, 3, 1]);
//! scanner.expect_end()?;
//! Ok::<(), grid_core::TextError>(())
//! ```

use core::ops::RangeInclusive;
use std::io::Read;
use std::string::String;

use crate::lexer::{Lexer, TitleRule};
pub use crate::lexer::{TextError, TextErrorKind};
use crate::{Grid, Shape};

/// What a format has under its header. It decides which titles are refused.
///
/// A title such as `N = 3` may be the header itself. To skip it would make the first row the header,
/// and the result silently wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Body {
    /// Rows of numbers, of any width. Titles are refused if together they hold as many numbers as the
    /// header has fields.
    Numbers,
    /// Lines that cannot pass for the header, because none has as many values. No title is refused.
    Other,
}

/// Reads UTF-8 through a buffer of 32 KiB, so the reader needs none of its own.
///
/// The methods that read may follow each other in any order: each goes on from the last word read.
/// Once one has failed, all of them fail with [`TextErrorKind::EarlierError`].
#[derive(Debug)]
pub struct Scanner<'a> {
    lexer: Lexer<'a>,
    /// The line of the error that ended the reading.
    failed_line: Option<u64>,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `reader`.
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self { lexer: Lexer::new(reader), failed_line: None }
    }

    /// Skips any titles, and reads a header of `N` numbers as text. `names` lists them, as in `R C`.
    ///
    /// If words are left on the current line, they are the header.
    ///
    /// # Errors
    /// If there is no header, if its line has another number of values, or if a title could hide it.
    pub fn header<const N: usize>(
        &mut self,
        names: &'static str,
        body: Body,
    ) -> Result<[String; N], TextError> {
        let rule = match body {
            Body::Numbers => TitleRule::AnyRows,
            Body::Other => TitleRule::Other,
        };
        self.read(|lexer| match lexer.line_goes_on()? {
            true => lexer.fields(),
            false => lexer.header(names, rule),
        })
    }

    /// Reads the header of the next case, or returns `None` after the last case.
    ///
    /// Titles are allowed only at the start of the input, where this is [`header`](Self::header).
    ///
    /// # Errors
    /// As [`header`](Self::header). So an input with no case at all is an error.
    pub fn next_header<const N: usize>(
        &mut self,
        names: &'static str,
        body: Body,
    ) -> Result<Option<[String; N]>, TextError> {
        if self.lexer.offset() == 0 {
            return self.header(names, body).map(Some);
        }
        self.read(|lexer| lexer.peek_word()?.map(|_| lexer.fields()).transpose())
    }

    /// Reads the next word, on this line or a later one. `None` at the end of the input.
    ///
    /// Bytes that are not UTF-8 become U+FFFD.
    ///
    /// # Errors
    /// For an empty cell before the word, or a word of more than 10,000 bytes.
    pub fn next_word(&mut self) -> Result<Option<String>, TextError> {
        self.read(Lexer::next_word)
    }

    /// Reads the rows of `shape` into a grid, whose memory is taken as they arrive.
    ///
    /// If words are left on the current line, they are the first row.
    ///
    /// # Errors
    /// For a missing row, a row of another length or a lack of memory. The error for a word that is
    /// no `u64` says what was `expected`.
    pub fn number_grid(&mut self, shape: Shape, expected: &str) -> Result<Grid<u64>, TextError> {
        self.read(|lexer| {
            lexer.peek_word()?;
            lexer.number_grid(shape, expected)
        })
    }

    /// Reads to the end of the input.
    ///
    /// # Errors
    /// For anything but separators and line ends.
    pub fn expect_end(&mut self) -> Result<(), TextError> {
        self.read(|lexer| {
            lexer.peek_word()?;
            lexer.expect_end()
        })
    }

    /// Parses `field` as a number. It reads nothing.
    ///
    /// # Errors
    /// Unless `field` is only digits and its value is in `range`. The message calls it `name`.
    pub fn number(
        &self,
        name: &str,
        field: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64, TextError> {
        self.lexer.number(name, field, range).map_err(|error| self.error(error.kind))
    }

    /// Parses two fields as a shape. It reads nothing.
    ///
    /// # Errors
    /// Unless each is a number from 1 to 2^32 − 1, and their product is at most `max_cells`.
    pub fn shape(&self, rows: &str, cols: &str, max_cells: u64) -> Result<Shape, TextError> {
        self.lexer.shape(rows, cols, max_cells).map_err(|error| self.error(error.kind))
    }

    /// The line last read from, or that of the error which ended the reading. It counts from 1.
    pub fn line(&self) -> u64 {
        self.failed_line.unwrap_or(self.lexer.line())
    }

    /// Makes an error on the current [`line`](Self::line), for a fault that you have found.
    pub fn error(&self, kind: impl Into<TextErrorKind>) -> TextError {
        TextError { line: self.line(), kind: kind.into() }
    }

    /// Runs `step` unless an earlier one has failed, which may have left the lexer inside a word.
    fn read<T>(
        &mut self,
        step: impl FnOnce(&mut Lexer<'a>) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        if self.failed_line.is_some() {
            return Err(self.error(TextErrorKind::EarlierError));
        }
        step(&mut self.lexer).inspect_err(|error| self.failed_line = Some(error.line))
    }
}
