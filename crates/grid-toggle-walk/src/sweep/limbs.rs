//! Counts of any size as words, lowest first.
//!
//! A limb has 56 bits, which leaves room to put off carrying. The highest has nearly 63, so that
//! most counts are one word.

use alloc::vec::Vec;

use grid_core::GridError;
use grid_core::internal::try_with_capacity;

use crate::Count;

pub(super) const BITS: u32 = 56;
pub(super) const BASE: u64 = 1 << BITS;
/// A word has to hold two levels and 32 arrows.
const HIGHEST_LIMIT: u64 = (1 << 63) - (1 << 31);

/// The count as a word, if it has only one limb.
#[inline]
pub(super) fn single(count: &impl Count) -> Option<u64> {
    count.to_u64().filter(|&word| word < HIGHEST_LIMIT)
}

/// Appends the limbs of `count`.
#[inline]
pub(super) fn push<C: Count>(limbs: &mut Vec<u64>, mut count: C) {
    loop {
        if let Some(highest) = single(&count) {
            return limbs.push(highest);
        }
        limbs.push((count.clone() % widen::<C>(BASE)).to_u64().unwrap_or(0));
        count >>= BITS;
    }
}

/// The gaps between neighbouring `levels`, cut or filled up with zeros to `len`.
pub(super) fn differences<C: Count>(
    levels: &[u64],
    limbs: usize,
    len: usize,
) -> Result<Vec<C>, GridError> {
    let mut gaps = try_with_capacity(len as u64)?;
    let mut counts = levels.chunks_exact(limbs).map(value::<C>);
    let mut last = counts.next().unwrap_or_else(C::zero);
    gaps.extend(counts.take(len).map(|count| {
        let before = core::mem::replace(&mut last, count.clone());
        if before < count { count - before } else { before - count }
    }));
    gaps.resize(len, C::zero());
    Ok(gaps)
}

/// The count that `limbs` spell, whether or not they have been carried.
fn value<C: Count>(limbs: &[u64]) -> C {
    let highest_first = limbs.iter().rev().map(|&limb| widen::<C>(limb));
    highest_first.reduce(|high, limb| high * widen(BASE) + limb).unwrap_or_else(C::zero)
}

/// For words that don't exceed the walks, which came as a `C`.
fn widen<C: Count>(word: u64) -> C {
    C::from_u64(word).unwrap_or_else(C::zero)
}

/// Brings every limb but the highest below the base.
#[inline]
pub(super) fn carry(level: &mut [u64]) {
    for high in 1..level.len() {
        level[high] += level[high - 1] / BASE;
        level[high - 1] %= BASE;
    }
}

/// Halves a level, rounding down.
#[inline]
pub(super) fn halve(level: &mut [u64]) {
    let mut remainder = 0;
    for limb in level.iter_mut().rev() {
        (*limb, remainder) = ((remainder * BASE + *limb) / 2, *limb % 2);
    }
}

/// As `==`, whose call of `memcmp` would cost more than a short row.
#[inline(always)]
pub(super) fn same(one: &[u64], other: &[u64]) -> bool {
    one.iter().eq(other)
}

#[inline(always)]
pub(super) fn is_zero(level: &[u64]) -> bool {
    level.iter().all(|&limb| limb == 0)
}
