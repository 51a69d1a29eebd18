//! The setter's programs: `generate` and `validate`.

use std::collections::HashSet;
use std::sync::OnceLock;

use grid_toggle_walk::{Arrow, Board, Cell, Shape};

use super::launch::{answer, run};

const PROBLEMS: [&str; 3] = ["commute", "rabbit", "coaster"];
/// The seeds below this make the test set.
const SET: usize = 40;
/// The seeds that are tested: the test set, and a few random cases after it.
const SEEDS: usize = SET + 4;

/// What `generate` writes for each seed.
pub(super) fn cases(problem: &str) -> &'static [String] {
    // Each problem has a lock of its own, so that tests can generate different ones at once.
    static CASES: [OnceLock<Vec<String>>; 3] = [const { OnceLock::new() }; 3];
    let generate = |seed| run(&format!("generate {problem} {seed}"), "").1;
    CASES[PROBLEMS.iter().position(|&name| name == problem).unwrap()]
        .get_or_init(|| (0..SEEDS).map(generate).collect())
}

/// Asserts that each of `wrong` differs from `right` somewhere in the test set.
fn defeats<C, A: PartialEq>(cases: &[C], right: impl Fn(&C) -> A, wrong: &[(&str, Solver<C, A>)]) {
    for (fault, solver) in wrong {
        assert!(cases[..SET].iter().any(|case| solver(case) != right(case)), "passes: {fault}");
    }
}

type Solver<'a, C, A> = &'a dyn Fn(&C) -> A;

#[test]
fn generated_cases_are_valid_and_all_differ() {
    for problem in PROBLEMS {
        assert_eq!(cases(problem).iter().collect::<HashSet<_>>().len(), SEEDS, "{problem}");
        let last = run(&format!("generate {problem} {}", u64::MAX), "").1;
        for (seed, case) in cases(problem).iter().chain([&last]).enumerate() {
            assert_eq!(run(&format!("validate {problem}"), case), answer(""), "{problem} {seed}");
        }
    }
}

#[test]
fn small_cases_are_valid_and_reach_their_maximum() {
    for (problem, max) in PROBLEMS.into_iter().flat_map(|it| [(it, 2), (it, 5)]) {
        let mut greatest = [0; 3];
        for seed in 0..30 {
            let case = run(&format!("generate {problem} {seed} {max}"), "").1;
            assert_eq!(run(&format!("validate {problem}"), &case), answer(""), "{case}");
            for (greatest, field) in
                greatest.iter_mut().zip(case.lines().next().unwrap().split(' '))
            {
                *greatest = field.parse::<u32>().unwrap().max(*greatest);
            }
        }
        assert_eq!(greatest, [max, max, if problem == "commute" { max } else { 0 }], "{problem}");
        let large = run(&format!("generate {problem} 1 {}", u64::MAX), "").1;
        assert_eq!(run(&format!("validate {problem}"), large), answer(""));
    }
}

/// Small weights make cells tie for the one to skip, which a solution has to get right too.
#[test]
fn small_coaster_weights_run_from_1_to_the_maximum() {
    for max in [2, 5] {
        let mut weights = HashSet::new();
        for seed in 0..10 {
            let case = run(&format!("generate coaster {seed} {max}"), "").1;
            let words = case.split_whitespace().skip(2);
            weights.extend(words.map(|word| word.parse::<u32>().unwrap()));
        }
        assert_eq!(weights, (1..=max).collect());
    }
}

/// Setters keep seeds and not files, so a seed must always give the same case.
#[test]
fn generated_bytes_never_change() {
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    let hash = |problem| cases(problem).concat().bytes().fold(0xCBF2_9CE4_8422_2325, fnv);
    let pinned = [0x2DAA_F49B_95F2_8CCF, 0x3705_ABAB_E338_1756, 0xD826_2F5F_133F_20A3];
    assert_eq!(PROBLEMS.map(hash), pinned);
}

