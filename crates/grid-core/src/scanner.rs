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
//! let [rows, cols] = scanner.header("R C", Body::RowsByCols)?;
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

/// Tells the scanner what your format has under its header, so that it can skip titles safely.
///
/// A *title* is a line above the first header that starts with neither a digit nor a sign. A
/// title such as `N = 3` may be the header itself, and skipping it could give a wrong result. So
/// if the titles together hold as many numbers as the header has fields, they may be refused, as
/// each variant says.
///
/// A date or a time counts as one number. A title that starts with `#` is a comment: its numbers
/// may be a header, but it adds nothing else to a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Body {
    /// Rows of numbers, of any width. Such titles are always refused.
    Numbers,
    /// Rows of numbers, under a header that starts with their count and then their width, as `R C`
    /// does. If your header starts in another way, use [`Numbers`](Self::Numbers).
    ///
    /// Such titles are refused if they could hold a whole case, or if a row could pass for the header.
    /// So most timestamps and column names pass.
    RowsByCols,
    /// Lines that cannot pass for the header, because none has as many values. Such titles are refused
    /// if another title follows their numbers, because they could hold a whole case.
    Other,
    /// As many cases as the header says, none with a line that could pass for the header. The input
    /// has no second header, so no title is refused.
    CountedCases,
}

impl Body {
    fn title_rule(self) -> TitleRule {
        match self {
            Self::Numbers => TitleRule::AnyRows,
            Self::RowsByCols => TitleRule::Grid,
            Self::Other => TitleRule::Other,
            Self::CountedCases => TitleRule::CountedCases,
        }
    }
}

/// Reads headers, words and rows of numbers from UTF-8 text.
///
/// Call the reading methods in any order: each goes on from the last word read. Once one has
/// failed, all of them fail with [`TextErrorKind::EarlierError`].
///
/// The scanner has a buffer of 32 KiB, so the reader needs none of its own.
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
        self.read(|lexer| match lexer.line_goes_on()? {
            true => lexer.fields(),
            false => lexer.header(names, body.title_rule()),
        })
    }

    /// Reads the header of the next case, or returns `None` after the last case.
    ///
    /// Titles are allowed only at the start of the input, where this is [`header`](Self::header). For
    /// records that may start with a letter, use [`next_fields`](Self::next_fields).
    ///
    /// # Errors
    /// As [`header`](Self::header). So an input with no case at all is an error.
    pub fn next_header<const N: usize>(
        &mut self,
        names: &'static str,
        body: Body,
    ) -> Result<Option<[String; N]>, TextError> {
        self.read(|lexer| lexer.next_header(names, body.title_rule()))
    }

    /// Reads a line of `N` words, and skips no title. `None` at the end of the input.
    ///
    /// If words are left on the current line, they are that line.
    ///
    /// ```
    /// use grid_core::scanner::Scanner;
    ///
    /// let mut input = "A1,10,20\nB7,30,40\n".as_bytes();
    /// let mut scanner = Scanner::new(&mut input);
    /// let mut wells = Vec::new();
    /// while let Some([well, x, _y]) = scanner.next_fields()? {
    ///     wells.push((well, scanner.number("an x", &x, 0..=99)?));
    /// }
    /// assert_eq!(wells, [("A1".into(), 10), ("B7".into(), 30)]);
    /// Ok::<(), grid_core::TextError>(())
    /// ```
    ///
    /// # Errors
    /// If the line has another number of words, or as [`next_word`](Self::next_word).
    pub fn next_fields<const N: usize>(&mut self) -> Result<Option<[String; N]>, TextError> {
        self.read(Lexer::next_fields)
    }

    /// Reads the next word, on this line or a later one. `None` at the end of the input.
    ///
    /// # Errors
    /// For an empty cell before the word, or a word that is not UTF-8 or has more than 10,000 bytes.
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
        self.lexer.error_on(self.line(), kind.into())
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
