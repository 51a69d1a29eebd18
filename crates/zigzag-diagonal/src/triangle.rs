//! Triangular numbers and their inverse. Both are exact, where a float root is wrong past 2^53.

use grid_core::internal::SMALL_CODE;

/// 1 + 2 + … + `n`, where `n` is below 2^32.
#[inline]
pub(crate) const fn triangle(n: u64) -> u64 {
    n * (n + 1) / 2
}

/// The greatest n with `triangle(n) <= rank`, and `rank - triangle(n)`. n has to be below 2^32 − 1.
#[inline(always)]
pub(crate) const fn untriangle(rank: u64) -> (u32, u32) {
    // √(2 · (rank + 1)) lies between n + 1/2 and n + 3/2, so a root within 1/2 gives n or n + 1.
    let root = if SMALL_CODE { (2 * (rank + 1)).isqrt() } else { root_of_twice(rank + 1) };
    let rest = rank as i64 - triangle(root) as i64;
    // If `root` is n + 1, `rest` is negative. The mask is then −1, and corrects both without a branch.
    let overshot = rest >> 63;
    ((root as i64 + overshot) as u32, (rest + (root as i64 & overshot)) as u32)
}

/// How many top bits of a float's fraction index [`ROOTS`], and how many bits are left.
const INDEX_BITS: u32 = 8;
const LOWER_BITS: u32 = 52 - INDEX_BITS;
/// Roots below this need no Newton step: [`ROOTS`] errs by under 2^−20 of the root, so by under 1/2.
const EXACT_BELOW: u64 = 1 << 19;

/// √(2x) times 2^30, at 512 steps of x from 1 to 4. The low half of each entry is the rise to the next.
///
/// The index is the lowest bit of the exponent of x, and then the top of its fraction.
const ROOTS: &[u64; 2 << INDEX_BITS] = &{
    let mut roots = [0; 2 << INDEX_BITS];
    let mut index = 0;
    while index < roots.len() {
        // An even exponent field stands for an x from 2 to 4, and an odd one for an x from 1 to 2.
        let shift = 62 - INDEX_BITS - (index >> INDEX_BITS) as u32;
        let step = (index % (1 << INDEX_BITS) + (1 << INDEX_BITS)) as u64;
        let [root, next] = [(step << shift).isqrt(), ((step + 1) << shift).isqrt()];
        roots[index] = root << 32 | (next - root);
        index += 1;
    }
    roots
};

/// Finds √(2x) to within 1/2, and rounds that down. `x` is from 1 to 2^63 − 1.
///
/// `f64::sqrt` is not `const`, and `isqrt` divides three times. This interpolates in a table.
#[inline(always)]
const fn root_of_twice(x: u64) -> u64 {
    // The conversion splits `x` into an exponent and a fraction, faster than counting its zeros does.
    let bits = (x as i64 as f64).to_bits();
    let entry = ROOTS[(bits >> LOWER_BITS) as usize % ROOTS.len()];
    let between = (bits >> (LOWER_BITS - 32)) as u32;
    // Interpolate, to get the root times 2^62. The entry's low half adds only a negligible error.
    let scaled = entry + (entry as u32 as u64) * between as u64;
    // Scale by half the exponent. The exponent field has a bias of 1023.
    let root = scaled >> (62 + 512 - ((bits + (1 << 52)) >> 53));
    // One step of Newton's method doubles the bits that are right.
    if root < EXACT_BELOW { root } else { (root + 2 * x / root) / 2 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first and the last rank of row `n` of the triangle, which are the nearest to an error.
    fn check(n: u64) {
        assert_eq!(untriangle(triangle(n)), (n as u32, 0));
        assert_eq!(untriangle(triangle(n) + n), (n as u32, n as u32));
    }

    #[test]
    fn it_is_exact_wherever_the_table_alone_decides() {
        (0..EXACT_BELOW + 1000).for_each(check);
    }

    #[test]
    fn it_is_exact_at_each_step_of_the_table_and_halfway_between() {
        let half_steps = 2 << INDEX_BITS..4 << INDEX_BITS;
        for x in half_steps.flat_map(|half_step: u64| (0..54).map(move |shift| half_step << shift))
        {
            let n = (2 * x).isqrt();
            (n - 2..(n + 3).min(u32::MAX.into())).for_each(check);
        }
    }

    #[test]
    #[ignore = "takes a minute with --release"]
    fn it_is_exact_everywhere() {
        (0..u32::MAX.into()).for_each(check);
    }
}
