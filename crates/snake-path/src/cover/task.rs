//! A covering path to find, and the geometry of cutting it down.

use grid_core::{Cell, Corner, Direction, Shape};

use crate::coverable::check_ends;
use crate::plan::is_vertical;

/// A path to find from `start` to `end`, through every cell.
///
/// A task is *possible* if [`check_ends`] accepts it. A `side` of its grid is named by the
/// direction that leads there, so `Up` is the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Task {
    pub(super) shape: Shape,
    pub(super) start: Cell,
    pub(super) end: Cell,
}

impl Task {
    /// Removes `count` lines at `side`. Returns `None` if the smaller task is not possible.
    ///
    /// Neither end may lie in those lines.
    #[inline(always)]
    pub(super) fn without(self, side: Direction, count: u32) -> Option<Self> {
        let (lost_rows, lost_cols) = if is_vertical(side) { (count, 0) } else { (0, count) };
        let shape =
            Shape::new(self.shape.rows() - lost_rows, self.shape.cols() - lost_cols).ok()?;
        let [start, end] = [self.start, self.end].map(|cell| match side {
            Direction::Up | Direction::Left => {
                Cell::new(cell.row - lost_rows, cell.col - lost_cols)
            }
            Direction::Down | Direction::Right => cell,
        });
        check_ends(shape, start, end).is_ok().then_some(Self { shape, start, end })
    }

    /// Returns the number of lines parallel to `side`.
    pub(super) fn line_count(self, side: Direction) -> u32 {
        if is_vertical(side) { self.shape.rows() } else { self.shape.cols() }
    }

    /// Returns the length of a line parallel to `side`.
    pub(super) fn line_len(self, side: Direction) -> u32 {
        if is_vertical(side) { self.shape.cols() } else { self.shape.rows() }
    }

    pub(super) fn is_corner(self, cell: Cell) -> bool {
        Corner::ALL.into_iter().any(|corner| self.shape.corner(corner) == cell)
    }

    pub(super) fn is_between_corners(self) -> bool {
        self.is_corner(self.start) && self.is_corner(self.end)
    }
}
