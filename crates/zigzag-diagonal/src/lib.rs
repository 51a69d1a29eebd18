#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(any(feature = "std", test))]
extern crate std;

mod copy;
mod order;
mod pattern;
#[cfg(feature = "serde")]
mod stored;
mod sums;
mod tables;
#[cfg(feature = "std")]
pub mod text;
mod triangle;
mod walk;

#[cfg(feature = "svg")]
pub use grid_core::Picture;
pub use grid_core::{
    Axis, Cell, Cells, Corner, Direction, GridError, GridView, GridViewMut, OrientedOrder,
    ParseNameError, RasterOrder, Run, ScanOrder, Segment, Shape, TableOrder, TiledOrder, Turn,
    positions_by_rank, ranks_by_position,
};
#[cfg(feature = "alloc")]
pub use grid_core::{Grid, ScanTable};
pub use order::DiagonalOrder;
pub use pattern::Pattern;
pub use walk::{Walk, WalkError};
