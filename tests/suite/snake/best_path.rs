//! Best paths between any two cells, against exhaustive search and on each kind of exception.

use std::fmt::Debug;

use snake_path::{
    Cell, Corner, Course, Grid, GridView, Route, Shape, Weight, best_path, best_route,
    verify_best_path,
};

use super::views::inspect;
use crate::support::{cell_in, check, shape, shapes_up_to};
use naive_twins::routes::{all_paths, first_and_heaviest};

/// The best path, once it is sure that it is a path and that all views of it agree.
pub(super) fn solved<W>(weights: GridView<'_, W>, start: Cell, end: Option<Cell>) -> Route<W::Total>
where
    W: Weight + Debug,
{
    let shape = weights.shape();
    let best = best_path(weights, start, end).unwrap();
    assert_eq!((best.shape(), best.start(), best.end()), (shape, start, end.unwrap_or(best.end())));
    inspect(&best);
    assert!(start != best.end() || best.move_count() == 0, "{start} {end:?} {weights:?}");
    assert_eq!(verify_best_path(weights, start, end, best.moves()), Ok(best.total()));
    best
}

#[test]
fn all_ends_of_small_grids_match_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(1);
    let small = |shape: &Shape| shape.area() <= 20 || (shape.rows(), shape.cols()) == (5, 5);
    for shape in shapes_up_to(7).filter(small) {
        for start in shape.cells() {
            let paths = all_paths(shape, start);
            let ends = shape.cells().map(Some).chain([None]);
            for (end, top) in ends.flat_map(|end| [(end, 1), (end, 999)]) {
                let values: Vec<u32> = (0..shape.area()).map(|_| random.u32(..=top)).collect();
                let weights = GridView::new(&values, shape).unwrap();
                let [first, heaviest] = first_and_heaviest(&paths, end, &values);
                let most = heaviest.total(&values);
                assert_eq!(
                    solved(weights, start, end).total(),
                    most,
                    "{start} {end:?} {weights:?}"
                );

                // The verifier accepts another best path, and says how far a poor one falls short.
                for rival in [first, heaviest] {
                    let verdict =
                        verify_best_path(weights, start, end, rival.moves.iter().copied());
                    assert_eq!(verdict, rival.verdict(&values, most));
                }
            }
        }
    }
}

#[test]
fn a_free_end_can_skip_any_even_cell_from_any_odd_one() {
    for shape in
        shapes_up_to(7).filter(|shape| shape.area() % 2 == 1 && shape.rows().min(shape.cols()) > 1)
    {
        let (even, odd): (Vec<_>, Vec<_>) =
            shape.cells().partition(|cell| (cell.row + cell.col) % 2 == 0);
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
            let path = solved(weights.view(), best.start(), Some(best.end()));
            assert_eq!(path.total(), best.total());
        }
    }
}

/// Solves a figure in which `S` and `E` are the ends, a digit is a weight, `.` weighs 20 and `#`
/// outweighs all. `x` is a cell of weight 1 that has to be skipped, and `X` such a one of 20.
fn assert_skips(figure: &str) {
    let lines: Vec<&[u8]> = figure.split_whitespace().map(str::as_bytes).collect();
    let grid = shape(lines.len() as u32, lines[0].len() as u32);
    let sign = |cell: Cell| lines[cell.row as usize][cell.col as usize];
    let marked =
        |signs: &[u8]| Vec::from_iter(grid.cells().filter(|&cell| signs.contains(&sign(cell))));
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
        (4, 4, None, "DDLUUURRRDDDLUU"),
    ] {
        let ones = Grid::from_fn(shape(rows, cols), |_| 1_u8).unwrap();
        assert_eq!(solved(ones.view(), Cell::new(1, 1), end).to_string(), letters);
    }
}

#[test]
fn long_narrow_grids_match_their_transposed_and_reversed_twins() {
    // The ends and the cheapest cells lie far apart, so the shortcut has to stretch every band.
    let mut random = fastrand::Rng::with_seed(4);
    for (rows, cols) in (2..6).flat_map(|rows| [(rows, 60), (rows, 61)]) {
        for _ in 0..40 {
            let grid = shape(rows, cols);
            let weights = Grid::from_fn(grid, |_| random.u32(..1000)).unwrap();
            let [start, end] = [(); 2].map(|()| cell_in(grid, (random.u32(..), random.u32(..))));
            let turned = Grid::from_fn(grid.transposed(), |at| weights[at.transposed()]).unwrap();
            let twin = solved(turned.view(), end.transposed(), Some(start.transposed()));
            assert_eq!(solved(weights.view(), start, Some(end)).total(), twin.total());
        }
    }
}
