//! One walker's way across the board.

use alloc::vec::Vec;
use core::fmt;

use grid_core::{Cell, Direction};

use crate::{Arrow, Exit};

/// The way from the top-left cell off the board. Prints as the letters `D` and `R`.
///
/// ```
/// use grid_toggle_walk::{Arrow, Board, Cell, Exit, Shape};
///
/// let path = Board::from_fn(Shape::new(2, 2)?, |cell| (cell.col == 0).into())?.walk();
/// assert_eq!(path.to_string(), "RDD");
/// assert_eq!(path.exit(), Exit::Bottom { col: 1 });
/// assert!(path.contains(Cell::new(1, 1)) && !path.contains(Cell::new(1, 0)));
/// # Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) exit: Exit,
}

impl Path {
    /// Where the walker leaves. O(1).
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// One move for each cell. The last one leaves the board.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        self.arrows.iter().map(|&arrow| arrow.into())
    }

    /// The cells of the board that the walker visits, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.arrows.iter().scan(Cell::new(0, 0), |next, arrow| {
            let cell = *next;
            match arrow {
                Arrow::Down => next.row += 1,
                Arrow::Right => next.col += 1,
            }
            Some(cell)
        })
    }

    /// Whether the walker visits `cell`. O(H + W).
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().any(|visited| visited == cell)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|direction| write!(f, "{direction}"))
    }
}
