//! Fills the lexer's buffer, and limits how far it reads.

use core::{fmt, iter, mem};
use std::io::{self, Read};
use std::vec;
use std::vec::Vec;

use super::vector::{CAPACITY, LEAD, STOP, TRAIL, Taken};
use super::{TextError, TextErrorKind};
use crate::Direction;
use crate::backend::Backend;

/// Reads UTF-8 through a buffer of 32 KiB, so the reader needs none of its own.
///
/// Between calls it stays on the line last read from, so that an error names that line.
pub struct Lexer<'a> {
    reader: &'a mut dyn Read,
    pub(super) buffer: Buffer,
    /// The most bytes to take from the reader in all.
    limit: u64,
    /// Whether the lexer has wanted to read past `limit`.
    hit_limit: bool,
    pub(super) backend: Backend,
    /// The first and the last line skipped as a title. Errors name them until the next header.
    pub(super) skipped_titles: Option<[u64; 2]>,
}

/// Holds the text that has been read. It does not borrow the reader, so [`cases`] can own both.
#[derive(Default)]
pub(super) struct Buffer {
    /// `LEAD` spaces, the text, `STOP`, and room for a vector load past it.
    pub(super) bytes: Vec<u8>,
    /// The index of the next byte to scan.
    pub(super) at: usize,
    /// The index of `STOP`.
    end: usize,
    /// How many bytes of the input come before those in `bytes`.
    dropped: u64,
    /// Whether the reader has reported its end. A terminal would wait if it were asked again.
    exhausted: bool,
    /// The line of the byte at `at`, counting from 1.
    pub(super) line: u64,
    /// The result of the last `next_moves`.
    pub(super) moves: Vec<Direction>,
}

impl Buffer {
    fn new() -> Self {
        let mut bytes = vec![STOP; LEAD + CAPACITY + TRAIL];
        bytes[..LEAD].fill(b' ');
        Self { bytes, at: LEAD, end: LEAD, line: 1, ..Self::default() }
    }

    /// Returns the text that is not scanned yet, followed by `STOP` and the spare bytes
    /// for vector loads.
    #[inline(always)]
    pub(super) fn rest(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    /// Moves past the text that a kernel has read.
    #[inline]
    pub(super) fn pass(&mut self, taken: Taken) {
        self.at += taken.bytes;
        self.line += taken.lines;
    }
}

/// Calls `read_case` again and again on one text, up to its first `None` or its first error.
pub fn cases<T>(
    mut reader: impl Read,
    mut read_case: impl FnMut(&mut Lexer<'_>) -> Result<Option<T>, TextError>,
) -> impl Iterator<Item = Result<T, TextError>> {
    let mut buffer = Some(Buffer::new());
    iter::from_fn(move || {
        let mut lexer = Lexer::resume(&mut reader, buffer.take()?);
        let case = read_case(&mut lexer).transpose()?;
        buffer = case.is_ok().then_some(lexer.buffer);
        Some(case)
    })
}

impl<'a> Lexer<'a> {
    /// A lexer at the start of `reader`.
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self::resume(reader, Buffer::new())
    }

    fn resume(reader: &'a mut dyn Read, buffer: Buffer) -> Self {
        Self {
            reader,
            buffer,
            limit: u64::MAX,
            hit_limit: false,
            backend: Backend::best(),
            skipped_titles: None,
        }
    }

    /// The current line, counting from 1.
    pub fn line(&self) -> u64 {
        self.buffer.line
    }

    /// How many bytes have been scanned.
    pub fn offset(&self) -> u64 {
        self.buffer.dropped + (self.buffer.at - LEAD) as u64
    }

    /// Runs `read` on at most `bytes` more bytes, and returns `None` if it wanted more.
    ///
    /// To `read`, the input seems to end there. The limit replaces any outer one while it lasts.
    /// It cannot hide bytes that are in the buffer already, so either `bytes` is more than the buffer
    /// holds, or all earlier reading had a limit that was no later.
    pub fn within<T>(&mut self, bytes: u64, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        // Allow one more byte, which shows that a word or a line has ended.
        let limit = self.offset().saturating_add(bytes).saturating_add(1);
        let outer_limit = mem::replace(&mut self.limit, limit);
        let hit_outer_limit = mem::take(&mut self.hit_limit);
        let result = read(self);
        let fits = !self.hit_limit;
        self.limit = outer_limit;
        self.hit_limit = hit_outer_limit;
        fits.then_some(result)
    }

    /// The byte that is `ahead` bytes past the next one, or `None` past the end of the input.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        let index = self.buffer.at + ahead;
        if index < self.buffer.end {
            return Ok(Some(self.buffer.bytes[index]));
        }
        self.refill_and_peek(ahead)
    }

    #[cold]
    fn refill_and_peek(&mut self, ahead: usize) -> Result<Option<u8>, TextError> {
        // Move the text that is not scanned yet to the front.
        let Buffer { bytes, at, end, dropped, .. } = &mut self.buffer;
        if *at > LEAD {
            bytes.copy_within(*at..*end, LEAD);
            *end -= *at - LEAD;
            *dropped += (*at - LEAD) as u64;
            *at = LEAD;
        }
        let outcome = self.read_through(LEAD + ahead);
        self.buffer.bytes[self.buffer.end] = STOP;
        outcome.map_err(|error| self.error(TextErrorKind::Io(error)))?;
        Ok(self.buffer.bytes[..self.buffer.end].get(LEAD + ahead).copied())
    }

    /// Reads until `bytes[index]` is text, the input ends or the limit is reached. There is always
    /// room, because no word is as long as the buffer.
    fn read_through(&mut self, index: usize) -> io::Result<()> {
        let Buffer { bytes, end, dropped, exhausted, .. } = &mut self.buffer;
        while *end <= index && !*exhausted {
            let allowed = self.limit.saturating_sub(*dropped + (*end - LEAD) as u64);
            if allowed == 0 {
                self.hit_limit = true;
                break;
            }
            let wanted = allowed.min((LEAD + CAPACITY - *end) as u64) as usize;
            match self.reader.read(&mut bytes[*end..][..wanted]) {
                Ok(0) => *exhausted = true,
                Ok(len) => *end += len,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Lexer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexer").field("line", &self.line()).finish_non_exhaustive()
    }
}
