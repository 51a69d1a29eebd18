//! Prints a scan order's table of ranks, or the cell of one rank.

use std::process::ExitCode;

use grid_core::Cell;
use support::order::order;
use support::{number, unexpected};

const MAX_CELLS: u64 = 100_000_000;
const HELP: &str = "\
usage: scan ORDER ROWS COLS [RANK]

Writes each cell's rank, for up to 100,000,000 cells. With RANK it writes the
row and column of that rank, for any size. Everything counts from 0.

ORDER is zigzag, zigzag-down, diagonal-up, diagonal-down, spiral (inward from
the top left), outward (from the middle) or snake-CORNER-AXIS. CORNER is
top-left, top-right, bottom-left or bottom-right; AXIS is rows or columns.

  scan zigzag 2 3    gives  0 1 4
                            2 3 5
";

fn main() -> ExitCode {
    support::run(HELP, |arguments, output| {
        let ([name, rows, cols] | [name, rows, cols, _]) = arguments else {
            return Err("expected the arguments ORDER ROWS COLS [RANK] (see --help)".into());
        };
        let order = order(name, rows, cols)?;
        let shape = order.shape();
        if let Some(rank) = arguments.get(3) {
            let expected = format!("a RANK below {}", shape.area());
            let cell =
                order.cell(number(&expected, rank)?).ok_or_else(|| unexpected(&expected, rank))?;
            return Ok(writeln!(output, "{} {}", cell.row, cell.col)?);
        }
        shape.check_area(MAX_CELLS)?;
        for row in 0..shape.rows() {
            let ranks = (0..shape.cols()).map_while(|col| order.rank(Cell::new(row, col)));
            for (col, rank) in ranks.enumerate() {
                write!(output, "{}{rank}", if col == 0 { "" } else { " " })?;
            }
            writeln!(output)?;
        }
        Ok(())
    })
}
