//! Checks the weights of a grid, and adds them up.

use core::iter;

use grid_core::GridView;
use grid_core::internal::{Backend, cell_at};
use num_traits::Zero;

use super::{Total, Weight};
use crate::error::RouteError;
use crate::spans::{self, Span};

/// How many weights are checked at a time, and then added while they are in the L1 cache.
const CHUNK_LEN: u64 = 2048;

/// Whether every weight is finite and at least `floor`. It has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn all_good_from<W: Weight>(weights: &[W], floor: W) -> bool {
    weights.iter().fold(true, |all, &weight| all & (weight >= floor) & (weight <= W::max_value()))
}

/// Finds the index of the first weight that is negative, infinite or NaN.
#[inline(always)]
pub(crate) fn first_bad<W: Weight>(weights: &[W]) -> Option<usize> {
    if all_good_from(weights, W::zero()) {
        return None;
    }
    weights.iter().position(|&weight| !all_good_from(&[weight], W::zero()))
}

/// Adds up all weights, and refuses a bad one or a sum that does not fit.
pub(crate) fn checked_total<W: Weight>(weights: GridView<'_, W>) -> Result<W::Total, RouteError> {
    total_of(weights, &mut iter::once(0..weights.shape().area()))
}

/// Adds up the weights outside `skipped`. `all` is the grid's [`checked_total`], if known.
///
/// Given `all`, integers need only a subtraction. Floats are added again, because subtracting would
/// lose precision. That second pass cannot overflow: both passes add row by row, and leaving a
/// weight out never raises a rounded sum.
pub(crate) fn total_without<W: Weight>(
    weights: GridView<'_, W>,
    all: Option<W::Total>,
    mut skipped: impl Iterator<Item = Span>,
) -> Result<W::Total, RouteError> {
    match all {
        Some(all) if W::Total::IS_EXACT => Ok(all - total_of(weights, &mut skipped)?),
        _ => total_of(weights, &mut spans::complement(weights.shape(), skipped)),
    }
}

/// Checks the weights of `spans`, and adds them row by row.
fn total_of<W: Weight>(
    weights: GridView<'_, W>,
    spans: &mut dyn Iterator<Item = Span>,
) -> Result<W::Total, RouteError> {
    Backend::best().vectorize(
        #[inline(always)]
        || {
            let mut total = W::Total::zero();
            for Span { start: mut position, end } in spans {
                while position < end {
                    let rest = weights.slice_from(position);
                    let chunk = &rest[..rest.len().min((end - position).min(CHUNK_LEN) as usize)];
                    if let Some(index) = first_bad(chunk) {
                        let cell = cell_at(weights.shape(), position + index as u64);
                        return Err(RouteError::BadWeight { cell });
                    }
                    total = total.plus(chunk)?;
                    position += chunk.len() as u64;
                }
            }
            Ok(total)
        },
    )
}
