//! How many walkers went where, and when the first one did.

use alloc::vec::Vec;

use grid_core::internal::{Backend, try_filled, try_with_capacity};
use grid_core::{Cell, Grid, GridError, Shape};

use crate::bits::Bits;
use crate::sweep::{Observer, Sweep};
use crate::{Board, Count, Exit};

/// How many walkers left by each exit. Together they are all the walks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ExitCounts<C> {
    /// Over the right edge, for each row.
    pub right: Vec<C>,
    /// Over the bottom edge, for each column.
    pub bottom: Vec<C>,
}

impl Board {
    /// How many of the first `walks` walkers visit each cell. O(HW) time and memory.
    ///
    /// ```
    /// use grid_toggle_walk::{Arrow, Board, Shape};
    ///
    /// let board = Board::from_fn(Shape::new(2, 3)?, |_| Arrow::Right)?;
    /// assert_eq!(board.visit_counts(5_u8)?.into_vec(), [5, 3, 2, 2, 2, 2]);
    /// let exits = board.exit_counts(5_u8)?;
    /// assert_eq!((exits.right, exits.bottom), (vec![1, 1], vec![1, 1, 1]));
    /// # Ok::<(), grid_toggle_walk::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`]. What a big integer allocates for its own digits is not checked.
    pub fn visit_counts<C: Count>(&self, walks: C) -> Result<Grid<C>, GridError> {
        let mut visits = try_with_capacity(self.shape.area())?;
        let mut from_above = try_filled(C::zero(), self.shape.cols().into())?;
        from_above[0] = walks;
        for _ in 0..self.shape.rows() {
            let row_start = visits.len() as u64;
            let mut from_left = C::zero();
            visits.extend(from_above.iter_mut().zip(row_start..).map(|(above, index)| {
                let count = from_left.clone() + above.clone();
                split(&mut from_left, above, self.arrows.get(index));
                count
            }));
        }
        Grid::new(visits, self.shape)
    }

    /// Where the first `walks` walkers leave. O(HW) time and O(H + W) memory.
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`]. What a big integer allocates for its own digits is not checked.
    pub fn exit_counts<C: Count>(&self, walks: C) -> Result<ExitCounts<C>, GridError> {
        self.exits_of_part(Backend::best(), self.shape, walks)
    }

    /// How many walks come before the first one that visits `cell`, if it is among the first `walks`.
    ///
    /// It takes O(log n) sweeps of the cells above and left of `cell`, where n is the answer, or
    /// `walks` if there is none.
    ///
    /// ```
    /// use grid_toggle_walk::{Arrow, Board, Cell, Shape};
    ///
    /// let board = Board::from_fn(Shape::new(50, 50)?, |_| Arrow::Right)?;
    /// assert_eq!(board.first_visit(Cell::new(40, 0), u64::MAX)?, Some((1 << 40) - 1));
    /// assert_eq!(board.first_visit(Cell::new(40, 0), 1000_u64)?, None);
    /// # Ok::<(), grid_toggle_walk::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::OutOfMemory`].
    pub fn first_visit<C: Count>(&self, cell: Cell, walks: C) -> Result<Option<C>, GridError> {
        self.first_leaving(cell, walks, |right, down| right || down)
    }

    /// How many walks come before the first one that leaves by `exit`, if it is among the first `walks`.
    ///
    /// It costs what [`first_visit`](Self::first_visit) does.
    ///
    /// # Errors
    /// [`GridError::CellOutside`] if the board has no such row or column, or [`GridError::OutOfMemory`].
    pub fn first_exit<C: Count>(&self, exit: Exit, walks: C) -> Result<Option<C>, GridError> {
        let (last_row, last_col) = (self.shape.rows() - 1, self.shape.cols() - 1);
        match exit {
            Exit::Right { row } => {
                self.first_leaving(Cell::new(row, last_col), walks, |right, _| right)
            }
            Exit::Bottom { col } => {
                self.first_leaving(Cell::new(last_row, col), walks, |_, down| down)
            }
        }
    }

    /// `reached` is told whether anybody has left `cell` to the right, and downward.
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

    /// The exits of the top-left `part` of the board, taken as a board of its own.
    pub(crate) fn exits_of_part<C: Count>(
        &self,
        backend: Backend,
        part: Shape,
        walks: C,
    ) -> Result<ExitCounts<C>, GridError> {
        Sweep::new(backend, walks, part.cols()).count_exits(part.rows(), &mut Reader(self))
    }
}

/// The greatest n below `most` that fails a test which 0 fails, and which stays passed once passed.
fn last_failing<C: Count>(
    most: C,
    mut passes: impl FnMut(&C) -> Result<bool, GridError>,
) -> Result<Option<C>, GridError> {
    // Doubling first makes the cost follow the answer and not the bound.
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

/// Turns the walkers that enter a cell into those that leave it.
///
/// It works in place, so a big integer allocates nothing, and no value exceeds the visits.
#[inline(always)]
fn split<C: Count>(rightward: &mut C, downward: &mut C, points_right: bool) {
    *downward += &*rightward;
    rightward.clone_from(downward);
    *rightward >>= 1;
    *downward -= &*rightward;
    if points_right {
        core::mem::swap(rightward, downward);
    }
}

/// Lends a sweep the arrows and wants nothing back.
struct Reader<'a>(&'a Board);

impl Observer for Reader<'_> {
    fn arrows(&self) -> (&Bits, u64) {
        (&self.0.arrows, self.0.shape.cols().into())
    }
}
