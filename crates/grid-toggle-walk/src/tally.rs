//! How many walkers left by each exit, and when the first one reached an exit or a cell.

use alloc::vec::Vec;

use grid_core::internal::Backend;
use grid_core::{Cell, Corner, GridError, Shape};

use crate::sweep::{Arrows, Observer, Sweep};
use crate::{Board, Count, Exit};

/// How many walkers left by each exit. Together they are all the walks.
///
/// Needs the `alloc` feature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ExitCounts<C> {
    /// Over the right edge, for each row.
    pub right: Vec<C>,
    /// Over the bottom edge, for each column.
    pub bottom: Vec<C>,
}

impl Board {
    /// Counts how many of the first `walks` walkers leave by each exit.
    ///
    /// It takes O(HW) time and O(H + W) memory.
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`]. For big integers that is an estimate, made before they allocate.
    pub fn exit_counts<C: Count>(&self, walks: C) -> Result<ExitCounts<C>, GridError> {
        self.exits_of_part(Backend::best(), self.shape, walks)
    }

    /// Finds the first walker that visits `cell`, and returns how many walks come before it.
    ///
    /// Returns `None` if none of the first `walks` walkers gets there. It makes O(log n) passes
    /// over the cells above and left of `cell`, where n is the answer, or `walks` if there is none.
    ///
    /// ```
    /// use grid_toggle_walk::{Arrow, Board, Cell, Shape};
    ///
    /// let board = Board::from_fn(Shape::new(50, 50)?, |_| Arrow::Right)?;
    /// assert_eq!(board.first_visit(Cell::new(40, 0), u64::MAX)?, Some((1 << 40) - 1));
    /// assert_eq!(board.first_visit(Cell::new(40, 0), 1000_u64)?, None);
    /// Ok::<(), grid_toggle_walk::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::OutOfMemory`].
    pub fn first_visit<C: Count>(&self, cell: Cell, walks: C) -> Result<Option<C>, GridError> {
        self.first_leaving(cell, walks, |right, down| right || down)
    }

    /// Finds the first walker that leaves by `exit`, and returns how many walks come before it.
    ///
    /// Returns `None` if none of the first `walks` walkers does. It costs as
    /// much as [`first_visit`](Self::first_visit).
    ///
    /// # Errors
    /// [`GridError::CellOutside`] if the board has no such row or column, or [`GridError::OutOfMemory`].
    pub fn first_exit<C: Count>(&self, exit: Exit, walks: C) -> Result<Option<C>, GridError> {
        let far = self.shape.corner(Corner::BottomRight);
        match exit {
            Exit::Right { row } => self.first_leaving(Cell { row, ..far }, walks, |right, _| right),
            Exit::Bottom { col } => self.first_leaving(Cell { col, ..far }, walks, |_, down| down),
        }
    }

    /// Counts the walks before the first one that makes `reached` true, or returns `None` if none
    /// of the first `most` does.
    ///
    /// `reached` takes two flags: whether any walker has left `cell` to the right, and whether any
    /// has left it downward.
    fn first_leaving<C: Count>(
        &self,
        cell: Cell,
        most: C,
        reached: impl Fn(bool, bool) -> bool,
    ) -> Result<Option<C>, GridError> {
        self.shape.check_cell(cell)?;
        let part = Shape::new(cell.row + 1, cell.col + 1)?;
        let reached_by = |walks: &C| {
            let ExitCounts { right, bottom } =
                self.exits_of_part(Backend::best(), part, walks.clone())?;
            Ok(reached(!right[cell.row as usize].is_zero(), !bottom[cell.col as usize].is_zero()))
        };
        last_failing(most, reached_by)
    }

    /// Counts the exits of the board's top-left `part`, as if that were the whole board.
    pub(crate) fn exits_of_part<C: Count>(
        &self,
        backend: Backend,
        part: Shape,
        walks: C,
    ) -> Result<ExitCounts<C>, GridError> {
        Sweep::new(backend, walks, part.cols()).count_exits(part.rows(), &mut Reader(self))
    }
}

/// Finds the greatest n for which `passes` is false. `None` if it is false even for `most`.
///
/// `passes` must be false for 0, and stay true once it is true.
fn last_failing<C: Count>(
    most: C,
    mut passes: impl FnMut(&C) -> Result<bool, GridError>,
) -> Result<Option<C>, GridError> {
    // Double, then bisect, so that the cost grows with the answer and not with `most`.
    let mut failing = C::zero();
    let mut passing = loop {
        if failing == most {
            return Ok(None);
        }
        let leap = (failing.clone() + C::one()).min(most.clone() - failing.clone());
        let probe = failing.clone() + leap;
        if passes(&probe)? {
            break probe;
        }
        failing = probe;
    };
    loop {
        let mut half = passing.clone() - failing.clone();
        half >>= 1;
        if half.is_zero() {
            return Ok(Some(failing));
        }
        let probe = failing.clone() + half;
        if passes(&probe)? { passing = probe } else { failing = probe }
    }
}

/// Lets a sweep read the board's arrows, and ignores the flips.
struct Reader<'a>(&'a Board);

impl Observer for Reader<'_> {
    #[inline]
    fn arrows(&self) -> &dyn Arrows {
        self.0
    }
}
