//! Titles, and headers in disguise.

use snake_path::text::{self, TextError};

/// A format's first answer, or the message.
type Solver = fn(&[u8]) -> Result<String, String>;

fn first<T>(mut cases: impl Iterator<Item = Result<T, TextError>>) -> Result<T, String> {
    cases.next().unwrap().map_err(|error| error.to_string())
}

const COASTER: Solver = |text| first(text::solve_cases(text)).map(|best| best.to_string());
const RABBIT: Solver =
    |text| first(zigzag_diagonal::text::solve_cases(text)).map(|sum| sum.to_string());
const COMMUTE: Solver =
    |text| first(grid_toggle_walk::text::solve_cases(text)).map(|case| format!("{case:?}"));

const BEST_PATH: Solver = |text| first(super::path_cases(text, 99)).map(|case| format!("{case:?}"));
const GRID_PATH: Solver =
    |text| first(examples::grid_path::cases(text)).map(|case| format!("{case:?}"));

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
    let long = format!("{} 7 7 7 \u{e9}", "=".repeat(65_528));
    let titles = ["Case 2", "(7 7 1) b", "\u{4f8b} 4 4", "m\u{b2} \u{bd} 1", "== 1 ==", "*", &long];
    for title in titles.into_iter().chain(["# 9 7", "#22 12 5", "[2024-01-05 12:30]"]) {
        for (solve, text) in CASES {
            let expected = solve(text.as_bytes()).unwrap();
            assert_eq!(solve(format!("{title}\r\n{text}").as_bytes()), Ok(expected), "{title:.20}");
        }
    }
}

fn is_refused_on_line(line: u64, outcome: Result<String, String>) -> bool {
    outcome.is_err_and(|message| message.starts_with(&format!("line {line}: this title could be")))
}

#[test]
fn a_header_is_never_taken_for_a_title() {
    for (solve, header, rest) in [
        (COASTER, "2 2", "1 2\n3 4\n"),
        (COASTER, "3 02", "1 2\n3 4\n"),
        (COASTER, "2 2", "1 2\n3 4\n2 2\n1 2\n3 4\n"),
        (COASTER, "1 2", "\r\n1;2;;\r\n;;;\r\n"),
        // In these the false header or the row under it fails.
        (COASTER, "2 2", "1 7\n3 1\n"),
        (COASTER, "2 2", "1 1\n3 1\n"),
        (COASTER, "2 2", "0 7\n3 1\n"),
        (COASTER, "1 2", "1 7\n"),
        (COASTER, "1 3", "1 7 5\n"),
        (BEST_PATH, "1 6 1 1 0 0", "1 2 3 4 5 6\n"),
        (COMMUTE, "2 4 1", "0 0 0 1\n1 0 1 1\n"),
        (COMMUTE, "2 3 1", "0 0 0\n1 0 1\n"),
        (COMMUTE, "2 3 10^7", "1 1 1\n1 0 1\n"),
        (RABBIT, "3 3", "DRU\n"),
        (RABBIT, "3 3", "d,\u{a0}r;\nu\n3 2\nDR\n"),
        (RABBIT, "3 0", "3 2\nDR\n"),
        (BEST_PATH, "2 6 1 1 0 0", "1 6 1 1 1 6\n1 1 1 1 1 1\n"),
    ] {
        for mark in ["x", "Case 1: ", "\u{ef}\u{bb}\u{bf}", "# ", "m\u{b2} \u{bd} \u{2460}: "] {
            for gap in [" ", ", next=", "\nnext="] {
                let text = format!("{mark}{}\n{rest}", header.replace(' ', gap));
                assert!(is_refused_on_line(1, solve(text.as_bytes())), "{text}");
                assert!(
                    is_refused_on_line(3, solve(format!("Test\n\n{text}").as_bytes())),
                    "{text}"
                );
            }
        }
    }
    let advice = "line 1: this title could be the header `R C`: remove the line if it is only a \
                  title, or else write the header's numbers alone on one line";
    assert_eq!(COASTER(b"Column1,Column2\n2 2\n1 2\n3 4\n").unwrap_err(), advice);
}

#[test]
fn a_number_in_another_script_could_be_any() {
    // Sevens: Arabic-Indic, Devanagari, Tamil, Thai, full-width, Brahmi, and a mathematical one.
    for seven in "\u{667}\u{96d}\u{bed}\u{e57}\u{ff17}\u{1106d}\u{1d7fd}".chars() {
        for (solve, text) in CASES {
            assert!(solve(format!("Test {seven}{seven}\n{text}").as_bytes()).is_ok(), "{seven}");
        }
        for (solve, text) in [CASES[0], CASES[2], (COMMUTE, "1 1 1\n1 0 1\n")] {
            let text = format!("Input: 5 5 1{seven}\n{text}");
            assert!(is_refused_on_line(1, solve(text.as_bytes())), "{text}");
        }
    }
}

