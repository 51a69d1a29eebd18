//! The requests whose best route skips one cell at most.

use grid_core::{Corner, Shape};

use crate::RouteError;
use crate::exists::is_odd;

/// Where a route starts and ends, among the choices for which it never skips more than one cell.
///
/// That cell is the cheapest of its colour, so one pass over the weights finds it. For any other
/// ends there is [`best_path`](crate::best_path), which needs the whole grid.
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

    /// The colour of which a route has to skip one cell, as [`is_odd`] gives it, if there is one.
    pub(crate) fn skipped_colour(self, shape: Shape) -> Result<Option<bool>, RouteError> {
        let even_area = shape.area().is_multiple_of(2);
        match self {
            Self::Tour if shape.rows() == 1 || shape.cols() == 1 => {
                Err(RouteError::NoTour { shape })
            }
            Self::Tour => Ok((!even_area).then_some(false)),
            Self::Corners { start, end } => {
                let (start, end) = (shape.corner(start), shape.corner(end));
                // On two cells, staying put does skip exactly one.
                if start == end && shape.area() > 2 {
                    return Err(RouteError::SameCell { cell: start });
                }
                Ok((even_area && is_odd(start) == is_odd(end)).then_some(!is_odd(start)))
            }
        }
    }
}
