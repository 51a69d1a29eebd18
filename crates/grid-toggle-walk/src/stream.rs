//! The exit of a board that is never in memory as a whole.

use grid_core::internal::{Backend, check_len};
use grid_core::{GridError, Shape};

use crate::bits::Bits;
use crate::board::push_row;
use crate::sweep::Sweep;
use crate::trace::Tracer;
use crate::{Arrow, Count, Exit};

/// Rows are swept this many at a time: a whole number of strips at every vector level.
const BAND: u64 = 64;

/// [`Board::exit_after`](crate::Board::exit_after) for rows that arrive one by one.
///
/// O(HW) time and O(W) memory in all. Memory is taken as rows arrive, never for the shape alone.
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
    sweep: Sweep<C>,
    band: Bits,
    swept_rows: u32,
    /// Where the walker left the rows swept so far.
    exit: Exit,
}

impl<C: Count> ExitStream<C> {
    /// Waits for the rows of a board, to follow the next walker after `walks` others.
    pub fn new(shape: Shape, walks: C) -> Self {
        let sweep = Sweep::new(Backend::best(), walks, shape.cols());
        Self { shape, sweep, band: Bits::default(), swept_rows: 0, exit: Exit::Bottom { col: 0 } }
    }

    /// Takes the next row.
    ///
    /// # Errors
    /// [`GridError::WrongLength`], or [`GridError::WrongRowCount`] after the last row. The row is
    /// not taken then.
    pub fn push_row(&mut self, row: &[Arrow]) -> Result<(), GridError> {
        check_len(self.shape.cols().into(), row.len())?;
        if self.swept_rows == self.shape.rows() {
            return Err(self.wrong_row_count(1));
        }
        push_row(&mut self.band, self.shape.cols(), |col| row[col as usize]);
        self.sweep_if_full();
        Ok(())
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
    pub(crate) fn push_bits(&mut self, words: &[u64], count: usize) {
        self.band.extend(words, count);
        self.sweep_if_full();
    }

    #[inline]
    fn sweep_if_full(&mut self) {
        let rows = BAND.min((self.shape.rows() - self.swept_rows).into());
        if self.band.len() == rows * u64::from(self.shape.cols()) {
            self.sweep_band(rows as u32);
        }
    }

    fn sweep_band(&mut self, rows: u32) {
        if let (Exit::Bottom { col }, Ok(band)) = (self.exit, Shape::new(rows, self.shape.cols())) {
            let mut tracer = Tracer::new(&self.band, band, col, |_| {});
            self.sweep.cross(rows, &mut tracer);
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
