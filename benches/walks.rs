//! Queries and walks on a zigzag table of 10^10 cells.

use std::hint::{black_box, select_unpredictable};

use criterion::Criterion;
use fastrand::Rng;
use zigzag_diagonal::{Cell, DiagonalOrder, Direction, Pattern, Run, Shape, Walk};

use crate::support::{add_textbook, compare, shape, wander};
use crate::textbook;
use crate::walk_loops::{closed_form, rank_sum};

const SIDE: u32 = 100_000;
const SHAPE: Shape = Shape::fixed::<SIDE, SIDE>();
const ORDER: DiagonalOrder = DiagonalOrder::new(SHAPE, Pattern::Zigzag);

/// For squares only, with a float root, which is right up to sides of about 2^25.
#[inline(always)]
fn float_inverse(side: i64, rank: i64) -> Cell {
    let from_end = side * side - 1 - rank;
    let (mirrored, rank) = (from_end < rank, rank.min(from_end));
    // Adding 2^52 rounds the root into the low bits, which is faster than a saturating `as`.
    let root = ((2 * rank + 2) as f64).sqrt() + (1_u64 << 52) as f64;
    let diagonal = i64::from(root.to_bits() as u32) - 1;
    let along = rank - ((diagonal * diagonal + diagonal) >> 1);
    let row = select_unpredictable(diagonal & 1 == 1, along, diagonal - along);
    let flip = |index: i64| select_unpredictable(mirrored, side - 1 - index, index) as u32;
    Cell::new(flip(row), flip(diagonal - row))
}

fn walks(criterion: &mut Criterion) {
    let (corner, middle) = (Cell::new(0, 0), Cell::new(SIDE / 2, SIDE / 2));
    let near_antidiagonal = |cell: Cell| (cell.row + cell.col).abs_diff(SIDE) < 4;
    for (group, start, moves) in [
        // Five moves forward to one back cover the 200,000 between the corners in 300,000.
        ("zigzag_walk", corner, wander(SHAPE, corner, 300_000, "UDDDDDLRRRRR", |_| true)),
        ("zigzag_walk_near_edges", corner, wander(SHAPE, corner, 300_000, "UDLR", |_| true)),
        (
            "zigzag_walk_along_edge",
            corner,
            wander(SHAPE, corner, 300_000, "UDLRR", |cell| cell.row < 3),
        ),
        (
            "zigzag_walk_antidiagonal",
            middle,
            wander(SHAPE, middle, 300_000, "UDLR", near_antidiagonal),
        ),
    ] {
        let library = || {
            let mut walk = Walk::new(black_box(ORDER), start).unwrap();
            walk.follow(black_box(&moves)).unwrap();
            walk.rank_sum()
        };
        let baseline = if start == middle { rank_sum::<true> } else { rank_sum::<false> };
        compare(
            criterion,
            group,
            || baseline(black_box(SIDE.into()), start, black_box(&moves)),
            library,
        );
        if group == "zigzag_walk" {
            let textbook = || textbook::rank_sum(black_box(SIDE.into()), black_box(&moves));
            add_textbook(criterion, group, library(), textbook);
        }
    }
}

fn queries(criterion: &mut Criterion) {
    let mut random = Rng::with_seed(1);
    let ranks: Vec<u64> = (0..100_000).map(|_| random.u64(..SHAPE.area())).collect();
    let cells: Vec<Cell> = ranks.iter().filter_map(|&rank| ORDER.cell(rank)).collect();
    let (order, side) = (black_box(ORDER), black_box(i64::from(SIDE)));
    let library = || black_box(&cells).iter().filter_map(|&cell| order.rank(cell)).sum::<u64>();
    let rank = |&cell: &Cell| closed_form(side as u32, cell);
    compare(criterion, "zigzag_rank", || black_box(&cells).iter().map(rank).sum(), library);
    let is_inside = |cell: &&Cell| cell.row < side as u32 && cell.col < side as u32;
    let checked = || black_box(&cells).iter().filter(is_inside).map(rank).sum();
    compare(criterion, "zigzag_rank_checked", checked, library);
    let digest = |cell: Cell| u64::from(cell.row) << 20 | u64::from(cell.col);
    compare(
        criterion,
        "zigzag_cell",
        || black_box(&ranks).iter().map(|&rank| digest(float_inverse(side, rank as i64))).sum(),
        || black_box(&ranks).iter().filter_map(|&rank| order.cell(rank)).map(digest).sum::<u64>(),
    );
}

fn sums(criterion: &mut Criterion) {
    let (mut group, start) = (criterion.benchmark_group("zigzag_sum"), Cell::new(30_000, 123));
    group.bench_function("block", |bencher| {
        bencher
            .iter(|| black_box(ORDER).rank_sum(black_box(start), black_box(shape(60_000, 90_000))));
    });
    group.bench_function("run", |bencher| {
        bencher.iter(|| {
            let mut walk = Walk::new(black_box(ORDER), black_box(start)).unwrap();
            walk.run(black_box(Run::new(Direction::Right, 90_000))).map(|()| walk.rank_sum())
        });
    });
}

pub(crate) fn all(criterion: &mut Criterion) {
    walks(criterion);
    queries(criterion);
    sums(criterion);
}
