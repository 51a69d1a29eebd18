//! The solutions that editorials give for the three contest problems, in ordinary Rust.

use grid_core::{Cell, Direction};
use grid_toggle_walk::Exit;

/// Fills a table with every cell's visits by the first `walks` walkers, and then walks once.
pub(crate) fn exit(arrows: &[u8], cols: usize, walks: u32) -> Exit {
    let (rows, stride) = (arrows.len() / cols, cols + 1);
    let mut visits = vec![0_u32; (rows + 1) * stride];
    visits[0] = walks;
    for row in 0..rows {
        for col in 0..cols {
            let here = visits[row * stride + col];
            let right = (here + u32::from(arrows[row * cols + col])) / 2;
            visits[row * stride + col + 1] += right;
            visits[(row + 1) * stride + col] += here - right;
        }
    }
    let (mut row, mut col) = (0, 0);
    while row < rows && col < cols {
        if (visits[row * stride + col] + u32::from(arrows[row * cols + col])) % 2 == 1 {
            col += 1;
        } else {
            row += 1;
        }
    }
    if col == cols { Exit::Right { row: row as u32 } } else { Exit::Bottom { col: col as u32 } }
}

/// Sums the ranks along a walk from the top left, with the formula once for each move.
pub(crate) fn rank_sum(side: i64, moves: &[Direction]) -> u128 {
    let in_triangle = |row: i64, col: i64| {
        let diagonal = row + col;
        diagonal * (diagonal + 1) / 2 + if diagonal % 2 == 1 { row } else { col }
    };
    let (mut row, mut col, mut sum) = (0, 0, 0);
    for &direction in moves {
        row += [-1, 1, 0, 0][direction as usize];
        col += [0, 0, -1, 1][direction as usize];
        sum += if row + col < side {
            in_triangle(row, col)
        } else {
            side * side - 1 - in_triangle(side - 1 - row, side - 1 - col)
        };
    }
    sum as u128
}

/// Parses a case with two even sides, and returns the best total and the cell to skip.
pub(crate) fn best_total(text: &str) -> (u128, Option<Cell>) {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u32>().unwrap());
    let (rows, cols) = (numbers.next().unwrap(), numbers.next().unwrap());
    let (mut total, mut least, mut skipped) = (0_u64, u32::MAX, None);
    for row in 0..rows {
        for col in 0..cols {
            let weight = numbers.next().unwrap();
            total += u64::from(weight);
            if (row + col) % 2 == 1 && weight < least {
                (least, skipped) = (weight, Some(Cell::new(row, col)));
            }
        }
    }
    ((total - u64::from(least)).into(), skipped)
}
