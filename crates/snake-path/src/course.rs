//! The requests whose best route skips one cell at most.

use grid_core::{Corner, Shape};

use crate::colour::{Colour, surplus};
use crate::error::RouteError;

/// The ends of a route: two corners, or a closed tour.
///
/// With such ends, a best route skips one cell at most, so [`best_route`](crate::best_route) finds
/// it in one pass over the weights. For any other ends, use [`best_path`](crate::best_path).
///
/// Needs the `alloc` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Course {
    /// A path from one corner to another.
    Corners {
        /// Where it starts.
        start: Corner,
        /// Where it ends.
        end: Corner,
    },
    /// A cycle, from any cell back to it.
    Tour,
}

impl Course {
    /// From the top left to the bottom right, as in the contest.
    pub const DIAGONAL: Self = Self::Corners { start: Corner::TopLeft, end: Corner::BottomRight };

    /// Returns the colour of the one cell that a route has to skip, or `None` if it skips none.
    pub(crate) fn skipped_colour(self, shape: Shape) -> Result<Option<Colour>, RouteError> {
        match self {
            Self::Tour if shape.rows() == 1 || shape.cols() == 1 => {
                Err(RouteError::NoTour { shape })
            }
            // A tour has as many cells of each colour, and an odd area has one more even cell.
            Self::Tour => Ok((shape.area() % 2 == 1).then_some(Colour::Even)),
            Self::Corners { start, end } => {
                let [start, end] = [start, end].map(|corner| shape.corner(corner));
                // Equal ends give a path of that one cell. A course may skip only one more.
                if start == end && shape.area() > 2 {
                    return Err(RouteError::SameCell { cell: start });
                }
                Ok(Colour::in_surplus(surplus(shape, start, end)))
            }
        }
    }
}
