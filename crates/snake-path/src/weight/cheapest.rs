//! The cheapest cells of a colour.

use alloc::vec::Vec;

use grid_core::internal::{Backend, cell_at};
use grid_core::{Cell, GridView, Shape};

use super::{Weight, all_good_from};
use crate::colour::Colour;

/// How many weights make a chunk. Longer ones are compared faster, and searched more slowly.
pub(crate) const CHUNK_LEN: usize = 512;
/// How many running minimums are kept side by side, so that the compiler can vectorise them. It is
/// even, so that each of them sees only one colour.
const LANES: usize = 16;

/// Some weights that follow each other row by row, from the row-major `position` on.
#[derive(Clone, Copy)]
pub(crate) struct Chunk<'a, W> {
    pub(crate) weights: &'a [W],
    pub(crate) shape: Shape,
    pub(crate) position: u64,
}

impl<W: Weight> Chunk<'_, W> {
    /// Returns the least weight of a cell of `colour`, or `None` if the chunk has no such cell.
    #[inline(always)]
    pub(crate) fn least(self, colour: Colour) -> Option<W> {
        let lesser = |one: W, other: W| if other < one { other } else { one };
        let (mut lanes, mut least) = ([W::max_value(); LANES], W::max_value());
        let (mut cell, mut rest) = (cell_at(self.shape, self.position), self.weights);
        let mut has_colour = false;
        while !rest.is_empty() {
            // Cut off a part whose colours alternate. That stops at the end of a row of even length.
            let cols = self.shape.cols();
            let room = if cols.is_multiple_of(2) { cols - cell.col } else { u32::MAX };
            let (part, later) = rest.split_at((rest.len() as u64).min(room.into()) as usize);
            let from_colour = &part[usize::from(Colour::of(cell) != colour)..];
            has_colour |= !from_colour.is_empty();

            let (groups, tail) = from_colour.as_chunks::<LANES>();
            for group in groups {
                for lane in 0..LANES {
                    lanes[lane] = lesser(lanes[lane], group[lane]);
                }
            }
            least = tail.chunks(2).fold(least, |least, pair| lesser(least, pair[0]));
            (cell, rest) = (Cell::new(cell.row + 1, 0), later);
        }
        has_colour.then(|| lanes.into_iter().step_by(2).fold(least, lesser))
    }

    /// Finds the index of the first cell of `colour` that has `weight`.
    #[inline(always)]
    pub(crate) fn index_of(self, colour: Colour, weight: W) -> Option<usize> {
        // Pass over the groups that lack `weight` by a test with no early exit, which vectorises.
        let lacks_it =
            |group: &&[W; LANES]| group.iter().fold(true, |all, &it| all & (it != weight));
        let first = LANES * self.weights.as_chunks().0.iter().take_while(lacks_it).count();
        let colour_at = |index| Colour::of(cell_at(self.shape, self.position + index as u64));
        (first..self.weights.len())
            .find(|&at| self.weights[at] == weight && colour_at(at) == colour)
    }
}

/// Finds the `count` cheapest cells of `colour`, in order of weight and then of position.
///
/// `count` must be at least 1. Fewer cells come back if the grid has fewer of that colour.
pub(crate) fn cheapest_of_colour<W: Weight>(
    weights: GridView<'_, W>,
    colour: Colour,
    count: usize,
) -> impl Iterator<Item = Cell> {
    let shape = weights.shape();
    let chunk_at = |position| {
        let rest = weights.slice_from(position);
        Chunk { weights: &rest[..rest.len().min(CHUNK_LEN)], shape, position }
    };

    // Those cells lie in the `count` chunks with the least minimums, so find the chunks first.
    let mut chunks = Cheapest::new(count);
    Backend::best().vectorize(
        #[inline(always)]
        || {
            let mut position = 0;
            while position < shape.area() {
                let chunk = chunk_at(position);
                // Most chunks have no cheaper cell of either colour, which is quicker to test.
                if chunks.dearest().is_none_or(|(floor, _)| !all_good_from(chunk.weights, floor))
                    && let Some(least) = chunk.least(colour)
                {
                    chunks.offer(least, position);
                }
                position += chunk.weights.len() as u64;
            }
        },
    );

    let mut cells = Cheapest::new(count);
    for (least, position) in chunks.entries {
        if cells.has_room_for(least, position) {
            for (&weight, position) in chunk_at(position).weights.iter().zip(position..) {
                if cells.has_room_for(weight, position)
                    && Colour::of(cell_at(shape, position)) == colour
                {
                    cells.offer(weight, position);
                }
            }
        }
    }
    cells.entries.into_iter().map(move |(_, position)| cell_at(shape, position))
}

/// The `count` least pairs of a weight and a position that have been offered, in order.
struct Cheapest<W> {
    entries: Vec<(W, u64)>,
    count: usize,
}

impl<W: Weight> Cheapest<W> {
    fn new(count: usize) -> Self {
        Self { entries: Vec::with_capacity(count + 1), count }
    }

    /// Returns the entry that a new one has to beat, or `None` while the list is not full.
    #[inline(always)]
    fn dearest(&self) -> Option<(W, u64)> {
        self.entries.get(self.count - 1).copied()
    }

    #[inline(always)]
    fn has_room_for(&self, weight: W, position: u64) -> bool {
        self.dearest().is_none_or(|dearest| (weight, position) < dearest)
    }

    #[inline(always)]
    fn offer(&mut self, weight: W, position: u64) {
        if self.has_room_for(weight, position) {
            let place = self.entries.partition_point(|&entry| entry < (weight, position));
            self.entries.insert(place, (weight, position));
            self.entries.truncate(self.count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks each backend's minimum and the whole search against sorting, with many ties and few.
    #[test]
    fn the_cheapest_cells_are_those_that_sorting_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..600 {
            let cols = [1, 2, 3, 4, 17, 32, 33, 600][round % 8];
            let shape = Shape::new(random.u32(1..=9000 / cols), cols).unwrap();
            let stride = cols as usize + round / 8 % 2;
            let (slope, noise) = (random.u32(..3), random.choice([1, 3, 1000, 1 << 20]).unwrap());
            let len = (shape.rows() as usize * stride) as u32;
            let values =
                Vec::from_iter((0..len).map(|at| slope * (len - at) + random.u32(..noise)));
            let weights = GridView::with_stride(&values, shape, stride).unwrap();
            for colour in [Colour::Even, Colour::Odd] {
                let mut sorted =
                    Vec::from_iter(shape.cells().filter(|&it| Colour::of(it) == colour));
                sorted.sort_by_key(|&cell| weights[cell]);
                let count = random.usize(1..12);
                let found = cheapest_of_colour(weights, colour, count);
                assert!(found.eq(sorted.iter().copied().take(count)), "{shape} {colour:?}");

                let position = random.u64(..shape.area());
                let chunk = Chunk { weights: weights.slice_from(position), shape, position };
                let inside = position..position + chunk.weights.len() as u64;
                let first =
                    sorted.iter().find(|&&it| inside.contains(&shape.position(it).unwrap()));
                for backend in Backend::all() {
                    let least = backend.vectorize(
                        #[inline(always)]
                        || chunk.least(colour),
                    );
                    assert_eq!(least, first.map(|&cell| weights[cell]), "{backend:?} {shape}");
                }
            }
        }
    }
}
