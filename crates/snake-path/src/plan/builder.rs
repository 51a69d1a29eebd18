//! Strings weaves together.

use alloc::vec::Vec;

use grid_core::{Cell, Direction, Run};

use super::{Placed, Weave, transposed};

/// The most weaves of a route between corners or a tour, so that those allocate only once.
const USUAL_WEAVES: usize = 10;

/// Moves as a list of weaves, none of them empty. A plan holds no cells, so it can start anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    weaves: Vec<Weave>,
}

impl Plan {
    pub(crate) fn new() -> Self {
        Self { weaves: Vec::with_capacity(USUAL_WEAVES) }
    }

    /// Appends a weave, unless it has no moves.
    pub(crate) fn weave(&mut self, weave: Weave) {
        if !weave.runs.is_empty() && weave.line.len > 0 {
            self.weaves.push(weave);
        }
    }

    /// Appends `len` moves in `direction`. `len` may be 0.
    pub(crate) fn run(&mut self, direction: Direction, len: u32) {
        self.weave(Weave { line: Run::new(direction, len), across: direction, runs: 0..1 });
    }

    /// Appends weaves of another plan.
    pub(crate) fn extend(&mut self, weaves: &[Weave]) {
        self.weaves.extend_from_slice(weaves);
    }

    /// Mirrors the moves in the main diagonal.
    pub(crate) fn transpose(&mut self) {
        for weave in &mut self.weaves {
            weave.line.direction = transposed(weave.line.direction);
            weave.across = transposed(weave.across);
        }
    }

    pub(crate) fn weaves(&self) -> &[Weave] {
        &self.weaves
    }

    /// Pairs each weave with the cell that it starts on, when the plan starts on `start`.
    pub(crate) fn placed(&self, mut start: Cell) -> impl Iterator<Item = Placed> {
        self.weaves.iter().map(move |weave| {
            let piece = Placed { start, weave: weave.clone() };
            start = piece.end();
            piece
        })
    }
}
