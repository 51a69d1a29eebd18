//! Cases, and the errors in reading them.

use std::error::Error;
use std::io::{self, Read};

use examples::best_path::Case;
use snake_path::text::{self, TextError};
use snake_path::{Cell, Course, Grid, GridError, best_path, best_route};
use zigzag_diagonal::WalkError;
use zigzag_diagonal::text::Limits;

use super::{only_moves, path_cases};

const LIMITS: Limits = Limits { cells: 9, moves: 9 };

fn source<T: Error + 'static>(error: &TextError) -> &T {
    error.source().unwrap().downcast_ref().unwrap()
}

#[test]
fn a_failed_read_is_reported_wherever_it_happens() {
    struct Denied;
    impl Read for Denied {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    type Reader = fn(&mut dyn Read) -> Option<TextError>;
    let readers: [(Reader, &str); 6] = [
        (|input| text::solve_cases(input).find_map(Result::err), "# 4 3\n\u{e9}\n1 2\r\n1,22\n"),
        (|input| text::read_case(input, 9).err(), "Test 1 of 3\n1 2\n1 2\n"),
        (|input| text::read_case(input, 9).err(), "1 2\n1\u{a0}22\n"),
        (|input| only_moves(input).err(), "RD\nl u\n"),
        (|input| examples::grid_path::cases(input).find_map(Result::err), "1\n2 2 1 1 2 1\n"),
        (|input| zigzag_diagonal::text::read_case(input, LIMITS).err(), "3 3\nDRU\n"),
    ];
    for (read, text) in readers {
        for len in 0..=text.len() {
            let error = read(&mut text.as_bytes()[..len].chain(Denied)).unwrap();
            assert_eq!(source::<io::Error>(&error).kind(), io::ErrorKind::PermissionDenied);
            assert!(error.kind.source().is_some());
        }
    }
}

#[test]
fn other_errors_are_sources_too() {
    let error = text::read_case("2 1\n5\n".as_bytes(), 9).unwrap_err();
    assert_eq!(source::<GridError>(&error), &GridError::WrongRowCount { expected: 2, found: 1 });
    let error = zigzag_diagonal::text::read_case("1 1\nR\n".as_bytes(), LIMITS).unwrap_err();
    assert_eq!(source::<WalkError>(&error).to_string(), "move 1 (R) leaves the table");
    assert!(only_moves(&mut "x".as_bytes()).unwrap_err().source().is_none());
}

/// The text is summed where it can be; the grid in memory never is.
#[test]
fn a_streamed_grid_gives_the_route_of_a_stored_one() {
    fn property(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let cols = random.choice([1, 2, 6, 7, 64, 1500]).unwrap();
        let shape = crate::support::shape(random.u32(4000..9000) / cols, cols);
        let top = u64::MAX >> random.choice([0, 20, 34, 45, 54, 60]).unwrap();
        let (least, falling) = (random.u64(..top), random.bool());
        let weights = Grid::from_fn(shape, |cell| match random.u32(..2000) {
            0 => random.u64(..=least),
            _ if falling => top.saturating_sub(u64::from(cell.row * cols + cell.col) / 700),
            _ => random.u64(least..=top),
        });
        let weights = weights.unwrap();
        let mut input = format!("{} {cols}\n", shape.rows());
        for row in weights.view().rows() {
            input += &(row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n");
        }
        let best = best_route(weights.view(), Course::DIAGONAL).unwrap();
        let streamed: Result<Vec<_>, _> = text::solve_cases(input.repeat(2).as_bytes()).collect();
        assert_eq!(streamed.unwrap(), [best.clone(), best]);
        assert_eq!(text::read_case(input.as_bytes(), u64::MAX).unwrap(), weights);
    }
    crate::support::check(150, property as fn(u64));
}

fn path_answers(input: &str) -> Vec<String> {
    let answer = |case: Case| {
        let best = best_path(case.weights.view(), case.start, case.end).unwrap();
        format!("{} {best}", best.total())
    };
    let mut input = input.as_bytes();
    let cases = path_cases(&mut input, u64::MAX);
    cases.map(|case| case.map_or_else(|error| error.to_string(), answer)).collect()
}

#[test]
fn path_cases_follow_each_other() {
    let input = "Title\n2 3 1 2 2 2\n1 1 5\n2 1 5\n\n1,3,1,2,0,0\r\n4,1,2\r\n1 1 1 1 1 1\n7";
    assert_eq!(path_answers(input), ["12 RDL", "5 L", "7 "]);
}

#[test]
fn faults_in_path_cases_name_their_line() {
    for (input, fault) in [
        ("2 2 3 1 1 1\n1 1\n1 1", "line 1: expected a row from 1 to 2, found \"3\""),
        ("2 2 0 0 1 1\n1 1\n1 1", "line 1: expected a row from 1 to 2, found \"0\""),
        ("2 2 1 1 0 2\n1 1\n1 1", "line 1: expected a row from 1 to 2, found \"0\""),
        ("2 3 1 1 2 0\n", "line 1: expected a column from 1 to 3, found \"0\""),
        ("2 2\n1 1\n1 1", "line 1: expected 6 values, found 2"),
        ("4294967295 4294967295 1 1 2 2\n1", "line 2: expected 4294967295 values, found 1"),
    ] {
        assert_eq!(path_answers(input), [fault]);
    }
}

#[test]
fn cases_are_read_unsolved_with_cells_from_zero() {
    let input = "1 3 1 2 1 3\n4 1 2\n2 1 2 1 0 0\n5\n6\n";
    let parts = |case: Case| (case.weights.into_vec(), case.start, case.end);
    let cases: Vec<_> =
        path_cases(&mut input.as_bytes(), 3).map(|case| parts(case.unwrap())).collect();
    let first = (vec![4, 1, 2], Cell::new(0, 1), Some(Cell::new(0, 2)));
    assert_eq!(cases, [first, (vec![5, 6], Cell::new(1, 0), None)]);
    let error = path_cases(&mut input.as_bytes(), 2).next().unwrap().unwrap_err();
    assert_eq!(source::<GridError>(&error), &GridError::TooManyCells { cells: 3, limit: 2 });

    let cases: Result<Vec<_>, _> =
        examples::grid_path::cases(&mut "1\n2 3 1 2 2 3\n".as_bytes()).collect();
    assert_eq!(cases.unwrap(), [(crate::support::shape(2, 3), Cell::new(0, 1), Cell::new(1, 2))]);
}

#[test]
fn nothing_may_follow_an_end_mark() {
    use grid_toggle_walk::text::{read_case, solve_cases};
    let (twice, message) =
        ("1 1 1\n0\n0 0 0\n".repeat(2), "line 4: expected the end of the input, found \"1\"");
    let results = Vec::from_iter(solve_cases(twice.as_bytes()));
    assert!(matches!(&results[..], [Ok(_), Err(error)] if error.to_string() == message));
    assert_eq!(read_case::<u8>(twice.as_bytes(), 9).unwrap_err().to_string(), message);

    let padded = "1 1 1\n0\n0 0 0\r\n\r\n,,\n".as_bytes();
    assert!(matches!(Vec::from_iter(solve_cases(padded))[..], [Ok(_)]));
    assert!(read_case::<u8>(padded, 9).is_ok());
}

#[test]
fn cases_can_be_solved_on_another_thread() {
    let cases = text::solve_cases("1 2\n3 4\n1 1\n5\n".as_bytes());
    let totals = move || Vec::from_iter(cases.map(|best| best.unwrap().total()));
    assert_eq!(std::thread::spawn(totals).join().unwrap(), [7, 5]);
}
