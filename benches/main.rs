//! The library beside the best plain loops that we know, and then a table of the gains.

mod blocks;
mod leds;
mod orders;
mod routes;
mod summary;
mod support;
mod text;
mod textbook;
mod toggle;
mod toggle_loops;
mod walk_loops;
mod walks;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use criterion::{Criterion, PlottingBackend};

fn main() -> Result<(), Box<dyn Error>> {
    let started = SystemTime::now();
    // Criterion's own choice of folder, which it does not tell.
    let in_target = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let folder = std::env::var_os("CRITERION_HOME").map_or_else(in_target, PathBuf::from);
    // The times are short, and the command line can override them.
    let mut criterion = Criterion::default()
        .output_directory(&folder)
        .plotting_backend(PlottingBackend::Plotters)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(500))
        .nresamples(5000)
        .sample_size(20)
        .configure_from_args();
    for all in
        [toggle::all, walks::all, blocks::all, orders::all, leds::all, routes::all, text::all]
    {
        all(&mut criterion);
    }
    criterion.final_summary();
    summary::print(&folder, started)
}
