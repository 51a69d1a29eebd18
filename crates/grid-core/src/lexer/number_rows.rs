//! Rows of numbers, handed to a sink in batches.

use core::mem;
use std::vec;
use std::vec::Vec;

use super::rows::Values;
use super::vector::{self, NUMBER_ROOM, RowsAhead, Taken};
use super::{Lexer, TextError, TextErrorKind};
use crate::backend::Backend;
use crate::memory::try_extend;
use crate::{Grid, Shape};

/// The numbers in a full batch, whose 8 KiB stay in the first-level cache. Unit tests use few, so
/// that their short texts fill many batches.
const BATCH_LEN: u64 = if cfg!(test) { 16 } else { 1024 };

/// The count and the total of some numbers that were added up and not listed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    /// How many they are.
    pub count: u64,
    /// What they add up to.
    pub total: u128,
}

type NumberSink<'a> = dyn FnMut(Sum, &[u64]) -> Result<Option<u64>, TextErrorKind> + 'a;

impl Lexer<'_> {
    /// Reads the rows of `shape` into a grid, whose memory is taken as they arrive.
    ///
    /// The error for a word that is no `u64` says what was `expected`.
    pub fn number_grid(&mut self, shape: Shape, expected: &str) -> Result<Grid<u64>, TextError> {
        let mut values = Vec::new();
        self.number_rows(shape, expected, &mut |_, numbers| {
            try_extend(&mut values, numbers)?;
            Ok(None)
        })?;
        Grid::new(values, shape).map_err(|error| self.error(error))
    }

    /// Reads the rows of `shape` in O(1) memory, and hands their numbers to `sink` in order.
    ///
    /// Each call gets a [`Sum`] of some numbers, and a list of those that follow them. `sink` returns
    /// a threshold for the next call: numbers at or above it may be summed, which is much quicker
    /// than listing them. With `None`, all are listed. An error from `sink` ends the reading.
    pub fn number_rows(
        &mut self,
        shape: Shape,
        expected: &str,
        sink: &mut NumberSink<'_>,
    ) -> Result<(), TextError> {
        let numbers = vec![0; shape.area().min(BATCH_LEN) as usize + NUMBER_ROOM];
        let sum = Sum::default();
        self.all_rows(shape, &mut Numbers { expected, sink, threshold: None, sum, numbers, len: 0 })
    }
}

/// The numbers that wait for the sink: first those in `sum`, then `numbers[..len]`.
///
/// To keep that order, nothing goes into `sum` once `numbers` has begun.
struct Numbers<'a, 'sink> {
    /// What the error for a word that is no number calls a value.
    expected: &'a str,
    sink: &'a mut NumberSink<'sink>,
    /// Numbers at or above this are summed, not listed.
    threshold: Option<u64>,
    sum: Sum,
    /// A full batch, and the room that a kernel needs after it.
    numbers: Vec<u64>,
    len: usize,
}

impl Numbers<'_, '_> {
    #[inline]
    fn add(&mut self, count: u64, total: u64) {
        self.sum.count += count;
        self.sum.total += u128::from(total);
    }
}

impl Values for Numbers<'_, '_> {
    /// Runs the kernel that sums numbers, or else the one that lists them.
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

    #[inline(always)]
    fn read_one(&self, lexer: &mut Lexer<'_>) -> Result<u64, TextError> {
        lexer.next_number(self.expected)
    }

    #[inline]
    fn push(&mut self, number: u64) {
        if self.len == 0 && self.threshold.is_some_and(|threshold| number >= threshold) {
            self.add(1, number);
        } else {
            self.numbers[self.len] = number;
            self.len += 1;
        }
    }

    #[inline]
    fn hand_over(&mut self, is_last: bool) -> Result<(), TextErrorKind> {
        if is_last || self.len + NUMBER_ROOM >= self.numbers.len() {
            self.threshold = (self.sink)(mem::take(&mut self.sum), &self.numbers[..self.len])?;
            self.len = 0;
        }
        Ok(())
    }
}
