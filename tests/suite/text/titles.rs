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

const BEST_PATH: Solver =
    |mut text| first(super::path_cases(&mut text, 99)).map(|case| format!("{case:?}"));
const GRID_PATH: Solver =
    |mut text| first(examples::grid_path::cases(&mut text)).map(|case| format!("{case:?}"));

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
                    Err(message) => assert!(message.contains("line 1"), "{mark:?} {message}"),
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

/// Whether the message refuses the title on `line`, or says that it is the last one skipped.
fn names_title(line: u64, outcome: Result<String, String>) -> bool {
    let skipped = [format!("(line {line} was skipped"), format!("to line {line} were skipped")];
    outcome.as_ref().is_err_and(|message| skipped.iter().any(|note| message.contains(note)))
        || is_refused_on_line(line, outcome)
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
                let more_titles = text.matches("\nnext").count() as u64;
                for (above, line) in [("", 1), ("Test\n\n", 3)] {
                    let outcome = solve(format!("{above}{text}").as_bytes());
                    let is_refused = is_refused_on_line(line, outcome.clone());
                    assert!(is_refused || names_title(line + more_titles, outcome), "{text}");
                }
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
        for (solve, text) in [CASES[0], CASES[2], (COMMUTE, "[1]\n1 1 1\n1\n")] {
            let text = format!("Input: 1 1{seven} 5\n{text}");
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
        (GRID_PATH, "Test 3 of 9\nby the lab", "1\n2 2 1 1 2 1\n"),
    ] {
        let expected = solve(text.as_bytes()).unwrap();
        assert_eq!(solve(format!("{title}\n{text}").as_bytes()), Ok(expected), "{title}");
    }
}

#[test]
fn titles_that_hold_a_whole_case_are_refused() {
    // Each case is whole, and is no longer so without `last`.
    for (solve, case, last, next) in [
        (COASTER, "size 2 2\n[1, 7]\n[3", ", 1]", "1 3\n5 6 7\n"),
        (COASTER, "R=2\nC=3\n|99999", "9", "1 3\n5 6 7\n"),
        (COMMUTE, "Input: 2 3 5\n|101\n|11", "0", "1 1 1\n0\n"),
        (BEST_PATH, "Case 2 2 9 9 9 9\n[5 5]\n[5", " 5]", "1 1 1 1 1 1\n5\n"),
        (RABBIT, "Input: 3 3\nMoves: DR", "U", "2 1\nR\n"),
        (RABBIT, "Input: 3 3\n(d, r)\nRULES ", "\"u\"", "2 1\nR\n"),
        (RABBIT, "N=3", " K=00", "3 2\nDR\n"),
        (RABBIT, "Case 1: 3 3 DR", "U", "2 1\nR\n"),
        (RABBIT, "Input: 3 3 DR", "\nMore: U", "2 1\nR\n"),
        (RABBIT, "Input: 3 4", "\nDRU", "2 1\nR\n"),
        (RABBIT, "# 3 3", "\nd, r", "2 1\nR\n"),
        (RABBIT, "Case 1:10 3", "\nDRU", "2 1\nR\n"),
        // Two runs of digits are no date, unless they are `H:MM`.
        (COASTER, "size 1-2\n[1", ", 7]", "1 3\n5 6 7\n"),
        (COASTER, "Case 1:2\n[1", ", 7]", "1 3\n5 6 7\n"),
        (COASTER, "size 1 5\n[1.5", ", 100:10]", "1 3\n5 6 7\n"),
    ] {
        assert!(is_refused_on_line(1, solve(format!("{case}{last}\n{next}").as_bytes())), "{case}");
        let expected = solve(next.as_bytes()).unwrap();
        assert_eq!(solve(format!("{case}\n{next}").as_bytes()), Ok(expected), "{case}");
    }
    let message = COASTER(b"\"2\",\"2\"\n\"1\",\"7\"\n\"3\",\"1\"\n1 3\n5 6 7\n").unwrap_err();
    assert!(message.starts_with("line 1: expected numbers without quotes"), "{message}");
}

#[test]
fn no_date_or_time_makes_a_title_an_error() {
    for (month, day) in (1..=12).flat_map(|month| (1..=31).map(move |day| (month, day))) {
        let (hour, minute) = (day % 24, day * month % 60);
        for titles in [
            format!("Exported 2027-{month:02}-{day:02}\ncol1,col3,col4"),
            format!("Date: {day}.{month}.27\nTime: {hour}:{minute:02}\nPlate 104527"),
            format!("Made {month}/{day}/2027 {hour:02}:{minute:02}:00\nDr. Smith, seed 0"),
            format!("Plate 1 of 3\nMade 2027-{month:02}-{day:02}T{hour:02}:{minute:02}Z"),
        ] {
            for (solve, text) in CASES {
                let outcome = solve(format!("{titles}\n{text}").as_bytes());
                assert_eq!(outcome, Ok(solve(text.as_bytes()).unwrap()), "{titles}");
            }
        }
    }
}

#[test]
fn a_comment_adds_nothing_to_a_case() {
    for titles in ["# Problem 1\n# Sample 1\n# seed 7", "# 1 3\n  # 1 1 1", "# 3 3 DRU\n#DRU"] {
        for (solve, text) in CASES {
            let outcome = solve(format!("{titles}\n{text}").as_bytes());
            assert_eq!(outcome, Ok(solve(text.as_bytes()).unwrap()), "{titles}");
        }
    }
}

