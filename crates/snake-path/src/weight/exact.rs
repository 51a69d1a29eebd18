//! Adds floats with no rounding and no overflow, in any order (a Kulisch accumulator).
//!
//! Every finite `f64` is a whole multiple of 2^−1074, so a sum of them is one long integer in that unit.

use core::ops::Add;

/// How many bits of an `f64` lie below its exponent.
const FRACTION_BITS: u32 = 52;
/// The largest `f64` has 2098 bits in units of 2^−1074, so these words can sum 2^64 floats.
const WORDS: usize = 34;

/// Splits a finite `value` of 0 or more, so that it equals `significand << shift` units of 2^−1074.
#[inline]
pub(super) fn significand_and_shift(value: f64) -> (u64, u32) {
    debug_assert!(value.is_finite());
    let bits = value.abs().to_bits();
    let fraction = bits % (1 << FRACTION_BITS);
    // Only a subnormal has no leading 1.
    match (bits >> FRACTION_BITS) as u32 {
        0 => (fraction, 0),
        exponent => (fraction | 1 << FRACTION_BITS, exponent - 1),
    }
}

/// A sum in units of 2^−1074. The highest word comes first, so the derived order is numeric.
#[allow(unreachable_pub, reason = "a public trait's bounds have to be `pub`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExactSum([u64; WORDS]);

impl ExactSum {
    /// Adds up finite values of 0 or more.
    pub(super) fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut words = [0; WORDS];
        for (significand, shift) in values.into_iter().map(significand_and_shift) {
            let mut carry = u128::from(significand) << (shift % 64);
            let mut index = WORDS - (shift / 64) as usize;
            while carry > 0 {
                index -= 1;
                carry += u128::from(words[index]);
                words[index] = carry as u64;
                carry >>= 64;
            }
        }
        Self(words)
    }

    /// Subtracts `less`, which is at most `self`. The result is rounded, and capped at `f64::MAX`.
    pub(super) fn minus(self, less: Self) -> f64 {
        let (mut sum, mut unit, mut borrow) = (0.0, f64::from_bits(1), 0);
        for (word, less) in self.0.into_iter().zip(less.0).rev() {
            let difference = i128::from(word) - i128::from(less) + borrow;
            borrow = difference >> 64;
            // Skip zero words: the highest word's `unit` is infinite, and 0 × infinity is NaN.
            if let word @ 1.. = difference as u64 {
                sum += word as f64 * unit;
            }
            unit *= (1_u128 << 64) as f64;
        }
        sum.min(f64::MAX)
    }
}

impl Default for ExactSum {
    #[inline]
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl Add for ExactSum {
    type Output = Self;

    #[inline]
    fn add(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (word, other) in self.0.iter_mut().zip(other.0).rev() {
            let sum = u128::from(*word) + u128::from(other) + carry;
            (*word, carry) = (sum as u64, sum >> 64);
        }
        self
    }
}
