//! Runs the examples as processes.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

/// The folder of the built examples.
pub(crate) static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    // The profile of the tests, which have built the examples already.
    let build =
        || escargot::CargoBuild::new().manifest_path("../Cargo.toml").args(["--profile", "test"]);
    build().examples().exec().unwrap().for_each(|message| drop(message.unwrap()));
    build().example("commute").run().unwrap().path().parent().unwrap().to_owned()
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

/// Exit status, stdout and stderr.
pub(crate) fn run_with(name: &str, arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = spawn(name, arguments);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that has found an error may stop reading.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The same for a command whose words are parted by single spaces.
pub(crate) fn run(command: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let words: Vec<&str> = command.split(' ').collect();
    run_with(words[0], &words[1..], input.as_ref())
}

/// What a run gives that succeeds and prints `text`.
pub(crate) fn answer(text: &str) -> (i32, String, String) {
    (0, text.into(), String::new())
}
