//! Best paths between any two cells, against exhaustive search and on each kind of exception.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;

use crate::support::{all_cells, cell_in, check, shape, shapes_up_to};
use snake_path::{
    BestPath, Cell, Corner, Course, Direction, Grid, GridError, GridView, RouteError, Shape,
    VerifyError, Weight, best_path, best_route, covering_path_from, verify_best_path,
    verify_covering_from,
};

/// For each end, each set of cells that a path from `start` can visit, with one such path.
type Paths = HashMap<Cell, HashMap<u32, Vec<Direction>>>;

fn all_paths(shape: Shape, start: Cell) -> Paths {
    fn search(shape: Shape, at: Cell, seen: u32, moves: &mut Vec<Direction>, paths: &mut Paths) {
        let bit = 1 << shape.position(at).unwrap();
        if seen & bit == 0 {
            paths.entry(at).or_default().entry(seen | bit).or_insert_with(|| moves.clone());
            for direction in Direction::ALL {
                if let Some(next) = shape.travel(at, direction.into()) {
                    moves.push(direction);
                    search(shape, next, seen | bit, moves, paths);
                    moves.pop();
                }
            }
        }
    }
    let mut paths = Paths::new();
    search(shape, start, 0, &mut Vec::new(), &mut paths);
    paths
}

/// The best path, once it is sure that it is a path and that all views of it agree.
fn solved<W>(weights: GridView<'_, W>, start: Cell, end: Option<Cell>) -> BestPath<W::Total>
where
    W: Weight + Debug,
{
    let (shape, best) = (weights.shape(), best_path(weights, start, end).unwrap());
    let (moves, mut cells) = (Vec::from_iter(best.moves()), vec![start]);
    for &direction in &moves {
        cells.push(shape.travel(cells[cells.len() - 1], direction.into()).unwrap());
    }
    assert!(best.cells().eq(cells.iter().copied()));
    assert_eq!((best.shape(), best.start(), Some(&best.end())), (shape, start, cells.last()));
    assert_eq!((end.unwrap_or(best.end()), best.move_count()), (best.end(), moves.len() as u64));
    let visited = HashSet::<Cell>::from_iter(cells);
    assert_eq!(visited.len(), moves.len() + 1, "{start} {end:?} {weights:?}");
    assert!(best.skipped().eq(all_cells(shape).into_iter().filter(|at| !visited.contains(at))));
    let runs = moves.chunk_by(PartialEq::eq).map(|run| (run[0], run.len()));
    assert!(best.runs().map(|run| (run.direction, run.len as usize)).eq(runs));
    assert_eq!(best.to_string(), String::from_iter(moves.iter().map(|way| way.letter())));
    assert_eq!(verify_best_path(weights, start, end, moves), Ok(best.total()));
    best
}

#[test]
fn all_ends_of_small_grids_match_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(1);
    let small = |shape: &Shape| shape.area() <= 20 || (shape.rows(), shape.cols()) == (5, 5);
    for shape in shapes_up_to(7).filter(small) {
        for start in all_cells(shape) {
            let paths = all_paths(shape, start);
            for (end, top) in all_cells(shape)
                .into_iter()
                .map(Some)
                .chain([None])
                .flat_map(|end| [(end, 1), (end, 999)])
            {
                let values: Vec<u32> = (0..shape.area()).map(|_| random.u32(..=top)).collect();
                let weights = GridView::new(&values, shape).unwrap();
                let weigh = |set: u32| {
                    u128::from(values.iter().zip(0..).map(|(w, n)| w * (set >> n & 1)).sum::<u32>())
                };
                let rivals = paths.iter().filter(|&(&last, _)| end.is_none_or(|end| end == last));
                let rivals = rivals.flat_map(|(_, sets)| sets);
                let most = rivals.clone().map(|(&set, _)| weigh(set)).max().unwrap();
                assert_eq!(
                    solved(weights, start, end).total(),
                    most,
                    "{start} {end:?} {weights:?}"
                );

                // The verifier accepts the best rivals, and says how far the others fall short.
                let heavy = rivals
                    .clone()
                    .filter(|&(&set, _)| weigh(set) == most)
                    .max_by_key(|rival| rival.0);
                for (&set, moves) in heavy.into_iter().chain(rivals.min_by_key(|rival| rival.0)) {
                    let (total, shortfall) = (weigh(set), most - weigh(set));
                    let poor = VerifyError::BelowBest { total, shortfall };
                    let verdict = verify_best_path(weights, start, end, moves.iter().copied());
                    assert_eq!(verdict, if shortfall == 0 { Ok(total) } else { Err(poor) });
                }
            }
            let everything = (1 << shape.area()) - 1;
            let covers = paths.values().any(|sets| sets.contains_key(&everything));
            assert_eq!(covering_path_from(shape, start).is_ok(), covers, "{shape} {start}");
        }
    }
}

