//! For tests: picks random cells in the places where paths are hard to find.

use fastrand::Rng;
use grid_core::{Cell, Corner, Shape};

pub(super) fn any_cell(random: &mut Rng, shape: Shape) -> Cell {
    Cell::new(random.u32(..shape.rows()), random.u32(..shape.cols()))
}

pub(super) fn any_corner(random: &mut Rng, shape: Shape) -> Cell {
    shape.corner(Corner::ALL[random.usize(..4)])
}

/// Picks a cell within `reach` rows and columns of `aim`.
pub(super) fn cell_near(random: &mut Rng, shape: Shape, aim: Cell, reach: u32) -> Cell {
    let mut near = |line: u32, side: u32| {
        random.u32(line.saturating_sub(reach)..=line.saturating_add(reach).min(side - 1))
    };
    Cell::new(near(aim.row, shape.rows()), near(aim.col, shape.cols()))
}
