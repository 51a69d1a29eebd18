//! One suite for every scan order, against cells sorted by the order's definition.

mod support;

use grid_core::{
    Axis, Cell, Corner, GridError, GridView, GridViewMut, RasterOrder, ScanOrder, Shape,
};
use grid_core::{TiledOrder, Turn, positions_by_rank, ranks_by_position};
use snake_path::SnakeOrder;
use support::{all_cells, any_shape, cell_in, check, shape, shapes_up_to};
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

fn suite(order: impl ScanOrder + Copy, cells: &[Cell]) {
    let (shape, len) = (order.shape(), cells.len());
    assert_eq!((order.first_cell(), order.last_cell()), (cells[0], cells[len - 1]));
    for (rank, &cell) in cells.iter().enumerate() {
        assert_eq!((order.rank(cell), order.cell(rank as u64)), (Some(rank as u64), Some(cell)));
        assert!(order.cells_from(rank as u64).take(5).eq(cells[rank..].iter().copied().take(5)));
    }
    for outside in
        [Cell::new(shape.rows(), 0), Cell::new(0, shape.cols()), Cell::new(u32::MAX, u32::MAX)]
    {
        assert_eq!((order.rank(outside), order.segment(outside)), (None, None));
    }
    for rank in [shape.area(), u64::MAX] {
        assert_eq!((order.cell(rank), order.cells_from(rank).next()), (None, None));
    }
    iterates(order, cells);

    let (mut positions, mut ranks) = (vec![0_u16; len], vec![0_usize; len]);
    order.positions_by_rank(&mut positions).unwrap();
    order.ranks_by_position(&mut ranks).unwrap();
    for (rank, cell) in cells.iter().enumerate() {
        let position = cell.row * shape.cols() + cell.col;
        assert_eq!((u32::from(positions[rank]), ranks[position as usize]), (position, rank));
    }
    for ranks in [0..len, 0..len / 2, len / 3..len - len / 4, len..len] {
        copies(order, &cells[ranks.clone()], ranks.start as u64..ranks.end as u64);
    }
}

fn iterates(order: impl ScanOrder + Copy, cells: &[Cell]) {
    assert!(order.cells().eq(cells.iter().copied()));
    assert!(order.cells().rev().eq(cells.iter().rev().copied()));
    let mut random = fastrand::Rng::with_seed(cells.len() as u64);
    let (mut ours, mut plain) = (order.cells(), cells.iter().copied());
    for _ in 0..cells.len().min(30) + 1 {
        let n = random.usize(..3);
        match random.u8(..4) {
            0 => assert_eq!(ours.next(), plain.next()),
            1 => assert_eq!(ours.next_back(), plain.next_back()),
            2 => assert_eq!(ours.nth(n), plain.nth(n)),
            _ => assert_eq!(ours.nth_back(n), plain.nth_back(n)),
        }
        assert_eq!((ours.size_hint(), ours.clone().count()), (plain.size_hint(), plain.len()));
        assert_eq!(ours.clone().last(), plain.clone().next_back());
        let mut folded = Vec::new();
        ours.clone().for_each(|cell| folded.push(cell));
        assert_eq!(folded, Vec::from_iter(plain.clone()));
    }
}

/// Gathers from, and scatters to, a strided image whose last row has no padding.
fn copies(order: impl ScanOrder + Copy, cells: &[Cell], ranks: std::ops::Range<u64>) {
    let (shape, stride) = (order.shape(), order.shape().cols() as usize + 2);
    let image: Vec<i16> = (1..=(shape.rows() as usize * stride - 2) as i16).collect();
    let (mut expected, mut expected_image) = (Vec::new(), vec![0; image.len()]);
    for offset in cells.iter().map(|cell| cell.row as usize * stride + cell.col as usize) {
        expected.push(image[offset]);
        expected_image[offset] = image[offset];
    }
    let (mut scanned, mut restored) = (vec![0; cells.len()], vec![0; image.len()]);
    order
        .gather(GridView::with_stride(&image, shape, stride).unwrap(), ranks.clone(), &mut scanned)
        .unwrap();
    order
        .scatter(&expected, ranks, GridViewMut::with_stride(&mut restored, shape, stride).unwrap())
        .unwrap();
    assert_eq!((scanned, restored), (expected, expected_image));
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
            assert_eq!(order.cells().nth(rank as usize), order.cell(rank));
            assert_eq!(order.cells().nth_back(rank as usize), order.cell(shape.area() - 1 - rank));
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
