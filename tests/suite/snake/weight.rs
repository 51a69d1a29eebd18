//! Bad weights, sums that overflow, and the accuracy of float totals.

use snake_path::{
    Cell, Corner, Course, Grid, GridError, GridView, RouteError, RouteStream, VerifyError,
    best_path, best_route, covering_path, verify_best, verify_best_path,
};

use super::best_path::solved;
use crate::support::{cell_in, check, shape, shapes_up_to};
use naive_twins::routes::{all_paths, courses};

#[test]
fn bad_weights_and_totals_are_refused() {
    fn total<W: snake_path::Weight>(weights: &[W], rows: u32) -> Result<W::Total, RouteError> {
        let view = GridView::new(weights, shape(rows, weights.len() as u32 / rows)).unwrap();
        best_route(view, Course::DIAGONAL).map(|best| best.total())
    }
    let bad = |row, col| RouteError::BadWeight { cell: Cell::new(row, col) };
    assert_eq!(total(&[1, 1, 1, 1, -9, 1, 1, 1, 1], 3), Err(bad(1, 1)));
    assert_eq!(total(&[1.0, 1.0, f32::NAN, -1.0], 2), Err(bad(1, 0)));
    assert_eq!(total(&[[3_i8; 1999].as_slice(), &[-1]].concat(), 2), Err(bad(1, 999)));
    assert_eq!(total(&[1.0, 1.0, f32::INFINITY, -1.0], 2), Err(bad(1, 0)));
    assert_eq!(total(&[-0.0, 0.5, 0.25, 1.0], 2), Ok(1.5));
    assert_eq!(total(&[u64::MAX; 4], 2), Ok(3 * u128::from(u64::MAX)));
    assert_eq!(total(&[u128::MAX - 1, 1], 1), Ok(u128::MAX));
    assert_eq!(total(&[u128::MAX, 1], 1), Err(RouteError::TotalOverflow));
    assert_eq!(total(&[f64::MAX, f64::MAX], 1), Err(RouteError::TotalOverflow));

    let mut stream = RouteStream::new(shape(2, 4), Course::DIAGONAL).unwrap();
    assert_eq!(
        stream.push_row(&[5_i32; 3]),
        Err(GridError::WrongLength { expected: 4, found: 3 }.into())
    );
    assert_eq!(stream.push_row(&[5, 0, -1, 5]), Err(bad(0, 2)));
    stream.push_row(&[5; 4]).unwrap();
    assert_eq!(
        stream.clone().finish(),
        Err(GridError::WrongRowCount { expected: 2, found: 1 }.into())
    );
    stream.push_row(&[5; 4]).unwrap();
    assert_eq!(
        stream.push_row(&[5; 4]),
        Err(GridError::WrongRowCount { expected: 2, found: 3 }.into())
    );
    assert_eq!(stream.finish().unwrap().total(), 35);
}

#[test]
fn bad_requests_are_refused_on_every_kind_of_grid() {
    let origin = Cell::new(0, 0);
    for grid in [shape(1, 9), shape(3, 9), shape(7, 9), shape(8, 900)] {
        let (last, outside) = (grid.corner(Corner::BottomRight), Cell::new(grid.rows(), 0));
        let with =
            |odd_one: f64| Grid::from_fn(grid, |at| if at == last { odd_one } else { 1e300 });
        for (start, end) in
            [(origin, Some(origin)), (origin, Some(last)), (origin, None), (Cell::new(0, 1), None)]
        {
            let error = |odd_one| best_path(with(odd_one).unwrap().view(), start, end).unwrap_err();
            assert_eq!(
                [-1.0, f64::NAN, f64::INFINITY].map(error),
                [RouteError::BadWeight { cell: last }; 3]
            );
            assert_eq!(error(f64::MAX), RouteError::TotalOverflow);
        }
        let refused = RouteError::Grid(GridError::CellOutside { cell: outside, shape: grid });
        assert_eq!(best_path(with(0.0).unwrap().view(), outside, None), Err(refused));
        assert_eq!(best_path(with(0.0).unwrap().view(), origin, Some(outside)), Err(refused));
        assert_eq!(covering_path(grid, outside, None), Err(refused));
    }
}

