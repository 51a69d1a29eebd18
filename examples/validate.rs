//! A validator for the three problems, as strict as testlib's.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use grid_core::{Cell, Direction, Shape};
use support::Outcome;
use support::strict::StrictReader;

/// The most input that is read. A valid case is under 4 MiB, so a longer input has a fault within
/// this much.
const MAX_BYTES: u64 = 1 << 23;
/// The options that a judge may pass to a testlib validator. Each takes a value.
const TESTLIB_OPTIONS: [&str; 6] = [
    "--testset",
    "--group",
    "--testOverviewLogFileName",
    "--testMarkupFileName",
    "--testCase",
    "--testCaseFileName",
];
const HELP: &str = "\
usage: validate PROBLEM [OPTION VALUE]... < FILE

Accepts one case that is within the contest's limits and in its exact form:
single spaces, LF after each line, capitals, no leading zero and nothing else.

  commute  `H W N` and H rows of W arrows (0 or 1); H, W <= 1000, N <= 10^7
  rabbit   `N K` and K moves (UDLR) within the table; N <= 10^5, K <= 300,000
  coaster  `R C` and R rows of C weights (1 to 999); 2 <= R, C <= 1000

testlib's options are allowed and not used, so no file is written: --testset,
--group, --testOverviewLogFileName, --testMarkupFileName, --testCase and
--testCaseFileName.

exit status: 0 valid, 3 not valid, with the line and cause on stderr
";

fn main() -> ExitCode {
    let Some(arguments) = support::arguments(HELP) else { return ExitCode::SUCCESS };
    let Err(error) = validate(&arguments) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(3)
}

fn validate(arguments: &[OsString]) -> Outcome {
    let Some(&[problem]) = support::without_options(arguments, &TESTLIB_OPTIONS).as_deref() else {
        return Err("expected the argument PROBLEM (see --help)".into());
    };
    let case = match problem.to_str() {
        Some("commute") => commute,
        Some("rabbit") => rabbit,
        Some("coaster") => coaster,
        _ => return Err(support::unexpected("commute, rabbit or coaster", problem)),
    };
    let mut bytes = Vec::new();
    io::stdin().take(MAX_BYTES).read_to_end(&mut bytes)?;
    let mut text = StrictReader::new(&bytes);
    case(&mut text)?;
    if text.rest.is_empty() { Ok(()) } else { text.refuse("the end of the input", 1) }
}

fn commute(text: &mut StrictReader) -> Outcome {
    let rows = text.number("H", 1..=1000, b' ')?;
    let cols = text.number("W", 1..=1000, b' ')?;
    text.number("N", 1..=10_000_000, b'\n')?;
    text.grid(rows, cols, "an arrow", 0..=1)
}

fn rabbit(text: &mut StrictReader) -> Outcome {
    let side = text.number("N", 1..=100_000, b' ')?;
    let moves = text.number("K", 1..=300_000, b'\n')?;
    let table = Shape::new(side, side)?;
    let mut cell = Cell::new(0, 0);
    for count in 1..=moves {
        let capital = text.rest.first().filter(|byte| byte.is_ascii_uppercase());
        let Some(direction) = capital.and_then(|&byte| Direction::from_letter(byte.into())) else {
            return text.refuse(&format!("move {count} of {moves} (U, D, L or R)"), 1);
        };
        let off_table = || format!("line 2: move {count} ({direction}) leaves the table");
        cell = table.travel(cell, direction.into()).ok_or_else(off_table)?;
        text.rest = &text.rest[1..];
    }
    text.separator(b'\n')
}

fn coaster(text: &mut StrictReader) -> Outcome {
    let rows = text.number("R", 2..=1000, b' ')?;
    let cols = text.number("C", 2..=1000, b'\n')?;
    text.grid(rows, cols, "a weight", 1..=999)
}
