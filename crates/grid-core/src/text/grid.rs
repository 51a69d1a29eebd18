//! A grid of numbers, handed over in batches.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use std::io::Read;
use std::vec;
use std::vec::Vec;

use super::vector::{self, Grid, LEAD, NUMBER_ROOM, Taken};
use super::{Scanner, TextError, TextErrorKind};
use crate::backend::Backend;
use crate::{GridError, Shape};

/// Short in unit tests, so that short texts pass between sums and numbers.
const BATCH: u64 = if cfg!(test) { 16 } else { 1024 };
/// A kernel that yields no more numbers than this costs more than it saves.
const FEW: usize = 4;
/// After this many such yields in a row, the kernels get only one turn in `REST`.
const PATIENCE: u64 = 4;
const REST: u64 = 256;

/// Numbers of which only this much is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// How many they are.
    pub count: u64,
    /// What they add up to.
    pub total: u128,
}

/// What has been read and not handed over: `sum`, and after it `numbers[..len]`.
struct Batch {
    /// Numbers below it must not go into `sum`.
    floor: Option<u64>,
    sum: Sum,
    numbers: Vec<u64>,
    len: usize,
}

impl<R: Read> Scanner<R> {
    /// Reads a grid of numbers. `sink` gets them in order, and never more than the area.
    pub fn number_rows(
        &mut self,
        shape: Shape,
        mut sink: impl FnMut(&[u64]) -> Result<(), TextErrorKind>,
    ) -> Result<(), TextError> {
        self.summed_rows(shape, |_, numbers| sink(numbers).map(|()| None))
    }

    /// The same for a sink that returns a floor, from which on it needs only the numbers' sum.
    ///
    /// Its next call may then start with a sum of such numbers, which is much quicker to find.
    pub fn summed_rows(
        &mut self,
        shape: Shape,
        mut sink: impl FnMut(Sum, &[u64]) -> Result<Option<u64>, TextErrorKind>,
    ) -> Result<(), TextError> {
        let (rows, cols) = (u64::from(shape.rows()), u64::from(shape.cols()));
        let full = shape.area().min(BATCH) as usize;
        let numbers = vec![0; full + NUMBER_ROOM];
        let mut batch = Batch { floor: None, sum: Sum::default(), numbers, len: 0 };
        let (mut row, mut poor_yields) = (0, 0);
        while row < rows {
            if !self.next_line()? {
                return Err(self.error(GridError::WrongRowCount { expected: rows, found: row }));
            }
            let mut found = 0;
            loop {
                let mut taken = None;
                if found < cols && (poor_yields < PATIENCE || poor_yields % REST == 0) {
                    let (text, left) =
                        (&self.buffer[self.at - LEAD..], (rows - row) * cols - found);
                    let grid = Grid { text, cols, left_in_row: cols - found, left };
                    taken = batch.take_many(self.backend, grid);
                }
                let is_rich = taken.is_some_and(|taken| taken.count > FEW);
                poor_yields = if is_rich { 0 } else { poor_yields + 1 };
                if let Some(Taken { len, count }) = taken {
                    // A kernel passes one line end after each full row.
                    let lines = (found + count as u64 - 1) / cols;
                    (self.at, self.line, row) = (self.at + len, self.line + lines, row + lines);
                    found = found + count as u64 - lines * cols;
                } else {
                    let number = self.next_number("a weight from 0 to 18446744073709551615")?;
                    found += 1;
                    // A long row is read on only to say how long it is.
                    if found <= cols {
                        batch.take_one(number);
                    }
                }
                if batch.len >= full {
                    batch.hand_over(&mut sink).map_err(|kind| self.error(kind))?;
                }
                if !self.next_value()? {
                    break;
                }
            }
            self.check_values(cols, found)?;
            row += 1;
        }
        batch.hand_over(&mut sink).map_err(|kind| self.error(kind))
    }
}

impl Batch {
    fn take_many(&mut self, backend: Backend, grid: Grid<'_>) -> Option<Taken> {
        if let (0, Some(floor)) = (self.len, self.floor)
            && let Some((taken, total)) = vector::sum(backend, grid, floor)
        {
            self.add(taken.count as u64, total);
            return Some(taken);
        }
        let taken = vector::numbers(backend, grid, &mut self.numbers[self.len..])?;
        self.len += taken.count;
        Some(taken)
    }

    #[inline]
    fn take_one(&mut self, number: u64) {
        if self.len == 0 && self.floor.is_some_and(|floor| number >= floor) {
            self.add(1, number);
        } else {
            self.numbers[self.len] = number;
            self.len += 1;
        }
    }

    #[inline]
    fn add(&mut self, count: u64, total: u64) {
        self.sum = Sum { count: self.sum.count + count, total: self.sum.total + u128::from(total) };
    }

    fn hand_over(
        &mut self,
        sink: impl FnOnce(Sum, &[u64]) -> Result<Option<u64>, TextErrorKind>,
    ) -> Result<(), TextErrorKind> {
        self.floor = sink(self.sum, &self.numbers[..self.len])?;
        (self.sum, self.len) = (Sum::default(), 0);
        Ok(())
    }
}
