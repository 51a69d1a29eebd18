//! Deletes lines from a task, until a core of about a dozen lines each way is left.
//!
//! A *band* is a maximal group of neighbouring rows, or columns, with no end and no skipped cell.
//! Lines are deleted in pairs, which keeps every cell's colour. Each band keeps at least one line.

use alloc::vec::Vec;
use core::ops::Range;

use grid_core::Axis;

use super::task::{AXES, SkipTask, line_count, line_of};
use super::{MIN_SIDE, forced};

/// How many sizes of deletion are tried on a band, from the largest down. Step 4 of Theorem B needs
/// the smallest of them to leave the band 4 lines or more.
pub(super) const DELETIONS_TRIED: usize = 4;

/// A group of `count` deleted lines, which belong after line `after` of the core.
pub(super) struct Deletion {
    pub(super) axis: Axis,
    pub(super) after: u32,
    pub(super) count: u32,
}

/// Shrinks `task` to its core, which still passes the forced-edge test.
pub(super) fn core(task: &SkipTask) -> SkipTask {
    let mut core = task.clone();
    // Deleting from one band can change what another has to keep, so each round tries them all.
    while let Some(smaller) = AXES.into_iter().find_map(|axis| {
        bands(&core, axis).into_iter().find_map(|band| without_most_of(&core, axis, band))
    }) {
        core = smaller;
    }
    core
}

/// Cuts each longer band of `task` down to `kept_lines`, or one more. The result may have no path.
pub(in crate::best_path) fn with_short_bands(task: &SkipTask, kept_lines: u32) -> SkipTask {
    let mut core = task.clone();
    for axis in AXES {
        for band in bands(task, axis).into_iter().rev() {
            let pairs = (band.end - band.start).saturating_sub(kept_lines) / 2;
            core = core.resized(axis, band.end, -2 * i64::from(pairs)).unwrap_or(core);
        }
    }
    core
}

/// Lists the lines that `core` lacks: the rows and then the columns, each from the last to the first.
pub(super) fn deletions(task: &SkipTask, core: &SkipTask) -> Vec<Deletion> {
    let mut deletions = Vec::new();
    for axis in AXES {
        for (full, kept) in bands(task, axis).into_iter().zip(bands(core, axis)).rev() {
            let count = (full.end - full.start) - (kept.end - kept.start);
            if count > 0 {
                deletions.push(Deletion { axis, after: kept.end - 1, count });
            }
        }
    }
    deletions
}

/// Lists the bands along `axis`, in order, as ranges of lines.
pub(super) fn bands(task: &SkipTask, axis: Axis) -> Vec<Range<u32>> {
    let marked = task.marks().map(|cell| line_of(cell, axis));
    let mut ends: Vec<u32> = marked.chain([line_count(task.shape, axis)]).collect();
    ends.sort_unstable();
    let starts = [0].into_iter().chain(ends.iter().map(|end| end.saturating_add(1)));
    starts.zip(&ends).map(|(start, &end)| start..end).filter(|band| !band.is_empty()).collect()
}

/// Deletes as many pairs of lines from `band` as it can, while the side stays at least [`MIN_SIDE`]
/// and the task passes the forced-edge test. Returns `None` if it can delete none.
fn without_most_of(task: &SkipTask, axis: Axis, band: Range<u32>) -> Option<SkipTask> {
    let spare_in_band = band.end - band.start - 1;
    let spare_in_grid = line_count(task.shape, axis) - MIN_SIDE;
    let most_pairs = spare_in_band.min(spare_in_grid) / 2;
    let tried = (1..=most_pairs).rev().take(DELETIONS_TRIED);
    tried
        .filter_map(|pairs| task.resized(axis, band.end, -2 * i64::from(pairs)))
        .find(forced::allows)
}
