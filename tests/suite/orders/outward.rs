//! The outward spiral from any start, against a walk along its legs.

use grid_core::{Cell, Direction, GridError, ScanOrder, Shape};
use snake_path::OutwardOrder;

use super::contract::{copies, suite};
use crate::support::{any_shape, cell_in, check, shape, shapes_up_to};

/// Walks legs of 1, 1, 2, 2, 3 … moves, and keeps the cells that are on the grid.
fn walked(shape: Shape, start: Cell, first: Direction, anticlockwise: bool) -> Vec<Cell> {
    let (mut cell, mut down, mut right) = (start, first.row_step(), first.col_step());
    let mut cells = vec![start];
    for len in (2..).map(|leg| leg / 2) {
        if cells.len() as u64 == shape.area() {
            break;
        }
        for _ in 0..len {
            cell =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            cells.extend(shape.contains(cell).then_some(cell));
        }
        (down, right) = if anticlockwise { (-right, down) } else { (right, -down) };
    }
    cells
}

fn spiral(shape: Shape, start: Cell, first: Direction, anticlockwise: bool) -> OutwardOrder {
    let order = OutwardOrder::new(shape, start, first).unwrap();
    if anticlockwise { order.anticlockwise() } else { order }
}

#[test]
fn every_start_on_every_small_shape() {
    for shape in shapes_up_to(6) {
        for (start, choice) in shape.cells().flat_map(|it| (0..8).map(move |n| (it, n))) {
            let (first, anticlockwise) = (Direction::ALL[choice % 4], choice >= 4);
            suite(
                &spiral(shape, start, first, anticlockwise),
                &walked(shape, start, first, anticlockwise),
            );
        }
    }
}

#[test]
fn any_start_on_larger_shapes() {
    fn property(rows: u8, cols: u8, at: (u32, u32), first: usize, anticlockwise: bool) {
        let shape = shape(u32::from(rows % 40) + 1, u32::from(cols % 90) + 1);
        let (start, first) = (cell_in(shape, at), Direction::ALL[first % 4]);
        let order = spiral(shape, start, first, anticlockwise);
        let cells = walked(shape, start, first, anticlockwise);
        for (&cell, rank) in cells.iter().zip(0..) {
            assert_eq!((order.rank(cell), order.cell(rank)), (Some(rank), Some(cell)));
        }
        copies(order, &cells);
    }
    check(100, property as fn(_, _, _, _, _));
}

/// The square root is nearest to an error at the first and the last rank of a ring.
#[test]
fn rings_of_any_size_hold_the_ranks_between_two_squares() {
    fn property(sides: (u32, u32, u8, u8), start: (u32, u32), cell: (u32, u32), choice: usize) {
        let shape = any_shape(sides);
        let (start, cell) = (cell_in(shape, start), cell_in(shape, cell));
        let order = spiral(shape, start, Direction::ALL[choice % 4], choice % 8 >= 4);
        let radius_of = |cell: Cell| cell.row.abs_diff(start.row).max(cell.col.abs_diff(start.col));
        let span = |at: u32, side: u32, radius| {
            u64::from(at.saturating_add(radius).min(side - 1) - at.saturating_sub(radius)) + 1
        };
        let square =
            |radius| span(start.row, shape.rows(), radius) * span(start.col, shape.cols(), radius);
        let radius = radius_of(cell);
        let ring = radius.checked_sub(1).map_or(0, square)..square(radius);
        assert!(ring.contains(&order.rank(cell).unwrap()));
        for rank in [ring.start, order.rank(cell).unwrap(), ring.end - 1] {
            let found = order.cell(rank).unwrap();
            assert_eq!((radius_of(found), order.rank(found)), (radius, Some(rank)));
            assert_eq!(order.cells_from(rank).take(2).last(), order.cell(rank + 1).or(Some(found)));
        }
    }
    check(20_000, property as fn(_, _, _, _));
}

/// To walk the legs would take 10^11 moves.
#[test]
fn a_thin_grid_costs_only_its_cells() {
    let order = OutwardOrder::new(shape(1, 150_000), Cell::new(0, 0), Direction::Up).unwrap();
    assert!(order.cells().map(|cell| cell.col).eq(0..150_000));
}

#[test]
fn it_keeps_its_settings_and_refuses_a_start_outside() {
    let (shape, cell) = (shape(2, 3), Cell::new(2, 0));
    assert_eq!(
        OutwardOrder::new(shape, cell, Direction::Up),
        Err(GridError::CellOutside { cell, shape })
    );
    let order = OutwardOrder::centred(shape);
    assert_eq!((order.start(), order.first_step()), (Cell::new(0, 1), Direction::Right));
    assert!(!order.is_anticlockwise() && order.anticlockwise().anticlockwise().is_anticlockwise());
}
