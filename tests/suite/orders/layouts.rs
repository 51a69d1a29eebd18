//! Scan tables, and the layouts of real tools.

use crate::support::{all_cells, check, shape, shapes_up_to};
use grid_core::{
    Axis, Cell, Corner, GridError, GridView, GridViewMut, OrientedOrder, RasterOrder, ScanOrder,
    ScanTable, Shape, TiledOrder,
};
use snake_path::SnakeOrder;
use zigzag_diagonal::{DiagonalOrder, Pattern};

/// Checks a table against a search of its slots, and copies every range at two strides.
fn matches_its_slots(shape: Shape, slots: &[Option<Cell>]) {
    let table = ScanTable::new(shape, slots.iter().copied()).unwrap();
    assert_eq!((table.shape(), table.len()), (shape, slots.len()));
    assert_eq!(table.is_empty(), slots.is_empty());
    assert!(table.slots().eq(slots.iter().copied()));
    assert_eq!((table.cell(slots.len() as u64), table.cell(1 << 32)), (None, None));
    for cell in all_cells(crate::support::shape(shape.rows() + 1, shape.cols() + 1)) {
        let rank = slots.iter().position(|&slot| slot == Some(cell));
        assert_eq!(table.rank(cell), rank.map(|rank| rank as u64));
    }
    let ranges = (0..=slots.len()).flat_map(|end| (0..=end).map(move |start| start..end));
    for (range, padding) in ranges.flat_map(|range| [(range.clone(), 0), (range, 2)]) {
        let stride = shape.cols() as usize + padding;
        let image: Vec<usize> = (1..=shape.rows() as usize * stride).collect();
        let (mut expected, mut expected_image) = (vec![0; range.len()], vec![0; image.len()]);
        for (value, slot) in expected.iter_mut().zip(&slots[range.clone()]) {
            if let Some(offset) = slot.map(|cell| cell.row as usize * stride + cell.col as usize) {
                (*value, expected_image[offset]) = (image[offset], image[offset]);
            }
        }
        let ranks = range.start as u64..range.end as u64;
        let (mut scanned, mut restored) = (vec![0; range.len()], vec![0; image.len()]);
        let view = GridView::with_stride(&image, shape, stride).unwrap();
        table.gather(view, ranks.clone(), &mut scanned).unwrap();
        let junk_in_gaps = Vec::from_iter(expected.iter().map(|&value| value.max(1)));
        let view = GridViewMut::with_stride(&mut restored, shape, stride).unwrap();
        table.scatter(&junk_in_gaps, ranks, view).unwrap();
        assert_eq!((scanned, restored), (expected, expected_image));
    }
}

#[test]
fn every_table_of_up_to_four_slots() {
    for shape in shapes_up_to(2) {
        let choices = Vec::from_iter(all_cells(shape).into_iter().map(Some).chain([None]));
        for (len, code) in (0..=4).flat_map(|len| (0..5_usize.pow(len)).map(move |n| (len, n))) {
            let slot = |place| choices[code / 5_usize.pow(place) % 5 % choices.len()];
            let slots = Vec::from_iter((0..len).map(slot));
            let repeat = slots.iter().enumerate().find_map(|(second, &slot)| {
                let first = slots[..second].iter().position(|&earlier| earlier == slot)? as u64;
                Some(GridError::RepeatedCell { cell: slot?, first, second: second as u64 })
            });
            match repeat {
                Some(error) => assert_eq!(ScanTable::new(shape, slots), Err(error)),
                None => matches_its_slots(shape, &slots),
            }
        }
    }
}

#[test]
fn random_tables() {
    fn property(rows: u8, cols: u8, seed: u64) {
        let shape = shape(u32::from(rows % 6) + 1, u32::from(cols % 6) + 1);
        let mut slots = Vec::from_iter(all_cells(shape).into_iter().map(Some).chain([None; 4]));
        let mut random = fastrand::Rng::with_seed(seed);
        random.shuffle(&mut slots);
        matches_its_slots(shape, &slots[random.usize(..slots.len())..]);
    }
    check(100, property as fn(_, _, _));
}

#[test]
fn tables_refuse_misfits() {
    let (pair, cell, limit) = (shape(1, 2), Cell::new(1, 0), u32::MAX.into());
    assert_eq!(ScanTable::new(pair, [cell]), Err(GridError::CellOutside { cell, shape: pair }));
    let vast = ScanTable::new(shape(1 << 16, 1 << 16), [cell]);
    assert_eq!(vast, Err(GridError::TooManyCells { cells: 1 << 32, limit }));
    let endless = ScanTable::new(pair, std::iter::repeat(None));
    assert_eq!(
        endless,
        Err(GridError::TooManyCells { cells: usize::MAX as u64, limit: limit - 1 })
    );

    let table = ScanTable::new(pair, [None, Some(Cell::new(0, 1)), None]).unwrap();
    let view = GridView::new(&[1, 2], pair).unwrap();
    let outside = GridError::RanksOutside { start: 0, end: 4, area: 3 };
    assert_eq!(table.gather(view, ..4, &mut [0; 4]), Err(outside));
    let short = GridError::WrongLength { expected: 3, found: 2 };
    assert_eq!(table.gather(view, .., &mut [0; 2]), Err(short));
    let wrong = GridError::WrongShape { expected: pair, found: shape(2, 1) };
    let outcome = table.scatter(&[0; 3], .., GridViewMut::new(&mut [0; 2], shape(2, 1)).unwrap());
    assert_eq!(outcome, Err(wrong));
}

