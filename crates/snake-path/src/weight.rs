//! The numbers that weigh cells.

use core::fmt::{Debug, Display};
use core::ops::Sub;

use num_traits::{ToPrimitive, Zero};

/// A cell's weight: any primitive integer or float. Negative values and NaN are refused at run time.
///
/// Give one of a list of literals a type, as in `[1_u32, 7]`, so that the total's can be inferred.
pub trait Weight: Copy + PartialOrd + Zero + ToPrimitive + sealed::Sealed {
    /// `u128` for integers, which is exact, and `f64` for floats, which are added row by row.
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
    use super::Weight;

    pub trait Sealed {}

    pub trait Total: Sized {
        /// Adds fewer than 2^32 weights, none of them negative. `None` if the sum does not fit.
        fn plus<W: Weight>(self, weights: &[W]) -> Option<Self>;
    }
}

impl Total for u128 {
    #[inline(always)]
    fn plus<W: Weight>(self, weights: &[W]) -> Option<Self> {
        if size_of::<W>() > size_of::<u64>() {
            return weights
                .iter()
                .try_fold(self, |total, weight| total.checked_add(weight.to_u128()?));
        }
        // Halves add up without carries, and so in vector lanes.
        let (mut low, mut high) = (0_u64, 0_u64);
        for weight in weights {
            let weight = weight.to_u64().unwrap_or(0);
            low += weight & 0xFFFF_FFFF;
            high += weight >> 32;
        }
        self.checked_add(Self::from(low) + (Self::from(high) << 32))
    }
}

impl Total for f64 {
    #[inline(always)]
    fn plus<W: Weight>(self, weights: &[W]) -> Option<Self> {
        let total = weights.iter().try_fold(self, |total, weight| Some(total + weight.to_f64()?));
        total.filter(|total| total.is_finite())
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
