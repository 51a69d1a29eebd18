//! Whole images and iteration beside the loops that people write by hand.

use std::hint::black_box;

use criterion::Criterion;
use snake_path::{Axis, GridViewMut, OutwardOrder, ScanOrder, SpiralOrder};
use zigzag_diagonal::{DiagonalOrder, Pattern};

use crate::support::{by_rows, compare, compare_copies, gather, shape, snake};

/// Calls `visit` with the rank, row and column of each cell of a square's zigzag, `height` rows at
/// a time. With all rows at once, that is in order.
#[inline(always)]
fn zigzag(side: usize, height: usize, mut visit: impl FnMut(usize, usize, usize)) {
    for top in (0..side).step_by(height) {
        // The cells on the antidiagonals before this one.
        let mut earlier = top * (top + 1) / 2;
        for diagonal in top..side.min(top + height) + side - 1 {
            let (start, end) = (diagonal.saturating_sub(side - 1), side.min(diagonal + 1));
            let rows = start.max(top)..end.min(top + height);
            if diagonal % 2 == 1 {
                rows.for_each(|row| visit(earlier + row - start, row, diagonal - row));
            } else {
                rows.rev().for_each(|row| visit(earlier + end - 1 - row, row, diagonal - row));
            }
            earlier += end - start;
        }
    }
}

fn large_zigzags(criterion: &mut Criterion) {
    for side in [100, 1000, 4096] {
        let order = DiagonalOrder::new(shape(side, side), Pattern::Zigzag);
        let input: Vec<u32> = (0..side * side).collect();
        let side = black_box(side as usize);
        let baseline = |from: &[u32], to: &mut [u32]| {
            zigzag(side, 256, |rank, row, col| to[rank] = from[row * side + col]);
        };
        compare_copies(criterion, &format!("gather_{side}"), &input, &baseline, &gather(order));
        let baseline = |from: &[u32], to: &mut [u32]| {
            zigzag(side, 256, |rank, row, col| to[row * side + col] = from[rank]);
        };
        compare_copies(criterion, &format!("scatter_{side}"), &input, &baseline, &|from, to| {
            order.scatter(from, .., GridViewMut::new(to, order.shape()).unwrap()).unwrap();
        });
    }
}

/// These rows compete for a few sets of the cache, so the best band is a short one.
fn aliased_rows(criterion: &mut Criterion) {
    let order = DiagonalOrder::new(shape(2048, 2048), Pattern::Zigzag);
    let (side, input) = (black_box(2048), Vec::from_iter((0..1 << 22).map(|it| (it % 251) as u8)));
    let baseline = |from: &[u8], to: &mut [u8]| {
        zigzag(side, 24, |rank, row, col| to[row * side + col] = from[rank]);
    };
    compare_copies(criterion, "scatter_2048_bytes", &input, &baseline, &|from, to| {
        order.scatter(from, .., GridViewMut::new(to, order.shape()).unwrap()).unwrap();
    });
}

fn large_snakes(criterion: &mut Criterion) {
    let side = black_box(2048);
    let input: Vec<u16> = (0..side * side).map(|position| (position % 50_021) as u16).collect();
    let library = gather(snake(2048, 2048, Axis::Rows));
    compare_copies(criterion, "snake_rows", &input, &|from, to| by_rows(side, from, to), &library);

    // Eight rows and two columns at a time: one down and one back up.
    let by_columns = |from: &[u16], to: &mut [u16]| {
        for top in (0..side).step_by(8) {
            let rows: [&[u16]; 8] = std::array::from_fn(|row| &from[(top + row) * side..][..side]);
            for (pair, col) in to.chunks_exact_mut(2 * side).zip((0..side - 1).step_by(2)) {
                let down = &mut pair[top..][..8];
                (0..8).for_each(|row| down[row] = rows[row][col]);
                let up = &mut pair[2 * side - 8 - top..][..8];
                (0..8).for_each(|row| up[7 - row] = rows[row][col + 1]);
            }
        }
    };
    let library = gather(snake(2048, 2048, Axis::Columns));
    compare_copies(criterion, "snake_columns", &input, &by_columns, &library);
}

