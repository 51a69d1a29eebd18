//! The sum of numbers that are never put together.
//!
//! Loaded one byte early, a block has each number's units in the lane of its end; two bytes early,
//! its tens; and so on. Two places fit in a byte. Each such pair is added up on its own, and
//! compared with the same pair of the floor:
//!
//! ```text
//! text        4  0  7  _  5  _  6  2  _
//! low pairs            7     5       62    74
//! high pairs           4     0        0     4 × 100 = 474 in all
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x64, mask8x64, u8x64, u16x32};

use super::blocks::{Block, Grid, Taken};
use super::{BLOCK, CAPACITY, LEAD};
use crate::backend::Backend;

// A 16-bit lane adds at most one pair for each block in the buffer.
const _: () = assert!((CAPACITY / BLOCK + 1) * 99 <= u16::MAX as usize);

/// Adds up at least one number, and stops before a block in which one is below `floor`.
pub(in crate::text) fn sum(backend: Backend, grid: Grid<'_>, floor: u64) -> Option<(Taken, u64)> {
    let Backend::Vector(level) = backend else { return None };
    // Without a byte shuffle, which `pairs` uses, extracting is quicker.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    // Every place costs time, and numbers longer than these are quicker to extract.
    dispatch!(level, simd => sum_pairs::<_, 3, 2>(simd, grid, floor))
        .or_else(|| dispatch!(level, simd => sum_pairs::<_, 6, 3>(simd, grid, floor)))
        .or_else(|| dispatch!(level, simd => sum_pairs::<_, 10, 5>(simd, grid, floor)))
}

/// The same while no number has more than `PLACES` digits, which make `PAIRS` pairs.
#[inline(always)]
fn sum_pairs<S: Simd, const PLACES: usize, const PAIRS: usize>(
    simd: S,
    grid: Grid<'_>,
    mut floor: u64,
) -> Option<(Taken, u64)> {
    if floor >= 10_u64.pow(PLACES as u32) {
        return None;
    }
    let mut floor_pairs = [i8x64::splat(simd, 0); PAIRS];
    for pair in &mut floor_pairs {
        (*pair, floor) = (i8x64::splat(simd, (floor % 100) as i8), floor / 100);
    }
    let mut sums = [u16x32::splat(simd, 0); PAIRS];
    let taken = grid.take_blocks(
        simd,
        #[inline(always)]
        |block| {
            let pairs = pairs::<S, PLACES, PAIRS>(simd, &block);
            let mut below = mask8x64::splat(simd, false);
            for (pair, floor) in pairs.into_iter().zip(floor_pairs) {
                // True is −1: if the lower pairs are below, an equal pair leaves the number so.
                below = pair.simd_lt(floor - below.to_vector());
            }
            if below.to_bitmask() & block.ends != 0 || block.has_more_digits_than(PLACES) {
                return false;
            }
            let ends = mask8x64::from_bitmask(simd, block.ends);
            for (sum, pair) in sums.iter_mut().zip(pairs) {
                *sum += ends
                    .select(pair, i8x64::splat(simd, 0))
                    .bitcast::<u8x64<S>>()
                    .pairwise_widening_add();
            }
            true
        },
    )?;
    let mut total = 0;
    for sum in sums.iter().rev() {
        total = total * 100 + u64::from(sum.pairwise_widening_add().reduce_sum());
    }
    Some((taken, total))
}

/// Each number's pairs, the lowest first, in the lane of its end. Other lanes mean nothing.
#[inline(always)]
fn pairs<S: Simd, const PLACES: usize, const PAIRS: usize>(
    simd: S,
    block: &Block<'_>,
) -> [i8x64<S>; PAIRS] {
    let zero = i8x64::splat(simd, 0);
    let times_ten = i8x64::from_fn(simd, |lane| (lane % 16 * 10) as i8);
    let mut pairs = [zero; PAIRS];
    let mut within_number = mask8x64::splat(simd, true);
    for (pair, low) in pairs.iter_mut().zip((0..PLACES).step_by(2)) {
        let units = place(simd, block, low);
        if low > 0 {
            within_number &= units.simd_lt(10);
        }
        *pair = within_number.select(units.bitcast(), zero);
        if low + 1 < PLACES {
            let tens = place(simd, block, low + 1);
            within_number &= tens.simd_lt(10);
            *pair += within_number.select(times_ten.swizzle_dyn_within_blocks(tens), zero);
        }
    }
    pairs
}

/// In each lane, the digit worth 10^`power` of a number that ends there and is that long.
#[inline(always)]
fn place<S: Simd>(simd: S, block: &Block<'_>, power: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &block.window[LEAD - 1 - power..][..BLOCK]) - b'0'
}
