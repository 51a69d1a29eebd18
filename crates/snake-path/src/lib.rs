#![cfg_attr(feature = "alloc", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "alloc"), doc = "Serpentine orders. Routes need the `alloc` feature.")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
mod best;
#[cfg(feature = "alloc")]
mod cheapest;
#[cfg(feature = "alloc")]
mod course;
mod error;
mod exists;
mod order;
#[cfg(feature = "alloc")]
mod path;
#[cfg(feature = "alloc")]
mod plan;
#[cfg(feature = "alloc")]
mod route;
#[cfg(feature = "alloc")]
mod spans;
#[cfg(feature = "alloc")]
mod stream;
#[cfg(feature = "std")]
pub mod text;
#[cfg(feature = "alloc")]
mod verify;
#[cfg(feature = "alloc")]
mod weight;

pub use error::RouteError;
pub use exists::check_covering_path;
#[cfg(feature = "svg")]
pub use grid_core::Picture;
pub use grid_core::{
    Axis, Cell, Cells, Corner, Direction, GridError, GridView, GridViewMut, OrientedOrder,
    ParseNameError, RasterOrder, Run, ScanOrder, Segment, Shape, TiledOrder, Turn,
    positions_by_rank, ranks_by_position,
};
pub use order::SnakeOrder;
#[cfg(feature = "alloc")]
pub use {
    best::{BestRoute, best_route},
    course::Course,
    grid_core::{Grid, ScanTable},
    path::{BestPath, best_path},
    plan::{avoiding_route, covering_path, covering_path_from, covering_tour},
    route::Route,
    stream::RouteStream,
    verify::{
        VerifyError, verify_avoiding, verify_best, verify_best_path, verify_covering,
        verify_covering_from,
    },
    weight::Weight,
};
