//! What `grid_path` and its checker share.

use std::error::Error;

use snake_path::GridError;
use snake_path::text::{TextError, TextErrorKind};

/// The largest grid. One short line of input asks for an answer of this many bytes.
pub(crate) const MAX_CELLS: u64 = 100_000_000;

/// `error`, with missing lines counted as cases. The reader calls them rows, which here would
/// suggest the rows of a grid.
pub(crate) fn in_cases(error: TextError) -> Box<dyn Error> {
    let TextErrorKind::Grid(GridError::WrongRowCount { expected, found }) = error.kind else {
        return error.into();
    };
    let expected = super::counted_cases(expected);
    format!("line {}: expected {expected}, found {found}", error.line).into()
}
