//! The loop of docs/contests.md that finds a failing case.

use std::process::Command;

use super::launch::{EXAMPLES, scratch_folder, write_script};

const MANUAL: &str = include_str!("../../../docs/contests.md");

/// Runs the loop on a few seeds, with the shell commands `solution` as `./mine`.
/// Returns whether it reports a failing case.
fn flags(problem: &str, solution: &str) -> bool {
    let block = MANUAL.split("```").find_map(|block| block.strip_prefix("sh\nproblem=rabbit\n"));
    let recipe = block.unwrap().replace("seq 1000", "seq 3");
    let folder = scratch_folder("stress loop");
    write_script(&folder.join("mine"), solution);

    let mut shell = Command::new("sh");
    shell.args(["-c", &recipe]).current_dir(&folder);
    let output = shell.env("bin", &*EXAMPLES).env("problem", problem).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let flagged = !output.stdout.is_empty();
    assert_eq!(folder.join("case.svg").exists(), flagged);
    flagged
}

#[test]
fn the_stress_loop_flags_wrong_answers_and_crashes_only() {
    let right = r#""$bin/$problem""#;
    for problem in ["commute", "rabbit", "coaster"] {
        assert!(!flags(problem, right), "{problem}");
        assert!(!flags(problem, &format!(r#"printf ' %s \r\n\n' "$({right})""#)), "{problem}");
        assert!(flags(problem, "echo 0"), "{problem}");
        assert!(flags(problem, &format!("{right}; exit 101")), "{problem}");
    }
    assert!(flags("commute", &format!("{right} | tr -d ' '")));
}
