//! Deletes plain lines from a task, until a core of about a dozen lines each way is left.
//!
//! A band is a block of rows, or of columns, with no end and no skipped cell. Lines leave it in
//! pairs, which keeps every cell's colour, and one line stays for the others to be put back at.

use alloc::vec::Vec;

use grid_core::{Axis, Cell, Shape};

use super::MIN_SIDE;
use super::{SkipTask, forced};

/// `count` lines that belong after the core's line `after`.
pub(super) struct Cut {
    pub(super) axis: Axis,
    pub(super) after: u32,
    pub(super) count: u32,
}

/// The core, and its cuts: of rows and then of columns, each from the last to the first.
pub(super) fn core(task: &SkipTask) -> (SkipTask, Vec<Cut>) {
    let mut core = task.clone();
    // Deleting from one band can change what another has to keep.
    while let Some(smaller) = [Axis::Rows, Axis::Columns].into_iter().find_map(|axis| {
        bands(&core, axis).into_iter().find_map(|band| without_most_of(&core, axis, band))
    }) {
        core = smaller;
    }
    let mut cuts = Vec::new();
    for axis in [Axis::Rows, Axis::Columns] {
        for (full, kept) in bands(task, axis).into_iter().zip(bands(&core, axis)).rev() {
            cuts.push(Cut { axis, after: kept.end - 1, count: full.len - kept.len });
        }
    }
    cuts.retain(|cut| cut.count > 0);
    (core, cuts)
}

#[derive(Clone, Copy)]
struct Band {
    /// The line after it.
    end: u32,
    len: u32,
}

fn bands(task: &SkipTask, axis: Axis) -> Vec<Band> {
    let cells = task.skipped.iter().chain([&task.start, &task.end]);
    let mut ends: Vec<u32> = cells.chain([&size(task)]).map(|&cell| line(cell, axis)).collect();
    ends.sort_unstable();
    let starts = [0].into_iter().chain(ends.iter().map(|end| end.saturating_add(1)));
    let spans = starts.zip(&ends).filter(|&(start, &end)| start < end);
    spans.map(|(start, &end)| Band { end, len: end - start }).collect()
}

/// Deletes as many of the band's lines as leave the grid wide and the task unrefuted.
fn without_most_of(task: &SkipTask, axis: Axis, band: Band) -> Option<SkipTask> {
    let most_pairs = (band.len - 1).min(line(size(task), axis) - MIN_SIDE) / 2;
    // Forced edges reach only a few lines, so if these counts fail, all do.
    let mut smaller = (1..=most_pairs).rev().take(4).filter_map(|pairs| {
        let shift = |cell: Cell| match axis {
            _ if line(cell, axis) < band.end => cell,
            Axis::Rows => Cell::new(cell.row - 2 * pairs, cell.col),
            Axis::Columns => Cell::new(cell.row, cell.col - 2 * pairs),
        };
        let Cell { row: rows, col: cols } = shift(size(task));
        let (start, end) = (shift(task.start), shift(task.end));
        let skipped = task.skipped.iter().copied().map(shift).collect();
        Some(SkipTask { shape: Shape::new(rows, cols).ok()?, start, end, skipped })
    });
    smaller.find(forced::allows)
}

/// The cell just past the bottom right, which moves as the others do.
fn size(task: &SkipTask) -> Cell {
    Cell::new(task.shape.rows(), task.shape.cols())
}

fn line(cell: Cell, axis: Axis) -> u32 {
    if axis == Axis::Rows { cell.row } else { cell.col }
}
