//! Best paths on narrow grids, exactly, by broken-profile DP.
//!
//! A sweep decides the cells in order. For each [frontier](super::frontier) that can come up, it
//! keeps the *loss*: the least weight that is skipped on the way there.
//!
//! Tracing the best path back needs the losses before every cell, which take hundreds of bytes a
//! cell. So the cells are cut into batches of √area. The first pass saves the losses only between
//! batches, and each batch is swept again when the trace reaches it.

mod transitions;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use grid_core::internal::{try_extend, try_with_capacity};
use grid_core::{Cell, GridError, GridView};
use num_traits::Zero;

use self::transitions::Transition;
pub(super) use self::transitions::Transitions;
use super::links::{Links, Upright};
use crate::error::RouteError;
use crate::weight::{Weight, weight_at};

/// The edges of a best path between two different cells. The weights have been checked.
pub(super) fn best_links<W: Weight>(
    weights: GridView<'_, W>,
    ends: [Cell; 2],
    transitions: &mut Transitions,
) -> Result<Links, RouteError> {
    let grid = Upright::new(weights.shape());
    let mut sweep = LossSweep { weights, grid, ends, transitions };
    let area = grid.shape.area();
    let batch_len = area.isqrt();
    let batch_count = area.div_ceil(batch_len) as usize;
    let batch = |index: usize| index as u64 * batch_len..area.min((index as u64 + 1) * batch_len);

    let mut before_batch = Snapshots::with_capacity(batch_count as u64 + 1)?;
    let mut before_cell = Snapshots::with_capacity(batch_len + 1)?;
    before_batch.push(Snapshot { layer: Transitions::FIRST_LAYER, losses: &[Zero::zero()] })?;
    for index in 0..batch_count {
        sweep.forward(before_batch.get(index), batch(index), &mut before_cell)?;
        before_batch.push(before_cell.last())?;
    }

    // Some path joins any two cells, and the sweep follows every path, so this never fails.
    let last_layer = before_batch.last().layer;
    let mut frontier = sweep.transitions.done(last_layer).ok_or(RouteError::PlanFailed)?;
    let mut links = Links::new(grid)?;
    for index in (0..batch_count).rev() {
        let numbers = batch(index);
        sweep.forward(before_batch.get(index), numbers.clone(), &mut before_cell)?;
        for number in numbers.clone().rev() {
            let cell = grid.cell(number);
            let before = before_cell.get((number - numbers.start) as usize);
            let way = sweep.best_way_to(frontier, cell, before);
            links.add(cell, way.exits);
            frontier = way.from.into();
        }
    }
    Ok(links)
}

struct LossSweep<'a, W> {
    weights: GridView<'a, W>,
    grid: Upright,
    ends: [Cell; 2],
    transitions: &'a mut Transitions,
}

impl<W: Weight> LossSweep<'_, W> {
    /// Sweeps the cells of those numbers from `first`. It refills `snapshots` with the state before
    /// each of them, and after the last.
    fn forward(
        &mut self,
        first: Snapshot<'_, W::Total>,
        numbers: Range<u64>,
        snapshots: &mut Snapshots<W::Total>,
    ) -> Result<(), GridError> {
        snapshots.clear();
        snapshots.push(first)?;
        let mut next_losses = vec![];
        for cell in numbers.map(|number| self.grid.cell(number)) {
            let before = snapshots.last();
            let ways = self.transitions.out_of(before.layer, self.ends.contains(&cell));
            let loss_by = loss_after(before.losses, weight_at(self.weights, cell));
            next_losses.resize(ways.first.len(), Zero::zero());
            for (loss, way) in next_losses.iter_mut().zip(&ways.first) {
                *loss = loss_by(way);
            }
            for way in &ways.others {
                let loss = loss_by(way);
                let least = &mut next_losses[usize::from(way.to)];
                *least = if loss < *least { loss } else { *least };
            }
            snapshots.push(Snapshot { layer: ways.next_layer, losses: &next_losses })?;
        }
        Ok(())
    }

    /// The transition past `cell` that reaches frontier `to` with the least loss. Among equals it is
    /// the first.
    fn best_way_to(&mut self, to: usize, cell: Cell, before: Snapshot<'_, W::Total>) -> Transition {
        let ways = self.transitions.out_of(before.layer, self.ends.contains(&cell));
        let loss_by = loss_after(before.losses, weight_at(self.weights, cell));
        let mut best = &ways.first[to];
        for rival in ways.others.iter().filter(|way| usize::from(way.to) == to) {
            if loss_by(rival) < loss_by(best) {
                best = rival;
            }
        }
        *best
    }
}

/// The function that gives a transition's loss, from the `losses` before a cell of that `weight`.
#[inline]
fn loss_after<T: Copy + Zero>(losses: &[T], weight: T) -> impl Fn(&Transition) -> T + Copy {
    let costs = [T::zero(), weight];
    move |way| losses[usize::from(way.from)] + costs[usize::from(way.skips)]
}

/// The sweep between two cells: its layer, and the loss of each frontier in that layer.
#[derive(Clone, Copy)]
struct Snapshot<'a, T> {
    layer: usize,
    losses: &'a [T],
}

/// A list of snapshots, with all their losses in one vector.
struct Snapshots<T> {
    /// Each one's layer, and its range of `losses`.
    entries: Vec<(usize, Range<usize>)>,
    losses: Vec<T>,
}

impl<T: Copy> Snapshots<T> {
    fn with_capacity(count: u64) -> Result<Self, GridError> {
        Ok(Self { entries: try_with_capacity(count)?, losses: vec![] })
    }

    #[inline]
    fn push(&mut self, snapshot: Snapshot<'_, T>) -> Result<(), GridError> {
        let start = self.losses.len();
        try_extend(&mut self.losses, snapshot.losses)?;
        self.entries.push((snapshot.layer, start..self.losses.len()));
        Ok(())
    }

    #[inline]
    fn get(&self, index: usize) -> Snapshot<'_, T> {
        let (layer, range) = self.entries[index].clone();
        Snapshot { layer, losses: &self.losses[range] }
    }

    #[inline]
    fn last(&self) -> Snapshot<'_, T> {
        self.get(self.entries.len() - 1)
    }

    fn clear(&mut self) {
        self.entries.clear();
        self.losses.clear();
    }
}
