//! The titles above the first header, and headers that only look like titles.
//!
//! A title is a line that starts with neither a digit nor a sign. So is `Input: 2 2`, a header in
//! disguise. Passing over it would make the first row the header, and the answer silently wrong.
//! A title with as many numbers as a header is therefore refused in two cases:
//!
//! - It has no letter and does not start with `#`. Then a stray character is the likely cause.
//! - The text after it is just what it would announce as a header. The format says what that is.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::format;
use std::io::Read;
use std::string::String;

use super::{Scanner, TextError, TextErrorKind};
use crate::GridError;

/// The most bytes in all titles together: far more than anybody writes above a case.
const MAX_TITLE_BYTES: u64 = 1 << 20;
/// The most text that is held to see whether a title announces it. This is four times a contest's
/// largest case, a million numbers of three digits.
const MAX_LOOK_AHEAD_BYTES: u64 = 1 << 24;

/// What matters of a title, where a header has `N` fields.
struct Title<const N: usize> {
    has_letter: bool,
    /// How many runs of digits it holds.
    number_count: usize,
    /// The first `N` of those, in ASCII digits.
    numbers: [String; N],
}

impl<R: Read> Scanner<R> {
    /// The fields of the first line that is not a title. `header` names them, as in `R C`.
    ///
    /// `pass_case` is tried after each title that could be a header, with its numbers as the fields.
    /// It has to succeed just if what follows is what they announce. What it reads is read again.
    pub fn first_header<const N: usize>(
        &mut self,
        header: &'static str,
        mut pass_case: impl FnMut(&mut Self, [String; N]) -> Result<(), TextError>,
    ) -> Result<[String; N], TextError> {
        self.seen_header = true;
        let mut title_bytes = 0;
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_number()? {
                self.at_value(delimiters, 0)?;
                return self.fields();
            }
            let len = self.word_len()?;
            let first_word = self.buffer[self.at..][..len].to_vec();
            let title = self.pass_title::<N>(&mut title_bytes)?;
            if title.number_count == N {
                let is_bare = !title.has_letter && !first_word.starts_with(b"#");
                if is_bare || self.may_follow(|scanner| pass_case(scanner, title.numbers))? {
                    let expected = format!("a line `{header}` that starts with a digit");
                    return Err(self.error(TextErrorKind::unexpected(&expected, &first_word)));
                }
            }
            if !self.leave_line()? {
                return Err(self.error(TextErrorKind::NoHeader { header }));
            }
        }
    }

    /// Reads to the end of this line, and adds its length to `title_bytes`.
    fn pass_title<const N: usize>(&mut self, title_bytes: &mut u64) -> Result<Title<N>, TextError> {
        let numbers = [const { String::new() }; N];
        let mut title = Title { has_letter: false, number_count: 0, numbers };
        let mut in_number = false;
        while !matches!(self.peek(0)?, None | Some(b'\n' | b'\r')) {
            let character = self.peek_char()?;
            let digit = character.and_then(ascii_digit);
            if let Some(digit) = digit {
                title.number_count += usize::from(!in_number);
                if let Some(number) = title.numbers.get_mut(title.number_count - 1) {
                    number.push(digit);
                }
            }
            in_number = digit.is_some();
            title.has_letter |= character.is_some_and(char::is_alphabetic);

            // Broken UTF-8 is passed a byte at a time.
            let len = character.map_or(1, char::len_utf8);
            self.at += len;
            *title_bytes += len as u64;
            if *title_bytes > MAX_TITLE_BYTES {
                let expected = format!("titles of at most {MAX_TITLE_BYTES} bytes");
                return Err(self.error(TextErrorKind::TooLong { expected }));
            }
        }
        Ok(title)
    }

    /// Whether `pass` accepts the text from here on, or finds no fault as far as it may look.
    /// The scanner stays where it is.
    fn may_follow(
        &mut self,
        pass: impl FnOnce(&mut Self) -> Result<(), TextError>,
    ) -> Result<bool, TextError> {
        match self.look_ahead(|scanner| scanner.within(MAX_LOOK_AHEAD_BYTES, pass)) {
            None | Some(Ok(())) => Ok(true),
            Some(Err(error)) => match error.kind {
                // These say nothing about the text.
                TextErrorKind::Io(_) | TextErrorKind::Grid(GridError::OutOfMemory { .. }) => {
                    Err(error)
                }
                _ => Ok(false),
            },
        }
    }
}

/// The ASCII digit with the value of `character`, if that is a decimal digit of any script.
fn ascii_digit(character: char) -> Option<char> {
    // The gaps hold fractions, superscripts and the like, and no decimal digit.
    let is_digit = |character: &char| {
        matches!(character, '0'..='9' | '\u{660}'..'\u{2000}' | '\u{a620}'..)
            && character.is_numeric()
    };
    // Unicode puts each script's digits side by side from 0 to 9, so those before one give its value.
    let digits_so_far = ('\0'..=character).rev().take_while(is_digit).count();
    let value = digits_so_far.checked_sub(1)? % 10;
    char::from_digit(value as u32, 10)
}