/// The baseline is four loops for each ring of a square with an even side.
fn spirals(criterion: &mut Criterion) {
    for side in [32, 1000] {
        let library = gather(SpiralOrder::new(shape(side, side)));
        let input: Vec<u32> = (0..side * side).collect();
        let side = black_box(side as usize);
        let baseline = |from: &[u32], mut to: &mut [u32]| {
            for near in 0..side / 2 {
                let (far, len) = (side - 1 - near, side - 2 * near);
                let [top, right, bottom, left] =
                    [len, len - 2, len, len - 2].map(|len| to.split_off_mut(..len).unwrap());
                top.copy_from_slice(&from[near * side + near..][..len]);
                right.iter_mut().zip(near + 1..).for_each(|(to, row)| *to = from[row * side + far]);
                let last_row = from[far * side + near..][..len].iter().rev();
                bottom.iter_mut().zip(last_row).for_each(|(to, from)| *to = *from);
                left.iter_mut().zip(1..).for_each(|(to, up)| *to = from[(far - up) * side + near]);
            }
        };
        compare_copies(criterion, &format!("spiral_{side}"), &input, &baseline, &library);
    }
}

/// The baseline walks the runs on a square with an even side, of which only the last leaves the grid.
fn outward_spiral(criterion: &mut Criterion, side: u32) {
    let library = gather(OutwardOrder::centred(shape(side, side)));
    let input: Vec<u32> = (0..side * side).collect();
    let side = black_box(side as usize);
    let baseline = |from: &[u32], mut to: &mut [u32]| {
        // Each run copies the cell that it starts on, and leaves the one that it ends on to the next.
        let mut at = (side - 1) / 2 * (side + 1);
        for len in (1..side).step_by(2) {
            let [right, down, left] =
                [len, len, len + 1].map(|len| to.split_off_mut(..len).unwrap());
            right.copy_from_slice(&from[at..][..len]);
            at += len;
            down.iter_mut().zip(0..).for_each(|(to, moves)| *to = from[at + moves * side]);
            at += len * side;
            left.iter_mut().zip(from[..=at].iter().rev()).for_each(|(to, from)| *to = *from);
            let Some(up) = to.split_off_mut(..len + 1) else { break };
            at -= len + 1;
            up.iter_mut().zip(0..).for_each(|(to, moves)| *to = from[at - moves * side]);
            at -= (len + 1) * side;
        }
    };
    compare_copies(criterion, &format!("outward_{side}"), &input, &baseline, &library);
}

fn iteration(criterion: &mut Criterion) {
    let order = |side| black_box(DiagonalOrder::new(shape(side, side), Pattern::Zigzag));
    // A digest that depends on the order, so that neither loop can be summed in closed form.
    let mix = |digest: u64, row: u32, col: u32| digest.rotate_left(5) ^ u64::from(row << 10 | col);
    let baseline = || {
        let (side, mut digest) = (black_box(1000), 0);
        zigzag(side, side, |_, row, col| digest = mix(digest, row as u32, col as u32));
        digest
    };
    compare(criterion, "zigzag_for_loop", baseline, || {
        let mut digest = 0;
        for cell in order(1000).cells() {
            digest = mix(digest, cell.row, cell.col);
        }
        digest
    });

    let matrix: Vec<Vec<u32>> = (0..100).map(|row| (100 * row..).take(100).collect()).collect();
    let baseline = || {
        let side = black_box(100);
        let mut values = Vec::with_capacity(side * side);
        zigzag(side, side, |_, row, col| values.push(matrix[row][col]));
        values
    };
    compare(criterion, "zigzag_collect", baseline, || {
        order(100).cells().map(|cell| matrix[cell.row as usize][cell.col as usize]).collect()
    });
}

pub(crate) fn all(criterion: &mut Criterion) {
    large_zigzags(criterion);
    aliased_rows(criterion);
    large_snakes(criterion);
    spirals(criterion);
    outward_spiral(criterion, 32);
    outward_spiral(criterion, 1000);
    iteration(criterion);
}
