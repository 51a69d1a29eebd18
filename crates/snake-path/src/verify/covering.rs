//! Routes that have to visit every cell, or all but one.

use grid_core::{Cell, Direction, Shape};

use super::VerifyError;
use super::visited::{Rules, Visited};

/// Checks that anyone's `moves` lead from `start` to `end`, and visit every cell once.
///
/// An `end` of `None` means anywhere. With [equal ends](crate#equal-ends), the moves have to be a
/// tour. It takes O(area) time, and one bit of memory per cell.
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::Direction::{Down, Left, Right};
/// use snake_path::{Cell, Shape, VerifyError, verify_covering};
///
/// let (shape, start, end) = (Shape::new(2, 2)?, Cell::new(0, 0), Cell::new(1, 0));
/// assert_eq!(verify_covering(shape, start, end, [Right, Down, Left]), Ok(()));
/// let missed = VerifyError::Missed { first: Cell::new(0, 1), count: 2 };
/// assert_eq!(verify_covering(shape, start, end, [Down]), Err(missed));
/// Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// The first fault of the moves, or [`VerifyError::Request`] for a cell outside, more than 2^32
/// cells or too little memory.
pub fn verify_covering(
    shape: Shape,
    start: Cell,
    end: impl Into<Option<Cell>>,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<(), VerifyError> {
    let end = end.into();
    let is_tour = end == Some(start) && shape.area() > 1;
    covers(shape, Rules { start, end, is_tour, avoided: None }, moves)
}

/// Checks that anyone's `moves` visit every cell but `avoided` once.
///
/// The ends and the cost are as for [`verify_covering`].
///
/// Needs the `alloc` feature.
///
/// ```
/// use snake_path::Direction::{Down, Right};
/// use snake_path::{Cell, Shape, VerifyError, verify_avoiding};
///
/// let (start, end, pillar) = (Cell::new(0, 0), Cell::new(1, 1), Cell::new(0, 1));
/// let shape = Shape::new(2, 2)?;
/// assert_eq!(verify_avoiding(shape, start, end, pillar, [Down, Right]), Ok(()));
/// let crash = VerifyError::NotAvoided { moves: 1, cell: pillar };
/// assert_eq!(verify_avoiding(shape, start, end, pillar, [Right, Down]), Err(crash));
/// Ok::<(), snake_path::GridError>(())
/// ```
///
/// # Errors
/// As [`verify_covering`], and [`VerifyError::NotAvoided`].
pub fn verify_avoiding(
    shape: Shape,
    start: Cell,
    end: impl Into<Option<Cell>>,
    avoided: Cell,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<(), VerifyError> {
    let end = end.into();
    let is_tour = end == Some(start) && shape.area() > 2;
    covers(shape, Rules { start, end, is_tour, avoided: Some(avoided) }, moves)
}

/// Checks that `moves` keep the `rules`, and miss no cell other than `rules.avoided`.
fn covers(
    shape: Shape,
    rules: Rules,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<(), VerifyError> {
    let visited = Visited::walk(shape, rules, moves)?;
    let count = visited.missed_spans().map(|span| span.end - span.start).sum();
    visited.missed().next().map_or(Ok(()), |first| Err(VerifyError::Missed { first, count }))
}
