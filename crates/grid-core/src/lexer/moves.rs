//! The letters `UDLR`, a piece at a time.
//!
//! The kernel writes [`Direction`]s itself, which saves each format a second pass over the letters.

use super::vector::{self, LEAD, MOVE_ROOM, Taken, count_line_ends};
use super::{Lexer, TextError};
use crate::Direction;

/// The most moves in a piece, whose 8 KiB stay in the first-level cache.
const PIECE_LEN: u64 = 8192;

impl Lexer<'_> {
    /// Reads up to `most` moves of a list. The line of the last one becomes the current line.
    ///
    /// The list may be spaced out and wrapped. It ends with the input, or at a line that starts with
    /// a digit or a sign. The result is empty there, and if `most` is 0.
    ///
    /// A piece ends quietly before a fault, or with the buffer. The caller can then report a move off
    /// the grid before a later bad letter, and without waiting for more input.
    pub fn next_moves(&mut self, most: u64) -> Result<&[Direction], TextError> {
        if most == 0 || !(self.line_goes_on()? || self.skip_blank_lines()? && !self.at_number()?) {
            return Ok(&[]);
        }
        let most = most.min(PIECE_LEN) as usize;
        let buffer = &mut self.buffer;
        if buffer.moves.len() < most + MOVE_ROOM {
            buffer.moves.resize(most + MOVE_ROOM, Direction::Up);
        }
        let text = &buffer.bytes[buffer.at - LEAD..];
        let taken = vector::moves(self.backend, text, most, &mut buffer.moves)
            .unwrap_or_else(|| adjacent_moves(&text[LEAD..], &mut buffer.moves[..most]));
        if taken.count == 0 {
            return Err(self.refuse_word("a move (U, D, L or R)"));
        }
        self.buffer.pass(taken);
        Ok(&self.buffer.moves[..taken.count])
    }

    /// Finds the line of a move in the piece that [`next_moves`](Self::next_moves) has just returned.
    /// The piece has `later_moves` more after it.
    #[cold]
    pub fn line_of_move(&self, later_moves: usize) -> u64 {
        // The piece's text is still in the buffer.
        let text = &self.buffer.bytes[..self.buffer.at];
        let mut letters = (0..text.len()).rev().filter(|&at| text[at].is_ascii_alphabetic());
        self.line() - letters.nth(later_moves).map_or(0, |at| count_line_ends(&text[at..]))
    }
}

/// Reads the moves that stand together at the start of `text`, as far as `out` has room.
fn adjacent_moves(text: &[u8], out: &mut [Direction]) -> Taken {
    let moves = text.iter().map_while(|&letter| Direction::from_letter(letter.into()));
    let mut count = 0;
    for (slot, direction) in out.iter_mut().zip(moves) {
        *slot = direction;
        count += 1;
    }
    Taken { bytes: count, count, lines: 0 }
}
