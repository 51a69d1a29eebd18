//! One suite for every scan order, against cells sorted by the order's definition.

use std::collections::HashSet;

use super::contract::{copies, suite};
use crate::support::{all_cells, any_shape, cell_in, check, shape, shapes_up_to};
use grid_core::{
    Axis, Cell, Corner, GridError, GridView, GridViewMut, RasterOrder, ScanOrder, Shape,
};
use grid_core::{OrientedOrder, TiledOrder, Turn, positions_by_rank, ranks_by_position};
use snake_path::SnakeOrder;
use zigzag_diagonal::{DiagonalOrder, Pattern};

type SortKey = Box<dyn Fn(Cell) -> (i64, i64)>;

/// The twenty orders of a shape, each with a key that sorts cells into it.
fn orders(shape: Shape) -> Vec<(Box<dyn ScanOrder>, SortKey)> {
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
    orders
}

fn sorted(shape: Shape, key: &SortKey) -> Vec<Cell> {
    let mut cells = all_cells(shape);
    cells.sort_by_key(|&cell| key(cell));
    cells
}

/// An order with only the three required methods.
#[derive(Clone, Copy)]
struct Minimal<'a>(&'a dyn ScanOrder);

impl ScanOrder for Minimal<'_> {
    fn shape(&self) -> Shape {
        self.0.shape()
    }
    fn rank(&self, cell: Cell) -> Option<u64> {
        self.0.rank(cell)
    }
    fn cell(&self, rank: u64) -> Option<Cell> {
        self.0.cell(rank)
    }
}

#[test]
fn every_order_on_every_small_shape() {
    for shape in shapes_up_to(9) {
        for (order, key) in orders(shape) {
            suite(order.as_ref(), &sorted(shape, &key));
            suite(Minimal(order.as_ref()), &sorted(shape, &key));
        }
        // By value, where their own ways to copy apply.
        for (pattern, (_, key)) in Pattern::ALL.into_iter().zip(orders(shape)) {
            suite(DiagonalOrder::new(shape, pattern), &sorted(shape, &key));
        }
        for corner in Corner::ALL {
            for order in
                [Axis::Rows, Axis::Columns].map(|axis| SnakeOrder::new(shape, corner, axis))
            {
                suite(order, &Vec::from_iter(order.cells()));
            }
        }
    }
}

/// All sixteen ways to lay an order, each with its cells moved one by one.
fn orientations<O: ScanOrder + Copy>(order: O) -> Vec<(OrientedOrder<O>, Vec<Cell>)> {
    let mut all = Vec::new();
    let (mut oriented, mut cells) = (OrientedOrder::new(order), Vec::from_iter(order.cells()));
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
        (oriented, cells) = (next, cells.into_iter().map(moved).collect());
        all.push((oriented, cells.clone()));
        all.push((oriented.backward(), cells.iter().rev().copied().collect()));
    }
    all
}

#[test]
fn every_order_in_every_orientation() {
    let probe = RasterOrder::new(shape(2, 3), Corner::TopLeft, Axis::Rows);
    let distinct = HashSet::<_>::from_iter(orientations(probe).into_iter().map(|(order, _)| order));
    assert!(distinct.len() == 16 && distinct.iter().all(|order| *order.inner() == probe));
    assert!(distinct.iter().all(|&order| order.turned(-4).backward().backward() == order));

    for shape in shapes_up_to(4) {
        for (order, _) in orders(shape) {
            for (oriented, cells) in orientations(order.as_ref()) {
                suite(oriented, &cells);
                copies(&oriented as &dyn ScanOrder, &cells);
            }
        }
    }
}

