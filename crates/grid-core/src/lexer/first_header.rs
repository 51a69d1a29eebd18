//! Skips the titles above the first header, unless they could hide the real one.
//!
//! A title is a line that starts with neither a digit nor a sign. So is `Input: 2 2`. Skipping that
//! line would make the first row the header, which ends in one of two ways:
//!
//! - The input is valid that way too, and the answer silently wrong. Such titles are refused here.
//! - The false header or the row under it fails. The titles are skipped but stay *suspect* until that
//!   row has been read, so that the error can name them as its cause.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::number::parse;
use super::title::Titles;
use super::{Lexer, TextError, TextErrorKind};
use crate::memory::try_extend;

/// The most bytes in all titles together: far more than anybody writes above a case.
const MAX_TITLE_BYTES: usize = 1 << 20;

/// What a format has under its header. It decides which titles could hide that header.
///
/// Unless stated, titles pass if they hold fewer numbers than the header has fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleRule {
    /// Rows of any width, so any of them could pass for the header.
    AnyRows,
    /// Rows of numbers, whose width is the header's second field. One of them passes for the header
    /// only if the hidden width and the false one are both the count of fields.
    Grid,
    /// Rows of bits, of which only `0 0 0` is a valid header. It ends the input without an answer,
    /// so any title above it is refused.
    Bits,
    /// A list of moves. The next case's header would be taken for the first, if the hidden count of
    /// moves is 0 or the moves are skipped as a title too.
    Moves,
    /// Lines that never look like the header.
    Other,
}

impl TitleRule {
    /// Whether the input could be valid both with a header in `titles`, and with `fields` as its header.
    fn is_ambiguous(self, titles: &Titles, fields: &[String]) -> bool {
        let count = fields.len();
        let value = |field: &String| parse(field.as_bytes());
        let has_enough = titles.number_count() >= count;
        match self {
            Self::AnyRows => has_enough,
            Self::Grid => {
                self.is_suspect(titles, fields)
                    && fields.get(1).and_then(value) == Some(count as u64)
            }
            Self::Bits => fields.iter().all(|field| value(field) == Some(0)),
            Self::Moves => has_enough && (titles.could_hold(0) || titles.has_moves_after(count)),
            Self::Other => false,
        }
    }

    /// Whether `fields` could be the first row under a header in `titles`.
    fn is_suspect(self, titles: &Titles, fields: &[String]) -> bool {
        let is_row = match self {
            Self::Grid => true,
            Self::Bits => fields.iter().all(|field| field == "0" || field == "1"),
            Self::AnyRows | Self::Moves | Self::Other => false,
        };
        is_row && titles.number_count() >= fields.len() && titles.could_hold(fields.len() as u64)
    }

    /// Whether `titles` are the likely cause of `error`, which arose where a header was due.
    fn explains(self, titles: &Titles, field_count: usize, error: &TextErrorKind) -> bool {
        let has_enough = self != Self::Other && titles.number_count() >= field_count;
        match *error {
            TextErrorKind::NoHeader { .. } => has_enough || titles.has_quoted_line(),
            TextErrorKind::TooLong { .. } => titles.has_quoted_line(),
            TextErrorKind::WrongValueCount { found, .. } => has_enough && titles.could_hold(found),
            _ => false,
        }
    }
}

impl Lexer<'_> {
    /// Skips any titles, and reads the first header. `names` lists its fields, as in `R C`.
    pub fn header<const N: usize>(
        &mut self,
        names: &'static str,
        rule: TitleRule,
    ) -> Result<[String; N], TextError> {
        let mut titles = Titles::default();
        let header = self.skip_titles(&mut titles, names).and_then(|()| self.fields::<N>());
        if titles.is_empty() {
            return header;
        }
        let refusal = titles.refusal(names, N);
        match header {
            Ok(fields) if rule.is_ambiguous(&titles, &fields) => Err(refusal.error()),
            Ok(fields) => {
                self.suspect_titles = rule.is_suspect(&titles, &fields).then_some(refusal);
                Ok(fields)
            }
            Err(error) if rule.explains(&titles, N, &error.kind) => Err(refusal.error()),
            Err(error) => Err(error),
        }
    }

    /// Runs `read_rows` at the start of the first row of numbers, and ends any suspicion of the titles.
    ///
    /// It blames them if that row is refused for being as long as a header.
    pub(super) fn blaming_titles(
        &mut self,
        read_rows: impl FnOnce(&mut Self) -> Result<(), TextError>,
    ) -> Result<(), TextError> {
        let (suspect, first_row) = (self.suspect_titles.take(), self.line());
        read_rows(self).map_err(|error| match (suspect, &error.kind) {
            (Some(refusal), &TextErrorKind::WrongValueCount { found, .. })
                if error.line == first_row && found == refusal.field_count =>
            {
                refusal.error()
            }
            _ => error,
        })
    }

    /// Moves to the first line that starts with a number, and adds the lines before it to `titles`.
    fn skip_titles(&mut self, titles: &mut Titles, header: &'static str) -> Result<(), TextError> {
        let mut bytes_left = MAX_TITLE_BYTES;
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_number()? {
                return self.at_value(delimiters, 0).map(drop);
            }
            let title = self.take_title(bytes_left)?;
            if !title.is_empty() {
                bytes_left -= title.len();
                let added = titles.add(self.line(), &String::from_utf8_lossy(&title));
                added.map_err(|error| self.error(error))?;
            }
            if !self.leave_line()? {
                return Err(self.error(TextErrorKind::NoHeader { header }));
            }
        }
    }

    /// Reads the rest of this line, which may have `most` bytes.
    fn take_title(&mut self, most: usize) -> Result<Vec<u8>, TextError> {
        let mut title = Vec::new();
        while let Some(byte) = self.peek(0)?.filter(|byte| !matches!(byte, b'\n' | b'\r')) {
            if title.len() == most {
                let expected = format!("titles of at most {MAX_TITLE_BYTES} bytes");
                return Err(self.error(TextErrorKind::TooLong { expected }));
            }
            try_extend(&mut title, &[byte]).map_err(|error| self.error(error))?;
            self.buffer.at += 1;
        }
        Ok(title)
    }
}
