//! COCI 2010 "Lunapark", in one file for a judge: the heaviest path between opposite corners.
//!
//! With an odd side a snake covers every cell. With two even sides both ends have the same colour
//! on a chessboard, so a path misses a cell of the other colour, where row + col is odd. It can
//! miss any one of those alone, so it misses the cheapest:
//!
//! ```text
//! S--o--o--o--o--o     Whole pairs of rows lie above and below the pair that holds x.
//!                |     That pair is crossed a column at a time, down and up by turns,
//! o--o--o--o--o--o     and straight through in the column of x.
//! |
//! o  o--o  o--o  x
//! |  |  |  |  |
//! o--o  o--o  o--E
//! ```
//!
//! O(RC) time and memory.

use std::io::{self, Read};

/// Calls `each` with the numbers of a line, in order.
fn read_numbers(line: &str, mut each: impl FnMut(usize)) {
    for digits in line.as_bytes().split(|byte| !byte.is_ascii_digit()) {
        if !digits.is_empty() {
            each(digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')));
        }
    }
}

/// Snakes through `pairs` pairs of rows or columns, and steps into the next one.
fn snake(pairs: usize, along: &str, across: &str, back: &str) -> String {
    [along, across, back, across].concat().repeat(pairs)
}

#[clippy::msrv = "1.31"]
fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    // An old test file may end with a Ctrl-Z or NUL byte.
    let text = text.trim_end_matches(|character| character <= ' ');
    let mut lines = text.split(&['\n', '\r'][..]).filter(|line| !line.trim().is_empty());
    let mut header = Vec::new();
    read_numbers(lines.next().unwrap(), |side| header.push(side));
    let (rows, cols) = (header[0], header[1]);

    let (mut least, mut skipped) = (std::usize::MAX, (0, 0));
    for (row, line) in lines.by_ref().take(rows).enumerate() {
        let mut col = 0;
        read_numbers(line, |weight| {
            if weight < least && (row + col) % 2 == 1 {
                least = weight;
                skipped = (row, col);
            }
            col += 1;
        });
    }
    assert!(lines.next().is_none(), "expected one case");

    let (right, left) = ("R".repeat(cols - 1), "L".repeat(cols - 1));
    let (down, up) = ("D".repeat(rows - 1), "U".repeat(rows - 1));
    if rows % 2 == 1 {
        println!("{}{}", snake(rows / 2, &right, "D", &left), right);
    } else if cols % 2 == 1 {
        println!("{}{}", snake(cols / 2, &down, "R", &up), down);
    } else {
        let (pair, col) = (skipped.0 / 2, skipped.1);
        let above = snake(pair, &right, "D", &left);
        let before = snake(col / 2, "D", "R", "U");
        let around = if col % 2 == 1 { "DR" } else { "RD" };
        let after = "RURD".repeat((cols - col - 1) / 2);
        let below = ["D", &left, "D", &right].concat().repeat(rows / 2 - pair - 1);
        println!("{}{}{}{}{}", above, before, around, after, below);
    }
}
