//! Vectors whose size the input decides: each function returns an error where `Vec` would abort.
//!
//! They cost what the methods of `Vec` do.
//!
//! Needs the `alloc` feature.
//!
//! ```
//! use grid_core::memory::try_filled;
//!
//! assert_eq!(try_filled(7, 2), Ok(vec![7, 7]));
//! assert!(try_filled(7, u64::MAX).is_err());
//! ```

use alloc::vec::Vec;

use crate::GridError;

/// An empty vector with room for `len` elements.
///
/// # Errors
/// [`GridError::OutOfMemory`], where `Vec::with_capacity` would abort.
#[inline]
pub fn try_with_capacity<T>(len: u64) -> Result<Vec<T>, GridError> {
    let mut values = Vec::new();
    match usize::try_from(len).map(|len| values.try_reserve_exact(len)) {
        Ok(Ok(())) => Ok(values),
        _ => Err(GridError::OutOfMemory { bytes: u128::from(len) * size_of::<T>() as u128 }),
    }
}

/// A vector of `len` copies of `value`.
///
/// # Errors
/// [`GridError::OutOfMemory`], where `vec!` would abort.
pub fn try_filled<T: Clone>(value: T, len: u64) -> Result<Vec<T>, GridError> {
    let mut values = try_with_capacity(len)?;
    values.resize(len as usize, value);
    Ok(values)
}

/// Makes room for `more` elements. The room at least doubles, so that growing takes linear time.
///
/// # Errors
/// [`GridError::OutOfMemory`], where `Vec::reserve` would abort.
#[inline]
pub fn try_reserve<T>(values: &mut Vec<T>, more: u64) -> Result<(), GridError> {
    match usize::try_from(more).map(|more| values.try_reserve(more)) {
        Ok(Ok(())) => Ok(()),
        _ => {
            // Report the size that `Vec` asked the allocator for.
            let room = (values.len() as u128 + u128::from(more)).max(2 * values.capacity() as u128);
            Err(GridError::OutOfMemory { bytes: room * size_of::<T>() as u128 })
        }
    }
}

/// Appends `piece` to `values`.
///
/// # Errors
/// As [`try_reserve`].
#[inline]
pub fn try_extend<T: Copy>(values: &mut Vec<T>, piece: &[T]) -> Result<(), GridError> {
    try_reserve(values, piece.len() as u64)?;
    values.extend_from_slice(piece);
    Ok(())
}
