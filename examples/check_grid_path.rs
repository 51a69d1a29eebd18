//! A checker for `grid_path`, called as testlib checkers are.

mod support;

use std::process::ExitCode;

use snake_path::text::{self, AnswerReader};
use snake_path::{Cell, Shape, check_covering_path, verify_covering};
use support::checker::{self, DecodedFile, Verdict};
use support::covering::{MAX_CELLS, in_cases};

const ABOUT: &str = "\
INPUT holds cases of `grid_path`, of up to 100,000,000 cells each, and OUTPUT
either NO, or YES and moves, for each. Every path that visits each cell once is
accepted, and NO only where there is none.
";

fn main() -> ExitCode {
    checker::run("check_grid_path", ABOUT, |input, output| {
        let cases = text::read_covering_cases(input, MAX_CELLS).map(|case| case.map_err(in_cases));
        checker::judge_cases(cases, output, judge)
    })
}

fn judge(
    (shape, start, end): (Shape, Cell, Cell),
    answers: &mut AnswerReader<DecodedFile>,
) -> Result<(), Verdict> {
    let answer = answers.covering_path(checker::max_moves(shape)).map_err(Verdict::unreadable)?;
    // Existence comes first, because from a cell to itself the verifier would accept a tour.
    match (check_covering_path(shape, start, end), answer) {
        (Ok(()), Some(moves)) => Ok(verify_covering(shape, start, end, moves)?),
        (Ok(()), None) => Err(Verdict::wrong("expected YES, found NO")),
        (Err(reason), Some(_)) => Err(Verdict::wrong(format!("expected NO, found YES ({reason})"))),
        (Err(_), None) => Ok(()),
    }
}
