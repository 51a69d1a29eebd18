//! Best paths on narrow grids, exactly, by broken-profile DP.
//!
//! The DP decides the cells in order. For each [frontier](super::frontier) that can come up, it
//! keeps the *loss*: the least weight that is skipped on the way there.
//!
//! Tracing the best path back needs the losses before every cell, and keeping them all would take
//! hundreds of bytes a cell. So the cells are cut into batches of √area. The first pass saves the
//! losses only between batches, and each batch is swept again when the trace reaches it.

mod transitions;

use alloc::vec::Vec;
use core::ops::{Add, Range};

use grid_core::memory::{try_reserve, try_with_capacity};
use grid_core::{Cell, GridError, Shape};

use self::transitions::Transition;
pub(super) use self::transitions::Transitions;
use super::links::{Links, Upright};
use crate::error::RouteError;

/// A sum of weights that is never rounded. Its default is 0.
pub(super) trait Loss: Copy + Default + Ord + Add<Output = Self> {}

impl<L: Copy + Default + Ord + Add<Output = L>> Loss for L {}

/// Finds the edges of a best path between two different cells. If any allocation fails, it returns
/// an error.
pub(super) fn best_links<L: Loss>(
    shape: Shape,
    ends: [Cell; 2],
    weight: &dyn Fn(Cell) -> L,
    transitions: &mut Transitions,
) -> Result<Links, RouteError> {
    let grid = Upright::new(shape);
    let mut dp = LossDp { weight, grid, ends, transitions };
    let area = shape.area();
    let batch_len = area.isqrt();
    let batch_count = area.div_ceil(batch_len) as usize;
    let batch = |index: usize| index as u64 * batch_len..area.min((index as u64 + 1) * batch_len);

    let mut before_batch = Snapshots::with_capacity(batch_count as u64 + 1)?;
    let mut before_cell = Snapshots::with_capacity(batch_len + 1)?;
    before_batch.push(Snapshot { layer: Transitions::FIRST_LAYER, losses: &[L::default()] })?;
    for index in 0..batch_count {
        dp.forward(before_batch.get(index), batch(index), &mut before_cell)?;
        before_batch.push(before_cell.last())?;
    }

    // Some path joins any two cells, and the DP follows every path, so this never fails.
    let last_layer = before_batch.last().layer;
    let mut frontier = dp.transitions.done(last_layer).ok_or(RouteError::PlanFailed)?;
    let mut links = Links::new(grid)?;
    for index in (0..batch_count).rev() {
        let numbers = batch(index);
        dp.forward(before_batch.get(index), numbers.clone(), &mut before_cell)?;
        for number in numbers.clone().rev() {
            let cell = grid.cell(number);
            let before = before_cell.get((number - numbers.start) as usize);
            let way = dp.best_way_to(frontier, cell, before)?;
            links.add(cell, way.exits);
            frontier = way.from.into();
        }
    }
    Ok(links)
}

/// The grid, weights and ends that stay the same throughout the DP, and its cache of transitions.
struct LossDp<'a, L> {
    weight: &'a dyn Fn(Cell) -> L,
    grid: Upright,
    ends: [Cell; 2],
    transitions: &'a mut Transitions,
}

impl<L: Loss> LossDp<'_, L> {
    /// Decides the cells in the range `numbers`, starting from the snapshot `first`. Refills
    /// `snapshots` with the state before each of those cells and after the last.
    fn forward(
        &mut self,
        first: Snapshot<'_, L>,
        numbers: Range<u64>,
        snapshots: &mut Snapshots<L>,
    ) -> Result<(), GridError> {
        snapshots.entries.clear();
        snapshots.push(first)?;
        let mut layer = first.layer;
        for cell in numbers.map(|number| self.grid.cell(number)) {
            let weight = (self.weight)(cell);
            let ways = self.transitions.out_of(layer, self.ends.contains(&cell))?;
            layer = ways.next_layer;
            let (losses, next_losses) = snapshots.push_next(layer, ways.first.len())?;
            let loss_by = loss_after(losses, weight);
            for (loss, way) in next_losses.iter_mut().zip(&ways.first) {
                *loss = loss_by(way);
            }
            for way in &ways.others {
                let loss = loss_by(way);
                let least = &mut next_losses[usize::from(way.to)];
                *least = if loss < *least { loss } else { *least };
            }
        }
        Ok(())
    }

    /// Finds the transition past `cell` that reaches frontier `to` with the least loss. The first
    /// wins a tie.
    fn best_way_to(
        &mut self,
        to: usize,
        cell: Cell,
        before: Snapshot<'_, L>,
    ) -> Result<Transition, GridError> {
        let ways = self.transitions.out_of(before.layer, self.ends.contains(&cell))?;
        let loss_by = loss_after(before.losses, (self.weight)(cell));
        // `others` is sorted by `to`.
        let rivals = &ways.others[ways.others.partition_point(|way| usize::from(way.to) < to)..];
        let mut best = &ways.first[to];
        for rival in rivals.iter().take_while(|way| usize::from(way.to) == to) {
            if loss_by(rival) < loss_by(best) {
                best = rival;
            }
        }
        Ok(*best)
    }
}

/// Returns a function that gives the loss after a transition, from the `losses` before a cell and
/// the cell's `weight`.
#[inline]
fn loss_after<L: Loss>(losses: &[L], weight: L) -> impl Fn(&Transition) -> L + Copy {
    let costs = [L::default(), weight];
    move |way| losses[usize::from(way.from)] + costs[usize::from(way.skips)]
}

/// The state of the DP between two cells: the layer, and the loss of each frontier in that layer.
#[derive(Clone, Copy)]
struct Snapshot<'a, T> {
    layer: usize,
    losses: &'a [T],
}

/// A list of snapshots, with all their losses in one vector.
struct Snapshots<L> {
    /// Each snapshot's layer, and its range within `losses`.
    entries: Vec<(usize, Range<usize>)>,
    /// The losses of all snapshots. The vector never shrinks, so it may hold stale values past the
    /// last range.
    losses: Vec<L>,
}

impl<L: Loss> Snapshots<L> {
    fn with_capacity(count: u64) -> Result<Self, GridError> {
        Ok(Self { entries: try_with_capacity(count)?, losses: Vec::new() })
    }

    fn push(&mut self, snapshot: Snapshot<'_, L>) -> Result<(), GridError> {
        self.push_next(snapshot.layer, snapshot.losses.len())?.1.copy_from_slice(snapshot.losses);
        Ok(())
    }

    /// Appends a snapshot of `len` losses. Returns the previous snapshot's losses, and the new
    /// losses for the caller to fill.
    #[inline(always)]
    fn push_next(&mut self, layer: usize, len: usize) -> Result<(&[L], &mut [L]), GridError> {
        let before = self.entries.last().map_or(0..0, |(_, range)| range.clone());
        let end = before.end + len;
        if let Some(missing @ 1..) = end.checked_sub(self.losses.len()) {
            try_reserve(&mut self.losses, missing as u64)?;
            self.losses.resize(end, L::default());
        }
        self.entries.push((layer, before.end..end));
        let (earlier, new) = self.losses[..end].split_at_mut(before.end);
        Ok((&earlier[before.start..], new))
    }

    #[inline]
    fn get(&self, index: usize) -> Snapshot<'_, L> {
        let (layer, range) = self.entries[index].clone();
        Snapshot { layer, losses: &self.losses[range] }
    }

    fn last(&self) -> Snapshot<'_, L> {
        self.get(self.entries.len() - 1)
    }
}
