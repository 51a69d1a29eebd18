//! The transitions between frontiers, worked out when first needed and then looked up.
//!
//! A *layer* is the sorted set of frontiers that can come before a cell. Away from the ends the
//! layers soon repeat, so their number depends on the grid's width and not on its length.

use alloc::vec::Vec;

use grid_core::GridError;
use grid_core::memory::{try_filled, try_reserve, try_with_capacity};

use crate::best_path::frontier::{Exits, Frontier};

/// One way to visit or skip a cell. The derived order breaks ties, and puts a visit before a skip.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Transition {
    /// The index of a frontier in the layer after the cell.
    pub(super) to: u16,
    pub(super) skips: bool,
    /// The index of a frontier in the layer before the cell.
    pub(super) from: u16,
    pub(super) exits: Exits,
}

/// All transitions from one layer to the next.
pub(super) struct Ways {
    pub(super) next_layer: usize,
    /// The first transition to each frontier of the next layer, in that layer's order.
    pub(super) first: Vec<Transition>,
    /// The remaining transitions, sorted by `to`.
    pub(super) others: Vec<Transition>,
}

struct Layer {
    /// The column of the cell that is decided next.
    col: u32,
    frontiers: Vec<Frontier>,
    /// Indices into `Transitions::ways`, once computed: for an ordinary next cell, and for an end
    /// of the path.
    ways: [Option<usize>; 2],
}

/// A cache of the layers met so far on grids of one width, and of the transitions between them. Up
/// to a width of 10, a `u16` can index a layer's frontiers.
pub(in crate::best_path) struct Transitions {
    width: u32,
    layers: Vec<Layer>,
    ways: Vec<Ways>,
}

impl Transitions {
    /// The layer before the first cell, which holds only the empty frontier.
    pub(super) const FIRST_LAYER: usize = 0;

    pub(in crate::best_path) fn new(width: u32) -> Result<Self, GridError> {
        let mut transitions = Self { width, layers: Vec::new(), ways: Vec::new() };
        transitions.layer_index(0, try_filled(Frontier::EMPTY, 1)?)?;
        Ok(transitions)
    }

    /// Returns the transitions out of `layer`. `is_end` says whether the next cell ends the path.
    #[inline]
    pub(super) fn out_of(&mut self, layer: usize, is_end: bool) -> Result<&Ways, GridError> {
        let known = self.layers[layer].ways[usize::from(is_end)];
        let index = known.map_or_else(|| self.work_out(layer, is_end), Ok)?;
        Ok(&self.ways[index])
    }

    /// Finds the index of [`Frontier::DONE`] in `layer`.
    pub(super) fn done(&self, layer: usize) -> Option<usize> {
        self.layers[layer].frontiers.binary_search(&Frontier::DONE).ok()
    }

    /// Computes and stores the transitions out of `layer`, and returns their index in `self.ways`.
    #[cold]
    fn work_out(&mut self, layer: usize, is_end: bool) -> Result<usize, GridError> {
        let col = self.layers[layer].col;
        // Pair each transition with the frontier that it leads to, because `to` is not known yet. A
        // frontier has at most two visits and one skip.
        let mut arrivals = try_with_capacity(3 * self.layers[layer].frontiers.len() as u64)?;
        for (&frontier, from) in self.layers[layer].frontiers.iter().zip(0..) {
            let way = |skips, exits| Transition { to: 0, skips, from, exits };
            let visits = frontier.visits(col, self.width, is_end);
            arrivals.extend(visits.map(|(next, exits)| (next, way(false, exits))));
            let skip = frontier.skip(col, self.width).filter(|_| !is_end);
            arrivals.extend(skip.map(|next| (next, way(true, Exits::default()))));
        }
        arrivals.sort_unstable();

        let count = arrivals.chunk_by(|a, b| a.0 == b.0).count() as u64;
        let mut frontiers = try_with_capacity(count)?;
        let mut first = try_with_capacity(count)?;
        let mut others = try_with_capacity(arrivals.len() as u64 - count)?;
        for (rivals, to) in arrivals.chunk_by(|a, b| a.0 == b.0).zip(0..) {
            let (frontier, way) = rivals[0];
            frontiers.push(frontier);
            first.push(Transition { to, ..way });
            others.extend(rivals[1..].iter().map(|&(_, way)| Transition { to, ..way }));
        }
        let next_layer = self.layer_index((col + 1) % self.width, frontiers)?;
        let index = self.ways.len();
        try_reserve(&mut self.ways, 1)?;
        self.ways.push(Ways { next_layer, first, others });
        self.layers[layer].ways[usize::from(is_end)] = Some(index);
        Ok(index)
    }

    /// Returns the index of the layer with this `col` and these `frontiers`, and adds the layer if
    /// it is new.
    fn layer_index(&mut self, col: u32, frontiers: Vec<Frontier>) -> Result<usize, GridError> {
        let is_same = |layer: &Layer| layer.col == col && layer.frontiers == frontiers;
        if let Some(index) = self.layers.iter().position(is_same) {
            return Ok(index);
        }
        try_reserve(&mut self.layers, 1)?;
        self.layers.push(Layer { col, frontiers, ways: [None; 2] });
        Ok(self.layers.len() - 1)
    }
}
