//! Rows of numbers, handed to a sink in batches.
//!
//! The vector kernels read as many numbers as they can, even across line ends. Where they stop, the
//! careful scanner reads one number and the separators after it, and the kernels get another turn.
#![expect(clippy::missing_errors_doc, reason = "not API; every error is a `TextError`")]

use core::mem;
use std::io::Read;
use std::vec;
use std::vec::Vec;

use super::vector::{self, LEAD, NUMBER_ROOM, RowsAhead, Taken};
use super::{Scanner, TextError, TextErrorKind};
use crate::backend::Backend;
use crate::{GridError, Shape};

/// The numbers in a full batch, whose 8 KiB stay in the first-level cache. Unit tests use few, so
/// that their short texts fill many batches.
const BATCH_LEN: u64 = if cfg!(test) { 16 } else { 1024 };

/// Some numbers, of which only the count and the total are known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// How many they are.
    pub count: u64,
    /// What they add up to.
    pub total: u128,
}

impl<R: Read> Scanner<R> {
    /// Reads the rows of `shape`. An error for a word that is no `u64` says what was `expected`.
    ///
    /// `sink` gets the numbers in order, and never more than the area. Its error ends the reading.
    pub fn number_rows(
        &mut self,
        shape: Shape,
        expected: &str,
        mut sink: impl FnMut(&[u64]) -> Result<(), TextErrorKind>,
    ) -> Result<(), TextError> {
        self.summed_rows(shape, expected, |_, numbers| sink(numbers).map(|()| None))
    }

    /// The same for a sink that needs only the sum of large numbers, which is much quicker to find.
    ///
    /// Each call of `sink` gets a sum and the numbers that follow those in the sum. It returns a
    /// threshold: the next sum holds no number below that. With `None` the next sum is empty.
    pub fn summed_rows(
        &mut self,
        shape: Shape,
        expected: &str,
        mut sink: impl FnMut(Sum, &[u64]) -> Result<Option<u64>, TextErrorKind>,
    ) -> Result<(), TextError> {
        let rows = u64::from(shape.rows());
        let cols = u64::from(shape.cols());
        let mut batch = Batch::new(shape.area().min(BATCH_LEN) as usize);
        let mut backoff = Backoff::default();
        // The row that the scanner is in, and how many of its numbers have been read.
        let mut row = 0;
        let mut in_row = 0;
        self.start_row(shape, row)?;
        loop {
            // Read many numbers with a kernel, or else one.
            let mut taken = None;
            if backoff.is_kernels_turn() {
                let text = &self.buffer[self.at - LEAD..];
                let left = (rows - row) * cols - in_row;
                let ahead = RowsAhead { text, cols, left_in_row: cols - in_row, left };
                taken = batch.take_many(self.backend, ahead);
            }
            backoff.record(taken);
            if let Some(Taken { bytes, count }) = taken {
                // It stops on the line of its last number, and has passed one line for each row.
                let rows_passed = (in_row + count as u64 - 1) / cols;
                self.at += bytes;
                self.line += rows_passed;
                row += rows_passed;
                in_row = in_row + count as u64 - rows_passed * cols;
            } else {
                batch.take_one(self.next_number(expected)?);
                in_row += 1;
            }
            if batch.is_full() {
                batch.hand_over(&mut sink).map_err(|kind| self.error(kind))?;
            }

            // Move to the next number, in this row or the next.
            if !self.next_value()? {
                self.check_values(cols, in_row)?;
                row += 1;
                in_row = 0;
                if row == rows {
                    return batch.hand_over(&mut sink).map_err(|kind| self.error(kind));
                }
                self.start_row(shape, row)?;
            } else if in_row == cols {
                return Err(self.refuse_long_row(cols, expected));
            }
        }
    }

    /// Moves to the first value of the row of `shape` that comes after `found` others.
    #[inline]
    pub(super) fn start_row(&mut self, shape: Shape, found: u64) -> Result<(), TextError> {
        if self.next_line()? {
            return Ok(());
        }
        Err(self.error(GridError::WrongRowCount { expected: shape.rows().into(), found }))
    }

    #[cold]
    fn refuse_long_row(&mut self, cols: u64, expected: &str) -> TextError {
        self.refuse_long_line(cols, |scanner| {
            scanner.next_number(expected)?;
            scanner.next_value()
        })
    }
}

/// Keeps the kernels off irregular text, where calling them for each number would cost more than
/// the careful scanner does.
#[derive(Default)]
struct Backoff {
    /// The steps since a kernel last had a good turn.
    poor_steps: u64,
}

impl Backoff {
    /// A turn of fewer numbers than this costs more than it saves.
    const GOOD_TURN: usize = 5;
    /// After this many poor turns in a row, the kernels rest.
    const PATIENCE: u64 = 4;
    /// Resting kernels get one step in this many, in case the text has become regular.
    const RETRY_PERIOD: u64 = 256;

    #[inline]
    fn is_kernels_turn(&self) -> bool {
        self.poor_steps < Self::PATIENCE || self.poor_steps.is_multiple_of(Self::RETRY_PERIOD)
    }

    #[inline]
    fn record(&mut self, taken: Option<Taken>) {
        let is_good = taken.is_some_and(|taken| taken.count >= Self::GOOD_TURN);
        self.poor_steps = if is_good { 0 } else { self.poor_steps + 1 };
    }
}

/// What has been read and not yet handed to the sink: `sum`, and after it `numbers[..len]`.
///
/// To keep that order, nothing goes into `sum` once `numbers` has begun.
struct Batch {
    /// The sink's last answer.
    threshold: Option<u64>,
    sum: Sum,
    /// A full batch, and the room that a kernel needs after it.
    numbers: Vec<u64>,
    len: usize,
}

impl Batch {
    fn new(full_len: usize) -> Self {
        let numbers = vec![0; full_len + NUMBER_ROOM];
        Self { threshold: None, sum: Sum::default(), numbers, len: 0 }
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.len + NUMBER_ROOM >= self.numbers.len()
    }

    /// Has a kernel add up the numbers `ahead`, or else list them. `None` if neither can read any.
    fn take_many(&mut self, backend: Backend, ahead: RowsAhead<'_>) -> Option<Taken> {
        if self.len == 0
            && let Some(threshold) = self.threshold
            && let Some((taken, total)) = vector::sum(backend, ahead, threshold)
        {
            self.add(taken.count as u64, total);
            return Some(taken);
        }
        let taken = vector::numbers(backend, ahead, &mut self.numbers[self.len..])?;
        self.len += taken.count;
        Some(taken)
    }

    #[inline]
    fn take_one(&mut self, number: u64) {
        if self.len == 0 && self.threshold.is_some_and(|threshold| number >= threshold) {
            self.add(1, number);
        } else {
            self.numbers[self.len] = number;
            self.len += 1;
        }
    }

    #[inline]
    fn add(&mut self, count: u64, total: u64) {
        self.sum.count += count;
        self.sum.total += u128::from(total);
    }

    fn hand_over(
        &mut self,
        sink: impl FnOnce(Sum, &[u64]) -> Result<Option<u64>, TextErrorKind>,
    ) -> Result<(), TextErrorKind> {
        self.threshold = sink(mem::take(&mut self.sum), &self.numbers[..self.len])?;
        self.len = 0;
        Ok(())
    }
}
