//! The transpose of a square tile: by vector shuffles for primitive numbers, else cell by cell.

use grid_core::internal::Backend;

pub(super) const SIDE: usize = 64;
pub(super) type Square<T> = [[T; SIDE]; SIDE];

#[inline(always)]
pub(super) fn transpose<T: Copy + 'static>(backend: Backend, from: &Square<T>, to: &mut Square<T>) {
    match backend {
        #[cfg(feature = "std")]
        Backend::Vector(level) if vector::transpose(level, from, to) => {}
        _ => {
            for (col, line) in to.iter_mut().enumerate() {
                line.iter_mut().zip(from).for_each(|(value, row)| *value = row[col]);
            }
        }
    }
}

#[cfg(feature = "std")]
mod vector {
    use core::any::Any;

    use fearless_simd::prelude::*;
    use fearless_simd::{Level, dispatch};

    use super::{SIDE, Square};

    /// False if the elements are of no type that vectors hold.
    ///
    /// It is not generic, so that the kernels are compiled once, in this crate.
    pub(super) fn transpose(level: Level, from: &dyn Any, to: &mut dyn Any) -> bool {
        macro_rules! try_each {
            ($($vector:ident / $lanes:literal)+) => {$(
                if let (Some(from), Some(to)) = (from.downcast_ref(), to.downcast_mut()) {
                    dispatch!(level, simd => by_blocks::<_, fearless_simd::$vector<_>, $lanes>(simd, from, to));
                    return true;
                }
            )+};
        }
        try_each!(u8x16/16 i8x16/16 u16x8/8 i16x8/8 u32x4/4 i32x4/4 f32x4/4);
        false
    }

    /// Interleaving the two halves of `LANES` vectors, log₂ `LANES` times over, transposes them.
    #[inline(always)]
    fn by_blocks<S: Simd, V: SimdBase<S>, const LANES: usize>(
        simd: S,
        from: &Square<V::Element>,
        to: &mut Square<V::Element>,
    ) {
        for (rows, top) in from.as_chunks::<LANES>().0.iter().zip((0..SIDE).step_by(LANES)) {
            for (lines, left) in
                to.as_chunks_mut::<LANES>().0.iter_mut().zip((0..SIDE).step_by(LANES))
            {
                let mut block = [V::splat(simd, rows[0][0]); LANES];
                for (vector, row) in block.iter_mut().zip(rows) {
                    *vector = V::from_slice(simd, &row[left..][..LANES]);
                }
                for _ in 0..LANES.ilog2() {
                    let halves = block;
                    for pair in 0..LANES / 2 {
                        (block[2 * pair], block[2 * pair + 1]) =
                            halves[pair].interleave(halves[LANES / 2 + pair]);
                    }
                }
                for (vector, line) in block.iter().zip(lines) {
                    vector.store_slice(&mut line[top..][..LANES]);
                }
            }
        }
    }
}
