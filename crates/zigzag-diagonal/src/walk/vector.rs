//! A walk in batches, with no work in wide integers for a single move.
//!
//! With d = row + col, u = max(d − (cols − 1), 0), v = max(d − (rows − 1), 0) and P(x) = x(x − 1)/2,
//!
//! ```text
//! rank = P(d + 1) − P(u) − P(v) + (row − u if the diagonal runs down, else col − v).
//! ```
//!
//! Within a batch each of these is its value at the start plus a 16-bit offset, so the batch's sum
//! needs only the sums of the offsets and of their squares. Every move changes the parity of d, so
//! the first moves of all pairs share one way along the diagonal, and so do the second moves.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use grid_core::{Cell, Direction};

use super::Walk;

/// The most moves in a batch. Their squared offsets add up to less than 2^31.
const BATCH: usize = 1024;
/// Batches are a multiple of the widest vector.
const GRAIN: usize = 64;

/// A value's offsets from the batch's start: after the first move of each pair, and after the second.
type Offsets = [[i16; BATCH / 2]; 2];

/// Makes the moves that fill whole vectors and stay on the grid, and returns the others.
pub(super) fn follow<'a>(
    level: Level,
    walk: &mut Walk,
    mut moves: &'a [Direction],
) -> &'a [Direction] {
    if moves.len() < GRAIN {
        return moves;
    }
    dispatch!(level, simd => {
        let mut diagonals = [[0; BATCH / 2]; 2];
        while moves.len() >= GRAIN {
            let (batch, rest) = moves.split_at(BATCH.min(moves.len() / GRAIN * GRAIN));
            if follow_batch(simd, walk, batch, &mut diagonals).is_none() {
                break;
            }
            moves = rest;
        }
        moves
    })
}

/// Leaves the walk as it is, and returns `None`, if the batch leaves the grid.
#[inline(always)]
fn follow_batch<S: Simd>(
    simd: S,
    walk: &mut Walk,
    moves: &[Direction],
    diagonals: &mut Offsets,
) -> Option<()> {
    let (shape, len) = (walk.order.shape(), moves.len() as i64);
    let (row, col) = (i64::from(walk.cell.row), i64::from(walk.cell.col));
    let (last_row, last_col) = (i64::from(shape.rows()) - 1, i64::from(shape.cols()) - 1);
    let room = Direction::ALL.map(|side| shape.room(walk.cell, side).min(len as u32) as i16);
    let track = if room == [len as i16; 4] {
        track::<S, false>(simd, moves, room, diagonals)?
    } else {
        track::<S, true>(simd, moves, room, diagonals)?
    };

    let diagonal = row + col;
    let d = Series { start: diagonal + 1, ..track.diagonal };
    let u = d.past(simd, diagonal - last_col, diagonals);
    let v = if last_row == last_col { u } else { d.past(simd, diagonal - last_row, diagonals) };
    let mut sum = d.sum_of_p() - u.sum_of_p() - v.sum_of_p();
    for half in 0..2 {
        let along = if walk.order.runs_down(diagonal as u64 + 1 + half as u64) {
            (row - u.start) * len / 2 + track.row_sums[half] - u.sums[half]
        } else {
            (col - v.start) * len / 2 + d.sums[half] - track.row_sums[half] - v.sums[half]
        };
        sum += i128::from(along);
    }
    walk.rank_sum += sum as u128;
    walk.move_count += len as u64;
    walk.cell = Cell::new((row + track.end.0) as u32, (col + track.end.1) as u32);
    Some(())
}

/// The values that some quantity takes after each move of a batch.
#[derive(Clone, Copy)]
struct Series {
    len: i64,
    start: i64,
    /// Of the offsets from `start`, for each half of a pair.
    sums: [i64; 2],
    squares: i64,
}

impl Series {
    #[inline(always)]
    fn sum_of_p(self) -> i128 {
        let (start, sum) = (i128::from(self.start), self.sums[0] + self.sums[1]);
        start * (start - 1) * i128::from(self.len / 2)
            + i128::from(self.start * sum + (self.squares - sum) / 2)
    }

    /// The series of max(x, 0), for an x that starts at `start` and has this series' offsets.
    #[inline(always)]
    fn past<S: Simd>(self, simd: S, start: i64, offsets: &Offsets) -> Self {
        if start >= self.len {
            return Self { start, ..self };
        } else if start <= -self.len {
            return Self { start: 0, sums: [0; 2], squares: 0, ..self };
        }
        let mut moments = Moments::new(simd);
        for (half, offsets) in offsets.iter().enumerate() {
            for chunk in offsets[..self.len as usize / 2].chunks_exact(S::i16s::LEN) {
                let values = (S::i16s::from_slice(simd, chunk) + start as i16).max(0);
                moments.add(half, values - start.max(0) as i16);
            }
        }
        moments.finish(self.len, start.max(0))
    }
}

