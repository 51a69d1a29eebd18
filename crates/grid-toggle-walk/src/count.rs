//! The numbers that count walks.

use core::ops::ShrAssign;

use num_traits::{FromPrimitive, NumAssignRef, ToPrimitive, Unsigned};

/// An unsigned integer that counts walks: `u8` to `u128`, `usize`, `num_bigint::BigUint` and the like.
///
/// Every value gives an exact answer, the greatest included. Give a literal its type,
/// as in `10_u32`.
///
/// The cost depends on the value, and not on its type. Counts up to about 2^31 are the fastest,
/// because they fit 32-bit vector lanes. Counts up to about 2^63 fit one 64-bit word. Each further
/// 56 bits add a word, and time and memory grow in proportion to the words. Converting a big
/// integer of n words takes O(n²) time.
pub trait Count:
    Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}

impl<C> Count for C where
    C: Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}

/// Counts below this are swept as one word. A 64-bit lane has to hold the sum of two of them, plus
/// 32 arrows read as a binary number.
#[cfg(feature = "alloc")]
const WORD_LIMIT: u64 = (1 << 63) - (1 << 31);

/// Converts `count` to one word, or returns `None` if it is [`WORD_LIMIT`] or more.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn to_word(count: &impl Count) -> Option<u64> {
    count.to_u64().filter(|&word| word < WORD_LIMIT)
}

/// Converts `word` to a `C`. It fits, because no word exceeds the number of walks, which is a `C`.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn from_word<C: Count>(word: u64) -> C {
    let count = C::from_u64(word);
    debug_assert!(count.is_some());
    count.unwrap_or_else(C::zero)
}

/// Checks that there is memory for counts of type `C` that have `words` words in all.
///
/// A big integer aborts if it cannot allocate. So this allocates more than the counts will need, in
/// a way that can fail, and frees it again.
#[cfg(feature = "alloc")]
pub(crate) fn check_room_for<C>(words: u64) -> Result<(), grid_core::GridError> {
    /// 256 KiB, which is more than an allocator takes from the system at a time.
    const SPARE_WORDS: u64 = 1 << 15;
    /// A generous factor for a big integer's temporaries and the allocator's overhead.
    const MARGIN: u64 = 8;
    if core::mem::needs_drop::<C>() {
        let room = words.saturating_mul(MARGIN).saturating_add(SPARE_WORDS);
        // `black_box` keeps the compiler from leaving the unused allocation out.
        core::hint::black_box(grid_core::memory::try_with_capacity::<u64>(room)?);
    }
    Ok(())
}
