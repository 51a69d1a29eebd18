#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod backend;
mod error;
mod geometry;
#[cfg(feature = "alloc")]
mod grid;
#[cfg(feature = "alloc")]
mod memory;
mod moves;
mod names;
mod order;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "alloc")]
mod scan_table;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "std")]
mod text;
mod view;

pub use error::GridError;
pub use geometry::{Axis, Cell, Corner, Shape};
#[cfg(feature = "alloc")]
pub use grid::Grid;
pub use moves::{Direction, Run};
pub use names::ParseNameError;
pub use order::{
    Cells, OrientedOrder, RasterOrder, ScanOrder, Segment, TableOrder, TiledOrder, Turn,
};
#[cfg(feature = "svg")]
pub use picture::Picture;
#[cfg(feature = "alloc")]
pub use scan_table::ScanTable;
#[cfg(feature = "std")]
pub use text::{TextError, TextErrorKind};
pub use view::{GridView, GridViewMut};

/// For this crate's macros and its three sibling crates, which pin its exact version. Not API.
#[doc(hidden)]
pub mod internal {
    pub use crate::backend::Backend;
    pub use crate::error::check_len;
    #[cfg(feature = "alloc")]
    pub use crate::memory::{try_extend, try_filled, try_reserve, try_with_capacity};
    #[cfg(feature = "serde")]
    pub use crate::names::NameVisitor;
    pub use crate::names::find_name;
    pub use crate::order::{
        BAND_WIDTH, BandLine, CopyJob, PositionTable, SMALL_CODE, STRIP_HEIGHT, SegmentRest,
        Structure, Tiling,
    };
    #[cfg(feature = "std")]
    pub use crate::text::{BitNames, Scanner, Sum};
}
