//! 8×8 blocks.

use grid_core::internal::Backend;
use grid_core::{Shape, positions_by_rank, ranks_by_position};

use crate::{DiagonalOrder, Pattern};

pub(super) const SHAPE: Shape = Shape::fixed::<8, 8>();

macro_rules! for_each_pattern {
    ($table:ident) => {
        [
            $table!(u8, DiagonalOrder::new(SHAPE, Pattern::ALL[0])),
            $table!(u8, DiagonalOrder::new(SHAPE, Pattern::ALL[1])),
            $table!(u8, DiagonalOrder::new(SHAPE, Pattern::ALL[2])),
            $table!(u8, DiagonalOrder::new(SHAPE, Pattern::ALL[3])),
        ]
    };
}
const POSITIONS: [[u8; 64]; 4] = for_each_pattern!(positions_by_rank);
const RANKS: [[u8; 64]; 4] = for_each_pattern!(ranks_by_position);

#[inline(always)]
pub(super) fn gather<T: Copy + 'static>(
    backend: Backend,
    pattern: Pattern,
    values: &[T],
    stride: usize,
    scanned: &mut [T],
) {
    let scanned: &mut [T; 64] = scanned.try_into().unwrap();
    backend.vectorize(
        #[inline(always)]
        || {
            let mut block = [values[0]; 64];
            for row in 0..8 {
                block[row * 8..][..8].copy_from_slice(&values[row * stride..][..8]);
            }
            for i in 0..64 {
                scanned[i] = block[POSITIONS[0][i] as usize];
            }
        },
    )
}
#[inline(always)]
pub(super) fn scatter<T: Copy + 'static>(
    backend: Backend,
    pattern: Pattern,
    scanned: &[T],
    values: &mut [T],
    stride: usize,
) {
    let scanned: &[T; 64] = scanned.try_into().unwrap();
    backend.vectorize(
        #[inline(always)]
        || {
            let mut block = [values[0]; 64];
            for i in 0..64 {
                block[i] = scanned[RANKS[0][i] as usize];
            }
            for row in 0..8 {
                values[row * stride..][..8].copy_from_slice(&block[row * 8..][..8]);
            }
        },
    )
}