#[test]
fn the_sets_reach_the_limits() {
    for (problem, headers) in [
        ("commute", &["1 1 1", "1 1000 1", "1000 1 1", "1000 1000 1", "1000 1000 10000000"][..]),
        ("rabbit", &["2 1", "2 300000", "100000 1", "100000 300000"]),
        ("coaster", &["2 2", "2 1000", "1000 2", "999 999", "999 1000", "1000 999", "1000 1000"]),
    ] {
        for header in headers {
            let mut found = cases(problem)[..SET].iter().map(|case| case.lines().next());
            assert!(found.any(|first| first == Some(header)), "{problem} {header}");
        }
    }
}

#[test]
fn wrong_commutes_fail() {
    let read = |text: &String| grid_toggle_walk::text::read_case(text.as_bytes(), 1 << 20).unwrap();
    let cases: Vec<(Board, u32)> = cases("commute").iter().map(read).collect();
    let exit = |board: &Board, walks: u32| board.exit_after(walks).cell(board.shape());
    // A wrong solution that sends the larger half of a cell's visitors right, whatever its arrow.
    let rounds_right = |(board, walks): &(Board, u32)| {
        let all_right = Board::from_fn(board.shape(), |_| Arrow::Right).unwrap();
        let visits = all_right.visit_counts(*walks).unwrap();
        let is_odd = |cell| visits.view().get(cell).unwrap() % 2 == 1;
        let later = |cell| ((board.arrow(cell) == Some(Arrow::Right)) ^ is_odd(cell)).into();
        exit(&Board::from_fn(board.shape(), later).unwrap(), 0)
    };
    defeats(
        &cases,
        |(board, walks)| exit(board, *walks),
        &[
            ("a walk too many", &|(board, walks)| exit(board, walks + 1)),
            ("a walk before day 1", &|(board, walks)| exit(board, *walks.max(&1))),
            ("a period of two days", &|(board, walks)| exit(board, walks % 2)),
            ("16-bit counts", &|(board, walks)| exit(board, walks % (1 << 16))),
            ("only as many walks as fit the time", &|(board, walks)| {
                exit(board, *walks.min(&1_000_000))
            }),
            ("rounding that ignores the arrow", &rounds_right),
        ],
    );
}

#[test]
fn wrong_rabbits_fail() {
    struct Hops {
        side: u64,
        cells: Vec<(u64, u64)>,
    }

    let read = |text: &String| {
        let words: Vec<&str> = text.split_whitespace().collect();
        let side = words[0].parse().unwrap();
        let (table, mut cell) = (Shape::new(side, side).unwrap(), Cell::new(0, 0));
        let mut cells = vec![(0, 0)];
        for direction in words[2].chars().filter_map(grid_core::Direction::from_letter) {
            cell = table.travel(cell, direction.into()).unwrap();
            cells.push((cell.row.into(), cell.col.into()));
        }
        Hops { side: side.into(), cells }
    };
    let endless = |(row, col): (u64, u64)| {
        (row + col) * (row + col + 1) / 2 + 1 + if (row + col) % 2 == 1 { row } else { col }
    };
    let number = |side: u64, (row, col): (u64, u64)| match row + col < side {
        true => endless((row, col)),
        false => side * side + 1 - endless((side - 1 - row, side - 1 - col)),
    };
    let sum = |hops: &Hops, number: &dyn Fn(u64, (u64, u64)) -> u64| -> u64 {
        hops.cells.iter().map(|&cell| number(hops.side, cell)).sum()
    };
    let walks: Vec<Hops> = cases("rabbit").iter().map(read).collect();
    for (hops, text) in walks.iter().zip(cases("rabbit")) {
        let library = zigzag_diagonal::text::solve_cases(text.as_bytes()).next().unwrap();
        assert_eq!(library.unwrap(), sum(hops, &number).into());
    }
    // Swapping rows and columns past the longest antidiagonal must fail on a case that is small
    // enough to draw, for odd sides and for even ones.
    for parity in [0, 1] {
        let wrong = |side: u64, (row, col): (u64, u64)| match row + col < side {
            false if side % 2 == parity => number(side, (col, row)),
            _ => number(side, (row, col)),
        };
        let mut small = walks[..SET].iter().filter(|hops| hops.side < 9 && hops.cells.len() < 20);
        assert!(small.any(|hops| sum(hops, &wrong) != sum(hops, &number)), "{parity}");
    }
    defeats(
        &walks,
        |hops| sum(hops, &number),
        &[
            ("a 32-bit sum", &|hops| sum(hops, &number) % (1 << 32)),
            ("a 48-bit sum", &|hops| sum(hops, &number) % (1 << 48)),
            ("32-bit numbers", &|hops| sum(hops, &|side, cell| number(side, cell) % (1 << 32))),
            ("a table with no far half", &|hops| sum(hops, &|_, cell| endless(cell))),
            ("a first step down", &|hops| sum(hops, &|side, (row, col)| number(side, (col, row)))),
            ("only even sides", &|hops| sum(hops, &|side, cell| number(side + side % 2, cell))),
            ("each cell once", &|hops| {
                let cells: HashSet<_> = hops.cells.iter().collect();
                cells.into_iter().map(|&cell| number(hops.side, cell)).sum()
            }),
        ],
    );
}

