//! The finite checks of `docs/proof.md` for wide grids. Its Check 6 is beside the covering planner.
//!
//! Each check ends by asserting its number of cases, so that a list cannot lose cases unnoticed. A
//! change to the planner that alters only such a number has not broken the proof.

mod layouts;
mod lists;

use std::collections::HashSet;
use std::sync::LazyLock;
use std::vec;
use std::vec::Vec;

use grid_core::{Axis, Cell, Direction, Shape};

use self::layouts::{LONG, Mirror, PlainLines, also_skipping, is_surplus};
use self::lists::{SMALL_TASKS, all_candidates, refused, with_one_more, with_stretches};
use super::forced::{self, ForcedEdges};
use super::shrink::{self, Deletion};
use super::task::{AXES, SkipTask};
use super::{MIN_SIDE, search, skips, stretch};
use crate::colour::{balance, surplus};
use crate::plan::{IndexedPath, transposed};

// Theorem B needs the smallest deletion that is tried to leave the band long. The largest leaves
// one line or two.
const _: () = assert!(2 * shrink::DELETIONS_TRIED > LONG as usize);

/// Whether forced edges refute every path that skips the cells of `task` and any `more` cells of
/// the other colour. Only cells that are not blind in `lines` are settled.
fn is_refuted_in_sight(task: &SkipTask, more: u64, lines: PlainLines) -> bool {
    let mut edges = ForcedEdges::new(task);
    edges.edges_left -= more;
    let mut taken_as_visited = Vec::new();
    while let Some(cell) = edges.pending.pop() {
        if lines.is_blind(cell) {
            continue;
        }
        let may_be_skipped = more > 0 && !is_surplus(task, cell) && !task.is_end(cell);
        if may_be_skipped && !taken_as_visited.contains(&cell) {
            taken_as_visited.push(cell);
        }
        if edges.settle(cell).is_err() {
            // The contradiction refutes the paths that visit all of `taken_as_visited`. Any other
            // path skips one of those cells, so try each.
            let mut others = taken_as_visited.into_iter().map(|cell| also_skipping(task, cell));
            return others.all(|task| is_refuted_in_sight(&task, more - 1, lines));
        }
    }
    false
}

#[test]
fn check_1_every_refusal_stays_out_of_blind_cells() {
    for task in &SMALL_TASKS.refused {
        assert!(is_refuted_in_sight(task, 0, PlainLines::of(task)), "{task:?}");
    }
    let counts = [1, 2, 3, 4, 6].map(|skipped| refused(skipped).count());
    assert_eq!(counts, [27_192, 193_796, 8, 11_607, 5]);
}

/// Each core with no more columns than rows, and the moves that the search finds on it. The search
/// turns any other core into one of these by transposing it.
static SOLVED_CORES: LazyLock<Vec<(SkipTask, Vec<Direction>)>> = LazyLock::new(|| {
    let mut seen = HashSet::new();
    let cores = SMALL_TASKS.passed.iter().filter(|&task| shrink::core(task) == *task);
    let images = cores.flat_map(|core| Mirror::all().map(|mirror| mirror.image(core, 0)));
    let upright = images.filter(|core| core.shape.rows() >= core.shape.cols());
    let solve = |core: SkipTask| {
        let moves = search::moves(&core, search::MAX_TRIES)
            .unwrap_or_else(|_| panic!("the search fails on {core:?}"));
        (core, moves)
    };
    upright.filter(|core| seen.insert(core.clone())).map(solve).collect()
});

/// Whether `moves` lead from the start of `task` to its end, and visit each cell but the skipped
/// ones once.
fn solves(task: &SkipTask, moves: impl Iterator<Item = Direction>) -> bool {
    let mut visits = vec![0; task.shape.area() as usize];
    let mut visit = |cell| task.shape.position(cell).map(|at| visits[at as usize] += 1).is_some();
    let mut cell = task.start;
    let mut is_on_grid = task.skipped.iter().all(|&skipped| visit(skipped)) && visit(cell);
    moves.for_each(|direction| {
        cell.row = cell.row.wrapping_add_signed(direction.row_step());
        cell.col = cell.col.wrapping_add_signed(direction.col_step());
        is_on_grid &= visit(cell);
    });
    is_on_grid && cell == task.end && visits.iter().all(|&count| count == 1)
}

