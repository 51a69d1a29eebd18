//! Orders that are given as tables.

use super::contract::{copies, suite};
use super::naive::{orientations, tilings};
use crate::support::{check, shape};
use grid_core::{GridError, ScanOrder, Shape, TableOrder};

/// Checks the order of these positions, also turned and tiled.
fn matches_its_table<const N: usize>(shape: Shape, positions: [u16; N]) {
    let order = TableOrder::new(shape, positions).unwrap();
    let by_position = Vec::from_iter(shape.cells());
    let cells = positions.map(|position| by_position[usize::from(position)]);
    suite(&order, &cells);
    let ranks = std::array::from_fn(|at| order.rank(by_position[at]).unwrap() as u16);
    assert_eq!(TableOrder::from_ranks(shape, ranks), Ok(order));
    let order: &dyn ScanOrder = &order;
    orientations(order).iter().for_each(|(order, cells)| suite(order, cells));
    tilings(order, order).iter().for_each(|(order, cells)| suite(order, cells));
}

#[test]
fn every_table_of_four_entries() {
    for shape in [shape(1, 4), shape(2, 2), shape(4, 1)] {
        for code in 0..5_u16.pow(4) {
            let positions = [0, 1, 2, 3].map(|place| code / 5_u16.pow(place) % 5);
            let fault = positions.iter().zip(0..).find_map(|(&position, rank)| {
                let Some(cell) = shape.cells().nth(position.into()) else {
                    return Some(GridError::PositionOutside {
                        rank,
                        position: position.into(),
                        shape,
                    });
                };
                let first = positions.iter().position(|&it| it == position)? as u64;
                (first < rank).then_some(GridError::RepeatedCell { cell, first, second: rank })
            });
            match fault {
                Some(error) => assert_eq!(TableOrder::new(shape, positions), Err(error)),
                None => matches_its_table(shape, positions),
            }
        }
    }
}

#[test]
fn every_table_of_four_ranks() {
    let (square, cells) = (shape(2, 2), Vec::from_iter(shape(2, 2).cells()));
    for code in 0..5_u16.pow(4) {
        let ranks = [0, 1, 2, 3].map(|place| code / 5_u16.pow(place) % 5);
        let fault = ranks.iter().zip(&cells).find_map(|(&rank, &cell)| {
            let first = cells[ranks.iter().position(|&it| it == rank)?];
            let rank = rank.into();
            if rank >= 4 {
                return Some(GridError::RankTooLarge { cell, rank, limit: 4 });
            }
            (first != cell).then_some(GridError::RepeatedRank { rank, first, second: cell })
        });
        assert_eq!(TableOrder::from_ranks(square, ranks).err(), fault);
    }
}

fn shuffled<const N: usize>(seed: u64) -> [u16; N] {
    let mut positions = std::array::from_fn(|position| position as u16);
    fastrand::Rng::with_seed(seed).shuffle(&mut positions);
    positions
}

#[test]
fn random_tables() {
    fn property(choice: usize, seed: u64) {
        let rows = [1, 2, 3, 4, 6, 9, 18][choice % 7];
        let shape = shape(rows, 36 / rows);
        matches_its_table::<36>(shape, shuffled(seed));
        let order = TableOrder::<36>::new(shape, shuffled(seed)).unwrap();
        orientations(&order).iter().for_each(|(order, cells)| copies(order, cells));
    }
    check(20, property as fn(_, _));
}

#[test]
fn the_largest_tables() {
    fn check_area<const N: usize>(shape: Shape) {
        let order = TableOrder::<N>::new(shape, shuffled(1)).unwrap();
        orientations(&order as &dyn ScanOrder)
            .iter()
            .for_each(|(order, cells)| copies(order as &dyn ScanOrder, cells));
    }
    let run = || {
        [shape(256, 256), shape(1, 65_536)].into_iter().for_each(check_area::<65_536>);
        check_area::<65_535>(shape(255, 257));
    };
    std::thread::Builder::new().stack_size(16 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn a_table_has_to_fit_its_shape() {
    let short = GridError::WrongLength { expected: 4, found: 3 };
    assert_eq!(TableOrder::new(shape(2, 2), [0, 1, 2]), Err(short));
    assert_eq!(TableOrder::from_ranks(shape(2, 2), [0, 1, 2]), Err(short));
    let vast = GridError::TooManyCells { cells: 65_537, limit: 65_536 };
    assert_eq!(TableOrder::new(shape(1, 65_537), [0, 1, 2]), Err(vast));
}
