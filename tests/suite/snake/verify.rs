//! The verifiers reject each kind of wrong route, and say where.

use std::collections::HashSet;

use crate::support::{cell_in, check, shape};
use snake_path::{
    Cell, Corner, Course, Direction, GridError, GridView, RouteError, Run, Shape, VerifyError,
    best_route, verify_avoiding, verify_best, verify_best_path, verify_covering,
};

const ORIGIN: Cell = Cell::new(0, 0);

fn moves(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::from_letter(letter).unwrap())
}

fn verdict(course: Course, start: Cell, letters: &str) -> String {
    let weights = GridView::new(&[9_u8, 5, 1, 9, 9, 9, 9, 9], shape(2, 4)).unwrap();
    verify_best(weights, course, start, moves(letters))
        .map_or_else(|fault| fault.to_string(), |total| total.to_string())
}

#[test]
fn paths() {
    for (letters, expected) in [
        ("DRRURD", "55"),
        ("UDRRRD", "move 1 (U) leaves the grid"),
        ("DRRURDD", "move 7 (D) leaves the grid"),
        ("DRULDRRR", "move 4 (L) returns to cell (0, 0)"),
        ("DRRUR", "expected the route to end in cell (1, 3), found (0, 3)"),
        ("", "expected the route to end in cell (1, 3), found (0, 0)"),
        ("DRURRD", "the route collects 51, which is 4 below the best"),
        ("RRRD", "the route collects 33, which is 22 below the best"),
    ] {
        assert_eq!(verdict(Course::DIAGONAL, ORIGIN, letters), expected);
    }
    assert_eq!(
        verdict(Course::DIAGONAL, Cell::new(1, 0), "RRR"),
        "expected the route to start in cell (0, 0), found (1, 0)"
    );
}

#[test]
fn tours() {
    for (letters, expected) in [
        ("RULLLDRR", "60"),
        ("", "expected a tour, found no moves"),
        ("RL", "move 2 (L) returns to cell (1, 2)"),
        ("RULDL", "move 4 (D) returns to cell (1, 2)"),
        ("RULDD", "move 4 (D) returns to cell (1, 2)"),
        ("LULDRRR", "move 5 (R) returns to cell (1, 1)"),
        ("ULLDRRR", "move 6 (R) returns to cell (1, 2)"),
        ("RULLLDR", "expected the route to end in cell (1, 2), found (1, 1)"),
        ("RULD", "the route collects 28, which is 32 below the best"),
    ] {
        assert_eq!(verdict(Course::Tour, Cell::new(1, 2), letters), expected);
    }
    assert_eq!(verify_covering(shape(2, 2), ORIGIN, ORIGIN, moves("DRUL")), Ok(()));
    assert_eq!(verify_covering(shape(1, 1), ORIGIN, ORIGIN, []), Ok(()));
    let missed = VerifyError::Missed { first: Cell::new(0, 2), count: 196 };
    assert_eq!(verify_covering(shape(2, 100), ORIGIN, ORIGIN, moves("DRUL")), Err(missed));
}

#[test]
fn a_shortfall_too_small_to_change_a_float_total_is_seen() {
    let weights = GridView::new(&[1e30_f64, 2e-30, 1e-30, 1e30], shape(2, 2)).unwrap();
    assert_eq!(verify_best(weights, Course::DIAGONAL, ORIGIN, moves("RD")), Ok(2e30));
    let poor = VerifyError::BelowBest { total: 2e30, shortfall: 1e-30 };
    assert_eq!(verify_best(weights, Course::DIAGONAL, ORIGIN, moves("DR")), Err(poor));
}

#[test]
fn bad_requests() {
    let weights = GridView::new(&[1_i8, -1], shape(1, 2)).unwrap();
    let bad = RouteError::BadWeight { cell: Cell::new(0, 1) };
    assert_eq!(verify_best(weights, Course::DIAGONAL, ORIGIN, moves("R")), Err(bad.into()));
    let large = RouteError::Grid(GridError::TooManyCells { cells: 1 << 33, limit: 1 << 32 });
    assert_eq!(verify_covering(shape(1 << 16, 1 << 17), ORIGIN, ORIGIN, []), Err(large.into()));
    assert_eq!(verdict(Course::Tour, Cell::new(2, 0), "U"), "cell (2, 0) is outside the 2x4 grid");
}

#[test]
fn a_heavy_skipped_float_leaves_the_total_alone() {
    let stay = Course::Corners { start: Corner::TopLeft, end: Corner::TopLeft };
    let pair = GridView::new(&[1.0_f64, 1e30], shape(1, 2)).unwrap();
    assert_eq!(best_route(pair, stay).unwrap().total(), 1.0);
    assert_eq!(verify_best(pair, stay, ORIGIN, []), Ok(1.0));

    let square = GridView::new(&[1.0_f64, 1e30, 1.0, 1.0], shape(2, 2)).unwrap();
    let poor = VerifyError::BelowBest { total: 3.0, shortfall: 1e30 };
    assert_eq!(verify_best(square, Course::DIAGONAL, ORIGIN, moves("DR")), Err(poor));
}

#[test]
fn routes_that_avoid_a_cell() {
    let verdict = |end: Cell, avoided: Cell, letters| {
        verify_avoiding(shape(3, 3), ORIGIN, end, avoided, moves(letters))
            .map_or_else(|fault| fault.to_string(), |()| "right".into())
    };
    let (centre, beside) = (Cell::new(1, 1), Cell::new(1, 0));
    for (end, avoided, letters, expected) in [
        (ORIGIN, centre, "RRDDLLUU", "right"),
        (beside, centre, "RRDDLLU", "right"),
        (
            beside,
            centre,
            "RDL",
            "the route has to avoid cell (1, 1), and is there after 2 of its moves",
        ),
        (
            beside,
            ORIGIN,
            "D",
            "the route has to avoid cell (0, 0), and is there after 0 of its moves",
        ),
        (beside, centre, "D", "the route misses 6 of the cells, the first being (0, 1)"),
        (beside, centre, "RRDDLLUU", "move 8 (U) returns to cell (0, 0)"),
        (ORIGIN, centre, "", "expected a tour, found no moves"),
        (beside, Cell::new(0, 3), "D", "cell (0, 3) is outside the 3x3 grid"),
    ] {
        assert_eq!(verdict(end, avoided, letters), expected);
    }
}

