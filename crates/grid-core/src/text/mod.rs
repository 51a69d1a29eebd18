//! The one streaming scanner behind every input format.
//!
//! It reads headers, rows of numbers, rows of bits and the letters of a [`Direction`](crate::Direction).
//! What they mean, and what a message calls them, is up to each crate's own `text` module.
//!
//! Each file adds methods to [`Scanner`]:
//!
//! | File | Reads |
//! |---|---|
//! | `buffer` | bytes, with limits and look-ahead |
//! | `scanner` | separators, words and lines |
//! | `title`, `header` | the lines above a case |
//! | `number`, `number_rows`, `bit_rows`, `moves` | values |
//!
//! Together they are the *careful* scanner, which alone decides what is an error. The kernels in
//! `vector` only speed it through text that is plainly right, and stop before anything else.

mod bit_rows;
mod buffer;
mod error;
mod header;
mod moves;
mod number;
mod number_rows;
mod scanner;
#[cfg(test)]
mod tests;
mod title;
mod vector;

pub use bit_rows::BitNames;
pub use buffer::Scanner;
pub use error::{TextError, TextErrorKind};
pub use number_rows::Sum;

/// The most bytes in one value. It bounds the time that a big integer takes to convert.
const MAX_WORD: usize = 10_000;
