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

/// How far from the border a cut may be crossed, the better first. A crossing at the border gives
/// both parts an end in a corner.
pub(super) const INSETS: [u32; 2] = [0, 1];

/// How many cuts are tried, outward from one end. Check 6 of `docs/proof.md` shows that they are
/// enough, and Theorem C relies on their lying within 3 lines of that end.
pub(super) const CUTS_TRIED: u32 = 4;

/// Two tasks side by side, and the move from the end of one to the start of the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct SplitStep {
    pub(super) head: Task,
    pub(super) crossing: Direction,
    pub(super) tail: Task,
}

impl SplitStep {
    /// The moves for the whole task, from those for its two parts.
    pub(super) fn join(self, mut head: Plan, tail: &Plan) -> Plan {
        head.run(self.crossing, 1);
        head.extend(tail.weaves());
        head
    }
}

impl Task {
    /// The splits that fit, and that cross their cut `inset` cells from either end of it.
    pub(super) fn splits(self, inset: u32) -> impl Iterator<Item = SplitStep> {
        Direction::ALL.into_iter().flat_map(move |side| {
            let places = [inset, (self.line_len(side) - 1).saturating_sub(inset)];
            self.head_depths(side).flat_map(move |depth| {
                places.into_iter().filter_map(move |place| self.split(side, depth, place))
            })
        })
    }

    /// The numbers of lines to try for a head at `side`. There are none unless the start is nearer
    /// to that side than the end is.
    ///
    /// The cuts keep close to the start, or to the end if the start is a corner already. So the
    /// large part trades an awkward end for a corner, and the part that keeps that end is thin.
    fn head_depths(self, side: Direction) -> impl Iterator<Item = u32> {
        let start_line = self.shape.room(self.start, side);
        let end_line = self.shape.room(self.end, side);
        let cuts = end_line.saturating_sub(start_line).min(CUTS_TRIED);
        let near_end = self.is_corner(self.start);
        (0..cuts).map(move |nth| if near_end { end_line - nth } else { start_line + 1 + nth })
    }

    /// The split whose head is the `depth` lines at `side`, and that crosses at `place` along the
    /// cut. It is `None` if either part is not possible.
    fn split(self, side: Direction, depth: u32, place: u32) -> Option<SplitStep> {
        let crossing = side.opposite();
        let before_cut = self.cell_from(side, depth - 1, place);
        let after_cut = self.cell_from(side, depth, place);
        let tail_depth = self.line_count(side) - depth;
        let head = Self { end: before_cut, ..self }.without(crossing, tail_depth)?;
        let tail = Self { start: after_cut, ..self }.without(side, depth)?;
        Some(SplitStep { head, crossing, tail })
    }

    /// The cell that is `line` lines in from `side`, and `place` cells from the top or the left.
    fn cell_from(self, side: Direction, line: u32, place: u32) -> Cell {
        match side {
            Direction::Up => Cell::new(line, place),
            Direction::Down => Cell::new(self.shape.rows() - 1 - line, place),
            Direction::Left => Cell::new(place, line),
            Direction::Right => Cell::new(place, self.shape.cols() - 1 - line),
        }
    }
}
