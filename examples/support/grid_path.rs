//! The input of `grid_path`, from CSES 2418: a line `T`, then T lines `rows cols r1 c1 r2 c2`.

use std::io::Read;

use grid_core::internal::lexer::{self, TitleRule};
use grid_core::{Cell, Shape, TextError, TextErrorKind};

use crate::cell;

/// The largest grid. One short line of input asks for an answer of this many bytes.
const MAX_CELLS: u64 = 100_000_000;

/// Reads each case's shape, start and end.
pub fn cases(reader: impl Read) -> impl Iterator<Item = Result<(Shape, Cell, Cell), TextError>> {
    let (mut count, mut found) = (0, 0);
    lexer::cases(reader, move |lexer| {
        if found == 0 {
            let [field] = lexer.header("T", TitleRule::Other)?;
            count = lexer.number("a case count", &field, 0..=u64::MAX)?;
        }
        if found == count {
            return lexer.expect_end().map(|()| None);
        }
        found += 1;
        let Some([rows, cols, start_row, start_col, end @ ..]) = lexer.next_fields::<6>()? else {
            let expected = format!("case {found} of {count}");
            return Err(lexer.error(TextErrorKind::Missing { expected }));
        };
        let shape = lexer.shape(&rows, &cols, MAX_CELLS)?;
        let start = cell(lexer, shape, &[start_row, start_col])?;
        Ok(Some((shape, start, cell(lexer, shape, &end)?)))
    })
}
