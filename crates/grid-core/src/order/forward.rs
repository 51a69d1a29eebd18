//! References and boxes are orders too.

use super::{Stretch, Structure, Transfer};
use crate::{Cell, ScanOrder, Segment, Shape};

macro_rules! forward_geometry {
    () => {
        #[inline]
        fn shape(&self) -> Shape {
            (**self).shape()
        }

        #[inline]
        fn rank(&self, cell: Cell) -> Option<u64> {
            (**self).rank(cell)
        }

        #[inline(always)]
        fn cell(&self, rank: u64) -> Option<Cell> {
            (**self).cell(rank)
        }

        #[inline]
        fn segment(&self, cell: Cell) -> Option<Segment> {
            (**self).segment(cell)
        }

        #[inline(always)]
        fn __ahead(&self, cell: Cell) -> Stretch {
            (**self).__ahead(cell)
        }

        #[inline(always)]
        fn __structure(&self) -> Structure {
            (**self).__structure()
        }
    };
}

// Not one impl for `O: ?Sized`, which could not pass the generic `__transfer` on.
impl<O: ScanOrder> ScanOrder for &O {
    forward_geometry!();

    #[inline(always)]
    fn __transfer<T: Copy + 'static, const GATHER: bool>(&self, transfer: Transfer<'_, T, GATHER>) {
        O::__transfer(self, transfer);
    }
}

// Not one impl for any `Box<O>`, which would clash with a user's own for a box of their type.
macro_rules! trait_objects {
    ($([$($marker:tt)*])+) => {$(
        impl ScanOrder for &(dyn ScanOrder $($marker)* + '_) {
            forward_geometry!();
        }

        #[cfg(feature = "alloc")]
        impl ScanOrder for alloc::boxed::Box<dyn ScanOrder $($marker)* + '_> {
            forward_geometry!();
        }
    )+};
}

trait_objects!([] [+ Send] [+ Send + Sync]);
