//! The board, and what moves it through time.

use core::fmt::{self, Write};

use grid_core::internal::Backend;
use grid_core::{Cell, GridError, GridView, Shape};

use crate::bits::Bits;
use crate::sweep::{Block, Observer, advance_line, cross_board};
use crate::trace::Tracer;
use crate::{Arrow, BoardError, Count, Exit, Path};

/// A grid of arrows, one bit each.
///
/// A walker starts on the top-left cell and follows the arrows until it steps off. Each arrow that
/// it followed flips. Questions are asked *after* a number of walks, so the contests' day N is
/// `N - 1`. Texts on rotor-routers often turn the arrow before the move: for that model, invert
/// every arrow.
///
/// Costs are for H rows and W columns, and for each word of the number of walks (see [`Count`]).
/// Methods that can't fail take little memory: about 8 MiB at most, or O(min(H, W)) if that is more,
/// and a bit for each move of a [`Path`].
///
/// A board prints as rows of 0 and 1, which `str::parse` reads back.
///
/// ```
/// use grid_toggle_walk::{Arrow, Board, Exit, Shape};
///
/// let mut board = Board::from_fn(Shape::new(2, 3)?, |_| Arrow::Right)?;
/// assert_eq!(board.exit_after(1_u32), Exit::Right { row: 1 });
/// assert_eq!(board.path_after(2_u32).to_string(), "RDD");
///
/// board.advance(2_u32);
/// assert_eq!(board.to_string(), "1 0 0\n0 0 0\n");
/// board.rewind(2_u32);
/// assert_eq!(board.to_string(), "1 1 1\n1 1 1\n");
/// # Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    /// Row after row with no padding; right is 1.
    pub(crate) arrows: Bits,
}

impl Board {
    /// Asks `arrow` for each cell, row after row. O(HW).
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`], before the first call.
    pub fn from_fn(shape: Shape, mut arrow: impl FnMut(Cell) -> Arrow) -> Result<Self, GridError> {
        let mut arrows = Bits::with_capacity(shape.area())?;
        for row in 0..shape.rows() {
            push_row(&mut arrows, shape.cols(), |col| arrow(Cell::new(row, col)));
        }
        Ok(Self { shape, arrows })
    }

    /// Reads numbers of any type, `bool`s or [`Arrow`]s: 0 is down and 1 is right. O(HW).
    ///
    /// # Errors
    /// [`BoardError::NotAnArrow`] for any other number, [`BoardError::Grid`] if memory runs out.
    pub fn from_view<T: From<bool> + PartialEq>(view: GridView<'_, T>) -> Result<Self, BoardError> {
        let (shape, down, right) = (view.shape(), T::from(false), T::from(true));
        let mut arrows = Bits::with_capacity(shape.area())?;
        for (values, row) in view.rows().zip(0..) {
            if let Some(col) = values.iter().position(|value| (*value != down) & (*value != right))
            {
                return Err(BoardError::NotAnArrow { cell: Cell::new(row, col as u32) });
            }
            push_row(&mut arrows, shape.cols(), |col| (values[col as usize] == right).into());
        }
        Ok(Self { shape, arrows })
    }

    /// The size of the board.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The arrow in `cell`, or `None` outside. O(1).
    pub fn arrow(&self, cell: Cell) -> Option<Arrow> {
        Some(self.arrows.get(self.shape.position(cell)?).into())
    }

    /// Sends one walker, flips the arrows that it follows and returns its path. O(H + W).
    pub fn walk(&mut self) -> Path {
        let path = self.path_after(0_u32);
        for position in path.cells().filter_map(|cell| self.shape.position(cell)) {
            self.arrows.flip(position, 1);
        }
        path
    }

    /// Where the next walker leaves after `walks` others. O(HW).
    #[must_use]
    pub fn exit_after(&self, walks: impl Count) -> Exit {
        self.trace(Backend::best(), walks, |_, _| {})
    }

    /// The path of the next walker after `walks` others. O(HW).
    #[must_use]
    pub fn path_after(&self, walks: impl Count) -> Path {
        let mut arrows = Bits::default();
        let exit = self.trace(Backend::best(), walks, |word, count| arrows.push(word, count));
        Path { arrows, exit }
    }

    /// Sets the arrows to what they are `walks` walks later. O(HW).
    pub fn advance(&mut self, walks: impl Count) {
        self.advance_on(Backend::best(), walks);
    }

    /// Sets the arrows to what they were `walks` walks earlier. O(HW).
    pub fn rewind(&mut self, walks: impl Count) {
        // A cell's odd walker out went against the arrow that it left behind.
        self.arrows.flip_all();
        self.advance(walks);
        self.arrows.flip_all();
    }

    pub(crate) fn advance_on(&mut self, backend: Backend, walks: impl Count) {
        match (self.shape.rows(), self.shape.cols()) {
            (1, _) => advance_line(&mut self.arrows, Arrow::Right, walks),
            (_, 1) => advance_line(&mut self.arrows, Arrow::Down, walks),
            _ => cross_board(backend, walks, self.shape, &mut Flipper(self)),
        }
    }

    pub(crate) fn trace(
        &self,
        backend: Backend,
        walks: impl Count,
        follow: impl FnMut(u64, u32),
    ) -> Exit {
        let mut tracer = Tracer::new(&self.arrows, self.shape, 0, follow);
        cross_board(backend, walks, self.shape, &mut tracer);
        tracer.finish()
    }
}

/// Appends one row of arrows, a word at a time.
pub(crate) fn push_row(arrows: &mut Bits, cols: u32, mut arrow: impl FnMut(u32) -> Arrow) {
    for start in (0..cols).step_by(64) {
        let count = (cols - start).min(64);
        let word = (0..count).fold(0, |word, bit| word | (arrow(start + bit) as u64) << bit);
        arrows.push(word, count);
    }
}

/// Writes a sweep's flips back to the board.
pub(crate) struct Flipper<'a>(pub(crate) &'a mut Board);

impl Observer for Flipper<'_> {
    #[inline]
    fn arrows(&self) -> (&Bits, u64) {
        (&self.0.arrows, self.0.shape.cols().into())
    }

    #[inline]
    fn wants(&mut self, _: Block) -> bool {
        true
    }

    #[inline]
    fn flipped(&mut self, block: Block, _: &[u64], flips: &[u64]) {
        let cols = u64::from(self.0.shape.cols());
        for (&word, lag) in flips.iter().zip(0..) {
            self.0.arrows.flip(block.index(lag, cols), word);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = u64::from(self.shape.cols());
        (0..self.shape.area()).try_for_each(|index| {
            f.write_char(if self.arrows.get(index) { '1' } else { '0' })?;
            f.write_char(if (index + 1) % cols == 0 { '\n' } else { ' ' })
        })
    }
}
