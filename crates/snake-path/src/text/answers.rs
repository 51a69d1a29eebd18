//! What contestants write: lists of moves, with a total or a verdict before them.

use core::fmt;
use std::format;
use std::io::Read;
use std::vec::Vec;

use grid_core::internal::{Scanner, try_extend};
use grid_core::{Direction, TextError, TextErrorKind};

/// How much text is allowed before any value has been read: more than any sloppy spacing takes, and
/// little enough to be read in a moment.
const FREE_BYTES: u64 = 1 << 24;
/// How much more each value allows. The longest is a total of 39 digits.
const BYTES_PER_VALUE: u64 = 64;

/// The moves of a text that holds nothing else. Time and memory are O(its length).
///
/// Needs the `std` feature.
///
/// # Errors
/// A [`TextError`] for anything but `UDLR` and separators, or for a lack of memory.
pub fn read_moves(reader: impl Read) -> Result<Vec<Direction>, TextError> {
    let unlimited = AnswerReader { allowed_bytes: u64::MAX, ..AnswerReader::new(reader) };
    unlimited.only_moves(u64::MAX)
}

/// [`read_moves`] for a text that may never end, such as a contestant's answer.
///
/// It stops once it has `max_moves`, and does not judge the rest. O(`max_moves`) memory.
///
/// Needs the `std` feature.
///
/// ```
/// use snake_path::{Direction, text};
///
/// let moves = text::read_first_moves(std::io::repeat(b'R'), 3)?;
/// assert_eq!(moves, [Direction::Right; 3]);
/// # Ok::<(), text::TextError>(())
/// ```
///
/// # Errors
/// As [`read_moves`], up to there, and for more blank text than an [`AnswerReader`] takes.
pub fn read_first_moves(reader: impl Read, max_moves: u64) -> Result<Vec<Direction>, TextError> {
    AnswerReader::new(reader).only_moves(max_moves)
}

/// Reads a contestant's answers one after another, from a text that may never end.
///
/// Moves may be in either case, spaced out or wrapped, and the next answer starts on a new line.
/// A list is cut off at `max_moves`. Choose more than a right answer has, and read no further after
/// such a list. Time and memory are O(the moves read).
///
/// Endless blanks are refused as [`TextErrorKind::TooLong`]: the text may take 16 MiB, and 64 bytes
/// more for each move or other value in it.
///
/// Needs the `std` feature.
///
/// ```
/// use snake_path::Direction::{Down, Right};
/// use snake_path::text::{AnswerReader, TextError};
///
/// let mut answers = AnswerReader::new("YES\nRD\nNO\n".as_bytes());
/// assert_eq!(answers.covering_path(100)?, Some(vec![Right, Down]));
/// assert_eq!(answers.covering_path(100)?, None);
/// answers.finish()?;
/// # Ok::<(), TextError>(())
/// ```
pub struct AnswerReader<R> {
    scanner: Scanner<R>,
    /// How long the text may be, by the values read so far.
    allowed_bytes: u64,
}

impl<R: Read> AnswerReader<R> {
    /// A reader at the start of the text.
    pub fn new(reader: R) -> Self {
        Self { scanner: Scanner::new(reader), allowed_bytes: FREE_BYTES }
    }

    /// The next answer to a case of [`solve_path_cases`](super::solve_path_cases): the total that it
    /// claims, and its moves.
    ///
    /// # Errors
    /// A [`TextError`] if the answer is missing or has another form, or for a lack of memory.
    pub fn best_path(&mut self, max_moves: u64) -> Result<(u128, Vec<Direction>), TextError> {
        let total = self.word("a total below 2^128", |word| {
            word.parse().ok().filter(|_| !word.starts_with('+'))
        })?;
        Ok((total, self.moves(max_moves, b"")?))
    }

    /// The next answer to a case of [`solve_covering_cases`](super::solve_covering_cases): the moves
    /// after `YES`, or `None` for `NO`. Both words may be in either case.
    ///
    /// # Errors
    /// As [`best_path`](Self::best_path).
    pub fn covering_path(&mut self, max_moves: u64) -> Result<Option<Vec<Direction>>, TextError> {
        let exists = self.word("YES or NO", |word| match word.to_ascii_uppercase().as_str() {
            "YES" => Some(true),
            "NO" => Some(false),
            _ => None,
        })?;
        exists.then(|| self.moves(max_moves, b"YyNn")).transpose()
    }

    /// Checks that no answer is left.
    ///
    /// # Errors
    /// A [`TextError`] for anything but separators and line ends.
    pub fn finish(mut self) -> Result<(), TextError> {
        self.limited(Scanner::expect_end)
    }

    /// The moves of a text that holds nothing else, as far as `max_moves`.
    fn only_moves(mut self, max_moves: u64) -> Result<Vec<Direction>, TextError> {
        let moves = self.moves(max_moves, b"")?;
        if (moves.len() as u64) < max_moves {
            self.finish()?;
        }
        Ok(moves)
    }

    /// The next word's `meaning`. If it has none, the error says what was `expected`.
    fn word<T>(
        &mut self,
        expected: &str,
        meaning: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, TextError> {
        let Some(word) = self.limited(Scanner::next_word)? else {
            return Err(self.scanner.error(TextErrorKind::Missing { expected: expected.into() }));
        };
        self.allow(1);
        meaning(&word).ok_or_else(|| self.scanner.unexpected(expected, &word))
    }

    /// The next list of moves. It ends at a line that starts with a number or one of `end_letters`.
    fn moves(&mut self, max_moves: u64, end_letters: &[u8]) -> Result<Vec<Direction>, TextError> {
        let mut moves = Vec::new();
        while (moves.len() as u64) < max_moves {
            let count = self.limited(|scanner| {
                let piece = scanner.next_moves(max_moves - moves.len() as u64, end_letters)?;
                let count = piece.len();
                try_extend(&mut moves, piece).map_err(|error| scanner.error(error))?;
                Ok(count)
            })?;
            if count == 0 {
                break;
            }
            self.allow(count as u64);
        }
        Ok(moves)
    }

    /// Lets the text be longer, because it has held `values` more values.
    fn allow(&mut self, values: u64) {
        self.allowed_bytes = self.allowed_bytes.saturating_add(values * BYTES_PER_VALUE);
    }

    /// What `read` returns, or an error if it needs more text than is allowed.
    fn limited<T>(
        &mut self,
        read: impl FnOnce(&mut Scanner<R>) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        let left = self.allowed_bytes.saturating_sub(self.scanner.offset());
        self.scanner.within(left, read).unwrap_or_else(|| {
            let expected =
                format!("at most {FREE_BYTES} bytes and {BYTES_PER_VALUE} for each value");
            Err(self.scanner.error(TextErrorKind::TooLong { expected }))
        })
    }
}

impl<R: Read> fmt::Debug for AnswerReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnswerReader").field("line", &self.scanner.line()).finish_non_exhaustive()
    }
}
