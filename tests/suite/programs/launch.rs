//! Runs the examples as processes.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::LazyLock;

/// The folder of the built examples.
pub(crate) static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    // A plain `cargo test` has built them already, but one that names this test has not.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--examples", "--profile", "test"]).current_dir("..");
    assert!(cargo.status().unwrap().success());
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("examples")
});

pub(crate) fn spawn(name: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(EXAMPLES.join(name));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Runs the example `name` while `feed` writes its stdin. Returns its status, stdout and stderr.
fn run_fed(
    name: &str,
    arguments: &[&str],
    feed: impl FnOnce(ChildStdin) + Send,
) -> (i32, String, String) {
    let mut child = spawn(name, arguments);
    let stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || feed(stdin));
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap_or_else(|| panic!("{name} was killed: {output:?}")),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// Runs the example `name` on `input`. Returns its status, stdout and stderr.
pub(crate) fn run_with(name: &str, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    // A program that has found an error may stop reading.
    run_fed(name, arguments, |mut stdin| drop(stdin.write_all(input)))
}

/// As `run_with`, on `start` and then `again` without end. Panics if the program reads 64 MiB.
pub(crate) fn run_endless(
    name: &str,
    arguments: &[&str],
    start: &str,
    again: &str,
) -> (i32, String, String) {
    let piece = again.repeat((1 << 16) / again.len());
    run_fed(name, arguments, |mut stdin| {
        let mut pieces = [start].into_iter().chain([piece.as_str(); 1024]);
        assert!(pieces.any(|piece| stdin.write_all(piece.as_bytes()).is_err()), "{name} reads on");
    })
}

/// As `run_with`, with the name and the arguments in one string, separated by single spaces.
pub(crate) fn run(command: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let words: Vec<&str> = command.split(' ').collect();
    run_with(words[0], &words[1..], input.as_ref())
}

/// The result of a successful run that prints `text`.
pub(crate) fn answer(text: &str) -> (i32, String, String) {
    (0, text.into(), String::new())
}
