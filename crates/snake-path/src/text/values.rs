//! What the numbers mean that several formats have: shapes, cells and weights.

use std::io::Read;
use std::string::String;
use std::vec::Vec;

use grid_core::internal::{Scanner, try_extend};
use grid_core::{Cell, Grid, Shape, TextError, TextErrorKind};

use crate::RouteError;

/// What an error expected in a row of weights.
pub(super) const WEIGHT: &str = "a weight from 0 to 18446744073709551615";

/// Two fields as a shape of at most `max_cells`.
pub(super) fn shape_within(
    scanner: &Scanner<impl Read>,
    rows: &str,
    cols: &str,
    max_cells: u64,
) -> Result<Shape, TextError> {
    let shape = scanner.shape(rows, cols)?;
    shape.check_area(max_cells).map_err(|error| scanner.error(error))?;
    Ok(shape)
}

/// Two fields, which count from 1, as a cell of `shape`.
pub(super) fn cell(
    scanner: &Scanner<impl Read>,
    shape: Shape,
    [row, col]: &[String; 2],
) -> Result<Cell, TextError> {
    let row = scanner.number("a row", row, 1..=shape.rows().into())?;
    let col = scanner.number("a column", col, 1..=shape.cols().into())?;
    Ok(Cell::new(row as u32 - 1, col as u32 - 1))
}

/// Reads the rows of `shape`. Memory is taken as they arrive.
pub(super) fn read_weights(
    scanner: &mut Scanner<impl Read>,
    shape: Shape,
) -> Result<Grid<u64>, TextError> {
    let mut weights = Vec::new();
    scanner.number_rows(shape, WEIGHT, |batch| Ok(try_extend(&mut weights, batch)?))?;
    Grid::new(weights, shape).map_err(|error| scanner.error(error))
}

/// Succeeds if the rest of the input is just `rows` rows of `cols` numbers.
///
/// A title that announces those is a header in disguise.
pub(super) fn pass_rows(
    scanner: &mut Scanner<impl Read>,
    rows: &str,
    cols: &str,
) -> Result<(), TextError> {
    scanner.number_rows(scanner.shape(rows, cols)?, WEIGHT, |_| Ok(()))?;
    scanner.expect_end()
}

/// An algorithm's error as the cause of a text's.
pub(super) fn refused(error: RouteError) -> TextErrorKind {
    TextErrorKind::Refused(error.into())
}
