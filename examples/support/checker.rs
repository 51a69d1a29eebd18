//! What the checkers share: testlib's arguments, verdicts and reports.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::ExitCode;

use snake_path::text::{AnswerReader, TextError, TextErrorKind};
use snake_path::{GridError, Shape, VerifyError};

use super::Outcome;

/// The largest grid that the verifiers take.
pub(crate) const MAX_CELLS: u64 = 1 << 32;
const ARGUMENTS: &str = "[--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]";
const HELP: &str = "\
In OUTPUT, case, spacing, commas and semicolons are forgiven. ANSWER, T and G
are not used. The verdict goes to stderr and to the file REPORT, there as
testlib's XML with -appes. Its moves count from 1 and cells from (0, 0).

exit status: 0 accepted, 1 wrong answer, 2 unreadable output, 3 bad input file
or any other failure of the check
";

/// An opened INPUT or OUTPUT.
pub(crate) type DecodedFile = Box<dyn Read>;
/// Judges the INPUT, and the OUTPUT at the path. It says what it accepts, or gives the fault.
type Judge = fn(DecodedFile, &OsStr) -> Result<String, Verdict>;

/// Each is its exit status.
#[derive(Clone, Copy)]
enum Status {
    Accepted = 0,
    WrongAnswer = 1,
    Unreadable = 2,
    Failure = 3,
}

/// What a check has found. It is reported as `heading: detail`.
pub(crate) struct Verdict {
    status: Status,
    heading: &'static str,
    detail: String,
}

impl Verdict {
    fn new(status: Status, heading: &'static str, detail: impl Display) -> Self {
        Self { status, heading, detail: detail.to_string() }
    }

    pub(crate) fn wrong(fault: impl Display) -> Self {
        Self::new(Status::WrongAnswer, "wrong answer", fault)
    }

    pub(crate) fn bad_input(error: impl Display) -> Self {
        Self::new(Status::Failure, "bad input file", error)
    }

    /// For an error in reading OUTPUT. A lack of memory is the checker's fault, not the contestant's.
    pub(crate) fn unreadable(error: impl Into<Box<dyn Error>>) -> Self {
        let error = error.into();
        match error.downcast_ref() {
            Some(TextError {
                kind: TextErrorKind::Grid(GridError::OutOfMemory { .. }), ..
            }) => Self::new(Status::Failure, "error", error),
            _ => Self::new(Status::Unreadable, "unreadable output", error),
        }
    }

    /// The same verdict, saying where it arose.
    fn at(self, place: impl Display) -> Self {
        Self { detail: format!("{place}: {}", self.detail), ..self }
    }

    fn message(&self) -> String {
        format!("{}: {}", self.heading, self.detail)
    }

    /// The report that testlib writes with `-appes`.
    fn xml(&self) -> String {
        let outcome = match self.status {
            Status::Accepted => "accepted",
            Status::WrongAnswer => "wrong-answer",
            Status::Unreadable => "presentation-error",
            Status::Failure => "fail",
        };
        // The readers have escaped a contestant's control characters, so only markup is left.
        let text = self.message().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
        format!("{declaration}<result outcome=\"{outcome}\">{text}</result>\n")
    }
}

impl From<VerifyError> for Verdict {
    fn from(error: VerifyError) -> Self {
        match error {
            VerifyError::Request(error) => Self::bad_input(error),
            fault => Self::wrong(fault),
        }
    }
}

/// Runs the checker `name`. `about` is the part of its help that says what it judges.
pub(crate) fn run(name: &str, about: &str, judge: Judge) -> ExitCode {
    let help = format!("usage: {name} {ARGUMENTS}\n\n{about}\n{HELP}");
    let Some(arguments) = super::arguments(&help) else { return ExitCode::SUCCESS };
    let verdict = check(&arguments, judge)
        .unwrap_or_else(|error| Verdict::new(Status::Failure, "error", error));
    let _ = writeln!(io::stderr(), "{}", verdict.message());
    ExitCode::from(verdict.status as u8)
}

/// The verdict on the files that `arguments` name, after writing it to REPORT if there is one.
fn check(arguments: &[OsString], judge: Judge) -> Outcome<Verdict> {
    let usage = || format!("expected the arguments {ARGUMENTS} (see --help)");
    let files = super::without_options(arguments, &["--testset", "--group"]).ok_or_else(usage)?;
    let (input, output, report, as_xml) = match files[..] {
        [input, output] | [input, output, _] => (input, output, None, false),
        [input, output, _, report] => (input, output, Some(report), false),
        [input, output, _, report, flag] if flag.eq_ignore_ascii_case("-appes") => {
            (input, output, Some(report), true)
        }
        _ => return Err(usage().into()),
    };
    let verdict = match open(input).map_err(Verdict::bad_input).and_then(|text| judge(text, output))
    {
        Ok(detail) => Verdict::new(Status::Accepted, "accepted", detail),
        Err(fault) => fault,
    };
    if let Some(report) = report {
        fs::write(report, if as_xml { verdict.xml() } else { verdict.message() + "\n" })
            .map_err(|error| format!("cannot write the report: {error}"))?;
    }
    Ok(verdict)
}

/// Has `judge` compare each of `cases` with the next answer in the file `output`, up to the first
/// fault. The cases after that are still read, because a bad INPUT outranks any fault of OUTPUT.
pub(crate) fn judge_cases<C>(
    cases: impl Iterator<Item = Result<C, impl Display>>,
    output: &OsStr,
    judge: fn(C, &mut AnswerReader<DecodedFile>) -> Result<(), Verdict>,
) -> Result<String, Verdict> {
    let mut answers = open(output).map(AnswerReader::new).map_err(Verdict::unreadable);
    let mut count = 0_u64;
    for case in cases {
        count += 1;
        let case = case.map_err(Verdict::bad_input)?;
        if let Ok(reader) = &mut answers
            && let Err(fault) = judge(case, reader)
        {
            answers = Err(fault.at(format_args!("case {count}")));
        }
    }
    let cases = super::counted_cases(count);
    answers?.finish().map_err(|error| Verdict::unreadable(error).at(format!("after {cases}")))?;
    Ok(cases)
}

/// How many moves of an answer to read. No right one has as many as `shape` has cells. The rest are
/// read only to tell an unreadable answer from a wrong one.
pub(crate) fn max_moves(shape: Shape) -> u64 {
    shape.area() + (1 << 20)
}

pub(crate) fn open(path: &OsStr) -> io::Result<DecodedFile> {
    Ok(Box::new(super::decoded(File::open(path)?)))
}
