//! When a board repeats.

use grid_core::Shape;

/// The most carries in adding a row to a column: one for each bit of a `u32`.
const MOST_CARRIES: u32 = u32::BITS;

/// Says when a board repeats: it first shows its starting arrows again after 2^k walks. Returns k.
///
/// The answer depends only on the shape, and not on the arrows. The section "The period" of the
/// repository's `docs/toggle-walk.md` has the proof. It takes O(1) time for any shape.
///
/// ```
/// use grid_toggle_walk::{Shape, period_exponent};
///
/// assert_eq!(period_exponent(Shape::new(3, 3)?), 4);
/// assert_eq!(period_exponent(Shape::new(1000, 1000)?), 1991);
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
pub fn period_exponent(shape: Shape) -> u64 {
    // Cell (i, j) needs k ≥ i + j + 1 − v, where v counts the carries in adding i and j (Kummer's
    // theorem). So the maximum lies within `MOST_CARRIES` rows and columns of the far corner.
    let near_end = |side: u32| u64::from(side.saturating_sub(MOST_CARRIES + 1))..u64::from(side);
    let need = |i: u64, j: u64| {
        i + j + 1 - u64::from(i.count_ones() + j.count_ones() - (i + j).count_ones())
    };
    let needs =
        near_end(shape.rows()).flat_map(|i| near_end(shape.cols()).map(move |j| need(i, j)));
    needs.fold(1, u64::max)
}
