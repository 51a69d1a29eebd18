//! Counts of any size as *limbs*: digits in base 2^56, lowest first, one in each word.
//!
//! The eight spare bits of a limb let carries wait until the end of a strip. The highest limb may use
//! nearly 63 bits, so that most counts have only one.

use alloc::vec::Vec;

use grid_core::GridError;
use grid_core::memory::try_with_capacity;

use crate::Count;
use crate::count::{check_room_for, from_word, to_word};

pub(super) const BITS: u32 = 56;
const BASE: u64 = 1 << BITS;
/// How many words are converted to counts per check for memory. A large batch makes the check's
/// cost negligible.
const BATCH_WORDS: usize = 1 << 15;

/// Appends the limbs of `count`.
#[inline]
pub(crate) fn push<C: Count>(limbs: &mut Vec<u64>, mut count: C) {
    loop {
        if let Some(highest) = to_word(&count) {
            return limbs.push(highest);
        }
        let lowest = to_word(&(count.clone() % from_word::<C>(BASE)));
        debug_assert!(lowest.is_some());
        limbs.extend(lowest);
        count >>= BITS;
    }
}

/// Counts the walkers that pass between each two neighbouring `prefixes`, which have `limbs` words
/// each. Returns `len` counts, padded with zeros if the prefix sums run out.
pub(super) fn differences<C: Count>(
    prefixes: &[u64],
    limbs: usize,
    len: usize,
) -> Result<Vec<C>, GridError> {
    let mut gaps = try_with_capacity(len as u64)?;
    let mut last = value::<C>(&prefixes[..limbs]);
    let prefixes = &prefixes[limbs..prefixes.len().min((len + 1) * limbs)];
    for batch in prefixes.chunks(limbs * BATCH_WORDS.div_ceil(limbs)) {
        check_room_for::<C>(batch.len() as u64)?;
        gaps.extend(batch.chunks_exact(limbs).map(|prefix| {
            let count = value::<C>(prefix);
            let before = core::mem::replace(&mut last, count.clone());
            if before < count { count - before } else { before - count }
        }));
    }
    gaps.resize(len, C::zero());
    Ok(gaps)
}

/// Converts `limbs` to a count. They need not have been carried.
fn value<C: Count>(limbs: &[u64]) -> C {
    let (lower, highest) = (&limbs[..limbs.len() - 1], limbs[limbs.len() - 1]);
    lower
        .iter()
        .rfold(from_word(highest), |high: C, &limb| high * from_word(BASE) + from_word(limb))
}

/// Propagates the carries in `prefixes`, so that all but the highest limbs are below the base.
#[inline]
pub(super) fn carry(prefixes: &mut [u64], limbs: usize) {
    // Carry the same limb of every prefix sum before the next limb, so that no step waits for the last.
    for first in 1..limbs {
        let mut high = first;
        while high < prefixes.len() {
            prefixes[high] += prefixes[high - 1] / BASE;
            prefixes[high - 1] %= BASE;
            high += limbs;
        }
    }
}

/// Halves a prefix sum, rounding down.
#[inline]
pub(super) fn halve(prefix: &mut [u64]) {
    let mut remainder = 0;
    for limb in prefix.iter_mut().rev() {
        (*limb, remainder) = ((remainder * BASE + *limb) / 2, *limb % 2);
    }
}

/// Whether two prefix sums are equal. `==` would call `memcmp`, which costs more than a short row.
#[inline(always)]
pub(super) fn same(one: &[u64], other: &[u64]) -> bool {
    one.iter().eq(other)
}

#[inline(always)]
pub(super) fn is_zero(prefix: &[u64]) -> bool {
    prefix.iter().all(|&limb| limb == 0)
}