struct Moments<S: Simd> {
    sums: [S::i32s; 2],
    squares: S::i32s,
}

impl<S: Simd> Moments<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = S::i32s::splat(simd, 0);
        Self { sums: [zero; 2], squares: zero }
    }

    #[inline(always)]
    fn add(&mut self, half: usize, offsets: S::i16s) {
        self.sums[half] += offsets.pairwise_widening_add();
        self.squares += offsets.pairwise_dot_product(offsets);
    }

    #[inline(always)]
    fn finish(self, len: i64, start: i64) -> Series {
        let sums = [self.sums[0].reduce_sum().into(), self.sums[1].reduce_sum().into()];
        Series { len, start, sums, squares: self.squares.reduce_sum().into() }
    }
}

/// Where a batch goes, measured from its start.
struct Track {
    diagonal: Series,
    row_sums: [i64; 2],
    end: (i64, i64),
}

/// Fills `diagonals`. If `NEAR_EDGE`, it gives up when a move goes further up, down, left or right
/// than `room` allows.
#[inline(always)]
fn track<S: Simd, const NEAR_EDGE: bool>(
    simd: S,
    moves: &[Direction],
    room: [i16; 4],
    diagonals: &mut Offsets,
) -> Option<Track> {
    let (row_steps, col_steps) =
        (step_table(simd, Direction::row_step), step_table(simd, Direction::col_step));
    let (zero, lanes) = (S::i16s::splat(simd, 0), S::i16s::LEN);
    let (mut row_base, mut col_base) = (zero, zero);
    let (mut up, mut down, mut left, mut right) = (zero, zero, zero, zero);
    let (mut diagonal, mut row) = (Moments::new(simd), Moments::new(simd));
    let [firsts, seconds] = diagonals;
    let slots = firsts.chunks_exact_mut(lanes).zip(seconds.chunks_exact_mut(lanes));
    for (chunk, (first, second)) in moves.chunks_exact(2 * lanes).zip(slots) {
        let codes = S::u8s::from_fn(
            simd,
            #[inline(always)]
            |lane| chunk[lane] as u8,
        );
        let row_moves = row_steps.swizzle_dyn_within_blocks(codes);
        let col_moves = col_steps.swizzle_dyn_within_blocks(codes);
        // Within one vector both offsets fit in a byte, so one prefix sum serves the two.
        let packed = prefix_sums(
            (row_moves.pairwise_widening_add() << 8) + col_moves.pairwise_widening_add(),
        );
        let (rows, cols) = (row_base + ((packed + 128) >> 8), col_base + ((packed << 8) >> 8));
        let total = S::i16s::splat(simd, packed[lanes - 1]);
        row_base += (total + 128) >> 8;
        col_base += (total << 8) >> 8;
        let earlier = (
            rows - (row_moves.bitcast::<S::i16s>() >> 8),
            cols - (col_moves.bitcast::<S::i16s>() >> 8),
        );
        for (half, (rows, cols), slot) in [(0, earlier, first), (1, (rows, cols), second)] {
            (rows + cols).store_slice(slot);
            diagonal.add(half, rows + cols);
            row.add(half, rows);
            if NEAR_EDGE {
                (up, down, left, right) =
                    (up.min(rows), down.max(rows), left.min(cols), right.max(cols));
            }
        }
    }
    let least_room = (up + room[0]).min(-down + room[1]).min(left + room[2]).min(-right + room[3]);
    if NEAR_EDGE && least_room.simd_lt(0).any_true() {
        return None;
    }
    let len = moves.len() as i64;
    let end = (row_base[0].into(), col_base[0].into());
    Some(Track { diagonal: diagonal.finish(len, 0), row_sums: row.finish(len, 0).sums, end })
}

#[inline(always)]
fn step_table<S: Simd>(simd: S, step: impl Fn(Direction) -> i32) -> S::i8s {
    let mut table = [0; 16];
    for direction in Direction::ALL {
        table[direction as usize] = step(direction) as u8;
    }
    S::u8s::block_splat(u8x16::from_slice(simd, &table)).bitcast()
}

#[inline(always)]
fn prefix_sums<S: Simd, V: SimdInt<S, Element = i16>>(mut sums: V) -> V {
    sums += sums.shift_elements_right::<1>(0);
    sums += sums.shift_elements_right::<2>(0);
    sums += sums.shift_elements_right::<4>(0);
    if V::LEN > 8 {
        sums += sums.shift_elements_right::<8>(0);
    }
    if V::LEN > 16 {
        sums += sums.shift_elements_right::<16>(0);
    }
    sums
}
