//! Each crate's `text` module, and the readers of the examples' own formats.

mod answers;
mod limits;
mod readers;
mod scanner;
mod titles;

use std::io::Read;

use examples::best_path::cases as path_cases;
use grid_core::TextError;

/// The moves of a text that holds nothing else.
pub(crate) fn only_moves(reader: &mut dyn Read) -> Result<Vec<grid_core::Direction>, TextError> {
    let mut answers = examples::answers::Answers::new(reader);
    let moves = answers.moves(crate::support::shape(1000, 1000), b"")?;
    answers.finish().map(|()| moves)
}
