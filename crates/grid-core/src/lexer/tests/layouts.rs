//! Rows of any width and lists of moves, with a gap of any kind after each value.

use super::*;
use crate::lexer::vector::{self, LEAD, RowsAhead};

const GAPS: [&str; 10] =
    [" ", ",", "\t", "; ", "  ", " ,\t", "\u{a0}", "\u{3000};", "\u{202f}\u{2007}", "\u{feff},"];
const LINE_ENDS: [&str; 9] =
    ["\n", "\r\n", "\r", " \n", ",\r\n", ";;;\n", "\n\n", "\r\r\n  ", "\n,,\n\u{a0}"];

/// Counts the lines of `text` by replacing its line ends.
fn line_count(text: &str) -> u64 {
    text.replace("\r\n", "\n").replace('\r', "\n").split('\n').count() as u64
}

/// Reads as `read` does, and appends the line on which the lexer has stopped.
fn with_line(
    format: Format,
    text: &[u8],
    shape: Shape,
    backend: Backend,
    cut: usize,
) -> Result<Vec<u64>, String> {
    let mut pieces = Pieces(text, vec![cut].into_iter().cycle());
    let (mut lexer, mut values) = (lexer_on(backend, &mut pieces), Vec::new());
    format(&mut lexer, shape, &mut values).map_err(|error| error.to_string())?;
    values.push(lexer.line());
    Ok(values)
}

#[test]
fn any_layout_gives_the_same_values_lines_and_errors() {
    fn property(seed: u64, damage: Vec<(u16, u8)>) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut below = |limit: usize| random.usize(..limit);
        let (format, words): (Format, &[&str]) = [
            (NUMBERS, &["0", "1", "2", "03"][..]),
            (BITS, &["0", "1"]),
            (BITS, &["0", "1"]),
            (MOVES, &["U", "d", "L", "r"]),
        ][below(4)];
        let cols = [1, 2, 3, 11, 12, 63, 64, 65, 128, 129, 300][below(11)];
        let shape = Shape::new(1 + below(900 / cols) as u32, cols as u32).unwrap();
        // Rows are joined never, sometimes or always. Gaps are all alike, or now and then of another kind.
        let joined_rows = if words[1] == "1" && words.len() > 2 { 0 } else { [0, 1, 8][below(3)] };
        let (gap, line_end, odd_one_in) =
            (below(13) % 10, below(13) % 9, [1, 50, 1 << 30][below(3)]);
        let (mut text, mut expected, mut last_line) = (String::new(), Vec::new(), 0);
        for _ in 0..shape.rows() {
            let is_joined = below(8) < joined_rows;
            for col in 1..=cols {
                let value = below(words.len());
                expected.push(value as u64);
                text += words[value];
                if expected.len() as u64 == shape.area() {
                    last_line = line_count(&text);
                }
                let is_odd = below(odd_one_in) == 0;
                if is_odd && (col == cols || !is_joined) && below(20) == 0 {
                    text += &" ".repeat(below(200));
                }
                text += match (col == cols, is_joined) {
                    (true, _) => LINE_ENDS[if is_odd { below(9) } else { line_end }],
                    (false, false) => GAPS[if is_odd { below(10) } else { gap }],
                    (false, true) => "",
                };
            }
        }
        expected.push(last_line);

        // The second copy looks like more rows, and must be left alone.
        let mut text = text.repeat(2).into_bytes();
        for is_spoilt in [false, true] {
            let scalar = with_line(format, &text, shape, Backend::Plain, usize::MAX);
            assert!(is_spoilt || scalar.as_ref() == Ok(&expected));
            for backend in Backend::all() {
                for cut in [1 + below(400), usize::MAX] {
                    let fast = with_line(format, &text, shape, backend, cut);
                    assert_eq!(fast, scalar, "{backend:?} on {:?}", String::from_utf8_lossy(&text));
                }
            }
            let damage =
                Vec::from_iter(damage.iter().take(2).map(|it| (below(1 << 16) as u16, it.1)));
            spoil(&mut text, &damage);
        }
    }
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(300, 7)).tests(6000);
    runner.quickcheck(property as fn(_, _));
}

#[test]
fn the_line_of_each_move_is_found() {
    let pieces = (0..400).map(|at| format!("R{}", ["", " ", LINE_ENDS[at % 9], ", "][at % 7 % 4]));
    let text: String = pieces.collect();
    let expected = Vec::from_iter(text.match_indices('R').map(|(at, _)| line_count(&text[..at])));
    for (backend, cut) in Backend::all().flat_map(|it| [(it, 77), (it, usize::MAX)]) {
        let mut pieces = Pieces(text.as_bytes(), vec![cut].into_iter().cycle());
        let (mut lexer, mut lines) = (lexer_on(backend, &mut pieces), Vec::new());
        while let len @ 1.. = lexer.next_moves(150).unwrap().len() {
            lines.extend((0..len).rev().map(|later_moves| lexer.line_of_move(later_moves)));
        }
        assert_eq!(lines, expected, "{backend:?}");
    }
}

/// The scalar lexer would hide a kernel that gives up, so this calls the kernels themselves.
#[test]
fn the_kernels_read_every_layout_in_one_call() {
    let padded = |text: String| format!("{:LEAD$}{text}{:\0<128}", "", "").into_bytes();
    for backend in Backend::all().filter(|it| !matches!(it, Backend::Plain)) {
        for (gap, end) in
            GAPS.into_iter().chain([""]).flat_map(|gap| LINE_ENDS.map(|end| (gap, end)))
        {
            let rows = |value: &str| padded(([value; 5].join(gap) + end).repeat(100));
            let text = &rows("1");
            let ahead = RowsAhead { text, cols: 5, left_in_row: 5, left: 500 };
            let bits = vector::bits(backend, ahead, gap.is_empty(), &mut [0; 9], 0);
            let moves = vector::moves(backend, &rows("R"), 500, &mut [crate::Direction::Up; 600]);
            let counts = [bits, moves].map(|taken| taken.unwrap().count);
            assert_eq!(counts, [500; 2], "{backend:?} {gap:?} {end:?}");
        }
    }
}
