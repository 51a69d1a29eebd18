//! The text readers.

use std::error::Error;
use std::io::{self, Read};

use snake_path::text::{self, TextError};
use snake_path::{BestPath, Course, Direction, Grid, GridError, best_route};
use zigzag_diagonal::WalkError;

/// The first answer of each main format, or the message.
type Solver = fn(&[u8]) -> Result<String, String>;

fn first<T>(mut cases: impl Iterator<Item = Result<T, TextError>>) -> Result<T, String> {
    cases.next().unwrap().map_err(|error| error.to_string())
}

const COASTER: Solver = |text| first(text::solve_cases(text)).map(|best| best.route.to_string());
const RABBIT: Solver =
    |text| first(zigzag_diagonal::text::solve_cases(text)).map(|sum| sum.to_string());
const COMMUTE: Solver =
    |text| first(grid_toggle_walk::text::solve_cases(text)).map(|case| format!("{case:?}"));

/// In the first and the last, the first row would pass for a header.
const CASES: [(Solver, &str); 4] = [
    (COASTER, "2 2\n1 2\n3 4\n"),
    (COASTER, "2 13\n1 2 3 4 5 6 7 8 9 1 2 3 4\n1 2 3 4 5 6 7 8 9 1 2 3 4\n"),
    (RABBIT, "3 3\nDRU\n"),
    (COMMUTE, "2 3 1\n0 0 0\n1 0 1\n"),
];

#[test]
fn a_disguised_header_is_read_or_refused() {
    let bytes = (0..=255_u8).filter(|byte| !byte.is_ascii_alphanumeric()).map(|byte| vec![byte]);
    let marks = ["\u{2003}", "\u{200b}", "\u{2060}\u{ad}", "\u{201c}", "\u{1f600}", "## ", "// "];
    for mark in bytes.chain(marks.map(Vec::from)).chain([vec![0xE2, 0x80], vec![b'*'; 70_000]]) {
        for (solve, text) in CASES {
            for gap in ["", " "] {
                match solve(&[&mark, gap.as_bytes(), text.as_bytes()].concat()) {
                    Ok(answer) => assert_eq!(Ok(answer), solve(text.as_bytes()), "{mark:?}"),
                    Err(message) => assert!(message.starts_with("line 1: "), "{mark:?} {message}"),
                }
            }
        }
    }
}

#[test]
fn titles_are_passed_over() {
    let long = format!("{} 2 2 2 \u{e9}", "=".repeat(65_528));
    let titles =
        ["Case 2 2", "(2 2 1) b", "\u{4f8b} 2 2", "\u{1d400} 2 2 2", "== 1 ==", "*", &long];
    for title in titles.into_iter().chain(["# 2 7", "#2 12 5", "[2024-01-05 12:00]"]) {
        for (solve, text) in CASES {
            let expected = solve(text.as_bytes()).unwrap();
            assert_eq!(solve(format!("{title}\r\n{text}").as_bytes()), Ok(expected), "{title:.20}");
        }
    }
}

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
    let readers: [(Reader, &str); 5] = [
        (|input| text::solve_cases(input).find_map(Result::err), "# 2 3\n\u{e9}\n1 2\r\n1,22\n"),
        (|input| text::read_case(input, 9).err(), "1 2\n1\u{a0}22\n"),
        (|input| text::read_moves(input).err(), "RD\nl u\n"),
        (|input| text::solve_covering_cases(input, 9).find_map(Result::err), "1\n2 2 1 1 2 1\n"),
        (|input| zigzag_diagonal::text::read_case(input, 9).err(), "3 3\nDRU\n"),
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
    let error = zigzag_diagonal::text::read_case("1 1\nR\n".as_bytes(), 9).unwrap_err();
    assert_eq!(source::<WalkError>(&error).to_string(), "move 1 (R) leaves the table");
    assert!(text::read_moves("x".as_bytes()).unwrap_err().source().is_none());
}

#[test]
fn only_the_first_moves_are_read_and_judged() {
    let read = |text: &str, most: u64| text::read_first_moves(text.as_bytes(), most).ok();
    let moves = [Direction::Right, Direction::Down, Direction::Left];
    for most in 0..=3 {
        assert_eq!(read("RD\nLx", most).unwrap(), moves[..most as usize]);
    }
    assert_eq!(read("RD\nL\n", 4).unwrap(), moves);
    assert_eq!((read("RD\nLx", 4), read("RD\nL\n7", 4)), (None, None));
    assert_eq!(text::read_first_moves(io::repeat(b'u'), 100_000).unwrap().len(), 100_000);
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
    let answer = |best: BestPath<u128>| format!("{} {best}", best.total());
    let cases = text::solve_path_cases(input.as_bytes());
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