#[test]
fn a_title_whose_case_could_not_go_on_is_passed_over() {
    for (solve, title, text) in [
        (COASTER, "Test 1 of 3", "2 2\n1 2\n3 4\n"),
        (COASTER, "* 7 7", "2 2\n1 2\n3 4\n"),
        // This is 2 more than 2^64.
        (COASTER, "Test 0 of 18446744073709551618", "2 2\n1 2\n3 4\n"),
        // 3 and 5 are no arrows.
        (COMMUTE, "Set 2, test 3 of 9", "1 3 5\n0 1 1\n"),
        (RABBIT, "Test 3 of 3", "3 3\nDRU\n"),
        (RABBIT, "Test 3 of 3\n;;\nRULES", "3 3\nDRU\n"),
        (RABBIT, "URL\nTest 3 of 3", "3 3\nDRU\n"),
        (COASTER, "col1,col2,col3", "2,3\n1,7,2\n3,1,4\n"),
        (COASTER, "\"0\",\"1\",\"2\"", "1,3\n1,7,2\n"),
        (BEST_PATH, "# made 2026-06-01 10:20:30", "2 2 1 1 2 2\n1 7\n3 1\n"),
        (COMMUTE, "JOI 2009 task 3 test 1", "1 1 1\n0\n"),
        (RABBIT, "# 2026-12-31 05:00", "3 3\nDRU\n"),
        (RABBIT, "# 2026-12-31 00:00:15", "3 3\nDRU\n"),
        (GRID_PATH, "[1]", "1\n2 2 1 1 2 1\n"),
    ] {
        let expected = solve(text.as_bytes()).unwrap();
        assert_eq!(solve(format!("{title}\n{text}").as_bytes()), Ok(expected), "{title}");
    }
}

#[test]
fn any_title_above_an_end_mark_is_refused() {
    assert!(is_refused_on_line(1, COMMUTE(b"l 3 5\n0 0 0\n")));
    assert!(is_refused_on_line(2, COMMUTE(b"\nBoard\n0 0 0\n")));
    assert!(is_refused_on_line(1, RABBIT(b"N=3 K=00\n3 2\nDR\n")));
}

#[test]
fn a_header_in_another_script_is_not_told_about_quotes() {
    assert!(is_refused_on_line(1, COASTER("\u{662} \u{662}\n1 2\n3 4\n".as_bytes())));
}

#[test]
fn a_suspect_title_is_not_blamed_for_other_faults() {
    for (rows, fault) in [
        ("1 2 3\n4 5\n", "line 4: expected 3 values, found 2"),
        ("1\n4 5 6\n", "line 3: expected 3 values, found 1"),
        ("1 2 3\n", "line 4: expected 2 rows, found 1"),
        ("1 x 3\n", "line 3: expected a weight from 0 to 18446744073709551615, found \"x\""),
    ] {
        assert_eq!(COASTER(format!("Test 1 of 2\n2 3\n{rows}").as_bytes()).unwrap_err(), fault);
    }
}

#[test]
fn a_file_in_quotes_is_told_about_them() {
    let large = format!("1000 1000\n{}", ("100 ".repeat(1000) + "\n").repeat(1000));
    let others =
        [(GRID_PATH, "1\n2 2 1 1 2 1\n"), (BEST_PATH, "1 1 1 1 1 1\n5\n"), (COASTER, &large)];
    for (solve, text) in CASES.into_iter().chain(others) {
        for (open, close) in [('"', '"'), ('\'', '\''), ('\u{201c}', '\u{201d}')] {
            let quote = |line: &str| {
                Vec::from_iter(line.split_whitespace().map(|it| format!("{open}{it}{close}")))
                    .join(",")
            };
            let quoted = Vec::from_iter(text.lines().map(quote)).join("\r\n");
            let message = solve(format!("Test 7\n{quoted}").as_bytes()).unwrap_err();
            assert!(message.starts_with("line 2: expected numbers without quotes"), "{message}");
        }
    }
}

/// Whatever the weights are, a case with a disguised header gives no answer.
#[test]
fn no_small_case_is_read_without_its_header() {
    fn property(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let (solve, more_fields, values) = random
            .choice([(COASTER, "", 0..4), (BEST_PATH, " 1 1 0 0", 0..7), (COMMUTE, " 5", 0..2)])
            .unwrap();
        let mut text = String::from("Case 1: ");
        for _ in 0..random.u8(1..4) {
            let (rows, cols) = (random.u8(1..4), random.choice([1, 2, 3, 6]).unwrap());
            text += &format!("{rows} {cols}{more_fields}\n");
            for _ in 0..rows {
                text.extend((0..cols).map(|_| format!("{} ", random.u8(values.clone()))));
                text.push('\n');
            }
        }
        assert!(is_refused_on_line(1, solve(text.as_bytes())), "{text}");
    }
    crate::support::check(3000, property as fn(u64));
}
