//! Whatever `forced` allows has a path, and its plan is sound.

use std::iter;
use std::vec::Vec;

use super::*;
use crate::best_path::tests::Random;
use crate::plan::tiling::assert_tiles;
use crate::{VerifyError, check_covering_path, verify_covering};

/// The ends and the skipped cells lie near corners, near each other or anywhere.
fn random_task(random: &mut Random, most_side: u32) -> SkipTask {
    loop {
        let [rows, cols] = [(); 2].map(|()| 6 + random.below(most_side - 5));
        let shape = Shape::new(rows, cols).unwrap();
        let mut last = random.cell(shape);
        let [start, end, pool @ ..] = [(); 4].map(|()| {
            let aims = [random.corner(shape), last, random.cell(shape), random.cell(shape)];
            let aim = aims[random.below(4) as usize];
            last = random.near(shape, aim, 2);
            last
        });
        let sets = skips::candidates(shape, &pool, start, end);
        let pairs_mostly = if random.below(4) == 0 { sets.len() } else { sets.len().min(1) };
        if check_covering_path(shape, start, end) == Err(RouteError::Colours) && pairs_mostly > 0 {
            let skipped = sets[random.below(pairs_mostly as u32) as usize].clone();
            return SkipTask { shape, start, end, skipped };
        }
    }
}

fn check_plan(task: &SkipTask) {
    let SkipTask { shape, start, end, ref skipped } = *task;
    let plan = task.path().unwrap_or_else(|error| panic!("{task:?}: {error}"));
    assert_eq!(plan.end, end);
    assert!(assert_tiles(&plan, skipped) < 1000, "{task:?}");
    if shape.area() < 1000 {
        let missed = VerifyError::Missed { first: skipped[0], count: skipped.len() as u64 };
        assert_eq!(verify_covering(shape, start, end, plan.moves()), Err(missed), "{task:?}");
    }
}

fn check_random_plans(seed: u64, count: usize) {
    let mut random = Random::new(seed);
    for most_side in [9, 14, 30, u32::MAX] {
        let tasks = iter::repeat_with(|| random_task(&mut random, most_side));
        tasks.filter(forced::allows).take(count).for_each(|task| check_plan(&task));
    }
}

#[test]
fn allowed_tasks_get_a_sound_plan() {
    check_random_plans(3, 1000);
}

#[test]
#[ignore = "takes a minute"]
fn a_great_many_allowed_tasks_get_a_sound_plan() {
    check_random_plans(5, 100_000);
}

#[test]
fn forced_edges_refute_exactly_the_tasks_with_no_path() {
    let (mut random, mut refuted) = (Random::new(4), 0);
    for _ in 0..2000 {
        let task = random_task(&mut random, 7);
        assert_eq!(forced::allows(&task), search::moves(&task).is_ok(), "{task:?}");
        refuted += u32::from(!forced::allows(&task));
    }
    assert!(refuted > 100, "{refuted}");
}

/// Each side from 6 on and each way to put `count` cells on it with no band of more than two lines.
fn placements(count: u32) -> Vec<(u32, Vec<u32>)> {
    let all =
        (6..=3 * count + 2).flat_map(|side| (0..side.pow(count)).map(move |code| (side, code)));
    let all =
        all.map(|(side, code)| (side, (0..count).map(|n| code / side.pow(n) % side).collect()));
    let tight = |(side, lines): &(u32, Vec<u32>)| {
        (0..side - 2).all(|first| lines.iter().any(|line| (first..first + 3).contains(line)))
    };
    all.filter(tight).collect()
}

#[test]
#[ignore = "takes a minute"]
fn every_allowed_core_with_narrow_bands_has_a_path() {
    let mut count = 0;
    for placements in [3, 4].map(placements) {
        for (rows, down) in &placements {
            for (cols, along) in &placements {
                let cell = |n: usize| Cell::new(down[n], along[n]);
                let (shape, start, end) = (Shape::new(*rows, *cols).unwrap(), cell(0), cell(1));
                let surplus = crate::colour::surplus(shape, start, end);
                let task =
                    SkipTask { shape, start, end, skipped: (2..down.len()).map(cell).collect() };
                let skipped = &task.skipped;
                let fits = surplus != 0 && crate::colour::balance(skipped) == surplus;
                let distinct = start < end && skipped.is_sorted_by(|a, b| a < b);
                if fits && distinct && !skipped.iter().any(|&cell| task.is_end(cell)) {
                    let allowed = forced::allows(&task);
                    assert!(!allowed || search::moves(&task).is_ok(), "{task:?}");
                    count += u32::from(allowed);
                }
            }
        }
    }
    assert_eq!(count, 248_248);
}

#[test]
fn a_search_beyond_any_known_core_gives_up_with_an_error() {
    let search = |side, end| {
        let (shape, start) = (Shape::new(side, side).unwrap(), Cell::new(0, 0));
        search::moves(&SkipTask { shape, start, end, skipped: Vec::new() })
    };
    assert_eq!(search(31, Cell::new(30, 30)), Err(RouteError::PlanFailed));
    // The colours rule this one out, and there are too many frontiers to try them all.
    assert_eq!(search(30, Cell::new(29, 29)), Err(RouteError::PlanFailed));
}
