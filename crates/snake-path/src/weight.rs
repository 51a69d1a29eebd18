//! The numbers that weigh cells.

use core::fmt::{Debug, Display};
use core::ops::Sub;

use num_traits::{ToPrimitive, Zero};

use crate::RouteError;

/// A cell's weight: any primitive integer or float. Negative values and NaN are refused at run time.
///
/// Give one of a list of literals a type, as in `[1_u32, 7]`, so that the total's can be inferred.
pub trait Weight: Copy + PartialOrd + Zero + ToPrimitive + sealed::Sealed {
    /// `u128` for integers, which is exact, and `f64` for floats.
    ///
    /// A float total adds the route's own cells, row by row, and subtracts nothing. For n cells its
    /// relative error is therefore at most n × 2^−53, however much the skipped cells weigh.
    type Total: Copy
        + PartialOrd
        + Zero
        + Sub<Output = Self::Total>
        + Debug
        + Display
        + sealed::Total;
}

pub(crate) use sealed::Total;

#[allow(unreachable_pub, reason = "a public trait's bounds have to be `pub`")]
mod sealed {
    use super::{RouteError, Weight};

    pub trait Sealed {}

    pub trait Total: Sized {
        /// Adds fewer than 2^32 weights, none of them negative, to each total in one pass.
        fn plus_each<W: Weight, const N: usize>(
            totals: [Self; N],
            weights: &[W],
        ) -> Result<[Self; N], RouteError>;

        /// The same for one total.
        #[inline(always)]
        fn plus<W: Weight>(self, weights: &[W]) -> Result<Self, RouteError> {
            Self::plus_each([self], weights).map(|[total]| total)
        }
    }
}

impl Total for u128 {
    #[inline(always)]
    fn plus_each<W: Weight, const N: usize>(
        mut totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError> {
        let sum = if size_of::<W>() > size_of::<u64>() {
            weights.iter().try_fold(0, |sum: Self, weight| sum.checked_add(weight.to_u128()?))
        } else {
            // Halves add up without carries, and so in vector lanes.
            let (mut low, mut high) = (0_u64, 0_u64);
            for weight in weights {
                let weight = weight.to_u64().unwrap_or(0);
                low += weight & 0xFFFF_FFFF;
                high += weight >> 32;
            }
            Some(Self::from(low) + (Self::from(high) << 32))
        };
        for total in &mut totals {
            *total = sum.and_then(|sum| total.checked_add(sum)).ok_or(RouteError::TotalOverflow)?;
        }
        Ok(totals)
    }
}

impl Total for f64 {
    #[inline(always)]
    fn plus_each<W: Weight, const N: usize>(
        mut totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError> {
        for weight in weights {
            let weight = weight.to_f64().unwrap_or(Self::NAN);
            totals = totals.map(|total| total + weight);
        }
        let finite = totals.iter().all(|total| total.is_finite());
        finite.then_some(totals).ok_or(RouteError::TotalOverflow)
    }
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
