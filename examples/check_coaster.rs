//! A checker for `coaster`, called as testlib checkers are.

mod support;

use std::process::ExitCode;

use snake_path::{Cell, Course, text, verify_best};
use support::checker::{self, MAX_CELLS, Verdict};

const ABOUT: &str = "\
INPUT holds one case of `coaster`, of up to 2^32 cells, and OUTPUT its moves.
Every best path is accepted.
";

fn main() -> ExitCode {
    checker::run("check_coaster", ABOUT, |input, output| {
        let weights = text::read_case(input, MAX_CELLS).map_err(Verdict::bad_input)?;
        let output = checker::open(output).map_err(Verdict::unreadable)?;
        let moves = text::read_first_moves(output, checker::max_moves(weights.shape()))
            .map_err(Verdict::unreadable)?;
        let total = verify_best(weights.view(), Course::DIAGONAL, Cell::new(0, 0), moves)?;
        Ok(format!("the route collects {total}"))
    })
}
