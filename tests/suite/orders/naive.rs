//! The cells of each order by its definition: sorted by a key, or moved one by one.

use grid_core::{
    Axis, Cell, Corner, OrientedOrder, RasterOrder, ScanOrder, Shape, TiledOrder, Turn,
};
pub(super) use naive_twins::copies::cells_of;
use naive_twins::copies::{each_moved, reversed};
use snake_path::{OutwardOrder, SnakeOrder, SpiralOrder};
use zigzag_diagonal::{DiagonalOrder, Pattern};

pub(super) type SortKey = Box<dyn Fn(Cell) -> (i64, i64)>;

/// The 22 orders of a shape, each with a key that sorts cells into it. The diagonal ones come
/// first, as in `Pattern::ALL`.
pub(super) fn orders(shape: Shape) -> Vec<(Box<dyn ScanOrder>, SortKey)> {
    let mut orders: Vec<(Box<dyn ScanOrder>, SortKey)> = Vec::new();
    for (pattern, down) in
        Pattern::ALL.into_iter().zip([[false, true], [true, false], [false; 2], [true; 2]])
    {
        let key = move |cell: Cell| {
            let diagonal = i64::from(cell.row) + i64::from(cell.col);
            (diagonal, if down[diagonal as usize % 2] { cell.row } else { cell.col }.into())
        };
        orders.push((Box::new(DiagonalOrder::new(shape, pattern)), Box::new(key)));
    }
    for (corner, (bottom, right)) in
        Corner::ALL.into_iter().zip([(false, false), (false, true), (true, false), (true, true)])
    {
        for axis in [Axis::Rows, Axis::Columns] {
            let raster = move |cell: Cell| {
                let row = i64::from(if bottom { shape.rows() - 1 - cell.row } else { cell.row });
                let col = i64::from(if right { shape.cols() - 1 - cell.col } else { cell.col });
                if axis == Axis::Rows { (row, col) } else { (col, row) }
            };
            let snake = move |cell| (raster(cell).0, raster(cell).1 * (1 - raster(cell).0 % 2 * 2));
            orders.push((Box::new(RasterOrder::new(shape, corner, axis)), Box::new(raster)));
            orders.push((Box::new(SnakeOrder::new(shape, corner, axis)), Box::new(snake)));
        }
    }
    // Rings from the border in, and in each the top, right, bottom and left side in turn.
    let spiral = move |Cell { row, col }| {
        let (row, col) = (i64::from(row), i64::from(col));
        let gaps = [row, i64::from(shape.cols()) - 1 - col, i64::from(shape.rows()) - 1 - row, col];
        let side = (0..4).min_by_key(|&side| gaps[side]).unwrap();
        (4 * gaps[side] + side as i64, [col, row, -col, -row][side])
    };
    orders.push((Box::new(SpiralOrder::new(shape)), Box::new(spiral)));
    // Squares from the middle out, and in each the right, bottom, left and top side in turn.
    let outward = move |Cell { row, col }| {
        let down = i64::from(row) - i64::from((shape.rows() - 1) / 2);
        let right = i64::from(col) - i64::from((shape.cols() - 1) / 2);
        let offsets = [right, down, -right, -down];
        let side = (0..4).max_by_key(|&side| offsets[side]).unwrap();
        (4 * offsets[side] + side as i64, offsets[(side + 1) % 4])
    };
    orders.push((Box::new(OutwardOrder::centred(shape)), Box::new(outward)));
    orders
}

pub(super) fn sorted(shape: Shape, key: &SortKey) -> Vec<Cell> {
    let mut cells = Vec::from_iter(shape.cells());
    cells.sort_by_key(|&cell| key(cell));
    cells
}

/// All sixteen ways to lay an order, each with its cells moved one by one.
pub(super) fn orientations<O: ScanOrder + Copy>(order: O) -> Vec<(OrientedOrder<O>, Vec<Cell>)> {
    let mut all = Vec::new();
    let (mut oriented, mut cells) = (OrientedOrder::new(order), cells_of(&order));
    for step in 0..9 {
        let far = oriented.shape().corner(Corner::BottomRight);
        let (next, moved): (_, &dyn Fn(Cell) -> Cell) = match step {
            0 | 4 => (oriented.mirrored_left_right(), &|it| Cell::new(it.row, far.col - it.col)),
            1 => (oriented.mirrored_top_bottom(), &|it| Cell::new(far.row - it.row, it.col)),
            2 => (oriented.turned(5), &|it| Cell::new(it.col, far.row - it.row)),
            3 | 8 => (oriented.turned(2), &|it| Cell::new(far.row - it.row, far.col - it.col)),
            5 | 6 => (oriented.turned(-1), &|it| Cell::new(far.col - it.col, it.row)),
            _ => (oriented.transposed(), &|it| Cell::new(it.col, it.row)),
        };
        (oriented, cells) = (next, each_moved(&cells, moved));
        all.push((oriented, cells.clone()));
        all.push((oriented.backward(), reversed(&cells)));
    }
    all
}

/// The tiling of two orders with each turn, and its cells.
pub(super) fn tilings<A: ScanOrder + Copy, W: ScanOrder + Copy>(
    across: A,
    within: W,
) -> [(TiledOrder<A, W>, Vec<Cell>); 5] {
    let turns = [
        (Turn::Upright, [[0, 0], [0, 0]]),
        (Turn::OddRows, [[0, 0], [1, 1]]),
        (Turn::EvenRows, [[1, 1], [0, 0]]),
        (Turn::OddColumns, [[0, 1], [0, 1]]),
        (Turn::EvenColumns, [[1, 0], [1, 0]]),
    ];
    let upright = TiledOrder::new(across, within).unwrap();
    turns.map(|(turn, turned)| (upright.with_turn(turn), tiled_cells(&across, &within, turned)))
}

/// `turned` has a 1 for the parities of row and column whose tiles are upside down.
fn tiled_cells(across: &dyn ScanOrder, within: &dyn ScanOrder, turned: [[u8; 2]; 2]) -> Vec<Cell> {
    let (rows, cols) = (within.shape().rows(), within.shape().cols());
    let mut cells = Vec::new();
    for tile in cells_of(across) {
        for Cell { row, col } in cells_of(within) {
            let upright = turned[tile.row as usize % 2][tile.col as usize % 2] == 0;
            let (row, col) = if upright { (row, col) } else { (rows - 1 - row, cols - 1 - col) };
            cells.push(Cell::new(tile.row * rows + row, tile.col * cols + col));
        }
    }
    cells
}
