//! Each fast path, on every backend, against the ranks of single cells.

use core::fmt::Debug;
use std::vec;
use std::vec::Vec;

use grid_core::internal::Backend;

use super::{gather, scatter};
use crate::{DiagonalOrder, GridView, GridViewMut, Pattern, Shape};

fn check<T: Copy + Debug + PartialEq + 'static>(rows: u32, cols: u32, value: fn(usize) -> T) {
    let shape = Shape::new(rows, cols).unwrap();
    for (pattern, padding) in
        Pattern::ALL.into_iter().flat_map(|pattern| [(pattern, 0), (pattern, 3)])
    {
        let (order, stride) = (DiagonalOrder::new(shape, pattern), cols as usize + padding);
        let expected: Vec<T> = (1..=shape.area() as usize).map(value).collect();
        let mut image = vec![value(0); rows as usize * stride - padding];
        for (&value, rank) in expected.iter().zip(0..) {
            let cell = order.cell(rank).unwrap();
            image[cell.row as usize * stride + cell.col as usize] = value;
        }
        for backend in Backend::all() {
            let (mut scanned, mut restored) =
                (vec![value(0); expected.len()], vec![value(0); image.len()]);
            gather(
                backend,
                &order,
                GridView::with_stride(&image, shape, stride).unwrap(),
                &mut scanned,
            );
            let mut target = GridViewMut::with_stride(&mut restored, shape, stride).unwrap();
            scatter(backend, &order, &expected, &mut target);
            assert!(scanned == expected && restored == image, "{backend:?} {order:?} {stride}");
        }
    }
}

#[test]
fn blocks_of_each_element_type() {
    check(8, 8, |n| (n as i16 - 32) * 1021);
    check(8, 8, |n| n as u16 * 1021);
    check(8, 8, |n| n as u8);
    check(8, 8, |n| n as i32 * -1_000_003);
    check(8, 8, |n| n as f32);
    check(8, 8, |n| [n as u8; 3]);
}

#[test]
fn tiles_on_square_wide_and_tall_grids() {
    for (rows, cols) in [(256, 256), (257, 256), (321, 320), (255, 300), (256, 701), (703, 271)] {
        check(rows, cols, |n| n as u32);
    }
    check(300, 260, |n| n as u8);
    check(300, 260, |n| n as f32);
    check(300, 260, |n| n as u64);
    check(300, 260, |n| n as i8);
    check(300, 260, |n| n as u16);
    check(300, 260, |n| n as i16);
    check(300, 260, |n| n as i32);
    check(300, 260, |n| [n as u8, (n >> 8) as u8, (n >> 16) as u8]);
}
