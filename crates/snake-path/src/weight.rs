//! The numbers that weigh cells.

use alloc::vec::Vec;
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

        /// A weight that is not negative, exactly.
        fn of<W: Weight>(weight: W) -> Self;

        /// By how much one sum exceeds another. It is 0 only if it does not, whatever the rounding.
        fn excess(
            more: impl Iterator<Item = Self>,
            less: impl Iterator<Item = Self>,
        ) -> Result<Self, RouteError>;

        /// [`plus_each`](Self::plus_each) for one total.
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

    #[inline]
    fn of<W: Weight>(weight: W) -> Self {
        weight.to_u128().unwrap_or(0)
    }

    fn excess(
        mut more: impl Iterator<Item = Self>,
        mut less: impl Iterator<Item = Self>,
    ) -> Result<Self, RouteError> {
        let sums = more.try_fold(0, Self::checked_add).zip(less.try_fold(0, Self::checked_add));
        sums.map(|(more, less)| more.saturating_sub(less)).ok_or(RouteError::TotalOverflow)
    }
}

impl Total for f64 {
    #[inline(always)]
    fn plus_each<W: Weight, const N: usize>(
        mut totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError> {
        for weight in weights {
            totals = totals.map(|total| total + Self::of(*weight));
        }
        let finite = totals.iter().all(|total| total.is_finite());
        finite.then_some(totals).ok_or(RouteError::TotalOverflow)
    }

    #[inline]
    fn of<W: Weight>(weight: W) -> Self {
        weight.to_f64().unwrap_or(Self::NAN)
    }

    fn excess(
        more: impl Iterator<Item = Self>,
        less: impl Iterator<Item = Self>,
    ) -> Result<Self, RouteError> {
        // The exact sum, as rising parts that share no bits: what an addition rounds off stays as a
        // part. The greatest part therefore has the sum's sign.
        let mut parts = Vec::<Self>::new();
        for mut sum in less.map(|weight| -weight).chain(more) {
            parts.retain_mut(|part| {
                let (large, small) =
                    if sum.abs() < part.abs() { (*part, sum) } else { (sum, *part) };
                sum = large + small;
                *part = small - (sum - large);
                *part != 0.0
            });
            if !sum.is_finite() {
                return Err(RouteError::TotalOverflow);
            }
            parts.extend((sum != 0.0).then_some(sum));
        }
        let greatest = parts.last().copied().unwrap_or(0.0);
        Ok(if greatest > 0.0 { parts.iter().sum::<Self>().max(Self::from_bits(1)) } else { 0.0 })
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
