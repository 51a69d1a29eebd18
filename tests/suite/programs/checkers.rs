//! The three checkers.

use std::path::PathBuf;

use super::launch::{run, run_with};

const WEIGHTS: &str = "2 2\n1 7\n3 1\n";

/// Writes INPUT, OUTPUT and a stale REPORT into a folder named `test`, and returns their paths.
fn checker_files(test: &str, input: &str, output: &[u8]) -> [String; 3] {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    std::fs::create_dir_all(&folder).unwrap();
    [("input", input.as_bytes()), ("output", output), ("report", b"stale")].map(|(name, bytes)| {
        std::fs::write(folder.join(name), bytes).unwrap();
        folder.join(name).to_str().unwrap().to_owned()
    })
}

#[test]
fn the_checker_has_testlib_statuses_and_reports() {
    let outcomes = ["accepted", "wrong-answer", "presentation-error", "fail"];
    for (weights, moves, status) in [
        (WEIGHTS, "r d \r\n", 0),
        (WEIGHTS, "R,D;;\n", 0),
        ("2 2\n1 7\n7 1\n", "DR", 0),
        (WEIGHTS, "DR\n", 1),
        (WEIGHTS, "RDLURDLU\n", 1),
        (WEIGHTS, "RDLURDLUx\n", 2),
        (WEIGHTS, "RD\n9\n", 2),
        ("2 2\n1 7\n", "RD\n", 3),
    ] {
        let [input, output, report] = &checker_files("statuses", weights, moves.as_bytes());
        let check = |arguments: &[&str]| run_with("check_coaster", arguments, b"");
        let plain = check(&[input, output]);
        assert_eq!((plain.0, plain.2.lines().count()), (status, 1), "{plain:?}");
        assert_eq!(check(&["--testset", "a", "--group", "1", input, output, output]), plain);
        assert_eq!(check(&[input, output, output, report, "--group", "1"]), plain);
        assert_eq!(std::fs::read_to_string(report).unwrap(), plain.2);
        assert_eq!(check(&[input, output, output, report, "-appes"]), plain);
        let (outcome, message) = (outcomes[status as usize], plain.2.trim_end());
        let xml = std::fs::read_to_string(report).unwrap();
        assert!(xml.ends_with(&format!("?><result outcome=\"{outcome}\">{message}</result>\n")));
    }
}

#[test]
fn a_contestants_text_stays_text_in_the_report() {
    let [input, output, report] = &checker_files("markup", WEIGHTS, b"</result>&\x01");
    assert_eq!(run_with("check_coaster", &[input, output, output, report, "-appes"], b"").0, 2);
    let xml = std::fs::read_to_string(report).unwrap();
    assert!(xml.ends_with("found \"&lt;/result&gt;&amp;\\u{1}\"</result>\n"), "{xml}");
}

#[test]
fn the_checker_fails_on_bad_arguments() {
    let [input, output, report] = &checker_files("arguments", WEIGHTS, b"RD");
    let wrong: [&[&str]; 4] = [
        &[input],
        &[input, output, "--group"],
        &[input, output, output, report, "-xml"],
        &[input, output, output, env!("CARGO_TARGET_TMPDIR")],
    ];
    for arguments in wrong {
        let (status, _, message) = run_with("check_coaster", arguments, b"");
        assert!(status == 3 && message.starts_with("error: "), "{arguments:?}: {message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_grid_too_large_for_memory_is_an_error() {
    let weights = format!("2000 2000\n{}", format!("{}\n", "1 ".repeat(2000)).repeat(2000));
    let [input, output, _] = checker_files("memory", &weights, b"R");
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -d 16384 && exec \"$@\"", "sh"]);
    command.arg(super::launch::EXAMPLES.join("check_coaster")).args([input, output]);
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(3) && message.contains("cannot allocate"), "{message}");
}

/// Runs `checker` on each `(input, output, status, message)`. It must exit with `status`, and write
/// `message` to stderr and to the report.
fn expect_verdicts(checker: &str, cases: &[(&str, &str, i32, &str)]) {
    for &(input, output, status, message) in cases {
        let [input, output, report] = &checker_files(checker, input, output.as_bytes());
        let verdict = run_with(checker, &["--testset", "a", input, output, output, report], b"");
        assert_eq!(verdict, (status, String::new(), format!("{message}\n")));
        assert_eq!(std::fs::read_to_string(report).unwrap(), verdict.2);
    }
}

