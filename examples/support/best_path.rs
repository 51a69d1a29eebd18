//! The input of `best_path`: cases of a line `R C r1 c1 r2 c2`, then R rows of C weights.

use std::io::Read;

use grid_core::internal::lexer::{self, Lexer, TitleRule};
use grid_core::{Cell, Grid, TextError};

use crate::cell;

/// The arguments of [`snake_path::best_path`].
#[derive(Debug)]
pub struct Case {
    /// The weight of each cell.
    pub weights: Grid<u64>,
    /// Where the path starts.
    pub start: Cell,
    /// Where it ends, or `None` for anywhere.
    pub end: Option<Cell>,
}

/// Reads each case, of at most `max_cells`.
pub fn cases(reader: impl Read, max_cells: u64) -> impl Iterator<Item = Result<Case, TextError>> {
    lexer::cases(reader, move |lexer| next_case(lexer, max_cells))
}

/// Reads the next case, of at most `max_cells`. `None` after the last, of which there is at least one.
pub fn next_case(lexer: &mut Lexer<'_>, max_cells: u64) -> Result<Option<Case>, TextError> {
    let header = lexer.next_header::<6>("R C r1 c1 r2 c2", TitleRule::Grid)?;
    let Some([rows, cols, start_row, start_col, end @ ..]) = header else { return Ok(None) };
    let shape = lexer.shape(&rows, &cols, max_cells)?;
    let start = cell(lexer, shape, &[start_row, start_col])?;
    let end = if lexer.are_zero(&end) { None } else { Some(cell(lexer, shape, &end)?) };
    let weights = lexer.number_grid(shape, &format!("a weight from 0 to {}", u64::MAX))?;
    Ok(Some(Case { weights, start, end }))
}
