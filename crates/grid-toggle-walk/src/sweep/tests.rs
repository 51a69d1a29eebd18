//! Every backend against the textbook recurrence, around the edges of lanes, strips and blocks.

use std::vec;
use std::vec::Vec;

use grid_core::internal::Backend;
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::{Arrow, Board, Cell, ExitCounts, Shape};

fn recurrence(board: &Board, walks: u128) -> (Board, ExitCounts<u128>) {
    let shape = board.shape();
    let (mut right, mut bottom) = (vec![0; shape.rows() as usize], vec![0; shape.cols() as usize]);
    bottom[0] = walks;
    let later = Board::from_fn(shape, |cell| {
        let (row, col) = (cell.row as usize, cell.col as usize);
        let (visits, arrow) = (right[row] + bottom[col], board.arrow(cell) == Some(Arrow::Right));
        right[row] = (visits + u128::from(arrow)) / 2;
        bottom[col] = visits - right[row];
        (arrow ^ (visits % 2 == 1)).into()
    });
    (later.unwrap(), ExitCounts { right, bottom })
}

fn check(board: &Board, walks: u128) {
    let (later, exits) = recurrence(board, walks);
    let path = later.path_after(0_u8);
    for backend in Backend::all() {
        let context = (backend, board.shape(), walks);
        let (mut advanced, mut arrows) = (board.clone(), Vec::new());
        advanced.advance_on(backend, walks);
        assert!(advanced == later, "{context:?}");
        assert_eq!(
            board.exits_of_part(backend, board.shape(), walks).unwrap(),
            exits,
            "{context:?}"
        );
        assert_eq!(
            board.trace(backend, walks, |arrow| arrows.push(arrow)),
            path.exit,
            "{context:?}"
        );
        assert_eq!(arrows, path.arrows, "{context:?}");
    }
}

/// Arrows that point right in `share` of 4 cells.
fn board(rows: u32, cols: u32, share: u8, seed: u64) -> Board {
    let mut random = Gen::from_size_and_seed(1, seed);
    let arrow = |_: Cell| ((u8::arbitrary(&mut random) >> 1) % 4 < share).into();
    Board::from_fn(Shape::new(rows, cols).unwrap(), arrow).unwrap()
}

#[test]
fn lane_strip_and_block_edges() {
    for rows in [1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 68, 131] {
        for cols in [1, 11, 12, 13, 32, 33, 63, 64, 65, 66, 127, 128, 129, 200] {
            for (share, walks) in [(0, 5), (2, 1), (2, 77_777), (4, 77_777), (2, 1 << 60)] {
                check(&board(rows, cols, share, 1), walks);
            }
        }
    }
}

#[test]
fn counts_at_the_edges_of_the_lane_types() {
    for edge in [1 << 31, 1 << 32, 1 << 63, 1 << 64] {
        for walks in edge - 2..=edge + 1 {
            for share in [0, 2, 4] {
                check(&board(70, 90, share, 2), walks);
            }
        }
    }
}

#[test]
fn any_board_and_count() {
    fn property(rows: u8, cols: u16, share: u8, seed: u64, walks: u64, shift: u8) {
        let board = board(u32::from(rows) + 1, u32::from(cols) % 500 + 1, share % 5, seed);
        check(&board, (walks >> (shift % 64)).into());
    }
    let property = property as fn(u8, u16, u8, u64, u64, u8);
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 3)).tests(150).quickcheck(property);
}
