//! The steps between frontiers, worked out once and then looked up.
//!
//! A layer is the set of frontiers that can stand before a cell. Away from the ends the layers
//! soon repeat, so the table's size depends on the width and not on the length.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::best_path::frontier::{Exits, Frontier};

/// One way past a cell. `from` and `to` count within the layers before and after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Transition {
    pub(super) to: u16,
    pub(super) skips: bool,
    pub(super) from: u16,
    pub(super) exits: Exits,
}

/// All ways from one layer to the next.
pub(super) struct LayerTransitions {
    pub(super) next_layer: usize,
    /// One step to each frontier of the next layer, in order. It visits the cell if any does.
    pub(super) first: Vec<Transition>,
    pub(super) others: Vec<Transition>,
}

struct Layer {
    col: u32,
    frontiers: Vec<Frontier>,
    /// Indices in `Transitions::steps`: past an ordinary cell, and past an end.
    steps: [Option<usize>; 2],
}

/// For widths up to 10, where a layer's frontiers can be counted in 16 bits. Layer 0 is the first.
pub(in crate::best_path) struct Transitions {
    width: u32,
    layers: Vec<Layer>,
    known: BTreeMap<(u32, Vec<Frontier>), usize>,
    steps: Vec<LayerTransitions>,
}

impl Transitions {
    pub(in crate::best_path) fn new(width: u32) -> Self {
        let mut table = Self { width, layers: vec![], known: BTreeMap::new(), steps: vec![] };
        table.layer(0, vec![Frontier::EMPTY]);
        table
    }

    #[inline]
    pub(super) fn steps(&mut self, layer: usize, is_end: bool) -> &LayerTransitions {
        let known = self.layers[layer].steps[usize::from(is_end)];
        let index = known.unwrap_or_else(|| self.work_out(layer, is_end));
        &self.steps[index]
    }

    /// Where the whole path stands among the layer's frontiers.
    pub(super) fn done(&self, layer: usize) -> Option<usize> {
        self.layers[layer].frontiers.binary_search(&Frontier::DONE).ok()
    }

    #[cold]
    fn work_out(&mut self, layer: usize, is_end: bool) -> usize {
        let (col, mut ways) = (self.layers[layer].col, Vec::new());
        for (&frontier, from) in self.layers[layer].frontiers.iter().zip(0..) {
            let step = |skips, exits| Transition { to: 0, skips, from, exits };
            let visits = frontier.visits(col, self.width, is_end);
            ways.extend(visits.map(|(next, exits)| (next, step(false, exits))));
            let skip = frontier.skip(col, self.width).filter(|_| !is_end);
            ways.extend(skip.map(|next| (next, step(true, Exits::default()))));
        }
        ways.sort_unstable();
        let (mut frontiers, mut first, mut others) = (vec![], vec![], vec![]);
        for (rivals, to) in ways.chunk_by(|a, b| a.0 == b.0).zip(0..) {
            frontiers.push(rivals[0].0);
            first.push(Transition { to, ..rivals[0].1 });
            others.extend(rivals[1..].iter().map(|&(_, step)| Transition { to, ..step }));
        }
        let next_layer = self.layer((col + 1) % self.width, frontiers);
        self.layers[layer].steps[usize::from(is_end)] = Some(self.steps.len());
        self.steps.push(LayerTransitions { next_layer, first, others });
        self.steps.len() - 1
    }

    fn layer(&mut self, col: u32, frontiers: Vec<Frontier>) -> usize {
        *self.known.entry((col, frontiers.clone())).or_insert_with(|| {
            self.layers.push(Layer { col, frontiers, steps: [None; 2] });
            self.layers.len() - 1
        })
    }
}
