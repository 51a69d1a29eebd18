//! The contest format: a line `H W N`, then H rows of W arrows, 0 for down and 1 for right.
//!
//! N is the day, counting from 1. The input is UTF-8, in any of the layouts that [`TextError`]
//! lists. Readers need no buffering of their own.
//!
//! Needs the `std` feature.
//!
//! ```
//! use grid_toggle_walk::{Exit, text};
//!
//! let input = "2 3 2\n1 1 1\n1 1 1\n";
//! let (_shape, exit) = text::solve_cases(input.as_bytes()).next().unwrap()?;
//! assert_eq!(exit, Exit::Right { row: 1 });
//! Ok::<(), text::TextError>(())
//! ```

use core::str::FromStr;
use std::format;
use std::io::Read;

use grid_core::Shape;
use grid_core::internal::lexer::{self, BitNames, Lexer, TitleRule};
pub use grid_core::{TextError, TextErrorKind};

use crate::bits::Bits;
use crate::{Board, Count, Exit, ExitStream};

const HEADER: &str = "H W N";
const ARROWS: BitNames =
    BitNames { bit: "an arrow (0 or 1)", row: "a row of arrows all spaced out or all joined" };

/// Solves each case of the input in turn, and yields its shape and the exit of day N.
///
/// N has to be below 2^64, and a line `0 0 0` may follow the last case. The iterator ends with the
/// input, or after its first error. Running out of memory is such an error, and so is a value after
/// `0 0 0`. A case takes O(HW) time and O(W) memory.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<(Shape, Exit), TextError>> {
    lexer::cases(reader, solve_case)
}

fn solve_case(lexer: &mut Lexer<'_>) -> Result<Option<(Shape, Exit)>, TextError> {
    let follows_a_case = lexer.offset() > 0;
    let Some(header) = lexer.next_header(HEADER, TitleRule::Bits)? else { return Ok(None) };
    if follows_a_case && lexer.are_zero(&header) {
        return lexer.expect_end().map(|()| None);
    }
    let [rows, cols, day] = header;
    let shape = lexer.shape(&rows, &cols, u64::MAX)?;
    let walks = lexer.number("a day", &day, 1..=u64::MAX)? - 1;
    let mut stream = ExitStream::new(shape, walks);
    lexer.bit_rows(shape, &ARROWS, &mut |words, count| stream.push_bits(words, count))?;
    Ok(Some((shape, stream.finish().map_err(|error| lexer.error(error))?)))
}

/// Reads an input of one case, and returns its board and the N − 1 walks before its day.
///
/// N may have up to 10,000 digits, if `C` can hold it. A line `0 0 0` may follow the case. It
/// takes O(HW) time.
///
/// # Errors
/// A [`TextError`] for bad text, for a second case, when memory runs out, or at the header for more
/// than `max_cells`.
pub fn read_case<C: Count>(mut reader: impl Read, max_cells: u64) -> Result<(Board, C), TextError> {
    let lexer = &mut Lexer::new(&mut reader);
    let [rows, cols, day] = lexer.header(HEADER, TitleRule::Bits)?;
    let shape = lexer.shape(&rows, &cols, max_cells)?;
    let walks = walks_before(lexer, &day)?;
    let mut arrows = Bits::default();
    lexer.bit_rows(shape, &ARROWS, &mut |words, count| arrows.extend(words, count))?;
    expect_end_or_mark(lexer)?;
    Ok((Board { shape, arrows }, walks))
}

/// Parses the field `day`, and returns the number of walks before that day.
fn walks_before<C: Count>(lexer: &Lexer<'_>, day: &str) -> Result<C, TextError> {
    // `from_str_radix` alone would take a sign, and for some types underscores.
    let is_digits = day.bytes().all(|byte| byte.is_ascii_digit());
    match C::from_str_radix(day, 10) {
        Ok(day) if is_digits && !day.is_zero() => Ok(day - C::one()),
        Err(_) if is_digits => {
            Err(lexer.unexpected(&format!("a day below 2^{}", 8 * size_of::<C>()), day))
        }
        _ => Err(lexer.unexpected("a day of 1 or more", day)),
    }
}

/// Refuses anything from here on but one line `0 0 0`, which may be left out.
fn expect_end_or_mark(lexer: &mut Lexer<'_>) -> Result<(), TextError> {
    match lexer.expect_end() {
        // The lexer is still at the word that it refused, so that line can be read as a header.
        Err(refusal @ TextError { kind: TextErrorKind::Unexpected { .. }, .. }) => {
            match lexer.next_fields::<3>() {
                Ok(Some(header)) if lexer.are_zero(&header) => lexer.expect_end(),
                Err(failure @ TextError { kind: TextErrorKind::Io(_), .. }) => Err(failure),
                _ => Err(refusal),
            }
        }
        outcome => outcome,
    }
}

/// Reads rows of arrows with no header, as a board prints them. The first row sets the width. O(HW).
///
/// Needs the `std` feature.
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut bytes = text.as_bytes();
        let mut lexer = Lexer::new(&mut bytes);
        let mut arrows = Bits::default();
        let shape =
            lexer.bit_rows_to_end(&ARROWS, &mut |words, count| arrows.extend(words, count))?;
        Ok(Self { shape, arrows })
    }
}
