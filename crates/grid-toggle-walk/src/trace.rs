//! Follows the next walker while the sweep passes, so that no flipped board is ever stored.

use grid_core::Shape;

use crate::bits::Bits;
use crate::sweep::{Block, Observer, STEPS};
use crate::{Arrow, Exit};

pub(crate) struct Tracer<'a, F> {
    arrows: &'a Bits,
    rows: u64,
    cols: u64,
    row: u64,
    col: u64,
    follow: F,
}

impl<'a, F: FnMut(Arrow)> Tracer<'a, F> {
    /// A walker in `col` of the top row. `follow` hears of each arrow that it follows.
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
        (self.follow)(right.into());
        self.row += u64::from(!right);
        self.col += u64::from(right);
    }

    /// Whether the walker is above the block's rows, or in them and short of `step`.
    #[inline]
    fn is_before(&self, block: Block, step: u64) -> bool {
        let short = self.row < block.top + block.rows && self.row + self.col < block.top + step;
        self.col < self.cols && (self.row < block.top || short)
    }
}

impl<F: FnMut(Arrow)> Observer for Tracer<'_, F> {
    fn arrows(&self) -> (&Bits, u64) {
        (self.arrows, self.cols)
    }

    #[inline]
    fn wants(&mut self, block: Block) -> bool {
        // What the sweep skipped on its way here, nobody has flipped.
        while self.is_before(block, block.step) {
            self.step(self.points_right());
        }
        self.is_before(block, block.step + STEPS as u64)
    }

    #[inline]
    fn flipped(&mut self, block: Block, flips: &[u64]) {
        while self.is_before(block, block.step + STEPS as u64) {
            let lag = self.row - block.top;
            let flipped = flips[lag as usize] >> (self.col + lag - block.step) & 1 == 1;
            self.step(self.points_right() ^ flipped);
        }
    }

    #[inline]
    fn is_done(&self) -> bool {
        self.row == self.rows || self.col == self.cols
    }
}
