//! `examples/icpc_package.sh`.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use super::launch::{EXAMPLES, run, run_with, scratch_folder, write_script};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/icpc_package.sh");

/// Prepares to run `script` in `folder`. A release build would take minutes, so a stand-in for
/// Cargo reports that it has built the programs in `programs`.
fn command(script: impl AsRef<Path>, folder: &Path, programs: &Path) -> Command {
    let message = serde_json::json!({ "executable": programs.join("generate"), "fresh": true });
    write_script(&folder.join("cargo"), &format!("cat <<'END'\n{message}\nEND"));
    let mut command = Command::new(script.as_ref());
    command.current_dir(folder).env("CARGO", folder.join("cargo"));
    command
}

/// Prepares to run `script` in `folder`, with `rabbit`'s programs replaced by ones that do nothing.
fn command_with_stubs(script: impl AsRef<Path>, folder: &Path) -> Command {
    // JSON escapes the quotes and the backslash.
    let programs = folder.join(r#"a "target" \ folder"#);
    fs::create_dir_all(&programs).unwrap();
    for name in ["generate", "validate", "rabbit"] {
        write_script(&programs.join(name), "");
    }
    command(script, folder, &programs)
}

fn assert_succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_package_judges_the_contestants_output() {
    const WEIGHTS: &str = "2 2\n1 7\n3 1\n";
    let scratch = scratch_folder("icpc judging");
    assert_succeeds(command(SCRIPT, &scratch, &EXAMPLES).args(["coaster", "package"]));

    // As DOMjudge does, leave only `build` and `run` executable.
    let build = |folder: &str, program: &str| {
        let folder = scratch.join("package").join(folder);
        let program = folder.join(program);
        fs::set_permissions(&program, PermissionsExt::from_mode(0o644)).unwrap();
        assert_succeeds(Command::new("./build").current_dir(&folder));
        // DOMjudge builds as a user who does not own the file, and so cannot change its mode.
        assert_eq!(fs::metadata(&program).unwrap().permissions().mode() & 0o777, 0o644);
        folder.join("run").to_str().unwrap().to_owned()
    };
    let validator = build("input_validators/validate", "validate");
    assert_eq!(run_with(&validator, &[], WEIGHTS.as_bytes()).0, 42);
    assert_eq!(run_with(&validator, &[], b"2 2\n").0, 43);

    let checker = build("output_validators/check", "check_coaster");
    let (input_file, answer_file) = (scratch.join("input"), scratch.join("answer"));
    let arguments = [&input_file, &answer_file, &scratch].map(|path| path.to_str().unwrap());
    // The jury's answer is right, so a wrapper that judged only that would accept everything.
    fs::write(&answer_file, "RD\n").unwrap();
    for (input, output, status, feedback) in [
        (WEIGHTS, "RD\n", 42, "accepted"),
        (WEIGHTS, "DR\n", 43, "wrong answer"),
        (WEIGHTS, "?\n", 43, "unreadable output"),
        ("2 2\n", "RD\n", 1, "bad input file"),
    ] {
        fs::write(&input_file, input).unwrap();
        assert_eq!(run_with(&checker, &arguments, output.as_bytes()).0, status);
        let message = fs::read_to_string(scratch.join("judgemessage.txt")).unwrap();
        assert!(message.starts_with(feedback), "{message}");
    }
}

#[test]
fn the_script_works_through_symlinks() {
    let scratch = scratch_folder("icpc symlinks");
    symlink(SCRIPT, scratch.join("first")).unwrap();
    symlink("first", scratch.join("second")).unwrap();
    let mut script = command_with_stubs(scratch.join("second"), &scratch);
    assert_succeeds(script.args(["rabbit", "package"]));
    assert!(scratch.join("package/submissions/accepted/rabbit.rs").exists());
    let statement = fs::read_to_string(scratch.join("package/problem_statement/problem.en.tex"));
    assert_eq!(statement.unwrap(), include_str!("../../../examples/statements/rabbit.tex"));
}

#[test]
fn a_folder_that_exists_is_left_alone() {
    let scratch = scratch_folder("icpc existing");
    fs::create_dir(scratch.join("package")).unwrap();
    let output = command_with_stubs(SCRIPT, &scratch).args(["rabbit", "package"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"error: package exists already\n");
    assert_eq!(fs::read_dir(scratch.join("package")).unwrap().count(), 0);
}

#[test]
fn the_package_goes_into_the_named_folder_only() {
    let scratch = scratch_folder("icpc paths");
    for folder in ["decoy/one", "decoy/-p/two", "-p", "three", "far/near"] {
        fs::create_dir_all(scratch.join(folder)).unwrap();
    }
    symlink("far/near", scratch.join("link")).unwrap();
    for (argument, made, decoy) in [
        ("one", "one", "decoy/one"),
        ("-p/two/", "-p/two", "decoy/-p/two"),
        ("link/../three", "far/three", "three"),
    ] {
        let mut script = command_with_stubs(SCRIPT, &scratch);
        assert_succeeds(script.env("CDPATH", scratch.join("decoy")).args(["rabbit", argument]));
        assert!(scratch.join(made).join("problem.yaml").exists(), "{argument}");
        assert_eq!(fs::read_dir(scratch.join(decoy)).unwrap().count(), 0, "{argument}");
    }
}

#[test]
fn a_name_that_problemtools_rejects_is_refused_before_the_build() {
    let scratch = scratch_folder("icpc names");
    for name in ["-", "", "Rabbit", "my-rabbit", "a b", "été", "rabbit.1/"] {
        let mut script = Command::new(SCRIPT);
        script.current_dir(&scratch).env("CARGO", "false").args(["rabbit", name]);
        let output = script.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains("a-z and 0-9"), "{name}");
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "{name}");
    }
}

#[test]
fn a_failure_leaves_no_folder() {
    let scratch = scratch_folder("icpc failure");
    write_script(&scratch.join("validate"), "");
    for failure in ["exit 1", "kill $PPID"] {
        write_script(&scratch.join("generate"), &format!("echo generating >&2; {failure}"));
        let mut script = command(SCRIPT, &scratch, &scratch);
        let output = script.args(["rabbit", "package"]).output().unwrap();
        assert!(!output.status.success() && output.stderr.starts_with(b"generating"), "{output:?}");
        assert!(!scratch.join("package").exists(), "{failure}");
    }
}

#[test]
fn the_statements_give_the_validators_limits() {
    // Each input ends before `variable`, so the validator's error gives that variable's range.
    for (problem, variable, input) in [
        ("commute", "H", ""),
        ("commute", "W", "1 "),
        ("commute", "N", "1 1 "),
        ("commute", "a", "1 1 1\n"),
        ("rabbit", "N", ""),
        ("rabbit", "K", "2 "),
        ("coaster", "R", ""),
        ("coaster", "C", "2 "),
        ("coaster", "w", "2 2\n"),
    ] {
        let error = run(&format!("validate {problem}"), input).2;
        let range = error.split_once(" from ").unwrap().1.split_once(',').unwrap().0;
        let limit = format!("${}$", range.replace("to", &format!(r"\le {variable} \le")));
        let statement = fs::read_to_string(format!("../examples/statements/{problem}.tex"));
        assert!(statement.unwrap().replace(r"\,", "").contains(&limit), "{problem}: {limit}");
    }
}
