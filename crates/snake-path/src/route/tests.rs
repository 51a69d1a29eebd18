//! Looks for a revisit in plans that are too long to walk.

use std::vec::Vec;

use super::*;
use crate::{Course, avoiding_route, covering_path, covering_path_from, plan};

/// Opposite corners of a rectangle, the top left first.
type Block = [Cell; 2];

fn block(a: Cell, b: Cell) -> Block {
    [Cell::new(a.row.min(b.row), a.col.min(b.col)), Cell::new(a.row.max(b.row), a.col.max(b.col))]
}

/// The cells that a weave lands on: a first line, whole lines with their steps, and a last step.
fn blocks(weave: &Weave, at: Cell) -> impl Iterator<Item = Block> {
    let (first, end) = (weave.runs.start, weave.runs.end);
    let landing = move |index| moved(weave.cell_before(index, at), weave.run(index).direction, 1);
    let run = move |index| block(landing(index), weave.cell_before(index + 1, at));
    let lines = first | 1..(end - 1) | 1;
    let whole = (!lines.is_empty()).then(|| {
        let far = weave.cell_before(lines.start + 2, at);
        let depth = ((lines.end - lines.start) / 2 - 1) as u32;
        block(landing(lines.start), moved(far, weave.across, depth))
    });
    let (line, step) = (first % 2 == 0, end % 2 == 0);
    [line.then(|| run(first)), whole, step.then(|| run(end - 1))].into_iter().flatten()
}

/// The path's cells and the skipped ones tile the grid, and it ends on `end`.
pub(crate) fn assert_tiles(shape: Shape, plan: &Plan, end: Cell, skipped: &[Cell]) {
    let mut tiles: Vec<Block> = skipped.iter().chain([&plan.start]).map(|&at| [at, at]).collect();
    let mut at = plan.start;
    for weave in &plan.weaves {
        tiles.extend(blocks(weave, at));
        at = weave.cell_before(weave.runs.end, at);
    }
    let area = |[a, b]: &Block| u64::from(b.row - a.row + 1) * u64::from(b.col - a.col + 1);
    assert_eq!((at, tiles.iter().map(area).sum::<u64>()), (end, shape.area()), "{plan:?}");
    assert_eq!(plan.move_count() + 1 + skipped.len() as u64, shape.area(), "{plan:?}");
    tiles.sort_unstable();
    for (index, [first, last]) in tiles.iter().enumerate() {
        let mut level = tiles[index + 1..].iter().take_while(|[other, _]| other.row <= last.row);
        let revisit = level.find(|[a, b]| a.col <= last.col && first.col <= b.col);
        assert!(shape.contains(*last) && revisit.is_none(), "{revisit:?} in {plan:?}");
    }
}

/// Each shape with a side near 2^32, and its cells near the border and the middle.
fn largest_grids() -> impl Iterator<Item = (Shape, Vec<Cell>)> {
    let places = |side: u32| {
        let near = [0, side / 2 - side.min(10) / 4, side.saturating_sub(5)];
        let mut places: Vec<u32> = near.iter().flat_map(|&from| from..side.min(from + 5)).collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter()
    };
    let (short, long) = ([1, 2, 3, 4, 5, 6, 7], [u32::MAX - 1, u32::MAX]);
    let thin = short.into_iter().flat_map(move |a| long.map(|b| [(a, b), (b, a)])).flatten();
    thin.chain(long.into_iter().flat_map(move |a| long.map(|b| (a, b)))).map(move |(rows, cols)| {
        let cells = places(rows).flat_map(|row| places(cols).map(move |col| Cell::new(row, col)));
        (Shape::new(rows, cols).unwrap(), cells.collect())
    })
}

fn check(route: &Route) {
    assert_tiles(route.shape, &route.plan, route.end, route.skipped.as_slice());
    assert!(route.plan.weaves.len() <= 64, "{route:?}");
}

#[test]
fn covering_paths_on_the_largest_grids_revisit_nothing() {
    for (shape, cells) in largest_grids() {
        for &start in &cells {
            covering_path_from(shape, start).iter().for_each(check);
            for &end in &cells {
                let path = covering_path(shape, start, end).inspect(check).map(|path| path.end);
                assert_eq!(path, crate::check_covering_path(shape, start, end).map(|()| end));
            }
        }
    }
}

#[test]
fn routes_round_a_cell_on_the_largest_grids_revisit_nothing() {
    let mut checked = [0, 0];
    for (shape, cells) in largest_grids() {
        for &skipped in &cells {
            checked[0] +=
                avoiding_route(shape, Course::DIAGONAL, skipped).inspect(check).iter().len();
            let Ok(tour) = avoiding_route(shape, Course::Tour, skipped) else { continue };
            for &start in cells.iter().filter(|&&start| start != skipped) {
                check(&plan::opened(tour.clone(), start).unwrap());
                checked[1] += 1;
            }
        }
    }
    assert!(checked[0] > 100 && checked[1] > 10_000, "{checked:?}");
}

#[test]
#[should_panic(expected = "Some([Cell { row: 1, col: 1 }")]
fn a_revisit_is_seen() {
    let mut moves = plan::Moves::default();
    "RDLRR".chars().filter_map(Direction::from_letter).for_each(|way| moves.run(way, 1));
    assert_tiles(Shape::fixed::<2, 3>(), &moves.starting_at(Cell::new(0, 0)), Cell::new(1, 2), &[]);
}
