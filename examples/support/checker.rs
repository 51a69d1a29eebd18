//! What the checkers share: testlib's arguments, verdicts and reports.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::ExitCode;

use grid_core::{Cell, GridError, TextError, TextErrorKind};
use snake_path::VerifyError;

use crate::Outcome;
use crate::answers::Answers;

/// The largest grid that the verifiers take.
pub const MAX_CELLS: u64 = 1 << 32;
const ARGUMENTS: &str = "[--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]";
const HELP: &str = "\
In OUTPUT, case, spacing, line ends, commas and semicolons are forgiven. If it
is right, ANSWER is judged too. T and G are not used. The verdict goes to stderr
and to the file REPORT, there as testlib's XML with -appes. It counts moves,
rows and columns from 1.

exit status: 0 accepted, 1 wrong answer, 2 unreadable output, 3 a bad INPUT or
ANSWER, or any other failure of the check
";

/// Judges the paths of OUTPUT and ANSWER against that of INPUT. It says what it accepts.
type JudgeFiles<'a> = dyn Fn(&OsStr, &[&OsStr]) -> Result<String, Verdict> + 'a;

/// Each is its exit status.
#[derive(Clone, Copy, Debug)]
enum Status {
    Accepted = 0,
    WrongAnswer = 1,
    Unreadable = 2,
    Failure = 3,
}

/// What a check has found. It is reported as `heading: detail`.
#[derive(Debug)]
pub struct Verdict {
    status: Status,
    heading: &'static str,
    detail: String,
}

impl Verdict {
    fn new(status: Status, heading: &'static str, detail: impl Display) -> Self {
        Self { status, heading, detail: detail.to_string() }
    }

    /// For an answer that is well formed and not right.
    pub fn wrong(fault: impl Display) -> Self {
        Self::new(Status::WrongAnswer, "wrong answer", fault)
    }

    fn bad_input(error: impl Display) -> Self {
        Self::new(Status::Failure, "bad input file", error)
    }

    fn unreadable(error: impl Display) -> Self {
        Self::new(Status::Unreadable, "unreadable output", error)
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

/// For an error in reading an answer. A lack of memory is the checker's fault, not the contestant's.
impl From<TextError> for Verdict {
    fn from(error: TextError) -> Self {
        match error.kind {
            TextErrorKind::Grid(GridError::OutOfMemory { .. }) => {
                Self::new(Status::Failure, "error", error)
            }
            _ => Self::unreadable(error),
        }
    }
}

/// The library counts rows and columns from 0, and the problems from 1.
impl From<VerifyError> for Verdict {
    fn from(mut error: VerifyError) -> Self {
        let cells = match &mut error {
            VerifyError::Request(error) => return Self::bad_input(error),
            VerifyError::Repeat { cell, .. } | VerifyError::Missed { first: cell, .. } => {
                vec![cell]
            }
            VerifyError::WrongEnd { expected, found } => vec![expected, found],
            _ => vec![],
        };
        for cell in cells {
            *cell = Cell::new(cell.row + 1, cell.col + 1);
        }
        Self::wrong(error)
    }
}

/// Runs the checker `name`. `about` is the part of its help that says what it judges.
///
/// `read` yields the cases of INPUT, and `judge` compares one of them with the next answer.
pub fn run<C, I: Iterator<Item = Result<C, TextError>>>(
    name: &str,
    about: &str,
    read: fn(Box<dyn Read>) -> I,
    judge: fn(&C, &mut Answers<'_>) -> Result<(), Verdict>,
) -> ExitCode {
    let help = format!("usage: {name} {ARGUMENTS}\n\n{about}\n{HELP}");
    let Some(arguments) = super::arguments(&help) else { return ExitCode::SUCCESS };
    let verdict = check(&arguments, &|input, answer_files| {
        let cases = read(open(input).map_err(Verdict::bad_input)?);
        judge_cases(cases, answer_files, judge)
    });
    let verdict = verdict.unwrap_or_else(|error| Verdict::new(Status::Failure, "error", error));
    let _ = writeln!(io::stderr(), "{}", verdict.message());
    ExitCode::from(verdict.status as u8)
}

/// Judges the files that `arguments` name, and writes the verdict to REPORT if there is one.
fn check(arguments: &[OsString], judge: &JudgeFiles<'_>) -> Outcome<Verdict> {
    let usage = || format!("expected the arguments {ARGUMENTS} (see --help)");
    let files = super::without_options(arguments, &["--testset", "--group"]).ok_or_else(usage)?;
    let as_xml = match files[..] {
        [_, _] | [_, _, _] | [_, _, _, _] => false,
        [_, _, _, _, flag] if flag.eq_ignore_ascii_case("-appes") => true,
        _ => return Err(usage().into()),
    };
    let verdict = match judge(files[0], &files[1..files.len().min(3)]) {
        Ok(detail) => Verdict::new(Status::Accepted, "accepted", detail),
        Err(fault) => fault,
    };
    if let Some(report) = files.get(3) {
        fs::write(report, if as_xml { verdict.xml() } else { verdict.message() + "\n" })
            .map_err(|error| format!("cannot write the report: {error}"))?;
    }
    Ok(verdict)
}

/// Judges `answer_files`, which are OUTPUT and perhaps ANSWER, each up to its first fault.
///
/// A bad INPUT outranks any fault of OUTPUT, so all cases are read. ANSWER is judged only while
/// OUTPUT is right. When ANSWER is given, both have to be right, so no order of the three files
/// gets a wrong one accepted. Without ANSWER, only the file passed as OUTPUT is judged.
fn judge_cases<C>(
    cases: impl Iterator<Item = Result<C, TextError>>,
    answer_files: &[&OsStr],
    judge: fn(&C, &mut Answers<'_>) -> Result<(), Verdict>,
) -> Result<String, Verdict> {
    let mut files = Vec::from_iter(answer_files.iter().map(|path| open(path)));
    let mut readers = Vec::from_iter(files.iter_mut().map(|file| match file {
        Ok(file) => Ok(Answers::new(file)),
        Err(error) => Err(Verdict::unreadable(error)),
    }));
    let mut count = 0_u64;
    for case in cases {
        count += 1;
        let case = case.map_err(Verdict::bad_input)?;
        for reader in &mut readers {
            let Ok(answers) = reader else { break };
            if let Err(fault) = judge(&case, answers) {
                *reader = Err(fault.at(format_args!("case {count}")));
                break;
            }
        }
    }
    let cases = format!("{count} {}", if count == 1 { "case" } else { "cases" });
    let finish = |answers: Answers<'_>| {
        answers.finish().map_err(|error| Verdict::from(error).at(format_args!("after {cases}")))
    };
    let mut verdicts = readers.into_iter().map(|reader| reader.and_then(finish));
    verdicts.next().transpose()?;
    let jurys = verdicts.next().transpose();
    jurys.map_err(|fault| Verdict::new(Status::Failure, "bad answer file", fault.message()))?;
    Ok(cases)
}

fn open(path: &OsStr) -> io::Result<Box<dyn Read>> {
    Ok(super::decoded(Box::new(File::open(path)?)))
}
