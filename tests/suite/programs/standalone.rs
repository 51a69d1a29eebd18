//! The one-file solutions. `OLD_RUSTC` names a compiler to build them with in place of the usual one.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use snake_path::{Cell, Course, verify_best};

use super::launch::{answer, run, run_with};
use super::setting::cases;

/// Builds a standalone solution as a judge does, and asserts `check(case, output)` for each case.
/// The solution has to fail on `two_files` joined, where it would leave a case unanswered.
fn judge(
    problem: &str,
    more_cases: &[String],
    two_files: &str,
    check: impl Fn(&str, &str) -> bool,
) {
    let source = format!("../examples/standalone/{problem}.rs");
    assert!(fs::metadata(&source).unwrap().len() <= 4096, "{source} is over 4 KiB");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("standalone_{problem}"));
    let compiler = env::var_os("OLD_RUSTC").or(env::var_os("RUSTC")).unwrap_or("rustc".into());
    // Check that it compiles in edition 2018. Then build it in rustc's default edition, 2015.
    for options in [&["--edition", "2018", "--emit", "metadata"][..], &["-O"]] {
        let mut rustc = Command::new(&compiler);
        rustc.args(options).args(["-D", "warnings", &source, "-o"]).arg(&program);
        assert!(rustc.status().unwrap().success());
    }

    for (number, case) in cases(problem).iter().chain(more_cases).enumerate() {
        let sloppy = [
            case.replace('\n', " \r\n"),
            case.replace('\n', "\r"),
            case.trim_end().to_owned(),
            format!("{case}\x1a"),
            format!("{}\0", case.trim_end()),
        ];
        for text in [case].into_iter().chain(sloppy.iter().filter(|_| case.len() < 10_000)) {
            // `run_with` takes an absolute path as well as an example's name.
            let (status, output, _) = run_with(program.to_str().unwrap(), &[], text.as_bytes());
            assert!(status == 0 && check(case, &output), "{problem}, case {number}");
        }
    }
    assert_ne!(run_with(program.to_str().unwrap(), &[], two_files.as_bytes()).0, 0);
}

#[test]
fn commute_agrees() {
    // AOJ's form. The first walker leaves before the last row, which has to be read all the same.
    let many = "3 2 1\n1 1\n0 0\n0 0\n2 3 2\n1 1 1\n1 1 1\n1 1 2\n1\n0 0 0\n";
    assert_eq!(run("commute", many), answer("1 3\n2 4\n2 1\n"));
    judge("commute", &[many.into()], &many.repeat(2), |case, output| {
        run("commute", case) == answer(output)
    });
}

#[test]
fn rabbit_agrees() {
    assert_eq!(run("rabbit", "3 3\ndru\n"), answer("11\n"));
    judge("rabbit", &["3 3\ndru\n".into(), "3 0\n".into()], "3 1\nD\n3 1\nR\n", |case, output| {
        run("rabbit", case) == answer(output)
    });
}

#[test]
fn coaster_finds_best_paths() {
    let dip_at = |dip| {
        let cell =
            |at| format!("{}{}", 9 * u8::from(at != dip), [' ', '\n'][usize::from(at % 6 == 5)]);
        format!("6 6\n{}", (0..36).map(cell).collect::<String>())
    };
    judge(
        "coaster",
        &(0..36).map(dip_at).collect::<Vec<_>>(),
        &dip_at(1).repeat(2),
        |case, output| {
            let weights = snake_path::text::read_case(case.as_bytes(), 1 << 20).unwrap();
            let moves = crate::text::only_moves(&mut output.as_bytes()).unwrap();
            verify_best(weights.view(), Course::DIAGONAL, Cell::new(0, 0), moves).is_ok()
        },
    );
}
