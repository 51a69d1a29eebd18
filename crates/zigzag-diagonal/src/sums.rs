//! Sums of ranks over rectangles.
//!
//! 1. The ranks that one antidiagonal has inside a rectangle are consecutive, so their sum is a
//!    polynomial in the diagonal's number, of degree 3 at most.
//! 2. Odd and even diagonals have a polynomial each. Both change only at a *bend*: a diagonal through a
//!    corner of the rectangle or of the grid.
//! 3. Between two bends, four values fix each polynomial, and so its sum.

use grid_core::{Cell, GridError, Shape};

use crate::DiagonalOrder;
use crate::order::on_diagonal;

impl DiagonalOrder {
    /// Adds up the ranks of all cells in the rectangle that starts at `top_left` and
    /// has that `shape`.
    ///
    /// The sum is exact, and takes O(1) time however large the rectangle is.
    ///
    /// ```
    /// use zigzag_diagonal::{Cell, DiagonalOrder, Pattern, Shape};
    ///
    /// let jpeg = DiagonalOrder::new(Shape::new(8, 8)?, Pattern::Zigzag);
    /// assert_eq!(jpeg.rank_sum(Cell::new(0, 1), Shape::new(2, 2)?)?, 1 + 5 + 4 + 7);
    /// Ok::<(), zigzag_diagonal::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::CellOutside`] or [`GridError::BlockOutside`] if the block is not all inside.
    pub fn rank_sum(&self, top_left: Cell, shape: Shape) -> Result<u128, GridError> {
        Ok(self.sum_between(top_left, self.shape().check_block(top_left, shape)?))
    }

    /// Sums the ranks in the rectangle between two opposite corners, which must be on the grid.
    pub(crate) fn sum_between(&self, one: Cell, other: Cell) -> u128 {
        let sorted = |a: u32, b: u32| (u64::from(a.min(b)), u64::from(a.max(b)));
        let ((top, bottom), (left, right)) =
            (sorted(one.row, other.row), sorted(one.col, other.col));
        let diagonal_sum = |diagonal: u64| {
            let (first, last) =
                (top.max(diagonal.saturating_sub(right)), bottom.min(diagonal - left));
            let (rank, len) = (self.rank_inside(on_diagonal(diagonal, first)), last - first + 1);
            let least = if self.pattern.runs_down(diagonal) { rank } else { rank + 1 - len };
            u128::from(least) * u128::from(len) + u128::from(len * (len - 1) / 2)
        };
        let shape = self.shape();
        let (mut start, end) = (top + left, bottom + right + 1);
        let mut bends = [top + right, bottom + left, shape.rows().into(), shape.cols().into(), end];
        bends.sort_unstable();
        let mut total = 0;
        for bend in bends.map(|bend| bend.min(end)) {
            // Sum the odd and the even diagonals before the bend apart, each from its first one.
            for first in start..bend.min(start + 2) {
                total += sum_of_cubic((bend - first).div_ceil(2), |k| diagonal_sum(first + 2 * k));
            }
            start = start.max(bend);
        }
        total
    }
}

/// `cubic(0) + … + cubic(count − 1)` by Newton's forward differences, for `count` from 1 to 2^31.
///
/// Differences can be negative. Wrapping arithmetic is exact all the same, because the sum fits.
fn sum_of_cubic(count: u64, cubic: impl Fn(u64) -> u128) -> u128 {
    let samples = [0, 1, 2, 3].map(|k| if k < count { cubic(k) } else { 0 });
    if count <= 4 {
        return samples.iter().sum();
    }
    // Add up the k-th difference times the binomial C(count, k + 1), for k from 0 to 3.
    let mut differences = samples;
    let count = u128::from(count);
    let pairs = count * (count - 1) / 2;
    let triples = pairs * (count - 2) / 3;
    let mut total = 0_u128;
    for choose in [count, pairs, triples, triples * (count - 3) / 4] {
        total = total.wrapping_add(differences[0].wrapping_mul(choose));
        for k in 0..3 {
            differences[k] = differences[k + 1].wrapping_sub(differences[k]);
        }
    }
    total
}
