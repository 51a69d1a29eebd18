//! JOI 2009 "Walk", in one file for a judge: where the walker of day N leaves the board.
//!
//! A cell's visitors leave by alternate sides, the first along its arrow. So a cell's count of
//! visits says how many go each way, and its arrow ends up flipped if the count is odd. One pass
//! moves the walkers of the first N - 1 days together, and follows the walker of day N over the
//! arrows that they leave behind.
//!
//! It reads one case, or as on AOJ many and then `0 0 0`. O(HW) time and memory.

use std::io::{self, Read};

/// Returns the row and column, from 0, where the walker of `day` steps off the board.
#[clippy::msrv = "1.31"]
fn exit<'a>(rows: impl Iterator<Item = &'a str>, cols: usize, day: usize) -> (usize, usize) {
    // For each column, how many of the earlier walkers enter the current row from above.
    let mut from_above = vec![0; cols];
    from_above[0] = day - 1;
    let (mut walker_row, mut walker_col) = (0, 0);
    // The current row's arrows as the walker of `day` finds them. 1 points right and 0 down.
    let mut arrows_on_day = vec![0; cols];
    for line in rows {
        let arrows = line.bytes().filter(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
        let mut from_left = 0;
        for ((above, on_day), arrow) in from_above.iter_mut().zip(&mut arrows_on_day).zip(arrows) {
            let visits = from_left + *above;
            from_left = (visits + arrow) / 2;
            *above = visits - from_left;
            *on_day = (visits + arrow) % 2;
        }
        walker_col += arrows_on_day[walker_col..].iter().take_while(|&&arrow| arrow == 1).count();
        if walker_col < cols {
            walker_row += 1;
        }
    }
    (walker_row, walker_col)
}

#[clippy::msrv = "1.31"]
fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    // An old test file may end with a Ctrl-Z or NUL byte.
    let text = text.trim_end_matches(|character| character <= ' ');
    let mut lines = text.split(&['\n', '\r'][..]).filter(|line| !line.trim().is_empty());
    while let Some(line) = lines.next() {
        let header: Vec<usize> =
            line.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let (rows, cols, day) = (header[0], header[1], header[2]);
        if rows == 0 {
            assert!(lines.next().is_none(), "expected nothing after 0 0 0");
            break;
        }
        let (row, col) = exit(lines.by_ref().take(rows), cols, day);
        println!("{} {}", row + 1, col + 1);
    }
}
