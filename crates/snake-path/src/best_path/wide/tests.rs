//! Checks on random tasks, up to the largest grids, that each task which `forced` allows gets a
//! valid plan.

use std::iter;
use std::vec::Vec;

use fastrand::Rng;
use grid_core::Shape;

use super::*;
use crate::best_path::random::{any_cell, any_corner, cell_near};
use crate::plan::tiling::assert_tiles;
use crate::{VerifyError, check_covering_path, verify_covering};

/// Makes a task whose ends and skipped cells lie near corners, near each other or anywhere.
fn random_task(random: &mut Rng, most_side: u32) -> SkipTask {
    loop {
        let [rows, cols] = [(); 2].map(|()| random.u32(MIN_SIDE..=most_side));
        let shape = Shape::new(rows, cols).unwrap();
        let mut last = any_cell(random, shape);
        let [start, end, pool @ ..] = [(); 4].map(|()| {
            let aims =
                [any_corner(random, shape), last, any_cell(random, shape), any_cell(random, shape)];
            let aim = aims[random.usize(..4)];
            last = cell_near(random, shape, aim, 2);
            last
        });
        let sets = skips::candidates(shape, &pool, start, end);
        // The first set is mostly a single cell or a pair. Later ones are often pockets.
        let choices = if random.u32(..4) == 0 { sets.len() } else { sets.len().min(1) };
        if check_covering_path(shape, start, end) == Err(RouteError::Colours) && choices > 0 {
            let skipped = sets[random.usize(..choices)].clone();
            return SkipTask { shape, start, end, skipped };
        }
    }
}

fn check_plan(task: &SkipTask) {
    let SkipTask { shape, start, end, ref skipped } = *task;
    let path = solve(task).unwrap_or_else(|error| panic!("{task:?}: {error}")).path;
    assert_eq!(path.end, end);
    assert!(assert_tiles(&path, skipped) < 1000, "{task:?}");
    if shape.area() < 1000 {
        let missed = VerifyError::Missed { first: skipped[0], count: skipped.len() as u64 };
        assert_eq!(verify_covering(shape, start, end, path.moves()), Err(missed), "{task:?}");
    }
}

#[test]
fn allowed_tasks_get_a_sound_plan() {
    let mut random = Rng::with_seed(3);
    for most_side in [9, 14, 30, u32::MAX] {
        let tasks = iter::repeat_with(|| random_task(&mut random, most_side));
        tasks.filter(forced::allows).take(1000).for_each(|task| check_plan(&task));
    }
}

#[test]
fn forced_edges_refute_exactly_the_tasks_with_no_path() {
    let (mut random, mut refuted) = (Rng::with_seed(4), 0);
    for _ in 0..2000 {
        let task = random_task(&mut random, 7);
        assert_eq!(
            forced::allows(&task),
            search::moves(&task, search::MAX_TRIES).is_ok(),
            "{task:?}"
        );
        refuted += u32::from(!forced::allows(&task));
    }
    assert!(refuted > 100, "{refuted}");
}

#[test]
fn a_search_beyond_any_core_gives_up_with_an_error() {
    let search = |side, end| {
        let (shape, start) = (Shape::new(side, side).unwrap(), Cell::new(0, 0));
        search::moves(&SkipTask { shape, start, end, skipped: Vec::new() }, search::MAX_TRIES)
    };
    assert_eq!(search(31, Cell::new(30, 30)), Err(RouteError::PlanFailed));
    // The colours rule this task out, and it has too many frontiers to try them all.
    assert_eq!(search(30, Cell::new(29, 29)), Err(RouteError::PlanFailed));
}
