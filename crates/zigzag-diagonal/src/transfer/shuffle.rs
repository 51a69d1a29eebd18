//! An 8×8 block of 16-bit values as two byte shuffles.

use core::any::{Any, TypeId};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32};

use super::block::{SOURCES, strides};

#[inline(always)]
pub(super) fn takes<T: 'static>() -> bool {
    TypeId::of::<T>() == TypeId::of::<i16>() || TypeId::of::<T>() == TypeId::of::<u16>()
}

// `Any` is the safe way from a `T` to the type that it is known to be. It compiles to nothing.
#[inline(always)]
fn bits_of(value: &dyn Any) -> u16 {
    let signed = value.downcast_ref::<i16>().map(|&value| value as u16);
    signed.or(value.downcast_ref().copied()).unwrap_or(0)
}

#[inline(always)]
fn set_bits(value: &mut dyn Any, bits: u16) {
    if let Some(value) = value.downcast_mut::<i16>() {
        *value = bits as i16;
    } else if let Some(value) = value.downcast_mut::<u16>() {
        *value = bits;
    }
}

const fn byte_sources(table: usize) -> [u8; 128] {
    let (mut bytes, mut byte) = ([0; 128], 0);
    while byte < 128 {
        bytes[byte] = 2 * SOURCES[table][byte / 2] + byte as u8 % 2;
        byte += 1;
    }
    bytes
}

#[inline(always)]
pub(super) fn permute<T: Copy + 'static, const TABLE: usize>(
    level: Level,
    from: &[T],
    stride: usize,
    to: &mut [T],
) {
    // A block of its own moves as whole vectors, and one inside an image row by row.
    if let (8, Some(from), Some(to)) =
        (stride, from.first_chunk::<64>(), to.first_chunk_mut::<64>())
    {
        dispatch!(level, simd => permute_rows::<_, T, TABLE>(simd, from, 8, to));
    } else {
        dispatch!(level, simd => permute_rows::<_, T, TABLE>(simd, from, stride, to));
    }
}

#[inline(always)]
fn permute_rows<S: Simd, T: Copy + 'static, const TABLE: usize>(
    simd: S,
    from: &[T],
    stride: usize,
    to: &mut [T],
) {
    let (from_stride, to_stride) = strides(TABLE, stride);
    let (upper, lower) = (
        load_half(simd, from, from_stride),
        load_half(simd, &from[4 * from_stride..], from_stride),
    );
    let sources = const { byte_sources(TABLE) };
    let first = upper.concat_swizzle_dyn(lower, u8x64::from_slice(simd, &sources[..64]));
    let second = upper.concat_swizzle_dyn(lower, u8x64::from_slice(simd, &sources[64..]));
    store_half(first, to, to_stride);
    store_half(second, &mut to[4 * to_stride..], to_stride);
}

#[inline(always)]
fn load_half<S: Simd, T: Copy + 'static>(simd: S, from: &[T], stride: usize) -> u16x32<S> {
    let mut bits = [0; 32];
    for (row, bits) in bits.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        for (bits, value) in bits.iter_mut().zip(&from[row * stride..][..8]) {
            *bits = bits_of(value);
        }
    }
    u16x32::from_slice(simd, &bits)
}

#[inline(always)]
fn store_half<S: Simd, T: Copy + 'static>(half: u16x32<S>, to: &mut [T], stride: usize) {
    for (row, bits) in half.to_array().as_chunks::<8>().0.iter().enumerate() {
        for (value, &bits) in to[row * stride..][..8].iter_mut().zip(bits) {
            set_bits(value, bits);
        }
    }
}
