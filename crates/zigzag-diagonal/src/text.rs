//! The contest format: a line `N K`, then K letters of `UDLR`.
//!
//! The walk starts on the top-left cell of an N×N table in [`Pattern::Zigzag`] order. The input is
//! UTF-8, in any of the [accepted layouts](TextError#accepted-layouts). Readers need no buffering
//! of their own.
//!
//! ```
//! use zigzag_diagonal::text;
//!
//! let sum = text::solve_cases("3 3\nDRU\n".as_bytes()).next().unwrap()?;
//! assert_eq!(sum, 1 + 3 + 5 + 2);
//! # Ok::<(), text::TextError>(())
//! ```

use std::io::Read;
use std::string::String;
use std::vec::Vec;

use grid_core::internal::{Scanner, try_extend};
use grid_core::{Cell, Direction, GridError};
pub use grid_core::{TextError, TextErrorKind};

use crate::{DiagonalOrder, Pattern, Walk};

const HEADER: &str = "N K";

/// Each case's sum, with the table numbered from 1 as in the contest. O(K) time and O(1) memory.
///
/// It ends with the input, or after its first error. A move off the table is a
/// [`TextErrorKind::Refused`] that holds a [`WalkError`](crate::WalkError).
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<u128, TextError>> {
    Scanner::new(reader).cases(|scanner| {
        let Some(header) = scanner.next_header(HEADER)? else { return Ok(None) };
        let (_, walk) = read_walk(scanner, header, u64::MAX, |_| Ok(()))?;
        Ok(Some(walk.rank_sum() + u128::from(walk.move_count()) + 1))
    })
}

/// The table and the moves of the only case, which stay on the table. O(K) time and memory.
///
/// # Errors
/// A [`TextError`] for bad text, a second case or a lack of memory, or at the header for more than
/// `max_moves`.
pub fn read_case(
    reader: impl Read,
    max_moves: u64,
) -> Result<(DiagonalOrder, Vec<Direction>), TextError> {
    let (scanner, mut moves) = (&mut Scanner::new(reader), Vec::new());
    let header = scanner.first_header(HEADER)?;
    let (order, _) = read_walk(scanner, header, max_moves, |piece| try_extend(&mut moves, piece))?;
    scanner.expect_end()?;
    Ok((order, moves))
}

fn read_walk(
    scanner: &mut Scanner<impl Read>,
    [side, count]: [String; 2],
    max_moves: u64,
    mut keep: impl FnMut(&[Direction]) -> Result<(), GridError>,
) -> Result<(DiagonalOrder, Walk), TextError> {
    let order = DiagonalOrder::new(scanner.shape(&side, &side)?, Pattern::Zigzag);
    let count = scanner.number("a move count", &count, 0..=max_moves)?;
    let mut walk = Walk::new(order, Cell::new(0, 0)).map_err(|error| scanner.error(error))?;
    scanner.moves(Some(count), |moves| {
        keep(moves)?;
        walk.follow(moves).map_err(|error| TextErrorKind::Refused(error.into()))
    })?;
    Ok((order, walk))
}
