//! The shuffles, on every backend, against the ranks of single cells.

use core::fmt::Debug;
use std::vec;
use std::vec::Vec;

use grid_core::internal::{Backend, CopyJob};

use super::copy;
use crate::{DiagonalOrder, Pattern, Shape};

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
