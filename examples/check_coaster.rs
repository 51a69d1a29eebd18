//! A checker for `coaster`, called as testlib checkers are.

mod support;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use snake_path::{Cell, Course, VerifyError, text, verify_best};
use support::Outcome;

const HELP: &str = "\
usage: check_coaster INPUT OUTPUT [ANSWER]

INPUT holds one case of `coaster`, of up to 2^32 cells, and OUTPUT the moves to
judge. Every best path is accepted, so ANSWER is not read. The verdict goes to
stderr, where moves count from 1 and cells from (0, 0).

exit status: 0 accepted, 1 wrong answer, 2 unreadable output, 3 bad input file
";

fn main() -> ExitCode {
    let Some(arguments) = support::arguments(HELP) else { return ExitCode::SUCCESS };
    let (status, verdict) = judge(&arguments);
    let _ = writeln!(io::stderr(), "{verdict}");
    ExitCode::from(status)
}

fn judge(arguments: &[OsString]) -> (u8, String) {
    let ([input, output] | [input, output, _]) = arguments else {
        return (3, "error: expected the arguments INPUT OUTPUT [ANSWER] (see --help)".into());
    };
    let weights = match open(input).and_then(|file| Ok(text::read_case(file, 1 << 32)?)) {
        Ok(weights) => weights,
        Err(error) => return (3, format!("bad input file: {error}")),
    };
    let moves = match open(output).and_then(|file| Ok(text::read_moves(file)?)) {
        Ok(moves) => moves,
        Err(error) => return (2, format!("unreadable output: {error}")),
    };
    match verify_best(weights.view(), Course::DIAGONAL, Cell::new(0, 0), moves) {
        Ok(total) => (0, format!("accepted: the route collects {total}")),
        Err(VerifyError::Request(error)) => (3, format!("bad input file: {error}")),
        Err(fault) => (1, format!("wrong answer: {fault}")),
    }
}

fn open(path: &OsStr) -> Outcome<impl Read> {
    Ok(support::decoded(File::open(path)?))
}