fn ranks(order: impl ScanOrder) -> Vec<u32> {
    let mut table = vec![0; order.shape().area() as usize];
    order.ranks_by_position(&mut table).unwrap();
    table
}

fn positions(order: impl ScanOrder) -> Vec<u32> {
    let mut table = vec![0; order.shape().area() as usize];
    order.positions_by_rank(&mut table).unwrap();
    table
}

#[test]
fn av1_scans_a_side_of_64_as_32() {
    // 64 wide and 32 high: its coded corner is square, so it is not scanned as a wide block.
    let block = Vec::from_iter(all_cells(shape(32, 64)));
    let coded = GridView::new(&block, shape(32, 64)).unwrap().block(Cell::new(0, 0), shape(32, 32));
    let mut scanned = [Cell::new(0, 0); 3];
    let order = DiagonalOrder::new(shape(32, 32), Pattern::Zigzag);
    order.gather(coded.unwrap(), ..3, &mut scanned).unwrap();
    assert_eq!(scanned[1..], [Cell::new(0, 1), Cell::new(1, 0)]);
}

#[test]
fn libaom_stores_its_tables_transposed() {
    let stored = OrientedOrder::new(DiagonalOrder::new(shape(4, 4), Pattern::Zigzag)).transposed();
    assert_eq!(positions(stored)[..6], [0, 4, 1, 2, 5, 8]);
}

#[test]
fn hevc_groups_coefficients_but_not_scaling_lists() {
    let up = |side| DiagonalOrder::new(shape(side, side), Pattern::Up);
    assert_eq!(positions(up(8))[9..12], [3, 32, 25]);
    assert_eq!(positions(TiledOrder::new(up(2), up(4)).unwrap())[9..12], [3, 25, 18]);
}

#[test]
fn fastled_vertical_matrices() {
    let snake = |cols| SnakeOrder::new(shape(2, cols), Corner::TopLeft, Axis::Columns);
    assert_eq!(ranks(OrientedOrder::new(snake(3)).backward()), [5, 2, 1, 4, 3, 0]);
    assert_eq!(ranks(OrientedOrder::new(snake(2)).backward()), [3, 0, 2, 1]);
    let plain = RasterOrder::new(shape(2, 3), Corner::TopRight, Axis::Columns);
    assert_eq!(ranks(plain), [4, 2, 0, 5, 3, 1]);
}

#[test]
fn fiji_names_the_move_within_a_line_and_then_the_move_between_lines() {
    for (name, corner, axis) in [
        ("Right & Down", Corner::TopLeft, Axis::Rows),
        ("Left & Down", Corner::TopRight, Axis::Rows),
        ("Right & Up", Corner::BottomLeft, Axis::Rows),
        ("Left & Up", Corner::BottomRight, Axis::Rows),
        ("Down & Right", Corner::TopLeft, Axis::Columns),
        ("Down & Left", Corner::TopRight, Axis::Columns),
        ("Up & Right", Corner::BottomLeft, Axis::Columns),
        ("Up & Left", Corner::BottomRight, Axis::Columns),
    ] {
        let order = SnakeOrder::new(shape(2, 2), corner, axis);
        let [along, between] = [0, 1].map(|rank| {
            let leads_on = |&direction: &grid_core::Direction| {
                order.shape().travel(order.cell(rank).unwrap(), direction.into())
                    == order.cell(rank + 1)
            };
            grid_core::Direction::ALL.into_iter().find(leads_on).unwrap()
        });
        assert_eq!(format!("{along:?} & {between:?}"), name);
    }
}

#[test]
fn neomatrix_turns_the_tiles_on_which_the_chain_runs_back() {
    let panel = RasterOrder::new(shape(2, 3), Corner::TopLeft, Axis::Rows);
    for (tiles, corner) in shapes_up_to(4).flat_map(|it| Corner::ALL.map(|corner| (it, corner))) {
        for (axis, line) in [(Axis::Rows, tiles.cols()), (Axis::Columns, tiles.rows())] {
            let chain = SnakeOrder::new(tiles, corner, axis);
            let wall = TiledOrder::new(chain, panel).unwrap().with_turn(chain.every_other_line());
            for (entry, tile) in wall.cells().step_by(6).zip(0..) {
                let expected = if tile / line % 2 == 1 { (1, 2) } else { (0, 0) };
                assert_eq!((entry.row % 2, entry.col % 3), expected, "{chain:?}");
            }
        }
    }
}

#[test]
fn a_resumed_scan_takes_the_interrupted_frame_again() {
    let scan = SnakeOrder::new(shape(3, 4), Corner::TopLeft, Axis::Rows);
    for failure in 0..12 {
        let (mut stored, mut checkpoint, mut fields) = (Vec::new(), 0, scan.cells());
        while let Some(field) = fields.next().filter(|_| stored.len() < failure) {
            stored.push(field);
            checkpoint = fields.ranks().start;
        }
        stored.extend(scan.cells_from(checkpoint));
        assert!(scan.cells().eq(stored));
    }
}
