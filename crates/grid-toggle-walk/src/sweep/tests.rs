//! Compares every backend with the naive loop, at the edges of lanes, strips and tiles.

use std::vec;
use std::vec::Vec;

use grid_core::internal::Backend;
use quickcheck::{Gen, QuickCheck};

use super::{Sweep, limbs, plain};
use crate::board::Flipper;
use crate::own_grid::OwnGrid;
use crate::path::Recorder;
use crate::trace::{Tracer, trace};
use crate::{Arrow, Board, Cell, ExitCounts, GridView, Path, Shape};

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

/// Traces a walker over a copy of `board` as values, with `padding` after each row that is no arrow.
fn path_on_own_grid(backend: Backend, board: &Board, padding: u32, walks: u128) -> Path {
    let (shape, stride) = (board.shape(), board.shape().cols() + padding);
    let cells = (0..=shape.rows()).flat_map(|row| (0..stride).map(move |col| Cell::new(row, col)));
    let values = Vec::from_iter(cells.map(|cell| board.arrow(cell)));
    let view = GridView::with_stride(&values, shape, stride as usize).unwrap();
    let arrows = OwnGrid::new(backend, view, |arrow| arrow.expect("a cell") == Arrow::Right);
    let mut recorder = Recorder::new(shape);
    let exit = trace(backend, &arrows, shape, walks, |followed| recorder.push(followed));
    recorder.finish(exit)
}

fn check(board: &Board, walks: u128) {
    let (later, exits) = recurrence(board, walks);
    let path = later.path_after(0_u8);
    for backend in Backend::all() {
        let context = (backend, board.shape(), walks);
        let (mut advanced, mut recorder) = (board.clone(), Recorder::new(board.shape()));
        advanced.advance_on(backend, walks);
        assert!(advanced == later, "{context:?}");
        assert_eq!(
            board.exits_of_part(backend, board.shape(), walks).unwrap(),
            exits,
            "{context:?}"
        );
        let exit = trace(backend, board, board.shape(), walks, |followed| recorder.push(followed));
        assert_eq!(recorder.finish(exit), path, "{context:?}");
        for padding in [0, 3] {
            assert_eq!(path_on_own_grid(backend, board, padding, walks), path, "{context:?}");
        }
    }

    // Call the sweep by columns directly, because only a vast board would choose it.
    let (shape, mut words) = (board.shape(), Vec::new());
    let (mut advanced, mut recorder) = (board.clone(), Recorder::new(board.shape()));
    limbs::push(&mut words, walks);
    plain::cross_by_columns(&words, shape.rows(), shape.cols().into(), &mut Flipper(&mut advanced));
    assert!(advanced == later, "by columns, {shape}, {walks}");
    let mut tracer = Tracer::new(board, shape, 0, |followed| recorder.push(followed));
    plain::cross_by_columns(&words, shape.rows(), shape.cols().into(), &mut tracer);
    let exit = tracer.finish();
    assert_eq!(recorder.finish(exit), path, "by columns, {shape}, {walks}");
}

/// Makes a random board on which an arrow points right with probability `share` / 4.
fn board(rows: u32, cols: u32, share: u8, seed: u64) -> Board {
    let mut random = fastrand::Rng::with_seed(seed);
    let arrow = |_: Cell| (random.u8(..4) < share).into();
    Board::from_fn(Shape::new(rows, cols).unwrap(), arrow).unwrap()
}

#[test]
fn lane_strip_and_tile_edges() {
    for rows in [1, 2, 5, 6, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 68, 131] {
        for cols in [1, 2, 16, 17, 31, 32, 33, 63, 64, 65, 66, 127, 128, 129, 200] {
            for (share, walks) in
                [(0, 5), (2, 1), (2, 77_777), (4, 77_777), (2, 1 << 60), (2, 7_u128.pow(45))]
            {
                check(&board(rows, cols, share, 1), walks);
            }
        }
    }
}

#[test]
fn counts_at_the_edges_of_the_lane_types() {
    let lane_limits = [(1 << 31) - (1 << 15), 1 << 31, 1 << 62, (1 << 63) - (1 << 31), 1 << 63];
    let limb_limits = [1 << 64, ((1 << 63) - (1 << 31)) << 56, 1 << 119, u128::MAX - 2];
    for edge in lane_limits.into_iter().chain(limb_limits) {
        for walks in edge - 2..=edge + 1 {
            for share in [0, 2, 4] {
                check(&board(70, 200, share, 2), walks);
            }
        }
    }
}

#[test]
fn any_board_and_count() {
    fn property(rows: u8, cols: u16, share: u8, seed: u64, walks: u128, shift: u8) {
        let board = board(u32::from(rows) + 1, u32::from(cols) % 500 + 1, share % 5, seed);
        check(&board, walks >> (1 + shift % 127));
    }
    let property = property as fn(u8, u16, u8, u64, u128, u8);
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 3)).tests(150).quickcheck(property);
}

#[test]
fn only_a_flat_board_does_without_a_boundary() {
    for (cols, has_boundary) in [(1 << 20, true), ((1 << 20) + 1, false)] {
        let mut sweep = Sweep::new(Backend::best(), 9_u8, cols);
        sweep.cross_board(2, &mut Flipper(&mut board(2, cols, 4, 1)));
        assert_eq!(sweep.boundary.len() > 1, has_boundary, "{cols}");
    }
}

#[test]
fn a_sweep_stays_within_what_it_reserved() {
    for (backend, cols) in Backend::all().flat_map(|one| (1..130).map(move |cols| (one, cols))) {
        for walks in [1 << 30, 1 << 60, u128::MAX] {
            let mut sweep = Sweep::new(backend, walks, cols);
            sweep.boundary.shrink_to_fit();
            sweep.reserve().unwrap();
            let reserved = sweep.boundary.capacity();
            sweep.cross_rows(64, &mut Flipper(&mut board(64, cols, 4, 1)));
            assert_eq!(sweep.boundary.capacity(), reserved, "{backend:?}, {cols}, {walks}");
        }
    }
}

#[test]
fn columns_that_the_walkers_have_left_are_skipped() {
    for backend in Backend::all() {
        let (mut board, mut sweep) = (board(640, 900, 2, 1), Sweep::new(backend, 99_u8, 900));
        let bottom = recurrence(&board, 99).1.bottom;
        sweep.cross_rows(640, &mut Flipper(&mut board));
        assert_eq!(Some(sweep.start), bottom.iter().position(|&count| count > 0), "{backend:?}");
    }
}
