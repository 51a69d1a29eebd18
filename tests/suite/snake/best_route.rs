//! Best routes between corners and best tours, from views and from streams.

use snake_path::{Cell, Course, Grid, GridView, RouteStream, best_route, verify_best};

use super::views::inspect;
use crate::support::{check, shape};
use naive_twins::routes::{all_routes, searched_courses};

#[test]
fn every_course_matches_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for (shape, course) in searched_courses() {
        let rivals = all_routes(shape, course);
        for top in [1, 2, 1000] {
            let values: Vec<u32> = (0..shape.area()).map(|_| random.u32(..=top)).collect();
            let weights = GridView::new(&values, shape).unwrap();
            let Ok(best) = best_route(weights, course) else {
                assert!(rivals.iter().all(|rival| rival.moves.is_empty()), "{shape} {course:?}");
                continue;
            };
            inspect(&best);
            let most = rivals.iter().map(|rival| rival.total(&values)).max();
            assert_eq!(Some(best.total()), most, "{shape} {course:?}");
            let verdict = verify_best(weights, course, best.start(), best.moves());
            assert_eq!(verdict, Ok(best.total()));

            for rival in rivals.iter().step_by(rivals.len() / 200 + 1) {
                let verdict =
                    verify_best(weights, course, rival.start, rival.moves.iter().copied());
                assert_eq!(verdict, rival.verdict(&values, best.total()));
            }
        }
    }
}

#[test]
fn with_an_odd_side_the_best_route_is_a_plain_snake() {
    for (rows, cols, letters) in [
        (3, 3, "RRDLLDRR"),
        (3, 4, "RRRDLLLDRRR"),
        (5, 3, "DDDDRUUUURDDDD"),
        (4, 3, "DDDRUUURDDD"),
        (4, 5, "DDDRUUURDDDRUUURDDD"),
    ] {
        let weights = Grid::from_fn(shape(rows, cols), |_| 1_u8).unwrap();
        assert_eq!(best_route(weights.view(), Course::DIAGONAL).unwrap().to_string(), letters);
    }
}

#[test]
fn views_and_streams_skip_the_first_cheapest_cell() {
    fn property(rows: u8, cols: u8, top: u8, seed: u64) {
        let (shape, mut random) = (
            shape(u32::from(rows % 30) * 2 + 2, u32::from(cols) * 2 + 2),
            fastrand::Rng::with_seed(seed),
        );
        let image = Grid::from_fn(crate::support::shape(shape.rows(), shape.cols() + 1), |_| {
            random.i64(0..=i64::MAX >> (top % 63))
        })
        .unwrap();
        let view = image.view().block(Cell::new(0, 1), shape).unwrap();
        let weight = |cell: &Cell| *view.get(*cell).unwrap();
        let skipped =
            shape.cells().filter(|cell| (cell.row + cell.col) % 2 == 1).min_by_key(weight);

        let best = best_route(view, Course::DIAGONAL).unwrap();
        assert!(best.skipped().eq(skipped));
        assert_eq!(best.total(), best.cells().map(|cell| weight(&cell) as u128).sum());
        let mut stream = RouteStream::new(shape, Course::DIAGONAL).unwrap();
        view.rows().for_each(|row| stream.push_row(row).unwrap());
        assert_eq!(stream.finish().as_ref(), Ok(&best));
        assert_eq!(
            best_route(
                Grid::from_fn(shape, |cell| weight(&cell)).unwrap().view(),
                Course::DIAGONAL
            ),
            Ok(best)
        );
    }
    check(200, property as fn(_, _, _, _));
}
