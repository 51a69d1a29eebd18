//! An 8×8 block of 16-bit values, by byte shuffles.
//!
//! The block is 128 bytes, and a copy is `target[n] = source[sources[n]]` for a constant table of
//! bytes. That is what a vector shuffle does, so the kernel loads the eight rows, shuffles them and
//! stores them. Gather and scatter differ only in the table.

use core::any::{Any, TypeId};
use core::hint::black_box;
use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u8x64, u16x8, u16x16, u16x32};

use crate::{DiagonalOrder, Pattern, Shape};

const SHAPE: Shape = Shape::fixed::<8, 8>();

/// Whether this module can make the copy: all ranks of an 8×8 block of `i16` or `u16`.
#[inline(always)]
pub(super) fn takes<T: 'static>(shape: Shape, ranks: Range<usize>) -> bool {
    [TypeId::of::<i16>(), TypeId::of::<u16>()].contains(&TypeId::of::<T>())
        && shape == SHAPE
        && ranks == (0..64)
}

#[inline(always)]
pub(super) fn copy<T: Copy + 'static, const GATHER: bool>(
    level: Level,
    pattern: Pattern,
    from: &[T],
    to: &mut [T],
    stride: usize,
) {
    // The pattern is a constant in each kernel, so that it shuffles only the rows that it needs.
    macro_rules! by_pattern {
        ($($pattern:path),+) => {
            match pattern {
                $($pattern => permute::<T, GATHER, { $pattern as usize }>(level, from, to, stride)),+
            }
        };
    }
    by_pattern!(Pattern::Zigzag, Pattern::ZigzagDown, Pattern::Up, Pattern::Down);
}

#[inline(always)]
fn permute<T: Copy + 'static, const GATHER: bool, const PATTERN: usize>(
    level: Level,
    from: &[T],
    to: &mut [T],
    stride: usize,
) {
    // Packed rows get a kernel of their own, in which the stride and the lengths are constants.
    if let (8, Some(from), Some(to)) =
        (stride, from.first_chunk::<64>(), to.first_chunk_mut::<64>())
    {
        dispatch!(level, simd => permute_rows::<_, T, GATHER, PATTERN>(simd, from, to, 8));
    } else {
        dispatch!(level, simd => permute_rows::<_, T, GATHER, PATTERN>(simd, from, to, stride));
    }
}

#[inline(always)]
fn permute_rows<S: Simd, T: Copy + 'static, const GATHER: bool, const PATTERN: usize>(
    simd: S,
    from: &[T],
    to: &mut [T],
    stride: usize,
) {
    let (from_stride, to_stride) = if GATHER { (stride, 8) } else { (8, stride) };
    let mut block = [[0; 8]; 8];
    for (row, bits) in block.iter_mut().enumerate() {
        bits.iter_mut().zip(&from[row * from_stride..][..8]).for_each(|(to, at)| *to = bits_of(at));
    }
    // Only AVX2 has vectors of 32 bytes.
    let permuted = if size_of::<S::u8s>() == 32 {
        within_lanes(simd, &block, const { &lane_sources(Pattern::ALL[PATTERN], GATHER) })
    } else {
        across_lanes(simd, &block, const { &byte_sources(Pattern::ALL[PATTERN], GATHER) })
    };
    for (row, bits) in permuted.as_chunks::<8>().0.iter().enumerate() {
        to[row * to_stride..][..8].iter_mut().zip(bits).for_each(|(to, &at)| set_bits(to, at));
    }
}

/// Which byte of the source each byte of the target comes from.
const fn byte_sources(pattern: Pattern, gather: bool) -> [u8; 128] {
    let positions = DiagonalOrder::new(SHAPE, pattern).table.0.unwrap().positions;
    let mut sources = [0; 128];
    let mut in_scan = 0;
    while in_scan < 128 {
        let in_grid = 2 * positions[in_scan / 2] as usize + in_scan % 2;
        let (source, target) = if gather { (in_grid, in_scan) } else { (in_scan, in_grid) };
        sources[target] = source as u8;
        in_scan += 1;
    }
    sources
}

/// Makes each half of the target by one shuffle, which can pick any byte of the source.
#[inline(always)]
fn across_lanes<S: Simd>(simd: S, block: &[[u16; 8]; 8], sources: &[u8; 128]) -> [u16; 64] {
    let (upper, lower) = block.as_flattened().split_at(32);
    let (upper, lower) = (u16x32::from_slice(simd, upper), u16x32::from_slice(simd, lower));
    let mut permuted = [0; 64];
    for (half, sources) in permuted.chunks_exact_mut(32).zip(sources.chunks_exact(64)) {
        upper.concat_swizzle_dyn(lower, u8x64::from_slice(simd, sources)).store_slice(half);
    }
    permuted
}

/// An index for which AVX2's shuffle gives 0.
const BLANK: u8 = 0x80;

/// The indices for [`within_lanes`].
#[repr(C, align(32))]
struct LaneSources {
    /// In `[from][to]`, the low lane picks what target row `to` needs from source row `from`, and
    /// the high lane what row `7 - to` needs from row `7 - from`. All else is blank.
    indices: [[[u8; 32]; 4]; 8],
    /// Whether `indices[from][to]` picks anything.
    used: [[bool; 4]; 8],
}

const fn lane_sources(pattern: Pattern, gather: bool) -> LaneSources {
    let sources = byte_sources(pattern, gather);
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

/// The same for AVX2, which shuffles only within a *lane* of 16 bytes: one row.
///
/// Each target row is the OR of a shuffle of each source row that it needs. A vector has two lanes,
/// so it makes two target rows at once. Rows `to` and `7 - to` go together because the order looks
/// the same from both ends, so they need equally many shuffles.
#[inline(always)]
fn within_lanes<S: Simd>(simd: S, block: &[[u16; 8]; 8], sources: &LaneSources) -> [u16; 64] {
    // Hidden from the compiler, which would replace each shuffle by three or four slower steps.
    let indices = black_box(&sources.indices);
    let mut merged = [u8x32::splat(simd, 0); 4];
    for from in 0..8 {
        let rows = u16x8::from_slice(simd, &block[from])
            .combine(u16x8::from_slice(simd, &block[7 - from]));
        for to in 0..4 {
            if sources.used[from][to] {
                let indices = u8x32::from_slice(simd, &indices[from][to]);
                merged[to] |= rows.to_bytes().swizzle_dyn_within_blocks(indices);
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

/// The bits of an `i16` or a `u16`. `Any` is the safe way from a `T` to the type that it is known to
/// be, and compiles to nothing.
#[inline(always)]
fn bits_of(value: &dyn Any) -> u16 {
    match (value.downcast_ref::<i16>(), value.downcast_ref::<u16>()) {
        (Some(&signed), _) => signed as u16,
        (_, Some(&unsigned)) => unsigned,
        _ => unreachable!("`takes` allows no other type"),
    }
}

/// The inverse of [`bits_of`].
#[inline(always)]
fn set_bits(value: &mut dyn Any, bits: u16) {
    if let Some(value) = value.downcast_mut::<i16>() {
        *value = bits as i16;
    } else if let Some(value) = value.downcast_mut::<u16>() {
        *value = bits;
    }
}
