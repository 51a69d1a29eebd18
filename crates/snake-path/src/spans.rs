//! Sets of cells as rising ranges of row-major positions, and what they weigh.

use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use grid_core::internal::Backend;
use grid_core::internal::try_reserve;
use grid_core::{Cell, GridError, GridView, Shape};
use num_traits::Zero;

use crate::weight::Total;
use crate::{RouteError, Weight};

pub(crate) type Span = Range<u64>;

/// The cell has to be on the grid.
#[inline]
pub(crate) fn position_of(shape: Shape, cell: Cell) -> u64 {
    u64::from(cell.row) * u64::from(shape.cols()) + u64::from(cell.col)
}

pub(crate) fn cell_at(shape: Shape, position: u64) -> Cell {
    let cols = u64::from(shape.cols());
    Cell::new((position / cols) as u32, (position % cols) as u32)
}

/// Rising positions as the fewest spans.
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

/// All the other cells of the grid.
pub(crate) fn others(
    shape: Shape,
    spans: impl IntoIterator<Item = Span>,
) -> impl Iterator<Item = Span> {
    let (mut from, area) = (0, shape.area());
    let gaps = spans.into_iter().chain(iter::once(area..area)).map(move |span| {
        let gap = from..span.start;
        from = span.end;
        gap
    });
    gaps.filter(|gap| !gap.is_empty())
}

/// The sum of all weights, once it is sure that they and their sum are in range.
pub(crate) fn checked_total<W: Weight>(weights: GridView<'_, W>) -> Result<W::Total, RouteError> {
    total(weights, others(weights.shape(), []))
}

/// The sum of the weights in those spans, row by row.
pub(crate) fn total<W: Weight>(
    weights: GridView<'_, W>,
    spans: impl IntoIterator<Item = Span>,
) -> Result<W::Total, RouteError> {
    let (shape, (values, stride)) = (weights.shape(), weights.into_parts());
    // Rows with no padding between them are one long line.
    let line = if stride == shape.cols() as usize { shape.area() } else { shape.cols().into() };
    let is_good = |&weight: &W| weight >= W::zero();
    Backend::best().vectorize(
        #[inline(always)]
        || {
            let mut total = W::Total::zero();
            for Span { start: mut at, end } in spans {
                while at < end {
                    let (row, place) = (at / line, at % line);
                    let len = (end - at).min(line - place).min(2048);
                    let chunk = &values[row as usize * stride + place as usize..][..len as usize];
                    if !chunk.iter().fold(true, |good, weight| good & is_good(weight)) {
                        at += chunk.iter().take_while(|weight| is_good(weight)).count() as u64;
                        return Err(RouteError::BadWeight { cell: cell_at(shape, at) });
                    }
                    (total, at) = (total.plus(chunk)?, at + len);
                }
            }
            Ok(total)
        },
    )
}
