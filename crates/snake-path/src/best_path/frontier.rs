//! A partly drawn path, as the undecided cells see it: the state of a broken-profile (plug) DP.
//!
//! Cells are decided row by row. Before the cell `?`, a path can lead on by one edge down in each
//! column, and by one into `?` from the left. Those are the slots, from left to right, and each has
//! a label that says where the piece of path behind it leads:
//!
//! ```text
//! o--o  S--o--o      slot 0, down in column 0    OPEN and CLOSE are the two ends of one piece.
//! |  |        |      slot 2, into `?`            They nest like brackets.
//! o  o--?  .  .
//! |                  slot 5, down in column 4    TAIL leads to the start or the end.
//! .  .  .  .  .      slots 1, 3 and 4            NONE: no edge.
//! ```

const NONE: u64 = 0;
const OPEN: u64 = 1;
const CLOSE: u64 = 2;
const TAIL: u64 = 3;

/// The edges that a cell takes to its two later neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exits {
    pub(super) down: bool,
    pub(super) right: bool,
}

/// The labels of all slots, at two bits each, with slot 0 in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frontier(u64);

impl Frontier {
    /// The most columns whose slots fit.
    pub(super) const MAX_WIDTH: u32 = 30;
    /// No edge leads on, and the path has not begun.
    pub(super) const EMPTY: Self = Self(0);
    /// The path is whole, and can take no more cells.
    pub(super) const DONE: Self = Self(u64::MAX);

    /// The frontier after skipping the cell in `col`, or `None` if an edge leads into that cell.
    pub(super) fn skip(self, col: u32, width: u32) -> Option<Self> {
        let unreached = self == Self::DONE || (self.get(col), self.get(col + 1)) == (NONE, NONE);
        unreached.then(|| self.wrapped(col, width))
    }

    /// Each frontier that can follow a visit to the cell in `col`, with the edges that the cell takes.
    ///
    /// An end has one edge in all, and any other cell two. Going right is listed before going down.
    pub(super) fn visits(
        self,
        col: u32,
        width: u32,
        is_end: bool,
    ) -> impl Iterator<Item = (Self, Exits)> {
        let leave = |down: u64, right: u64| {
            let exits = Exits { down: down != NONE, right: right != NONE };
            Some((self.with(col, down).with(col + 1, right), exits))
        };
        let stop = |frontier: Self| Some((frontier.joined(col)?, Exits::default()));
        // The labels are those of the edges into the cell: from the left, and from above.
        let ways = match (self.get(col), self.get(col + 1), is_end) {
            _ if self == Self::DONE => [None, None],
            // A new piece begins.
            (NONE, NONE, false) => [leave(OPEN, CLOSE), None],
            (NONE, NONE, true) => [leave(NONE, TAIL), leave(TAIL, NONE)],
            // A piece passes through.
            (NONE, piece, false) | (piece, NONE, false) => [leave(NONE, piece), leave(piece, NONE)],
            // A piece reaches an end, which acts as a tail in the free slot.
            (NONE, _, true) => [stop(self.with(col, TAIL)), None],
            (_, NONE, true) => [stop(self.with(col + 1, TAIL)), None],
            // Two pieces meet.
            (_, _, false) => [stop(self), None],
            (_, _, true) => [None, None],
        };
        let inside = ways.into_iter().flatten().filter(move |way| !way.1.right || col + 1 < width);
        inside.map(move |(frontier, exits)| (frontier.wrapped(col, width), exits))
    }

    /// The frontier after joining the two pieces that meet in `col`. It is `None` if that closes a
    /// loop, or finishes the path while other pieces are open.
    fn joined(self, col: u32) -> Option<Self> {
        let rest = self.with(col, NONE).with(col + 1, NONE);
        match (self.get(col), self.get(col + 1)) {
            (TAIL, TAIL) => (rest == Self::EMPTY).then_some(Self::DONE),
            (OPEN, CLOSE) => None,
            (CLOSE, OPEN) => Some(rest),
            // One piece's far end takes over the label of the other piece.
            (label @ (TAIL | OPEN), OPEN) | (label @ TAIL, CLOSE) => {
                Some(rest.with(self.partner(col + 1)?, label))
            }
            (_, label) => Some(rest.with(self.partner(col)?, label)),
        }
    }

    /// The slot of the matching bracket.
    fn partner(self, slot: u32) -> Option<u32> {
        let mut depth = 0;
        let balances = |&other: &u32| {
            depth += i32::from(self.get(other) == OPEN) - i32::from(self.get(other) == CLOSE);
            depth == 0
        };
        if self.get(slot) == OPEN {
            (slot..=Self::MAX_WIDTH).find(balances)
        } else {
            (0..=slot).rev().find(balances)
        }
    }

    /// The frontier as the next cell sees it. At the start of a row the slot for an edge from the
    /// left is slot 0, so all the others move up by one.
    fn wrapped(self, col: u32, width: u32) -> Self {
        if col + 1 == width && self != Self::DONE { Self(self.0 << 2) } else { self }
    }

    fn get(self, slot: u32) -> u64 {
        self.0 >> (2 * slot) & 3
    }

    fn with(self, slot: u32, label: u64) -> Self {
        Self(self.0 ^ (self.get(slot) ^ label) << (2 * slot))
    }
}
