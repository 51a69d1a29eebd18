//! LED panels and walls, a frame or a pixel at a time, beside the loops that people write by hand.

use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use snake_path::{
    Axis, Cell, Corner, GridView, RasterOrder, ScanOrder, ScanTable, Shape, SnakeOrder, TiledOrder,
};

use crate::support::{compare, compare_copies, gather, shape, snake};

type Rgb = [u8; 3];

/// A frame of RGB pixels into the order of the wire.
fn frame(
    criterion: &mut Criterion,
    group: &str,
    shape: Shape,
    baseline: &dyn Fn(&[Rgb], &mut [Rgb]),
    library: &dyn Fn(&[Rgb], &mut [Rgb]),
) {
    let input =
        Vec::from_iter((0..shape.area()).map(|pixel| [pixel as u8, (pixel / 256) as u8, 9]));
    compare_copies(criterion, group, &input, baseline, library);
}

/// Copies two rows of a 16×16 panel: the first as it is, and the second reversed.
#[inline(always)]
fn there_and_back(there: &[Rgb], back: &[Rgb], wire: &mut [Rgb; 32]) {
    let back = &back[..16];
    wire[..16].copy_from_slice(&there[..16]);
    (0..16).for_each(|col| wire[16 + col] = back[15 - col]);
}

/// Each baseline is written for its one layout, with constant sizes.
fn panels(criterion: &mut Criterion) {
    let panel = snake(16, 16, Axis::Rows);
    let by_rows = |from: &[Rgb], to: &mut [Rgb]| {
        for (rows, wire) in from.as_chunks::<32>().0.iter().zip(to.as_chunks_mut().0) {
            there_and_back(rows, &rows[16..], wire);
        }
    };
    frame(criterion, "leds_rows", panel.shape(), &by_rows, &gather(panel));

    let strip = snake(8, 32, Axis::Columns);
    let by_columns = |from: &[Rgb], to: &mut [Rgb]| {
        let from = &from[..256];
        for (pair, wire) in to[..256].as_chunks_mut::<16>().0.iter_mut().enumerate() {
            for row in 0..8 {
                wire[row] = from[32 * row + 2 * pair];
                wire[15 - row] = from[32 * row + 2 * pair + 1];
            }
        }
    };
    frame(criterion, "leds_columns", strip.shape(), &by_columns, &gather(strip));

    let by_panels = |from: &[Rgb], to: &mut [Rgb]| {
        for (index, wire) in to.chunks_exact_mut(256).enumerate() {
            let (line, is_turned) = (index / 4, index / 4 % 2 == 1);
            let first = line * 16 * 64 + 16 * if is_turned { 3 - index % 4 } else { index % 4 };
            let row = |row: usize| &from[first + 64 * row..];
            for (pair, wire) in wire.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                if is_turned {
                    let (back, there) = (&row(15 - 2 * pair)[..16], &row(14 - 2 * pair)[..16]);
                    (0..16).for_each(|col| wire[col] = back[15 - col]);
                    wire[16..].copy_from_slice(there);
                } else {
                    there_and_back(row(2 * pair), row(2 * pair + 1), wire);
                }
            }
        }
    };
    frame(criterion, "leds_wall", wall(panel).shape(), &by_panels, &gather(wall(panel)));
}

/// Four rows of four panels. Those on which the chain runs back are upside down.
fn wall(panel: SnakeOrder) -> TiledOrder<SnakeOrder, SnakeOrder> {
    let chain = snake(4, 4, Axis::Rows);
    TiledOrder::new(chain, panel).unwrap().with_turn(chain.every_other_line())
}

/// The baseline loops over a table made beforehand.
fn small_tiles(criterion: &mut Criterion) {
    let wall = wall(snake(8, 8, Axis::Columns));
    let mut positions = vec![0_u16; wall.shape().area() as usize];
    wall.positions_by_rank(&mut positions).unwrap();
    let baseline = |from: &[Rgb], to: &mut [Rgb]| {
        for (to, &position) in to.iter_mut().zip(&positions) {
            *to = from[usize::from(position)];
        }
    };
    frame(criterion, "leds_small_tiles", wall.shape(), &baseline, &gather(wall));
    let table = ScanTable::new(wall.shape(), wall.cells()).unwrap();
    frame(criterion, "leds_scan_table", wall.shape(), &baseline, &|from, to| {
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

pub(crate) fn all(criterion: &mut Criterion) {
    panels(criterion);
    small_tiles(criterion);
    pixels(criterion);
}