#[test]
fn wrong_coasters_fail() {
    type Park = snake_path::Grid<u64>;

    /// Returns the weight that a solution loses by skipping the lightest cell that `may` allows.
    fn loss(park: &Park, may: impl Fn(u32, u32, Shape) -> bool) -> Option<u64> {
        let cells = park.view().rows().zip(0..).flat_map(|(weights, row)| {
            weights.iter().zip(0..).map(move |(&weight, col)| (weight, row, col))
        });
        cells.filter(|&(_, row, col)| may(row, col, park.shape())).map(|cell| cell.0).min()
    }

    let read = |text: &String| snake_path::text::read_case(text.as_bytes(), 1 << 20).unwrap();
    let parks: Vec<Park> = cases("coaster").iter().map(read).collect();
    let even = |shape: Shape| (shape.rows() | shape.cols()) & 1 == 0;
    let odd = |row: u32, col: u32| (row + col) % 2 == 1;
    let may = |row, col, shape| even(shape) && odd(row, col);
    let is_end =
        |row, col, shape: Shape| [0, shape.rows() + shape.cols() - 2].contains(&(row + col));
    defeats(
        &parks,
        |park| loss(park, may),
        &[
            ("either colour", &|park| loss(park, |r, c, s| even(s) && !is_end(r, c, s))),
            ("only beside an end", &|park| loss(park, |r, c, s| may(r, c, s) && r + c == 1)),
            ("no snake by columns", &|park| loss(park, |r, c, s| s.rows() & 1 == 0 && odd(r, c))),
            ("no snake by rows", &|park| loss(park, |r, c, s| s.cols() & 1 == 0 && odd(r, c))),
            ("only odd rows", &|park| loss(park, |r, c, s| may(r, c, s) && r % 2 == 1)),
            ("only odd columns", &|park| loss(park, |r, c, s| may(r, c, s) && c % 2 == 1)),
            ("not the top", &|park| loss(park, |r, c, s| may(r, c, s) && r > 0)),
            ("not the left", &|park| loss(park, |r, c, s| may(r, c, s) && c > 0)),
            ("not the bottom", &|park| loss(park, |r, c, s| may(r, c, s) && r + 1 < s.rows())),
            ("not the right", &|park| loss(park, |r, c, s| may(r, c, s) && c + 1 < s.cols())),
        ],
    );
}

