//! Header lines and their fields.

use core::ops::RangeInclusive;
use std::format;
use std::string::String;

use super::number::parse;
use super::{Lexer, TextError, TextErrorKind, TitleRule};
use crate::Shape;

/// The longest header line. It leaves room for a spreadsheet that pads it to millions of columns.
const MAX_HEADER_BYTES: u64 = 1 << 24;

impl Lexer<'_> {
    /// Reads the next case's header, or returns `None` at the end of the input.
    ///
    /// At the start of the input it calls [`header`](Self::header), so an empty input is an error.
    pub fn next_header<const N: usize>(
        &mut self,
        names: &'static str,
        rule: TitleRule,
    ) -> Result<Option<[String; N]>, TextError> {
        if self.offset() == 0 {
            return self.header(names, rule).map(Some);
        }
        self.skipped_titles = None;
        self.next_fields()
    }

    /// Reads from the next word to the end of its line, which has to be `N` words. `None` at the end
    /// of the input.
    pub fn next_fields<const N: usize>(&mut self) -> Result<Option<[String; N]>, TextError> {
        self.peek_word()?.map(|_| self.fields()).transpose()
    }

    /// Reads the `N` words of the line that starts here.
    pub(crate) fn fields<const N: usize>(&mut self) -> Result<[String; N], TextError> {
        let fields = self.within(MAX_HEADER_BYTES, |lexer| {
            let mut fields = [const { String::new() }; N];
            for (field, found) in fields.iter_mut().zip(1..) {
                *field = lexer.take_word()?;
                if !lexer.next_value()? {
                    return lexer.check_values(N as u64, found).map(|()| fields);
                }
            }
            Err(lexer.refuse_long_line(N as u64, |lexer| {
                lexer.take_word()?;
                lexer.next_value()
            }))
        });
        fields.unwrap_or_else(|| {
            let expected = format!("a header of at most {MAX_HEADER_BYTES} bytes");
            Err(self.error(TextErrorKind::TooLong { expected }))
        })
    }

    /// Parses `field` as a number in `range`: digits, with no sign. An error calls it `name`.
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

    /// Whether every field is zero (`0`, `00`, …).
    pub fn are_zero(&self, fields: &[String]) -> bool {
        fields.iter().all(|field| parse(field.as_bytes()) == Some(0))
    }

    /// Parses two fields as a shape of at most `max_cells`.
    pub fn shape(&self, rows: &str, cols: &str, max_cells: u64) -> Result<Shape, TextError> {
        let side = |field: &str| self.number("a side", field, 1..=u32::MAX.into());
        let shape = Shape::from_u64(side(rows)?, side(cols)?);
        let checked = shape.and_then(|shape| shape.check_area(max_cells).map(|()| shape));
        checked.map_err(|error| self.error(error))
    }

    /// Makes an error that quotes `field`, and says what was `expected`.
    pub fn unexpected(&self, expected: &str, field: &str) -> TextError {
        self.error(TextErrorKind::unexpected(expected, field))
    }
}
