//! The state of a broken-profile (plug) DP: what later cells need to know of a partial path.
//!
//! Cells are decided row by row, so a partial path is a set of *fragments*. Just before the cell
//! `?` is decided, a fragment can continue by one edge down in each column, or by the edge into `?`
//! from the left. These places are the *slots*, numbered from left to right. A slot's label says
//! where its fragment leads:
//!
//! ```text
//! o--o  S--o--o      slot 0, down in column 0    OPEN and CLOSE are the two tips of one fragment.
//! |  |        |      slot 2, into `?`            They nest like brackets.
//! o  o--?  .  .
//! |                  slot 5, down in column 4    TAIL leads to the start or the end.
//! .  .  .  .  .      slots 1, 3 and 4            NONE: no edge.
//! ```

const NONE: u64 = 0;
const OPEN: u64 = 1;
const CLOSE: u64 = 2;
const TAIL: u64 = 3;

/// The edges that a path takes from a cell to the two neighbours that are decided later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exits {
    pub(super) down: bool,
    pub(super) right: bool,
}

/// The labels of all slots, at two bits each, with slot 0 in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frontier(u64);

impl Frontier {
    /// The widest grid that a frontier describes. Its 31 slots take 62 bits, so none is `DONE`.
    pub(super) const MAX_WIDTH: u32 = 30;
    /// The frontier of a path that has not begun.
    pub(super) const EMPTY: Self = Self(0);
    /// The frontier of a finished path, which can take no more cells.
    pub(super) const DONE: Self = Self(u64::MAX);

    /// Returns the frontier after skipping the cell in `col`. `None` if an edge leads into it.
    pub(super) fn skip(self, col: u32, width: u32) -> Option<Self> {
        let unreached = self == Self::DONE || (self.get(col), self.get(col + 1)) == (NONE, NONE);
        unreached.then(|| self.wrapped(col, width))
    }

    /// Lists the frontiers that can follow a visit to the cell in `col`, each with the edges that
    /// leave the cell.
    ///
    /// An end of the path has one edge, and any other cell has two. Going right is listed before
    /// going down.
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
        // Match on the labels of the two edges into the cell: from the left, and from above.
        let ways = match (self.get(col), self.get(col + 1), is_end) {
            _ if self == Self::DONE => [None, None],
            // A new fragment begins.
            (NONE, NONE, false) => [leave(OPEN, CLOSE), None],
            (NONE, NONE, true) => [leave(NONE, TAIL), leave(TAIL, NONE)],
            // A fragment passes through.
            (NONE, label, false) | (label, NONE, false) => [leave(NONE, label), leave(label, NONE)],
            // A fragment reaches an end of the path. Treat that end as a `TAIL` in the empty slot.
            (NONE, _, true) => [stop(self.with(col, TAIL)), None],
            (_, NONE, true) => [stop(self.with(col + 1, TAIL)), None],
            // Two fragments meet.
            (_, _, false) => [stop(self), None],
            (_, _, true) => [None, None],
        };
        let inside = ways.into_iter().flatten().filter(move |way| !way.1.right || col + 1 < width);
        inside.map(move |(frontier, exits)| (frontier.wrapped(col, width), exits))
    }

    /// Joins the two fragments that meet in `col`. Returns `None` if that closes a loop, or
    /// finishes the path while other fragments are open.
    fn joined(self, col: u32) -> Option<Self> {
        let rest = self.with(col, NONE).with(col + 1, NONE);
        match (self.get(col), self.get(col + 1)) {
            (TAIL, TAIL) => (rest == Self::EMPTY).then_some(Self::DONE),
            (OPEN, CLOSE) => None,
            (CLOSE, OPEN) => Some(rest),
            // Give the far tip of one fragment the label of the other fragment.
            (label @ (TAIL | OPEN), OPEN) | (label @ TAIL, CLOSE) => {
                Some(rest.with(self.partner(col + 1)?, label))
            }
            (_, label) => Some(rest.with(self.partner(col)?, label)),
        }
    }

    /// Finds the slot of the bracket that matches the one in `slot`.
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

    /// Renumbers the slots if `col` is the last column. At the start of a row the edge from the
    /// left is slot 0, so all other slots move up by one.
    fn wrapped(self, col: u32, width: u32) -> Self {
        if col + 1 == width && self != Self::DONE { Self(self.0 << 2) } else { self }
    }

    /// Returns the label of `slot`.
    fn get(self, slot: u32) -> u64 {
        self.0 >> (2 * slot) & 3
    }

    /// Sets the label of `slot`.
    fn with(self, slot: u32, label: u64) -> Self {
        Self(self.0 ^ (self.get(slot) ^ label) << (2 * slot))
    }
}
