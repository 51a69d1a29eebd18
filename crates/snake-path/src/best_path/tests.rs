//! The method for wide grids against the exact sweep.

use quickcheck::Gen;

use super::*;
use crate::{Grid, Shape, verify_best_path};

pub(super) struct Random(Gen);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Gen::from_size_and_seed(1, seed))
    }

    pub(super) fn below(&mut self, bound: u32) -> u32 {
        // `arbitrary` favours extreme values, and `choose` does not.
        let digits: [u64; 16] = core::array::from_fn(|digit| digit as u64);
        let number = (0..10).fold(0, |number, _| number << 4 | self.0.choose(&digits).unwrap());
        (number % u64::from(bound)) as u32
    }

    /// A cell within `reach` rows and columns of that one.
    pub(super) fn near(&mut self, shape: Shape, cell: Cell, reach: u32) -> Cell {
        let mut near = |at: u32, side: u32| {
            let first = at.saturating_sub(reach);
            first + self.below(at.saturating_add(reach).min(side - 1) - first + 1)
        };
        Cell::new(near(cell.row, shape.rows()), near(cell.col, shape.cols()))
    }

    pub(super) fn corner(&mut self, shape: Shape) -> Cell {
        shape.corner(Corner::ALL[self.below(4) as usize])
    }

    pub(super) fn cell(&mut self, shape: Shape) -> Cell {
        Cell::new(self.below(shape.rows()), self.below(shape.cols()))
    }
}

fn cells(shape: Shape) -> impl Iterator<Item = Cell> + Clone {
    (0..shape.area()).map(move |position| shape.cell_at(position))
}

/// Dear cells, and one or two cheap patches at a corner, the border or an end. Now and then one
/// corner outweighs the rest.
fn aimed_weights(random: &mut Random, shape: Shape, ends: [Cell; 2]) -> Grid<u32> {
    let mut weights = Grid::from_fn(shape, |_| 50 + random.below(20)).unwrap();
    let mut view = weights.view_mut();
    for _ in 0..=random.below(2) {
        let (corner, any) = (random.corner(shape), random.cell(shape));
        let border = [Cell::new(corner.row, any.col), Cell::new(any.row, corner.col)];
        let aim =
            [corner, corner, border[0], border[1], ends[0], ends[1]][random.below(6) as usize];
        let (reach, top) = (1 + random.below(2), 1 + random.below(9));
        for cell in cells(shape) {
            let distance = cell.row.abs_diff(aim.row) + cell.col.abs_diff(aim.col);
            if distance <= reach && random.below(8) > 0 {
                *view.get_mut(cell).unwrap() = random.below(top);
            }
        }
    }
    if random.below(8) == 0 {
        *view.get_mut(random.corner(shape)).unwrap() = 10_000;
    }
    weights
}

/// Returns how many cells the wide method skipped.
fn compare(
    random: &mut Random,
    shape: Shape,
    [start, end]: [Cell; 2],
    table: &mut Transitions,
) -> usize {
    let weights = aimed_weights(random, shape, [start, end]);
    let exact = on_narrow_grid(weights.view(), start, end, table).unwrap();
    let wide = on_wide_grid(weights.view(), start, end).unwrap();
    assert_eq!(wide.total(), exact.total(), "{start} {end} {weights:?}");
    for path in [&wide, &exact] {
        let verdict = verify_best_path(weights.view(), start, Some(end), path.moves());
        assert_eq!(verdict, Ok(exact.total()), "{start} {end} {weights:?}");
    }
    wide.skipped().count()
}

#[test]
fn the_wide_method_matches_the_sweep() {
    let (mut random, mut counts) = (Random::new(1), [0; 8]);
    for (rows, cols, cases) in [(6, 6, 300), (6, 7, 200), (9, 6, 100), (7, 7, 400), (8, 8, 40)] {
        let (shape, mut table) =
            (Shape::new(rows, cols).unwrap(), Transitions::new(rows.min(cols)));
        for _ in 0..cases {
            let corner = random.corner(shape);
            let ends = [1, 2 + 6 * random.below(2)].map(|reach| random.near(shape, corner, reach));
            if ends[0] != ends[1] {
                counts[compare(&mut random, shape, ends, &mut table).min(7)] += 1;
            }
        }
    }
    assert!([0, 1, 2, 3, 4, 6].iter().all(|&skipped| counts[skipped] > 0), "{counts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn the_wide_method_matches_the_sweep_for_all_ends() {
    let mut random = Random::new(2);
    for (rows, cols, times) in
        [(6, 6, 16), (6, 7, 8), (6, 10, 2), (7, 7, 16), (7, 8, 2), (7, 9, 4), (8, 8, 2)]
    {
        let (shape, mut table) = (Shape::new(rows, cols).unwrap(), Transitions::new(rows));
        for start in cells(shape) {
            for end in cells(shape).filter(|&end| end > start) {
                for _ in 0..times {
                    compare(&mut random, shape, [start, end], &mut table);
                }
            }
        }
    }
}
