//! When a board repeats.

use grid_core::Shape;

/// The most carries in adding a row to a column: one for each bit of a `u32`.
const MOST_CARRIES: u32 = u32::BITS;

/// The k for which a board of this shape first shows its starting arrows again after 2^k walks.
///
/// It is the same for all arrows. O(1), for any shape.
///
/// The board is back after n walks exactly if every cell had an even number of visitors. Then each
/// split them in half, so cell (i, j) had n · C(i + j, i) / 2^(i + j). The least n that makes all of
/// these even integers is 2^k.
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
