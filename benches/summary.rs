//! The closing table, from the estimates that criterion has saved.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde_json::Value;

/// What a benchmark times.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Library,
    /// The best plain loop that gives the library's answer.
    Baseline,
    /// The way to that answer that editorials give.
    Textbook,
    /// A different job, which only gives the library's time a scale. There is no gain over it.
    Yardstick,
}

/// One benchmark's result.
struct Measured {
    finished: SystemTime,
    /// Its name without the part that gives its role.
    name: String,
    role: Role,
    /// The median of its samples.
    nanoseconds: f64,
}

/// Prints a row for each result in `folder` that is newer than `started`, in the order of the run.
pub(crate) fn print(folder: &Path, started: SystemTime) -> Result<(), Box<dyn Error>> {
    let mut results = Vec::new();
    collect(folder, started, &mut results)?;
    if results.is_empty() {
        return Ok(());
    }
    results.sort_by_key(|result| result.finished);
    println!();
    print_row("group", ["library", "baseline", "gain", "textbook", "gain", "yardstick"]);
    for group in results.chunk_by(|one, next| one.name == next.name) {
        let time = |role| group.iter().find(|it| it.role == role).map(|it| it.nanoseconds);
        let gain_over = |role| Some(gain(time(role)? / time(Role::Library)?));
        let columns = [
            time(Role::Library).map(duration),
            time(Role::Baseline).map(duration),
            gain_over(Role::Baseline),
            time(Role::Textbook).map(duration),
            gain_over(Role::Textbook),
            time(Role::Yardstick).map(duration),
        ];
        print_row(&group[0].name, columns.each_ref().map(|it| it.as_deref().unwrap_or_default()));
    }
    println!(
        "\nThe baseline is the best plain loop that we know, and the textbook is what editorials give."
    );
    println!(
        "A gain is their time ÷ the library's. A yardstick does another job, and only gives a scale."
    );
    println!("Plots are in {}", folder.display());
    Ok(())
}

fn print_row(name: &str, columns: [&str; 6]) {
    let row = columns.iter().fold(format!("{name:30}"), |row, column| format!("{row}{column:>10}"));
    println!("{}", row.trim_end());
}

fn collect(
    folder: &Path,
    started: SystemTime,
    results: &mut Vec<Measured>,
) -> Result<(), Box<dyn Error>> {
    let [id, estimates] =
        ["new/benchmark.json", "new/estimates.json"].map(|file| folder.join(file));
    if let Ok(finished) = estimates.metadata().and_then(|file| file.modified()) {
        if finished >= started {
            let id: Value = serde_json::from_slice(&fs::read(id)?)?;
            let id = id["full_id"].as_str().ok_or("criterion saved no name")?;
            let estimates: Value = serde_json::from_slice(&fs::read(estimates)?)?;
            let median = estimates["median"]["point_estimate"].as_f64();
            let mut roles = [
                ("/baseline", Role::Baseline),
                ("/textbook", Role::Textbook),
                ("/yardstick", Role::Yardstick),
            ]
            .into_iter();
            let (part, role) =
                roles.find(|(part, _)| id.contains(part)).unwrap_or(("/library", Role::Library));
            results.push(Measured {
                finished,
                name: id.replace(part, ""),
                role,
                nanoseconds: median.ok_or("criterion saved no median")?,
            });
        }
    } else if folder.is_dir() {
        for entry in folder.read_dir()? {
            collect(&entry?.path(), started, results)?;
        }
    }
    Ok(())
}

/// A loss gets more decimals, so that a slight one does not read as 1 nor a large one as 0.
fn gain(ratio: f64) -> String {
    format!("{ratio:.*}×", 1 + usize::from(ratio < 1.0) + usize::from(ratio < 0.1))
}

/// Three significant digits, and a unit.
fn duration(nanoseconds: f64) -> String {
    let mut units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")].into_iter();
    let (scale, unit) = units.find(|&(scale, _)| nanoseconds >= scale).unwrap_or((1.0, "ns"));
    let value = nanoseconds / scale;
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}
