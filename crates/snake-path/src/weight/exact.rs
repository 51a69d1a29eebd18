//! Adds floats with no rounding and no overflow, in any order (a Kulisch accumulator).
//!
//! Every finite `f64` is a whole multiple of 2^−1074, so a sum of them is one long integer in that
//! unit. It is kept as digits in base 2^32, and the carries between them wait until the end.

const DIGIT_BITS: u32 = 32;
/// The bits of an `f64` below its exponent.
const FRACTION_BITS: u32 = 52;
/// The largest exponent shifts a significand by 2045 bits, which is within the last of these.
const DIGITS: usize = 64;

/// An addition changes one digit by less than 2^84, so 2^40 of them are safe.
pub(super) struct ExactSum {
    /// The least significant first.
    digits: [i128; DIGITS],
}

impl ExactSum {
    pub(super) const ZERO: Self = Self { digits: [0; DIGITS] };

    /// Adds a finite value of either sign.
    pub(super) fn add(&mut self, value: f64) {
        debug_assert!(value.is_finite());
        let bits = value.abs().to_bits();
        let fraction = bits % (1 << FRACTION_BITS);
        // The magnitude is `significand << shift` units. Only a subnormal has no leading 1.
        let (significand, shift) = match (bits >> FRACTION_BITS) as u32 {
            0 => (fraction, 0),
            exponent => (fraction | 1 << FRACTION_BITS, exponent - 1),
        };
        let part = i128::from(significand) << (shift % DIGIT_BITS);
        self.digits[(shift / DIGIT_BITS) as usize] += if value < 0.0 { -part } else { part };
    }

    /// The sum, rounded and capped at `f64::MAX`. It is 0 only if the sum is 0 or negative.
    pub(super) fn positive_part(mut self) -> f64 {
        // After the carries only the last digit can be negative, so it has the sum's sign.
        for index in 0..DIGITS - 1 {
            let carry = self.digits[index] >> DIGIT_BITS;
            self.digits[index] -= carry << DIGIT_BITS;
            self.digits[index + 1] += carry;
        }
        if self.digits[DIGITS - 1] < 0 {
            return 0.0;
        }
        let mut sum = 0.0;
        let mut unit = f64::from_bits(1);
        for digit in self.digits {
            if digit != 0 {
                sum += digit as f64 * unit;
            }
            unit *= (1_u64 << DIGIT_BITS) as f64;
        }
        sum.min(f64::MAX)
    }
}
