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
    /// Another way to the library's answer.
    Baseline,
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
    println!("\n{:32}{:>12}{:>12}{:>9}{:>12}", "group", "baseline", "library", "gain", "yardstick");
    for group in results.chunk_by(|one, next| one.name == next.name) {
        let times = [Role::Baseline, Role::Library, Role::Yardstick]
            .map(|role| group.iter().find(|it| it.role == role).map(|it| it.nanoseconds));
        let gain = match times {
            [Some(baseline), Some(library), _] => gain(baseline / library),
            _ => String::new(),
        };
        let [baseline, library, yardstick] =
            times.map(|time| time.map(duration).unwrap_or_default());
        let row =
            format!("{:32}{baseline:>12}{library:>12}{gain:>9}{yardstick:>12}", group[0].name);
        println!("{}", row.trim_end());
    }
    println!(
        "\nA gain is baseline ÷ library. A yardstick does another job, and only gives a scale."
    );
    println!("Plots are in {}", folder.display());
    Ok(())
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
            let mut roles =
                [("/baseline", Role::Baseline), ("/yardstick", Role::Yardstick)].into_iter();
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
