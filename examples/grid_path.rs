//! CSES 2418: a path between two given cells that visits every cell once.

mod support;

use std::process::ExitCode;

use snake_path::text;
use support::covering::{MAX_CELLS, in_cases};

const HELP: &str = "\
usage: grid_path < FILE

Reads a line `T`, then T lines `rows cols r1 c1 r2 c2`, with cells counted from 1
and up to 100,000,000 cells in a grid. For each it writes NO, or YES and the
moves (UDLR) of a path from (r1, c1) to (r2, c2) that visits every cell once.

  1
  2 2 1 1 2 1    gives  YES
                        RDL
";

fn main() -> ExitCode {
    support::filter(HELP, |input, output| {
        for path in text::solve_covering_cases(input, MAX_CELLS) {
            match path.map_err(in_cases)? {
                Some(path) => writeln!(output, "YES\n{path}")?,
                None => writeln!(output, "NO")?,
            }
        }
        Ok(())
    })
}
