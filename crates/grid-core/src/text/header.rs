//! Header lines and their fields.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use core::ops::RangeInclusive;
use std::format;
use std::io::Read;
use std::string::String;

use super::number::parse;
use super::{MAX_WORD, Scanner, TextError, TextErrorKind};
use crate::Shape;

impl<R: Read> Scanner<R> {
    /// The next header's fields, or `None` at the end of the input if there has been one before.
    pub fn next_header<const N: usize>(
        &mut self,
        header: &'static str,
    ) -> Result<Option<[String; N]>, TextError> {
        if !self.seen_header {
            return self.first_header(header).map(Some);
        }
        if self.next_line()? { self.fields().map(Some) } else { Ok(None) }
    }

    /// A header's field as a number in `range`. `name` is what the format calls it.
    pub fn number(
        &self,
        name: &str,
        field: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64, TextError> {
        let number = parse(field.as_bytes()).filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.unexpected(&format!("{name} from {} to {}", range.start(), range.end()), field)
        })
    }

    /// Two fields as a shape.
    pub fn shape(&self, rows: &str, cols: &str) -> Result<Shape, TextError> {
        let side = |field: &str| self.number("a side", field, 1..=u32::MAX.into());
        Shape::new(side(rows)? as u32, side(cols)? as u32).map_err(|error| self.error(error))
    }

    /// An error that quotes a field.
    pub fn unexpected(&self, expected: &str, field: &str) -> TextError {
        self.error(TextErrorKind::unexpected(expected, field.as_bytes()))
    }

    /// The words of this line, which must be `N`.
    pub fn fields<const N: usize>(&mut self) -> Result<[String; N], TextError> {
        let (mut fields, mut found) = ([const { String::new() }; N], 0);
        loop {
            let len = self.word_len()?;
            if len > MAX_WORD {
                return Err(self.refuse_word(&format!("a number of at most {MAX_WORD} digits")));
            }
            if found < N as u64 {
                fields[found as usize] =
                    String::from_utf8_lossy(&self.buffer[self.at..][..len]).into();
            }
            self.at += len;
            found += 1;
            if !self.next_value()? {
                return self.check_values(N as u64, found).map(|()| fields);
            }
        }
    }
}