#[test]
fn float_totals_add_only_the_path_row_by_row() {
    let mut random = fastrand::Rng::with_seed(3);
    for grid in shapes_up_to(9) {
        // Whole numbers, so that `u128` has the exact sums.
        let weights =
            Grid::from_fn(grid, |_| f64::from(random.u32(..)) * 2_f64.powi(random.i32(0..80)));
        let (weights, cells) = (weights.unwrap(), Vec::from_iter(grid.cells()));
        let weight = |cell| *weights.view().get(cell).unwrap();
        let exact = Grid::from_fn(grid, |cell| weight(cell) as u128).unwrap();
        for end in cells.iter().copied().step_by(5).map(Some).chain([None]) {
            let start = cells[random.usize(..cells.len())];
            let best = solved(weights.view(), start, end);
            let mut visited = Vec::from_iter(best.cells());
            visited.sort_unstable();
            assert_eq!(best.total(), visited.into_iter().map(weight).sum::<f64>());
            let collected = best.cells().map(|cell| exact[cell]).sum();
            assert_eq!(best_path(exact.view(), start, end).unwrap().total(), collected);
        }
    }
}

#[test]
fn float_totals_keep_their_stated_accuracy_at_mixed_magnitudes() {
    fn property(rows: u8, cols: u8, tour: bool, seed: u64) {
        let shape = shape(u32::from(rows % 40) + 2, u32::from(cols % 40) + 2);
        let course = if tour { Course::Tour } else { Course::DIAGONAL };
        let mut random = fastrand::Rng::with_seed(seed);
        // Whole numbers, so that `u128` has the exact sum.
        let weights =
            Grid::from_fn(shape, |_| random.u32(..) as f32 * 2_f32.powi(random.i32(0..80)));
        let weights = weights.unwrap();
        let (view, weight) = (weights.view(), |cell| *weights.view().get(cell).unwrap());

        let best = best_route(view, course).unwrap();
        let cells = shape.cells().filter(|&cell| best.skipped().next() != Some(cell));
        let exact: u128 = cells.clone().map(|cell| weight(cell) as u128).sum();
        assert!(exact.abs_diff(best.total() as u128) <= (exact >> 53) * u128::from(shape.area()));
        assert_eq!(best.total(), cells.map(|cell| f64::from(weight(cell))).sum::<f64>());

        let mut stream = RouteStream::new(shape, course).unwrap();
        view.rows().for_each(|row| stream.push_row(row).unwrap());
        assert_eq!(stream.finish().as_ref(), Ok(&best));
        assert_eq!(verify_best(view, course, best.start(), best.moves()), Ok(best.total()));
    }
    check(300, property as fn(_, _, _, _));
}

#[test]
fn a_sum_that_fits_only_in_one_order_is_verified() {
    let values = [f64::MAX, 2_f64.powi(969), 2_f64.powi(969), 0.0];
    for grid in [shape(1, 4), shape(2, 2), shape(4, 1)] {
        let last = grid.corner(Corner::BottomRight);
        assert_eq!(solved(GridView::new(&values, grid).unwrap(), last, Some(last)).total(), 0.0);
    }
}

#[test]
fn whatever_a_planner_accepts_near_overflow_gets_a_verdict() {
    // Row by row each small weight is rounded away, but any two of them together overflow.
    let weights = |grid| {
        Grid::from_fn(grid, |at| if at == Cell::new(0, 0) { f64::MAX } else { 2_f64.powi(969) })
            .unwrap()
    };
    for grid in [shape(1, 5), shape(2, 4), shape(4, 3), shape(3, 3), shape(6, 6)] {
        let weights = weights(grid);
        for start in grid.cells() {
            for end in grid.cells().map(Some).chain([None]) {
                solved(weights.view(), start, end);
            }
            let rivals = if grid.area() < 20 { all_paths(grid, start) } else { Vec::new() };
            for rival in rivals {
                let moves = rival.moves.iter().copied();
                match verify_best_path(weights.view(), start, Some(rival.end), moves) {
                    Ok(total) => assert!(total.is_finite()),
                    Err(VerifyError::BelowBest { shortfall, .. }) => assert!(shortfall.is_finite()),
                    Err(error) => panic!("{grid} {start} {:?}: {error}", rival.moves),
                }
            }
        }
        for course in courses() {
            match best_route(weights.view(), course) {
                Ok(best) => {
                    let verdict = verify_best(weights.view(), course, best.start(), best.moves());
                    assert_eq!(verdict, Ok(best.total()));
                }
                Err(RouteError::NoTour { .. }) => {
                    assert_eq!((grid.rows(), course), (1, Course::Tour))
                }
                Err(RouteError::SameCell { .. }) => assert!(matches!(
                    course,
                    Course::Corners { start, end } if grid.corner(start) == grid.corner(end)
                )),
                Err(error) => panic!("{grid} {course:?}: {error}"),
            }
        }
    }
}

