//! The format of covering paths, from CSES 2418.

use std::io::Read;
use std::string::String;

use grid_core::internal::Scanner;
use grid_core::{Cell, GridError, Shape, TextError};

use super::values::{cell, pass_rows, refused, shape_within};
use crate::{Route, RouteError, covering_path};

/// Each case's covering path, or `None` where there is none. O(1) each.
///
/// The format is that of CSES 2418: a line `T`, then T lines `rows cols r1 c1 r2 c2`, with cells
/// counted from 1. A grid of more than `max_cells` is an error, and too few cases are a
/// [`GridError::WrongRowCount`]. The iterator ends after its first error.
///
/// Needs the `std` feature.
pub fn solve_covering_cases(
    reader: impl Read,
    max_cells: u64,
) -> impl Iterator<Item = Result<Option<Route>, TextError>> {
    let mut list = CaseList::new(max_cells);
    Scanner::new(reader).cases(move |scanner| {
        let Some((shape, start, end)) = list.next(scanner)? else { return Ok(None) };
        match covering_path(shape, start, end) {
            Err(error @ RouteError::PlanFailed) => Err(scanner.error(refused(error))),
            // Every other error is a reason why there is no path.
            path => Ok(Some(path.ok())),
        }
    })
}

/// The cases of [`solve_covering_cases`], unsolved: each shape, start and end. O(1) each.
///
/// The cells count from 0. The errors are the same.
///
/// Needs the `std` feature.
pub fn read_covering_cases(
    reader: impl Read,
    max_cells: u64,
) -> impl Iterator<Item = Result<(Shape, Cell, Cell), TextError>> {
    let mut list = CaseList::new(max_cells);
    Scanner::new(reader).cases(move |scanner| list.next(scanner))
}

/// How far the list of cases has been read.
struct CaseList {
    max_cells: u64,
    /// T, once its line has been read.
    expected: Option<u64>,
    found: u64,
}

impl CaseList {
    fn new(max_cells: u64) -> Self {
        Self { max_cells, expected: None, found: 0 }
    }

    /// The next shape, start and end, or `None` after the last.
    fn next(
        &mut self,
        scanner: &mut Scanner<impl Read>,
    ) -> Result<Option<(Shape, Cell, Cell)>, TextError> {
        let expected = match self.expected {
            Some(expected) => expected,
            None => {
                let [count] = scanner.first_header("T", pass_cases)?;
                *self.expected.insert(scanner.number("a case count", &count, 0..=u64::MAX)?)
            }
        };
        if self.found == expected {
            return scanner.expect_end().map(|()| None);
        }
        if !scanner.next_line()? {
            return Err(scanner.error(GridError::WrongRowCount { expected, found: self.found }));
        }
        self.found += 1;
        let [rows, cols, start_row, start_col, end_row, end_col] = scanner.fields()?;
        let shape = shape_within(scanner, &rows, &cols, self.max_cells)?;
        let start = cell(scanner, shape, &[start_row, start_col])?;
        let end = cell(scanner, shape, &[end_row, end_col])?;
        Ok(Some((shape, start, end)))
    }
}

/// Succeeds if what follows a title is as many cases as its number: so many rows of six numbers.
fn pass_cases(scanner: &mut Scanner<impl Read>, count: [String; 1]) -> Result<(), TextError> {
    if scanner.are_zero(&count) { scanner.expect_end() } else { pass_rows(scanner, &count[0], "6") }
}
