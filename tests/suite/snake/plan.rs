//! Reading routes and paths: seeking in them, comparing them and hashing them.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use snake_path::{
    Cell, Course, Direction, Grid, GridView, avoiding_route, best_path, best_route, covering_path,
    covering_tour,
};

use crate::support::shape;

#[test]
fn iterators_jump_along_a_vast_route() {
    let side = 4_000_000_001;
    let snake = covering_path(shape(side, side), Cell::new(0, 0), Cell::new(side - 1, side - 1));
    let (snake, far) = (snake.unwrap(), usize::MAX / 2);
    let (row, place) =
        ((far as u64 / u64::from(side)) as u32, (far as u64 % u64::from(side)) as u32);
    let (col, way) =
        [(place, Direction::Right), (side - 1 - place, Direction::Left)][row as usize % 2];
    assert_eq!(snake.cells().nth(far), Some(Cell::new(row, col)));
    assert_eq!(snake.moves().nth(far), Some(way));
    assert_eq!(snake.runs().nth(4_000_000_001), Some(Direction::Down.into()));
    let runs = usize::try_from(2 * u64::from(side) - 1).ok();
    assert_eq!(snake.runs().size_hint(), (runs.unwrap_or(usize::MAX), runs));
    assert_eq!(snake.cells().size_hint().1, usize::try_from(snake.shape().area()).ok());
}

#[test]
fn nth_finds_every_move_and_cell_of_a_best_path() {
    let mut random = fastrand::Rng::with_seed(1);
    // A narrow path is listed move by move, and a wide one is made of serpentines.
    for (rows, cols) in [(3, 150), (20, 30)] {
        let weights = Grid::from_fn(shape(rows, cols), |_| random.u32(..100)).unwrap();
        let best = best_path(weights.view(), Cell::new(1, 5), Some(Cell::new(2, 22))).unwrap();
        let moves = Vec::from_iter(best.moves());
        let cells = Vec::from_iter(best.cells());
        assert!(moves.len() > 400);
        for n in 0..=cells.len() {
            assert_eq!(best.moves().nth(n).as_ref(), moves.get(n));
            assert_eq!(best.cells().nth(n).as_ref(), cells.get(n));
            assert!(best.cells().step_by(n + 1).eq(cells.iter().copied().step_by(n + 1)));
        }
    }
}

#[test]
fn a_tour_has_its_start_as_its_first_and_last_waypoint() {
    let tour = covering_tour(shape(2, 4_000_000_000)).unwrap();
    let corners = [(0, 0), (0, 3_999_999_999), (1, 3_999_999_999), (1, 0), (0, 0)];
    assert!(tour.waypoints().map(|cell| (cell.row, cell.col)).eq(corners));
}

#[test]
fn routes_are_equal_if_their_moves_are() {
    let around = |rows, cols, col| {
        avoiding_route(shape(rows, cols), Course::DIAGONAL, Cell::new(0, col)).unwrap()
    };
    assert_eq!(around(2, 4, 1), around(2, 4, 1));
    assert_ne!(around(2, 4, 1), around(2, 4, 3));
    let along =
        |start, end| covering_path(shape(1, 3), Cell::new(0, start), Cell::new(0, end)).unwrap();
    assert_ne!(along(0, 2), along(2, 0));
}

#[test]
fn paths_are_equal_if_their_moves_and_totals_are() {
    let path = |values: [u8; 4], start| {
        let weights = GridView::new(&values, shape(2, 2)).unwrap();
        best_path(weights, Cell::new(0, start), Some(Cell::new(1, 1))).unwrap()
    };
    assert_eq!(path([1, 5, 2, 1], 0), path([1, 5, 3, 1], 0));
    assert_ne!(path([1, 5, 2, 1], 0), path([1, 2, 5, 1], 0));
    assert_ne!(path([1, 5, 2, 1], 0), path([2, 5, 2, 1], 0));
}

#[test]
fn equal_routes_hash_alike_however_they_store_their_moves() {
    // On two rows, `best_route` stores serpentines and `best_path` lists every move.
    let (state, cheap) = (RandomState::new(), Cell::new(0, 3));
    let weights = Grid::from_fn(shape(2, 8), |cell| u8::from(cell != cheap)).unwrap();
    let woven = best_route(weights.view(), Course::DIAGONAL).unwrap();
    let listed = best_path(weights.view(), woven.start(), woven.end()).unwrap();
    assert_ne!(format!("{woven:?}"), format!("{listed:?}"));
    assert_eq!(woven, listed);
    assert_eq!(state.hash_one(&woven), state.hash_one(&listed));
}

#[test]
fn vast_routes_hash_at_once_and_differ_by_their_ends() {
    let (state, vast) = (RandomState::new(), shape(4_000_000_000, 4_000_000_000));
    let to = |col| covering_path(vast, Cell::new(0, 0), Cell::new(0, col)).unwrap();
    let hashes: HashSet<u64> =
        [1, 3, 5, 1].into_iter().map(|col| state.hash_one(to(col))).collect();
    assert_eq!(hashes.len(), 3);
}

#[test]
fn a_route_without_its_total_is_the_one_planned_without_weights() {
    let (grid, cheap) = (shape(4, 6), Cell::new(2, 3));
    let weights = Grid::from_fn(grid, |cell| if cell == cheap { 0.5 } else { 2.0 }).unwrap();
    let plain = best_route(weights.view(), Course::DIAGONAL).unwrap().without_total();
    assert!(plain.skipped().eq([cheap]));
    assert_eq!(plain, avoiding_route(grid, Course::DIAGONAL, cheap).unwrap());
}
