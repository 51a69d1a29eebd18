//! The cells by rank of codecs' blocks: sides of 2, 4, 8, 16 or 32, and the smaller squares.
//!
//! Each table is a constant of its own, and an order finds its table when it is made. So a `const`
//! order links no other, at any optimisation level.

use core::hash::{Hash, Hasher};

use grid_core::Shape;
use grid_core::internal::Entry;

use crate::Pattern;

/// It follows from the shape and the pattern, so it takes no part in comparisons.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub(crate) Option<&'static [Entry]>);

impl PartialEq for Table {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Table {}

impl Hash for Table {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

type ByPattern = [&'static [Entry]; 4];

macro_rules! by_shape {
    ($($side:literal)+) => { by_shape!([$($side)+] $($side)+) };
    ($sides:tt $($rows:literal)+) => { [$(by_shape!(@row $rows $sides)),+] };
    (@row $rows:literal [$($cols:literal)+]) => {
        [$(Block::<$rows, $cols, { $rows * $cols }>::TABLES),+]
    };
}

const POWERS_OF_TWO: [[ByPattern; 5]; 5] = by_shape!(2 4 8 16 32);

#[inline(always)]
pub(crate) const fn find(shape: Shape, pattern: Pattern) -> Table {
    let (rows, cols) = (shape.rows(), shape.cols());
    let (row, col) = (rows.trailing_zeros().wrapping_sub(1), cols.trailing_zeros().wrapping_sub(1));
    let tables = match (rows, cols) {
        _ if row < 5 && col < 5 && rows == 2 << row && cols == 2 << col => {
            &POWERS_OF_TWO[row as usize][col as usize]
        }
        (3, 3) => &Block::<3, 3, 9>::TABLES,
        (5, 5) => &Block::<5, 5, 25>::TABLES,
        (6, 6) => &Block::<6, 6, 36>::TABLES,
        (7, 7) => &Block::<7, 7, 49>::TABLES,
        _ => return Table(None),
    };
    Table(Some(tables[pattern as usize]))
}

struct Block<const ROWS: u32, const COLS: u32, const AREA: usize>;

impl<const ROWS: u32, const COLS: u32, const AREA: usize> Block<ROWS, COLS, AREA> {
    const TABLES: ByPattern = [
        &Self::table(Pattern::Zigzag),
        &Self::table(Pattern::ZigzagDown),
        &Self::table(Pattern::Up),
        &Self::table(Pattern::Down),
    ];

    /// By a walk, which the compiler evaluates far sooner than `cell` for each rank.
    const fn table(pattern: Pattern) -> [Entry; AREA] {
        let (mut table, mut rank, mut diagonal) = ([Entry(0); AREA], 0, 0_u32);
        let (per_row, last_row) = (Entry::ROW as u32 + COLS, ROWS - 1);
        while rank < AREA {
            let top = diagonal.saturating_sub(COLS - 1);
            let bottom = if diagonal < last_row { diagonal } else { last_row };
            let (row, step) =
                if pattern.runs_down(diagonal as u64) { (top, 1) } else { (bottom, -1) };
            let (mut entry, step) =
                ((row * per_row + diagonal - row) as i32, step * (per_row as i32 - 1));
            let end = rank + (bottom - top) as usize + 1;
            while rank < end {
                table[rank] = Entry(entry as u16);
                entry += step;
                rank += 1;
            }
            diagonal += 1;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_documented_shapes_have_a_table() {
        for (rows, cols) in (1..=64).flat_map(|rows| (1..=64).map(move |cols| (rows, cols))) {
            let powers = [rows, cols].iter().all(|side| [2, 4, 8, 16, 32].contains(side));
            let listed = powers || (rows == cols && (2..8).contains(&rows));
            let table = find(Shape::new(rows, cols).unwrap(), Pattern::Up).0;
            assert_eq!(table.map(<[Entry]>::len), listed.then_some((rows * cols) as usize));
        }
    }
}