#[test]
fn a_free_end_covers_whatever_the_colours_allow() {
    for shape in shapes_up_to(12).filter(|shape| shape.rows().min(shape.cols()) > 1) {
        for start in all_cells(shape) {
            let allowed = shape.area() % 2 == 0 || (start.row + start.col) % 2 == 0;
            let verdict = covering_path_from(shape, start)
                .map(|path| verify_covering_from(shape, start, path.moves()));
            assert_eq!(verdict, if allowed { Ok(Ok(())) } else { Err(RouteError::Colours) });
        }
    }
    assert_eq!(covering_path_from(shape(1, 4), Cell::new(0, 1)), Err(RouteError::WidthOne));
}

#[test]
fn a_free_end_can_skip_any_even_cell_from_any_odd_one() {
    for shape in
        shapes_up_to(7).filter(|shape| shape.area() % 2 == 1 && shape.rows().min(shape.cols()) > 1)
    {
        let (even, odd): (Vec<_>, Vec<_>) =
            all_cells(shape).into_iter().partition(|cell| (cell.row + cell.col) % 2 == 0);
        for cheap in even {
            let weights = Grid::from_fn(shape, |cell| u8::from(cell != cheap)).unwrap();
            for &start in &odd {
                assert!(solved(weights.view(), start, None).skipped().eq([cheap]));
            }
        }
    }
}

#[test]
fn the_total_survives_transposing_reversing_padding_and_a_change_of_type() {
    fn property(rows: u8, cols: u8, thin: bool, start: (u32, u32), end: (u32, u32), seed: u64) {
        let (rows, cols) =
            (u32::from(rows % if thin { 5 } else { 20 }) + 1, u32::from(cols % 90) + 1);
        let (grid, mut random) = (shape(rows, cols), fastrand::Rng::with_seed(seed));
        let image = Grid::from_fn(shape(rows, cols + 1), |_| random.i16(0..100)).unwrap();
        let padded = image.view().block(Cell::new(0, 1), grid).unwrap();
        let (start, end) = (cell_in(grid, start), cell_in(grid, end));
        let best = solved(padded, start, Some(end));
        let weight = |cell| *padded.get(cell).unwrap();
        assert_eq!(best.total(), best.cells().map(|cell| weight(cell) as u128).sum());
        let dense = Grid::from_fn(grid, |cell| weight(cell) as u128).unwrap();
        assert_eq!(best_path(dense.view(), start, Some(end)).as_ref(), Ok(&best));
        assert!(solved(padded, start, None).total() >= best.total());

        let turn = |cell: Cell| Cell::new(cell.col, cell.row);
        let turned =
            Grid::from_fn(shape(cols, rows), |cell| f32::from(weight(turn(cell)))).unwrap();
        assert_eq!(
            solved(turned.view(), turn(end), Some(turn(start))).total(),
            best.total() as f64
        );
    }
    check(150, property as fn(_, _, _, _, _, _));
}

#[test]
fn between_corners_it_weighs_as_much_as_the_best_route() {
    let mut random = fastrand::Rng::with_seed(2);
    for (rows, cols) in [(2, 3000), (1500, 4), (5, 700), (6, 6), (40, 7), (100, 100)] {
        let weights = Grid::from_fn(shape(rows, cols), |_| random.u64(..)).unwrap();
        for end in [Corner::TopRight, Corner::BottomLeft, Corner::BottomRight] {
            let course = Course::Corners { start: Corner::TopLeft, end };
            let best = best_route(weights.view(), course).unwrap();
            let path = solved(weights.view(), best.route.start(), Some(best.route.end()));
            assert_eq!(path.total(), best.total);
        }
    }
}

/// Solves a figure in which `S` and `E` are the ends, a digit is a weight, `.` weighs 20 and `#`
/// outweighs all. `x` is a cell of weight 1 that has to be skipped, and `X` such a one of 20.
fn assert_skips(figure: &str) {
    let lines: Vec<&[u8]> = figure.split_whitespace().map(str::as_bytes).collect();
    let grid = shape(lines.len() as u32, lines[0].len() as u32);
    let sign = |cell: Cell| lines[cell.row as usize][cell.col as usize];
    let marked = |signs: &[u8]| {
        Vec::from_iter(all_cells(grid).into_iter().filter(|&cell| signs.contains(&sign(cell))))
    };
    let weights = Grid::from_fn(grid, |cell| match sign(cell) {
        digit @ b'0'..=b'9' => u32::from(digit - b'0'),
        b'S' | b'E' => 0,
        b'x' => 1,
        b'#' => 10_000,
        _ => 20,
    });
    let best = solved(weights.unwrap().view(), marked(b"S")[0], marked(b"E").pop());
    assert_eq!(Vec::from_iter(best.skipped()), marked(b"xX"));
}

#[test]
fn ends_of_two_colours_skip_nothing() {
    assert_skips(
        "......
         .S..0.
         ......
         .0.0E.
         ......
         ......",
    );
}

#[test]
fn ends_of_one_colour_skip_the_first_cheapest_cell_of_the_other() {
    assert_skips(
        "......
         .S.0..
         ...x..
         ..1E..
         ......
         ......",
    );
}

#[test]
fn odd_ends_on_an_odd_area_skip_two_even_cells() {
    assert_skips(
        "x......
         ..S....
         .......
         ..0x...
         ....2E.
         .......
         .......",
    );
}

