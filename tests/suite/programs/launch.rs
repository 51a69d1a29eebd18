//! Runs the examples as processes.

use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::LazyLock;

/// The folder of the examples, built from the current source.
pub(crate) static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let executable = build_examples().lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    executable.unwrap().parent().unwrap().to_owned()
});

/// Builds the examples in the test profile, for this test's target and in its target directory.
/// Returns Cargo's JSON messages, which say where the examples are.
///
/// After a plain `cargo test` there is nothing to do. `cargo test --test suite` builds no examples.
fn build_examples() -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--examples", "--profile", "test"]).current_dir("..");
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());

    // Cargo does not pass its options on to a test. But the temporary folder is `TARGET_DIR/tmp`,
    // or with `--target` it is `TARGET_DIR/TRIPLE/tmp`.
    let mut target_dir = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    if let Some(triple) = target_dir.file_name().filter(|name| is_target_triple(name)) {
        cargo.arg("--target").arg(triple);
        target_dir = target_dir.parent().unwrap();
    }
    let output = cargo.arg("--target-dir").arg(target_dir).output().unwrap();
    assert!(output.status.success(), "the examples do not build");
    String::from_utf8(output.stdout).unwrap()
}

fn is_target_triple(name: &OsStr) -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let triples = rustc.args(["--print", "target-list"]).output().unwrap().stdout;
    String::from_utf8(triples).unwrap().lines().any(|triple| name == triple)
}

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

/// Makes an empty folder for the test `name`, and returns its path.
#[cfg(unix)]
pub(crate) fn scratch_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Writes an executable shell script.
#[cfg(unix)]
pub(crate) fn write_script(path: &Path, commands: &str) {
    // A shell writes it. If this process did, a child that another test forks could inherit the
    // open file, and running the script would fail with "Text file busy".
    let write = r##"printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1""##;
    let mut shell = Command::new("sh");
    assert!(shell.args(["-c", write, "sh"]).arg(path).arg(commands).status().unwrap().success());
}
