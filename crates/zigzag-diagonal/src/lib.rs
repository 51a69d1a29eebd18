#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(any(feature = "std", test))]
extern crate std;

mod order;
mod sums;
#[cfg(feature = "std")]
pub mod text;
mod transfer;
mod triangle;
mod walk;

#[cfg(feature = "alloc")]
pub use grid_core::Grid;
#[cfg(feature = "svg")]
pub use grid_core::Picture;
pub use grid_core::{
    Axis, Cell, Cells, Corner, Direction, GridError, GridView, GridViewMut, RasterOrder, Run,
    ScanOrder, Segment, Shape, TiledOrder, Turn, positions_by_rank, ranks_by_position,
};
pub use order::{DiagonalOrder, Pattern};
pub use walk::{Walk, WalkError};
