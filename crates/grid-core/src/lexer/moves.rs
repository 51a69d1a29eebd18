//! The letters `UDLR`, a piece at a time.
//!
//! The kernel writes [`Direction`]s itself, which saves each format a second pass over the letters.

use super::vector::{self, MOVE_ROOM};
use super::words::{WIDE_BLANKS, first_char};
use super::{Lexer, TextError};
use crate::Direction;

/// The most moves in a piece, whose 8 KiB stay in the first-level cache.
const PIECE_LEN: u64 = 8192;

impl Lexer<'_> {
    /// Reads up to `most` moves of a list. They all come from one line, which becomes the current one.
    ///
    /// The list may be spaced out and wrapped. It ends with the input, or at a line that starts with
    /// a digit or a sign. The result is empty there, and if `most` is 0.
    pub fn next_moves(&mut self, most: u64) -> Result<&[Direction], TextError> {
        if most == 0 || !(self.line_goes_on()? || self.skip_blank_lines()? && !self.at_number()?) {
            return Ok(&[]);
        }
        let len = self.take_buffered_moves(most.min(PIECE_LEN) as usize);
        if len == 0 {
            return Err(self.refuse_word("a move (U, D, L or R)"));
        }
        Ok(&self.buffer.moves[..len])
    }

    /// Reads up to `most` moves into `buffer.moves`, and returns how many.
    ///
    /// It stops quietly at a fault or at the end of the buffer. The caller can then report a move off
    /// the grid before a later bad letter, and without waiting for more input.
    fn take_buffered_moves(&mut self, most: usize) -> usize {
        if self.buffer.moves.len() < most + MOVE_ROOM {
            self.buffer.moves.resize(most + MOVE_ROOM, Direction::Up);
        }
        let moves = &mut self.buffer.moves[..most + MOVE_ROOM];
        let mut len = 0;
        let mut next = self.buffer.at;
        while len < most {
            let text = &self.buffer.bytes[next..];
            let Some(first) = Direction::from_letter(text[0].into()) else { break };
            let mut count = 0;
            if text[1].is_ascii_alphabetic() {
                count = vector::moves(self.backend, text, &mut moves[len..]).min(most - len);
            }
            if count == 0 {
                moves[len] = first;
                count = 1;
            }
            len += count;
            self.buffer.at = next + count;
            next = self.buffer.at + gap_len(&text[count..]);
        }
        len
    }
}

/// Counts the bytes of the blanks at the start of `text`, and of at most one delimiter among them.
/// The buffer's `STOP` ends them at the latest.
fn gap_len(text: &[u8]) -> usize {
    // The usual case: one space, and then a letter.
    if let [b' ', b'A'..=b'z', ..] = text {
        return 1;
    }
    let mut len = 0;
    let mut has_delimiter = false;
    loop {
        len += match text[len] {
            b' ' | b'\t' => 1,
            b',' | b';' if !has_delimiter => {
                has_delimiter = true;
                1
            }
            0x80.. => match first_char(&text[len..]) {
                Some(blank) if WIDE_BLANKS.contains(&blank) => blank.len_utf8(),
                _ => return len,
            },
            _ => return len,
        };
    }
}
