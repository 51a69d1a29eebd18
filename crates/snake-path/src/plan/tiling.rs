//! For tests: checks a path that is too long to walk, by the blocks of cells that its weaves fill.

use std::vec::Vec;

use grid_core::{Cell, Direction, Shape};

use super::path::Store;
use super::{IndexedPath, Placed, Plan, moved};

/// The top-left and the bottom-right cell of a block.
type Bounds = [Cell; 2];

fn bounds(a: Cell, b: Cell) -> Bounds {
    [Cell::new(a.row.min(b.row), a.col.min(b.col)), Cell::new(a.row.max(b.row), a.col.max(b.col))]
}

/// Splits the cells that `piece` lands on into up to three blocks: a first run along a line, then
/// whole lines that each begin with a move across, then a last move across.
fn blocks(piece: &Placed) -> impl Iterator<Item = Bounds> {
    let weave = &piece.weave;
    let (first, end) = (weave.runs.start, weave.runs.end);
    let landing = |index| moved(piece.cell_before(index), weave.run(index).direction, 1);
    let run = |index| bounds(landing(index), piece.cell_before(index + 1));
    // The moves across are the runs of odd index.
    let middle = first | 1..(end - 1) | 1;
    let whole_lines = (!middle.is_empty()).then(|| {
        let far = piece.cell_before(middle.start + 2);
        let depth = ((middle.end - middle.start) / 2 - 1) as u32;
        bounds(landing(middle.start), moved(far, weave.across, depth))
    });
    let first_line = (first % 2 == 0).then(|| run(first));
    let last_step = (end % 2 == 0).then(|| run(end - 1));
    [first_line, whole_lines, last_step].into_iter().flatten()
}

/// Asserts that a woven path visits every cell but `skipped` once. Returns how many weaves it has.
pub(crate) fn assert_tiles(path: &IndexedPath, skipped: &[Cell]) -> usize {
    let Store::Woven(woven) = &path.store else { panic!("{path:?} is not woven") };
    let mut tiles: Vec<Bounds> = skipped.iter().chain([&path.start]).map(|&at| [at, at]).collect();
    woven.plan.placed(path.start).for_each(|piece| tiles.extend(blocks(&piece)));

    let area = |[a, b]: &Bounds| u64::from(b.row - a.row + 1) * u64::from(b.col - a.col + 1);
    assert_eq!(tiles.iter().map(area).sum::<u64>(), path.shape.area(), "{path:?}");
    assert_eq!(path.move_count + 1 + skipped.len() as u64, path.shape.area(), "{path:?}");
    tiles.sort_unstable();
    for (index, [first, last]) in tiles.iter().enumerate() {
        let mut level = tiles[index + 1..].iter().take_while(|[other, _]| other.row <= last.row);
        let revisit = level.find(|[a, b]| a.col <= last.col && first.col <= b.col);
        assert!(path.shape.contains(*last) && revisit.is_none(), "{revisit:?} in {path:?}");
    }
    woven.plan.weaves().len()
}

#[test]
#[should_panic(expected = "Some([Cell { row: 1, col: 1 }")]
fn a_revisit_is_seen() {
    let mut plan = Plan::new();
    "RDLRR".chars().filter_map(Direction::from_letter).for_each(|way| plan.run(way, 1));
    assert_tiles(&IndexedPath::woven(Shape::fixed::<2, 3>(), Cell::new(0, 0), plan), &[]);
}
