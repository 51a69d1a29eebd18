//! Checks the weights of a grid, and adds them up.

use grid_core::GridView;
use grid_core::internal::Backend;
use num_traits::Zero;

use super::{Total, Weight};
use crate::error::RouteError;
use crate::spans::{self, Span};

/// So many weights are checked and then added, while they are still in the L1 cache.
const CHUNK_LEN: u64 = 2048;

/// Whether no weight is below `floor` or NaN. It has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn all_at_least<W: Weight>(weights: &[W], floor: W) -> bool {
    weights.iter().fold(true, |all, &weight| all & (weight >= floor))
}

/// The index of the first weight that is negative or NaN.
#[inline(always)]
pub(crate) fn first_bad<W: Weight>(weights: &[W]) -> Option<usize> {
    if all_at_least(weights, W::zero()) {
        return None;
    }
    Some(weights.iter().take_while(|&&weight| weight >= W::zero()).count())
}

/// The sum of all weights, or the error for a bad one or for a sum that does not fit.
///
/// After it has succeeded, [`total_without`] cannot fail. That holds for floats too: both add row by
/// row, and leaving a weight out never raises a rounded sum.
pub(crate) fn checked_total<W: Weight>(weights: GridView<'_, W>) -> Result<W::Total, RouteError> {
    total_without(weights, [])
}

/// The sum of the weights outside `skipped`, added row by row. It checks those that it adds.
pub(crate) fn total_without<W: Weight>(
    weights: GridView<'_, W>,
    skipped: impl IntoIterator<Item = Span>,
) -> Result<W::Total, RouteError> {
    let shape = weights.shape();
    let (values, stride) = weights.into_parts();
    // Rows with no padding between them are read as one long row.
    let row_len = if stride == shape.cols() as usize { shape.area() } else { shape.cols().into() };
    Backend::best().vectorize(
        #[inline(always)]
        || {
            let mut total = W::Total::zero();
            for Span { start: mut position, end } in spans::complement(shape, skipped) {
                while position < end {
                    let row = position / row_len;
                    let col = position % row_len;
                    let len = (end - position).min(row_len - col).min(CHUNK_LEN);
                    let chunk = &values[row as usize * stride + col as usize..][..len as usize];
                    if let Some(index) = first_bad(chunk) {
                        let cell = shape.cell_at(position + index as u64);
                        return Err(RouteError::BadWeight { cell });
                    }
                    total = total.plus(chunk)?;
                    position += len;
                }
            }
            Ok(total)
        },
    )
}
