//! Sets of cells as spans: ranges of row-major positions, in rising order and without overlap.

use alloc::vec::Vec;
use core::iter::{self, FusedIterator};
use core::ops::Range;

use grid_core::memory::try_reserve;
use grid_core::{Cell, GridError, Shape};

pub(crate) type Span = Range<u64>;

/// [`Shape::position`] for a cell that is known to be on the grid.
#[inline]
pub(crate) fn position_of(shape: Shape, cell: Cell) -> u64 {
    debug_assert!(shape.contains(cell));
    shape.position(cell).unwrap_or(0)
}

/// Yields the cells of `spans`, one by one.
pub(crate) fn cells(
    shape: Shape,
    spans: impl Iterator<Item = Span> + Clone,
) -> impl FusedIterator<Item = Cell> + Clone {
    spans.fuse().flatten().filter_map(move |position| shape.cell(position))
}

/// Returns the span from `first` to `last` inclusive.
pub(crate) fn between(shape: Shape, first: Cell, last: Cell) -> Span {
    position_of(shape, first)..position_of(shape, last) + 1
}

/// Makes one span for each of `cells`, which must be sorted row by row.
pub(crate) fn of_cells(shape: Shape, cells: &[Cell]) -> Vec<Span> {
    cells.iter().map(|&cell| between(shape, cell, cell)).collect()
}

/// Merges ascending `positions` into as few spans as possible.
pub(crate) fn merged(positions: impl Iterator<Item = u64>) -> Result<Vec<Span>, GridError> {
    let mut spans = Vec::<Span>::new();
    for position in positions {
        match spans.last_mut() {
            Some(span) if span.end == position => span.end += 1,
            _ => {
                try_reserve(&mut spans, 1)?;
                spans.push(position..position + 1);
            }
        }
    }
    Ok(spans)
}

/// Yields the spans of the cells that are not in `spans`.
pub(crate) fn complement(
    shape: Shape,
    spans: impl IntoIterator<Item = Span>,
) -> impl Iterator<Item = Span> {
    let past_the_end = shape.area()..shape.area();
    let mut from = 0;
    let gaps = spans.into_iter().chain(iter::once(past_the_end)).map(move |span| {
        let gap = from..span.start;
        from = span.end;
        gap
    });
    gaps.filter(|gap| !gap.is_empty())
}
