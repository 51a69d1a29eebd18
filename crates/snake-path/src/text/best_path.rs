//! The format of best paths between any two cells.

use std::io::Read;
use std::string::String;

use grid_core::internal::Scanner;
use grid_core::{Cell, Grid, TextError};

use super::values::{cell, pass_rows, read_weights, refused, shape_within};
use crate::{BestPath, best_path};

const HEADER: &str = "R C r1 c1 r2 c2";

/// One case in the format of [`solve_path_cases`]: the arguments of [`best_path`].
///
/// Needs the `std` feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathCase {
    /// The weight of each cell.
    pub weights: Grid<u64>,
    /// Where the path starts, counting from 0.
    pub start: Cell,
    /// Where it ends, or `None` for anywhere.
    pub end: Option<Cell>,
}

/// Each case's [`best_path`], in O(RC) time. It keeps one case's weights, at 8 to 16 bytes a cell.
///
/// A case is a line `R C r1 c1 r2 c2`, then R rows of C weights. Cells count from 1, and an end of
/// `0 0` means anywhere. The iterator ends with the input, or after its first error.
///
/// Needs the `std` feature.
///
/// ```
/// use snake_path::text;
///
/// let best = text::solve_path_cases("2 2 1 2 0 0\n1 7\n3 1\n".as_bytes()).next().unwrap()?;
/// assert_eq!((best.total(), best.to_string()), (12, "DLU".into()));
/// # Ok::<(), text::TextError>(())
/// ```
pub fn solve_path_cases(
    reader: impl Read,
) -> impl Iterator<Item = Result<BestPath<u128>, TextError>> {
    Scanner::new(reader).cases(|scanner| {
        let Some(header) = scanner.next_header(HEADER, pass_case)? else { return Ok(None) };
        let PathCase { weights, start, end } = case_under(scanner, header, u64::MAX)?;
        let best = best_path(weights.view(), start, end);
        best.map(Some).map_err(|error| scanner.error(refused(error)))
    })
}

/// The cases of [`solve_path_cases`], unsolved. O(RC) time and memory each.
///
/// A grid of more than `max_cells` is an error at its header. The iterator ends with the input, or
/// after its first error.
///
/// Needs the `std` feature.
pub fn read_path_cases(
    reader: impl Read,
    max_cells: u64,
) -> impl Iterator<Item = Result<PathCase, TextError>> {
    Scanner::new(reader).cases(move |scanner| {
        let Some(header) = scanner.next_header(HEADER, pass_case)? else { return Ok(None) };
        case_under(scanner, header, max_cells).map(Some)
    })
}

/// The only case, in the format of [`solve_path_cases`]. O(RC) time and memory.
///
/// Needs the `std` feature.
///
/// ```
/// use snake_path::{Cell, text};
///
/// let case = text::read_path_case("2 2 1 2 0 0\n1 7\n3 1\n".as_bytes(), 100)?;
/// assert_eq!((case.weights[case.start], case.start, case.end), (7, Cell::new(0, 1), None));
/// # Ok::<(), text::TextError>(())
/// ```
///
/// # Errors
/// A [`TextError`] for bad text, a second case or a lack of memory, or at the header for more than
/// `max_cells`.
pub fn read_path_case(reader: impl Read, max_cells: u64) -> Result<PathCase, TextError> {
    let scanner = &mut Scanner::new(reader);
    let header = scanner.first_header(HEADER, pass_case)?;
    let case = case_under(scanner, header, max_cells)?;
    scanner.expect_end()?;
    Ok(case)
}

/// Reads the case whose header has just been read.
fn case_under(
    scanner: &mut Scanner<impl Read>,
    [rows, cols, start_row, start_col, end @ ..]: [String; 6],
    max_cells: u64,
) -> Result<PathCase, TextError> {
    let shape = shape_within(scanner, &rows, &cols, max_cells)?;
    let start = cell(scanner, shape, &[start_row, start_col])?;
    let end = if scanner.are_zero(&end) { None } else { Some(cell(scanner, shape, &end)?) };
    Ok(PathCase { weights: read_weights(scanner, shape)?, start, end })
}

/// Succeeds if what follows a title is what its numbers would announce as a header.
fn pass_case(
    scanner: &mut Scanner<impl Read>,
    [rows, cols, ..]: [String; 6],
) -> Result<(), TextError> {
    pass_rows(scanner, &rows, &cols)
}