#[test]
fn paths_with_any_ends() {
    let weights = GridView::new(&[9_u8, 5, 1, 9, 9, 9, 9, 9], shape(2, 4)).unwrap();
    let start = Cell::new(0, 1);
    for (end, letters, expected) in [
        (None, "LDRRURD", "60"),
        (None, "RRDLLLU", "60"),
        (None, "RRDLLL", "the route collects 51, which is 9 below the best"),
        (None, "RRDLLLUR", "move 8 (R) returns to cell (0, 1)"),
        (None, "U", "move 1 (U) leaves the grid"),
        (Some(start), "", "5"),
        (Some(start), "LDRU", "move 4 (U) returns to cell (0, 1)"),
        (Some(ORIGIN), "D", "expected the route to end in cell (0, 0), found (1, 1)"),
    ] {
        let verdict = verify_best_path(weights, start, end, moves(letters));
        assert_eq!(verdict.map_or_else(|fault| fault.to_string(), |n| n.to_string()), expected);
    }
    assert_eq!(verify_covering(shape(2, 4), start, None, moves("LDRRRUL")), Ok(()));
    let missed = VerifyError::Missed { first: Cell::new(0, 2), count: 1 };
    assert_eq!(verify_covering(shape(2, 4), start, None, moves("LDRRRU")), Err(missed));
}

#[test]
fn float_paths_are_compared_without_rounding() {
    // The two sides of a ladder. Added in order, the same three weights give two different sums.
    let verdict = |left: [f64; 3], right: [f64; 3], letters| {
        let row = [&left[..], &[0.0], &right].concat();
        let values = [row, vec![0.0; 7]].concat();
        let weights = GridView::new(&values, shape(2, 7)).unwrap();
        verify_best_path(weights, Cell::new(0, 3), Some(Cell::new(1, 3)), moves(letters))
    };
    for letters in ["LLLDRRR", "RRRDLLL"] {
        assert!(verdict([0.1, 0.2, 0.3], [0.3, 0.2, 0.1], letters).is_ok());
    }
    let (left, right) = ([1e30, 1.0, 1e-30], [1.0, 0.0, 1e30]);
    assert_eq!(verdict(left, right, "LLLDRRR"), Ok(1e30));
    let poor = VerifyError::BelowBest { total: 1e30, shortfall: 1e30 };
    assert_eq!(verdict([1e30, 1e30, 1e-30], right, "RRRDLLL"), Err(poor));
}

#[test]
fn the_first_fault_is_that_of_a_walk_move_by_move() {
    fn plain(shape: Shape, start: Cell, moves: &[Direction]) -> Result<(), VerifyError> {
        let (mut seen, mut cell) = (HashSet::from([start]), start);
        for (&direction, index) in moves.iter().zip(0..) {
            let off = VerifyError::OffGrid { index, direction };
            cell = shape.travel(cell, direction.into()).ok_or(off)?;
            if !seen.insert(cell) {
                return Err(VerifyError::Repeat { index, direction, cell });
            }
        }
        let first = shape.cells().find(|cell| !seen.contains(cell));
        let count = shape.area() - seen.len() as u64;
        first.map_or(Ok(()), |first| Err(VerifyError::Missed { first, count }))
    }
    fn property(rows: u8, cols: u8, start: (u32, u32), seed: u64) {
        let shape = shape(u32::from(rows % 12) + 1, u32::from(cols) + 1);
        let (start, mut random) = (cell_in(shape, start), fastrand::Rng::with_seed(seed));
        // Runs that turn each time and seldom leave the grid, until one fails.
        let (mut moves, mut cell) = (Vec::new(), start);
        for turn in 0..12 {
            let direction = Direction::ALL[turn % 2 * 2 + random.usize(..2)];
            let mut len = random.u32(..[4, 300][turn % 2]);
            while shape.travel(cell, Run::new(direction, len)).is_none() && random.u8(..40) > 0 {
                len /= 2;
            }
            moves.extend((0..len).map(|_| direction));
            cell = shape.travel(cell, Run::new(direction, len)).unwrap_or(cell);
            let verdict = plain(shape, start, &moves);
            assert_eq!(verify_covering(shape, start, None, moves.iter().copied()), verdict);
            if !matches!(verdict, Err(VerifyError::Missed { .. })) {
                break;
            }
        }
    }
    check(1000, property as fn(_, _, _, _));
    let endless = verify_covering(shape(2, 100), ORIGIN, None, std::iter::repeat(Direction::Right));
    assert_eq!(endless, Err(VerifyError::OffGrid { index: 99, direction: Direction::Right }));
}

#[test]
fn generic_code_can_box_a_verdict() {
    fn total<W: snake_path::Weight>(
        weights: &[W],
    ) -> Result<W::Total, Box<dyn std::error::Error + Send + Sync>> {
        let weights = GridView::new(weights, shape(1, 2))?;
        Ok(verify_best(weights, Course::DIAGONAL, Cell::new(0, 0), [Direction::Right])?)
    }
    assert_eq!((total(&[1_u8, 2]).unwrap(), total(&[0.5, 2.0]).unwrap()), (3, 2.5));
}
