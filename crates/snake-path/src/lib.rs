#![cfg_attr(feature = "alloc", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "alloc"),
    doc = "Serpentines and spirals. Routes need the `alloc` feature."
)]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// A module imports only from the groups above its own.

// What is asked for, and why it can fail.
mod colour;
#[cfg(feature = "alloc")]
mod course;
mod coverable;
mod error;
#[cfg(feature = "alloc")]
mod spans;
#[cfg(feature = "alloc")]
mod weight;

// How an answer is held.
#[cfg(feature = "alloc")]
mod plan;
#[cfg(feature = "alloc")]
mod route;

// Routes that need no weights.
#[cfg(feature = "alloc")]
mod cover;

// The heaviest route between corners, and the heaviest tour.
#[cfg(feature = "alloc")]
mod best_route;

// The heaviest path between any two cells.
#[cfg(feature = "alloc")]
mod best_path;

// Reading requests, and judging answers.
#[cfg(feature = "std")]
pub mod text;
#[cfg(feature = "alloc")]
mod verify;

pub use coverable::check_covering_path;
pub use error::RouteError;
#[cfg(feature = "svg")]
pub use grid_core::Picture;
pub use grid_core::{
    Axis, Cell, Cells, Corner, Direction, GridError, GridView, GridViewMut, OrientedOrder,
    OutwardOrder, ParseNameError, RasterOrder, Run, ScanOrder, Segment, Shape, SnakeOrder,
    SpiralOrder, TableOrder, TiledOrder, Turn, positions_by_rank, ranks_by_position,
};
#[cfg(feature = "alloc")]
pub use {
    best_path::best_path,
    best_route::{RouteStream, best_route},
    course::Course,
    cover::{avoiding_route, covering_path, covering_tour, straight_path},
    grid_core::{Grid, ScanTable},
    route::Route,
    verify::{VerifyError, verify_avoiding, verify_best, verify_best_path, verify_covering},
    weight::Weight,
};
