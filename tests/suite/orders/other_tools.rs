//! The layouts of the tools that the manual names.

use crate::support::{shape, shapes_up_to};
use grid_core::{Axis, Cell, Corner, Direction, OrientedOrder, RasterOrder, ScanOrder, TiledOrder};
use snake_path::{OutwardOrder, SnakeOrder};
use zigzag_diagonal::{DiagonalOrder, Pattern};

fn ranks(order: &dyn ScanOrder) -> Vec<u32> {
    let mut table = vec![0; order.shape().area() as usize];
    order.ranks_by_position(&mut table).unwrap();
    table
}

fn positions(order: &dyn ScanOrder) -> Vec<u32> {
    let mut table = vec![0; order.shape().area() as usize];
    order.positions_by_rank(&mut table).unwrap();
    table
}

#[test]
fn libaom_stores_its_tables_transposed() {
    let stored = OrientedOrder::new(DiagonalOrder::new(shape(4, 4), Pattern::Zigzag)).transposed();
    assert_eq!(positions(&stored)[..6], [0, 4, 1, 2, 5, 8]);
}

#[test]
fn hevc_groups_coefficients_but_not_scaling_lists() {
    let up = |side| DiagonalOrder::new(shape(side, side), Pattern::Up);
    assert_eq!(positions(&up(8))[9..12], [3, 32, 25]);
    assert_eq!(positions(&TiledOrder::new(up(2), up(4)).unwrap())[9..12], [3, 25, 18]);
}

#[test]
fn fastled_vertical_matrices() {
    let snake = |cols| SnakeOrder::new(shape(2, cols), Corner::TopLeft, Axis::Columns);
    assert_eq!(ranks(&OrientedOrder::new(snake(3)).backward()), [5, 2, 1, 4, 3, 0]);
    assert_eq!(ranks(&OrientedOrder::new(snake(2)).backward()), [3, 0, 2, 1]);
    let plain = RasterOrder::new(shape(2, 3), Corner::TopRight, Axis::Columns);
    assert_eq!(ranks(&plain), [4, 2, 0, 5, 3, 1]);
}

/// The positions are those that useq-schema 0.9.2 and bluesky 1.16 give.
#[test]
fn stage_libraries_spiral_from_the_middle() {
    let useq = OutwardOrder::centred(shape(4, 3));
    assert_eq!(positions(&useq), [4, 5, 8, 7, 6, 3, 0, 1, 2, 11, 10, 9]);
    let bluesky = OutwardOrder::new(shape(4, 3), Cell::new(2, 1), Direction::Right).unwrap();
    assert_eq!(positions(&bluesky.anticlockwise()), [7, 8, 5, 4, 3, 6, 9, 10, 11, 2, 1, 0]);
}

/// Fiji names the move within the first line, and then the move to the next line.
#[test]
fn fiji_grids() {
    for (corner, axis, expected) in [
        (Corner::TopLeft, Axis::Rows, [0, 1, 3, 2]), // Right & Down
        (Corner::TopRight, Axis::Rows, [1, 0, 2, 3]), // Left & Down
        (Corner::BottomLeft, Axis::Rows, [3, 2, 0, 1]), // Right & Up
        (Corner::BottomRight, Axis::Rows, [2, 3, 1, 0]), // Left & Up
        (Corner::TopLeft, Axis::Columns, [0, 3, 1, 2]), // Down & Right
        (Corner::TopRight, Axis::Columns, [3, 0, 2, 1]), // Down & Left
        (Corner::BottomLeft, Axis::Columns, [1, 2, 0, 3]), // Up & Right
        (Corner::BottomRight, Axis::Columns, [2, 1, 3, 0]), // Up & Left
    ] {
        assert_eq!(ranks(&SnakeOrder::new(shape(2, 2), corner, axis)), expected);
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
