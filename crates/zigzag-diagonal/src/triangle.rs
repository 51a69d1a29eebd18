//! Triangular numbers and their inverse, in integers: a float root picks the wrong one past 2^53.

/// 1 + 2 + … + `n`, where `n` is below 2^32.
#[inline]
pub(crate) const fn triangle(n: u64) -> u64 {
    n * (n + 1) / 2
}

/// The greatest n with `triangle(n) <= rank`, and `rank - triangle(n)`. n has to be below 2^32 − 1.
#[inline]
pub(crate) const fn untriangle(rank: u64) -> (u32, u32) {
    // √(2 · rank + 1) lies between n and n + 3/2, so the rough root is n or n + 1.
    let root = rough_root(2 * rank + 1);
    let rest = rank as i64 - triangle(root) as i64;
    // If it was n + 1, `rest` is negative and this mask is −1, which steps back without a branch.
    let overshot = rest >> 63;
    ((root as i64 + overshot) as u32, (rest + (root as i64 & overshot)) as u32)
}

/// √(i · 2^56) / 2, for i up to 256. The first 64 are never read: they are there so that any byte is
/// an index, with no bounds check.
const HALF_ROOTS: [u32; 257] = {
    let mut roots = [0; 257];
    let mut index = 0;
    while index < roots.len() {
        roots[index] = ((index as u64) << 54).isqrt() as u32;
        index += 1;
    }
    roots
};

/// The square root of `x`, plus at most 1/4, rounded down. `x` is not 0.
///
/// It divides once, where `isqrt` divides three times.
#[inline]
const fn rough_root(x: u64) -> u64 {
    // Scale `x` by a power of 4, until one of its top two bits is set.
    let shift = x.leading_zeros() / 2;
    let x = x << (2 * shift);
    // Its top byte picks two entries of the table, and the next 24 bits a point between them.
    let index = (x >> 56) as usize;
    let fraction = x >> 32 & 0xFF_FFFF;
    let (low, high) = (HALF_ROOTS[index] as u64, HALF_ROOTS[index + 1] as u64);
    // Interpolation is right to 17 bits. Newton's step doubles that, and never falls short.
    let guess = 2 * low + (((high - low) * fraction) >> 23);
    (guess + x / guess) >> (shift + 1)
}
