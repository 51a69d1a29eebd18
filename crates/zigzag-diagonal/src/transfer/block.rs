//! 8×8 blocks, by tables made at compile time. 16-bit coefficients go through vector shuffles.

use grid_core::internal::Backend;
use grid_core::{Shape, positions_by_rank, ranks_by_position};

use crate::{DiagonalOrder, Pattern};

pub(super) const SHAPE: Shape = Shape::fixed::<8, 8>();

/// Where each element of the target comes from: four tables that gather, then four that scatter.
pub(super) const SOURCES: [[u8; 64]; 8] = {
    const fn order(pattern: usize) -> DiagonalOrder {
        DiagonalOrder::new(SHAPE, Pattern::ALL[pattern])
    }
    [
        positions_by_rank!(u8, order(0)),
        positions_by_rank!(u8, order(1)),
        positions_by_rank!(u8, order(2)),
        positions_by_rank!(u8, order(3)),
        ranks_by_position!(u8, order(0)),
        ranks_by_position!(u8, order(1)),
        ranks_by_position!(u8, order(2)),
        ranks_by_position!(u8, order(3)),
    ]
};

#[inline(always)]
pub(super) fn gather<T: Copy + 'static>(
    backend: Backend,
    pattern: Pattern,
    values: &[T],
    stride: usize,
    scanned: &mut [T],
) {
    match pattern {
        Pattern::Zigzag => permute::<T, 0>(backend, values, stride, scanned),
        Pattern::ZigzagDown => permute::<T, 1>(backend, values, stride, scanned),
        Pattern::Up => permute::<T, 2>(backend, values, stride, scanned),
        Pattern::Down => permute::<T, 3>(backend, values, stride, scanned),
    }
}

#[inline(always)]
pub(super) fn scatter<T: Copy + 'static>(
    backend: Backend,
    pattern: Pattern,
    scanned: &[T],
    values: &mut [T],
    stride: usize,
) {
    match pattern {
        Pattern::Zigzag => permute::<T, 4>(backend, scanned, stride, values),
        Pattern::ZigzagDown => permute::<T, 5>(backend, scanned, stride, values),
        Pattern::Up => permute::<T, 6>(backend, scanned, stride, values),
        Pattern::Down => permute::<T, 7>(backend, scanned, stride, values),
    }
}

/// The strides of the source and the target. The scanned side has no padding.
#[inline(always)]
pub(super) const fn strides(table: usize, stride: usize) -> (usize, usize) {
    if table < 4 { (stride, 8) } else { (8, stride) }
}

/// The table is a constant so that the compiler can pick the shortest code for it.
#[inline(always)]
fn permute<T: Copy + 'static, const TABLE: usize>(
    backend: Backend,
    from: &[T],
    stride: usize,
    to: &mut [T],
) {
    match backend {
        #[cfg(feature = "std")]
        // The constant spares other types from compiling the shuffles.
        Backend::Vector(level) if const { size_of::<T>() == 2 } && super::shuffle::takes::<T>() => {
            super::shuffle::permute::<T, TABLE>(level, from, stride, to)
        }
        _ => {
            let (from_stride, to_stride) = strides(TABLE, stride);
            let rows: [&[T]; 8] = core::array::from_fn(|row| &from[row * from_stride..][..8]);
            for (row, sources) in SOURCES[TABLE].as_chunks::<8>().0.iter().enumerate() {
                for (value, &source) in to[row * to_stride..][..8].iter_mut().zip(sources) {
                    *value = rows[usize::from(source / 8)][usize::from(source % 8)];
                }
            }
        }
    }
}
