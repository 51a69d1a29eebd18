//! Permutes an 8×8 block on AVX2, which shuffles only within a *lane* of 16 bytes: one row.
//!
//! Each target row is the OR of a shuffle of each source row that it needs. A vector has two lanes,
//! so it makes two target rows at once. Rows `to` and `7 - to` go together because the order looks
//! the same from both ends, so they need equally many shuffles.

#[cfg(target_arch = "x86")]
use core::arch::x86::_mm256_shuffle_epi8;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::_mm256_shuffle_epi8;
use core::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, u8x32, u16x8, u16x16};

/// The instruction `vpshufb` gives 0 for an index with its top bit set.
const BLANK: u8 = 0x80;

/// The indices for [`within_lanes`].
#[repr(C, align(32))]
pub(super) struct LaneSources {
    /// In `[from][to]`, the low lane picks what target row `to` needs from source row `from`, and
    /// the high lane what row `7 - to` needs from row `7 - from`. All else is blank.
    indices: [[[u8; 32]; 4]; 8],
    /// Whether `indices[from][to]` picks anything.
    used: [[bool; 4]; 8],
}

/// Sorts `sources`, which has the source byte of each target byte, by pairs of rows.
pub(super) const fn lane_sources(sources: [u8; 128]) -> LaneSources {
    let mut indices = [[[BLANK; 32]; 4]; 8];
    let mut used = [[false; 4]; 8];
    let mut byte = 0;
    while byte < 128 {
        let (from, to) = (sources[byte] as usize / 16, byte / 16);
        let (from, to, lane) = if to < 4 { (from, to, 0) } else { (7 - from, 7 - to, 16) };
        indices[from][to][lane + byte % 16] = sources[byte] % 16;
        used[from][to] = true;
        byte += 1;
    }
    LaneSources { indices, used }
}

fearless_simd::kernel!(
    /// Calls `vpshufb` by name, because the portable shuffle leaves the result for [`BLANK`] open.
    #[inline(always)]
    fn shuffle_or_zero(simd: Avx2, bytes: u8x32<Avx2>, indices: u8x32<Avx2>) -> u8x32<Avx2> {
        _mm256_shuffle_epi8(bytes.into(), indices.into()).simd_into(simd)
    }
);

/// Permutes `block` by `sources`.
#[inline(always)]
pub(super) fn within_lanes(simd: Avx2, block: &[[u16; 8]; 8], sources: &LaneSources) -> [u16; 64] {
    // Hide the indices from the compiler, or it replaces each shuffle by three or four slower steps.
    let indices = black_box(&sources.indices);
    let mut merged = [u8x32::splat(simd, 0); 4];
    for from in 0..8 {
        let rows = u16x8::from_slice(simd, &block[from])
            .combine(u16x8::from_slice(simd, &block[7 - from]));
        for to in 0..4 {
            if sources.used[from][to] {
                let indices = u8x32::from_slice(simd, &indices[from][to]);
                merged[to] |= shuffle_or_zero(simd, rows.to_bytes(), indices);
            }
        }
    }
    let mut permuted = [0; 64];
    for (to, rows) in merged.into_iter().enumerate() {
        let (row, mirrored) = u16x16::from_bytes(rows).split();
        row.store_slice(&mut permuted[8 * to..][..8]);
        mirrored.store_slice(&mut permuted[8 * (7 - to)..][..8]);
    }
    permuted
}
