//! Reads a contest's exact form. The crates' own readers would forgive what a validator has to refuse.

use std::ops::RangeInclusive;

use crate::Outcome;

/// The most bytes that an error quotes. Any 64-bit number fits.
const MAX_QUOTED: usize = 24;

/// A cursor over the input, which counts lines for its error messages.
#[derive(Debug)]
pub struct StrictReader<'a> {
    /// The bytes not yet read.
    pub rest: &'a [u8],
    line: u32,
}

impl<'a> StrictReader<'a> {
    /// A reader at the start of `text`.
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Reads `rows` lines of `cols` numbers, each as [`number`](Self::number) does.
    pub fn grid(
        &mut self,
        rows: u32,
        cols: u32,
        name: &str,
        range: RangeInclusive<u32>,
    ) -> Outcome {
        (1..=rows * cols).try_for_each(|count| {
            let separator = if count % cols == 0 { b'\n' } else { b' ' };
            self.number(name, range.clone(), separator).map(drop)
        })
    }

    /// Reads a number in `range`, and the `separator` after it. An error calls the number `name`.
    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<u32>,
        separator: u8,
    ) -> Outcome<u32> {
        let len = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.rest.split_at(len);
        if let [b'0', _, ..] = digits {
            return self.refuse(&format!("{name} with no leading zero"), len);
        }
        let Some(number) = str::from_utf8(digits)?.parse().ok().filter(|n| range.contains(n))
        else {
            return self.refuse(&format!("{name} from {} to {}", range.start(), range.end()), len);
        };
        self.rest = rest;
        self.separator(separator)?;
        Ok(number)
    }

    /// Reads `separator`, which is a space or a line feed.
    pub fn separator(&mut self, separator: u8) -> Outcome {
        let Some(rest) = self.rest.strip_prefix(&[separator]) else {
            return self.refuse(if separator == b' ' { "a space" } else { "a line feed" }, 1);
        };
        self.rest = rest;
        self.line += u32::from(separator == b'\n');
        Ok(())
    }

    /// Fails with a message that says what was `expected`, and quotes the next `len` bytes.
    pub fn refuse<T>(&self, expected: &str, len: usize) -> Outcome<T> {
        let found = match self.rest.get(..len.clamp(1, MAX_QUOTED)) {
            Some(bytes) => format!("\"{}\"", bytes.escape_ascii()),
            None => "the end of the input".into(),
        };
        Err(format!("line {}: expected {expected}, found {found}", self.line).into())
    }
}
