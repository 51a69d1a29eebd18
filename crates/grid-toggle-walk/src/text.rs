//! The contest format: a line `H W N`, then H rows of W arrows, 0 for down and 1 for right.
//!
//! N is the day, counting from 1. The input is UTF-8, in any of the layouts that [`TextError`]
//! lists. Readers need no buffering of their own.
//!
//! ```
//! use grid_toggle_walk::{Exit, text};
//!
//! let input = "2 3 2\n1 1 1\n1 1 1\n";
//! let (_shape, exit) = text::solve_cases(input.as_bytes()).next().unwrap()?;
//! assert_eq!(exit, Exit::Right { row: 1 });
//! # Ok::<(), text::TextError>(())
//! ```

use core::str::FromStr;
use std::format;
use std::io::Read;

use grid_core::internal::Scanner;
use grid_core::{GridError, Shape};
pub use grid_core::{TextError, TextErrorKind};

use crate::bits::Bits;
use crate::{Board, Count, Exit, ExitStream};

const HEADER: &str = "H W N";
const END_MARK: [&str; 3] = ["0"; 3];

/// The shape and day N's exit for each case, in O(HW) time and O(W) memory. N is below 2^64.
///
/// It ends with the input, at a header `0 0 0`, or after its first error. Running out of memory
/// is such an error.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<(Shape, Exit), TextError>> {
    Scanner::new(reader).cases(|scanner| {
        let Some([rows, cols, day]) = scanner.next_header(HEADER)? else { return Ok(None) };
        if [&rows, &cols, &day] == END_MARK {
            return Ok(None);
        }
        let shape = scanner.shape(&rows, &cols)?;
        let mut stream = ExitStream::new(shape, scanner.number("a day", &day, 1..=u64::MAX)? - 1);
        read_rows(scanner, shape, |words, count| stream.push_bits(words, count))?;
        Ok(Some((shape, stream.finish().map_err(|error| scanner.error(error))?)))
    })
}

/// The board of the only case and the walks before its day, N − 1. O(HW).
///
/// N may have up to 10,000 digits, if `C` holds them.
///
/// # Errors
/// A [`TextError`] for bad text, for a second case, when memory runs out, or at the header for more
/// than `max_cells`.
pub fn read_case<C: Count>(reader: impl Read, max_cells: u64) -> Result<(Board, C), TextError> {
    let scanner = &mut Scanner::new(reader);
    let [rows, cols, day] = scanner.first_header(HEADER)?;
    let shape = scanner.shape(&rows, &cols)?;
    shape.check_area(max_cells).map_err(|error| scanner.error(error))?;
    let digits = day.bytes().all(|byte| byte.is_ascii_digit());
    let walks = match C::from_str_radix(&day, 10) {
        Ok(day) if digits && !day.is_zero() => day - C::one(),
        Err(_) if digits => {
            let expected = format!("a day below 2^{}", 8 * size_of::<C>());
            return Err(scanner.unexpected(&expected, &day));
        }
        _ => return Err(scanner.unexpected("a day of 1 or more", &day)),
    };
    let mut arrows = Bits::default();
    read_rows(scanner, shape, |words, count| arrows.extend(words, count))?;
    expect_end_or_mark(scanner)?;
    Ok((Board { shape, arrows }, walks))
}

fn expect_end_or_mark(scanner: &mut Scanner<impl Read>) -> Result<(), TextError> {
    match scanner.expect_end() {
        // The scanner still rests on the word that it refused.
        Err(extra @ TextError { kind: TextErrorKind::Unexpected { .. }, .. }) => {
            match scanner.fields() {
                Ok(fields) if fields == END_MARK => Ok(()),
                Err(failure @ TextError { kind: TextErrorKind::Io(_), .. }) => Err(failure),
                _ => Err(extra),
            }
        }
        outcome => outcome,
    }
}

fn read_rows(
    scanner: &mut Scanner<impl Read>,
    shape: Shape,
    mut sink: impl FnMut(&[u64], usize) -> Result<(), GridError>,
) -> Result<(), TextError> {
    scanner.rows(shape, |scanner| read_row(scanner, shape.cols().into(), &mut sink))
}

/// Returns how many arrows the line holds. `sink` gets no more than `most`, and none once it fails.
fn read_row(
    scanner: &mut Scanner<impl Read>,
    most: u64,
    mut sink: impl FnMut(&[u64], usize) -> Result<(), GridError>,
) -> Result<u64, TextError> {
    let mut failure = None;
    let found = scanner.arrow_row(most, |words, count| {
        if failure.is_none()
            && let Err(error) = sink(words, count)
        {
            failure = Some(error);
        }
    })?;
    failure.map_or(Ok(found), |error| Err(scanner.error(error)))
}

/// Reads rows of arrows with no header, as a board prints them. The first row sets the width. O(HW).
impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut scanner = Scanner::new(text.as_bytes());
        let (mut arrows, mut rows, mut cols) = (Bits::default(), 0, 0);
        while scanner.next_line()? {
            let found =
                read_row(&mut scanner, u64::MAX, |words, count| arrows.extend(words, count))?;
            if rows == 0 {
                cols = found;
            }
            scanner.check_values(cols, found)?;
            rows += 1;
        }
        let shape = match (rows.try_into(), cols.try_into()) {
            (Ok(rows), Ok(cols)) => Shape::new(rows, cols),
            _ => Err(GridError::SideOutOfRange { rows, cols }),
        };
        Ok(Self { shape: shape.map_err(|error| scanner.error(error))?, arrows })
    }
}
