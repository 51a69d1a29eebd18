//! A generator of test cases for the three problems.

use std::ffi::OsStr;
use std::io::Write;
use std::process::ExitCode;

use grid_core::{Cell, Direction, Shape};
use support::random::{Random, write_grid};
use support::{Outcome, number};

const HELP: &str = "\
usage: generate PROBLEM SEED [MAX]

Writes one case of commute, rabbit or coaster within the contest's limits.
Seeds 0 to 39 are a test set: the extreme sizes, and cases that the usual wrong
solutions fail. Later ones, up to 2^64 - 1, are random. A seed gives the same
bytes on every machine.

With MAX, which is 2 or more, every seed is random, and no number in the case is
above MAX. Small cases are the ones to stress a solution with, and to draw.
";

/// The `commute` cases of the first seeds: rows, columns, day, and the percentage of right arrows.
const BOARDS: [(u32, u32, u32, u32); 20] = [
    (1, 1, 1, 0),
    (1, 1, 1, 100),
    (1, 1, 10_000_000, 100),
    (2, 2, 2, 50),
    (3, 5, 1, 50),
    (1, 1000, 1, 100),
    (1000, 1, 1, 0),
    (1, 1000, (1 << 23) + 1, 0),
    (1000, 1, 1 << 23, 100),
    (2, 1000, 10_000_000, 98),
    (1000, 2, 10_000_000, 2),
    (40, 1000, 9_999_999, 50),
    (1000, 40, 9_999_999, 50),
    (1000, 1000, 1, 50),
    (1000, 1000, 2, 50),
    (1000, 1000, (1 << 16) + 1, 50),
    (1000, 1000, 10_000_000, 0),
    (1000, 1000, 10_000_000, 100),
    (1000, 1000, 10_000_000, 50),
    (999, 1000, 9_999_999, 50),
];

/// The `rabbit` cases of the first seeds: the table's side, and the parts of the walk.
/// A part `(count, letters)` is `count` moves, each drawn from `letters`.
const WALKS: [(u32, &[(u32, &str)]); 14] = [
    (2, &[(1, "R")]),
    (2, &[(1, "D")]),
    (2, &[(300_000, "UDLR")]),
    // These pass the longest antidiagonal, and are asymmetric: a solution that swaps rows and
    // columns there would get the sum of a symmetric walk right.
    (3, &[(2, "R"), (2, "D"), (1, "U"), (1, "L")]),
    (4, &[(3, "D"), (3, "R"), (1, "U"), (1, "L")]),
    (100_000, &[(1, "D")]),
    (100_000, &[(300_000, "UDLR")]),
    // Along the edges, through the ends of every antidiagonal.
    (100_000, &[(99_999, "R"), (99_999, "D"), (99_999, "L")]),
    (99_999, &[(99_998, "D"), (99_998, "R"), (99_998, "U")]),
    // To and fro over the longest antidiagonal.
    (100_000, &[(99_999, "DR"), (200_001, "UDLR")]),
    (99_999, &[(99_998, "DR"), (200_000, "UDLR")]),
    // To the far corner, where the numbers pass 2^31, 2^32 and 2^33.
    (46_341, &[(92_680, "DR"), (1000, "UDLR")]),
    (65_536, &[(131_070, "DR"), (1000, "UDLR")]),
    (100_000, &[(199_998, "DR"), (100_002, "UDLR")]),
];

/// The `coaster` cases of the first seeds: rows, columns and dips.
/// The dips are cells that get the weights 1, 2, ... in order. All other cells are heavier.
const PARKS: [(u32, u32, &[Cell]); 24] = [
    (2, 2, &[Cell::new(0, 1)]),
    (2, 2, &[Cell::new(1, 0)]),
    (2, 3, &[]),
    (3, 2, &[]),
    (3, 3, &[]),
    (2, 1000, &[Cell::new(1, 998)]),
    (1000, 2, &[Cell::new(998, 1)]),
    (3, 1000, &[]),
    (1000, 3, &[]),
    // The cell to skip lies on each edge, in the top right and bottom left corners, and inside.
    (6, 8, &[Cell::new(0, 3)]),
    (6, 8, &[Cell::new(5, 4)]),
    (6, 8, &[Cell::new(3, 0)]),
    (6, 8, &[Cell::new(2, 7)]),
    (8, 6, &[Cell::new(0, 5)]),
    (8, 6, &[Cell::new(7, 0)]),
    (8, 6, &[Cell::new(3, 2)]),
    (8, 6, &[Cell::new(4, 3)]),
    // The lightest cell has an even row + col, so no path skips only that cell.
    (4, 4, &[Cell::new(0, 0), Cell::new(3, 3), Cell::new(2, 1)]),
    (6, 6, &[Cell::new(2, 2), Cell::new(4, 5)]),
    (1000, 1000, &[Cell::new(500, 500), Cell::new(999, 998)]),
    (1000, 1000, &[]),
    (999, 1000, &[]),
    (1000, 999, &[]),
    (999, 999, &[]),
];

/// Which case to write.
#[derive(Clone, Copy)]
enum Choice {
    /// The case at this index of `BOARDS`, `WALKS` or `PARKS`, or a random one past the list's end.
    ///
    /// Random sizes are drawn even for a listed case. Skipping the draws would change its bytes.
    Listed(usize),
    /// A random case in which no number is above this one.
    UpTo(u32),
}

