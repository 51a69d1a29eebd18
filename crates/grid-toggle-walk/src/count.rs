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
