//! The streaming lexer behind [`Scanner`](crate::scanner::Scanner) and every `text` module.
//!
//! It is not API, because its methods do not compose freely. Each one says where in the text it has
//! to start, and after an error the position depends on the size of the reads.
//!
//! Most files here add methods to [`Lexer`]. Together they are the scalar lexer, which alone decides
//! what is an error. The kernels in `vector` only speed it up.

#![expect(clippy::missing_errors_doc, reason = "any method fails for bad text or a failed read")]

mod bit_rows;
mod buffer;
mod error;
mod first_header;
mod header;
mod moves;
mod number;
mod number_rows;
mod rows;
#[cfg(test)]
mod tests;
mod title;
mod title_numbers;
mod vector;
mod words;

pub use bit_rows::BitNames;
pub use buffer::{Lexer, cases};
pub use error::{TextError, TextErrorKind};
pub use number_rows::Sum;
pub use title::TitleRule;

/// The most bytes in one value. It bounds the time that a big integer takes to convert.
const MAX_WORD: usize = 10_000;
