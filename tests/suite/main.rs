//! The public API against naive twins, and the examples as processes.
//!
//! All in one binary, so that the generic code that the tests share is compiled once.

mod grids;
mod orders;
#[cfg(feature = "std")]
mod programs;
mod snake;
mod support;
#[cfg(feature = "std")]
mod text;
mod toggle;
mod zigzag;