#[test]
fn check_2_the_search_solves_every_core() {
    for (core, moves) in SOLVED_CORES.iter() {
        assert!(solves(core, moves.iter().copied()), "{core:?}");
    }
    assert_eq!(SOLVED_CORES.len(), 281_705);
}

/// Whether the test refuses every candidate whose surplus cells are all among `layout.skipped`.
fn is_blocked(layout: &SkipTask) -> bool {
    let is_within = |set: &Vec<Cell>| {
        set.iter().all(|&cell| layout.skipped.contains(&cell) || !is_surplus(layout, cell))
    };
    let sets = skips::candidates(layout.shape, &layout.skipped, layout.start, layout.end);
    let mut tasks =
        sets.into_iter().filter(is_within).map(|skipped| SkipTask { skipped, ..*layout });
    !tasks.any(|task| forced::allows(&task))
}

#[test]
fn check_3_no_path_skips_a_blocked_set() {
    let skips_any_shut_corner =
        |task: &SkipTask| task.shut_corner().is_none_or(|corner| task.skipped.contains(&corner));
    let counts = [1, 2].map(|surplus| {
        let mut blocked = Vec::from_iter(refused(surplus).filter(skips_any_shut_corner));
        let mut counts = Vec::new();
        while !blocked.is_empty() {
            // For each surplus cell beyond the first `surplus`, a path also skips a cell of the
            // other colour.
            let more = counts.len() as u64;
            for layout in &blocked {
                assert!(is_refuted_in_sight(layout, more, PlainLines::of(layout)), "{layout:?}");
            }
            counts.push(blocked.len());
            blocked = with_stretches(with_one_more(&blocked), 0, is_blocked);
        }
        counts
    });
    assert_eq!(counts, [vec![26_960, 38_654], vec![188_735, 99_113, 13_371]]);
}

/// Whether the test refuses the first `hub` skipped cells together with any one of the others.
fn is_star(layout: &SkipTask, hub: usize) -> bool {
    let (hub, leaves) = layout.skipped.split_at(hub);
    let task = |leaf| SkipTask { skipped: [hub, &[leaf]].concat(), ..*layout };
    // Try the last leaf first: it is the newest, and the likeliest to pass.
    leaves.iter().rev().all(|&leaf| !forced::allows(&task(leaf)))
}

#[test]
fn check_4_no_star_fills_the_pool() {
    let counts = [0, 1].map(|hub| {
        let mut stars = Vec::from_iter(refused(hub + 1));
        if hub == 1 {
            // Either cell of a refused pair can be the hub.
            let swapped = |mut task: SkipTask| {
                task.skipped.reverse();
                task
            };
            stars.extend(refused(2).map(swapped));
        }
        stars.retain(|star| star.shut_corner().is_none_or(|at| star.skipped[..hub] == [at]));
        stars.retain(|star| PlainLines::of(star).is_nearly_tight());

        let keep = |star: &SkipTask| PlainLines::of(star).is_nearly_tight() && is_star(star, hub);
        let mut counts = Vec::new();
        while let Some(star) = stars.first() {
            assert!(star.skipped.len() < skips::POOL, "{star:?}");
            counts.push(stars.len());
            // Apply `keep` early, only to save time. It rejects nearly all of the new layouts, and
            // `with_stretches` would first work out the mirror images of each.
            stars = with_stretches(with_one_more(&stars).filter(keep), hub, keep);
        }
        counts
    });
    assert_eq!(counts[0], [7495, 17_481, 15_283, 4631]);
    assert_eq!(counts[1], [71_742, 187_153, 208_835, 105_657, 20_821, 335]);
}

