//! Skips the titles above the first header, unless they could hide the real one.
//!
//! A title is a line that starts with neither a digit nor a sign. So is `Input: 2 2`. Skipping that
//! line would make the first row the header, and the answer silently wrong.

use std::format;
use std::string::String;

use super::{Lexer, TextError, TextErrorKind};
use crate::Direction;

/// The most bytes in all titles together: far more than anybody writes above a case.
const MAX_TITLE_BYTES: u64 = 1 << 20;

/// What a format has under its header. It decides which titles could hide a header.
///
/// Titles are suspect only if together they hold as many numbers as the header has fields. A number
/// is a run of digits, and one in another script than ASCII could be any value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TitleRule {
    /// Rows of any width.
    AnyRows,
    /// Rows of numbers. Titles are refused if one of their numbers is the count of fields, because
    /// a row of that width looks like a header.
    Grid,
    /// Rows of bits. The same holds, if the line taken for the header has only 0 and 1.
    Bits,
    /// A list of moves. Titles are refused if one of their numbers is 0, or a later title is
    /// nothing but moves, because the next case's header would follow.
    Moves,
    /// Lines that never look like the header. No title is refused.
    Other,
}

/// What the titles so far hold.
#[derive(Default)]
struct Titles {
    bytes: u64,
    number_count: usize,
    first_number_line: u64,
    /// Whether some number could be 0.
    has_zero: bool,
    /// Whether some number could be the header's count of fields.
    has_field_count: bool,
    /// Whether a title of nothing but moves came after enough numbers for a header.
    has_moves: bool,
}

impl Lexer<'_> {
    /// Skips any titles, and reads the first header. `names` lists its fields, as in `R C`.
    pub fn header<const N: usize>(
        &mut self,
        names: &'static str,
        body: TitleRule,
    ) -> Result<[String; N], TextError> {
        let mut titles = Titles::default();
        let found = self.skip_titles(&mut titles, N)?;
        let fields = found.then(|| self.fields::<N>());
        let is_bit = |field: &String| field == "0" || field == "1";
        let could_go_on = match body {
            TitleRule::AnyRows => true,
            TitleRule::Grid => titles.has_field_count,
            TitleRule::Bits => {
                titles.has_field_count && matches!(&fields, Some(Ok(row)) if row.iter().all(is_bit))
            }
            TitleRule::Moves => titles.has_zero || titles.has_moves,
            TitleRule::Other => false,
        };
        if titles.number_count >= N && could_go_on {
            let kind = TextErrorKind::HiddenHeader { header: names };
            return Err(TextError { line: titles.first_number_line, kind });
        }
        fields.unwrap_or_else(|| Err(self.error(TextErrorKind::NoHeader { header: names })))
    }

    /// Moves to the first line that starts with a number. False if the input ends first.
    fn skip_titles(&mut self, titles: &mut Titles, field_count: usize) -> Result<bool, TextError> {
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_number()? {
                return self.at_value(delimiters, 0);
            }
            self.skip_title(titles, field_count)?;
            if !self.leave_line()? {
                return Ok(false);
            }
        }
    }

    /// Reads to the end of this line, and notes in `titles` what it holds.
    fn skip_title(&mut self, titles: &mut Titles, field_count: usize) -> Result<(), TextError> {
        let mut is_moves = self.is_word(0)?;
        // The digits of the current number so far. Inside it, `None` stands for any value.
        let mut number: Option<Option<usize>> = None;
        loop {
            let is_over = matches!(self.peek(0)?, None | Some(b'\n' | b'\r'));
            let character = self.peek_char(0)?;
            if let Some(digit) = character.filter(|&character| is_digit(character)) {
                let parts = number.unwrap_or(Some(0)).zip(digit.to_digit(10));
                number =
                    Some(parts.map(|(high, low)| high.min(u16::MAX.into()) * 10 + low as usize));
            } else if let Some(value) = number.take() {
                if titles.number_count == 0 {
                    titles.first_number_line = self.line();
                }
                titles.number_count += 1;
                titles.has_zero |= value.is_none_or(|value| value == 0);
                titles.has_field_count |= value.is_none_or(|value| value == field_count);
            }
            if is_over {
                titles.has_moves |= is_moves && titles.number_count >= field_count;
                return Ok(());
            }
            is_moves &= character.and_then(Direction::from_letter).is_some() || !self.is_word(0)?;

            // Broken UTF-8 is skipped a byte at a time.
            let len = character.map_or(1, char::len_utf8);
            self.buffer.at += len;
            titles.bytes += len as u64;
            if titles.bytes > MAX_TITLE_BYTES {
                let expected = format!("titles of at most {MAX_TITLE_BYTES} bytes");
                return Err(self.error(TextErrorKind::TooLong { expected }));
            }
        }
    }
}

/// Whether `character` is a digit of any script. The gaps hold fractions and superscripts.
fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '\u{660}'..'\u{2000}' | '\u{a620}'..) && character.is_numeric()
}