#[test]
fn a_poor_path_on_a_line_is_judged_although_the_whole_line_overflows() {
    let middle = Cell::new(0, 1);
    let integers = GridView::new(&[u128::MAX, 0, u128::MAX - 1], shape(1, 3)).unwrap();
    let poor = VerifyError::BelowBest { total: 0, shortfall: u128::MAX };
    assert_eq!(verify_best_path(integers, middle, None, []), Err(poor));
    let floats = GridView::new(&[f64::MAX, 0.0, f64::MAX], shape(1, 3)).unwrap();
    let poor = VerifyError::BelowBest { total: 0.0, shortfall: f64::MAX };
    assert_eq!(verify_best_path(floats, middle, None, []), Err(poor));
}

#[test]
fn a_float_shortfall_is_that_of_exact_integers_at_every_scale() {
    fn property(len: u8, start: u8, scale: u16, seed: u64) {
        let line = shape(1, u32::from(len % 30) + 1);
        let start = Cell::new(0, u32::from(start) % line.cols());
        let mut random = fastrand::Rng::with_seed(seed);
        // Whole multiples of a power of two, from the smallest subnormal up. Their sums are exact.
        let unit = (0..scale % 2040).fold(f64::from_bits(1), |unit, _| unit * 2.0);
        let counts = Grid::from_fn(line, |_| random.u64(..1 << 47) >> random.u32(..48)).unwrap();
        let floats =
            Grid::from_fn(line, |at| *counts.view().get(at).unwrap() as f64 * unit).unwrap();
        let scaled = |count: u128| count as f64 * unit;
        for rival in all_paths(line, start) {
            let moves = || rival.moves.iter().copied();
            let expected = match verify_best_path(counts.view(), start, None, moves()) {
                Err(VerifyError::BelowBest { total, shortfall }) => Err(VerifyError::BelowBest {
                    total: scaled(total),
                    shortfall: scaled(shortfall),
                }),
                verdict => Ok(scaled(verdict.unwrap())),
            };
            assert_eq!(verify_best_path(floats.view(), start, None, moves()), expected);
        }
    }
    check(500, property as fn(_, _, _, _));
}

#[test]
fn a_heavy_cell_does_not_hide_a_light_one() {
    let letters = |values: &[f64], rows: u32, start, end| {
        let weights = GridView::new(values, shape(rows, values.len() as u32 / rows)).unwrap();
        solved(weights, start, end).to_string()
    };
    let start = Cell::new(0, 1);
    assert_eq!(letters(&[1.0, 1e17, 0.0], 1, start, None), "L");
    assert_eq!(
        letters(&[&[1.0, 1e17][..], &[0.0; 34]].concat(), 6, start, Some(Cell::new(1, 0))),
        "LD"
    );
}

/// Each weight is a small number times one of three scales that are too far apart for any sum to
/// carry. So integers with closer scales order all paths in the same way.
#[test]
fn float_paths_are_best_at_any_spread_of_magnitudes() {
    fn property(rows: u8, cols: u8, ends: ((u32, u32), (u32, u32)), spread: u8, seed: u64) {
        let grid = shape(u32::from(rows % 7) + 1, u32::from(cols % 9) + 1);
        let scales = [[-20, 25, 70], [-60, 0, 60], [-1074, 0, 1000]][usize::from(spread % 3)];
        let scales = scales.map(|power: i32| 2_f64.powi(power / 2) * 2_f64.powi(power - power / 2));
        let mut random = fastrand::Rng::with_seed(seed);
        let heavy_share = random.usize(2..9);
        let parts = Grid::from_fn(grid, |_| (random.u8(..9), random.usize(..heavy_share).min(2)));
        let parts = parts.unwrap();
        let floats =
            Grid::from_fn(grid, |at| f64::from(parts[at].0) * scales[parts[at].1]).unwrap();
        let exact = Grid::from_fn(grid, |at| u32::from(parts[at].0) << (10 * parts[at].1)).unwrap();
        let [start, end] = [ends.0, ends.1].map(|at| cell_in(grid, at));
        for end in [Some(end), None] {
            let moves = Vec::from_iter(solved(floats.view(), start, end).moves());
            assert!(verify_best_path(exact.view(), start, end, moves).is_ok(), "{floats:?}");
        }
    }
    check(1000, property as fn(_, _, _, _, _));
}