/// Whether the test reaches its verdict with no blind cell deciding an edge.
fn stays_in_sight(task: &SkipTask) -> bool {
    let lines = PlainLines::of(task);
    let mut edges = ForcedEdges::new(task);
    while let Some(cell) = edges.pending.pop() {
        let pending = edges.pending.len();
        let outcome = edges.settle(cell);
        let has_decided = edges.pending.len() > pending;
        if has_decided && lines.is_blind(cell) {
            return false;
        }
        if outcome.is_err() {
            break;
        }
    }
    true
}

/// Calls `visit` with each small task on `shape` that has a long band along `banded` and none along
/// the other axis. The area must be even.
fn for_each_banded_task(shape: Shape, banded: Axis, mut visit: impl FnMut(SkipTask)) {
    let candidates = all_candidates(shape).into_iter().filter(|set| balance(set).abs() == 1);
    for skipped in candidates.chain([vec![]]) {
        let needed = balance(&skipped);
        let free = Vec::from_iter(shape.cells().filter(|cell| !skipped.contains(cell)));
        let around_skipped = PlainLines::new(shape, skipped.iter().copied());
        for &start in &free {
            for &end in free.iter().filter(|&&end| surplus(shape, start, end) == needed) {
                let lines = around_skipped.with_mark(start).with_mark(end);
                let fits =
                    AXES.into_iter().all(|axis| lines.has_long_band(axis) == (axis == banded));
                if fits && start != end && lines.is_small() {
                    visit(SkipTask { shape, start, end, skipped: skipped.clone() });
                }
            }
        }
    }
}

#[test]
fn check_5_forced_edges_die_out() {
    let mut count = 0;
    let mut check = |task| {
        assert!(stays_in_sight(&task), "{task:?}");
        count += 1;
    };
    // Three marked lines leave four bands. Each has at most 3 lines if none is long, and at most 5
    // if the task is small.
    for even in (MIN_SIDE..=3 + 4 * 3).step_by(2) {
        for other in MIN_SIDE..=3 + 4 * 5 {
            for_each_banded_task(Shape::new(even, other).unwrap(), Axis::Columns, &mut check);
            for_each_banded_task(Shape::new(other, even).unwrap(), Axis::Rows, &mut check);
        }
    }
    assert_eq!(count, 3_275_792);
}

/// Stretches every band of the core at once, and asserts that the plan solves the larger task.
fn assert_stretches(core: &SkipTask, moves: &[Direction], random: &mut fastrand::Rng) {
    let mut task = core.clone();
    let mut deletions = Vec::new();
    for axis in AXES {
        for band in shrink::bands(core, axis).into_iter().rev() {
            // Add 2, 4 or 6 lines. Up to 4 become only straight weaves, and 6 have a serpentine in
            // the middle.
            let count = 2 * random.u32(1..=3);
            task = task.resized(axis, band.end, count.into()).unwrap();
            deletions.push(Deletion { axis, after: band.end - 1, count });
        }
    }
    let plan = stretch::restored(core, moves, &deletions);
    let path = plan.map(|plan| IndexedPath::woven(task.shape, task.start, plan));
    assert!(path.is_some_and(|path| solves(&task, path.moves())), "{core:?} to {task:?}");
}

#[test]
fn check_7_every_core_stretches_to_a_valid_path() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut count = 0;
    let mut check_both_orders = |core: &SkipTask, moves: &[Direction]| {
        assert_stretches(core, moves, &mut random);
        let reversed = SkipTask { start: core.end, end: core.start, ..core.clone() };
        let back = Vec::from_iter(moves.iter().rev().map(|direction| direction.opposite()));
        assert_stretches(&reversed, &back, &mut random);
        count += 2;
    };
    for (core, moves) in SOLVED_CORES.iter() {
        check_both_orders(core, moves);
        if core.shape.rows() > core.shape.cols() {
            let [start, end] = [core.start, core.end].map(Cell::transposed);
            let lying = SkipTask { start, end, ..Mirror::TRANSPOSE.image(core, 0) };
            check_both_orders(&lying, &Vec::from_iter(moves.iter().map(|&way| transposed(way))));
        }
    }
    assert_eq!(count, 845_232);
}