/// The rule of docs/input-formats.md, by trying each pair of numbers against all later titles.
#[test]
fn exactly_the_titles_that_could_hold_a_grid_are_refused() {
    fn property(seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let titles: Vec<Vec<usize>> = (0..random.u8(1..5))
            .map(|_| (0..random.u8(..4)).map(|_| random.usize(..12)).collect())
            .collect();
        let lines = titles.iter().enumerate();
        let numbers = Vec::from_iter(lines.flat_map(|(at, it)| it.iter().map(move |&n| (at, n))));
        let digits_after = |line| -> usize {
            numbers.iter().filter(|it| it.0 > line).map(|it| it.1.to_string().len()).sum()
        };
        let holds_a_case = numbers
            .windows(2)
            .any(|pair| (1..=digits_after(pair[1].0)).contains(&(pair[0].1 * pair[1].1)));
        let text: String = titles.iter().map(|numbers| format!("{numbers:?}\n")).collect();
        assert_eq!(COASTER(format!("{text}1 1\n5\n").as_bytes()).is_err(), holds_a_case, "{text}");
    }
    crate::support::check(3000, property as fn(u64));
}

#[test]
fn another_encoding_is_named() {
    let units = || "2 2\r\n1 7\r\n3 1\r\n".encode_utf16();
    let marked = Vec::from_iter([0xFEFF].into_iter().chain(units()).flat_map(u16::to_le_bytes));
    let [little, big] =
        [u16::to_le_bytes, u16::to_be_bytes].map(|it| Vec::from_iter(units().flat_map(it)));
    for text in [&marked[..], &little, &big, b"2\xa02\n1 7\n3 1\n"] {
        let message = "line 1: expected text in UTF-8: save the file in that encoding";
        assert_eq!(COASTER(text).unwrap_err(), message);
    }
    let long_list = [b"3 3\nD\xa0", &[b'R'; 20_000][..]].concat();
    for (solve, text) in [
        (COASTER, &b"1 2\n1\xa02\n"[..]),
        (COASTER, b"1 2\n1 2\xc3"),
        (COMMUTE, b"1 2 1\n1\xa00\n"),
        (RABBIT, b"3 2\nD\xa0R\n"),
        (RABBIT, &long_list),
    ] {
        let message = "line 2: expected text in UTF-8: save the file in that encoding";
        assert_eq!(solve(text).unwrap_err(), message);
    }
    // The lexer stops reading this word in the middle of a character, which is no fault of the file.
    let long_word = format!("1 1\n{}", "\u{e9}".repeat(9000));
    assert!(COASTER(long_word.as_bytes()).unwrap_err().starts_with("line 2: expected a weight"));
    assert_eq!(COASTER(b"A\xf1o\n1 2\n5 6\n").unwrap(), "R");
}

#[test]
fn a_header_in_another_script_is_not_told_about_quotes() {
    assert!(is_refused_on_line(1, COASTER("\u{662} \u{662}\n1 2\n3 4\n".as_bytes())));
}

#[test]
fn an_error_in_the_first_case_keeps_its_cause_and_names_the_titles() {
    for (solve, text, fault) in [
        (COASTER, "Test 1 of 2\n3 3\n1 2\n1 2 3\n", "line 3: expected 3 values, found 2"),
        (COASTER, "Test 1 of 2\n2 3\n1 2 3\n", "line 4: expected 2 rows, found 1"),
        (COMMUTE, "Input: 2 3 5\n111\n101\n", "line 2: expected 3 values, found 1"),
        (
            COMMUTE,
            "Set 3 of 2026-01\n1 1 1\n7\n",
            "line 3: expected an arrow (0 or 1), found \"7\"",
        ),
        (RABBIT, "Test\n3 5\nDR\n\n3 0\n", "line 3: expected 5 moves, found 2"),
        (BEST_PATH, "Test\n1 1 2 1 1 1\n", "line 2: expected a row from 1 to 1, found \"2\""),
        (GRID_PATH, "T = 1\n2 2 1 1 2 1\n", "line 2: expected 1 value, found 6"),
    ] {
        let message = solve(text.as_bytes()).unwrap_err();
        assert_eq!(message, format!("{fault} (line 1 was skipped as a title)"));
    }
    let message = "line 5: expected 2 values, found 1 (line 2 to line 4 were skipped as titles)";
    assert_eq!(COASTER(b"\nOne\n\nTwo\n5\n").unwrap_err(), message);
}

#[test]
fn an_error_in_a_later_case_names_no_title() {
    let message = "line 4: expected 2 values, found 1";
    let error = text::solve_cases(&b"Test\n1 1\n5\n7\n"[..]).find_map(Result::err);
    assert_eq!(error.unwrap().to_string(), message);
    let mut input = &b"Test\n1 1 1 1 1 1\n5\n7\n"[..];
    let error = super::path_cases(&mut input, 9).find_map(Result::err);
    assert_eq!(error.unwrap().to_string(), "line 4: expected 6 values, found 1");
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
        assert!(names_title(1, solve(text.as_bytes())), "{text}");
    }
    crate::support::check(3000, property as fn(u64));
}
