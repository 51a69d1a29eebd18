//! Checks that all the ways to read a route or a path tell the same story.

use std::fmt::Debug;

use snake_path::{Cell, Direction, Route, Run, Shape};

/// Checks that the items are `all` by `next`, and by `size_hint`, `nth` and `fold` from several places.
pub(super) fn inspect_jumps<T: PartialEq + Debug>(
    items: impl Iterator<Item = T> + Clone,
    all: &[T],
) {
    let mut slow = items.clone();
    all.iter().for_each(|item| assert_eq!(slow.next().as_ref(), Some(item)));
    assert_eq!((slow.size_hint(), slow.next()), ((0, Some(0)), None));
    for jump in [1, 5, 13].map(|parts| all.len() / parts).into_iter().chain([usize::MAX]) {
        let (mut quick, mut plain) = (items.clone(), all.iter());
        for jump in [1, jump, 0, jump, 2, jump] {
            assert_eq!(quick.size_hint(), plain.size_hint());
            assert_eq!(quick.nth(jump).as_ref(), plain.nth(jump));
        }
        quick.for_each(|item| assert_eq!(Some(&item), plain.next()));
        assert_eq!(plain.next(), None);
    }
}

/// What a path's accessors should give, worked out from its moves alone.
pub(super) struct Expected {
    pub(super) cells: Vec<Cell>,
    pub(super) runs: Vec<Run>,
    pub(super) waypoints: Vec<Cell>,
    pub(super) letters: String,
}

pub(super) fn expected(shape: Shape, start: Cell, moves: &[Direction]) -> Expected {
    let mut cells = vec![start];
    for &direction in moves {
        cells.push(shape.travel(cells[cells.len() - 1], direction.into()).unwrap());
    }
    let is_waypoint = |&at: &usize| at == 0 || at == moves.len() || moves[at - 1] != moves[at];
    Expected {
        runs: moves.chunk_by(PartialEq::eq).map(|run| Run::new(run[0], run.len() as u32)).collect(),
        waypoints: (0..cells.len()).filter(is_waypoint).map(|at| cells[at]).collect(),
        letters: moves.iter().map(|direction| direction.letter()).collect(),
        cells,
    }
}

/// Checks the accessors that `Route` and `BestPath` share, and returns the cells.
macro_rules! inspect_accessors {
    ($path:expr) => {{
        use super::views::{expected, inspect_jumps};

        let moves = Vec::from_iter($path.moves());
        let expected = expected($path.shape(), $path.start(), &moves);
        assert_eq!($path.move_count(), moves.len() as u64);
        assert_eq!(Some(&$path.end()), expected.cells.last());
        assert_eq!($path.to_string(), expected.letters);
        inspect_jumps($path.moves(), &moves);
        inspect_jumps($path.cells(), &expected.cells);
        inspect_jumps($path.runs(), &expected.runs);
        inspect_jumps($path.waypoints(), &expected.waypoints);
        expected.cells
    }};
}

pub(super) use inspect_accessors;

/// Checks a route's accessors, and that it visits every cell but the skipped one once.
pub(super) fn inspect(route: &Route) {
    let cells = inspect_accessors!(route);
    let is_tour = route.start() == route.end() && cells.len() > 1;
    let mut visits = vec![0; route.shape().area() as usize];
    for cell in cells.into_iter().skip(is_tour.into()).chain(route.skipped()) {
        visits[route.shape().position(cell).unwrap() as usize] += 1;
    }
    assert!(visits.iter().all(|&count| count == 1), "{route:?}");

    let letters = route.to_string();
    for first in [letters.len() * 2 / 3, letters.len(), letters.len() + 1] {
        let rest = &letters[first.min(letters.len())..];
        let mut buffer = [b'.'; 40];
        assert_eq!(route.write_letters(first as u64, &mut buffer), rest.len().min(40));
        assert_eq!(buffer, format!("{rest:.<40.40}").as_bytes());
    }
}
