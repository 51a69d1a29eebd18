//! The exit of a board that is never in memory as a whole.

use core::marker::PhantomData;

use grid_core::internal::{Backend, check_len};
use grid_core::{GridError, Shape};

use crate::bits::Bits;
use crate::board::push_row;
use crate::sweep::{BAND, Sweep};
use crate::trace::Tracer;
use crate::{Arrow, Count, Exit};

/// [`Board::exit_after`](crate::Board::exit_after) for rows that arrive one by one.
///
/// O(HW) time and O(W) memory in all: it sweeps 64 rows at a time. Memory is taken as rows arrive,
/// never for the shape alone.
///
/// ```
/// use grid_toggle_walk::{Arrow, Exit, ExitStream, Shape};
///
/// let mut stream = ExitStream::new(Shape::new(5000, 300)?, 1_u64);
/// for _ in 0..5000 {
///     stream.push_row(&[Arrow::Right; 300])?;
/// }
/// assert_eq!(stream.finish()?, Exit::Right { row: 1 });
/// # Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExitStream<C> {
    shape: Shape,
    sweep: Sweep,
    band: Bits,
    swept_rows: u32,
    /// Where the walker left the rows swept so far.
    exit: Exit,
    count: PhantomData<C>,
}

impl<C: Count> ExitStream<C> {
    /// Waits for the rows of a board, to follow the next walker after `walks` others.
    pub fn new(shape: Shape, walks: C) -> Self {
        let sweep = Sweep::new(Backend::best(), walks, shape.cols());
        let (band, exit) = (Bits::default(), Exit::Bottom { col: 0 });
        Self { shape, sweep, band, swept_rows: 0, exit, count: PhantomData }
    }

    /// Takes the next row.
    ///
    /// # Errors
    /// [`GridError::WrongLength`], [`GridError::OutOfMemory`], or [`GridError::WrongRowCount`] after
    /// the last row. The row is not taken then.
    pub fn push_row(&mut self, row: &[Arrow]) -> Result<(), GridError> {
        check_len(self.shape.cols().into(), row.len())?;
        if self.swept_rows == self.shape.rows() {
            return Err(self.wrong_row_count(1));
        }
        // All memory first, so that a failure leaves the stream as it was.
        self.band.reserve(row.len() as u64)?;
        self.reserve_front()?;
        push_row(&mut self.band, self.shape.cols(), |col| row[col as usize]);
        self.sweep_if_full()
    }

    /// Where the walker leaves.
    ///
    /// # Errors
    /// [`GridError::WrongRowCount`] if rows are missing.
    pub fn finish(self) -> Result<Exit, GridError> {
        if self.swept_rows < self.shape.rows() {
            return Err(self.wrong_row_count(self.band.len() / u64::from(self.shape.cols())));
        }
        Ok(self.exit)
    }

    /// Takes part of a row, already packed.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn push_bits(&mut self, words: &[u64], count: usize) -> Result<(), GridError> {
        self.band.extend(words, count)?;
        self.sweep_if_full()
    }

    /// A board of one band is swept as a whole, which needs no level for each column.
    fn reserve_front(&mut self) -> Result<(), GridError> {
        if self.has_bands() { self.sweep.reserve() } else { Ok(()) }
    }

    #[inline]
    fn has_bands(&self) -> bool {
        u64::from(self.shape.rows()) > BAND
    }

    #[inline]
    fn sweep_if_full(&mut self) -> Result<(), GridError> {
        let rows = BAND.min((self.shape.rows() - self.swept_rows).into());
        if self.band.len() == rows * u64::from(self.shape.cols()) {
            self.reserve_front()?;
            self.sweep_band(rows as u32);
        }
        Ok(())
    }

    fn sweep_band(&mut self, rows: u32) {
        if let (Exit::Bottom { col }, Ok(band)) = (self.exit, Shape::new(rows, self.shape.cols())) {
            let mut tracer = Tracer::new(&self.band, band, col, |_, _| {});
            if self.has_bands() {
                self.sweep.cross_rows(rows, &mut tracer);
            } else {
                self.sweep.cross_board(rows, &mut tracer);
            }
            self.exit = match tracer.finish() {
                Exit::Right { row } => Exit::Right { row: self.swept_rows + row },
                below => below,
            };
        }
        self.swept_rows += rows;
        self.band.clear();
    }

    fn wrong_row_count(&self, unswept: u64) -> GridError {
        let found = u64::from(self.swept_rows) + unswept;
        GridError::WrongRowCount { expected: self.shape.rows().into(), found }
    }
}
