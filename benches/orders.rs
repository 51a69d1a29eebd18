//! Gather, scatter and iteration beside the loops that people write by hand.

mod support;

use std::hint::black_box;

use criterion::Criterion;
use grid_core::{Axis, Corner, GridView, GridViewMut, ScanOrder, Shape};
use snake_path::SnakeOrder;
use support::{compare, compare_fills, shape};
use zigzag_diagonal::{DiagonalOrder, Pattern};

const BLOCK: Shape = Shape::fixed::<8, 8>();
const JPEG: DiagonalOrder = DiagonalOrder::new(BLOCK, Pattern::Zigzag);
/// In and out together take 32 KiB.
const BLOCKS: usize = 128;

#[rustfmt::skip]
static NATURAL: [u8; 64] = [
     0,  1,  8, 16,  9,  2,  3, 10, 17, 24, 32, 25, 18, 11,  4,  5,
    12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13,  6,  7, 14, 21, 28,
    35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51,
    58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63,
];

fn blocks(criterion: &mut Criterion) {
    let input: Vec<i16> = (0..64 * BLOCKS as i16).collect();
    let mut each_block = |group: &str,
                          baseline: &dyn Fn(&[i16], &mut [i16]),
                          library: &dyn Fn(&[i16], &mut [i16])| {
        let input = || black_box(&input);
        compare_fills(
            criterion,
            group,
            64 * BLOCKS,
            |out| baseline(input(), out),
            |out| library(input(), out),
        );
    };
    each_block(
        "gather_8x8",
        &|input, out| {
            in_blocks(input, out, |from, to| {
                (0..64).for_each(|rank| to[rank] = from[usize::from(NATURAL[rank])])
            })
        },
        &|input, out| {
            in_blocks(input, out, |from, to| {
                JPEG.gather(GridView::new(from, BLOCK).unwrap(), .., to).unwrap()
            })
        },
    );
    each_block(
        "scatter_8x8",
        &|input, out| {
            in_blocks(input, out, |from, to| {
                (0..64).for_each(|rank| to[usize::from(NATURAL[rank])] = from[rank])
            })
        },
        &|input, out| {
            in_blocks(input, out, |from, to| {
                JPEG.scatter(from, .., GridViewMut::new(to, BLOCK).unwrap()).unwrap()
            })
        },
    );
}

#[inline(always)]
fn in_blocks(input: &[i16], out: &mut [i16], copy: impl Fn(&[i16; 64], &mut [i16; 64])) {
    for (from, to) in input.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        copy(from, to);
    }
}

/// Calls `visit` with the row and column of each cell of a square, in zigzag order.
#[inline(always)]
fn over_diagonals(side: usize, mut visit: impl FnMut(usize, usize)) {
    for diagonal in 0..2 * side - 1 {
        let rows = diagonal.saturating_sub(side - 1)..diagonal.min(side - 1) + 1;
        if diagonal % 2 == 1 {
            rows.for_each(|row| visit(row, diagonal - row));
        } else {
            rows.rev().for_each(|row| visit(row, diagonal - row));
        }
    }
}

/// Benchmarks gather and scatter. The baselines copy from their first slice to their second.
fn both_ways(
    criterion: &mut Criterion,
    groups: [&str; 2],
    order: impl ScanOrder + Copy,
    gather: impl Fn(&[u32], &mut [u32]),
    scatter: impl Fn(&[u32], &mut [u32]),
) {
    let (order, shape) = (black_box(order), order.shape());
    let input: Vec<u32> = (0..shape.area() as u32).collect();
    let library =
        |out: &mut [u32]| order.gather(GridView::new(&input, shape).unwrap(), .., out).unwrap();
    compare_fills(criterion, groups[0], input.len(), |out| gather(&input, out), library);
    let library =
        |out: &mut [u32]| order.scatter(&input, .., GridViewMut::new(out, shape).unwrap()).unwrap();
    compare_fills(criterion, groups[1], input.len(), |out| scatter(&input, out), library);
}

fn large_zigzags(criterion: &mut Criterion) {
    for side in [32, 256, 1000, 4096] {
        let order = DiagonalOrder::new(shape(side, side), Pattern::Zigzag);
        let side = black_box(side as usize);
        let gather = |from: &[u32], to: &mut [u32]| {
            let mut rank = 0;
            over_diagonals(side, |row, col| (to[rank], rank) = (from[row * side + col], rank + 1));
        };
        let scatter = |from: &[u32], to: &mut [u32]| {
            let mut rank = 0;
            over_diagonals(side, |row, col| (to[row * side + col], rank) = (from[rank], rank + 1));
        };
        both_ways(
            criterion,
            [&format!("gather_{side}"), &format!("scatter_{side}")],
            order,
            gather,
            scatter,
        );
    }
}

fn iteration(criterion: &mut Criterion) {
    // A digest that depends on the order, so that neither loop can be summed in closed form.
    let mix = |digest: u64, row: u32, col: u32| digest.rotate_left(5) ^ u64::from(row << 10 | col);
    let order = DiagonalOrder::new(shape(1000, 1000), Pattern::Zigzag);
    let baseline = || {
        let mut digest = 0;
        over_diagonals(black_box(1000), |row, col| digest = mix(digest, row as u32, col as u32));
        digest
    };
    let library =
        || black_box(order).cells().fold(0, |digest, cell| mix(digest, cell.row, cell.col));
    compare(criterion, "zigzag_iter", baseline, library);
    compare(criterion, "zigzag_for_loop", baseline, || {
        let mut digest = 0;
        for cell in black_box(order).cells() {
            digest = mix(digest, cell.row, cell.col);
        }
        digest
    });
}

fn snakes(criterion: &mut Criterion) {
    let side = black_box(1024);
    let by_rows = |from: &[u32], to: &mut [u32]| {
        for (row, (from, to)) in from.chunks_exact(side).zip(to.chunks_exact_mut(side)).enumerate()
        {
            if row % 2 == 0 {
                to.copy_from_slice(from);
            } else {
                to.iter_mut().zip(from.iter().rev()).for_each(|(to, from)| *to = *from);
            }
        }
    };
    let order = SnakeOrder::new(shape(1024, 1024), Corner::TopLeft, Axis::Rows);
    both_ways(criterion, ["snake_gather", "snake_scatter"], order, by_rows, by_rows);
}

fn main() {
    support::run(&[blocks, large_zigzags, iteration, snakes]);
}
