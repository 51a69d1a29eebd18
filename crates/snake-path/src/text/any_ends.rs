//! The format of best paths between any two cells.

use std::io::Read;
use std::vec::Vec;

use grid_core::internal::{Scanner, try_extend};
use grid_core::{Cell, GridView, TextError, TextErrorKind};

use crate::{BestPath, best_path};

/// Each case's [`best_path`], in O(RC) time. It keeps one case's weights, at 8 to 16 bytes a cell.
///
/// A case is a line `R C r1 c1 r2 c2`, then R rows of C weights below 2^64. Cells count from 1, and
/// an end of `0 0` means anywhere. It ends with the input, or after its first error.
///
/// ```
/// use snake_path::text;
///
/// let best = text::solve_path_cases("2 2 1 2 0 0\n1 7\n3 1\n".as_bytes()).next().unwrap()?;
/// assert_eq!((best.total(), best.to_string()), (12, "DLU".into()));
/// # Ok::<(), text::TextError>(())
/// ```
pub fn solve_path_cases(
    reader: impl Read,
) -> impl Iterator<Item = Result<BestPath<u128>, TextError>> {
    Scanner::new(reader).cases(|scanner| {
        let Some([rows, cols, start_row, start_col, end_row, end_col]) =
            scanner.next_header("R C r1 c1 r2 c2")?
        else {
            return Ok(None);
        };
        let shape = scanner.shape(&rows, &cols)?;
        let cell = |row: &str, col: &str| {
            let row = scanner.number("a row", row, 1..=shape.rows().into())?;
            let col = scanner.number("a column", col, 1..=shape.cols().into())?;
            Ok::<_, TextError>(Cell::new(row as u32 - 1, col as u32 - 1))
        };
        let start = cell(&start_row, &start_col)?;
        let anywhere = [&end_row, &end_col].iter().all(|field| field.parse() == Ok(0_u8));
        let end = if anywhere { None } else { Some(cell(&end_row, &end_col)?) };

        let mut values = Vec::new();
        scanner.number_rows(shape, |weights| Ok(try_extend(&mut values, weights)?))?;
        let weights = GridView::new(&values, shape).map_err(|error| scanner.error(error))?;
        let best = best_path(weights, start, end);
        best.map(Some).map_err(|error| scanner.error(TextErrorKind::Refused(error.into())))
    })
}
