//! The scanner's bytes: filling the buffer, limiting how far it reads, and going back.

use core::mem;
use std::io::{self, Read};
use std::vec;
use std::vec::Vec;

use super::vector::{CAPACITY, LEAD, STOP, TRAIL};
use super::{TextError, TextErrorKind};
use crate::Direction;
use crate::backend::Backend;
use crate::memory::try_reserve;

/// Reads UTF-8 through a small buffer. Between calls it stays on the line that it last read from,
/// so an error made then names that line.
#[derive(Debug)]
pub struct Scanner<R> {
    reader: R,
    /// `LEAD` spaces, the text, `STOP`, and room for a vector load past it.
    pub(super) buffer: Vec<u8>,
    /// The index of the next byte to scan.
    pub(super) at: usize,
    /// The index of `STOP`.
    end: usize,
    /// How many bytes of the input come before those in the buffer.
    dropped: u64,
    /// Whether the reader has reported its end. A terminal would wait if it were asked again.
    exhausted: bool,
    /// The most bytes to take from the reader in all.
    limit: u64,
    /// Whether a byte past `limit` has been asked for.
    hit_limit: bool,
    /// During a look-ahead, the index to go back to.
    bookmark: Option<usize>,
    pub(super) line: u64,
    pub(super) seen_header: bool,
    /// Where `next_moves` puts its result. Empty until then.
    pub(super) moves: Vec<Direction>,
    pub(super) backend: Backend,
}

impl<R: Read> Scanner<R> {
    /// A scanner at the start of `reader`.
    pub fn new(reader: R) -> Self {
        Self::with_backend(reader, Backend::best())
    }

    /// The same, on a chosen backend.
    pub(super) fn with_backend(reader: R, backend: Backend) -> Self {
        let mut buffer = vec![STOP; LEAD + CAPACITY + TRAIL];
        buffer[..LEAD].fill(b' ');
        Self {
            reader,
            buffer,
            at: LEAD,
            end: LEAD,
            dropped: 0,
            exhausted: false,
            limit: u64::MAX,
            hit_limit: false,
            bookmark: None,
            line: 1,
            seen_header: false,
            moves: Vec::new(),
            backend,
        }
    }

    /// The current line, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// How many bytes have been scanned.
    pub fn offset(&self) -> u64 {
        self.dropped + (self.at - LEAD) as u64
    }

    /// What `read` returns, or `None` if it tries to scan more than `bytes` bytes.
    ///
    /// To `read`, the input seems to end there. The limit replaces any outer one while it lasts,
    /// and does not hide bytes that are in the buffer already.
    pub fn within<T>(&mut self, bytes: u64, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        // One byte more may be looked at, to see that a word or a line has ended.
        let limit = self.offset().saturating_add(bytes).saturating_add(1);
        let outer_limit = mem::replace(&mut self.limit, limit);
        let hit_outer_limit = mem::take(&mut self.hit_limit);
        let result = read(self);
        let fits = !self.hit_limit;
        self.limit = outer_limit;
        self.hit_limit = hit_outer_limit;
        fits.then_some(result)
    }

    /// What `read` returns, after going back to where it started. The buffer grows to hold all
    /// that it scans.
    pub(super) fn look_ahead<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        debug_assert!(self.bookmark.is_none(), "look-aheads do not nest");
        let offset = self.offset();
        let line = self.line;
        self.bookmark = Some(self.at);
        let result = read(self);
        self.bookmark = None;
        self.at = LEAD + (offset - self.dropped) as usize;
        self.line = line;
        result
    }

    /// The byte that is `ahead` bytes past the next one, or `None` past the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        if self.at + ahead < self.end {
            return Ok(Some(self.buffer[self.at + ahead]));
        }
        self.refill_and_peek(ahead)
    }

    #[cold]
    fn refill_and_peek(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        self.drop_scanned_text();
        let outcome = self.read_through(self.at + ahead);
        self.buffer[self.end] = STOP;
        outcome.map_err(|kind| self.error(kind))?;
        Ok(self.buffer[..self.end].get(self.at + ahead).copied())
    }

    /// Moves the text that is still needed to the front of the buffer.
    fn drop_scanned_text(&mut self) {
        let first_needed = self.bookmark.unwrap_or(self.at);
        let count = first_needed - LEAD;
        if count > 0 {
            self.buffer.copy_within(first_needed..self.end, LEAD);
            self.at -= count;
            self.end -= count;
            self.bookmark = self.bookmark.map(|_| LEAD);
            self.dropped += count as u64;
        }
    }

    /// Reads until `buffer[index]` is text, the input ends or the limit is reached.
    fn read_through(&mut self, index: usize) -> Result<(), TextErrorKind> {
        while self.end <= index && !self.exhausted {
            let allowed = self.limit.saturating_sub(self.dropped + (self.end - LEAD) as u64);
            if allowed == 0 {
                self.hit_limit = true;
                break;
            }
            // Only a look-ahead can fill the buffer, because a word is shorter than it.
            if self.end + TRAIL == self.buffer.len() {
                try_reserve(&mut self.buffer, CAPACITY as u64)?;
                self.buffer.resize(self.buffer.len() + CAPACITY, STOP);
            }
            let room = (self.buffer.len() - TRAIL - self.end).min(CAPACITY);
            let wanted = allowed.min(room as u64) as usize;
            match self.reader.read(&mut self.buffer[self.end..][..wanted]) {
                Ok(0) => self.exhausted = true,
                Ok(len) => self.end += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(TextErrorKind::Io(error)),
            }
        }
        Ok(())
    }
}
