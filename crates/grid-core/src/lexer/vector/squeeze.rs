//! Removes the gaps from a mask.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, mask8x64};

/// Returns those of `bits` that `kept` marks, moved together at the low end. All higher bits are 0.
#[inline(always)]
pub(super) fn squeeze<S: Simd>(simd: S, bits: u64, kept: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return extract_bits(avx2, bits, kept);
    }
    let lanes: i8x64<S> = mask8x64::from_bitmask(simd, bits).to_vector();
    lanes.compress(mask8x64::from_bitmask(simd, kept)).simd_lt(0).to_bitmask()
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// Does it in one instruction. AVX2's `compress` takes about a hundred.
    #[inline(always)]
    fn extract_bits(_avx2: Avx2, bits: u64, kept: u64) -> u64 {
        core::arch::x86_64::_pext_u64(bits, kept)
    }
);