/// Each table, and sizes on both sides of each change of method.
#[test]
fn copies_of_larger_grids() {
    let blocks = [2, 4, 8, 16, 32, 64].map(|rows| [2, 4, 8, 16, 32, 64].map(|cols| (rows, cols)));
    let others = [(129, 3), (131, 140), (260, 70), (1, 300), (300, 1)];
    for &(rows, cols) in blocks.as_flattened().iter().chain(&others) {
        let shape = shape(rows, cols);
        for (pattern, (_, key)) in Pattern::ALL.into_iter().zip(orders(shape)) {
            copies(DiagonalOrder::new(shape, pattern), &sorted(shape, &key));
        }
    }
    for shape in [shape(8, 8), shape(13, 21), shape(63, 64), shape(3, 130)] {
        let zigzag = DiagonalOrder::new(shape, Pattern::Zigzag);
        orientations(zigzag).iter().for_each(|(order, cells)| copies(order, cells));
        let snake = SnakeOrder::new(shape, Corner::TopLeft, Axis::Rows);
        orientations(snake).iter().for_each(|(order, cells)| copies(order, cells));
        let raster = RasterOrder::new(shape, Corner::BottomLeft, Axis::Columns);
        orientations(raster).iter().for_each(|(order, cells)| copies(order, cells));
    }
}

#[test]
fn values_of_no_size_are_copied_at_once() {
    let (vast, mut scanned) = (shape(2, u32::MAX / 2), [(); u32::MAX as usize - 1]);
    let view = GridView::with_stride(&[(); usize::MAX], vast, usize::MAX / 2 + 1).unwrap();
    let order = SnakeOrder::new(vast, Corner::BottomRight, Axis::Columns);
    assert_eq!(order.gather(view, .., &mut scanned), Ok(()));
}

/// Whatever the size of the grid, a copy has no buffer on the stack.
#[test]
fn a_large_copy_runs_on_the_smallest_stack() {
    let order = DiagonalOrder::new(shape(300, 300), Pattern::Zigzag);
    let copy = move || {
        let (image, mut scanned) = (Vec::from_iter(0..90_000_u32), vec![0; 90_000]);
        order.gather(GridView::new(&image, order.shape()).unwrap(), .., &mut scanned).unwrap();
        scanned
    };
    let thread = std::thread::Builder::new().stack_size(16 << 10).spawn(copy).unwrap();
    assert_eq!(thread.join().unwrap()[..3], [0, 1, 300]);
}

fn tiled_suite(across: impl ScanOrder + Copy, within: impl ScanOrder + Copy) {
    let (rows, cols) = (within.shape().rows(), within.shape().cols());
    for (turn, turned) in [
        (Turn::Upright, [[0, 0], [0, 0]]),
        (Turn::OddRows, [[0, 0], [1, 1]]),
        (Turn::EvenRows, [[1, 1], [0, 0]]),
        (Turn::OddColumns, [[0, 1], [0, 1]]),
        (Turn::EvenColumns, [[1, 0], [1, 0]]),
    ] {
        let place = |tile: Cell, inner: Cell| match turned[tile.row as usize % 2]
            [tile.col as usize % 2]
            == 1
        {
            false => Cell::new(tile.row * rows + inner.row, tile.col * cols + inner.col),
            true => Cell::new(
                (tile.row + 1) * rows - 1 - inner.row,
                (tile.col + 1) * cols - 1 - inner.col,
            ),
        };
        let cells: Vec<Cell> = across
            .cells()
            .flat_map(|tile| within.cells().map(move |inner| place(tile, inner)))
            .collect();
        suite(TiledOrder::new(across, within).unwrap().with_turn(turn), &cells);
    }
}

#[test]
fn every_pair_of_orders_tiles() {
    for (tiles, tile) in
        [(shape(3, 2), shape(2, 3)), (shape(1, 2), shape(3, 1)), (shape(2, 2), shape(1, 1))]
    {
        for (across, _) in orders(tiles) {
            orders(tile)
                .iter()
                .for_each(|(within, _)| tiled_suite(across.as_ref(), within.as_ref()));
        }
    }
    let chain = SnakeOrder::new(shape(2, 3), Corner::BottomRight, Axis::Columns);
    tiled_suite(chain, DiagonalOrder::new(shape(8, 8), Pattern::Zigzag));
    tiled_suite(chain, TiledOrder::new(chain, chain).unwrap());
    let groups = DiagonalOrder::new(shape(2, 4), Pattern::Up);
    for (tile, _) in orientations(groups) {
        tiled_suite(groups, tile);
    }
    let wall = TiledOrder::new(groups, chain).unwrap().with_turn(Turn::OddColumns);
    orientations(wall).iter().for_each(|(order, cells)| suite(order, cells));
}

