//! Reads what contestants write: lists of moves, with a total or a verdict before them.

use std::io::Read;

use grid_core::internal::lexer::Lexer;
use grid_core::memory::try_extend;
use grid_core::{Direction, Shape, TextError, TextErrorKind};

/// How much text is allowed before any value has been read: more than any sloppy spacing takes, and
/// little enough to be read in a moment.
const FREE_BYTES: u64 = 1 << 24;
/// How much more each value allows. The longest is a total of 39 digits.
const BYTES_PER_VALUE: u64 = 64;
/// No right answer has as many moves as its grid has cells. So many more are read, only to tell an
/// unreadable answer from a wrong one.
const SPARE_MOVES: u64 = 1 << 20;

/// Answers one after another, from a text that may never end. Line ends count as blanks.
#[derive(Debug)]
pub struct Answers<'a> {
    lexer: Lexer<'a>,
    /// How long the text may be, by the values read so far.
    allowed_bytes: u64,
}

impl<'a> Answers<'a> {
    /// A reader at the start of the text.
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self { lexer: Lexer::new(reader), allowed_bytes: FREE_BYTES }
    }

    /// Reads the next word and parses it. If that fails, the error says what was `expected`.
    pub fn word<T>(
        &mut self,
        expected: &str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<T, TextError> {
        let Some(word) = self.limited(Lexer::next_word)? else {
            return Err(self.lexer.error(TextErrorKind::Missing { expected: expected.into() }));
        };
        self.allowed_bytes += BYTES_PER_VALUE;
        parse(&word).ok_or_else(|| self.lexer.unexpected(expected, &word))
    }

    /// Reads a list of moves on `shape`, up to a word that starts with a byte of `next_answer`.
    ///
    /// A list that is far too long to be right is cut off, and nothing can be read after it.
    pub fn moves(&mut self, shape: Shape, next_answer: &[u8]) -> Result<Vec<Direction>, TextError> {
        let mut moves = Vec::new();
        loop {
            let count = self.limited(|lexer| {
                let offset = lexer.offset();
                let is_next_answer = lexer.peek_word()?.is_some_and(|it| next_answer.contains(&it));
                // The next answer needs a gap before it. Without one, this is a bad letter in the moves.
                if is_next_answer && lexer.offset() > offset {
                    return Ok(0);
                }
                let piece = lexer.next_moves(shape.area() + SPARE_MOVES - moves.len() as u64)?;
                let count = piece.len() as u64;
                try_extend(&mut moves, piece).map_err(|error| lexer.error(error))?;
                Ok(count)
            })?;
            if count == 0 {
                return Ok(moves);
            }
            self.allowed_bytes += count * BYTES_PER_VALUE;
        }
    }

    /// Checks that no answer is left.
    pub fn finish(mut self) -> Result<(), TextError> {
        self.limited(Lexer::expect_end)
    }

    /// Runs `read`, and fails if it needs more text than is allowed.
    fn limited<T>(
        &mut self,
        read: impl FnOnce(&mut Lexer<'a>) -> Result<T, TextError>,
    ) -> Result<T, TextError> {
        let left = self.allowed_bytes.saturating_sub(self.lexer.offset());
        self.lexer.within(left, read).unwrap_or_else(|| {
            let expected =
                format!("at most {FREE_BYTES} bytes and {BYTES_PER_VALUE} for each value");
            Err(self.lexer.error(TextErrorKind::TooLong { expected }))
        })
    }
}
