//! The planners and the verifiers against exhaustive search.

use std::collections::HashSet;
use std::fmt::Debug;

use crate::support::{all_cells, cell_in, check, shape, shapes_up_to};
use snake_path::{
    Cell, Corner, Course, Direction, Grid, GridError, GridView, Route, RouteError, RouteStream,
    Shape,
};
use snake_path::{
    avoiding_route, best_route, check_covering_path, covering_path, covering_tour, verify_avoiding,
    verify_best, verify_covering,
};

fn searched_shapes() -> impl Iterator<Item = Shape> {
    shapes_up_to(8)
        .filter(|shape| shape.rows().max(shape.cols()) <= 5 || shape.rows().min(shape.cols()) <= 3)
}

fn bit(shape: Shape, cell: Cell) -> u32 {
    1 << shape.position(cell).unwrap()
}

/// Shows `visit` the end, the cells and the moves of every path from `cell` that repeats no cell.
fn search(
    shape: Shape,
    cell: Cell,
    seen: u32,
    moves: &mut Vec<Direction>,
    visit: &mut impl FnMut(Cell, u32, &[Direction]),
) {
    let seen = seen | bit(shape, cell);
    visit(cell, seen, moves);
    for direction in Direction::ALL {
        if let Some(next) =
            shape.travel(cell, direction.into()).filter(|&next| seen & bit(shape, next) == 0)
        {
            moves.push(direction);
            search(shape, next, seen, moves, visit);
            moves.pop();
        }
    }
}

fn courses() -> impl Iterator<Item = Course> {
    Corner::ALL
        .into_iter()
        .flat_map(|start| Corner::ALL.map(|end| Course::Corners { start, end }))
        .chain([Course::Tour])
}

/// The start, the cells and the moves of every route on the course. Tours come from three cells only,
/// which finds all that skip two cells or fewer.
fn all_routes(shape: Shape, course: Course) -> Vec<(Cell, u32, Vec<Direction>)> {
    let mut routes = Vec::new();
    let starts = match course {
        Course::Corners { start, .. } => vec![shape.corner(start)],
        _ => all_cells(shape).into_iter().take(3).collect(),
    };
    for start in starts {
        search(shape, start, 0, &mut Vec::new(), &mut |cell, seen, moves| {
            if let Course::Corners { end, .. } = course {
                routes.extend((cell == shape.corner(end)).then(|| (start, seen, moves.to_vec())));
            } else if moves.len() > 1 {
                let home = Direction::ALL
                    .into_iter()
                    .find(|&home| shape.travel(cell, home.into()) == Some(start));
                routes.extend(home.map(|home| (start, seen, [moves, &[home]].concat())));
            }
        });
    }
    routes
}

/// Checks `size_hint`, `nth` and `fold` against `next`, from several places.
fn inspect_jumps<T: PartialEq + Debug>(items: impl Iterator<Item = T> + Clone) {
    let (mut slow, mut all) = (items.clone(), Vec::new());
    for item in &mut slow {
        all.push(item);
    }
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

/// Checks that all views of a route agree, and that it visits every cell but the skipped one once.
fn inspect(route: &Route) {
    let (shape, moves) = (route.shape(), Vec::from_iter(route.moves()));
    let (mut cells, mut visits) = (vec![route.start()], vec![0; shape.area() as usize]);
    moves.iter().for_each(|&direction| {
        cells.push(shape.travel(cells[cells.len() - 1], direction.into()).unwrap())
    });
    assert!(route.cells().eq(cells.iter().copied()));
    assert_eq!((cells.last(), route.move_count()), (Some(&route.end()), moves.len() as u64));
    let closes = route.start() == route.end() && !moves.is_empty();
    for cell in cells.into_iter().skip(closes.into()).chain(route.skipped()) {
        visits[shape.position(cell).unwrap() as usize] += 1;
    }
    assert!(visits.iter().all(|&count| count == 1), "{route:?}");

    assert!(
        route
            .runs()
            .map(|run| (run.direction, run.len as usize))
            .eq(moves.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())))
    );
    inspect_jumps(route.runs());
    inspect_jumps(route.moves());
    inspect_jumps(route.cells());
    let letters: String = moves.iter().map(|direction| direction.letter()).collect();
    assert_eq!(route.to_string(), letters);
    let (first, mut buffer) = (letters.len() * 2 / 3, [b'.'; 40]);
    let len = route.write_letters(first as u64, &mut buffer);
    assert_eq!(
        (len, &buffer[..]),
        ((letters.len() - first).min(40), format!("{:.<40.40}", &letters[first..]).as_bytes())
    );
}

fn check_covering(shape: Shape, start: Cell, end: Cell) -> bool {
    let path = covering_path(shape, start, end);
    assert_eq!(path.as_ref().err(), check_covering_path(shape, start, end).err().as_ref());
    path.inspect(|path| {
        assert_eq!((path.start(), path.end(), path.skipped()), (start, end, None));
        assert_eq!(verify_covering(shape, start, end, path.moves()), Ok(()), "{path:?}");
    })
    .is_ok()
}

