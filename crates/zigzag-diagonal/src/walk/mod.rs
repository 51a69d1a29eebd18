//! The sum of ranks along a walk.

#[cfg(test)]
mod tests;
#[cfg(feature = "std")]
mod vector;

use grid_core::internal::Backend;
use grid_core::{Cell, Direction, GridError, Run};

use crate::DiagonalOrder;

/// Why a walk cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// A move would leave the grid. The message counts moves from 1.
    #[error("move {} ({direction}) leaves the table", u128::from(*index) + 1)]
    OffGrid {
        /// How many moves of the whole walk come before it.
        index: u64,
        /// The move.
        direction: Direction,
    },
    /// The walk would have 2^64 moves, and its sum might no longer fit.
    #[error("a walk can have at most {} moves", u64::MAX)]
    TooManyMoves,
}

/// Adds up the ranks of the cells that a walker stands on, as it moves over a [`DiagonalOrder`].
///
/// The sum includes the start, and counts a cell again each time that the walker comes back to
/// it. You can give the moves in any number of pieces. The walk keeps none of them, and its
/// sum is exact.
///
/// ```
/// use zigzag_diagonal::Direction::{Down, Right, Up};
/// use zigzag_diagonal::{Cell, DiagonalOrder, Pattern, Run, Shape, Walk};
///
/// let order = DiagonalOrder::new(Shape::new(4_000_000_000, 3)?, Pattern::Zigzag);
/// let mut walk = Walk::new(order, Cell::new(0, 0))?;
/// walk.follow(&[Down, Right, Up])?;
/// assert_eq!(walk.rank_sum(), 0 + 2 + 4 + 1);
/// walk.run(Run::new(Down, 3_999_999_999))?; // as fast as one move
/// assert!(walk.rank_sum() > u64::MAX.into());
/// Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    order: DiagonalOrder,
    cell: Cell,
    move_count: u64,
    rank_sum: u128,
}

impl Walk {
    /// Starts a walk on `start`, whose rank is the first part of the sum. O(1).
    ///
    /// # Errors
    /// [`GridError::CellOutside`].
    pub fn new(order: DiagonalOrder, start: Cell) -> Result<Self, GridError> {
        order.shape().check_cell(start)?;
        Ok(Self { order, cell: start, move_count: 0, rank_sum: order.rank_inside(start).into() })
    }

    /// Where the walker stands. O(1).
    #[inline]
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// How many moves it has made. O(1).
    #[inline]
    pub fn move_count(&self) -> u64 {
        self.move_count
    }

    /// The sum of the ranks so far. For a table numbered from 1, add `move_count() + 1`. O(1).
    #[inline]
    pub fn rank_sum(&self) -> u128 {
        self.rank_sum
    }

    /// Makes the moves one after another. O(moves), in vector code from 64 moves on.
    ///
    /// # Errors
    /// [`WalkError::OffGrid`], after making the moves before that one. [`WalkError::TooManyMoves`],
    /// after making none.
    pub fn follow(&mut self, moves: &[Direction]) -> Result<(), WalkError> {
        self.follow_on(Backend::best(), moves)
    }

    /// Makes a straight run of moves. O(1), however long it is.
    ///
    /// # Errors
    /// As [`follow`](Self::follow).
    pub fn run(&mut self, run: Run) -> Result<(), WalkError> {
        self.check_move_count(run.len.into())?;
        let (shape, from) = (self.order.shape(), self.cell);
        let len = run.len.min(shape.room(from, run.direction));
        let end = shape.travel(from, Run::new(run.direction, len));
        self.cell = end.ok_or_else(|| self.off_grid(run.direction))?;
        self.move_count += u64::from(len);
        self.rank_sum +=
            self.order.sum_between(from, self.cell) - u128::from(self.order.rank_inside(from));
        if len < run.len { Err(self.off_grid(run.direction)) } else { Ok(()) }
    }

    fn follow_on(&mut self, backend: Backend, moves: &[Direction]) -> Result<(), WalkError> {
        self.check_move_count(moves.len() as u64)?;
        let rest = match backend {
            #[cfg(feature = "std")]
            Backend::Vector(level) => vector::follow(level, self, moves),
            _ => moves,
        };
        // The loop works on a clone, which the compiler can keep in registers.
        let mut walk = self.clone();
        let outcome = rest.iter().try_for_each(|&direction| {
            let next = walk.order.shape().travel(walk.cell, direction.into());
            walk.cell = next.ok_or_else(|| walk.off_grid(direction))?;
            walk.move_count += 1;
            walk.rank_sum += u128::from(walk.order.rank_inside(walk.cell));
            Ok(())
        });
        *self = walk;
        outcome
    }

    fn check_move_count(&self, moves: u64) -> Result<(), WalkError> {
        self.move_count.checked_add(moves).map(drop).ok_or(WalkError::TooManyMoves)
    }

    fn off_grid(&self, direction: Direction) -> WalkError {
        WalkError::OffGrid { index: self.move_count, direction }
    }
}
