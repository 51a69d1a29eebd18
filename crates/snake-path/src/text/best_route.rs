//! The format of the best route between opposite corners.

use std::io::Read;
use std::string::String;

use grid_core::internal::Scanner;
use grid_core::{Grid, TextError};

use super::values::{WEIGHT, pass_rows, read_weights, refused, shape_within};
use crate::{BestRoute, Course, RouteStream};

const HEADER: &str = "R C";

/// Each case's best route on [`Course::DIAGONAL`], in O(RC) time and O(1) memory.
///
/// A case is a line `R C`, then R rows of C weights. The iterator ends with the input, or after its
/// first error.
///
/// Needs the `std` feature.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<BestRoute<u128>, TextError>> {
    Scanner::new(reader).cases(|scanner| {
        let Some([rows, cols]) = scanner.next_header(HEADER, pass_case)? else { return Ok(None) };
        let shape = scanner.shape(&rows, &cols)?;
        let mut stream = RouteStream::new(shape, Course::DIAGONAL)
            .map_err(|error| scanner.error(refused(error)))?;
        // A weight that cannot be the cheapest matters only for the total, so the scanner may sum it.
        scanner.summed_rows(shape, WEIGHT, |sum, weights| {
            stream.push_sum(sum.count, sum.total);
            stream.push(weights).map_err(refused)?;
            Ok(stream.floor())
        })?;
        stream.finish().map(Some).map_err(|error| scanner.error(refused(error)))
    })
}

/// The weights of the only case, in the format of [`solve_cases`]. O(RC) time and memory.
///
/// Needs the `std` feature.
///
/// # Errors
/// A [`TextError`] for bad text, a second case or a lack of memory, or at the header for more than
/// `max_cells`.
pub fn read_case(reader: impl Read, max_cells: u64) -> Result<Grid<u64>, TextError> {
    let scanner = &mut Scanner::new(reader);
    let [rows, cols] = scanner.first_header(HEADER, pass_case)?;
    let shape = shape_within(scanner, &rows, &cols, max_cells)?;
    let weights = read_weights(scanner, shape)?;
    scanner.expect_end()?;
    Ok(weights)
}

/// Succeeds if what follows a title is what its numbers would announce as a header.
fn pass_case(scanner: &mut Scanner<impl Read>, [rows, cols]: [String; 2]) -> Result<(), TextError> {
    pass_rows(scanner, &rows, &cols)
}
