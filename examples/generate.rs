//! A generator of test cases for the three problems.

mod support;

use std::io::Write;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use grid_core::{Cell, Direction, Shape};
use support::Outcome;

const HELP: &str = "\
usage: generate PROBLEM SEED

Writes one case of commute, rabbit or coaster within the contest's limits.
Seeds 0 to 39 are a test set: the extreme sizes, and cases that the usual wrong
solutions fail. Later ones, up to 2^64 - 1, are random. A seed gives the same
bytes on every machine.
";

/// From seed 0 on: rows, columns, the day, and how many in 100 arrows point right.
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

/// From seed 0 on: the side, and the walk's parts. Each is so many moves, drawn from its letters.
const WALKS: [(u32, &[(u32, &str)]); 14] = [
    (2, &[(1, "R")]),
    (2, &[(1, "D")]),
    (2, &[(300_000, "UDLR")]),
    (3, &[(2, "R"), (2, "D"), (2, "L"), (2, "U")]),
    (4, &[(3, "D"), (3, "R"), (3, "U"), (3, "L")]),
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

/// From seed 0 on: rows, columns, and cells that are lighter than all others, the lightest first.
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
    // The cell to skip on each edge, in the free corners and inside.
    (6, 8, &[Cell::new(0, 3)]),
    (6, 8, &[Cell::new(5, 4)]),
    (6, 8, &[Cell::new(3, 0)]),
    (6, 8, &[Cell::new(2, 7)]),
    (8, 6, &[Cell::new(0, 5)]),
    (8, 6, &[Cell::new(7, 0)]),
    (8, 6, &[Cell::new(3, 2)]),
    (8, 6, &[Cell::new(4, 3)]),
    // The lightest cell has the colour that can't be skipped alone.
    (4, 4, &[Cell::new(0, 0), Cell::new(3, 3), Cell::new(2, 1)]),
    (6, 6, &[Cell::new(2, 2), Cell::new(4, 5)]),
    (1000, 1000, &[Cell::new(500, 500), Cell::new(999, 998)]),
    (1000, 1000, &[]),
    (999, 1000, &[]),
    (1000, 999, &[]),
    (999, 999, &[]),
];

fn main() -> ExitCode {
    support::run(HELP, |arguments, output| {
        let [problem, seed] = arguments else {
            return Err("expected the arguments PROBLEM SEED (see --help)".into());
        };
        let number = seed.to_str().and_then(|seed| seed.parse().ok());
        let seed = number.ok_or_else(|| support::unexpected("a SEED below 2^64", seed))?;
        // A seed picks that entry of its problem's list. Past the list's end, the sizes are random too.
        let listed = usize::try_from(seed).unwrap_or(usize::MAX);
        let random = &mut Random(seed);
        match problem.to_str() {
            Some("commute") => commute(listed, random, output),
            Some("rabbit") => rabbit(listed, random, output),
            Some("coaster") => coaster(listed, random, output),
            _ => Err(support::unexpected("commute, rabbit or coaster", problem)),
        }
    })
}

fn commute(listed: usize, random: &mut Random, output: &mut dyn Write) -> Outcome {
    let side = random.size(2..=1000);
    let drawn =
        (side, random.among(side / 2..=1000.min(2 * side)), random.size(1..=10_000_000), 50);
    let (rows, cols, day, share) = *BOARDS.get(listed).unwrap_or(&drawn);
    writeln!(output, "{rows} {cols} {day}")?;
    write_grid(rows, cols, output, |_| (random.among(1..=100) <= share).into())
}

fn rabbit(listed: usize, random: &mut Random, output: &mut dyn Write) -> Outcome {
    let side = random.size(2..=100_000);
    let drawn = [(random.among(0..=2 * side - 2), "DR"), (random.size(1..=100_000), "UDLR")];
    let (side, parts) = WALKS.get(listed).copied().unwrap_or((side, &drawn));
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

fn coaster(listed: usize, random: &mut Random, output: &mut dyn Write) -> Outcome {
    // Only two even sides leave a choice, so they come up more often than not.
    let mask = if random.among(0..=1) == 0 { !1 } else { !0 };
    let drawn = (random.size(2..=1000) & mask, random.size(2..=1000) & mask, &[][..]);
    let (rows, cols, dips) = *PARKS.get(listed).unwrap_or(&drawn);
    writeln!(output, "{rows} {cols}")?;
    write_grid(rows, cols, output, |cell| match dips.iter().position(|&dip| dip == cell) {
        Some(place) => place as u32 + 1,
        None => random.among(dips.len() as u32 + 1..=999),
    })
}

fn write_grid(
    rows: u32,
    cols: u32,
    output: &mut dyn Write,
    mut value: impl FnMut(Cell) -> u32,
) -> Outcome {
    for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col))) {
        write!(output, "{}{}", value(cell), if cell.col + 1 < cols { ' ' } else { '\n' })?;
    }
    Ok(())
}

/// The `SplitMix64` generator. It is written out here, because a seed has to give the same case for
/// good, and a crate might change its numbers in a new version.
struct Random(u64);

impl Random {
    fn among(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        range.start() + ((mixed ^ mixed >> 31) % u64::from(range.end() - range.start() + 1)) as u32
    }

    /// As `among`, but often with fewer digits.
    fn size(&mut self, range: RangeInclusive<u32>) -> u32 {
        let most = range.end() / 10_u32.pow(self.among(0..=2));
        self.among(*range.start()..=most)
    }
}
