//! The numbers that weigh cells: which are allowed, their sums, and the cheapest of them.

mod cheapest;
mod exact;
mod sum;
mod total;

use core::fmt::{Debug, Display};
use core::ops::Sub;

pub(crate) use cheapest::{CHUNK_LEN, Chunk, cheapest_of_colour};
use grid_core::{Cell, GridView};
use num_traits::{Bounded, ToPrimitive, Zero};
pub(crate) use sum::{all_good_from, checked_total, first_bad, total_without};
pub(crate) use total::Total;

/// A cell's weight: any primitive integer or float. A negative, infinite or NaN one is refused.
///
/// Give one of a list of literals a type, as in `[1_u32, 7]`, so that the total's can be inferred.
///
/// Needs the `alloc` feature.
pub trait Weight: Copy + PartialOrd + Zero + Bounded + ToPrimitive + sealed::Sealed {
    /// `u128` for integers, which is exact, and `f64` for floats.
    ///
    /// A float total adds the route's own cells, row by row, and subtracts nothing. For n cells its
    /// relative error is therefore at most n × 2^−53, however much the skipped cells weigh.
    /// Routes are compared without rounding, so the route itself is always a best one.
    /// Adding in order cannot be vectorised, so floats take several times as long as integers.
    type Total: Copy
        + PartialOrd
        + Zero
        + Sub<Output = Self::Total>
        + Debug
        + Display
        + Send
        + Sync
        + 'static
        + Total;
}

#[allow(unreachable_pub, reason = "a public trait's bounds have to be `pub`")]
mod sealed {
    pub trait Sealed {}
}

macro_rules! weights {
    ($total:ty: $($weight:ty)+) => {$(
        impl sealed::Sealed for $weight {}

        impl Weight for $weight {
            type Total = $total;
        }
    )+};
}

weights!(u128: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
weights!(f64: f32 f64);

/// Returns the weight of `cell` as a total. The cell must be on the grid, and its weight finite and
/// not negative.
#[inline]
pub(crate) fn weight_at<W: Weight>(weights: GridView<'_, W>, cell: Cell) -> W::Total {
    debug_assert!(weights.shape().contains(cell));
    weights.get(cell).map_or(Zero::zero(), |&weight| Total::of(weight))
}
