//! Division by a number that is fixed beforehand.

/// A divisor with its reciprocal, since a multiplication is several times faster than a division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Divisor {
    value: u32,
    /// (2^64 − 1) / `value`. Only a 64-bit processor can multiply by it quickly.
    #[cfg(target_pointer_width = "64")]
    reciprocal: u64,
}

impl Divisor {
    /// `value` must not be 0.
    #[inline]
    pub(super) const fn new(value: u32) -> Self {
        Self {
            value,
            #[cfg(target_pointer_width = "64")]
            reciprocal: u64::MAX / value as u64,
        }
    }

    /// The quotient and the remainder of `number`.
    #[inline(always)]
    pub(super) const fn divide(self, number: u32) -> (u32, u32) {
        // The scaled product is below (number + 1) / value, but by at most 2^-32. That gap is
        // less than 1 / value, so it rounds down to number / value.
        #[cfg(target_pointer_width = "64")]
        let quotient = (((number as u128 + 1) * self.reciprocal as u128) >> 64) as u32;
        #[cfg(not(target_pointer_width = "64"))]
        let quotient = number / self.value;
        (quotient, number - quotient * self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_exact_around_the_first_and_last_multiples() {
        let near_powers = (1..=32).flat_map(|bits| (0..3).map(move |by| (1_u64 << bits) + by - 1));
        for value in near_powers.filter_map(|value| u32::try_from(value).ok()).chain(1..1000) {
            let last = u32::MAX / value * value;
            for number in [0, value - 1, value, last - 1, last, u32::MAX] {
                assert_eq!(Divisor::new(value).divide(number), (number / value, number % value));
            }
        }
    }
}
