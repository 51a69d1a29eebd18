//! The numbers that count walks.

use core::ops::ShrAssign;

use num_traits::{FromPrimitive, NumAssignRef, ToPrimitive, Unsigned};

/// An unsigned integer that counts walks: `u8` to `u128`, `usize`, `num_bigint::BigUint` and the like.
///
/// Every value is exact, the greatest included. The value picks the code, whatever its type: below
/// 2^32 it runs in 32-bit vector lanes, below 2^64 in 64-bit lanes, and above that one cell at a
/// time, at a cost linear in its digits. Give literals a type, as in `10_u32`.
pub trait Count:
    Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}

impl<C> Count for C where
    C: Unsigned + NumAssignRef + ShrAssign<u32> + ToPrimitive + FromPrimitive + Ord + Clone
{
}
