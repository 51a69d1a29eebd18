//! A sweep over the caller's own values, which it packs into bits only as it reaches them.

use grid_core::GridView;
use grid_core::internal::{Backend, strided_values};

use crate::pack::{Packer, PlainPacker, pack_short, with_packer};
use crate::sweep::{Arrows, Tile};
use crate::trace::trace;
use crate::{Count, Exit};

/// Finds where a walker leaves a grid of arrows, after `walks` others have crossed it
/// and flipped them.
///
/// It reads your own values where they are, and builds no [`Board`](crate::Board). Build one for
/// any other question, or to have each value checked.
///
/// `is_right` says whether a cell points right, and any other cell points down. It is called for
/// the cells that walkers reach and for some near them, in any order and perhaps more than once. It
/// never sees the padding between rows.
///
/// Needs the `alloc` feature.
///
/// ```
/// use grid_toggle_walk::{Exit, GridView, Shape, exit_after};
///
/// let text = b"RRR\nRRR\n"; // each row starts four bytes after the last
/// let arrows = GridView::with_stride(text, Shape::new(2, 3)?, 4)?;
/// assert_eq!(exit_after(arrows, |&letter| letter == b'R', 5_u32), Exit::Right { row: 1 });
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
///
/// # Column-major data
/// If your slice holds one column after another, swap the sides of the shape. Your right is then the
/// view's down, so invert the arrows and read the exit the other way round.
///
/// ```
/// use grid_toggle_walk::{Exit, GridView, Shape, exit_after};
///
/// // The rows are RRD and DRR.
/// let view = GridView::new(b"RDRRDR", Shape::new(2, 3)?.transposed())?;
/// let exit = match exit_after(view, |&letter| letter == b'D', 0_u32) {
///     Exit::Right { row } => Exit::Bottom { col: row },
///     Exit::Bottom { col } => Exit::Right { row: col },
/// };
/// assert_eq!(exit, Exit::Right { row: 1 });
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
///
/// # Cost
/// The time follows the number of cells that walkers reach, which is O(HW) at most for H rows and W
/// columns. It grows further for a [very large number of walks](Count). The call allocates O(W)
/// numbers of that size as `Vec` does, so running out of memory ends the program.
#[must_use]
pub fn exit_after<T>(
    arrows: GridView<'_, T>,
    is_right: impl Fn(&T) -> bool,
    walks: impl Count,
) -> Exit {
    let backend = Backend::best();
    trace(backend, &OwnGrid::new(backend, arrows, is_right), arrows.shape(), walks, |_| {})
}

/// The caller's values, and the test that reads each as an arrow.
pub(crate) struct OwnGrid<'a, T, F> {
    backend: Backend,
    values: &'a [T],
    stride: usize,
    cols: usize,
    is_right: F,
}

impl<'a, T, F: Fn(&T) -> bool> OwnGrid<'a, T, F> {
    pub(crate) fn new(backend: Backend, view: GridView<'a, T>, is_right: F) -> Self {
        let (values, stride) = strided_values(view);
        Self { backend, values, stride, cols: view.shape().cols() as usize, is_right }
    }

    /// Returns the cells from that one on, up to any padding. `col` may be right of the grid.
    #[inline(always)]
    fn cells_from(&self, row: u64, col: u64) -> &[T] {
        let row = &self.values[row as usize * self.stride..];
        let cells = if self.stride == self.cols { row } else { &row[..self.cols] };
        &cells[col.min(cells.len() as u64) as usize..]
    }

    /// Packs the first 64 of `cells`, or all if they are fewer.
    #[inline(always)]
    fn pack(&self, packer: impl Packer, cells: &[T]) -> u64 {
        match cells.first_chunk() {
            Some(cells) => packer.pack(cells, &self.is_right),
            None => pack_short(cells, &self.is_right),
        }
    }
}

impl<T, F: Fn(&T) -> bool> Arrows for OwnGrid<'_, T, F> {
    #[inline(always)]
    fn points_right(&self, row: u64, col: u64) -> bool {
        (self.is_right)(&self.values[row as usize * self.stride + col as usize])
    }

    #[inline]
    fn window(&self, row: u64, col: u64) -> (u64, u64) {
        let cells = self.cells_from(row, col);
        (self.pack(PlainPacker, cells), cells.len().min(64) as u64)
    }

    fn load(&self, tile: Tile, words: &mut [u64]) {
        let Self { values, stride, cols, .. } = *self;
        // A row's word may run on into another row, but not into padding.
        let avoids_padding =
            stride == cols || (tile.left >= tile.rows && tile.left + 64 <= cols as u64);
        let start_limit = if avoids_padding { values.len().saturating_sub(63) as u64 } else { 0 };
        with_packer!(self.backend, packer => {
            let (mut start, mut lag) = (tile.row_start(0, stride as u64), 0);
            while lag < words.len() && start < start_limit {
                words[lag] = self.pack(packer, &values[start as usize..][..64]);
                start = start.wrapping_add(stride as u64 - 1);
                lag += 1;
            }
            // Cut the other rows' words down to the cells that exist.
            for (word, lag) in words[lag..].iter_mut().zip(lag as u64..) {
                let cells = self.cells_from(tile.top + lag, tile.left.saturating_sub(lag));
                *word = self.pack(packer, cells) << lag.saturating_sub(tile.left);
            }
        })
    }
}
