//! Follows the next walker while the sweep passes, so that no flipped board is ever stored.

use grid_core::Shape;

use crate::Exit;
use crate::bits::{Bits, low_bits};
use crate::sweep::{Block, Observer};

pub(crate) struct Tracer<'a, F> {
    arrows: &'a Bits,
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
    follow: F,
}

impl<'a, F: FnMut(u64, u32)> Tracer<'a, F> {
    /// A walker in `col` of the top row. `follow` hears of the arrows that it follows, as the low
    /// bits of a word and their number.
    pub(crate) fn new(arrows: &'a Bits, shape: Shape, col: u32, follow: F) -> Self {
        let (rows, cols) = (shape.rows().into(), shape.cols().into());
        Self { arrows, rows, cols, row: 0, col: col.into(), follow }
    }

    /// Walks the rest of the way, over arrows that no earlier walker reached.
    pub(crate) fn finish(mut self) -> Exit {
        while !self.is_done() {
            // A loop for each arrow lets the processor run ahead along a thin board.
            while !self.is_done() && self.points_right() {
                self.step(true);
            }
            while !self.is_done() && !self.points_right() {
                self.step(false);
            }
        }
        if self.row < self.rows {
            Exit::Right { row: self.row as u32 }
        } else {
            Exit::Bottom { col: self.col as u32 }
        }
    }

    #[inline]
    fn points_right(&self) -> bool {
        self.arrows.get(self.row * self.cols + self.col)
    }

    #[inline]
    fn step(&mut self, right: bool) {
        (self.follow)(right.into(), 1);
        self.row += u64::from(!right);
        self.col += u64::from(right);
    }

    /// Whether the walker is in the block, or above or left of it.
    #[inline]
    fn may_reach(&self, block: Block) -> bool {
        let lag = self.row.saturating_sub(block.top);
        lag < block.rows && self.col + lag < block.left + block.width && self.col < self.cols
    }
}

impl<F: FnMut(u64, u32)> Observer for Tracer<'_, F> {
    fn arrows(&self) -> (&Bits, u64) {
        (self.arrows, self.cols)
    }

    #[inline]
    fn wants(&mut self, block: Block) -> bool {
        while self.may_reach(block) {
            if self.row >= block.top && self.row + self.col >= block.top + block.left {
                return true;
            }
            // What the sweep skipped on its way here, nobody has flipped.
            self.step(self.points_right());
        }
        false
    }

    /// A row at a time: the walker runs to the first arrow that points down.
    #[inline]
    fn flipped(&mut self, block: Block, arrows: &[u64], flips: &[u64]) {
        let first = (self.row - block.top) as usize;
        // The walker's bit in its row, which a move down also advances because of the slant.
        let (mut row, mut bit) = (self.row, self.col + first as u64 - block.left);
        for (arrows, flips) in arrows[first..].iter().zip(&flips[first..]) {
            let end = block.width.min(self.cols + (row - block.top) - block.left);
            if bit >= end {
                break;
            }
            let run = (!(arrows ^ flips) >> bit).trailing_zeros();
            if u64::from(run) >= end - bit {
                (self.follow)(low_bits(end - bit), (end - bit) as u32);
                bit = end;
                break;
            }
            (self.follow)(low_bits(run.into()), run + 1);
            (row, bit) = (row + 1, bit + u64::from(run) + 1);
        }
        (self.row, self.col) = (row, block.left + bit - (row - block.top));
    }

    #[inline]
    fn is_done(&self) -> bool {
        self.row == self.rows || self.col == self.cols
    }
}
