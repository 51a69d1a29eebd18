//! Check 6 of `docs/proof.md`: the finite part of Theorem C, that the covering planner never fails.

use std::collections::BTreeSet;

use grid_core::{Cell, Direction, Shape};

use super::covering_path;
use super::split::{CUTS_TRIED, INSETS};
use super::strip::DEPTHS_TRIED;
use super::task::Task;
use crate::check_covering_path;
use crate::verify::verify_covering;

/// The deepest margin, in lines beyond both ends, that is checked. A strip fits any deeper margin.
const MAX_MARGIN: u32 = 4;
/// The ends are *far apart* if this many lines lie between them. If a step fits such a task, it also
/// fits every task that has 2, 4, 6 … more lines there.
const FAR_APART: u32 = 7;
/// By Lemma 4, a band of this many lines can grow by two without changing what is possible.
const STABLE_BAND: u32 = 3;

// The planner tries the strips that leave 0, 1, 2 … lines beyond the ends. The proof needs it to get
// as far as `STABLE_BAND + 1` lines.
const _: () = assert!(DEPTHS_TRIED as u32 >= STABLE_BAND + 2);
// Between ends that are far apart, every cut and every crossing must leave a stable band.
const _: () = assert!(CUTS_TRIED + STABLE_BAND <= FAR_APART);
const _: () = assert!(matches!(INSETS, [0, 1]));

/// Lists the cases for one axis, each as `[side's length, start's line, end's line]`.
fn placements() -> BTreeSet<[u32; 3]> {
    let mut placements = BTreeSet::new();
    for first in 0..=MAX_MARGIN {
        // Up to `FAR_APART + 1` lines lie between the ends, so that both parities are far apart.
        for last in first..=first + FAR_APART + 2 {
            for side in last + 1..=last + 1 + MAX_MARGIN {
                placements.extend([[side, first, last], [side, last, first]]);
            }
        }
    }
    placements
}

/// Whether the proof needs a strip, or a split at the border, to fit `task`. That bounds the number
/// of steps.
fn has_to_reach_a_corner(task: Task) -> bool {
    let Task { shape, start, end } = task;
    let distance = start.row.abs_diff(end.row).max(start.col.abs_diff(end.col));
    let is_on_border = |cell| Direction::ALL.into_iter().any(|side| shape.room(cell, side) == 0);
    distance > FAR_APART && (is_on_border(start) || is_on_border(end)) && !task.is_between_corners()
}

#[test]
fn check_6_a_covering_step_always_fits() {
    let placements = placements();
    let mut count = 0;
    for &[rows, start_row, end_row] in &placements {
        for &[cols, start_col, end_col] in &placements {
            let shape = Shape::new(rows, cols).unwrap();
            let start = Cell::new(start_row, start_col);
            let end = Cell::new(end_row, end_col);
            if check_covering_path(shape, start, end).is_err() {
                continue;
            }
            let task = Task { shape, start, end };
            let verdict = covering_path(shape, start, end)
                .map(|route| verify_covering(shape, start, end, route.moves()));
            assert_eq!(verdict, Ok(Ok(())), "{task:?}");
            if has_to_reach_a_corner(task) {
                let mut strips = Direction::ALL.into_iter().flat_map(|side| task.strips(side));
                assert!(strips.next().is_some() || task.splits(0).next().is_some(), "{task:?}");
            }
            count += 1;
        }
    }
    assert_eq!(count, 98_133);
}
