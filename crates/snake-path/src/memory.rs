//! Growing a vector whose size the input decides.

use alloc::vec::Vec;

use grid_core::GridError;

/// Makes room for `more` elements, or fails where `Vec::reserve` would abort.
#[inline]
pub(crate) fn reserve<T>(values: &mut Vec<T>, more: usize) -> Result<(), GridError> {
    values.try_reserve(more).map_err(|_| GridError::OutOfMemory {
        bytes: (values.len() as u128 + more as u128) * size_of::<T>() as u128,
    })
}