#[test]
fn ranks_follow_the_definition_on_shapes_of_any_size() {
    fn property(sides: (u32, u32, u8, u8), one: (u32, u32), other: (u32, u32), rank: u64) {
        let shape = any_shape(sides);
        let (one, other, rank) = (cell_in(shape, one), cell_in(shape, other), rank % shape.area());
        for (order, key) in orders(shape) {
            let order = order.as_ref();
            assert_eq!(order.cell(order.rank(one).unwrap()), Some(one));
            assert_eq!(order.rank(one).cmp(&order.rank(other)), key(one).cmp(&key(other)));
            for (cell, rank) in order.cells_from(rank).take(4).zip(rank..) {
                assert_eq!((order.rank(cell), order.cell(rank)), (Some(rank), Some(cell)));
            }
            let skip = rank as usize;
            assert_eq!(order.cells().nth(skip), order.cell(skip as u64));
            assert_eq!(order.cells().nth_back(skip), order.cell(shape.area() - 1 - skip as u64));

            let turned = OrientedOrder::new(order).turned(1).backward();
            let moved = Cell::new(one.col, shape.rows() - 1 - one.row);
            let from_end = shape.area() - 1 - order.rank(one).unwrap();
            assert_eq!((turned.rank(moved), turned.cell(from_end)), (Some(from_end), Some(moved)));
        }
    }
    check(2000, property as fn(_, _, _, _));
}

#[test]
fn both_ends_of_long_diagonals_invert() {
    let order = DiagonalOrder::new(shape(u32::MAX, u32::MAX), Pattern::Down);
    let mut random = fastrand::Rng::with_seed(1);
    let near_powers = (0..64).flat_map(|bits| {
        [-1, 0, 1].map(|by| (1_u64 << bits).isqrt().saturating_add_signed(by) as u32)
    });
    let anywhere = (0..200_000).map(|n| random.u32(..u32::MAX) >> (n % 20));
    for diagonal in near_powers.chain(anywhere).chain(0..3000).chain(u32::MAX - 3000..u32::MAX) {
        let first = u64::from(diagonal) * (u64::from(diagonal) + 1) / 2;
        assert_eq!(order.cell(first), Some(Cell::new(0, diagonal)));
        assert_eq!(order.cell(first + u64::from(diagonal)), Some(Cell::new(diagonal, 0)));
    }
}

