//! Decides whether the titles above a header could hide the real one.
//!
//! A title is a line that starts with neither a digit nor a sign. So is `Input: 2 2`. Titles could
//! hide a header if together they hold as many numbers as it has fields. They are refused where
//! skipping that header would be likely to go unnoticed:
//!
//! - The first row is taken for the header.
//! - The titles hold a whole case, and the second case is taken for the first.
//!
//! This is a guard against common slips, and no proof. Elsewhere a hidden header usually makes the
//! first case fail, and that error says which lines were skipped.

use std::string::String;

use super::number::parse;
use super::title_numbers::{Number, is_digit, numbers};
use super::words::is_wide_blank;
use super::{TextError, TextErrorKind};
use crate::Direction;

/// The marks that spreadsheets and word processors put around a value.
const QUOTES: [char; 6] = ['"', '\'', '\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}'];

/// What a format has under its header. It decides which titles could hide that header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleRule {
    /// Rows of any width, so any of them could pass for the header.
    AnyRows,
    /// Rows of numbers, whose count and width are the header's first two fields.
    Grid,
    /// The same with bits. A row that passes for a header makes the next row too long.
    Bits,
    /// A list of moves, whose length is the header's second field.
    Moves,
    /// Lines that never look like the header.
    Other,
    /// Cases that the header counts. No second header follows that could be taken for it.
    CountedCases,
}

/// What the titles so far hold. It takes O(1) memory.
pub(super) struct Titles {
    rule: TitleRule,
    /// The header's fields, as in `R C`.
    header: &'static str,
    field_count: u64,
    number_count: u64,
    last_number: Option<Number>,
    /// Whether a number could be `field_count`, and so the width of rows that look like a header.
    holds_field_count: bool,
    /// The fewest digits, moves or lines that later titles need, to complete a case that starts in these.
    lacking: Option<u64>,
    /// The first title with a number, once there is one.
    numbered_line: u64,
    /// The first title that is nothing but numbers in quotes.
    quoted_line: Option<u64>,
}

impl Titles {
    pub(super) fn new(rule: TitleRule, header: &'static str, field_count: usize) -> Self {
        Self {
            rule,
            header,
            field_count: field_count as u64,
            number_count: 0,
            last_number: None,
            holds_field_count: false,
            lacking: None,
            numbered_line: 0,
            quoted_line: None,
        }
    }

    /// Adds the title `text`, which is on `line`.
    pub(super) fn add(&mut self, line: u64, text: &str) {
        if self.number_count == 0 {
            self.numbered_line = line;
        }
        if is_quoted(text) {
            self.quoted_line.get_or_insert(line);
        }
        let is_comment = text.starts_with('#');
        if !is_comment {
            self.supply(self.body_in(text));
        }
        for (number, text_after) in numbers(text) {
            self.number_count += 1;
            self.holds_field_count |= number.least_from(self.field_count) == Some(self.field_count);
            self.lacking = self.lacking.into_iter().chain(self.body_under(number)).min();
            self.last_number = Some(number);
            // Moves may follow their header on the same line.
            if self.rule == TitleRule::Moves && !is_comment {
                self.supply(count_moves(text_after));
            }
        }
    }

    /// Takes `count` digits, moves or lines off what a case still lacks.
    fn supply(&mut self, count: u64) {
        self.lacking = self.lacking.map(|lacking| lacking.saturating_sub(count));
    }

    /// Counts the digits, moves or lines that the title `text` adds to a case before its own numbers
    /// can start another.
    fn body_in(&self, text: &str) -> u64 {
        match self.rule {
            TitleRule::Grid | TitleRule::Bits => numbers(text).map(|it| it.0.digit_count()).sum(),
            // A line of only moves ends a case, even if their count is wrong.
            TitleRule::Moves if text.chars().all(|it| is_move(it) || is_separator(it)) => u64::MAX,
            TitleRule::Moves => count_moves(text.split(is_digit).next().unwrap_or(text)),
            TitleRule::AnyRows | TitleRule::Other | TitleRule::CountedCases => 1,
        }
    }

    /// The fewest digits, moves or lines in a case whose header has `last_number` and then `number`.
    fn body_under(&self, number: Number) -> Option<u64> {
        match self.rule {
            // The first row could be taken for the header, so no later title is needed.
            TitleRule::AnyRows => Some(0),
            TitleRule::Grid | TitleRule::Bits => {
                Some(self.last_number?.least_from(1)?.saturating_mul(number.least_from(1)?))
            }
            TitleRule::Moves => {
                let count = number.least_from(0)?;
                // A date is no side. After one, only a whole line of moves shows a case.
                Some(if matches!(self.last_number?, Number::Date) { u64::MAX } else { count })
            }
            TitleRule::Other => (self.number_count >= self.field_count).then_some(1),
            TitleRule::CountedCases => None,
        }
    }

    /// Refuses titles that could hide a header, whatever line follows them.
    pub(super) fn check(&self) -> Result<(), TextError> {
        self.refuse_if(self.lacking == Some(0))
    }

    /// Refuses titles that could hide a header whose first row is `fields`.
    pub(super) fn check_above(&self, fields: &[String]) -> Result<(), TextError> {
        let width = fields.get(1).and_then(|field| parse(field.as_bytes()));
        let widths_match = self.holds_field_count && width == Some(self.field_count);
        self.refuse_if(self.rule == TitleRule::Grid && widths_match)
    }

    fn refuse_if(&self, could_go_unnoticed: bool) -> Result<(), TextError> {
        if could_go_unnoticed && self.number_count >= self.field_count {
            self.check_quotes()?;
            let kind = TextErrorKind::HiddenHeader { header: self.header };
            return Err(TextError { line: self.numbered_line, kind, skipped_titles: None });
        }
        Ok(())
    }

    /// Refuses titles of which one is nothing but numbers in quotes.
    pub(super) fn check_quotes(&self) -> Result<(), TextError> {
        let Some(line) = self.quoted_line else { return Ok(()) };
        Err(TextError { line, kind: TextErrorKind::QuotedValues, skipped_titles: None })
    }
}

/// Counts the letters in those words of `text` that are only moves.
fn count_moves(text: &str) -> u64 {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| word.chars().all(is_move)).map(|word| word.len() as u64).sum()
}

fn is_move(letter: char) -> bool {
    Direction::from_letter(letter).is_some()
}

/// Whether `text` is nothing but numbers in quotes.
fn is_quoted(text: &str) -> bool {
    let belongs = |it| is_digit(it) || QUOTES.contains(&it) || is_separator(it);
    text.contains(is_digit) && text.contains(QUOTES) && text.chars().all(belongs)
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';') || is_wide_blank(character)
}
