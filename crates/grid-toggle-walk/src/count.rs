//! The numbers that count walks.

use core::ops::ShrAssign;

use num_traits::{FromPrimitive, NumAssignRef, ToPrimitive, Unsigned};

/// An unsigned integer that counts walks: `u8` to `u128`, `usize`, `num_bigint::BigUint` and the like.
///
/// Every value is exact, the greatest included. Give literals a type, as in `10_u32`.
///
/// The value sets the cost, whatever its type. Up to about 2^31 it runs in 32-bit vector lanes, and
/// up to about 2^63 in 64-bit lanes. Each 56 bits more add a word, and a sweep's time and memory
/// grow with the words. Turning a count into words, or back, takes time that grows with their square.
pub trait Count:
    Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}

impl<C> Count for C where
    C: Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}

/// Counts below this are swept as one word, which has to hold the sum of two of them and 32 arrows.
#[cfg(feature = "alloc")]
const WORD_LIMIT: u64 = (1 << 63) - (1 << 31);

/// The count as one word, or `None` if it needs more.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn to_word(count: &impl Count) -> Option<u64> {
    count.to_u64().filter(|&word| word < WORD_LIMIT)
}

/// `word` as a `C`. It fits, because no word exceeds the number of walks, which came as a `C`.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn from_word<C: Count>(word: u64) -> C {
    let count = C::from_u64(word);
    debug_assert!(count.is_some());
    count.unwrap_or_else(C::zero)
}
