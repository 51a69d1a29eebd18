//! A checker for `coaster`, called as testlib checkers are.

mod support;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::ExitCode;

use snake_path::text::{self, TextError, TextErrorKind};
use snake_path::{Cell, Course, GridError, VerifyError, verify_best};
use support::Outcome;

/// How far OUTPUT is read past the longest right answer, to tell an unreadable one from a wrong one.
const SPARE_MOVES: u64 = 1 << 20;
const ARGUMENTS: &str = "[--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]";
const HELP: &str = "\
usage: check_coaster [--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]

INPUT holds one case of `coaster`, of up to 2^32 cells, and OUTPUT the moves to
judge, whose case and spacing are forgiven. Every best path is accepted, so
ANSWER, T and G are not used. The verdict goes to stderr and to the file REPORT,
there as testlib's XML with -appes. Its moves count from 1 and cells from (0, 0).

exit status: 0 accepted, 1 wrong answer, 2 unreadable output, 3 bad input file
or any other failure of the check
";

/// Each is its exit status.
#[derive(Clone, Copy)]
enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    Unreadable = 2,
    Failure = 3,
}

fn main() -> ExitCode {
    let Some(arguments) = support::arguments(HELP) else { return ExitCode::SUCCESS };
    let (verdict, message) =
        check(&arguments).unwrap_or_else(|error| (Verdict::Failure, format!("error: {error}")));
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(verdict as u8)
}

fn check(arguments: &[OsString]) -> Outcome<(Verdict, String)> {
    let usage = || format!("expected the arguments {ARGUMENTS} (see --help)");
    let (mut arguments, mut files) = (arguments.iter(), Vec::new());
    while let Some(argument) = arguments.next() {
        if argument == "--testset" || argument == "--group" {
            arguments.next().ok_or_else(usage)?;
        } else {
            files.push(argument);
        }
    }
    let (input, output, report, as_xml) = match files[..] {
        [input, output] | [input, output, _] => return Ok(judge(input, output)),
        [input, output, _, report] => (input, output, report, false),
        [input, output, _, report, flag] if flag.eq_ignore_ascii_case("-appes") => {
            (input, output, report, true)
        }
        _ => return Err(usage().into()),
    };
    let (verdict, message) = judge(input, output);
    fs::write(report, if as_xml { xml(verdict, &message) } else { format!("{message}\n") })
        .map_err(|error| format!("cannot write the report: {error}"))?;
    Ok((verdict, message))
}

fn judge(input: &OsStr, output: &OsStr) -> (Verdict, String) {
    let weights = match open(input).and_then(|file| Ok(text::read_case(file, 1 << 32)?)) {
        Ok(weights) => weights,
        Err(error) => return (Verdict::Failure, format!("bad input file: {error}")),
    };
    let max_moves = weights.shape().area() + SPARE_MOVES;
    let moves = match open(output).and_then(|file| Ok(text::read_first_moves(file, max_moves)?)) {
        Ok(moves) => moves,
        Err(error) if error.downcast_ref().is_some_and(is_out_of_memory) => {
            return (Verdict::Failure, format!("error: {error}"));
        }
        Err(error) => return (Verdict::Unreadable, format!("unreadable output: {error}")),
    };
    match verify_best(weights.view(), Course::DIAGONAL, Cell::new(0, 0), moves) {
        Ok(total) => (Verdict::Accepted, format!("accepted: the route collects {total}")),
        Err(VerifyError::Request(error)) => (Verdict::Failure, format!("bad input file: {error}")),
        Err(fault) => (Verdict::WrongAnswer, format!("wrong answer: {fault}")),
    }
}

fn open(path: &OsStr) -> Outcome<impl Read> {
    Ok(support::decoded(File::open(path)?))
}

fn is_out_of_memory(error: &TextError) -> bool {
    matches!(error.kind, TextErrorKind::Grid(GridError::OutOfMemory { .. }))
}

/// A message quotes a contestant's control characters as escapes, so only markup is left to hide.
fn xml(verdict: Verdict, message: &str) -> String {
    let outcome = match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong-answer",
        Verdict::Unreadable => "presentation-error",
        Verdict::Failure => "fail",
    };
    let text = message.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    format!("{declaration}<result outcome=\"{outcome}\">{text}</result>\n")
}
