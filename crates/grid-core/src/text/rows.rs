//! Rows of arrows and lines of moves, handed over in pieces.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::io::Read;
use std::vec;

use super::{Scanner, TextError, TextErrorKind, vector};
use crate::{Direction, GridError, Shape};

/// With fewer values than this left in a row, a vector kernel costs more than it saves.
const FEW: u64 = 4;
const ARROW: &str = "an arrow (0 or 1)";

impl<R: Read> Scanner<R> {
    /// Calls `row` at the first value of each row. It returns how many values it found.
    pub fn rows(
        &mut self,
        shape: Shape,
        mut row: impl FnMut(&mut Self) -> Result<u64, TextError>,
    ) -> Result<(), TextError> {
        let expected = u64::from(shape.rows());
        for found in 0..expected {
            if !self.next_line()? {
                return Err(self.error(GridError::WrongRowCount { expected, found }));
            }
            let values = row(self)?;
            self.check_values(shape.cols().into(), values)?;
        }
        Ok(())
    }

    /// Reads the arrows of this line and returns how many there were.
    ///
    /// `sink` gets words of bits, lowest first, and how many bits count; never more than `most`.
    pub fn arrow_row(
        &mut self,
        most: u64,
        mut sink: impl FnMut(&[u64], usize),
    ) -> Result<u64, TextError> {
        let is_arrow = |byte: Option<u8>| matches!(byte, Some(b'0' | b'1'));
        let spaced = !(is_arrow(self.peek(0)?) && is_arrow(self.peek(1)?));
        let (mut words, mut found) = ([0; 16], 0);
        loop {
            let mut count = 0;
            if found + FEW < most {
                count = vector::arrows(self.backend, &self.buffer[self.at..], spaced, &mut words);
            }
            if count == 0 {
                if !is_arrow(self.peek(0)?) || (spaced && self.word_len()? > 1) {
                    return Err(self.refuse_word(ARROW));
                }
                (words[0], count) = (u64::from(self.buffer[self.at] & 1), 1);
            }
            self.at += if spaced { 2 * count - 1 } else { count };
            found += count as u64;
            if found <= most {
                sink(&words, count);
            }
            if !spaced && self.at_word()? {
                continue;
            }
            if !self.next_value()? {
                return Ok(found);
            }
            if !spaced {
                return Err(self.refuse_word("a row of arrows all spaced out or all joined"));
            }
        }
    }

    /// Reads lines of moves up to the next header or the end. `sink` gets no more than `expected`.
    pub fn moves(
        &mut self,
        expected: Option<u64>,
        mut sink: impl FnMut(&[Direction]) -> Result<(), TextErrorKind>,
    ) -> Result<(), TextError> {
        let most = expected.unwrap_or(u64::MAX);
        let mut moves = vec![Direction::Up; most.min(8192) as usize + vector::MOVE_ROOM];
        let (mut found, mut line) = (0, self.line);
        while self.next_line()? && !self.at_number()? {
            line = self.line;
            let mut more = true;
            while more {
                let mut len = 0;
                let outcome = self.some_moves(&mut moves, &mut len);
                // The moves before a fault go first, so the error reported is the earliest one.
                let wanted = most.saturating_sub(found).min(len as u64) as usize;
                sink(&moves[..wanted]).map_err(|kind| self.error(kind))?;
                found += len as u64;
                more = outcome?;
            }
        }
        match expected {
            Some(expected) if expected != found => {
                Err(TextError { line, kind: TextErrorKind::WrongMoveCount { expected, found } })
            }
            _ => Ok(()),
        }
    }

    /// Fills `moves[..len]` from this line. True if the line holds more.
    fn some_moves(&mut self, moves: &mut [Direction], len: &mut usize) -> Result<bool, TextError> {
        while *len + vector::MOVE_ROOM <= moves.len() {
            let mut count = 0;
            if self.buffer[self.at + 1].is_ascii_alphabetic() {
                count = vector::moves(self.backend, &self.buffer[self.at..], &mut moves[*len..]);
            }
            if count == 0 {
                let Some(direction) = Direction::from_letter(self.buffer[self.at].into()) else {
                    return Err(self.refuse_word("a move (U, D, L or R)"));
                };
                (moves[*len], count) = (direction, 1);
            }
            self.at += count;
            *len += count;
            if !self.next_value()? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