fn main() -> ExitCode {
    support::run(HELP, |arguments, output| {
        let (problem, seed, max) = match arguments {
            [problem, seed] => (problem, seed, None),
            [problem, seed, max] => (problem, seed, Some(max)),
            _ => return Err("expected the arguments PROBLEM SEED [MAX] (see --help)".into()),
        };
        let seed: u64 = number("a SEED below 2^64", seed)?;
        let choice = match max {
            None => Choice::Listed(usize::try_from(seed).unwrap_or(usize::MAX)),
            Some(max) => Choice::UpTo(parse_max(max)?),
        };
        let random = &mut Random(seed);
        match problem.to_str() {
            Some("commute") => commute(choice, random, output),
            Some("rabbit") => rabbit(choice, random, output),
            Some("coaster") => coaster(choice, random, output),
            _ => Err(support::unexpected("commute, rabbit or coaster", problem)),
        }
    })
}

/// Parses MAX. It saturates at `u32::MAX`, which is above every limit of the contests.
fn parse_max(argument: &OsStr) -> Outcome<u32> {
    let expected = "a MAX from 2 to 2^64 - 1";
    let max: u64 = number(expected, argument)?;
    if max < 2 {
        return Err(support::unexpected(expected, argument));
    }
    Ok(u32::try_from(max).unwrap_or(u32::MAX))
}

fn commute(choice: Choice, random: &mut Random, output: &mut dyn Write) -> Outcome {
    let (rows, cols, day, percent_right) = match choice {
        Choice::Listed(index) => {
            let rows = random.size(2..=1000);
            let cols = random.among(rows / 2..=1000.min(2 * rows));
            let day = random.size(1..=10_000_000);
            BOARDS.get(index).copied().unwrap_or((rows, cols, day, 50))
        }
        Choice::UpTo(max) => {
            let rows = random.among(1..=max.min(1000));
            let cols = random.among(1..=max.min(1000));
            let day = random.among(1..=max.min(10_000_000));
            (rows, cols, day, 50)
        }
    };
    writeln!(output, "{rows} {cols} {day}")?;
    write_grid(rows, cols, output, &mut |_| (random.among(1..=100) <= percent_right).into())
}

fn rabbit(choice: Choice, random: &mut Random, output: &mut dyn Write) -> Outcome {
    // A random walk first heads for the far corner, so that it reaches both halves of the table.
    let random_parts = |outward, aimless| [(outward, "DR"), (aimless, "UDLR")];
    match choice {
        Choice::Listed(index) => {
            let side = random.size(2..=100_000);
            let outward = random.among(0..=2 * side - 2);
            let aimless = random.size(1..=100_000);
            match WALKS.get(index) {
                Some(&(side, parts)) => write_walk(side, parts, random, output),
                None => write_walk(side, &random_parts(outward, aimless), random, output),
            }
        }
        Choice::UpTo(max) => {
            let side = random.among(2..=max.min(100_000));
            let moves = random.among(1..=max.min(300_000));
            let outward = random.among(0..=moves.min(2 * side - 2));
            write_walk(side, &random_parts(outward, moves - outward), random, output)
        }
    }
}

/// Writes a `rabbit` case with `parts` as in `WALKS`. A move off the table is drawn again.
fn write_walk(
    side: u32,
    parts: &[(u32, &str)],
    random: &mut Random,
    output: &mut dyn Write,
) -> Outcome {
    let table = Shape::new(side, side)?;
    let mut cell = Cell::new(0, 0);
    let mut moves = String::new();
    for &(len, letters) in parts {
        let choices: Vec<_> = letters.chars().filter_map(Direction::from_letter).collect();
        let end = moves.len() + len as usize;
        while moves.len() < end {
            let direction = choices[random.among(0..=choices.len() as u32 - 1) as usize];
            if let Some(next) = table.travel(cell, direction.into()) {
                moves.push(direction.letter());
                cell = next;
            }
        }
    }
    Ok(writeln!(output, "{side} {}\n{moves}", moves.len())?)
}

fn coaster(choice: Choice, random: &mut Random, output: &mut dyn Write) -> Outcome {
    // A path skips a cell only if both sides are even, so half of the cases are rounded to that.
    let force_even = random.among(0..=1) == 0;
    let round = |side: u32| if force_even { side - side % 2 } else { side };
    let (rows, cols, dips) = match choice {
        Choice::Listed(index) => {
            let rows = round(random.size(2..=1000));
            let cols = round(random.size(2..=1000));
            PARKS.get(index).copied().unwrap_or((rows, cols, &[]))
        }
        Choice::UpTo(max) => {
            let rows = round(random.among(2..=max.min(1000)));
            let cols = round(random.among(2..=max.min(1000)));
            (rows, cols, &[][..])
        }
    };
    let max_weight = match choice {
        Choice::Listed(_) => 999,
        Choice::UpTo(max) => max.min(999),
    };
    writeln!(output, "{rows} {cols}")?;
    write_grid(rows, cols, output, &mut |cell| match dips.iter().position(|&dip| dip == cell) {
        Some(place) => place as u32 + 1,
        None => random.among(dips.len() as u32 + 1..=max_weight),
    })
}
