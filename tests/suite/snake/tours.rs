//! Tours that start in any cell, against rotating the list of their cells.

use snake_path::{
    Cell, Course, Grid, Route, avoiding_route, best_path, best_route, covering_path, covering_tour,
    straight_path,
};

use crate::support::{any_shape, cell_in, check, shape, shapes_up_to};

#[test]
fn every_small_tour_starts_at_each_of_its_cells() {
    for shape in shapes_up_to(7) {
        let avoiding = shape.cells().map(|cell| avoiding_route(shape, Course::Tour, cell));
        for tour in avoiding.chain([covering_tour(shape)]).flatten() {
            let cycle = Vec::from_iter(tour.cells().skip(1));
            let mut moved = tour.clone();
            for dock in
                shape.cells().chain([Cell::new(shape.rows(), 0), Cell::new(0, shape.cols())])
            {
                let Some(at) = cycle.iter().position(|&cell| cell == dock) else {
                    assert_eq!(moved.starting_at(dock), None);
                    continue;
                };
                moved = moved.starting_at(dock).unwrap();
                assert_eq!(Vec::from_iter(moved.cells()), [&cycle[at..], &cycle[..=at]].concat());
                assert!(moved.skipped().eq(tour.skipped()));
            }
            assert_eq!(moved.starting_at(tour.start()), Some(tour));
        }
    }
}

#[test]
fn a_vast_tour_starts_anywhere() {
    fn property(sides: (u32, u32, u8, u8), dock: (u32, u32)) {
        let (shape, dock) = (any_shape(sides), cell_in(any_shape(sides), dock));
        let Ok(tour) = covering_tour(shape) else { return };
        let moved = tour.starting_at(dock).unwrap();
        assert_eq!((moved.start(), moved.end(), moved.move_count()), (dock, dock, shape.area()));
    }
    check(2000, property as fn(_, _));
}

#[test]
fn a_moved_tour_keeps_its_total() {
    let weights = Grid::from_fn(shape(3, 3), |cell| 1 + cell.row + 3 * cell.col).unwrap();
    let tour = best_route(weights.view(), Course::Tour).unwrap();
    assert_eq!(tour.starting_at(Cell::new(1, 1)).map(|moved| moved.total()), Some(44));
}

#[test]
fn a_path_cannot_be_moved() {
    let (weights, cell) = (Grid::from_fn(shape(4, 4), |_| 1_u8).unwrap(), Cell::new(1, 1));
    let stay = best_path(weights.view(), cell, cell).map(Route::without_total);
    for path in [
        stay,
        straight_path(shape(4, 4), cell, None),
        covering_path(shape(1, 1), Cell::new(0, 0), None),
    ] {
        let path = path.unwrap();
        assert_eq!(path.starting_at(path.start()), None);
    }
}

#[test]
fn equal_ends_are_told_about_tours() {
    let dock = Cell::new(1, 2);
    let message = "no such path: it starts and ends in cell (1, 2); to come back, plan a tour with \
                   `covering_tour`, and choose its start with `starting_at`";
    assert_eq!(straight_path(shape(4, 4), dock, dock).unwrap_err().to_string(), message);
}
