//! The exact method for narrow grids: the least weight skipped on the way to each frontier.
//!
//! Tracing the path back needs the losses before every cell, hundreds of bytes each. So the first
//! pass keeps them only once a block, and each block is swept again when the trace reaches it.

mod transitions;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use grid_core::internal::try_reserve;
use grid_core::internal::try_with_capacity;
use grid_core::{Cell, GridView};
use num_traits::Zero;

use self::transitions::Transition;
pub(super) use self::transitions::Transitions;
use super::links::{Links, Upright};
use crate::weight::weight_at;
use crate::{RouteError, Weight};

/// A best path between two different cells. The weights have been checked.
pub(super) fn best_links<W: Weight>(
    weights: GridView<'_, W>,
    ends: [Cell; 2],
    table: &mut Transitions,
) -> Result<Links, RouteError> {
    let grid = Upright::new(weights.shape());
    let (area, sweep) = (grid.shape.area(), Sweep { weights, grid, ends });
    let block_len = area.isqrt();
    let block = |index: u64| index * block_len..area.min((index + 1) * block_len);
    let blocks = area.div_ceil(block_len);

    let (mut saved, mut history) = (History::new(blocks + 1)?, History::new(block_len + 1)?);
    saved.push(0, &[Zero::zero()])?;
    for index in 0..blocks {
        sweep.forward(table, saved.last(), block(index), &mut history)?;
        let (layer, losses) = history.last();
        saved.push(layer, losses)?;
    }

    let mut links = Links::new(grid)?;
    let mut frontier = table.done(saved.last().0).ok_or(RouteError::PlanFailed)?;
    for index in (0..blocks).rev() {
        saved.pop();
        sweep.forward(table, saved.last(), block(index), &mut history)?;
        for cell in block(index).rev().map(|number| grid.cell(number)) {
            history.pop();
            let step = sweep.best_step(table, history.last(), cell, frontier);
            links.add(cell, step.exits);
            frontier = step.from.into();
        }
    }
    Ok(links)
}

struct Sweep<'a, W> {
    weights: GridView<'a, W>,
    grid: Upright,
    ends: [Cell; 2],
}

impl<W: Weight> Sweep<'_, W> {
    /// Fills `history` with the losses before each of those cells, and after the last.
    fn forward(
        &self,
        table: &mut Transitions,
        (mut layer, losses): (usize, &[W::Total]),
        numbers: Range<u64>,
        history: &mut History<W::Total>,
    ) -> Result<(), RouteError> {
        history.clear();
        history.push(layer, losses)?;
        let mut next = vec![];
        for cell in numbers.map(|number| self.grid.cell(number)) {
            let steps = table.steps(layer, self.ends.contains(&cell));
            let loss = self.loss_after(history.last().1, cell);
            next.clear();
            next.extend(steps.first.iter().map(&loss));
            for step in &steps.others {
                let (loss, least) = (loss(step), &mut next[usize::from(step.to)]);
                *least = if loss < *least { loss } else { *least };
            }
            drop(loss);
            layer = steps.next_layer;
            history.push(layer, &next)?;
        }
        Ok(())
    }

    /// The first of the cheapest steps past `cell` to that frontier.
    fn best_step(
        &self,
        table: &mut Transitions,
        (layer, losses): (usize, &[W::Total]),
        cell: Cell,
        to: usize,
    ) -> Transition {
        let (steps, loss) =
            (table.steps(layer, self.ends.contains(&cell)), self.loss_after(losses, cell));
        let rivals = steps.others.iter().filter(|step| usize::from(step.to) == to);
        *rivals
            .fold(&steps.first[to], |best, step| if loss(step) < loss(best) { step } else { best })
    }

    #[inline]
    fn loss_after(&self, losses: &[W::Total], cell: Cell) -> impl Fn(&Transition) -> W::Total {
        let costs = [Zero::zero(), weight_at(self.weights, cell)];
        move |step| losses[usize::from(step.from)] + costs[usize::from(step.skips)]
    }
}

/// A stack of layers, each with the loss of every frontier in it.
struct History<T> {
    /// Each layer, and where its losses start.
    layers: Vec<(usize, usize)>,
    losses: Vec<T>,
}

impl<T: Copy> History<T> {
    fn new(most: u64) -> Result<Self, RouteError> {
        Ok(Self { layers: try_with_capacity(most)?, losses: vec![] })
    }

    fn push(&mut self, layer: usize, losses: &[T]) -> Result<(), RouteError> {
        try_reserve(&mut self.losses, losses.len() as u64)?;
        self.layers.push((layer, self.losses.len()));
        self.losses.extend_from_slice(losses);
        Ok(())
    }

    fn last(&self) -> (usize, &[T]) {
        let (layer, start) = self.layers.last().copied().unwrap_or_default();
        (layer, &self.losses[start..])
    }

    fn pop(&mut self) {
        self.losses.truncate(self.layers.pop().map_or(0, |(_, start)| start));
    }

    fn clear(&mut self) {
        self.layers.clear();
        self.losses.clear();
    }
}
