//! The exit of a board that is never in memory as a whole.

use core::mem;

use grid_core::internal::Backend;
use grid_core::{GridError, Shape};

use crate::bits::Bits;
use crate::pack::push_values;
use crate::sweep::{BATCH_ROWS, Sweep};
use crate::trace::Tracer;
use crate::{Arrow, Board, Count, Exit};

/// Finds where a walker leaves a board whose rows arrive one by one, as from a file.
///
/// It gives the answer of [`Board::exit_after`](crate::Board::exit_after) without holding the whole
/// board. It keeps only 64 rows of bits, and for each column a number as large as the walks. That
/// memory is taken as the rows arrive. The time is O(HW) in all.
///
/// Needs the `alloc` feature.
///
/// ```
/// use grid_toggle_walk::{Arrow, Exit, ExitStream, Shape};
///
/// let mut stream = ExitStream::new(Shape::new(5000, 300)?, 1_u64);
/// for _ in 0..5000 {
///     stream.push_row(&[Arrow::Right; 300])?;
/// }
/// assert_eq!(stream.finish()?, Exit::Right { row: 1 });
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExitStream {
    shape: Shape,
    sweep: Sweep,
    /// The rows that have arrived and are not swept yet.
    batch: Bits,
    swept_rows: u32,
    /// Where the walker left the rows swept so far. After `Exit::Bottom` it enters the next batch.
    exit: Exit,
}

impl ExitStream {
    /// Makes a stream for a board of that shape, to follow the next walker after
    /// `walks` others. O(1).
    pub fn new(shape: Shape, walks: impl Count) -> Self {
        let sweep = Sweep::new(Backend::best(), walks, shape.cols());
        let (batch, exit) = (Bits::default(), Exit::Bottom { col: 0 });
        Self { shape, sweep, batch, swept_rows: 0, exit }
    }

    /// Takes the next row. O(W), averaged over 64 rows.
    ///
    /// # Errors
    /// [`GridError::WrongLength`], [`GridError::OutOfMemory`], or [`GridError::WrongRowCount`] after
    /// the last row. The row is not taken then.
    pub fn push_row(&mut self, row: &[Arrow]) -> Result<(), GridError> {
        self.shape.check_row(row)?;
        if self.swept_rows == self.shape.rows() {
            return Err(self.wrong_row_count(1));
        }
        // Allocate everything first, so that a failure leaves the stream as it was.
        self.batch.reserve(self.batch_rows() * row.len() as u64 - self.batch.len())?;
        self.reserve_boundary()?;
        push_values(self.sweep.backend, &mut self.batch, row)?;
        self.sweep_if_full()
    }

    /// Returns where the walker leaves, once all rows have been pushed. O(1).
    ///
    /// # Errors
    /// [`GridError::WrongRowCount`] if rows are missing.
    pub fn finish(self) -> Result<Exit, GridError> {
        if self.swept_rows < self.shape.rows() {
            return Err(self.wrong_row_count(self.batch.len() / u64::from(self.shape.cols())));
        }
        Ok(self.exit)
    }

    /// Takes the next `count` arrows, packed into `words`. Only the board's last word may be partial.
    #[cfg(feature = "std")]
    pub(crate) fn push_bits(
        &mut self,
        mut words: &[u64],
        mut count: usize,
    ) -> Result<(), GridError> {
        while count > 0 {
            // A batch of 64 rows ends on a whole word, so no word has to be split.
            let missing = self.batch_rows() * u64::from(self.shape.cols()) - self.batch.len();
            let taken = missing.min(count as u64) as usize;
            let (head, rest) = words.split_at(taken.div_ceil(64));
            self.batch.extend(head, taken)?;
            self.sweep_if_full()?;
            (words, count) = (rest, count - taken);
        }
        Ok(())
    }

    /// Allocates the sweep's boundary, unless the board is one batch and is swept by columns.
    fn reserve_boundary(&mut self) -> Result<(), GridError> {
        let rows = self.shape.rows();
        let has_boundary = u64::from(rows) > BATCH_ROWS || !self.sweep.goes_by_columns(rows);
        if has_boundary { self.sweep.reserve() } else { Ok(()) }
    }

    /// Returns how many rows the current batch holds when it is full.
    #[inline]
    fn batch_rows(&self) -> u64 {
        BATCH_ROWS.min((self.shape.rows() - self.swept_rows).into())
    }

    #[inline]
    fn sweep_if_full(&mut self) -> Result<(), GridError> {
        let rows = self.batch_rows();
        if self.batch.len() == rows * u64::from(self.shape.cols()) {
            self.reserve_boundary()?;
            self.sweep_batch(Shape::new(rows as u32, self.shape.cols())?);
        }
        Ok(())
    }

    /// Sweeps the full batch, moves the next walker through it, and empties it.
    fn sweep_batch(&mut self, shape: Shape) {
        let (batch, rows) = (Board { shape, arrows: mem::take(&mut self.batch) }, shape.rows());
        if let Exit::Bottom { col } = self.exit {
            let mut tracer = Tracer::new(&batch, shape, col, |_| {});
            if rows < self.shape.rows() {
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
        self.batch = batch.arrows;
        self.batch.clear();
    }

    /// Builds the error for a board that has the rows swept so far and `unswept` more.
    fn wrong_row_count(&self, unswept: u64) -> GridError {
        let found = u64::from(self.swept_rows) + unswept;
        GridError::WrongRowCount { expected: self.shape.rows().into(), found }
    }
}
