//! Titles, and headers in disguise.

use snake_path::text::{self, TextError};

/// A format's first answer, or the message.
type Solver = fn(&[u8]) -> Result<String, String>;

fn first<T>(mut cases: impl Iterator<Item = Result<T, TextError>>) -> Result<T, String> {
    cases.next().unwrap().map_err(|error| error.to_string())
}

const COASTER: Solver = |text| first(text::solve_cases(text)).map(|best| best.route.to_string());
const RABBIT: Solver =
    |text| first(zigzag_diagonal::text::solve_cases(text)).map(|sum| sum.to_string());
const COMMUTE: Solver =
    |text| first(grid_toggle_walk::text::solve_cases(text)).map(|case| format!("{case:?}"));

const BEST_PATH: Solver = |text| first(text::solve_path_cases(text)).map(|best| best.to_string());
const GRID_PATH: Solver =
    |text| first(text::solve_covering_cases(text, 99)).map(|path| format!("{path:?}"));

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

fn is_refused_on_line(line: u64, outcome: Result<String, String>) -> bool {
    outcome.is_err_and(|message| message.starts_with(&format!("line {line}: expected a line `")))
}

#[test]
fn a_title_that_announces_what_follows_is_refused() {
    let others: [(Solver, &str); 7] = [
        (COMMUTE, "2 3 1\n000\n101\n0 0 0\n"),
        (RABBIT, "3 3\nd r\nu\n3 2\nDR\n"),
        (RABBIT, "3 0\n3 2\nDR\n"),
        (COASTER, "1 2\r\n\r\n1;2;;\r\n;;;\r\n"),
        (BEST_PATH, "2 6 1 1 0 0\n1 6 1 1 1 6\n1 1 1 1 1 1\n"),
        (GRID_PATH, "1\n2 2 1 1 2 1\n"),
        (GRID_PATH, "0\n"),
    ];
    for (solve, text) in CASES.into_iter().chain(others) {
        for mark in ["x", "Input: ", "\u{ef}\u{bb}\u{bf}", "# ", "m\u{b2} \u{bd} \u{2460}: "] {
            assert!(is_refused_on_line(1, solve(format!("{mark}{text}").as_bytes())), "{text}");
            let titled = format!("Test 7 of 9\n\n{mark}{text}");
            assert!(is_refused_on_line(3, solve(titled.as_bytes())), "{titled}");
        }
    }
    assert!(is_refused_on_line(1, COMMUTE(b"H=2 W=3 N=5\n0 0 0\n1 1 1\n")));
}

#[test]
fn digits_of_any_script_have_their_value() {
    // Arabic-Indic, Devanagari, Tamil, Thai, full-width, Brahmi, and the last mathematical ones.
    for zero in [0x660, 0x966, 0xBE6, 0xE50, 0xFF10, 0x1_1066, 0x1_D7F6] {
        let digit = |value: usize| char::from_u32(zero + value as u32).unwrap();
        for last in 0..10 {
            let title = format!("Input: {}{} {}\n", digit(1), digit(last), digit(2));
            // Under a title, these are a header of 10 + `last` rows, less one, and its rows.
            let rows =
                |count: usize| format!("{title}{} 2\n{}", count - 1, "1 1\n".repeat(count - 1));
            assert!(is_refused_on_line(1, COASTER(rows(10 + last).as_bytes())), "{title}");
            assert!(COASTER(rows(11 + last).as_bytes()).is_ok(), "{title}");
        }
    }
}

#[test]
fn a_title_that_announces_something_else_is_passed_over() {
    for (solve, title, text) in [
        (COASTER, "Test 1 of 2", "2 2\n1 2\n3 4\n"),
        (COASTER, "COCI 2010, round 2", "2 2\n1 2\n3 4\n"),
        (COASTER, "# 5 2", "2 2\n1 2\n3 4\n"),
        (COASTER, "Test 0 of 99999999999999999999999", "2 2\n1 2\n3 4\n"),
        // Two rows of three follow, but 3 and 5 are no arrows.
        (COMMUTE, "Set 2, test 3 of 9", "1 3 5\n0 1 1\n"),
        (RABBIT, "Test 3 of 3", "3 3\nDRU\n"),
        (RABBIT, "Test 3 of 3\nRULES", "3 3\nDRU\n"),
        (GRID_PATH, "Test 1", "1\n2 2 1 1 2 1\n"),
    ] {
        let expected = solve(text.as_bytes()).unwrap();
        assert_eq!(solve(format!("{title}\n{text}").as_bytes()), Ok(expected), "{title}");
    }
}

#[test]
fn the_look_ahead_spans_a_contests_largest_case() {
    let rows = ("999 ".repeat(1000) + "\r\n").repeat(1000);
    assert!(is_refused_on_line(1, COASTER(format!("Input: 1000 1000\n{rows}").as_bytes())));
    // Only the last row shows that this one is a title. Then all is read again, from line 2.
    let case = format!("99999 2\n{}", "7 7\n".repeat(99_999));
    assert_eq!(COASTER(format!("Test 99999 of 2\n{case}").as_bytes()), COASTER(case.as_bytes()));
    let spoilt = format!("Test 99999 of 2\n{}x", case.trim_end());
    assert!(COASTER(spoilt.as_bytes()).unwrap_err().starts_with("line 100001: "));
}
