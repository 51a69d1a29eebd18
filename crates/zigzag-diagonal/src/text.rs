//! The contest format: a line `N K`, then K letters of `UDLR`.
//!
//! The walk starts on the top-left cell of an N×N table in [`Pattern::Zigzag`] order. The input is
//! UTF-8, in any of the [accepted layouts](TextError#accepted-layouts). Readers need no buffering
//! of their own.
//!
//! Needs the `std` feature.
//!
//! ```
//! use zigzag_diagonal::text;
//!
//! let sum = text::solve_cases("3 3\nDRU\n".as_bytes()).next().unwrap()?;
//! assert_eq!(sum, 1 + 3 + 5 + 2);
//! Ok::<(), text::TextError>(())
//! ```

use std::io::Read;
use std::string::String;
use std::vec::Vec;

use grid_core::internal::lexer::{self, Lexer, TitleRule};
use grid_core::memory::try_extend;
use grid_core::{Cell, Direction, GridError};
pub use grid_core::{TextError, TextErrorKind};

use crate::{DiagonalOrder, Pattern, Walk};

const HEADER: &str = "N K";

/// The largest case that [`read_case`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// The most cells in the table. It matters only to a caller who fills or draws the table.
    pub cells: u64,
    /// The most moves, which take a byte each.
    pub moves: u64,
}

/// Solves each case of the input in turn, and yields its sum. The table is numbered from 1, as
/// in the contest.
///
/// The iterator ends with the input, or after its first error. A move off the table is a
/// [`TextErrorKind::Refused`] that holds a [`WalkError`](crate::WalkError). A case takes O(K) time
/// and O(1) memory.
pub fn solve_cases(reader: impl Read) -> impl Iterator<Item = Result<u128, TextError>> {
    lexer::cases(reader, solve_case)
}

fn solve_case(lexer: &mut Lexer<'_>) -> Result<Option<u128>, TextError> {
    let Some(header) = lexer.next_header(HEADER, TitleRule::Moves)? else { return Ok(None) };
    let unlimited = Limits { cells: u64::MAX, moves: u64::MAX };
    let (_, walk) = read_walk(lexer, header, unlimited, &mut |_| Ok(()))?;
    // Ranks count from 0, so the start and each cell landed on are worth 1 more.
    Ok(Some(walk.rank_sum() + u128::from(walk.move_count()) + 1))
}

/// Reads an input of one case, and returns its table and its moves. It takes O(K) time and memory.
///
/// # Errors
/// A [`TextError`] for bad text, a move off the table, a second case or a lack of memory, or at the
/// header for a case past `limits`.
pub fn read_case(
    mut reader: impl Read,
    limits: Limits,
) -> Result<(DiagonalOrder, Vec<Direction>), TextError> {
    let lexer = &mut Lexer::new(&mut reader);
    let mut moves = Vec::new();
    let header = lexer.header(HEADER, TitleRule::Moves)?;
    let (order, _) = read_walk(lexer, header, limits, &mut |piece| try_extend(&mut moves, piece))?;
    lexer.expect_end()?;
    Ok((order, moves))
}

/// Reads and follows the moves under the header just read, and passes each piece to `keep`.
fn read_walk(
    lexer: &mut Lexer<'_>,
    [side, count]: [String; 2],
    limits: Limits,
    keep: &mut dyn FnMut(&[Direction]) -> Result<(), GridError>,
) -> Result<(DiagonalOrder, Walk), TextError> {
    let order = DiagonalOrder::new(lexer.shape(&side, &side, limits.cells)?, Pattern::Zigzag);
    let count = lexer.number("a move count", &count, 0..=limits.moves)?;
    let mut walk = Walk::new(order, Cell::new(0, 0)).map_err(|error| lexer.error(error))?;
    while walk.move_count() < count {
        let (last_line, found) = (lexer.line(), walk.move_count());
        let moves = lexer.next_moves(count - found)?;
        if moves.is_empty() {
            return Err(miscount(lexer, last_line, count, found));
        }
        if let Err(error) = walk.follow(moves) {
            let later_moves = moves.len() - 1 - (walk.move_count() - found) as usize;
            let line = lexer.line_of_move(later_moves);
            return Err(lexer.error_on(line, TextErrorKind::Refused(error.into())));
        }
        keep(moves).map_err(|error| lexer.error(error))?;
    }
    expect_no_more_moves(lexer, count)?;
    Ok((order, walk))
}

/// Refuses a list that goes on after its `expected` moves, which have been read.
fn expect_no_more_moves(lexer: &mut Lexer<'_>, expected: u64) -> Result<(), TextError> {
    if lexer.next_moves(1)?.is_empty() {
        return Ok(());
    }
    // There are too many moves. Count the rest for the error message.
    let mut found = expected.saturating_add(1);
    lexer.count_surplus(expected, "move", |lexer| {
        loop {
            let last_line = lexer.line();
            match lexer.next_moves(u64::MAX)?.len() {
                0 => return Err(miscount(lexer, last_line, expected, found)),
                len => found += len as u64,
            }
        }
    })
}

/// The error for a wrong number of moves. It names the `line` where they end, although the lexer
/// has gone on to the next header.
fn miscount(lexer: &Lexer<'_>, line: u64, expected: u64, found: u64) -> TextError {
    lexer.error_on(line, TextErrorKind::WrongMoveCount { expected, found })
}
