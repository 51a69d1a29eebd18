//! Every reader on any bytes: no panic, a clean message, and one result on every level, however
//! the bytes arrive.
#![no_main]

mod support;

use std::fmt::Debug;
use std::io::{self, Read};

use grid_core::TextError;
use grid_toggle_walk::{Board, text as toggle};
use snake_path::{Course, best_route, text as snake};
use support::on_every_level;
use zigzag_diagonal::text as zigzag;

const MAX_CELLS: u64 = 1 << 20;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [format, cols, piece, text @ ..] = data else { return };
    let cols = usize::from(*cols % 40) + 1;
    let lines = text.split(|&byte| byte == b'\n').count();
    // A fuzzer seldom guesses a header that fits the rest, or rows enough for the sums to start.
    let lead = match format % 16 {
        9 => format!("{lines} {cols} 1000\n"),
        10 => format!("100 {}\n", text.iter().filter(|byte| byte.is_ascii_alphabetic()).count()),
        11 => format!("{lines} {cols}\n"),
        12.. => {
            let (rows, weight) =
                (1100 / cols, [1_u64, 50, 50_000, 1 << 32][usize::from(format % 4)]);
            let row = format!("{weight} ").repeat(cols) + "\n";
            format!("{} {cols}\n{}", rows + lines, row.repeat(rows))
        }
        _ => String::new(),
    };
    let text = [lead.as_bytes(), text].concat();
    let [whole, in_pieces] = [usize::MAX, usize::from(*piece) + 1]
        .map(|piece| on_every_level(|| read(format % 16, Pieces { text: &text, piece })));
    assert_eq!(whole, in_pieces);
});

fn read(format: u8, input: Pieces) -> Vec<String> {
    match format {
        0 | 9 => toggle::solve_cases(input).map(show).collect(),
        1 => vec![show(toggle::read_case::<u128>(input, MAX_CELLS))],
        2 => vec![show(String::from_utf8_lossy(input.text).parse::<Board>())],
        3 | 10 => zigzag::solve_cases(input).map(show).collect(),
        4 => vec![show(zigzag::read_case(input, MAX_CELLS))],
        5 => vec![show(snake::read_moves(input)), show(snake::read_first_moves(input, 70))],
        6 => snake::solve_covering_cases(input, u64::MAX).map(show).collect(),
        7 => snake::solve_path_cases(input).map(show).collect(),
        _ => {
            if let Ok(weights) = snake::read_case(input, MAX_CELLS) {
                let streamed = snake::solve_cases(input).next().unwrap().unwrap();
                assert_eq!(Ok(streamed), best_route(weights.view(), Course::DIAGONAL));
            }
            snake::solve_cases(input).map(show).collect()
        }
    }
}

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
