//! Whole images, LED walls, single pixels and iteration beside the loops that people write by hand.

use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use grid_core::{
    Axis, Cell, Corner, GridView, GridViewMut, RasterOrder, ScanOrder, ScanTable, TiledOrder,
};
use snake_path::{SnakeOrder, SpiralOrder};
use zigzag_diagonal::{DiagonalOrder, Pattern};

use crate::support::{compare, compare_copies, shape};

type Rgb = [u8; 3];

fn snake(rows: u32, cols: u32, axis: Axis) -> SnakeOrder {
    SnakeOrder::new(shape(rows, cols), Corner::TopLeft, axis)
}

fn gather<T: Copy + 'static>(order: impl ScanOrder) -> impl Fn(&[T], &mut [T]) {
    move |from, to| {
        black_box(&order).gather(GridView::new(from, order.shape()).unwrap(), .., to).unwrap();
    }
}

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
            zigzag(side, 128, |rank, row, col| to[rank] = from[row * side + col]);
        };
        compare_copies(criterion, &format!("gather_{side}"), &input, &baseline, &gather(order));
        let baseline = |from: &[u32], to: &mut [u32]| {
            zigzag(side, 128, |rank, row, col| to[row * side + col] = from[rank]);
        };
        compare_copies(criterion, &format!("scatter_{side}"), &input, &baseline, &|from, to| {
            order.scatter(from, .., GridViewMut::new(to, order.shape()).unwrap()).unwrap();
        });
    }
}

fn large_snakes(criterion: &mut Criterion) {
    let side = black_box(2048);
    let input: Vec<u16> = (0..side * side).map(|position| (position % 50_021) as u16).collect();
    let by_rows = |from: &[u16], to: &mut [u16]| {
        for (row, (from, to)) in from.chunks_exact(side).zip(to.chunks_exact_mut(side)).enumerate()
        {
            if row % 2 == 0 {
                to.copy_from_slice(from);
            } else {
                to.iter_mut().zip(from.iter().rev()).for_each(|(to, from)| *to = *from);
            }
        }
    };
    compare_copies(
        criterion,
        "snake_rows",
        &input,
        &by_rows,
        &gather(snake(2048, 2048, Axis::Rows)),
    );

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

/// A frame of RGB pixels into the order of the wire, beside a table made beforehand.
fn frame(
    criterion: &mut Criterion,
    group: &str,
    order: impl ScanOrder,
    library: &impl Fn(&[Rgb], &mut [Rgb]),
) {
    let mut table = vec![0_u16; order.shape().area() as usize];
    order.positions_by_rank(&mut table).unwrap();
    let input: Vec<_> =
        (0..table.len()).map(|pixel| [pixel as u8, (pixel / 256) as u8, 9]).collect();
    let baseline = |from: &[Rgb], to: &mut [Rgb]| {
        for (to, &position) in to.iter_mut().zip(&table) {
            *to = from[usize::from(position)];
        }
    };
    compare_copies(criterion, group, &input, &baseline, library);
}

fn leds(criterion: &mut Criterion) {
    let panel = snake(8, 32, Axis::Columns);
    frame(criterion, "leds_columns", panel, &gather(panel));
    let chain = snake(4, 4, Axis::Rows);
    let wall = |panel| TiledOrder::new(chain, panel).unwrap().with_turn(chain.every_other_line());
    let (large, small) = (wall(snake(16, 16, Axis::Rows)), wall(snake(8, 8, Axis::Columns)));
    frame(criterion, "leds_wall", large, &gather(large));
    frame(criterion, "leds_small_tiles", small, &gather(small));
    let table = ScanTable::new(small.shape(), small.cells()).unwrap();
    frame(criterion, "leds_scan_table", small, &|from, to| {
        table.gather(GridView::new(from, table.shape()).unwrap(), .., to).unwrap();
    });
}

/// A drawing library sets one pixel at a time. Both sides check bounds, and have run-time sizes.
fn pixels(criterion: &mut Criterion) {
    let (side, tile, tiles) = black_box((60, 12, 5));
    let mut random = Rng::with_seed(1);
    let cells =
        Vec::from_iter((0..10_000).map(|_| Cell::new(random.u32(..side), random.u32(..side))));
    let on_display = || black_box(&cells).iter().filter(|cell| cell.row < side && cell.col < side);
    let light =
        |len: u32, row: u32, col: u32| row * len + if row % 2 == 1 { len - 1 - col } else { col };

    let panel = black_box(snake(side, side, Axis::Rows));
    let baseline =
        || on_display().map(|cell| u64::from(light(side, cell.row, cell.col))).sum::<u64>();
    compare(criterion, "pixel_of_a_panel", baseline, || {
        black_box(&cells).iter().filter_map(|&cell| panel.rank(cell)).sum()
    });

    let chain = RasterOrder::new(shape(tiles, tiles), Corner::TopLeft, Axis::Rows);
    let wall = black_box(TiledOrder::new(chain, snake(tile, tile, Axis::Rows)).unwrap());
    let on_wall = |&Cell { row, col }: &Cell| {
        let first = (row / tile * tiles + col / tile) * tile * tile;
        u64::from(first + light(tile, row % tile, col % tile))
    };
    compare(
        criterion,
        "pixel_of_a_wall",
        || on_display().map(on_wall).sum::<u64>(),
        || black_box(&cells).iter().filter_map(|&cell| wall.rank(cell)).sum(),
    );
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
    large_snakes(criterion);
    spirals(criterion);
    leds(criterion);
    pixels(criterion);
    iteration(criterion);
}
