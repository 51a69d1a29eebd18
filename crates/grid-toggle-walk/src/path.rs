//! One walker's way across the board.

use core::fmt;
use core::ops::Range;

use grid_core::{Cell, Direction};

use crate::bits::Bits;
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
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    /// A bit each, so that a path never takes more memory than its board.
    pub(crate) arrows: Bits,
    pub(crate) exit: Exit,
}

impl Path {
    /// Where the walker leaves. O(1).
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// One move for each cell. The last one leaves the board.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        Moves { arrows: &self.arrows, indices: 0..self.arrows.len() }
    }

    /// The cells of the board that the walker visits, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.moves().scan(Cell::new(0, 0), |next, direction| {
            let cell = *next;
            next.row += u32::from(direction == Direction::Down);
            next.col += u32::from(direction == Direction::Right);
            Some(cell)
        })
    }

    /// Whether the walker visits `cell`. O(H + W).
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().any(|visited| visited == cell)
    }
}

/// A range of `u64` is no `ExactSizeIterator`, and one of `usize` may be too short.
#[derive(Clone)]
struct Moves<'a> {
    arrows: &'a Bits,
    indices: Range<u64>,
}

impl Iterator for Moves<'_> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        Some(Arrow::from(self.arrows.get(self.indices.next()?)).into())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Moves<'_> {}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = format_args!("{self}");
        f.debug_struct("Path").field("moves", &moves).field("exit", &self.exit).finish()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|direction| write!(f, "{direction}"))
    }
}
