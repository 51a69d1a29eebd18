//! The one streaming scanner behind every input format.
//!
//! `scanner` is the careful reader of lines, separators and words, and alone decides what is an
//! error. `title`, `header`, `number`, `grid` and `rows` read values with it. `vector` only skips
//! ahead through text that is plainly regular, and stops before anything else.

mod error;
mod grid;
mod header;
mod number;
mod rows;
mod scanner;
#[cfg(test)]
mod tests;
mod title;
mod vector;

pub use error::{TextError, TextErrorKind};
pub use grid::Sum;
pub use scanner::{MAX_WORD, Scanner};
