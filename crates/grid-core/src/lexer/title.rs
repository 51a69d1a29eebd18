//! Notes what the titles hold, as far as it could be a header in disguise.

use std::vec::Vec;

use super::number::parse;
use super::words::WIDE_BLANKS;
use super::{TextError, TextErrorKind};
use crate::memory::try_extend;
use crate::{Direction, GridError};

/// The marks that spreadsheets and word processors put around a value.
const QUOTES: [char; 6] = ['"', '\'', '\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}'];

/// A run of digits in a title.
#[derive(Clone, Copy, PartialEq)]
enum Number {
    /// ASCII digits. A value past 64 bits is `u64::MAX`.
    Value(u64),
    /// The `00` of a time such as `05:00`, which nobody means as a count of 0.
    OnTheClock,
    /// Digits of another script, which count as any value.
    Unknown,
}

/// What the titles above a header hold.
#[derive(Default)]
pub(super) struct Titles {
    numbers: Vec<Number>,
    /// How many numbers come before the last title that is nothing but moves.
    numbers_before_moves: usize,
    first_line: Option<u64>,
    first_line_with_number: Option<u64>,
    /// The first title that is nothing but numbers in quotes.
    first_quoted_line: Option<u64>,
}

impl Titles {
    /// Adds the title `text`, which is on `line` and is not empty.
    pub(super) fn add(&mut self, line: u64, text: &str) -> Result<(), GridError> {
        self.first_line.get_or_insert(line);
        let mut rest = text;
        while let Some(start) = rest.find(is_digit) {
            let before = &text[..text.len() - rest.len() + start];
            let after = rest[start..].trim_start_matches(is_digit);
            let digits = &rest[start..rest.len() - after.len()];
            try_extend(&mut self.numbers, &[classify(before, digits, after)])?;
            self.first_line_with_number.get_or_insert(line);
            rest = after;
        }

        let holds_only = |is_wanted: fn(char) -> bool| {
            text.chars().all(|character| is_wanted(character) || is_separator(character))
        };
        if holds_only(|letter| Direction::from_letter(letter).is_some()) {
            self.numbers_before_moves = self.numbers.len();
        }
        let has_both = text.contains(is_digit) && text.contains(QUOTES);
        if has_both && holds_only(|it| is_digit(it) || QUOTES.contains(&it)) {
            self.first_quoted_line.get_or_insert(line);
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.first_line.is_none()
    }

    pub(super) fn number_count(&self) -> usize {
        self.numbers.len()
    }

    /// Whether one of the numbers could be `value`.
    pub(super) fn could_hold(&self, value: u64) -> bool {
        self.numbers.contains(&Number::Value(value)) || self.numbers.contains(&Number::Unknown)
    }

    /// Whether a title of nothing but moves follows at least `count` numbers.
    pub(super) fn has_moves_after(&self, count: usize) -> bool {
        self.numbers_before_moves >= count
    }

    pub(super) fn has_quoted_line(&self) -> bool {
        self.first_quoted_line.is_some()
    }

    /// Refuses these titles, for a format with the fields `header` and that many of them.
    pub(super) fn refusal(&self, header: &'static str, field_count: usize) -> Refusal {
        let line = self.first_quoted_line.or(self.first_line_with_number).or(self.first_line);
        let is_quoted = self.has_quoted_line();
        Refusal { line: line.unwrap_or(1), is_quoted, header, field_count: field_count as u64 }
    }
}

/// The facts for an error that blames the titles.
#[derive(Clone, Copy)]
pub(super) struct Refusal {
    line: u64,
    is_quoted: bool,
    header: &'static str,
    pub(super) field_count: u64,
}

impl Refusal {
    pub(super) fn error(self) -> TextError {
        let kind = match self.is_quoted {
            true => TextErrorKind::QuotedValues,
            false => TextErrorKind::HiddenHeader { header: self.header },
        };
        TextError { line: self.line, kind }
    }
}

/// Reads `digits`, which stand between `before` and `after` in a title.
fn classify(before: &str, digits: &str, after: &str) -> Number {
    let follows_time = before.strip_suffix(':').is_some_and(|it| it.ends_with(is_digit));
    let starts_time = after.strip_prefix(':').is_some_and(|it| it.starts_with(is_digit));
    if !digits.is_ascii() {
        Number::Unknown
    } else if digits == "00" && (follows_time || starts_time) {
        Number::OnTheClock
    } else {
        Number::Value(parse(digits.as_bytes()).unwrap_or(u64::MAX))
    }
}

/// Whether `character` is a digit of any script. The ranges leave out fractions and superscripts.
fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '\u{660}'..'\u{2000}' | '\u{a620}'..) && character.is_numeric()
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';') || WIDE_BLANKS.contains(&character)
}
