//! SPOJ ZIGZAG, in one file for a judge: the sum of the numbers that a rabbit hops on.
//!
//! The table is too large to fill, but a cell's number has a closed form. The earlier antidiagonals
//! hold a triangular number of cells, and the cell's row or column is its place on its own
//! antidiagonal. Past the longest antidiagonal, turn the table by 180 degrees and count backwards.
//!
//! O(K) time and memory.

use std::io::{self, Read};

/// The number of a cell on or before the longest antidiagonal.
fn number_in_triangle(row: i64, col: i64) -> i64 {
    let diagonal = row + col;
    // Odd antidiagonals are numbered downwards, and even ones to the right.
    let along = if diagonal & 1 == 1 { row } else { col };
    ((diagonal * (diagonal + 1)) >> 1) + along + 1
}

fn number(side: i64, row: i64, col: i64) -> i64 {
    if row + col < side {
        number_in_triangle(row, col)
    } else {
        side * side + 1 - number_in_triangle(side - 1 - row, side - 1 - col)
    }
}

#[clippy::msrv = "1.31"]
fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    // An old test file may end with a Ctrl-Z or NUL byte.
    let text = text.trim_end_matches(|character| character <= ' ');
    let mut header = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let (side, mut moves_left) = (header.next().unwrap(), header.next().unwrap());

    // Each letter's step is looked up, because a branch on it would be mispredicted.
    let mut steps = [(0_i64, 0_i64); 256];
    for &(letter, step) in &[(b'U', (-1, 0)), (b'D', (1, 0)), (b'L', (0, -1)), (b'R', (0, 1))] {
        steps[usize::from(letter)] = step;
        steps[usize::from(letter.to_ascii_lowercase())] = step;
    }

    let (mut row, mut col, mut sum) = (0, 0, 1);
    for letter in text.bytes().filter(|&byte| byte >= b'A') {
        let (down, right) = steps[usize::from(letter)];
        row += down;
        col += right;
        sum += number(side, row, col);
        moves_left -= down.abs() + right.abs();
    }
    assert!(moves_left == 0, "expected one case of K moves");
    println!("{}", sum);
}
