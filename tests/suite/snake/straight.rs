//! Routes with few turns: each is walked, and its runs are counted beside the plain route's.

use snake_path::{
    Cell, Grid, Route, Shape, best_path, check_covering_path, covering_path, covering_tour,
    straight_path,
};

use crate::support::{cell_in, check, shape, shapes_up_to};

/// The number of straight runs, after checking that the route visits every cell once.
fn runs_of_walk(route: &Route) -> usize {
    let (shape, moves) = (route.shape(), Vec::from_iter(route.moves()));
    let mut unvisited = vec![true; shape.area() as usize];
    let mut cell = route.start();
    for &direction in &moves {
        cell = shape.travel(cell, direction.into()).unwrap();
        assert!(std::mem::take(&mut unvisited[shape.position(cell).unwrap() as usize]));
    }
    // Only a tour lands on its start.
    let is_tour = moves.len() == unvisited.len();
    assert_eq!(
        std::mem::take(&mut unvisited[shape.position(route.start()).unwrap() as usize]),
        !is_tour
    );
    assert!(cell == route.end() && !unvisited.contains(&true), "{route:?}");
    moves.chunk_by(|one, next| one == next).count()
}

fn compare_paths(shape: Shape, start: Cell, end: Option<Cell>) {
    match (straight_path(shape, start, end), covering_path(shape, start, end)) {
        (Ok(path), Ok(plain)) => {
            assert_eq!((path.start(), path.move_count()), (start, shape.area() - 1));
            assert!(end.is_none_or(|end| end == path.end()));
            assert!(runs_of_walk(&path) <= runs_of_walk(&plain), "{path:?}");
        }
        (path, plain) => {
            let reason = check_covering_path(shape, start, end).unwrap_err();
            assert_eq!((path, plain), (Err(reason), Err(reason)));
        }
    }
}

#[test]
fn all_ends_of_all_small_grids() {
    let outside = Cell::new(0, 8);
    for shape in shapes_up_to(8) {
        let cells = [Vec::from_iter(shape.cells()), vec![outside]].concat();
        for &start in &cells {
            compare_paths(shape, start, None);
            cells.iter().for_each(|&end| compare_paths(shape, start, Some(end)));
        }
    }
}

#[test]
fn any_ends_of_larger_grids() {
    fn property((rows, cols, shift): (u8, u8, u8), start: (u32, u32), end: Option<(u32, u32)>) {
        let shape = shape(u32::from(rows >> (shift % 7)) + 1, u32::from(cols) + 1);
        compare_paths(shape, cell_in(shape, start), end.map(|end| cell_in(shape, end)));
    }
    check(1000, property as fn(_, _, _));
}

#[test]
fn a_tour_has_two_runs_for_each_line_of_its_shorter_even_side() {
    let has_tour =
        |shape: &Shape| shape.area().is_multiple_of(2) && shape.rows().min(shape.cols()) > 1;
    for shape in shapes_up_to(16).filter(has_tour) {
        let tour = covering_tour(shape).unwrap();
        let even_sides = [shape.rows(), shape.cols()].into_iter().filter(|side| side % 2 == 0);
        assert_eq!(runs_of_walk(&tour) as u32, 2 * even_sides.min().unwrap(), "{shape}");
        assert_eq!([tour.start(), tour.end()], [Cell::new(0, 0); 2]);
    }
}

#[test]
fn a_free_end_costs_one_run_more_than_a_tour_at_most() {
    for shape in [shape(6, 40), shape(41, 6), shape(12, 12)] {
        let tour = covering_tour(shape).unwrap().runs().count();
        for start in shape.cells() {
            assert!(straight_path(shape, start, None).unwrap().runs().count() <= tour + 1);
        }
    }
}

#[test]
fn a_best_path_that_skips_nothing_is_the_straight_one() {
    for shape in shapes_up_to(7).chain([shape(20, 200), shape(21, 60), shape(4, 100)]) {
        let weights = Grid::from_fn(shape, |cell| cell.row * cell.col % 5).unwrap();
        let cells = shape.cells().step_by(1 + shape.area() as usize / 17);
        for start in cells.clone() {
            for end in cells.clone().map(Some).chain([None]) {
                let Ok(straight) = straight_path(shape, start, end) else { continue };
                let best = best_path(weights.view(), start, end).unwrap();
                assert_eq!(best.without_total(), straight);
            }
        }
    }
    assert_eq!(runs_of_walk(&straight_path(shape(20, 200), Cell::new(0, 0), None).unwrap()), 39);
}

#[test]
fn the_manuals_median_runs_are_current() {
    let medians = |shape: Shape, has_end: bool| {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut plain_runs, mut straight_runs) = (Vec::new(), Vec::new());
        while plain_runs.len() < 201 {
            let [start, end] = [(); 2].map(|()| cell_in(shape, (random.u32(..), random.u32(..))));
            let end = has_end.then_some(end);
            if check_covering_path(shape, start, end).is_err() {
                continue;
            }
            plain_runs.push(covering_path(shape, start, end).unwrap().runs().count());
            straight_runs.push(straight_path(shape, start, end).unwrap().runs().count());
        }
        [plain_runs, straight_runs].map(|mut runs| *runs.select_nth_unstable(100).1)
    };
    let (flat, square) = (shape(20, 200), shape(100, 100));
    let found = [medians(flat, false), medians(flat, true), medians(square, true)];
    assert_eq!(found, [[333, 41], [624, 188], [500, 289]]);
    assert_eq!(medians(shape(21, 200), false), [424, 233]);
}

#[test]
fn a_start_that_is_refused_has_a_neighbour_that_is_not() {
    let fields = shape(21, 201);
    let error = straight_path(fields, Cell::new(7, 90), None).unwrap_err();
    let message = "no such route: each move changes colour on a chessboard, and cells of one colour \
                   would be left over; try a neighbouring cell as an end, or let `best_path` or \
                   `best_route` skip a cell";
    assert_eq!(error.to_string(), message);
    for (row, col) in [(6, 90), (8, 90), (7, 89), (7, 91)] {
        assert!(straight_path(fields, Cell::new(row, col), None).is_ok());
    }
}

/// With `UPDATE_PICTURE` set, it draws the pictures anew.
#[cfg(feature = "std")]
#[test]
fn the_manuals_pictures_are_current() {
    let (shape, start) = (shape(8, 16), Cell::new(3, 6));
    let routes = [
        ("covering_path", covering_path(shape, start, None), 33),
        ("straight_path", straight_path(shape, start, None), 17),
    ];
    for (name, route, runs) in routes {
        let route = route.unwrap();
        let svg =
            format!("{}\n", snake_path::Picture::new(shape).unwrap().route(route.cells()).unwrap());
        let file = format!("{}/../docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_PICTURE").is_some() {
            std::fs::write(&file, &svg).unwrap();
        }
        assert!(std::fs::read_to_string(file).unwrap().replace("\r\n", "\n") == svg, "{name}");
        assert_eq!(runs_of_walk(&route), runs);
    }
}
