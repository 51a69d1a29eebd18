//! Everything about day N of a toggle board, for an N of any size.

mod support;

use std::hint::black_box;
use std::process::ExitCode;

use grid_toggle_walk::{GridError, Shape, period_exponent, text};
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
        let counts = board.exit_counts(&walks + 1_u8)?;
        check_memory(board.shape(), &walks)?;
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

/// Checks that there is memory to advance the board, trace a path and print the counts. None of
/// those can return an error, so a lack of memory in them would abort the program.
fn check_memory(shape: Shape, walks: &BigUint) -> Result<(), GridError> {
    const MIB: u64 = 1 << 20;
    let rows = u64::from(shape.rows());
    let cols = u64::from(shape.cols());
    // A sweep keeps a count for each column, at 56 bits to a word. It does so for each row instead
    // where that would be over 8 MiB and 16 times as much.
    let count = 8 * (walks.bits() / 56 + 1);
    let sweep = (cols * count).min((8 * MIB).max(16 * rows * count));
    let path = (rows + cols) / 8;
    // A vector that grows may hold its old buffer and one twice as large. The rest needs little.
    let bytes = 3 * (sweep + path) + MIB;
    let mut room = Vec::<u8>::new();
    let fits = usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok());
    // Otherwise the compiler may leave the unused allocation out.
    black_box(room);
    if fits { Ok(()) } else { Err(GridError::OutOfMemory { bytes: bytes.into() }) }
}
