//! The finite lists that the checks run through. A list holds only one mirror image of each layout.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::vec;
use std::vec::Vec;

use grid_core::{Cell, Shape};

use super::layouts::{PlainLines, also_skipping, is_surplus, least_image, small_stretches};
use crate::best_path::wide::task::SkipTask;
use crate::best_path::wide::{MIN_SIDE, forced, skips};
use crate::colour::{balance, surplus};

/// The longest side of a tight task: four marked lines, and five bands of two.
const MAX_TIGHT_SIDE: u32 = 14;

pub(super) struct SmallTasks {
    /// The proof's list F: every small task that the test refuses.
    pub(super) refused: Vec<SkipTask>,
    /// The proof's list P: small tasks that pass, and are tight or one stretch from a refused one.
    pub(super) passed: Vec<SkipTask>,
}

pub(super) static SMALL_TASKS: LazyLock<SmallTasks> = LazyLock::new(|| {
    let mut passed = Vec::new();
    let tight = (MIN_SIDE..=MAX_TIGHT_SIDE).flat_map(|rows| {
        (MIN_SIDE..=rows).flat_map(move |cols| tight_tasks(Shape::new(rows, cols).unwrap()))
    });
    let refused = with_stretches(tight, 0, |task| {
        let passes = forced::allows(task);
        passed.extend(passes.then(|| task.clone()));
        !passes
    });
    SmallTasks { refused, passed }
});

/// Yields the small refused tasks that skip `count` cells.
pub(super) fn refused(count: usize) -> impl Iterator<Item = SkipTask> {
    SMALL_TASKS.refused.iter().filter(move |task| task.skipped.len() == count).cloned()
}

/// Lists every set of cells that the planner might skip on `shape`, whatever the weights.
pub(super) fn all_candidates(shape: Shape) -> Vec<Vec<Cell>> {
    let mut sets = skips::cells_and_pockets(shape, &Vec::from_iter(shape.cells()));
    sets.retain(|set| balance(set) != 0);
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// Lists every tight task on `shape` whose start comes before its end.
fn tight_tasks(shape: Shape) -> Vec<SkipTask> {
    let candidates = all_candidates(shape);
    let mut tasks = Vec::new();
    for needed in [-1, 1, 2] {
        let sets = Vec::from_iter(candidates.iter().filter(|set| balance(set) == needed));
        let ends = shape.cells().flat_map(|start| shape.cells().map(move |end| (start, end)));
        for (start, end) in ends.filter(|&(a, b)| a < b && surplus(shape, a, b) == needed) {
            let between_ends = PlainLines::new(shape, [start, end]);
            for &set in &sets {
                let lines = set.iter().copied().fold(between_ends, PlainLines::with_mark);
                if lines.is_tight() && !set.contains(&start) && !set.contains(&end) {
                    tasks.push(SkipTask { shape, start, end, skipped: set.clone() });
                }
            }
        }
    }
    tasks
}

/// Collects the layouts that `keep` accepts, starting from `seeds` and going on to the small
/// stretches of each accepted layout.
///
/// Two layouts count as the same only if their first `hub` skipped cells match too.
pub(super) fn with_stretches(
    seeds: impl IntoIterator<Item = SkipTask>,
    hub: usize,
    mut keep: impl FnMut(&SkipTask) -> bool,
) -> Vec<SkipTask> {
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for seed in seeds {
        let mut stack = vec![seed];
        while let Some(task) = stack.pop() {
            if seen.insert(least_image(&task, hub)) && keep(&task) {
                stack.extend(small_stretches(&task));
                kept.push(task);
            }
        }
    }
    kept
}

/// Adds one skipped cell of the surplus colour to each of `tasks` in every way, and yields the
/// results that are tight.
pub(super) fn with_one_more(tasks: &[SkipTask]) -> impl Iterator<Item = SkipTask> {
    tasks.iter().flat_map(|task| {
        let lines = PlainLines::of(task);
        let fits = move |&cell: &Cell| {
            lines.with_mark(cell).is_tight()
                && is_surplus(task, cell)
                && task.marks().all(|mark| mark != cell)
        };
        task.shape.cells().filter(fits).map(|cell| also_skipping(task, cell))
    })
}
