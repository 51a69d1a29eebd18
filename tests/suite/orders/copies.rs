//! Gather and scatter by each order's own type, at sizes on both sides of each change of method.
//!
//! The values are `u32`, so that each loop is compiled once. The crates' unit tests have the loops
//! that only smaller values take.

use super::contract::copies;
use super::naive::{cells_of, orders, orientations, sorted, tilings};
use crate::support::{check, shape, shapes_up_to};
use grid_core::{
    Axis, Corner, GridError, GridView, GridViewMut, RasterOrder, ScanOrder, TiledOrder,
};
use snake_path::{SnakeOrder, SpiralOrder};
use zigzag_diagonal::{DiagonalOrder, Pattern};

fn in_every_orientation(order: impl ScanOrder + Copy) {
    orientations(order).iter().for_each(|(order, cells)| copies(order, cells));
}

#[test]
fn every_table_of_a_diagonal_order() {
    let sides = [2, 4, 8, 16, 32, 64];
    let blocks = sides.into_iter().flat_map(|rows| sides.map(|cols| shape(rows, cols)));
    for shape in shapes_up_to(9).chain(blocks) {
        for (pattern, (_, key)) in Pattern::ALL.into_iter().zip(orders(shape)) {
            let order = DiagonalOrder::new(shape, pattern);
            assert_eq!(cells_of(&order), sorted(shape, &key));
            in_every_orientation(order);
        }
    }
}

#[test]
fn bands_of_antidiagonals() {
    // A scatter into rows of 257 values of four bytes has short bands.
    for (rows, cols) in [(256, 9), (257, 40), (513, 7), (49, 257), (257, 25), (1, 300), (300, 1)] {
        for pattern in Pattern::ALL {
            in_every_orientation(DiagonalOrder::new(shape(rows, cols), pattern));
        }
    }
    fn property(rows: u16, cols: u16, choice: usize) {
        let shape = shape(u32::from(rows % 600) + 1, u32::from(cols % 300) + 1);
        let order = DiagonalOrder::new(shape, Pattern::ALL[choice % 4]);
        let (order, cells) = &orientations(order)[choice / 4 % 18];
        copies(order, cells);
    }
    check(30, property as fn(_, _, _));
}

#[test]
fn slabs_and_batches_of_lines() {
    let larger = [(13, 21), (32, 33), (63, 64), (3, 130), (131, 70)];
    for shape in shapes_up_to(9).chain(larger.map(|(rows, cols)| shape(rows, cols))) {
        for (corner, axis) in [(Corner::TopLeft, Axis::Rows), (Corner::BottomLeft, Axis::Columns)] {
            in_every_orientation(SnakeOrder::new(shape, corner, axis));
            in_every_orientation(RasterOrder::new(shape, corner, axis));
        }
    }
}

#[test]
fn rings_of_a_spiral() {
    for shape in shapes_up_to(9).chain([shape(40, 33)]) {
        in_every_orientation(SpiralOrder::new(shape));
    }
}

#[test]
fn tiles_of_each_method() {
    let groups = DiagonalOrder::new(shape(2, 4), Pattern::Up);
    let chain = SnakeOrder::new(shape(2, 3), Corner::BottomRight, Axis::Columns);
    tilings(groups, chain).iter().for_each(|(order, cells)| copies(order, cells));
    for (rows, cols) in [(8, 8), (5, 5), (3, 4), (258, 19)] {
        let tile = DiagonalOrder::new(shape(rows, cols), Pattern::Zigzag);
        tilings(chain, tile).iter().for_each(|(order, cells)| copies(order, cells));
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

    let wide: &dyn ScanOrder = &order(2, 3);
    let tall: &dyn ScanOrder = &order(3, 2);
    let (view, mut out) = (GridView::new(&[1_u32; 6], shape(2, 3)).unwrap(), [0; 6]);
    let outside = |start, end| Err(GridError::RanksOutside { start, end, area: 6 });
    assert_eq!(
        tall.gather(view, .., &mut out),
        Err(GridError::WrongShape { expected: shape(3, 2), found: shape(2, 3) })
    );
    assert_eq!(
        wide.gather(view, ..5, &mut out),
        Err(GridError::WrongLength { expected: 5, found: 6 })
    );
    assert_eq!(wide.gather(view, 1..=6, &mut out), outside(1, 7));
    assert_eq!(wide.gather(view, 7.., &mut out), outside(7, 6));
    assert_eq!(wide.gather(view, ..=u64::MAX, &mut out), outside(0, u64::MAX));
    let short = wide.scatter(&[1; 5], .., GridViewMut::new(&mut out, shape(2, 3)).unwrap());
    assert_eq!((short, out), (Err(GridError::WrongLength { expected: 6, found: 5 }), [0; 6]));

    for (rows, cols) in [(65_536, 1), (1, 65_537)] {
        let too_long = GridError::SideOutOfRange {
            rows: u64::from(rows).pow(2),
            cols: u64::from(cols).pow(2),
        };
        assert_eq!(TiledOrder::new(order(rows, cols), order(rows, cols)), Err(too_long));
    }
}
