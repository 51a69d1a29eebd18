//! The forced-edge test, which says whether a task has a path.
//!
//! Each cell of a path needs two edges. A cell with only as many undecided edges as it still needs
//! takes them all, and a cell that has its two drops the rest. This propagation starts at the
//! corners, the ends and the skipped cells, and dies out within a few cells (Lemma 5).
//!
//! ```text
//! o--o  x  o      Skipping x leaves the cell to its left two edges, and it takes both. So does the
//! |  |            corner. If (2, 0) is skipped too, the cell above it takes both of its own, and
//! o  o  o  o      that closes a loop of four cells: no path skips those two.
//! ```

use alloc::vec::Vec;

use grid_core::{Cell, Direction};

use super::task::{SkipTask, corners, neighbours};
use crate::plan::moved;

/// Whether the forced edges lead to no contradiction. O(1).
///
/// A contradiction proves that no path exists (Lemma 2). On a wide grid whose task skips a
/// candidate, the absence of one proves that a path exists (Theorem B).
pub(in crate::best_path) fn allows(task: &SkipTask) -> bool {
    let mut edges = ForcedEdges::new(task);
    while let Some(cell) = edges.pending.pop() {
        if edges.settle(cell).is_err() {
            return false;
        }
    }
    true
}

/// A cell has too few edges or too many, or the edges close a loop that leaves cells out.
pub(super) struct Contradiction;

/// What is known of a cell's edges.
struct Node {
    cell: Cell,
    /// One bit for each direction whose edge is neither taken nor dropped.
    undecided: u8,
    /// How many more edges the cell has to take.
    needs: u32,
    /// The index of the node at the other tip of this cell's fragment of path. Valid while `needs`
    /// is above 0.
    other_end: usize,
}

/// The state of the test.
pub(super) struct ForcedEdges<'a> {
    task: &'a SkipTask,
    /// The few cells that have been looked at.
    nodes: Vec<Node>,
    /// The cells to settle: their edges may have become forced.
    pub(super) pending: Vec<Cell>,
    /// How many edges of the whole path are not taken yet.
    pub(super) edges_left: u64,
}

impl<'a> ForcedEdges<'a> {
    pub(super) fn new(task: &'a SkipTask) -> Self {
        let beside_skipped = task.skipped.iter().flat_map(|&cell| neighbours(task.shape, cell));
        let mut pending: Vec<Cell> = beside_skipped.chain(corners(task.shape)).collect();
        pending.retain(|cell| !task.skipped.contains(cell));
        pending.extend([task.start, task.end]);
        let edges_left = task.shape.area() - task.skipped.len() as u64 - 1;
        let mut edges = Self { task, nodes: Vec::new(), pending, edges_left };

        // An imaginary edge between the ends makes a loop, in which every cell needs two edges.
        let [start, end] = [task.start, task.end].map(|cell| edges.node(cell));
        edges.join(start, end);
        edges
    }

    /// Takes the undecided edges of `cell` if it needs them all, or drops them if it needs none.
    pub(super) fn settle(&mut self, cell: Cell) -> Result<(), Contradiction> {
        let node = self.node(cell);
        let Node { undecided, needs, .. } = self.nodes[node];
        let spare = undecided.count_ones().checked_sub(needs).ok_or(Contradiction)?;
        if needs > 0 && spare > 0 {
            return Ok(());
        }
        self.nodes[node].undecided = 0;
        for direction in Direction::ALL.into_iter().filter(|&way| undecided & bit(way) != 0) {
            let next_cell = moved(cell, direction, 1);
            let next = self.node(next_cell);
            self.nodes[next].undecided ^= bit(direction.opposite());
            self.pending.push(next_cell);
            if needs > 0 {
                self.take(node, next)?;
            }
        }
        Ok(())
    }

    /// Takes the edge from `node`, which needs one, to its neighbour `next`.
    fn take(&mut self, node: usize, next: usize) -> Result<(), Contradiction> {
        self.edges_left -= 1;
        let closes_early = self.nodes[node].other_end == next && self.edges_left > 0;
        if closes_early || self.nodes[next].needs == 0 {
            return Err(Contradiction);
        }
        self.join(node, next);
        Ok(())
    }

    /// Joins the fragment that ends at node `a` to the one that ends at node `b`.
    fn join(&mut self, a: usize, b: usize) {
        let [far_a, far_b] = [a, b].map(|node| self.nodes[node].other_end);
        self.nodes[far_a].other_end = far_b;
        self.nodes[far_b].other_end = far_a;
        self.nodes[a].needs -= 1;
        self.nodes[b].needs -= 1;
    }

    /// Returns the index of the node for `cell`, and creates the node on first use.
    fn node(&mut self, cell: Cell) -> usize {
        if let Some(index) = self.nodes.iter().position(|node| node.cell == cell) {
            return index;
        }
        let open = Direction::ALL.into_iter().filter(|&way| self.task.next(cell, way).is_some());
        let undecided = open.map(bit).sum();
        let index = self.nodes.len();
        self.nodes.push(Node { cell, undecided, needs: 2, other_end: index });
        index
    }
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}
