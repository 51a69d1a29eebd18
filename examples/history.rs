//! Everything about day N of a toggle board, for an N of any size.

use std::process::ExitCode;

use grid_toggle_walk::{period_exponent, text};
use num_bigint::BigUint;

const HELP: &str = "\
usage: history < FILE

Reads one case as `commute` does, with an N of up to 10,000 digits. Writes day
N's path and exit, the board's period, how many walkers of days 1 to N left by
each row and column, and the arrows before day N's walk.

  1 2 2
  1 1      gives  path D, exit 2 1, period 2^2, right 1, bottom 1 0, arrows 0 0
";

fn main() -> ExitCode {
    support::filter(HELP, |input, output| {
        let (mut board, walks) = text::read_case::<BigUint>(input, u64::MAX)?;
        // Do this first: it reports a lack of memory, and frees enough for the steps that cannot.
        let counts = board.exit_counts(&walks + 1_u8)?;
        board.advance(walks);
        let path = board.path_after(0_u8);
        let exit = path.exit().cell(board.shape());

        writeln!(output, "path {path}")?;
        writeln!(output, "exit {} {}", u64::from(exit.row) + 1, u64::from(exit.col) + 1)?;
        writeln!(output, "period 2^{}", period_exponent(board.shape()))?;
        for (edge, counts) in [("right", counts.right), ("bottom", counts.bottom)] {
            write!(output, "{edge}")?;
            counts.iter().try_for_each(|count| write!(output, " {count}"))?;
            writeln!(output)?;
        }
        Ok(write!(output, "arrows\n{board}")?)
    })
}