#[test]
fn best_paths_are_judged_case_by_case() {
    let two = "2 3 1 2 2 2\n1 1 5\n2 1 5\n2 2 1 1 0 0\n1 1\n1 1\n";
    let stays = "1 2 1 1 1 1\n3 4\n1 1 1 1 0 0\n0\n";
    let total = "expected a total below 2^128, found";
    expect_verdicts(
        "check_best_path",
        &[
            (two, "12\nRDL\n4\nRDL\n", 0, "accepted: 2 cases"),
            (two, "\u{feff}12 r d\r\nl\r\n\r\n4\r\nD,R,U", 0, "accepted: 2 cases"),
            (two, "12 RDL 4 RDL", 0, "accepted: 2 cases"),
            (stays, "3 0", 0, "accepted: 2 cases"),
            (stays, "3\n\n0\n\n", 0, "accepted: 2 cases"),
            (
                two,
                "13\nRDL\n4\nRDL\n",
                1,
                "wrong answer: case 1: expected the route's total 12, found 13",
            ),
            (
                two,
                "12\nRDL\n3\nRD\n",
                1,
                "wrong answer: case 2: the route collects 3, which is 1 below the best",
            ),
            (
                two,
                "12\nRD\n4\nRDL\n",
                1,
                "wrong answer: case 1: expected the route to end in cell (2, 2), found (2, 3)",
            ),
            (stays, "7\nRL\n0\n", 1, "wrong answer: case 1: move 2 (L) returns to cell (1, 1)"),
            (
                two,
                "340282366920938463463374607431768211456\nRDL\n",
                2,
                &format!(
                    "unreadable output: case 1: line 1: {total} \"340282366920938463463374...\""
                ),
            ),
            (two, "+12\nRDL\n", 2, &format!("unreadable output: case 1: line 1: {total} \"+12\"")),
            (
                two,
                "12\nRDL\n",
                2,
                &format!("unreadable output: case 2: line 3: {total} the end of the input"),
            ),
            (
                two,
                "12\nNO\n",
                2,
                "unreadable output: case 1: line 2: expected a move (U, D, L or R), found \"NO\"",
            ),
            (
                two,
                "12\nRDL\n4\nRDL\n4\n",
                2,
                "unreadable output: after 2 cases: line 5: expected the end of the input, found \"4\"",
            ),
            // A bad input outranks an earlier wrong answer.
            (&two[..two.len() - 4], "0\n", 3, "bad input file: line 6: expected 2 rows, found 1"),
        ],
    );
}

#[test]
fn covering_paths_are_judged_case_by_case() {
    let two = "2\n2 3 1 1 1 2\n2 2 1 1 2 2\n";
    expect_verdicts(
        "check_grid_path",
        &[
            (two, "YES\nDRRUL\nNO\n", 0, "accepted: 2 cases"),
            (two, "yes drr\nul\nNo", 0, "accepted: 2 cases"),
            ("2\n1 1 1 1 1 1\n1 1 1 1 1 1\n", "YES\n\nYES\n", 0, "accepted: 2 cases"),
            (two, "YES DRRUL NO", 0, "accepted: 2 cases"),
            (
                two,
                "YES DRRULNO",
                2,
                "unreadable output: case 1: line 1: expected a move (U, D, L or R), found \"NO\"",
            ),
            ("0\n", "", 0, "accepted: 0 cases"),
            (two, "NO\nNO\n", 1, "wrong answer: case 1: expected YES, found NO"),
            (
                two,
                "YES\nDRU\nNO\n",
                1,
                "wrong answer: case 1: the route misses 2 of the cells, the first being (1, 3)",
            ),
            // A closed tour is not a path, so the answer for equal ends is NO.
            (
                "1\n2 2 1 1 1 1\n",
                "YES\nRDLU\n",
                1,
                "wrong answer: case 1: expected NO, found YES (the start is the end)",
            ),
            (
                two,
                "YES\nDRRUL\nNONE\n",
                2,
                "unreadable output: case 2: line 3: expected YES or NO, found \"NONE\"",
            ),
            (
                two,
                "YES\nDRRUL\nNO\nNO\n",
                2,
                "unreadable output: after 2 cases: line 4: expected the end of the input, found \"NO\"",
            ),
            (
                "2\n2 3 1 1 1 2\n",
                "NO\n",
                3,
                "bad input file: line 3: expected case 2 of 2, found the end of the input",
            ),
        ],
    );
}

