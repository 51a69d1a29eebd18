//! The terms of `docs/proof.md` as code: the bands of a layout, and its mirror images.
//!
//! A layout is held as a [`SkipTask`]. No side here reaches 64, so a set of lines is the bits of a `u64`.

use std::vec::Vec;

use grid_core::{Axis, Cell, Shape};

use crate::best_path::wide::task::{AXES, SkipTask, line_count, line_of};
use crate::best_path::wide::{MIN_SIDE, shrink};
use crate::colour::{Colour, surplus};

/// A band of this many lines can lose two and still have one.
const SHRINKABLE: u32 = 3;
/// A band of this many lines is long: it has two blind lines side by side.
pub(super) const LONG: u32 = 4;

/// The rows and the columns that hold no mark.
#[derive(Clone, Copy)]
pub(super) struct PlainLines {
    shape: Shape,
    rows: u64,
    cols: u64,
}

impl PlainLines {
    pub(super) fn new(shape: Shape, marks: impl IntoIterator<Item = Cell>) -> Self {
        let [rows, cols] = AXES.map(|axis| 1_u64.checked_shl(line_count(shape, axis)).unwrap() - 1);
        marks.into_iter().fold(Self { shape, rows, cols }, Self::with_mark)
    }

    pub(super) fn of(task: &SkipTask) -> Self {
        Self::new(task.shape, task.marks())
    }

    pub(super) fn with_mark(self, cell: Cell) -> Self {
        Self { rows: self.rows & !(1 << cell.row), cols: self.cols & !(1 << cell.col), ..self }
    }

    /// Whether no band can shrink.
    pub(super) fn is_tight(self) -> bool {
        AXES.into_iter().all(|axis| self.shrinkable_bands(axis, SHRINKABLE) == 0)
    }

    /// Whether one more mark might make the layout tight: at most one band can shrink per axis.
    pub(super) fn is_nearly_tight(self) -> bool {
        AXES.into_iter().all(|axis| self.shrinkable_bands(axis, SHRINKABLE) <= 1)
    }

    /// Whether no band can shrink and stay long.
    pub(super) fn is_small(self) -> bool {
        AXES.into_iter().all(|axis| self.shrinkable_bands(axis, LONG + 2) == 0)
    }

    pub(super) fn has_long_band(self, axis: Axis) -> bool {
        self.starts(axis, LONG) != 0
    }

    /// Whether `cell` is in a long band, but not in that band's first or last line.
    pub(super) fn is_blind(self, cell: Cell) -> bool {
        AXES.into_iter().any(|axis| {
            let starts = self.starts(axis, LONG);
            let second_and_third = starts << 1 | starts << 2;
            second_and_third >> line_of(cell, axis) & 1 == 1
        })
    }

    /// Counts the bands of `len` lines or more. Returns 0 if the grid cannot lose two lines and
    /// stay wide.
    fn shrinkable_bands(self, axis: Axis, len: u32) -> u32 {
        if line_count(self.shape, axis) < MIN_SIDE + 2 {
            return 0;
        }
        let starts = self.starts(axis, len);
        (starts & !(starts << 1)).count_ones()
    }

    /// Returns a mask of the lines at which `len` consecutive plain lines begin.
    fn starts(self, axis: Axis, len: u32) -> u64 {
        let plain = if axis == Axis::Rows { self.rows } else { self.cols };
        (1..len).fold(plain, |starts, offset| starts & plain >> offset)
    }
}

/// Stretches each band of `task` by two lines in turn, and yields the results that are small.
pub(super) fn small_stretches(task: &SkipTask) -> impl Iterator<Item = SkipTask> {
    let stretches = AXES.into_iter().flat_map(move |axis| {
        let bands = shrink::bands(task, axis).into_iter();
        bands.map(move |band| task.resized(axis, band.end, 2).unwrap())
    });
    stretches.filter(|task| PlainLines::of(task).is_small())
}

/// Whether `cell` has the surplus colour for the ends of `task`.
pub(super) fn is_surplus(task: &SkipTask, cell: Cell) -> bool {
    Colour::in_surplus(surplus(task.shape, task.start, task.end)) == Some(Colour::of(cell))
}

pub(super) fn also_skipping(task: &SkipTask, cell: Cell) -> SkipTask {
    SkipTask { skipped: [&task.skipped[..], &[cell]].concat(), ..*task }
}

/// One of the eight symmetries of a rectangle.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Mirror {
    pub(super) const TRANSPOSE: Self =
        Self { flips_rows: false, flips_cols: false, transposes: true };

    pub(super) fn all() -> [Self; 8] {
        core::array::from_fn(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn cell(self, shape: Shape, cell: Cell) -> Cell {
        let row = if self.flips_rows { shape.rows() - 1 - cell.row } else { cell.row };
        let col = if self.flips_cols { shape.cols() - 1 - cell.col } else { cell.col };
        if self.transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    /// Returns the size of the mirrored task, and its two ends in row-by-row order.
    fn outline(self, task: &SkipTask) -> ([u32; 2], [Cell; 2]) {
        let (rows, cols) = (task.shape.rows(), task.shape.cols());
        let [a, b] = [task.start, task.end].map(|cell| self.cell(task.shape, cell));
        (if self.transposes { [cols, rows] } else { [rows, cols] }, [a.min(b), a.max(b)])
    }

    /// Mirrors `task`, and sorts its ends and all its skipped cells but the first `hub`.
    pub(super) fn image(self, task: &SkipTask, hub: usize) -> SkipTask {
        let ([rows, cols], [start, end]) = self.outline(task);
        let mut skipped = Vec::from_iter(task.skipped.iter().map(|&at| self.cell(task.shape, at)));
        skipped[hub..].sort_unstable();
        SkipTask { shape: Shape::new(rows, cols).unwrap(), start, end, skipped }
    }
}

/// Returns the least of the eight images of `task`, as a canonical form for them all.
pub(super) fn least_image(task: &SkipTask, hub: usize) -> SkipTask {
    // Compare the outlines first: they settle most cases, and need no allocation.
    let outlines = Mirror::all().map(|mirror| (mirror.outline(task), mirror));
    let least = outlines.iter().map(|&(outline, _)| outline).min().unwrap();
    let tied = outlines.into_iter().filter(|&(outline, _)| outline == least);
    tied.map(|(_, mirror)| mirror.image(task, hub))
        .min_by(|a, b| a.skipped.cmp(&b.skipped))
        .unwrap()
}
