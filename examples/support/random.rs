//! Random numbers, and grids of them, for the generator.

use std::io::Write;
use std::ops::RangeInclusive;

use grid_core::Cell;

use crate::Outcome;

/// Writes `value(cell)` for each cell: one row per line, with single spaces between values.
pub fn write_grid(
    rows: u32,
    cols: u32,
    output: &mut dyn Write,
    value: &mut dyn FnMut(Cell) -> u32,
) -> Outcome {
    for row in 0..rows {
        for col in 0..cols {
            let separator = if col + 1 < cols { ' ' } else { '\n' };
            write!(output, "{}{separator}", value(Cell::new(row, col)))?;
        }
    }
    Ok(())
}

/// The `SplitMix64` generator. It is written out here, because a seed must always give the same
/// case, and a crate might change its numbers in a new version.
#[derive(Debug)]
pub struct Random(pub u64);

impl Random {
    /// Draws a number uniformly from `range`.
    pub fn among(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let mixed = mixed ^ (mixed >> 31);
        let count = u64::from(range.end() - range.start() + 1);
        range.start() + (mixed % count) as u32
    }

    /// Draws from `range` with its end divided by 1, 10 or 100, so that small sizes are common.
    pub fn size(&mut self, range: RangeInclusive<u32>) -> u32 {
        let most = range.end() / 10_u32.pow(self.among(0..=2));
        self.among(*range.start()..=most)
    }
}
