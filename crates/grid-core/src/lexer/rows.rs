//! Reads rows of any kind of value, and checks their number and their lengths.
//!
//! The vector kernels read as many values as they can, even across line ends. Where they stop, the
//! scalar lexer reads one value and the gap after it, and the kernels get another turn.

use super::vector::{LEAD, RowsAhead, Taken};
use super::{Lexer, TextError, TextErrorKind};
use crate::backend::Backend;
use crate::{GridError, Shape};

/// Reads one kind of value, and hands the values to a sink in batches.
pub(super) trait Values {
    /// Reads values into the batch with a kernel. `None` if it cannot read any.
    fn take_many(&mut self, backend: Backend, ahead: RowsAhead<'_>) -> Option<Taken>;

    /// Reads the value that starts here, and returns it.
    fn read_one(&self, lexer: &mut Lexer<'_>) -> Result<u64, TextError>;

    /// Adds a value to the batch.
    fn push(&mut self, value: u64);

    /// Prepares for the row that starts here.
    fn start_row(&mut self, _: &mut Lexer<'_>) -> Result<(), TextError> {
        Ok(())
    }

    /// Moves to the next value of a row, after `in_row` others. False if there is none.
    #[inline(always)]
    fn find_next(&mut self, lexer: &mut Lexer<'_>, _in_row: u64) -> Result<bool, TextError> {
        lexer.next_value()
    }

    /// Hands the batch to the sink if it is full, or if it `is_last`.
    fn hand_over(&mut self, is_last: bool) -> Result<(), TextErrorKind>;
}

/// Where the reading of rows has stopped.
pub(super) struct RowsRead {
    /// How many rows were full.
    pub(super) full: u64,
    /// The length of the short row after them, or 0 if there is none.
    pub(super) short_len: u64,
}

impl Lexer<'_> {
    /// Reads the rows of `shape`, and hands all their `values` over.
    #[inline(always)]
    pub(super) fn all_rows(
        &mut self,
        shape: Shape,
        values: &mut impl Values,
    ) -> Result<(), TextError> {
        let (rows, cols) = (shape.rows().into(), shape.cols().into());
        let full = self.full_rows(rows, cols, values)?;
        if full < rows {
            return Err(self.error(GridError::WrongRowCount { expected: rows, found: full }));
        }
        values.hand_over(true).map_err(|kind| self.error(kind))
    }

    /// Reads as [`rows`](Self::rows) does, but refuses a short row too. Returns how many rows it read.
    pub(super) fn full_rows(
        &mut self,
        rows: u64,
        cols: u64,
        values: &mut impl Values,
    ) -> Result<u64, TextError> {
        let RowsRead { full, short_len } = self.rows(rows, cols, values)?;
        if short_len > 0 {
            self.check_values(cols, short_len)?;
        }
        Ok(full)
    }

    /// Reads up to `rows` rows of `cols` values, both below 2^32. It stops early at the end of the
    /// input or after a short row, and refuses a long one.
    pub(super) fn rows(
        &mut self,
        rows: u64,
        cols: u64,
        values: &mut impl Values,
    ) -> Result<RowsRead, TextError> {
        let mut backoff = Backoff::default();
        let mut row = 0;
        while row < rows && self.skip_blank_lines()? {
            values.start_row(self)?;
            let mut in_row = 0;
            loop {
                // Read many values with a kernel, or else one.
                let mut taken = None;
                if backoff.is_kernels_turn() {
                    let text = &self.buffer.bytes[self.buffer.at - LEAD..];
                    let left = (rows - row) * cols - in_row;
                    let ahead = RowsAhead { text, cols, left_in_row: cols - in_row, left };
                    taken = values.take_many(self.backend, ahead);
                }
                backoff.record(taken);
                if let Some(taken) = taken {
                    self.buffer.pass(taken);
                    let rows_passed = (in_row + taken.count as u64 - 1) / cols;
                    row += rows_passed;
                    in_row = in_row + taken.count as u64 - rows_passed * cols;
                } else {
                    let value = values.read_one(self)?;
                    values.push(value);
                    in_row += 1;
                }
                values.hand_over(false).map_err(|kind| self.error(kind))?;

                if !values.find_next(self, in_row)? {
                    break;
                }
                if in_row == cols {
                    return Err(self.refuse_long_line(cols, |lexer| {
                        values.read_one(lexer)?;
                        values.find_next(lexer, cols + 1)
                    }));
                }
            }
            if in_row < cols {
                return Ok(RowsRead { full: row, short_len: in_row });
            }
            row += 1;
        }
        Ok(RowsRead { full: row, short_len: 0 })
    }
}

/// Pauses the kernels on text that they cannot read, where a call reads too few values to be
/// worth its cost.
#[derive(Default)]
struct Backoff {
    /// The steps since a kernel last read `GOOD_TURN` values at once.
    poor_steps: u64,
}

impl Backoff {
    /// A kernel call that reads fewer values than this costs more than it saves.
    const GOOD_TURN: usize = 5;
    /// The kernels pause after this many such calls in a row.
    const PATIENCE: u64 = 4;
    /// Paused kernels are retried once in this many steps, in case the text has changed.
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