#[test]
fn the_validator_names_each_fault() {
    let long = format!("2 300001\n{}R\n", "RL".repeat(150_000));
    let endless = "9".repeat(9_000_000);
    for (problem, text, message) in [
        ("commute", "", "1: expected H from 1 to 1000, found the end of the input"),
        ("commute", "\u{feff}1 1 1\n0\n", r#"1: expected H from 1 to 1000, found "\xef""#),
        ("commute", "1 1001 1\n", r#"1: expected W from 1 to 1000, found "1001""#),
        ("commute", "1 1 0\n0\n", r#"1: expected N from 1 to 10000000, found "0""#),
        ("commute", "1 1 10000001\n0\n", r#"1: expected N from 1 to 10000000, found "10000001""#),
        ("commute", "1  1 1\n0\n", r#"1: expected W from 1 to 1000, found " ""#),
        ("commute", "1 1 1\r\n0\r\n", r#"1: expected a line feed, found "\r""#),
        ("commute", "1 2 1\n01\n", r#"2: expected an arrow with no leading zero, found "01""#),
        ("commute", "1 1 1\n2\n", r#"2: expected an arrow from 0 to 1, found "2""#),
        ("commute", "1 1 1\n0", "2: expected a line feed, found the end of the input"),
        ("commute", "1 1 1\n0\n\n", r#"3: expected the end of the input, found "\n""#),
        ("rabbit", "100001 1\nR\n", r#"1: expected N from 1 to 100000, found "100001""#),
        ("rabbit", &long, r#"1: expected K from 1 to 300000, found "300001""#),
        ("rabbit", "2 1\nr\n", r#"2: expected move 1 of 1 (U, D, L or R), found "r""#),
        ("rabbit", "2 2\nR\n", r#"2: expected move 2 of 2 (U, D, L or R), found "\n""#),
        ("rabbit", "2 1\nRL\n", r#"2: expected a line feed, found "L""#),
        ("rabbit", "2 2\nRR\n", "2: move 2 (R) leaves the table"),
        ("coaster", "1 2\n1 1\n", r#"1: expected R from 2 to 1000, found "1""#),
        ("coaster", "+2 2\n", r#"1: expected R from 2 to 1000, found "+""#),
        ("coaster", "2 2\n1,1\n", r#"2: expected a space, found ",""#),
        ("coaster", "2 2\n1 1 \n", r#"2: expected a line feed, found " ""#),
        ("coaster", "2 2\n1 1\n0 1\n", r#"3: expected a weight from 1 to 999, found "0""#),
        ("coaster", "2 2\n1 1\n1 1000\n", r#"3: expected a weight from 1 to 999, found "1000""#),
        ("coaster", &endless, r#"1: expected R from 2 to 1000, found "999999999999999999999999""#),
    ] {
        let refusal = (3, String::new(), format!("error: line {message}\n"));
        assert_eq!(run(&format!("validate {problem}"), text), refusal);
    }
}

#[test]
fn the_validator_takes_testlibs_arguments() {
    for command in [
        "validate coaster --testset tests --group 1 --testOverviewLogFileName log",
        "validate coaster --testMarkupFileName marks --testCase 1 --testCaseFileName case",
        "validate --group commute coaster",
    ] {
        assert_eq!(run(command, "2 2\n1 7\n3 1\n"), answer(""));
        assert_eq!(run(command, "2 2\n1 7\n"), run("validate coaster", "2 2\n1 7\n"));
    }
}

#[test]
fn bad_arguments_are_refused() {
    for (command, status, cause) in [
        ("generate commute", 1, "PROBLEM SEED"),
        ("generate commute -1", 1, "a SEED below 2^64"),
        ("generate coaster 1 1", 1, "a MAX from 2"),
        ("generate walk 1", 1, "commute, rabbit or coaster"),
        ("validate", 3, "PROBLEM"),
        ("validate coaster --group", 3, "PROBLEM"),
        ("validate coaster --grope 1", 3, "PROBLEM"),
        ("validate walk", 3, "commute, rabbit or coaster"),
    ] {
        let (found, output, message) = run(command, "");
        assert!(found == status && output.is_empty() && message.contains(cause), "{command}");
    }
    for name in ["generate", "validate"] {
        assert!(run(&format!("{name} --help"), "").1.starts_with(&format!("usage: {name} ")));
    }
}