#[test]
fn known_tables() {
    const fn zigzag<const ROWS: u32, const COLS: u32>() -> DiagonalOrder {
        DiagonalOrder::new(Shape::fixed::<ROWS, COLS>(), Pattern::Zigzag)
    }
    const fn snake<const ROWS: u32, const COLS: u32>(start: Corner) -> SnakeOrder {
        SnakeOrder::new(Shape::fixed::<ROWS, COLS>(), start, Axis::Rows)
    }
    assert_eq!(positions_by_rank!(u8, zigzag::<2, 3>()), [0, 1, 3, 4, 2, 5]);
    assert_eq!(positions_by_rank!(u8, zigzag::<3, 2>()), [0, 1, 2, 4, 3, 5]);
    assert_eq!(positions_by_rank!(usize, zigzag::<8, 8>())[..6], [0, 1, 8, 16, 9, 2]);
    assert_eq!(ranks_by_position!(i8, zigzag::<8, 8>())[..6], [0, 1, 5, 6, 14, 15]);
    assert_eq!(ranks_by_position!(u8, snake::<2, 3>(Corner::BottomLeft)), [5, 4, 3, 0, 1, 2]);
    assert_eq!(ranks_by_position!(u8, snake::<3, 2>(Corner::BottomLeft)), [4, 5, 3, 2, 0, 1]);
    assert_eq!(ranks_by_position!(u8, snake::<16, 16>(Corner::TopLeft))[240], 255);
    assert_eq!(const { snake::<32, 256>(Corner::TopLeft).rank(Cell::new(1, 0)) }, Some(511));

    const TILE: SnakeOrder = snake::<2, 2>(Corner::TopLeft);
    let panel = TiledOrder::new(TILE, TILE).unwrap();
    assert_eq!(panel.rank(Cell::new(2, 0)), Some(12));
    assert_eq!(panel.with_turn(Turn::OddRows).rank(Cell::new(2, 0)), Some(14));
    assert_eq!(ranks_by_position!(u8, TILE, TILE, Turn::Upright)[8], 12);
    assert_eq!(ranks_by_position!(u8, TILE, TILE, Turn::OddRows)[8], 14);
}

#[test]
fn misfits_are_refused_with_nothing_written() {
    let order = |rows, cols| DiagonalOrder::new(shape(rows, cols), Pattern::Zigzag);
    let mut table = vec![7_u16; 257 * 256];
    assert_eq!(
        order(257, 256).ranks_by_position(&mut table),
        Err(GridError::EntryTooSmall { greatest: 65_791 })
    );
    assert_eq!(
        order(2, 2).positions_by_rank(&mut table),
        Err(GridError::WrongLength { expected: 4, found: 65_792 })
    );
    assert!(table.iter().all(|&entry| entry == 7));
    assert_eq!(order(256, 256).ranks_by_position(&mut table[256..]), Ok(()));

    let (view, mut out) = (GridView::new(&[1; 6], shape(2, 3)).unwrap(), [0; 6]);
    let outside = |start, end| Err(GridError::RanksOutside { start, end, area: 6 });
    assert_eq!(
        order(3, 2).gather(view, .., &mut out),
        Err(GridError::WrongShape { expected: shape(3, 2), found: shape(2, 3) })
    );
    assert_eq!(
        order(2, 3).gather(view, ..5, &mut out),
        Err(GridError::WrongLength { expected: 5, found: 6 })
    );
    assert_eq!(order(2, 3).gather(view, 1..=6, &mut out), outside(1, 7));
    assert_eq!(order(2, 3).gather(view, 7.., &mut out), outside(7, 6));
    assert_eq!(order(2, 3).gather(view, ..=u64::MAX, &mut out), outside(0, u64::MAX));
    let short = order(2, 3).scatter(&[1; 5], .., GridViewMut::new(&mut out, shape(2, 3)).unwrap());
    assert_eq!((short, out), (Err(GridError::WrongLength { expected: 6, found: 5 }), [0; 6]));

    for (rows, cols) in [(65_536, 1), (1, 65_537)] {
        let too_long = GridError::SideOutOfRange {
            rows: u64::from(rows).pow(2),
            cols: u64::from(cols).pow(2),
        };
        assert_eq!(TiledOrder::new(order(rows, cols), order(rows, cols)), Err(too_long));
    }
}

#[test]
fn straightening_leaves_lines_from_the_top_left() {
    for (shape, corner) in
        shapes_up_to(5).flat_map(|shape| Corner::ALL.map(|corner| (shape, corner)))
    {
        for axis in [Axis::Rows, Axis::Columns] {
            let order = SnakeOrder::new(shape, corner, axis);
            let mut cells: Vec<Cell> = order.cells().collect();
            assert!(order.straighten(&mut cells[1..]).is_err());
            order.straighten(&mut cells).unwrap();
            assert!(RasterOrder::new(shape, Corner::TopLeft, axis).cells().eq(cells), "{order:?}");
        }
    }
}
