//! COCI 2010 "Lunapark": the heaviest path between opposite corners.

mod support;

use std::process::ExitCode;

use snake_path::text;

const HELP: &str = "\
usage: coaster < FILE

Reads cases of a line `R C` and R rows of C weights from 0 to 2^64 - 1.
Writes the moves (UDLR) of a path from the top left to the bottom right that
visits no cell twice and has the greatest sum of weights.

  2 2
  1 7
  3 1    gives  RD
";

fn main() -> ExitCode {
    support::filter(HELP, |input, output| {
        for best in text::solve_cases(input) {
            writeln!(output, "{}", best?.route)?;
        }
        Ok(())
    })
}
