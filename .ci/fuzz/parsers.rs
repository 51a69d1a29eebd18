//! Every reader on any bytes: no panic, a clean message, and one result on every level, however
//! the bytes arrive.
#![no_main]

mod support;

use std::fmt::Debug;
use std::io::{self, Read};

use example_support::answers::Answers;
use example_support::{best_path, grid_path};
use grid_core::{Shape, TextError};
use grid_toggle_walk::{Board, text as toggle};
use snake_path::{Course, best_route, text as snake};
use support::on_every_level;
use zigzag_diagonal::text as zigzag;

const MAX_CELLS: u64 = 1 << 20;
const MAX_MOVES: u64 = 1 << 20;
const GAPS: [&str; 7] = [" ", " ", ",", ", ", "  ", " ;\t", "\u{3000}"];
const LINE_ENDS: [&str; 6] = ["\n", "\n", "\r\n", "\r", ",,\n", "\n\n "];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[format, style, piece, ref bytes @ ..] = data else { return };
    let cols = usize::from(style / 4).pow(2) / 20 + 1;
    // A letter before the header makes it a title.
    let disguise: &[u8] = if format >= 224 { b"x" } else { b"" };
    // The formats below 9 get the bytes as they are, and the others a case that is made from them.
    let format = format % 16;
    let layout = usize::from(piece);
    let text = match format {
        ..9 => bytes.to_vec(),
        9 => {
            let (rows, text) =
                spell(bytes, cols, style % 2 == 0, layout, |byte| (byte % 2).to_string());
            [format!("{rows} {cols} 1000\n").into_bytes(), text].concat()
        }
        10 => {
            let letter = |byte| char::from(b"DRDRdrUL"[usize::from(byte % 8)]).to_string();
            let (rows, text) = spell(bytes, cols, style % 4 == 0, layout, letter);
            [format!("200 {}\n", rows * cols).into_bytes(), text].concat()
        }
        _ => weights(
            bytes,
            cols,
            style % 2 == 0,
            layout,
            [1, 3, 6, 10, 20][usize::from(format - 11)],
        ),
    };
    let text = [disguise, &text].concat();
    let [whole, in_pieces] = [usize::MAX, usize::from(piece) + 1]
        .map(|piece| on_every_level(|| read(format, Pieces { text: &text, piece })));
    assert_eq!(whole, in_pieces);
});

/// Full rows with a value for each byte, and their count. A fuzzer seldom finds such text itself.
///
/// 255 stands for no value, and puts the byte after it into the text as it is.
fn spell(
    bytes: &[u8],
    cols: usize,
    spaced: bool,
    layout: usize,
    value: impl Fn(u8) -> String,
) -> (usize, Vec<u8>) {
    let gap = if spaced { GAPS[layout % GAPS.len()] } else { "" };
    let line_end = LINE_ENDS[layout / GAPS.len() % LINE_ENDS.len()];
    let (mut bytes, mut text, mut count) = (bytes.iter().copied(), Vec::new(), 0);
    while bytes.len() > 0 || count % cols != 0 {
        match bytes.next().unwrap_or(1) {
            u8::MAX => text.extend(bytes.next()),
            byte => {
                count += 1;
                text.extend(value(byte).bytes());
                text.extend(if count % cols == 0 { line_end } else { gap }.bytes());
            }
        }
    }
    (count / cols, text)
}

/// A case whose weights have up to `digits` digits. The lexer adds weights up only after its first
/// batch of 1024, so `has_lead` puts more than that before the fuzzer's own.
fn weights(bytes: &[u8], cols: usize, has_lead: bool, layout: usize, digits: u32) -> Vec<u8> {
    let top = 10_u64.saturating_pow(digits);
    let weight = |byte: u8| {
        let spread = u64::from(byte).wrapping_mul(0x9E37_79B9_7F4A_7C15) % top;
        if byte < 240 { spread.max(top / 20) } else { spread >> (4 * (byte - 240)) }.to_string()
    };
    let lead = vec![0; if has_lead { 1100 } else { 0 }];
    let (rows, text) = spell(&[&lead, bytes].concat(), cols, true, layout, weight);
    [format!("{rows} {cols}\n").into_bytes(), text].concat()
}

fn read(format: u8, mut input: Pieces) -> Vec<String> {
    match format {
        0 | 9 => toggle::solve_cases(input).map(show).collect(),
        1 => vec![show(toggle::read_case::<u128>(input, MAX_CELLS))],
        2 => vec![show(String::from_utf8_lossy(input.text).parse::<Board>())],
        3 | 10 => zigzag::solve_cases(input).map(show).collect(),
        4 => vec![show(zigzag::read_case(
            input,
            zigzag::Limits { cells: u64::MAX, moves: MAX_MOVES },
        ))],
        5 => answers(input),
        6 => grid_path::cases(&mut input).map(show).collect(),
        7 => best_path::cases(&mut input, MAX_CELLS).map(show).collect(),
        _ => {
            let stored = snake::read_case(input, MAX_CELLS);
            if let Ok(weights) = &stored {
                let streamed = snake::solve_cases(input).next().unwrap().unwrap();
                assert_eq!(Ok(streamed), best_route(weights.view(), Course::DIAGONAL));
            }
            snake::solve_cases(input).map(show).chain([show(stored.map(drop))]).collect()
        }
    }
}

/// The text as a contestant's answers: each a total, and then its moves.
fn answers(mut input: Pieces) -> Vec<String> {
    let mut answers = Answers::new(&mut input);
    let read = (0..3).map(|_| {
        let total = answers.word("a total", |word| word.parse::<u128>().ok())?;
        Ok((total, answers.moves(Shape::fixed::<7, 10>(), b"0123456789")?))
    });
    vec![show(read.collect::<Result<Vec<_>, _>>())]
}

/// The value, or the error's message after checking that it is one short line.
fn show(result: Result<impl Debug, TextError>) -> String {
    result.map(|value| format!("{value:?}")).unwrap_or_else(|error| {
        let message = error.to_string();
        assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
        message
    })
}

#[derive(Clone, Copy)]
struct Pieces<'a> {
    text: &'a [u8],
    piece: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.piece.min(buffer.len());
        self.text.read(&mut buffer[..len])
    }
}
