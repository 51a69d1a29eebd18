//! A walk in batches of moves, in 16-bit vector lanes.
//!
//! With d = row + col, e = row − col, u = max(d − (cols − 1), 0), v = max(d − (rows − 1), 0) and
//! P(x) = x(x − 1)/2,
//!
//! ```text
//! rank = P(d + 1) − P(u) − P(v) + ((d + e)/2 − u if the antidiagonal runs down, else (d − e)/2 − v).
//! ```
//!
//! Within a batch, each of d, e, u and v is its value at the start plus a small *offset*. So:
//!
//! 1. [`Steps`] records the moves, and replays the offsets of d and e.
//! 2. The offsets are added up, and so are their squares.
//! 3. The formula is summed over the batch from those totals. Only this step needs wide integers.
//!
//! Moves count in pairs, because each move changes the parity of d. The first moves of all pairs then
//! land on antidiagonals that run the same way, and so do the second moves.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use grid_core::{Cell, Direction};

use super::Walk;
use super::steps::{BATCH, PIECE, Steps, WORD};

/// Makes whole batches of moves. Returns the moves that are left: a tail of fewer than 64, or all from
/// the batch that leaves the grid.
pub(super) fn follow<'a>(
    level: Level,
    walk: &mut Walk,
    mut moves: &'a [Direction],
) -> &'a [Direction] {
    if moves.len() < WORD {
        return moves;
    }
    dispatch!(level, simd => {
        let (mut diagonal, mut across) = (Steps::EMPTY, Steps::EMPTY);
        while moves.len() >= WORD {
            let (batch, rest) = moves.split_at(BATCH.min(moves.len() / WORD * WORD));
            Steps::record(simd, batch, &mut diagonal, &mut across);
            if leaves_grid(simd, walk, &diagonal, &across) {
                break;
            }
            follow_batch(simd, walk, &diagonal, &across);
            moves = rest;
        }
        moves
    })
}

/// Whether a move leaves the grid. `diagonal` has the steps of d, and `across` those of e.
#[inline(always)]
fn leaves_grid<S: Simd>(simd: S, walk: &Walk, diagonal: &Steps, across: &Steps) -> bool {
    let len = diagonal.len() as u32;
    let room = Direction::ALL.map(|side| walk.order.shape().room(walk.cell, side).min(len) as i16);
    if room == [len as i16; 4] {
        return false;
    }
    for index in 0..diagonal.vector_count::<S>() {
        let (mut d, mut e) = (diagonal.replay(simd, index), across.replay(simd, index));
        let mut bounds = Bounds::<S>::at(d.offsets, e.offsets);
        // A piece that ends far enough from the edges cannot have crossed one.
        if bounds.come_within(PIECE as i16, room) {
            for _ in 0..PIECE {
                bounds.include(d.pop(), e.pop());
            }
            if bounds.come_within(0, room) {
                return true;
            }
        }
    }
    false
}

/// The least and the greatest offsets of the row and the column in each lane, all doubled.
struct Bounds<S: Simd> {
    top: S::i16s,
    bottom: S::i16s,
    left: S::i16s,
    right: S::i16s,
}

impl<S: Simd> Bounds<S> {
    #[inline(always)]
    fn at(d: S::i16s, e: S::i16s) -> Self {
        Self { top: d + e, bottom: d + e, left: d - e, right: d - e }
    }

    #[inline(always)]
    fn include(&mut self, d: S::i16s, e: S::i16s) {
        self.top = self.top.min(d + e);
        self.bottom = self.bottom.max(d + e);
        self.left = self.left.min(d - e);
        self.right = self.right.max(d - e);
    }

    /// Whether some lane has fewer than `margin` cells to spare. The array has the room that the
    /// batch's start has on each side.
    #[inline(always)]
    fn come_within(&self, margin: i16, [up, down, left, right]: [i16; 4]) -> bool {
        let spare_rows = (self.top + 2 * up).min(-self.bottom + 2 * down);
        let spare_cols = (self.left + 2 * left).min(-self.right + 2 * right);
        spare_rows.min(spare_cols).simd_lt(2 * margin).any_true()
    }
}

/// Makes the moves of a batch that stays on the grid.
#[inline(always)]
fn follow_batch<S: Simd>(simd: S, walk: &mut Walk, diagonal: &Steps, across: &Steps) {
    let (shape, len) = (walk.order.shape(), diagonal.len() as i64);
    let (row, col) = (i64::from(walk.cell.row), i64::from(walk.cell.col));
    let (last_row, last_col) = (i64::from(shape.rows()) - 1, i64::from(shape.cols()) - 1);

    let d = Series::of(simd, diagonal, row + col);
    let u = d.past(simd, diagonal, last_col);
    let v = if last_row == last_col { u } else { d.past(simd, diagonal, last_row) };
    let triangles = Series { start: d.start + 1, ..d }.sum_of_p() - u.sum_of_p() - v.sum_of_p();

    let runs_down = [1, 2].map(|moves| walk.order.pattern.runs_down(d.start as u64 + moves));
    let cut_off = |half: usize| if runs_down[half] { u.sum(half) } else { v.sum(half) };
    // Sum e with the sign that it has on the second moves. If the first moves have the other sign,
    // all that is left of a pair is its second step.
    let e_sum = if runs_down[0] == runs_down[1] {
        let e = Series::of(simd, across, row - col);
        e.sum(0) + e.sum(1)
    } else {
        across.sum_of_second_steps()
    };
    let signed_e_sum = if runs_down[1] { e_sum } else { -e_sum };
    let along = (d.sum(0) + d.sum(1) + signed_e_sum) / 2 - cut_off(0) - cut_off(1);

    walk.rank_sum += (triangles + i128::from(along)) as u128;
    walk.move_count += len as u64;
    let (down, right) = ((diagonal.end() + across.end()) / 2, (diagonal.end() - across.end()) / 2);
    walk.cell = Cell::new((row + down) as u32, (col + right) as u32);
}

/// The values that one of d, e, u and v takes after each move of a batch.
#[derive(Clone, Copy)]
struct Series {
    len: i64,
    start: i64,
    /// The sums of the offsets from `start`: after the first moves of the pairs, and after the second.
    offset_sums: [i64; 2],
    /// The sum of the squares of all offsets.
    squares: i64,
}

impl Series {
    /// The series that begins at `start` and takes `steps`.
    #[inline(always)]
    fn of<S: Simd>(simd: S, steps: &Steps, start: i64) -> Self {
        Self::mapped(
            simd,
            steps,
            start,
            #[inline(always)]
            |offsets| offsets,
        )
    }

    /// The series of max(x − `limit`, 0), where this is the series of x and `steps` are its steps.
    #[inline(always)]
    fn past<S: Simd>(self, simd: S, steps: &Steps, limit: i64) -> Self {
        let start = self.start - limit;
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

    /// The series whose offsets are those of `steps` after `map`, which has to leave 0 as it is.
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
    fn sum(self, half: usize) -> i64 {
        self.start * (self.len / 2) + self.offset_sums[half]
    }

    /// The sum of P(x) over the values, by P(start + o) = P(start) + start · o + P(o).
    #[inline(always)]
    fn sum_of_p(self) -> i128 {
        let (start, sum) = (i128::from(self.start), self.offset_sums[0] + self.offset_sums[1]);
        start * (start - 1) * i128::from(self.len / 2)
            + i128::from(self.start * sum + (self.squares - sum) / 2)
    }
}
