//! The step that cuts the grid between the two ends, and crosses the cut once.
//!
//! ```text
//! o--o--o--o--o
//! |           |     the head: from S to the cell before the cut
//! o  S--o--o--o
//! | . . . . . .     the cut, crossed at the border
//! o--o--o--o--E     the tail: from the cell after the cut to E
//! ```

use grid_core::{Cell, Direction};

use super::task::Task;
use crate::plan::Plan;

/// How many cells from the border a cut may be crossed, in the order tried. The border comes first,
/// because a crossing there gives both parts an end in a corner.
pub(super) const INSETS: [u32; 2] = [0, 1];

/// How many cuts are tried, starting beside one end. Check 6 of `docs/proof.md` shows that four are
/// enough, and Theorem C needs every cut to lie within 3 lines of that end.
pub(super) const CUTS_TRIED: u32 = 4;

/// Two tasks side by side, and the move from the end of one to the start of the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct SplitStep {
    pub(super) head: Task,
    pub(super) crossing: Direction,
    pub(super) tail: Task,
}

impl SplitStep {
    /// Joins the plans for `head` and `tail` by the move across the cut.
    pub(super) fn join(self, mut head: Plan, tail: &Plan) -> Plan {
        head.run(self.crossing, 1);
        head.extend(tail.weaves());
        head
    }
}

impl Task {
    /// Lists the splits that fit and that cross their cut `inset` cells from the border.
    pub(super) fn splits(self, inset: u32) -> impl Iterator<Item = SplitStep> {
        Direction::ALL.into_iter().flat_map(move |side| {
            let places = [inset, (self.line_len(side) - 1).saturating_sub(inset)];
            self.head_depths(side).flat_map(move |depth| {
                places.into_iter().filter_map(move |place| self.split(side, depth, place))
            })
        })
    }

    /// Lists the depths, in lines from `side`, to try for the head. The list is empty unless the
    /// start is nearer to `side` than the end is.
    ///
    /// The cuts stay close to the start, or to the end if the start is already a corner. The nearby
    /// end then lies in a thin part, and the large part gets the crossing as its end instead.
    fn head_depths(self, side: Direction) -> impl Iterator<Item = u32> {
        let start_line = self.shape.room(self.start, side);
        let end_line = self.shape.room(self.end, side);
        let cuts = end_line.saturating_sub(start_line).min(CUTS_TRIED);
        let near_end = self.is_corner(self.start);
        (0..cuts).map(move |nth| if near_end { end_line - nth } else { start_line + 1 + nth })
    }

    /// Makes the split whose head is the `depth` lines at `side`, and whose path crosses the cut at
    /// `place`. Returns `None` unless both parts are possible.
    fn split(self, side: Direction, depth: u32, place: u32) -> Option<SplitStep> {
        let crossing = side.opposite();
        let before_cut = self.cell_from(side, depth - 1, place);
        let after_cut = self.cell_from(side, depth, place);
        let tail_depth = self.line_count(side) - depth;
        let head = Self { end: before_cut, ..self }.without(crossing, tail_depth)?;
        let tail = Self { start: after_cut, ..self }.without(side, depth)?;
        Some(SplitStep { head, crossing, tail })
    }

    /// Returns the cell `line` lines in from `side`, and `place` cells from the top or the left.
    fn cell_from(self, side: Direction, line: u32, place: u32) -> Cell {
        match side {
            Direction::Up => Cell::new(line, place),
            Direction::Down => Cell::new(self.shape.rows() - 1 - line, place),
            Direction::Left => Cell::new(place, line),
            Direction::Right => Cell::new(place, self.shape.cols() - 1 - line),
        }
    }
}
