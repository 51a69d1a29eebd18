//! Refutes a task by following the edges that it forces.
//!
//! A cell with only as many free edges as it needs takes them all, and a cell that has its edges
//! drops the rest. That starts at corners, ends and skipped cells, and dies out within a few cells.
//!
//! ```text
//! o--o  x  o      Skipping x leaves the cell to its left two edges, and it takes both. So does the
//! |  |            corner. If (2, 0) is skipped too, the cell above it takes both of its own, and
//! o  o  o  o      that closes a loop of four cells: no path skips those two.
//! ```

use alloc::vec::Vec;

use grid_core::{Cell, Direction};

use super::{SkipTask, corners, neighbours};
use crate::plan::moved;

/// False only if there is no such path. That true means there is one is tested, not proved.
pub(super) fn allows(task: &SkipTask) -> bool {
    let beside = task.skipped.iter().flat_map(|&cell| neighbours(task.shape, cell));
    let mut queue: Vec<Cell> = beside.chain(corners(task.shape)).collect();
    queue.retain(|cell| !task.skipped.contains(cell));
    let edges_left = task.shape.area() - task.skipped.len() as u64 - 1;
    let mut map = Map { task, nodes: Vec::new(), queue, edges_left };
    // As if an edge joined them: the path is then the one loop that is allowed.
    let [start, end] = [task.start, task.end].map(|cell| map.node(cell));
    map.link(start, end);
    map.queue.extend([task.start, task.end]);
    while let Some(cell) = map.queue.pop() {
        if map.settle(cell).is_none() {
            return false;
        }
    }
    true
}

struct Node {
    cell: Cell,
    /// A bit for each direction whose edge is undecided.
    free: u8,
    needs: u32,
    /// While it needs an edge: the node at the other end of its piece of path.
    far: usize,
}

/// The few cells that have been looked at.
struct Map<'a> {
    task: &'a SkipTask,
    nodes: Vec<Node>,
    queue: Vec<Cell>,
    edges_left: u64,
}

impl Map<'_> {
    /// Decides the cell's edges if it has no choice. `None` on a contradiction.
    fn settle(&mut self, cell: Cell) -> Option<()> {
        let node = self.node(cell);
        let Node { free, needs, .. } = self.nodes[node];
        let spare = free.count_ones().checked_sub(needs)?;
        if needs > 0 && spare > 0 {
            return Some(());
        }
        self.nodes[node].free = 0;
        for direction in Direction::ALL.into_iter().filter(|&way| free & bit(way) != 0) {
            let next_cell = moved(cell, direction, 1);
            let next = self.node(next_cell);
            self.nodes[next].free ^= bit(direction.opposite());
            self.queue.push(next_cell);
            if needs > 0 {
                self.edges_left -= 1;
                let closes_early = self.nodes[node].far == next && self.edges_left > 0;
                if self.nodes[next].needs == 0 || closes_early {
                    return None;
                }
                self.link(node, next);
            }
        }
        Some(())
    }

    fn link(&mut self, a: usize, b: usize) {
        let (far_a, far_b) = (self.nodes[a].far, self.nodes[b].far);
        (self.nodes[far_a].far, self.nodes[far_b].far) = (far_b, far_a);
        self.nodes[a].needs -= 1;
        self.nodes[b].needs -= 1;
    }

    fn node(&mut self, cell: Cell) -> usize {
        self.nodes.iter().position(|node| node.cell == cell).unwrap_or_else(|| {
            let ways =
                Direction::ALL.into_iter().filter(|&way| self.task.next(cell, way).is_some());
            let (free, index) = (ways.map(bit).sum(), self.nodes.len());
            self.nodes.push(Node { cell, free, needs: 2, far: index });
            index
        })
    }
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}
