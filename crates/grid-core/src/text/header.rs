//! Header lines and their fields.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use core::ops::RangeInclusive;
use std::format;
use std::io::Read;
use std::string::String;

use super::number::parse;
use super::{Scanner, TextError, TextErrorKind};
use crate::Shape;

/// The longest header line. Its fields are judged only once it has ended, so it has to end. This
/// leaves room for a spreadsheet that pads it to millions of columns.
const MAX_HEADER_BYTES: u64 = 1 << 24;

impl<R: Read> Scanner<R> {
    /// The next header's fields, or `None` at the end of the input.
    ///
    /// The first call is [`first_header`](Self::first_header), so an input with no case is an error.
    pub fn next_header<const N: usize>(
        &mut self,
        header: &'static str,
        pass_case: impl FnMut(&mut Self, [String; N]) -> Result<(), TextError>,
    ) -> Result<Option<[String; N]>, TextError> {
        if !self.seen_header {
            return self.first_header(header, pass_case).map(Some);
        }
        if self.next_line()? { self.fields().map(Some) } else { Ok(None) }
    }

    /// The words from here to the end of the line, of which there have to be `N`.
    pub fn fields<const N: usize>(&mut self) -> Result<[String; N], TextError> {
        let fields = self.within(MAX_HEADER_BYTES, |scanner| {
            let mut fields = [const { String::new() }; N];
            for (field, found) in fields.iter_mut().zip(1..) {
                *field = scanner.take_word()?;
                if !scanner.next_value()? {
                    return scanner.check_values(N as u64, found).map(|()| fields);
                }
            }
            Err(scanner.refuse_long_line(N as u64, |scanner| {
                scanner.take_word()?;
                scanner.next_value()
            }))
        });
        fields.unwrap_or_else(|| {
            let expected = format!("a header of at most {MAX_HEADER_BYTES} bytes");
            Err(self.error(TextErrorKind::TooLong { expected }))
        })
    }

    /// A field as a number in `range`: digits, with no sign. An error calls it `name`.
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

    /// Whether `number` would read every one of `fields` as 0.
    pub fn are_zero(&self, fields: &[String]) -> bool {
        fields.iter().all(|field| parse(field.as_bytes()) == Some(0))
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
}
