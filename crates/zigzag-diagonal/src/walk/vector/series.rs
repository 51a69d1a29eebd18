//! Sums of the values, and of their squares, that a quantity takes during a batch.

use fearless_simd::prelude::*;

use super::steps::{PIECE, Steps};

/// The values that one quantity takes after each move of a batch.
#[derive(Clone, Copy)]
pub(super) struct Series {
    len: i64,
    pub(super) start: i64,
    /// The sums of the offsets from `start`: after the first moves of the pairs, and after the second.
    offset_sums: [i64; 2],
    /// The sum of the squares of all offsets.
    squares: i64,
}

impl Series {
    /// The series that begins at `start` and takes `steps`.
    #[inline(always)]
    pub(super) fn of<S: Simd>(simd: S, steps: &Steps, start: i64) -> Self {
        Self::mapped(
            simd,
            steps,
            start,
            #[inline(always)]
            |offsets| offsets,
        )
    }

    /// The same series with 1 added to each value.
    #[inline(always)]
    pub(super) fn plus_one(self) -> Self {
        Self { start: self.start + 1, ..self }
    }

    /// The series of max(x − `limit`, 0), where this is the series of x and `steps` are its steps.
    #[inline(always)]
    pub(super) fn past<S: Simd>(self, simd: S, steps: &Steps, limit: i64) -> Self {
        let start = self.start - limit;
        // Most batches stay on one side of `limit`, and need no second replay.
        if start >= self.len {
            return Self { start, ..self };
        } else if start <= -self.len {
            return Self { start: 0, offset_sums: [0; 2], squares: 0, ..self };
        }
        Self::mapped(
            simd,
            steps,
            start.max(0),
            #[inline(always)]
            |offsets| offsets.max(-start as i16) + start.min(0) as i16,
        )
    }

    /// The series whose offsets are those of `steps` after `map`, which must map 0 to 0.
    #[inline(always)]
    fn mapped<S: Simd>(
        simd: S,
        steps: &Steps,
        start: i64,
        map: impl Fn(S::i16s) -> S::i16s,
    ) -> Self {
        let mut sums = [S::i32s::splat(simd, 0); 2];
        let mut squares = S::i32s::splat(simd, 0);
        for index in 0..steps.vector_count::<S>() {
            let mut replay = steps.replay(simd, index);
            let (mut firsts, mut seconds) = (S::i16s::splat(simd, 0), S::i16s::splat(simd, 0));
            for _ in 0..PIECE / 2 {
                let (second, first) = (map(replay.pop()), map(replay.pop()));
                firsts += first;
                seconds += second;
                squares += first.pairwise_dot_product(first) + second.pairwise_dot_product(second);
            }
            sums[0] += firsts.pairwise_widening_add();
            sums[1] += seconds.pairwise_widening_add();
        }
        Self {
            len: steps.len() as i64,
            start,
            offset_sums: [sums[0].reduce_sum().into(), sums[1].reduce_sum().into()],
            squares: squares.bitcast::<S::u32s>().reduce_sum().into(),
        }
    }

    /// The sum of the values after the first moves of the pairs if `half` is 0, else after the second.
    #[inline(always)]
    pub(super) fn sum(self, half: usize) -> i64 {
        self.start * (self.len / 2) + self.offset_sums[half]
    }

    /// Sums P(x) = x(x − 1)/2 over the values, by P(start + o) = P(start) + start · o + P(o).
    #[inline(always)]
    pub(super) fn sum_of_p(self) -> i128 {
        let (start, sum) = (i128::from(self.start), self.offset_sums[0] + self.offset_sums[1]);
        start * (start - 1) * i128::from(self.len / 2)
            + i128::from(self.start * sum + (self.squares - sum) / 2)
    }
}
