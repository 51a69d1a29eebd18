//! A checker for `best_path`, called as testlib checkers are.

mod support;

use std::process::ExitCode;

use snake_path::text::{self, AnswerReader, PathCase};
use snake_path::verify_best_path;
use support::checker::{self, DecodedFile, MAX_CELLS, Verdict};

const ABOUT: &str = "\
INPUT holds cases of `best_path`, of up to 2^32 cells each, and OUTPUT a total
and moves for each. Every best path is accepted, with its true total.
";

fn main() -> ExitCode {
    checker::run("check_best_path", ABOUT, |input, output| {
        checker::judge_cases(text::read_path_cases(input, MAX_CELLS), output, judge)
    })
}

fn judge(case: PathCase, answers: &mut AnswerReader<DecodedFile>) -> Result<(), Verdict> {
    let max_moves = checker::max_moves(case.weights.shape());
    let (claimed, moves) = answers.best_path(max_moves).map_err(Verdict::unreadable)?;
    let total = verify_best_path(case.weights.view(), case.start, case.end, moves)?;
    if claimed != total {
        return Err(Verdict::wrong(format!("expected the route's total {total}, found {claimed}")));
    }
    Ok(())
}
