//! Finds the numbers in a title, and tells dates and times from the others.

use core::iter;

use super::number::parse;

/// The marks between the parts of a date or a time.
const DATE_MARKS: [char; 4] = ['-', '/', '.', ':'];

/// A number in a title.
#[derive(Clone, Copy)]
pub(super) enum Number {
    /// A run of `len` digits. A `value` past 64 bits is `u64::MAX`. Digits of another script than
    /// ASCII have none, and count as any value.
    Digits { value: Option<u64>, len: u64 },
    /// A date or a time. It is never a field of a header, and its digits belong to no row.
    Date,
}

impl Number {
    /// Returns the least value from `floor` up that this number could have as a header's field.
    pub(super) fn least_from(self, floor: u64) -> Option<u64> {
        match self {
            Self::Digits { value, .. } => Some(value.unwrap_or(floor)).filter(|&it| it >= floor),
            Self::Date => None,
        }
    }

    /// Counts the digits that could belong to a row.
    pub(super) fn digit_count(self) -> u64 {
        match self {
            Self::Digits { len, .. } => len,
            Self::Date => 0,
        }
    }
}

/// Lists the numbers in `title`, each with the text between it and the next one.
pub(super) fn numbers(title: &str) -> impl Iterator<Item = (Number, &str)> {
    let mut rest = title.trim_start_matches(|it| !is_digit(it));
    iter::from_fn(move || {
        let (digits, after) = split_digits(rest)?;
        let (number, after) = match skip_date(digits, after) {
            Some(after_date) => (Number::Date, after_date),
            None => {
                let value = digits.is_ascii().then(|| parse(digits.as_bytes()).unwrap_or(u64::MAX));
                (Number::Digits { value, len: digits.chars().count() as u64 }, after)
            }
        };
        let text_after;
        (text_after, rest) = after.split_at(after.find(is_digit).unwrap_or(after.len()));
        Some((number, text_after))
    })
}

/// If the digits `first` start a date or a time that goes on in `after`, returns the text past it.
///
/// That is `H:MM`, or three or more runs of digits joined by `DATE_MARKS`.
fn skip_date<'a>(first: &str, after: &'a str) -> Option<&'a str> {
    let next_part = |text: &'a str| split_digits(text.strip_prefix(DATE_MARKS)?);
    let (second, mut rest) = next_part(after)?;
    let mut is_date =
        after.starts_with(':') && first.chars().count() <= 2 && second.chars().count() == 2;
    while let Some((_, after_part)) = next_part(rest) {
        (is_date, rest) = (true, after_part);
    }
    is_date.then_some(rest)
}

/// Splits `text` after the digits that it starts with. `None` if it starts with none.
fn split_digits(text: &str) -> Option<(&str, &str)> {
    let len = text.find(|it| !is_digit(it)).unwrap_or(text.len());
    (len > 0).then(|| text.split_at(len))
}

/// Whether `character` is a digit of any script. The ranges leave out fractions and superscripts.
pub(super) fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '\u{660}'..'\u{2000}' | '\u{a620}'..) && character.is_numeric()
}
