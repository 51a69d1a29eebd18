//! The shuffles, on every backend, against the ranks of single cells.

use core::fmt::Debug;
use std::vec;
use std::vec::Vec;

use grid_core::internal::{Backend, CopyJob};

use super::copy;
use crate::{DiagonalOrder, GridView, GridViewMut, OrientedOrder, Pattern, ScanOrder, Shape};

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
