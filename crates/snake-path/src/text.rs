//! The contest format: a line `R C`, then R rows of C weights below 2^64.
//!
//! The input is UTF-8, in any of the [accepted layouts](TextError#accepted-layouts). Readers need no
//! buffering of their own.
//!
//! Needs the `std` feature.
//!
//! ```
//! use snake_path::text;
//!
//! let best = text::solve_cases("2 2\n1 7\n3 1\n".as_bytes()).next().unwrap()?;
//! assert_eq!((best.to_string(), best.total()), ("RD".into(), 9));
//! Ok::<(), text::TextError>(())
//! ```

use std::io::Read;

use grid_core::Grid;
use grid_core::internal::lexer::{self, Lexer, TitleRule};
pub use grid_core::{TextError, TextErrorKind};

use crate::{Course, Route, RouteError, RouteStream};

const HEADER: &str = "R C";
const WEIGHT: &str = "a weight from 0 to 18446744073709551615";

/// Solves each case of the input in turn, and yields its best route from the top left to
/// the bottom right.
///
/// The iterator ends with the input, or after its first error. A case takes O(RC) time
/// and O(1) memory.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<Route<u128>, TextError>> {
    lexer::cases(reader, solve_case)
}

fn solve_case(lexer: &mut Lexer<'_>) -> Result<Option<Route<u128>>, TextError> {
    let refused = |error: RouteError| TextErrorKind::Refused(error.into());
    let Some([rows, cols]) = lexer.next_header(HEADER, TitleRule::Grid)? else { return Ok(None) };
    let shape = lexer.shape(&rows, &cols, u64::MAX)?;
    let mut stream =
        RouteStream::new(shape, Course::DIAGONAL).map_err(|error| lexer.error(refused(error)))?;
    // A weight that cannot be the cheapest matters only for the total, so the lexer may sum it.
    lexer.number_rows(shape, WEIGHT, &mut |sum, weights| {
        stream.push_sum(sum.count, sum.total);
        stream.push(weights).map_err(refused)?;
        Ok(stream.floor())
    })?;
    stream.finish().map(Some).map_err(|error| lexer.error(refused(error)))
}

/// Reads an input of one case, and returns its weights. It takes O(RC) time and memory.
///
/// # Errors
/// A [`TextError`] for bad text, a second case or a lack of memory, or at the header for
/// more than `max_cells`.
pub fn read_case(mut reader: impl Read, max_cells: u64) -> Result<Grid<u64>, TextError> {
    let mut lexer = Lexer::new(&mut reader);
    let [rows, cols] = lexer.header(HEADER, TitleRule::Grid)?;
    let weights = lexer.number_grid(lexer.shape(&rows, &cols, max_cells)?, WEIGHT)?;
    lexer.expect_end()?;
    Ok(weights)
}
