//! One walker's way across the board.

use alloc::vec::Vec;
use core::ops::Range;
use core::{fmt, str};

use grid_core::{Cell, Direction, Shape};

use crate::bits::Bits;
use crate::pack::{Packer, PlainPacker};
use crate::walker::Followed;
use crate::{Arrow, Exit};

/// The way that one walker takes from the top-left cell until it steps off the board.
///
/// It prints as the letters `D` and `R`.
///
/// Needs the `alloc` feature.
///
/// ```
/// use grid_toggle_walk::{Arrow, Board, Cell, Exit, Shape};
///
/// let path = Board::from_fn(Shape::new(2, 2)?, |cell| (cell.col == 0).into())?.walk();
/// assert_eq!(path.to_string(), "RDD");
/// assert_eq!(path.exit(), Exit::Bottom { col: 1 });
/// assert!(path.contains(Cell::new(1, 1)) && !path.contains(Cell::new(1, 0)));
/// Ok::<(), grid_toggle_walk::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    /// One bit per move, so that a path never takes more memory than its board.
    arrows: Bits,
    exit: Exit,
}

impl Path {
    /// Where the walker leaves. O(1).
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// One move for each cell. The last one leaves the board. O(1) each.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        Moves { arrows: &self.arrows, indices: 0..self.arrows.len() }
    }

    /// The cells of the board that the walker visits, in order. O(1) each.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.moves().scan(Cell::new(0, 0), |next, direction| {
            let cell = *next;
            next.row += u32::from(direction == Direction::Down);
            next.col += u32::from(direction == Direction::Right);
            Some(cell)
        })
    }

    /// Whether the walker visits `cell`. O(H + W).
    pub fn contains(&self, cell: Cell) -> bool {
        // The walker reaches `cell` exactly if `col` of its first `row + col` moves go right.
        let moves = u64::from(cell.row) + u64::from(cell.col);
        moves < self.arrows.len() && self.arrows.count_ones(moves) == cell.col.into()
    }
}

/// The most moves that a new [`Recorder`] allocates for. A walk can be far shorter than H + W.
const FIRST_ROOM: u64 = 4096;

/// Builds a [`Path`] from the arrows that a walker follows.
pub(crate) struct Recorder {
    full_words: Vec<u64>,
    /// The word being filled. It is kept out of the vector so that it can stay in a register.
    last_word: u64,
    /// How many bits of `last_word` are filled.
    used: u32,
}

impl Recorder {
    #[inline]
    pub(crate) fn new(shape: Shape) -> Self {
        let room = FIRST_ROOM.min(u64::from(shape.rows()) + u64::from(shape.cols()));
        Self { full_words: Vec::with_capacity(room.div_ceil(64) as usize), last_word: 0, used: 0 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, Followed { arrows, count }: Followed) {
        self.last_word |= arrows << self.used;
        let room = 64 - self.used;
        self.used += count;
        if self.used >= 64 {
            self.full_words.push(self.last_word);
            self.last_word = arrows.unbounded_shr(room);
            self.used -= 64;
        }
    }

    #[inline]
    pub(crate) fn finish(self, exit: Exit) -> Path {
        let mut arrows = Bits::from_words(self.full_words);
        if self.used > 0 {
            arrows.push(self.last_word, self.used);
        }
        Path { arrows, exit }
    }
}

/// Iterates over a path's moves. A mapped `Range<u64>` would not be an `ExactSizeIterator`.
#[derive(Clone)]
struct Moves<'a> {
    arrows: &'a Bits,
    indices: Range<u64>,
}

impl Iterator for Moves<'_> {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        Some(Arrow::from(self.arrows.get(self.indices.next()?)).into())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Moves<'_> {}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = format_args!("{self}");
        f.debug_struct("Path").field("moves", &moves).field("exit", &self.exit).finish()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for first in (0..self.arrows.len()).step_by(64) {
            let mut letters = [0; 64];
            let letter = |right| if right { b'R' } else { b'D' };
            PlainPacker.unpack(self.arrows.window(first), &mut letters, letter);
            let count = (self.arrows.len() - first).min(64) as usize;
            f.write_str(str::from_utf8(&letters[..count]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
