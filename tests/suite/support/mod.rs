//! What the test suites share.

use grid_core::{Cell, Shape};
use quickcheck::{Gen, QuickCheck, Testable};

/// Runs a property on the same `tests` cases every time.
pub(crate) fn check(tests: u64, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 2009)).tests(tests).quickcheck(property);
}

pub(crate) fn shape(rows: u32, cols: u32) -> Shape {
    Shape::new(rows, cols).unwrap()
}

pub(crate) fn shapes_up_to(side: u32) -> impl Iterator<Item = Shape> {
    (1..=side).flat_map(move |rows| (1..=side).map(move |cols| shape(rows, cols)))
}

/// A shape whose sides have any number of bits.
pub(crate) fn any_shape((rows, cols, row_shift, col_shift): (u32, u32, u8, u8)) -> Shape {
    shape((rows >> (row_shift % 32)).max(1), (cols >> (col_shift % 32)).max(1))
}

pub(crate) fn cell_in(shape: Shape, (row, col): (u32, u32)) -> Cell {
    Cell::new(row % shape.rows(), col % shape.cols())
}
