//! Compares the method for wide grids, and the shortcut, with the exact DP, which needs no proof.

use fastrand::Rng;

use super::random::{any_cell, any_corner, cell_near};
use super::*;
use crate::{Grid, verify_best_path};

/// Makes a grid of heavy cells, with one or two cheap patches at a corner, the border or an end.
/// Now and then one corner outweighs all other cells.
fn aimed_weights(random: &mut Rng, shape: Shape, ends: [Cell; 2]) -> Grid<u32> {
    let mut weights = Grid::from_fn(shape, |_| 50 + random.u32(..20)).unwrap();
    let mut view = weights.view_mut();
    for _ in 0..=random.u32(..2) {
        let (corner, any) = (any_corner(random, shape), any_cell(random, shape));
        let border = [Cell::new(corner.row, any.col), Cell::new(any.row, corner.col)];
        let aim = [corner, corner, border[0], border[1], ends[0], ends[1]][random.usize(..6)];
        let (reach, top) = (1 + random.u32(..2), 1 + random.u32(..9));
        for cell in shape.cells() {
            let distance = cell.row.abs_diff(aim.row) + cell.col.abs_diff(aim.col);
            if distance <= reach && random.u32(..8) > 0 {
                *view.get_mut(cell).unwrap() = random.u32(..top);
            }
        }
    }
    if random.u32(..8) == 0 {
        *view.get_mut(any_corner(random, shape)).unwrap() = 10_000;
    }
    weights
}

/// Asserts that the wide method and the DP find the same total. Returns how many cells the wide
/// method skipped.
fn compare(
    random: &mut Rng,
    shape: Shape,
    [start, end]: [Cell; 2],
    transitions: &mut Transitions,
) -> usize {
    let weights = aimed_weights(random, shape, [start, end]);
    let all = checked_total(weights.view()).unwrap();
    let wide = on_wide_grid(weights.view(), all, start, end).unwrap();
    assert_matches_dp(weights.view(), &wide, transitions);
    wide.skipped().count()
}

fn assert_matches_dp(
    weights: GridView<'_, u32>,
    found: &Route<u128>,
    transitions: &mut Transitions,
) {
    let (start, end, all) = (found.start(), found.end(), checked_total(weights).unwrap());
    let exact = weighed(weights, None, by_dp(weights, all, [start, end], transitions).unwrap());
    let exact = exact.unwrap();
    assert_eq!(found.total(), exact.total(), "{start} {end} {weights:?}");
    for path in [found, &exact] {
        let verdict = verify_best_path(weights, start, end, path.moves());
        assert_eq!(verdict, Ok(exact.total()), "{start} {end} {weights:?}");
    }
}

#[test]
fn the_shortcut_matches_the_dp_for_all_ends_of_small_narrow_grids() {
    let (mut random, mut tried, mut stretched) = (Rng::with_seed(3), 0, 0);
    for width in 2..wide::MIN_SIDE {
        let mut transitions = Transitions::new(width).unwrap();
        for (length, start) in (width..=9).flat_map(|len| (0..width * len).map(move |at| (len, at)))
        {
            let lying = Shape::new(width, length).unwrap();
            let shape = if random.bool() { lying } else { lying.transposed() };
            let start = shape.cell(start.into()).unwrap();
            for end in shape.cells().filter(|&end| end != start) {
                let weights = aimed_weights(&mut random, shape, [start, end]);
                let Some(route) = shortcut::find(weights.view(), start, end) else { continue };
                assert_eq!((route.start(), route.end()), (start, end));
                tried += 1;
                stretched += u32::from(length == 9 && route.skipped().count() > 0);
                let route = weighed(weights.view(), None, route).unwrap();
                assert_matches_dp(weights.view(), &route, &mut transitions);
            }
        }
    }
    assert!(tried > 10_000 && stretched > 1000, "{tried} {stretched}");
}

#[test]
fn the_wide_method_matches_the_dp() {
    let (mut random, mut counts) = (Rng::with_seed(1), [0; 8]);
    for (rows, cols, cases) in [(6, 6, 300), (6, 7, 200), (9, 6, 100), (7, 7, 400), (8, 8, 40)] {
        let (shape, mut transitions) =
            (Shape::new(rows, cols).unwrap(), Transitions::new(rows.min(cols)).unwrap());
        for _ in 0..cases {
            let corner = any_corner(&mut random, shape);
            let ends = [1, 2 + 6 * random.u32(..2)]
                .map(|reach| cell_near(&mut random, shape, corner, reach));
            if ends[0] != ends[1] {
                counts[compare(&mut random, shape, ends, &mut transitions).min(7)] += 1;
            }
        }
    }
    assert!([0, 1, 2, 3, 4, 6].iter().all(|&skipped| counts[skipped] > 0), "{counts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn the_wide_method_matches_the_dp_for_all_ends() {
    let mut random = Rng::with_seed(2);
    for (rows, cols, times) in
        [(6, 6, 16), (6, 7, 8), (6, 10, 2), (7, 7, 16), (7, 8, 2), (7, 9, 4), (8, 8, 2)]
    {
        let (shape, mut transitions) =
            (Shape::new(rows, cols).unwrap(), Transitions::new(rows).unwrap());
        for start in shape.cells() {
            for end in shape.cells().filter(|&end| end > start) {
                for _ in 0..times {
                    compare(&mut random, shape, [start, end], &mut transitions);
                }
            }
        }
    }
}