#[test]
fn the_solvers_pass_their_checkers_on_all_ends_of_small_grids() {
    let mut covering = Vec::new();
    let mut weighted = String::new();
    for shape in crate::support::shapes_up_to(4) {
        let (rows, cols) = (shape.rows(), shape.cols());
        let cells = Vec::from_iter(shape.cells());
        for (start, end) in cells.iter().flat_map(|start| cells.iter().map(move |end| (start, end)))
        {
            let ends = [start.row, start.col, end.row, end.col].map(|at| (at + 1).to_string());
            covering.push(format!("{rows} {cols} {}\n", ends.join(" ")));
            weighted += covering.last().unwrap();
            for cell in &cells {
                let gap = if cell.col + 1 == cols { '\n' } else { ' ' };
                weighted += &format!("{}{gap}", (7 * cell.row + 3 * cell.col) % 5);
            }
        }
    }
    let verdict = format!("accepted: {} cases\n", covering.len());
    let covering = format!("{}\n{}", covering.len(), covering.concat());
    for (solver, text) in [("grid_path", covering), ("best_path", weighted)] {
        let [input, output, _] = &checker_files("solvers", &text, run(solver, &text).1.as_bytes());
        assert_eq!(run_with(&format!("check_{solver}"), &[input, output], b"").2, verdict);
    }
}

#[test]
#[cfg(unix)]
fn an_output_that_never_ends_gets_a_verdict() {
    let too_long = "expected at most 16777216 bytes and 64 for each value, found more";
    let padded = format!("R{:999}", "");
    let (path, cover) = ("2 2 1 1 2 2\n1 7\n3 1\n", "1\n2 2 1 1 2 1\n");
    for (checker, input, start, again, status, cause) in [
        ("check_coaster", WEIGHTS, "", "R", 1, "move 2 (R) leaves the grid"),
        ("check_coaster", WEIGHTS, "", "\n", 2, too_long),
        ("check_coaster", WEIGHTS, "RD", " ", 2, too_long),
        ("check_coaster", WEIGHTS, "", &padded, 2, too_long),
        ("check_best_path", path, "", "9", 2, "at most 10000 digits"),
        ("check_best_path", path, "", ";", 2, too_long),
        ("check_best_path", path, "9\n", "R\n", 1, "move 2 (R) leaves the grid"),
        ("check_best_path", path, "", "9\nRD\n", 2, "after 1 case"),
        ("check_grid_path", cover, "YES\nRDL\n", "\r\n", 2, too_long),
        ("check_grid_path", "0\n", "", "\n", 2, too_long),
    ] {
        let [input, ..] = &checker_files("endless", input, b"");
        let verdict = super::launch::run_endless(checker, &[input, "/dev/stdin"], start, again);
        assert!(
            verdict.0 == status && verdict.2.contains(cause),
            "{checker} {again:.9?}: {verdict:?}"
        );
    }
}

#[test]
fn with_an_answer_file_no_order_gets_a_wrong_one_accepted() {
    for (checker, input, right, wrong) in [
        ("check_coaster", WEIGHTS, "RD", "DR"),
        ("check_best_path", "1 2 1 1 1 2\n1 2\n1 1 1 1 1 1\n5\n", "3 R 5", "3 R 4"),
        ("check_grid_path", "2\n2 2 1 1 2 2\n2 2 1 1 2 1\n", "NO YES RDL", "NO NO"),
    ] {
        let [input, right, junk] = &checker_files("jury_right", input, right.as_bytes());
        let [.., wrong, _] = &checker_files("jury_wrong", "", wrong.as_bytes());
        let (folder, missing) = (env!("CARGO_TARGET_TMPDIR"), &format!("{junk}.missing"));
        let check = |output: &str, answer: &str| run_with(checker, &[input, output, answer], b"");
        for answer in [wrong.as_str(), junk, missing, folder] {
            let (status, _, message) = check(right, answer);
            assert!(status == 3 && message.starts_with("bad answer file: "), "{message}");
            assert_eq!(check(wrong, answer).0, 1);
        }
        assert_eq!(check(right, right).0, 0);
    }
}