#[test]
fn the_cheapest_cell_stays_if_skipping_it_strands_a_corner() {
    assert_skips(
        ".0....
         ......
         ..S...
         ...E..
         .x....
         ......",
    );
}

#[test]
fn the_two_cheapest_cells_are_not_both_skipped_if_that_closes_a_loop() {
    assert_skips(
        "..x....
         .......
         1......
         ....S..
         ...E...
         .....x.
         .......",
    );
}

#[test]
fn a_cheap_corner_goes_with_both_its_neighbours() {
    assert_skips(
        "xx....
         x.....
         ..S...
         ...E..
         .4....
         ......",
    );
}

#[test]
fn a_cheap_border_cell_goes_with_all_three_neighbours() {
    assert_skips(
        "..xxx..
         ...x...
         .......
         S.....E
         .......
         .......
         .......",
    );
}

#[test]
fn a_cheap_corner_goes_with_all_cells_within_two_moves() {
    assert_skips(
        "xxx....
         xxS....
         xE.....
         .......
         .......
         .......
         .......",
    );
}

#[test]
fn a_corner_shut_in_by_the_ends_is_skipped_however_cheap_the_others() {
    assert_skips(
        "XS....
         E0.0.0
         0.0.0.
         .0.0.0
         0.0.0.
         ......",
    );
}

#[test]
fn a_corner_shut_in_by_the_ends_is_taken_if_it_outweighs_the_rest() {
    assert_skips(
        "XXXXXX
         XXXXXX
         XXXXXX
         XXXXXX
         XXXXXS
         XXXXE#",
    );
}

#[test]
fn on_a_single_line_the_cells_beyond_the_ends_are_lost() {
    assert_skips("XE..SXX");
    assert_skips("X S . E X");
}

#[test]
fn on_a_single_line_a_free_end_goes_the_heavier_way() {
    assert_skips("..Sxxx");
    assert_skips("x x x S .");
    assert_skips("xS1");
}

#[test]
fn ends_on_one_rung_of_a_ladder_keep_the_heavier_side() {
    assert_skips(
        ".Sxxx
         .Exxx",
    );
}

#[test]
fn three_rows_can_lose_two_cells_although_the_colours_allow_all() {
    assert_skips(
        "xS.x
         ...E
         ....",
    );
}

#[test]
fn a_path_to_its_own_start_stays_there() {
    let weights = Grid::from_fn(shape(7, 8), |cell| cell.col).unwrap();
    let best = solved(weights.view(), Cell::new(2, 3), Some(Cell::new(2, 3)));
    assert_eq!((best.total(), best.move_count(), best.skipped().count()), (3, 0, 55));
}

#[test]
fn ties_break_the_same_way_everywhere() {
    for (rows, cols, end, letters) in [
        (3, 4, Some(Cell::new(1, 3)), "DLUURRDDRU"),
        (6, 6, Some(Cell::new(3, 3)), "LURRDRRURDDLLLLLDRRDLLDRRRURDRUULL"),
        (4, 4, None, "DRRDLLLUUURRDRU"),
    ] {
        let ones = Grid::from_fn(shape(rows, cols), |_| 1_u8).unwrap();
        assert_eq!(solved(ones.view(), Cell::new(1, 1), end).to_string(), letters);
    }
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
fn float_totals_add_only_the_path_row_by_row() {
    let mut random = fastrand::Rng::with_seed(3);
    for grid in shapes_up_to(9) {
        // Whole numbers, so that `u128` has the exact sums.
        let weights =
            Grid::from_fn(grid, |_| f64::from(random.u32(..)) * 2_f64.powi(random.i32(0..80)));
        let (weights, cells) = (weights.unwrap(), all_cells(grid));
        let weight = |cell| *weights.view().get(cell).unwrap();
        let exact = Grid::from_fn(grid, |cell| weight(cell) as u128).unwrap();
        for end in cells.iter().copied().step_by(5).map(Some).chain([None]) {
            let start = cells[random.usize(..cells.len())];
            let best = solved(weights.view(), start, end);
            let mut visited = Vec::from_iter(best.cells());
            visited.sort_unstable();
            assert_eq!(best.total(), visited.into_iter().map(weight).sum());
            let most = best_path(exact.view(), start, end).unwrap().total();
            assert!(
                most.abs_diff(best.total() as u128) <= ((most >> 53) + 1) * u128::from(grid.area())
            );
        }
    }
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
            assert_eq!([error(-1.0), error(f64::NAN)], [RouteError::BadWeight { cell: last }; 2]);
            assert_eq!([error(f64::MAX), error(f64::INFINITY)], [RouteError::TotalOverflow; 2]);
        }
        let refused = RouteError::Grid(GridError::CellOutside { cell: outside, shape: grid });
        assert_eq!(best_path(with(0.0).unwrap().view(), outside, None), Err(refused));
        assert_eq!(best_path(with(0.0).unwrap().view(), origin, Some(outside)), Err(refused));
        assert_eq!(covering_path_from(grid, outside), Err(refused));
    }
}
