//! Storing what has been read.

use std::vec::Vec;

use crate::GridError;

/// Appends `piece` to `values`.
///
/// # Errors
/// [`GridError::OutOfMemory`], where `extend_from_slice` would abort.
pub fn try_extend<T: Copy>(values: &mut Vec<T>, piece: &[T]) -> Result<(), GridError> {
    let len = values.len() + piece.len();
    if len > values.capacity() {
        let room = len.max(values.capacity().saturating_mul(2));
        let bytes = room as u128 * size_of::<T>() as u128;
        values.try_reserve_exact(room - values.len()).or(Err(GridError::OutOfMemory { bytes }))?;
    }
    values.extend_from_slice(piece);
    Ok(())
}
