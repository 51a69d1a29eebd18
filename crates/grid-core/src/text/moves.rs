//! The letters `UDLR`, a piece at a time.
//!
//! The kernel writes [`Direction`]s itself, which saves each format a second pass over the letters.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::io::Read;

use super::scanner::WIDE_BLANKS;
use super::vector::{self, MOVE_ROOM};
use super::{Scanner, TextError};
use crate::Direction;

/// The most moves in a piece, whose 8 KiB stay in the first-level cache.
const PIECE_LEN: u64 = 8192;

impl<R: Read> Scanner<R> {
    /// The next moves of a list: from 1 to `most` of them, all from the line that is then current.
    ///
    /// The list may be spaced out and wrapped. The result is empty where it ends: with the input, or
    /// at a line that starts with a digit, a sign or one of `end_letters`.
    pub fn next_moves(&mut self, most: u64, end_letters: &[u8]) -> Result<&[Direction], TextError> {
        debug_assert!(most > 0, "an empty piece would look like the end of the list");
        if !self.line_goes_on()? && !self.next_line_of_moves(end_letters)? {
            return Ok(&[]);
        }
        let len = self.take_buffered_moves(most.min(PIECE_LEN) as usize);
        if len == 0 {
            return Err(self.refuse_word("a move (U, D, L or R)"));
        }
        Ok(&self.moves[..len])
    }

    /// Moves to the next line that has a value. False if the list ends there.
    #[inline]
    fn next_line_of_moves(&mut self, end_letters: &[u8]) -> Result<bool, TextError> {
        if !self.next_line()? || self.at_number()? {
            return Ok(false);
        }
        Ok(end_letters.iter().all(|&letter| letter != self.buffer[self.at]))
    }

    /// Reads up to `most` moves into `self.moves`, and returns how many.
    ///
    /// It reports no fault and never waits for input. So the caller can judge these moves before a
    /// later fault is reported, or an endless gap is read.
    fn take_buffered_moves(&mut self, most: usize) -> usize {
        if self.moves.len() < most + MOVE_ROOM {
            self.moves.resize(most + MOVE_ROOM, Direction::Up);
        }
        let moves = &mut self.moves[..most + MOVE_ROOM];
        let mut len = 0;
        let mut next = self.at;
        while len < most {
            let text = &self.buffer[next..];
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
            self.at = next + count;
            next = self.at + gap_len(&text[count..]);
        }
        len
    }
}

/// The length of the blanks that `text` starts with, among which may be one delimiter. The buffer's
/// `STOP` ends them at the latest.
#[inline]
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
            0x80.. => {
                let is_next = |blank: &&str| text[len..].starts_with(blank.as_bytes());
                let Some(blank) = WIDE_BLANKS.into_iter().find(is_next) else { return len };
                blank.len()
            }
            _ => return len,
        };
    }
}
