//! Routes on grids that are too large to walk.

use std::vec::Vec;

use grid_core::{Cell, Corner, Shape};

use super::*;
use crate::check_covering_path;
use crate::course::Course;
use crate::error::RouteError;
use crate::plan::tiling::assert_tiles;
use crate::route::Route;

/// Loose bounds on the size of a plan. One that grew with these grids would have billions of weaves.
const MOST_WEAVES: usize = 64;
const MOST_STRAIGHT_WEAVES: usize = 256;

/// Lists shapes with a side near 2^32, each with its cells near the border and the middle.
fn largest_grids() -> impl Iterator<Item = (Shape, Vec<Cell>)> {
    let places = |side: u32| {
        let near = [0, side / 2 - side.min(10) / 4, side.saturating_sub(5)];
        let mut places: Vec<u32> = near.iter().flat_map(|&from| from..side.min(from + 5)).collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter()
    };
    let (short, long) = ([1, 2, 3, 4, 5, 6, 7], [u32::MAX - 1, u32::MAX]);
    let thin = short.into_iter().flat_map(move |a| long.map(|b| [(a, b), (b, a)])).flatten();
    thin.chain(long.into_iter().flat_map(move |a| long.map(|b| (a, b)))).map(move |(rows, cols)| {
        let cells = places(rows).flat_map(|row| places(cols).map(move |col| Cell::new(row, col)));
        (Shape::new(rows, cols).unwrap(), cells.collect())
    })
}

fn check(route: &Route) {
    let weaves = assert_tiles(&route.path, &Vec::from_iter(route.skipped()));
    assert!(weaves <= MOST_WEAVES, "{route:?}");
}

fn is_even(cell: Cell) -> bool {
    cell.row % 2 == cell.col % 2
}

/// Says whether a covering path with a free end exists, by the rule in the docs and with no planner.
fn free_end_verdict(shape: Shape, start: Cell) -> Result<(), RouteError> {
    if shape.rows().min(shape.cols()) == 1 {
        let is_tip = Corner::ALL.into_iter().any(|corner| shape.corner(corner) == start);
        is_tip.then_some(()).ok_or(RouteError::WidthOne)
    } else {
        (shape.area().is_multiple_of(2) || is_even(start)).then_some(()).ok_or(RouteError::Colours)
    }
}

#[test]
fn covering_paths_on_the_largest_grids_revisit_nothing() {
    for (shape, cells) in largest_grids() {
        for &start in &cells {
            let free = covering_path(shape, start, None).inspect(check).map(|path| path.start());
            assert_eq!(free, free_end_verdict(shape, start).map(|()| start), "{shape} {start}");
            for &end in &cells {
                let path = covering_path(shape, start, end).inspect(check).map(|path| path.end());
                assert_eq!(path, check_covering_path(shape, start, end).map(|()| end));
            }
        }
    }
}

#[test]
fn routes_round_a_cell_on_the_largest_grids_revisit_nothing() {
    let mut checked = [0, 0];
    for (shape, cells) in largest_grids() {
        for &skipped in &cells {
            let has_even_sides = shape.rows().is_multiple_of(2) && shape.cols().is_multiple_of(2);
            let has_path = avoiding_route(shape, Course::DIAGONAL, skipped).inspect(check).is_ok();
            assert_eq!(has_path, has_even_sides && !is_even(skipped), "{shape} {skipped}");
            checked[0] += usize::from(has_path);

            let tours_skip = shape.area() % 2 == 1 && shape.rows().min(shape.cols()) > 1;
            let has_tour = avoiding_route(shape, Course::Tour, skipped).is_ok();
            assert_eq!(has_tour, tours_skip && is_even(skipped), "{shape} {skipped}");
            if !has_tour {
                continue;
            }
            for &start in cells.iter().filter(|&&start| start != skipped) {
                check(&open_tour(shape, Some(skipped), start).unwrap());
                checked[1] += 1;
            }
        }
    }
    assert!(checked[0] > 100 && checked[1] > 10_000, "{checked:?}");
}

#[test]
fn straight_paths_on_the_largest_grids_revisit_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut checked = 0;
    for (shape, cells) in largest_grids() {
        for _ in 0..40 {
            let [start, end] = [(); 2].map(|()| cells[random.usize(..cells.len())]);
            for end in [None, Some(end)] {
                let verdict = straight_path(shape, start, end).map(|path| {
                    assert!(assert_tiles(&path.path, &[]) <= MOST_STRAIGHT_WEAVES, "{path:?}");
                    checked += 1;
                });
                assert_eq!(
                    verdict,
                    check_covering_path(shape, start, end),
                    "{shape} {start} {end:?}"
                );
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
