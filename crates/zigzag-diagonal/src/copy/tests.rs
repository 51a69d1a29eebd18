//! The shuffles, on every backend, against the ranks of single cells.

use core::fmt::Debug;
use std::vec;
use std::vec::Vec;

use grid_core::internal::{Backend, CopyJob};

use super::copy;
use crate::{
    Axis, Corner, DiagonalOrder, GridView, GridViewMut, OrientedOrder, Pattern, RasterOrder,
    ScanOrder, Shape, TiledOrder, Turn,
};

fn check<T: Copy + Debug + PartialEq + 'static>(value: fn(usize) -> T) {
    for (pattern, stride) in Pattern::ALL.into_iter().flat_map(|it| [(it, 8), (it, 11)]) {
        let order = DiagonalOrder::new(Shape::fixed::<8, 8>(), pattern);
        let expected: Vec<T> = (1..=64).map(value).collect();
        let mut image = vec![value(0); 7 * stride + 8];
        for (&value, rank) in expected.iter().zip(0..) {
            let cell = order.cell(rank).unwrap();
            image[cell.row as usize * stride + cell.col as usize] = value;
        }
        for backend in Backend::all() {
            let (mut scanned, mut restored) = (vec![value(0); 64], vec![value(0); image.len()]);
            copy::<T, true>(|| backend, order, CopyJob::new(&image, &mut scanned, stride, 0));
            copy::<T, false>(|| backend, order, CopyJob::new(&expected, &mut restored, stride, 0));
            assert!(scanned == expected && restored == image, "{backend:?} {order:?} {stride}");
        }
    }
}

/// Three blocks in each of `rows` rows of blocks, and the position of each rank in rows of 29.
fn plane(
    rows: u32,
    start: Corner,
    pattern: Pattern,
) -> (TiledOrder<RasterOrder, DiagonalOrder>, Vec<u16>) {
    let blocks = RasterOrder::new(Shape::new(rows, 3).unwrap(), start, Axis::Rows);
    let order =
        TiledOrder::new(blocks, DiagonalOrder::new(Shape::fixed::<8, 8>(), pattern)).unwrap();
    let cells = (0..order.shape().area()).map(|rank| order.cell(rank).unwrap());
    (order, cells.map(|cell| (29 * cell.row + cell.col) as u16).collect())
}

/// Returns an image that holds each of `positions` at that position, and 0 elsewhere.
fn scattered(positions: &[u16], len: usize) -> Vec<u16> {
    (0..len as u16).map(|at| if positions.contains(&at) { at } else { 0 }).collect()
}

#[cfg(feature = "std")]
#[test]
fn a_row_of_blocks() {
    let image = Vec::from_iter(0..7 * 29 + 24);
    for (pattern, backend) in
        Pattern::ALL.into_iter().flat_map(|it| Backend::all().map(move |b| (it, b)))
    {
        let Backend::Vector(level) = backend else { continue };
        let positions = plane(1, Corner::TopLeft, pattern).1;
        let (mut scanned, mut restored) = (vec![0; 3 * 64], vec![0; image.len()]);
        super::shuffle::copy_row::<u16, true>(level, pattern, &image, &mut scanned, 29);
        super::shuffle::copy_row::<u16, false>(level, pattern, &positions, &mut restored, 29);
        assert_eq!((scanned, restored), (positions.clone(), scattered(&positions, image.len())));
    }
}

#[test]
fn any_ranks_of_a_plane_of_blocks() {
    let image = Vec::from_iter(0..24 * 29);
    for start in Corner::ALL {
        let (order, positions) = plane(3, start, Pattern::Zigzag);
        let view = GridView::with_stride(&image, order.shape(), 29).unwrap();
        for ranks in [0..576, 64..512, 70..500, 128..192, 5..60] {
            let (expected, ranks) =
                (&positions[ranks.clone()], ranks.start as u64..ranks.end as u64);
            let (mut scanned, mut restored) = (vec![0; expected.len()], vec![0; image.len()]);
            order.gather(view, ranks.clone(), &mut scanned).unwrap();
            let target = GridViewMut::with_stride(&mut restored, order.shape(), 29).unwrap();
            order.scatter(expected, ranks, target).unwrap();
            assert_eq!((&scanned[..], restored), (expected, scattered(expected, image.len())));
        }

        // Turned tiles and a backward scan have to be left to the copy of single blocks.
        let turns = [Turn::OddRows, Turn::EvenRows, Turn::OddColumns, Turn::EvenColumns];
        let turned = turns.map(|turn| OrientedOrder::new(order.with_turn(turn)));
        let upright = OrientedOrder::new(order);
        for order in turned.into_iter().chain([upright.backward(), upright.transposed()]) {
            let expected = Vec::from_iter(order.cells().map(|cell| view[cell]));
            let (mut scanned, mut restored) = (vec![0; 576], vec![0; image.len()]);
            order.gather(view, .., &mut scanned).unwrap();
            let target = GridViewMut::with_stride(&mut restored, order.shape(), 29).unwrap();
            order.scatter(&expected, .., target).unwrap();
            assert!(
                scanned == expected && restored == scattered(&expected, image.len()),
                "{order:?}"
            );
        }
    }
}

#[test]
fn blocks_of_two_byte_values() {
    check(|n| (n as i16 - 32) * 1021);
    check(|n| n as u16 * 1021);
    check(|n| [n as u8, !n as u8]);
}

/// The shuffles have to take a transposed block as another pattern, and leave the others alone.
#[test]
fn turned_blocks_of_two_byte_values() {
    let (shape, image) = (Shape::fixed::<8, 8>(), Vec::from_iter(0..64_u16));
    for (pattern, choice) in Pattern::ALL.into_iter().flat_map(|it| (0..16).map(move |n| (it, n))) {
        let order = OrientedOrder::new(DiagonalOrder::new(shape, pattern)).turned(choice % 4);
        let order = if choice & 4 > 0 { order.transposed() } else { order };
        let order = if choice & 8 > 0 { order.backward() } else { order };
        let position = |rank| shape.position(order.cell(rank).unwrap()).unwrap() as u16;
        let (mut scanned, mut restored) = (vec![0; 64], vec![0; 64]);
        order.gather(GridView::new(&image, shape).unwrap(), .., &mut scanned).unwrap();
        assert_eq!(scanned, Vec::from_iter((0..64).map(position)), "{order:?}");
        order.scatter(&scanned, .., GridViewMut::new(&mut restored, shape).unwrap()).unwrap();
        assert_eq!(restored, image, "{order:?}");
    }
}
