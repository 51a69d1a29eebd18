//! The titles above the first header, and headers that only look like titles.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::format;
use std::io::Read;
use std::string::String;

use super::{Scanner, TextError, TextErrorKind};

/// What a line holds that starts with neither a digit nor a sign.
#[derive(Default)]
struct Contents {
    has_letter: bool,
    numbers: u64,
    /// In a header, this would be the length of a row.
    second_number: u64,
}

impl<R: Read> Scanner<R> {
    /// The fields of the first line that is not a title.
    ///
    /// To pass over a header would make the first row the header, and the answer silently wrong.
    /// So `N` numbers without a letter are refused, whatever comes before them. After `#` they are
    /// a comment, but only if a header follows that cannot be their first row.
    pub fn first_header<const N: usize>(
        &mut self,
        header: &'static str,
    ) -> Result<[String; N], TextError> {
        self.seen_header = true;
        let mut doubt = None;
        loop {
            let delimiters = self.skip_separators()?;
            if self.at_number()? {
                self.at_value(delimiters, 0)?;
                return self.fields().map_err(|error| match error.kind {
                    TextErrorKind::WrongValueCount { .. } => doubt.unwrap_or(error),
                    _ => error,
                });
            }
            let len = self.word_len()?;
            let first_word = self.buffer[self.at..][..len].to_vec();
            let line = self.pass_line()?;
            if !line.has_letter && line.numbers == N as u64 {
                let expected = format!("a line `{header}` that starts with a digit");
                let refusal = self.error(TextErrorKind::unexpected(&expected, &first_word));
                if !first_word.starts_with(b"#") || line.second_number == N as u64 {
                    return Err(refusal);
                }
                doubt = Some(refusal);
            }
            if !self.leave_line()? {
                return Err(doubt.unwrap_or(self.error(TextErrorKind::NoHeader { header })));
            }
        }
    }

    /// Moves to the end of this line.
    fn pass_line(&mut self) -> Result<Contents, TextError> {
        let (mut line, mut in_number) = (Contents::default(), false);
        while let Some(byte) = self.peek(0)?.filter(|byte| !matches!(byte, b'\n' | b'\r')) {
            line.numbers += u64::from(byte.is_ascii_digit() && !in_number);
            in_number = byte.is_ascii_digit();
            if in_number && line.numbers == 2 {
                line.second_number =
                    line.second_number.saturating_mul(10).saturating_add((byte - b'0').into());
            }
            line.has_letter = line.has_letter || self.at_letter(byte)?;
            self.at += 1;
        }
        Ok(line)
    }

    /// Whether `byte`, which is next, starts a letter of any script. Broken UTF-8 is no letter.
    fn at_letter(&mut self, byte: u8) -> Result<bool, TextError> {
        let len = byte.leading_ones().clamp(1, 4) as usize;
        Ok(self.peek(len - 1)?.is_some()
            && str::from_utf8(&self.buffer[self.at..][..len])
                .is_ok_and(|text| text.starts_with(char::is_alphabetic)))
    }
}
