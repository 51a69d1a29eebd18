//! What every example needs: arguments, decoded input, buffered output and an exit status.
#![allow(dead_code, reason = "each example uses a part")]

pub(crate) mod checker;
pub(crate) mod covering;
pub(crate) mod order;

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::{self, ExitCode};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The bytes of stdout's buffer. A piece of output that is as long is written without a copy.
pub(crate) const OUTPUT_BUFFER: usize = 1 << 15;

/// `bytes` as UTF-8. They are decoded if they start with UTF-16's byte-order mark.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)
}

/// The arguments, or `None` once it has printed `help` because they ask for it.
///
/// If the help cannot be written, the program ends here with status 1.
pub(crate) fn arguments(help: &str) -> Option<Vec<OsString>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        let written = io::stdout().write_all(help.as_bytes()).and_then(|()| io::stdout().flush());
        if conclude(written.map_err(Into::into)) != ExitCode::SUCCESS {
            process::exit(1);
        }
        return None;
    }
    Some(arguments)
}

/// `arguments` without each of `options` and the value after it. `None` if such a value is missing.
pub(crate) fn without_options<'a>(
    arguments: &'a [OsString],
    options: &[&str],
) -> Option<Vec<&'a OsStr>> {
    let mut arguments = arguments.iter();
    let mut others = Vec::new();
    while let Some(argument) = arguments.next() {
        if options.iter().any(|option| argument == option) {
            arguments.next()?;
        } else {
            others.push(argument.as_os_str());
        }
    }
    Some(others)
}

/// Runs a program that takes arguments. An error becomes one line on stderr and exit status 1.
pub(crate) fn run(
    help: &str,
    program: impl FnOnce(&[OsString], &mut dyn Write) -> Outcome,
) -> ExitCode {
    let Some(arguments) = arguments(help) else { return ExitCode::SUCCESS };
    conclude(output().map_err(Into::into).and_then(|mut output| {
        let outcome = program(&arguments, &mut output);
        outcome.and(output.flush().map_err(Into::into))
    }))
}

/// Stdout, buffered unless somebody is watching it.
fn output() -> io::Result<impl Write> {
    // `Stdout` itself searches all that it is given for a line end, which slows `coaster` by a tenth.
    #[cfg(unix)]
    let stdout = std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?);
    #[cfg(not(unix))]
    let stdout = io::stdout().lock();
    Ok(BufWriter::with_capacity(if stdout.is_terminal() { 0 } else { OUTPUT_BUFFER }, stdout))
}

/// The exit status of `outcome`, after reporting its error. A closed pipe counts as success.
fn conclude(outcome: Outcome) -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match outcome {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Runs a program that only reads stdin.
pub(crate) fn filter(
    help: &str,
    program: impl FnOnce(&mut dyn Read, &mut dyn Write) -> Outcome,
) -> ExitCode {
    run(help, |arguments, output| match arguments {
        [] => program(&mut decoded(io::stdin().lock()), output),
        [argument, ..] => Err(unexpected("the input on stdin and no argument", argument)),
    })
}

/// An error that quotes `argument`, cut short and with its control characters escaped.
pub(crate) fn unexpected(expected: &str, argument: &OsStr) -> Box<dyn Error> {
    let shown = argument.to_string_lossy().escape_debug().to_string();
    format!("expected {expected}, found \"{shown:.40}\" (see --help)").into()
}

/// `1 case`, `2 cases` and so on.
fn counted_cases(count: u64) -> String {
    format!("{count} {}", if count == 1 { "case" } else { "cases" })
}
