//! Triangular numbers and their inverse, in integers: a float root picks the wrong one past 2^53.

/// 1 + 2 + … + `n`, where `n` is below 2^32.
#[inline]
pub(crate) const fn triangle(n: u64) -> u64 {
    n * (n + 1) / 2
}

/// The greatest n whose triangle is at most `rank`, and the rest. n is below 2^32 − 1.
#[inline]
pub(crate) const fn untriangle(rank: u64) -> (u32, u32) {
    // The true root lies between n and n + 3/2, so the rough one is n or n + 1.
    let root = rough_root(2 * rank + 1);
    let rest = rank as i64 - triangle(root) as i64;
    let overshot = rest >> 63;
    ((root as i64 + overshot) as u32, (rest + (root as i64 & overshot)) as u32)
}

/// √(i · 2^56) / 2, for i up to 256. The first 64 are never read, and spare a bounds check.
const HALF_ROOTS: [u32; 257] = {
    let (mut roots, mut index) = ([0; 257], 0);
    while index < roots.len() {
        roots[index] = ((index as u64) << 54).isqrt() as u32;
        index += 1;
    }
    roots
};

/// ⌊√x + e⌋ for some e from 0 to 1/4, where `x` is not 0. It divides once; `isqrt` does three times.
#[inline]
const fn rough_root(x: u64) -> u64 {
    let shift = x.leading_zeros() / 2;
    let x = x << (2 * shift);
    let (index, fraction) = ((x >> 56) as usize, x >> 32 & 0xFF_FFFF);
    let (low, high) = (HALF_ROOTS[index] as u64, HALF_ROOTS[index + 1] as u64);
    // Interpolation is right to 17 bits. Newton's step doubles that, and never falls short.
    let guess = 2 * low + (((high - low) * fraction) >> 23);
    (guess + x / guess) >> (shift + 1)
}
