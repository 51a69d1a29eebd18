//! The board: building it, reading it, and moving it forward or back in time.

use core::{fmt, str};

use grid_core::internal::{Backend, cell_at, contiguous_slices};
use grid_core::{Cell, GridError, GridView, GridViewMut, Shape};

use crate::bits::Bits;
use crate::pack::{Packer, PlainPacker, is_arrow, push_values, unpack_values};
use crate::path::Recorder;
use crate::sweep::{Arrows, Observer, Tile, cross_board};
use crate::trace::trace;
use crate::walker::Walker;
use crate::{Arrow, BoardError, Count, Exit, Path};

/// How many arrows are buffered on the stack, to be packed or printed together.
const BATCH: usize = 512;

/// A grid of arrows that each point down or right, and flip when a walker follows them.
///
/// A walker starts on the top-left cell, and follows the arrows until it steps off the board. A
/// board says where any later walker goes, and what the arrows are after any number of walks,
/// without making those walks one by one.
///
/// The methods count the walks that have *already been made*. So for the contests' day N, pass
/// `N - 1`. Texts on rotor-routers often turn the arrow before the move: for that model,
/// invert every arrow.
///
/// A board stores one bit for each arrow. It prints as rows of 0 and 1, which
/// `str::parse` reads back.
///
/// Needs the `alloc` feature.
///
/// # Cost
/// Times are for H rows and W columns. They grow further for a [very large number of walks](Count).
///
/// A method that returns no `Result` allocates as `Vec` does, so running out of memory ends the
/// program. The section "Memory" of the repository's `docs/toggle-walk.md` says how much each call takes.
///
/// # Examples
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
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    /// One bit per cell, row by row with no padding. 1 means right.
    pub(crate) arrows: Bits,
}

impl Board {
    /// Makes a board by calling `arrow` for each cell, row by row. O(HW).
    ///
    /// If your values are in a slice already, [`from_view`](Self::from_view) is faster.
    ///
    /// # Errors
    /// [`GridError::OutOfMemory`], before the first call.
    pub fn from_fn(shape: Shape, mut arrow: impl FnMut(Cell) -> Arrow) -> Result<Self, GridError> {
        let mut arrows = Bits::with_capacity(shape.area())?;
        let backend = Backend::best();
        let (mut batch, mut len) = ([Arrow::Down; BATCH], 0);
        for row in 0..shape.rows() {
            let mut col = 0;
            while col < shape.cols() {
                let count = (shape.cols() - col).min((BATCH - len) as u32);
                for (at, slot) in batch[len..][..count as usize].iter_mut().enumerate() {
                    *slot = arrow(Cell::new(row, col + at as u32));
                }
                (col, len) = (col + count, len + count as usize);
                if len == BATCH {
                    push_values(backend, &mut arrows, &batch)?;
                    len = 0;
                }
            }
        }
        push_values(backend, &mut arrows, &batch[..len])?;
        Ok(Self { shape, arrows })
    }

    /// Makes a board from a grid of numbers, `bool`s or [`Arrow`]s. 0 is down and 1
    /// is right. O(HW).
    ///
    /// # Errors
    /// [`BoardError::NotAnArrow`] for any other number, [`BoardError::Grid`] if memory runs out.
    pub fn from_view<T: From<bool> + PartialEq>(view: GridView<'_, T>) -> Result<Self, BoardError> {
        let (shape, backend) = (view.shape(), Backend::best());
        let mut arrows = Bits::with_capacity(shape.area())?;
        while let values @ [_, ..] = view.slice_from(arrows.len()) {
            let first = arrows.len();
            if !push_values(backend, &mut arrows, values)? {
                let good = values.iter().take_while(|&value| is_arrow(value)).count();
                return Err(BoardError::NotAnArrow { cell: cell_at(shape, first + good as u64) });
            }
        }
        Ok(Self { shape, arrows })
    }

    /// Writes the arrows into `view`, as [`from_view`](Self::from_view) reads them. O(HW).
    ///
    /// ```
    /// use grid_toggle_walk::{Board, GridView, GridViewMut, Shape};
    ///
    /// let (mut arrows, shape) = ([1_u8; 6], Shape::new(2, 3)?);
    /// let mut board = Board::from_view(GridView::new(&arrows, shape)?)?;
    /// board.advance(5_u32);
    /// board.copy_to(GridViewMut::new(&mut arrows, shape)?)?;
    /// assert_eq!(arrows, [0, 0, 1, 1, 1, 1]);
    /// Ok::<(), grid_toggle_walk::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::WrongShape`] unless the view has the board's shape.
    pub fn copy_to<T: From<bool>>(&self, view: GridViewMut<'_, T>) -> Result<(), GridError> {
        if view.shape() != self.shape {
            return Err(GridError::WrongShape { expected: self.shape, found: view.shape() });
        }
        let (backend, mut position) = (Backend::best(), 0);
        for values in contiguous_slices(view) {
            unpack_values(backend, &self.arrows, position, values);
            position += values.len() as u64;
        }
        Ok(())
    }

