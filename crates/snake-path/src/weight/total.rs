//! Arithmetic on the two types of total. Every weight passed in must be finite and not negative.

use core::ops::Add;

use super::Weight;
use super::exact::{ExactSum, significand_and_shift};
use crate::error::RouteError;

#[allow(unreachable_pub, reason = "a public trait's bounds have to be `pub`")]
pub trait Total: Sized {
    /// Whether adding totals never rounds.
    const IS_EXACT: bool;

    /// A sum of weights with no rounding. Two routes are only ever compared in this type.
    type Exact: Copy + Default + Ord + Add<Output = Self::Exact>;

    /// Adds up `weights`, whose total is known to fit.
    fn exact_sum(weights: impl IntoIterator<Item = Self>) -> Self::Exact;

    /// Finds a unit in which each of `weights` is a whole number, and their total, `self`, fits a
    /// `u128`. Returns `None` if there is no such unit.
    ///
    /// A `u128` is much faster to add than a float's [`Exact`](Self::Exact).
    fn common_unit(self, weights: impl Iterator<Item = Self>) -> Option<u32>;

    /// Converts a weight to a whole number of the given [`common_unit`](Self::common_unit).
    fn in_units(self, unit: u32) -> u128;

    /// Converts `weight` without rounding.
    fn of<W: Weight>(weight: W) -> Self;

    /// Adds all `weights` to each of `totals`, in one pass. There must be fewer than 2^32 weights.
    fn plus_each<W: Weight, const N: usize>(
        totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError>;

    /// Adds all `weights` to one total, as [`plus_each`](Self::plus_each) does.
    #[inline(always)]
    fn plus<W: Weight>(self, weights: &[W]) -> Result<Self, RouteError> {
        Self::plus_each([self], weights).map(|[total]| total)
    }

    /// Subtracts the sum of `less` from the sum of `more`. Returns 0 if the difference is negative.
    ///
    /// Neither sum is rounded, and neither has to fit the type. A difference that does not fit
    /// becomes the type's largest finite value. Each list has at most 2^32 finite items.
    fn excess(more: impl Iterator<Item = Self>, less: impl Iterator<Item = Self>) -> Self;
}

impl Total for u128 {
    const IS_EXACT: bool = true;
    type Exact = Self;

    fn exact_sum(weights: impl IntoIterator<Item = Self>) -> Self {
        weights.into_iter().sum()
    }

    fn common_unit(self, _: impl Iterator<Item = Self>) -> Option<u32> {
        Some(0)
    }

    #[inline]
    fn in_units(self, _: u32) -> Self {
        self
    }

    #[inline]
    fn of<W: Weight>(weight: W) -> Self {
        debug_assert!(weight >= W::zero());
        weight.to_u128().unwrap_or(0)
    }

    #[inline(always)]
    fn plus_each<W: Weight, const N: usize>(
        mut totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError> {
        let sum = if size_of::<W>() > size_of::<u64>() {
            weights.iter().try_fold(0, |sum: Self, &weight| sum.checked_add(Self::of(weight)))
        } else {
            Some(sum_by_halves(weights))
        };
        for total in &mut totals {
            *total = sum.and_then(|sum| total.checked_add(sum)).ok_or(RouteError::TotalOverflow)?;
        }
        Ok(totals)
    }

    fn excess(more: impl Iterator<Item = Self>, less: impl Iterator<Item = Self>) -> Self {
        // Keep each sum as a pair: how often it has wrapped around, and its low 128 bits.
        let add = |(wraps, sum): (u64, Self), weight| {
            let (sum, wrapped) = sum.overflowing_add(weight);
            (wraps + u64::from(wrapped), sum)
        };
        let more = more.fold((0, 0), add);
        let less = less.fold((0, 0), add);
        if more <= less {
            return 0;
        }
        let (difference, borrowed) = more.1.overflowing_sub(less.1);
        if more.0 - less.0 == u64::from(borrowed) { difference } else { Self::MAX }
    }
}

/// Adds up integers of up to 64 bits. The low and high halves are summed separately: neither sum
/// can overflow, so the loop needs no carry and vectorises.
#[inline(always)]
fn sum_by_halves<W: Weight>(weights: &[W]) -> u128 {
    let mut low = 0_u64;
    let mut high = 0_u64;
    for &weight in weights {
        debug_assert!(weight >= W::zero());
        let weight = weight.to_u64().unwrap_or(0);
        low += weight & 0xFFFF_FFFF;
        high += weight >> 32;
    }
    u128::from(low) + (u128::from(high) << 32)
}

impl Total for f64 {
    const IS_EXACT: bool = false;
    type Exact = ExactSum;

    fn exact_sum(weights: impl IntoIterator<Item = Self>) -> ExactSum {
        ExactSum::of(weights)
    }

    /// Returns the place of the lowest bit that is set in any weight, counted from 2^−1074.
    fn common_unit(self, weights: impl Iterator<Item = Self>) -> Option<u32> {
        let parts = weights.filter(|&weight| weight > 0.0).map(significand_and_shift);
        let unit = parts.map(|(bits, shift)| shift + bits.trailing_zeros()).min().unwrap_or(0);
        // `self` is rounded, so the true total may need one bit more.
        let top = significand_and_shift(self).1 + Self::MANTISSA_DIGITS + 1;
        (top <= unit + u128::BITS).then_some(unit)
    }

    #[inline]
    fn in_units(self, unit: u32) -> u128 {
        let (bits, shift) = significand_and_shift(self);
        u128::from(bits.unbounded_shr(unit.saturating_sub(shift))) << shift.saturating_sub(unit)
    }

    #[inline]
    fn of<W: Weight>(weight: W) -> Self {
        // Every primitive converts. If one did not, the NaN would make any total an error.
        weight.to_f64().unwrap_or(Self::NAN)
    }

    #[inline(always)]
    fn plus_each<W: Weight, const N: usize>(
        mut totals: [Self; N],
        weights: &[W],
    ) -> Result<[Self; N], RouteError> {
        for &weight in weights {
            totals = totals.map(|total| total + Self::of(weight));
        }
        let finite = totals.iter().all(|total| total.is_finite());
        finite.then_some(totals).ok_or(RouteError::TotalOverflow)
    }

    fn excess(more: impl Iterator<Item = Self>, less: impl Iterator<Item = Self>) -> Self {
        let (more, less) = (ExactSum::of(more), ExactSum::of(less));
        more.max(less).minus(less)
    }
}