#[test]
fn covering_paths_exist_where_search_finds_one() {
    for shape in searched_shapes() {
        for start in all_cells(shape) {
            let mut ends = HashSet::new();
            search(shape, start, 0, &mut Vec::new(), &mut |end, seen, _| {
                ends.extend((u64::from(seen.count_ones()) == shape.area()).then_some(end));
            });
            for end in all_cells(shape) {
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
fn covering_paths_between_all_cells_of_larger_shapes() {
    for shape in shapes_up_to(11) {
        let cells = all_cells(shape);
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
fn random_routes_are_sound() {
    fn property(rows: u8, cols: u8, thin: bool, start: (u32, u32), end: (u32, u32), course: u8) {
        let shape = shape(u32::from(rows % if thin { 6 } else { 90 }) + 1, u32::from(cols) + 1);
        let (start, end) = (cell_in(shape, start), cell_in(shape, end));
        covering_path(shape, start, end).iter().for_each(inspect);
        let course = courses().nth(usize::from(course % 17)).unwrap();
        avoiding_route(shape, course, start).iter().for_each(inspect);
    }
    check(1500, property as fn(_, _, _, _, _, _));
    inspect(&covering_path(shape(4, 200_000), Cell::new(1, 7), Cell::new(2, 199_001)).unwrap());
}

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

#[test]
fn with_an_odd_side_the_best_route_is_a_plain_snake() {
    for (rows, cols, letters) in [
        (3, 3, "RRDLLDRR"),
        (3, 4, "RRRDLLLDRRR"),
        (4, 3, "DDDRUUURDDD"),
        (4, 5, "DDDRUUURDDDRUUURDDD"),
    ] {
        let weights = Grid::from_fn(shape(rows, cols), |_| 1_u8).unwrap();
        assert_eq!(
            best_route(weights.view(), Course::DIAGONAL).unwrap().route.to_string(),
            letters
        );
    }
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
fn courses_match_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for (shape, course) in
        searched_shapes().flat_map(|shape| courses().map(move |course| (shape, course)))
    {
        let (routes, cells) = (all_routes(shape, course), all_cells(shape));
        let sets: HashSet<u32> = routes.iter().map(|(_, seen, _)| *seen).collect();
        let everything = (1 << shape.area()) - 1;
        for &cell in &cells {
            let route = avoiding_route(shape, course, cell);
            assert_eq!(
                route.is_ok(),
                sets.contains(&(everything ^ bit(shape, cell))),
                "{shape} {course:?} {cell}"
            );
            for route in route.iter().inspect(|route| inspect(route)) {
                let verdict =
                    verify_avoiding(shape, route.start(), route.end(), cell, route.moves());
                assert_eq!(verdict, Ok(()), "{shape} {course:?} {cell}");
            }
        }
        if course == Course::Tour {
            assert_eq!(covering_tour(shape).inspect(inspect).is_ok(), sets.contains(&everything));
        }
        for top in [1, 2, 1000] {
            let weights = Grid::from_fn(shape, |_| random.u32(..=top)).unwrap();
            let values = weights.clone().into_vec();
            let total = |seen: u32| {
                values
                    .iter()
                    .zip(0..)
                    .map(|(&weight, n)| u128::from(weight * (seen >> n & 1)))
                    .sum::<u128>()
            };
            let Ok(best) = best_route(weights.view(), course) else {
                assert!(routes.iter().all(|(_, _, moves)| moves.is_empty()), "{shape} {course:?}");
                continue;
            };
            inspect(&best.route);
            assert_eq!(
                Some(best.total),
                sets.iter().map(|&seen| total(seen)).max(),
                "{shape} {course:?}"
            );
            assert_eq!(
                verify_best(weights.view(), course, best.route.start(), best.route.moves()),
                Ok(best.total)
            );
            for (start, seen, moves) in routes.iter().step_by(routes.len() / 200 + 1) {
                let (total, shortfall) = (total(*seen), best.total - total(*seen));
                let verdict = if shortfall == 0 {
                    Ok(total)
                } else {
                    Err(snake_path::VerifyError::BelowBest { total, shortfall })
                };
                assert_eq!(
                    verify_best(weights.view(), course, *start, moves.iter().copied()),
                    verdict
                );
            }
        }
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
        let skipped = all_cells(shape)
            .into_iter()
            .filter(|cell| (cell.row + cell.col) % 2 == 1)
            .min_by_key(weight);

        let best = best_route(view, Course::DIAGONAL).unwrap();
        assert_eq!(best.route.skipped(), skipped);
        assert_eq!(best.total, best.route.cells().map(|cell| weight(&cell) as u128).sum());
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

#[test]
fn bad_weights_and_totals_are_refused() {
    fn total<W: snake_path::Weight>(weights: &[W], rows: u32) -> Result<W::Total, RouteError> {
        let view = GridView::new(weights, shape(rows, weights.len() as u32 / rows)).unwrap();
        best_route(view, Course::DIAGONAL).map(|best| best.total)
    }
    let bad = |row, col| RouteError::BadWeight { cell: Cell::new(row, col) };
    assert_eq!(total(&[1, 1, 1, 1, -9, 1, 1, 1, 1], 3), Err(bad(1, 1)));
    assert_eq!(total(&[1.0, 1.0, f32::NAN, -1.0], 2), Err(bad(1, 0)));
    assert_eq!(total(&[[3_i8; 1999].as_slice(), &[-1]].concat(), 2), Err(bad(1, 999)));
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
    assert_eq!(stream.finish().unwrap().total, 35);
}
