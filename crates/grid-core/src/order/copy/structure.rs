//! Copies for a `dyn ScanOrder`, which cannot have a method that is generic over the values.

use super::{CopyJob, PositionTable};
use crate::{OrientedOrder, RasterOrder, ScanOrder, TiledOrder};

/// Describes an order, so that a `dyn ScanOrder` can copy by the same loops as its concrete type.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "a `dyn ScanOrder` has none")]
pub enum Structure<'a> {
    /// Nothing is known but its segments.
    Segments,
    /// The lines of a raster or a serpentine.
    Lines {
        /// The order of the lines, and the direction of the first.
        raster: RasterOrder,
        /// Whether every other line runs the other way.
        alternating: bool,
    },
    /// A table.
    Table(PositionTable<'a>),
    /// Another order, turned.
    Oriented(OrientedOrder<&'a dyn ScanOrder>),
    /// Two other orders.
    Tiled(TiledOrder<&'a dyn ScanOrder, &'a dyn ScanOrder>),
}

impl<T: Copy + 'static, const GATHER: bool> CopyJob<'_, T, GATHER> {
    /// Copies in the way that suits the structure of `order`.
    pub(crate) fn by_structure(self, order: &dyn ScanOrder) {
        match order.__structure() {
            Structure::Segments => self.by_segments(order),
            Structure::Lines { raster, alternating } => self.by_lines(raster, alternating),
            Structure::Table(table) => self.by_table(order.shape(), table),
            Structure::Oriented(order) => order.__copy(self),
            Structure::Tiled(order) => order.__copy(self),
        }
    }
}