    /// The size of the board.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The arrow in `cell`, or `None` outside. O(1).
    #[inline]
    pub fn arrow(&self, cell: Cell) -> Option<Arrow> {
        Some(self.arrows.get(self.shape.position(cell)?).into())
    }

    /// Puts `arrow` in `cell`. O(1).
    ///
    /// # Errors
    /// [`GridError::CellOutside`].
    #[inline]
    pub fn set(&mut self, cell: Cell, arrow: Arrow) -> Result<(), GridError> {
        let shape = self.shape;
        let position = shape.position(cell).ok_or(GridError::CellOutside { cell, shape })?;
        let differs = Arrow::from(self.arrows.get(position)) != arrow;
        self.arrows.flip(position, differs.into());
        Ok(())
    }

    /// Sends one walker, flips the arrows that it follows and returns its path. O(H + W).
    pub fn walk(&mut self) -> Path {
        let mut walker = Walker::new(self.shape, 0);
        let mut recorder = Recorder::new(self.shape);
        while walker.is_on_board() {
            let position = walker.position();
            let followed =
                walker.follow_word(self.arrows.rest_of_word(position), 64 - position % 64);
            self.arrows.flip_in_word(position, followed.count);
            recorder.push(followed);
        }
        recorder.finish(walker.exit())
    }

    /// Returns where the next walker leaves, after `walks` others. The board does
    /// not change. O(HW).
    #[must_use]
    pub fn exit_after(&self, walks: impl Count) -> Exit {
        trace(Backend::best(), self, self.shape, walks, |_| {})
    }

    /// Returns the path of the next walker, after `walks` others. The board does not change. O(HW).
    #[must_use]
    pub fn path_after(&self, walks: impl Count) -> Path {
        let mut recorder = Recorder::new(self.shape);
        let exit =
            trace(Backend::best(), self, self.shape, walks, |followed| recorder.push(followed));
        recorder.finish(exit)
    }

    /// Sets the arrows to what they are `walks` walks later. O(HW).
    pub fn advance(&mut self, walks: impl Count) {
        self.advance_on(Backend::best(), walks);
    }

    /// Sets the arrows to what they were `walks` walks earlier. O(HW).
    pub fn rewind(&mut self, walks: impl Count) {
        // Undo the walks by making them on the inverted board, where each cell splits its visitors
        // as it did before.
        self.arrows.flip_all();
        self.advance(walks);
        self.arrows.flip_all();
    }

    pub(crate) fn advance_on(&mut self, backend: Backend, walks: impl Count) {
        cross_board(backend, walks, self.shape, &mut Flipper(self));
    }
}

impl Arrows for Board {
    #[inline(always)]
    fn points_right(&self, row: u64, col: u64) -> bool {
        self.arrows.get(row * u64::from(self.shape.cols()) + col)
    }

    #[inline(always)]
    fn window(&self, row: u64, col: u64) -> (u64, u64) {
        (self.arrows.window(row * u64::from(self.shape.cols()) + col), 64)
    }

    fn load(&self, tile: Tile, words: &mut [u64]) {
        for (word, lag) in words.iter_mut().zip(0..) {
            *word = self.arrows.window(tile.row_start(lag, self.shape.cols().into()));
        }
    }
}

/// Applies a sweep's flips to the board.
pub(crate) struct Flipper<'a>(pub(crate) &'a mut Board);

impl Observer for Flipper<'_> {
    #[inline]
    fn arrows(&self) -> &dyn Arrows {
        self.0
    }

    #[inline]
    fn wants(&mut self, _: Tile) -> bool {
        true
    }

    #[inline]
    fn flipped(&mut self, tile: Tile, _: &[u64], flips: &[u64]) {
        let cols = u64::from(self.0.shape.cols());
        for (&word, lag) in flips.iter().zip(0..) {
            self.0.arrows.flip(tile.row_start(lag, cols), word);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cols, area) = (u64::from(self.shape.cols()), self.shape.area());
        let mut text = [[0; 2]; BATCH];
        for first in (0..area).step_by(BATCH) {
            let text = &mut text[..(area - first).min(BATCH as u64) as usize];
            for (text, index) in text.chunks_mut(64).zip((first..).step_by(64)) {
                PlainPacker.unpack(self.arrows.window(index), text, |right| {
                    (u16::from_le_bytes(*b"0 ") + u16::from(right)).to_le_bytes()
                });
            }
            let mut row_end = cols - 1 - first % cols;
            while row_end < text.len() as u64 {
                text[row_end as usize][1] = b'\n';
                row_end += cols;
            }
            f.write_str(str::from_utf8(text.as_flattened()).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
