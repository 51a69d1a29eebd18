//! What the targets share.
#![allow(dead_code, reason = "each target uses a part")]

use std::fmt::Debug;

use grid_core::internal::Backend;
use grid_core::{Cell, Corner, Shape};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// The fuzzer's bytes, as a source of choices.
pub type Choices<'a> = Unstructured<'a>;

/// What `work` gives on the plain code, after checking that every vector level gives the same.
pub fn on_every_level<T: PartialEq + Debug>(mut work: impl FnMut() -> T) -> T {
    let plain = Backend::Plain.as_best(&mut work);
    for backend in Backend::all().skip(1) {
        assert_eq!(backend.as_best(&mut work), plain, "{backend:?}");
    }
    plain
}

/// Sides of up to `longest`, and no more than `max_cells` in all.
pub fn shape(choices: &mut Choices, longest: u32, max_cells: u64) -> Result<Shape> {
    let first = choices.int_in_range(1..=longest)?;
    let room = (max_cells / u64::from(first)).clamp(1, longest.into()) as u32;
    let second = choices.int_in_range(1..=room)?;
    let (rows, cols) = if choices.arbitrary()? { (first, second) } else { (second, first) };
    Ok(Shape::new(rows, cols).unwrap())
}

/// Often near an edge, whatever the size.
pub fn cell(choices: &mut Choices, shape: Shape) -> Result<Cell> {
    let mut place = |side: u32| {
        let farthest = if choices.arbitrary()? { side - 1 } else { (side - 1).min(3) };
        let distance = choices.int_in_range(0..=farthest)?;
        Ok(if choices.arbitrary()? { distance } else { side - 1 - distance })
    };
    Ok(Cell::new(place(shape.rows())?, place(shape.cols())?))
}

pub fn corner(choices: &mut Choices) -> Result<Corner> {
    let corners = [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight];
    choices.choose(&corners).copied()
}
