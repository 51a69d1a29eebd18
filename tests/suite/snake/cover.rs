//! Routes that need no weights, against exhaustive search and the verifiers.

use snake_path::{
    Cell, Course, GridError, RouteError, Shape, avoiding_route, check_covering_path, covering_path,
    covering_tour, verify_avoiding, verify_covering,
};

use super::views::inspect;
use crate::support::{cell_in, check, shape, shapes_up_to};
use naive_twins::routes::{
    all_paths, all_routes, bit, courses, everything, searched_courses, searched_shapes,
};

/// Whether there is a covering path. If there is, it is checked.
fn check_covering(shape: Shape, start: Cell, end: Cell) -> bool {
    let path = covering_path(shape, start, end);
    assert_eq!(path.as_ref().err(), check_covering_path(shape, start, end).err().as_ref());
    path.inspect(|path| {
        assert_eq!((path.start(), path.end(), path.skipped().count()), (start, end, 0));
        assert_eq!(verify_covering(shape, start, end, path.moves()), Ok(()), "{path:?}");
    })
    .is_ok()
}

#[test]
fn covering_paths_exist_where_search_finds_one() {
    for shape in searched_shapes() {
        for start in shape.cells() {
            let covering =
                all_paths(shape, start).into_iter().filter(|path| path.cells == everything(shape));
            let ends = Vec::from_iter(covering.map(|path| path.end));
            assert_eq!(
                covering_path(shape, start, None).is_ok(),
                !ends.is_empty(),
                "{shape} {start}"
            );
            for end in shape.cells() {
                assert_eq!(
                    check_covering(shape, start, end),
                    ends.contains(&end),
                    "{shape} {start} {end}"
                );
                covering_path(shape, start, end).iter().for_each(inspect);
            }
        }
    }
}

#[test]
fn tours_and_routes_round_a_cell_exist_where_search_finds_one() {
    for (shape, course) in searched_courses() {
        let routes = all_routes(shape, course);
        let exists = |cells| routes.iter().any(|route| route.cells == cells);
        for cell in shape.cells() {
            let verdict = avoiding_route(shape, course, cell).inspect(inspect).map(|route| {
                verify_avoiding(shape, route.start(), route.end(), cell, route.moves())
            });
            let expected = exists(everything(shape) ^ bit(shape, cell)).then_some(Ok(()));
            assert_eq!(verdict.ok(), expected, "{shape} {course:?} {cell}");
        }
        if course == Course::Tour {
            assert_eq!(covering_tour(shape).inspect(inspect).is_ok(), exists(everything(shape)));
        }
    }
}

#[test]
fn covering_paths_between_all_cells_of_larger_shapes() {
    for shape in shapes_up_to(11) {
        let cells = Vec::from_iter(shape.cells());
        for (start, end) in
            cells.iter().flat_map(|&start| cells.iter().map(move |&end| (start, end)))
        {
            let odd_ends = (start.row + start.col) % 2 + (end.row + end.col) % 2;
            let colours_allow = start != end && u64::from(odd_ends) == 1 - shape.area() % 2;
            let found = check_covering(shape, start, end);
            assert!(
                shape.rows().min(shape.cols()) < 4 || found == colours_allow,
                "{shape} {start} {end}"
            );
        }
    }
}

#[test]
fn a_free_end_covers_whatever_the_colours_allow() {
    for shape in shapes_up_to(12).filter(|shape| shape.rows().min(shape.cols()) > 1) {
        for start in shape.cells() {
            let allowed = shape.area() % 2 == 0 || (start.row + start.col) % 2 == 0;
            let verdict = covering_path(shape, start, None)
                .map(|path| verify_covering(shape, start, None, path.moves()));
            assert_eq!(check_covering_path(shape, start, None).is_ok(), allowed);
            assert_eq!(verdict, if allowed { Ok(Ok(())) } else { Err(RouteError::Colours) });
        }
    }
    assert_eq!(covering_path(shape(1, 4), Cell::new(0, 1), None), Err(RouteError::WidthOne));
}

/// Whether a route on `course` can skip `cell` and no other, by the table of colours in the manual.
fn can_skip_only(shape: Shape, course: Course, cell: Cell) -> bool {
    let colour = |cell: Cell| (cell.row + cell.col) % 2;
    let has_odd_area = shape.area() % 2 == 1;
    let Course::Corners { start, end } = course else {
        return has_odd_area && shape.rows().min(shape.cols()) > 1 && colour(cell) == 0;
    };
    let [start, end] = [start, end].map(|corner| shape.corner(corner));
    let has_route = start != end || shape.area() == 2;
    has_route && !has_odd_area && colour(start) == colour(end) && colour(cell) != colour(start)
}

#[test]
fn random_routes_are_sound() {
    fn property(rows: u8, cols: u8, thin: bool, start: (u32, u32), end: (u32, u32), course: u8) {
        let shape = shape(u32::from(rows % if thin { 6 } else { 90 }) + 1, u32::from(cols) + 1);
        let (start, end) = (cell_in(shape, start), cell_in(shape, end));
        let verdict = covering_path(shape, start, end).map(|path| inspect(&path));
        assert_eq!(verdict, check_covering_path(shape, start, end), "{shape} {start} {end}");
        let course = courses().nth(usize::from(course % 17)).unwrap();
        let found = avoiding_route(shape, course, start).inspect(inspect).is_ok();
        assert_eq!(found, can_skip_only(shape, course, start), "{shape} {course:?} {start}");
    }
    check(1500, property as fn(_, _, _, _, _, _));
    inspect(&covering_path(shape(4, 200_000), Cell::new(1, 7), Cell::new(2, 199_001)).unwrap());
}

#[test]
fn each_reason_for_no_covering_path() {
    let reason = |rows, cols, [r1, c1, r2, c2]: [u32; 4]| {
        check_covering_path(shape(rows, cols), Cell::new(r1, c1), Cell::new(r2, c2)).unwrap_err()
    };
    assert_eq!(reason(4, 4, [0, 0, 1, 1]), RouteError::Colours);
    assert_eq!(reason(3, 3, [0, 1, 1, 0]), RouteError::Colours);
    assert_eq!(reason(3, 3, [1, 1, 1, 1]), RouteError::SameCell { cell: Cell::new(1, 1) });
    assert_eq!(reason(4, 1, [0, 0, 1, 0]), RouteError::WidthOne);
    assert_eq!(reason(3, 2, [1, 0, 1, 1]), RouteError::WidthTwo);
    assert_eq!(reason(3, 4, [1, 0, 1, 1]), RouteError::WidthThree);
    assert_eq!(
        reason(3, 4, [0, 0, 3, 0]),
        GridError::CellOutside { cell: Cell::new(3, 0), shape: shape(3, 4) }.into()
    );
    assert_eq!(covering_tour(shape(1, 2)), Err(RouteError::NoTour { shape: shape(1, 2) }));
    assert_eq!(covering_tour(shape(3, 3)), Err(RouteError::Colours));
}
