//! How many walkers visit each cell.

use alloc::vec::Vec;
use core::mem;

use grid_core::memory::{try_filled, try_with_capacity};
use grid_core::{Grid, GridError};

use crate::count::{check_room_for, from_word, to_word};
use crate::sweep::limbs;
use crate::{Board, Count};

impl Board {
    /// How many of the first `walks` walkers visit each cell. O(HW) time and memory.
    ///
    /// ```
    /// use grid_toggle_walk::{Arrow, Board, Shape};
    ///
    /// let board = Board::from_fn(Shape::new(2, 3)?, |_| Arrow::Right)?;
    /// assert_eq!(board.visit_counts(5_u8)?.into_vec(), [5, 3, 2, 2, 2, 2]);
    /// let exits = board.exit_counts(5_u8)?;
    /// assert_eq!((exits.right, exits.bottom), (vec![1, 1], vec![1, 1, 1]));
    /// Ok::<(), grid_toggle_walk::GridError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`]. For big integers that is an estimate, made before they allocate.
    pub fn visit_counts<C: Count>(&self, walks: C) -> Result<Grid<C>, GridError> {
        let mut visits = try_with_capacity(self.shape.area())?;
        match to_word(&walks) {
            Some(walks) => self.push_visits_in_words(walks, &mut visits)?,
            None => self.push_visits_in_own_type(walks, &mut visits)?,
        }
        Grid::new(visits, self.shape)
    }

    /// Appends each cell's visit count to `visits`, as the difference of two prefix sums.
    /// [`crate::sweep`] explains prefix sums.
    fn push_visits_in_words<C: Count>(
        &self,
        walks: u64,
        visits: &mut Vec<C>,
    ) -> Result<(), GridError> {
        // `prefixes` holds the prefix sum at the top right corner of each cell in the current row.
        let mut prefixes = try_filled(0, self.shape.cols().into())?;
        let mut unvisited_cols = 0;
        for _ in 0..self.shape.rows() {
            check_room_for::<C>(prefixes.len() as u64)?;
            let row_start = visits.len();
            unvisited_cols +=
                prefixes[unvisited_cols..].iter().take_while(|&&prefix| prefix == walks).count();
            visits.resize(row_start + unvisited_cols, C::zero());
            let mut left = walks;
            for prefixes in prefixes[unvisited_cols..].chunks_mut(64) {
                let mut arrows = self.arrows.window(visits.len() as u64);
                visits.extend(prefixes.iter_mut().map(|above| {
                    let count = left - *above;
                    left = (left + (*above + (arrows & 1))) / 2;
                    *above = left;
                    arrows >>= 1;
                    from_word::<C>(count)
                }));
                if left == 0 {
                    break;
                }
            }
            visits.resize(row_start + prefixes.len(), C::zero());
        }
        Ok(())
    }

    /// Appends each cell's count to `visits`, as the sum of the walkers from the left and above.
    fn push_visits_in_own_type<C: Count>(
        &self,
        walks: C,
        visits: &mut Vec<C>,
    ) -> Result<(), GridError> {
        let mut from_above = try_filled(C::zero(), self.shape.cols().into())?;
        let mut words = Vec::new();
        limbs::push(&mut words, walks.clone());
        let row_words = words.len() as u64 * u64::from(self.shape.cols());
        from_above[0] = walks;
        for _ in 0..self.shape.rows() {
            check_room_for::<C>(row_words)?;
            let row_start = visits.len() as u64;
            let mut from_left = C::zero();
            visits.extend(from_above.iter_mut().zip(row_start..).map(|(above, position)| {
                *above += &from_left;
                let count = above.clone();
                split(&mut from_left, above, self.arrows.get(position));
                count
            }));
        }
        Ok(())
    }
}

/// Splits a cell's visitors between `rightward` and `downward`. On entry `downward` holds them all.
/// If their number is odd, the extra walker follows the arrow.
///
/// It works in place, so a big integer allocates nothing, and no value exceeds the visits.
#[inline(always)]
fn split<C: Count>(rightward: &mut C, downward: &mut C, points_right: bool) {
    rightward.clone_from(downward);
    *rightward >>= 1;
    *downward -= &*rightward;
    // Choose by an index, because random arrows would make the processor mispredict a branch.
    let mut halves = [mem::replace(rightward, C::zero()), mem::replace(downward, C::zero())];
    mem::swap(rightward, &mut halves[usize::from(points_right)]);
    mem::swap(downward, &mut halves[usize::from(!points_right)]);
}
