//! Shapes, views, owned grids and pictures.

#[cfg(feature = "std")]
mod pictures;
mod views;
