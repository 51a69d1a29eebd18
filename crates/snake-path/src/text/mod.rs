//! The contest formats. The main one is a line `R C`, then R rows of C weights below 2^64.
//!
//! The input is UTF-8, in any of the [accepted layouts](TextError#accepted-layouts). Readers need
//! no buffering of their own.
//!
//! ```
//! use snake_path::text;
//!
//! let best = text::solve_cases("2 2\n1 7\n3 1\n".as_bytes()).next().unwrap()?;
//! assert_eq!((best.route.to_string(), best.total), ("RD".into(), 9));
//! # Ok::<(), text::TextError>(())
//! ```

mod any_ends;

use std::io::Read;
use std::vec::Vec;

pub use any_ends::*;
use grid_core::internal::{Scanner, try_extend};
use grid_core::{Cell, Direction, Grid, GridError};
pub use grid_core::{TextError, TextErrorKind};

use crate::{BestRoute, Course, Route, RouteError, RouteStream, covering_path};

const HEADER: &str = "R C";

/// Each case's best route on [`Course::DIAGONAL`], in O(RC) time and O(1) memory.
///
/// It ends with the input, or after its first error.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<BestRoute<u128>, TextError>> {
    let refused = |error: RouteError| TextErrorKind::Refused(error.into());
    Scanner::new(reader).cases(move |scanner| {
        let Some([rows, cols]) = scanner.next_header(HEADER)? else { return Ok(None) };
        let shape = scanner.shape(&rows, &cols)?;
        let mut stream = RouteStream::new(shape, Course::DIAGONAL)
            .map_err(|error| scanner.error(refused(error)))?;
        scanner.summed_rows(shape, |sum, weights| {
            stream.push_sum(sum.count, sum.total);
            stream.push(weights).map_err(refused)?;
            Ok(stream.floor())
        })?;
        stream.finish().map(Some).map_err(|error| scanner.error(refused(error)))
    })
}

/// The weights of the only case. O(RC) time and memory.
///
/// # Errors
/// A [`TextError`] for bad text, a second case or a lack of memory, or at the header for more than
/// `max_cells`.
pub fn read_case(reader: impl Read, max_cells: u64) -> Result<Grid<u64>, TextError> {
    let (scanner, mut values) = (&mut Scanner::new(reader), Vec::new());
    let [rows, cols] = scanner.first_header(HEADER)?;
    let shape = scanner.shape(&rows, &cols)?;
    shape.check_area(max_cells).map_err(|error| scanner.error(error))?;
    scanner.number_rows(shape, |weights| Ok(try_extend(&mut values, weights)?))?;
    scanner.expect_end()?;
    Grid::new(values, shape).map_err(|error| scanner.error(error))
}

/// A text of nothing but the letters `UDLR`. Time and memory are O(its length).
///
/// # Errors
/// A [`TextError`] for anything else but separators, or for a lack of memory.
pub fn read_moves(reader: impl Read) -> Result<Vec<Direction>, TextError> {
    read_first_moves(reader, u64::MAX)
}

/// [`read_moves`] for a text that may never end, such as a contestant's answer.
///
/// It stops once it has `max_moves`, and does not judge the rest. O(`max_moves`) memory.
///
/// ```
/// use snake_path::{Direction, text};
///
/// let moves = text::read_first_moves(std::io::repeat(b'R'), 3)?;
/// assert_eq!(moves, [Direction::Right; 3]);
/// # Ok::<(), text::TextError>(())
/// ```
///
/// # Errors
/// As [`read_moves`], up to there.
pub fn read_first_moves(reader: impl Read, max_moves: u64) -> Result<Vec<Direction>, TextError> {
    let (scanner, mut moves) = (&mut Scanner::new(reader), Vec::new());
    let outcome = scanner.moves(None, |piece| {
        let wanted = (max_moves - moves.len() as u64).min(piece.len() as u64);
        try_extend(&mut moves, &piece[..wanted as usize])?;
        if moves.len() as u64 == max_moves {
            // Only an error stops the scanner. This one is dropped below.
            return Err(TextErrorKind::WrongMoveCount { expected: max_moves, found: max_moves });
        }
        Ok(())
    });
    if (moves.len() as u64) < max_moves {
        outcome?;
        scanner.expect_end()?;
    }
    Ok(moves)
}

/// Each request's covering path, or `None` where there is none. O(1) each.
///
/// The format is that of CSES 2418: a line `T`, then T lines `rows cols r1 c1 r2 c2`, with cells
/// counted from 1. A grid of more than `max_cells` is an error. It ends after its first error.
/// Too few requests are a [`GridError::WrongRowCount`].
pub fn solve_covering_cases(
    reader: impl Read,
    max_cells: u64,
) -> impl Iterator<Item = Result<Option<Route>, TextError>> {
    let (mut count, mut found) = (None, 0);
    Scanner::new(reader).cases(move |scanner| {
        let expected = match count {
            Some(count) => count,
            None => {
                let [field] = scanner.first_header("T")?;
                *count.insert(scanner.number("a case count", &field, 0..=u64::MAX)?)
            }
        };
        if found == expected {
            return scanner.expect_end().map(|()| None);
        }
        if !scanner.next_line()? {
            return Err(scanner.error(GridError::WrongRowCount { expected, found }));
        }
        found += 1;
        let [rows, cols, start_row, start_col, end_row, end_col] = scanner.fields()?;
        let shape = scanner.shape(&rows, &cols)?;
        shape.check_area(max_cells).map_err(|error| scanner.error(error))?;
        let cell = |row: &str, col: &str| {
            let row = scanner.number("a row", row, 1..=shape.rows().into())?;
            let col = scanner.number("a column", col, 1..=shape.cols().into())?;
            Ok::<_, TextError>(Cell::new(row as u32 - 1, col as u32 - 1))
        };
        match covering_path(shape, cell(&start_row, &start_col)?, cell(&end_row, &end_col)?) {
            Err(error @ RouteError::PlanFailed) => {
                Err(scanner.error(TextErrorKind::Refused(error.into())))
            }
            path => Ok(Some(path.ok())),
        }
    })
}
