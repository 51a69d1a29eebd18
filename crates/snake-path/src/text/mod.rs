//! The contest formats, and the answers that contestants give to them.
//!
//! | A case | Solve | Only read |
//! |---|---|---|
//! | `R C`, then R rows of C weights | [`solve_cases`] | [`read_case`] |
//! | `R C r1 c1 r2 c2`, then the same | [`solve_path_cases`] | [`read_path_case`], [`read_path_cases`] |
//! | `rows cols r1 c1 r2 c2`, under a count of cases | [`solve_covering_cases`] | [`read_covering_cases`] |
//!
//! A weight is below 2^64. The input is UTF-8, in any of the
//! [accepted layouts](TextError#accepted-layouts). Readers need no buffering of their own.
//!
//! Needs the `std` feature.
//!
//! ```
//! use snake_path::text;
//!
//! let best = text::solve_cases("2 2\n1 7\n3 1\n".as_bytes()).next().unwrap()?;
//! assert_eq!((best.route.to_string(), best.total), ("RD".into(), 9));
//! # Ok::<(), text::TextError>(())
//! ```

mod answers;
mod best_path;
mod best_route;
mod covering;
mod values;

pub use answers::{AnswerReader, read_first_moves, read_moves};
pub use best_path::{PathCase, read_path_case, read_path_cases, solve_path_cases};
pub use best_route::{read_case, solve_cases};
pub use covering::{read_covering_cases, solve_covering_cases};
pub use grid_core::{TextError, TextErrorKind};
