//! Checks that all the ways to read a route tell the same story.

use std::fmt::Debug;
use std::iter::FusedIterator;

use snake_path::{Route, Run};

/// Checks that `items` yields `len` items and then none, whether `next` or `nth` reaches the end.
fn inspect_fused<T>(items: impl FusedIterator<Item = T> + Clone, len: usize) {
    let (mut stepped, mut jumped, mut overshot) = (items.clone(), items.clone(), items);
    assert_eq!(std::iter::from_fn(|| stepped.next()).count(), len);
    assert!(jumped.nth(len).is_none() && overshot.nth(usize::MAX).is_none());
    for mut ended in [stepped, jumped, overshot] {
        for jump in [1, 2, 100] {
            assert!(ended.next().is_none() && ended.nth(jump).is_none());
        }
        assert_eq!(ended.count(), 0);
    }
}

/// Checks that the items are `all` by `next`, and by `size_hint`, `nth` and `fold` from several places.
fn inspect_jumps<T: PartialEq + Debug>(items: impl FusedIterator<Item = T> + Clone, all: &[T]) {
    inspect_fused(items.clone(), all.len());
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

/// Checks a route's accessors, and that it visits every cell but the skipped ones once.
pub(super) fn inspect<T: Debug>(route: &Route<T>) {
    let moves = Vec::from_iter(route.moves());
    let mut cells = vec![route.start()];
    for &direction in &moves {
        cells.push(route.shape().travel(cells[cells.len() - 1], direction.into()).unwrap());
    }
    let runs = moves.chunk_by(PartialEq::eq).map(|run| Run::new(run[0], run.len() as u32));
    let is_waypoint = |&at: &usize| at == 0 || at == moves.len() || moves[at - 1] != moves[at];
    let waypoints = (0..cells.len()).filter(is_waypoint).map(|at| cells[at]);
    assert_eq!((route.move_count(), route.end()), (moves.len() as u64, cells[moves.len()]));
    assert!(route.to_string().chars().eq(moves.iter().map(|direction| direction.letter())));
    inspect_jumps(route.moves(), &moves);
    inspect_jumps(route.cells(), &cells);
    inspect_jumps(route.runs(), &Vec::from_iter(runs));
    inspect_jumps(route.waypoints(), &Vec::from_iter(waypoints));

    assert!(route.skipped().is_sorted());
    inspect_fused(route.skipped(), route.skipped().count());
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
