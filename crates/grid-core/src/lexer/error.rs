//! What can be wrong with a text.

use std::boxed::Box;
use std::string::String;
use std::{error, fmt, io};

use crate::GridError;
use crate::error::Counted;

/// Why a text was refused. Prints as one line, such as `line 3: expected 4 values, found 3`.
/// An error in the first case adds which lines were skipped as titles, since one may be its header.
///
/// Its [`source`](error::Error::source) is the reader's, the grid's or the algorithm's own error,
/// where there is one.
///
/// Needs the `std` feature.
///
#[doc = include_str!("../../accepted-layouts.md")]
#[derive(Debug)]
#[non_exhaustive]
pub struct TextError {
    /// The line, counting from 1.
    pub line: u64,
    /// The cause.
    pub kind: TextErrorKind,
    /// For an error in the first case, the first and the last line that were skipped as titles.
    pub(super) skipped_titles: Option<[u64; 2]>,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)?;
        match self.skipped_titles {
            None => Ok(()),
            Some([first, last]) if first == last => {
                write!(f, " (line {first} was skipped as a title)")
            }
            Some([first, last]) => {
                write!(f, " (line {first} to line {last} were skipped as titles)")
            }
        }
    }
}

impl error::Error for TextError {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match &self.kind {
            TextErrorKind::Io(error) => Some(error),
            TextErrorKind::Grid(error) => Some(error),
            TextErrorKind::Refused(error) => Some(error.as_ref()),
            _ => None,
        }
    }
}

/// The cause of a [`TextError`].
///
/// Needs the `std` feature.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextErrorKind {
    /// The reader failed.
    #[error("cannot read the input: {0}")]
    Io(#[source] io::Error),
    /// The text ended before its first case.
    #[error("expected a line `{header}` that starts with a digit, found the end of the input")]
    NoHeader {
        /// The header's fields, such as `H W N`.
        header: &'static str,
    },
    /// A title holds numbers that could be the header, as `Input: 2 2` does.
    #[error(
        "this title could be the header `{header}`: remove the line if it is only a title, or else \
         write the header's numbers alone on one line"
    )]
    HiddenHeader {
        /// The header's fields, such as `R C`.
        header: &'static str,
    },
    /// A value is missing before a comma or semicolon, as in `1,,2` or `,1`.
    #[error("expected a value, found an empty cell")]
    EmptyCell,
    /// A line is too short or too long.
    #[error("expected {}, found {found}", Counted(*expected, "value"))]
    WrongValueCount {
        /// The values that the line should hold.
        expected: u64,
        /// The values that it holds.
        found: u64,
    },
    /// There are more or fewer moves than the header says.
    #[error("expected {}, found {found}", Counted(*expected, "move"))]
    WrongMoveCount {
        /// The header's count.
        expected: u64,
        /// The moves that follow it.
        found: u64,
    },
    /// A word is not what belongs in its place, or a number is out of range.
    #[error("expected {expected}, found \"{found}\"")]
    Unexpected {
        /// What belongs there.
        expected: String,
        /// The word, cut short and with its control characters escaped.
        found: String,
    },
    /// Rows are missing, or the grid is too large for its limit or for memory.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The text is well formed and the algorithm refuses it. Downcast to that crate's error.
    #[error(transparent)]
    Refused(Box<dyn error::Error + Send + Sync>),
    /// The text runs on past a [limit](TextError#limits), and has not been read to its end.
    #[error("expected {expected}, found more")]
    TooLong {
        /// What there is room for, such as `4 values`.
        expected: String,
    },
    /// The text ended where a word was due.
    #[error("expected {expected}, found the end of the input")]
    Missing {
        /// What belongs there.
        expected: String,
    },
    /// A `grid_core::scanner::Scanner` was asked to read on after an error.
    #[error("cannot read on after an earlier error")]
    EarlierError,
    /// The numbers are in quotes, as some programs write CSV.
    #[error("expected numbers without quotes: save the file with quoting turned off")]
    QuotedValues,
    /// A word is not UTF-8, or a word or a title holds a NUL byte, as UTF-16 does.
    #[error("expected text in UTF-8: save the file in that encoding")]
    NotUtf8,
}

impl TextErrorKind {
    /// Makes the error for `word`, quoted so that it is short and safe to print.
    pub(super) fn unexpected(expected: &str, word: &str) -> Self {
        /// Enough to show any `u64` whole.
        const SHOWN: usize = 24;
        let mut letters = word.chars().flat_map(char::escape_debug);
        let mut found: String = letters.by_ref().take(SHOWN).collect();
        if letters.next().is_some() {
            found.push_str("...");
        }
        Self::Unexpected { expected: expected.into(), found }
    }
}
