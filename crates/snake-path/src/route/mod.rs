//! The one route type.

mod weave;

use alloc::vec::Vec;
use core::{fmt, iter};

use grid_core::{Cell, Direction, Run, Shape};
pub(crate) use weave::Weave;

/// A path or tour on a grid, held as a plan whose size does not grow with the grid.
///
/// It yields runs, moves or cells lazily, at O(1) each, and prints as the letters `UDLR`.
///
/// ```
/// use snake_path::{Cell, Direction, Run, Shape, covering_tour};
///
/// let tour = covering_tour(Shape::new(2, 3)?)?;
/// assert_eq!(tour.to_string(), "RRDLLU");
/// assert_eq!(tour.runs().next(), Some(Run::new(Direction::Right, 2)));
/// assert_eq!(tour.cells().nth(3), Some(Cell::new(1, 2)));
///
/// let vast = covering_tour(Shape::new(4_000_000_000, 4_000_000_000)?)?;
/// assert_eq!(vast.move_count(), 16_000_000_000_000_000_000);
/// # Ok::<(), snake_path::RouteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route {
    pub(crate) shape: Shape,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    pub(crate) skipped: Option<Cell>,
    pub(crate) weaves: Vec<Weave>,
}

impl Route {
    /// The grid that it runs on.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Its last cell, which on a tour is the first.
    pub fn end(&self) -> Cell {
        self.end
    }

    /// The one cell that it does not visit, if there is one.
    pub fn skipped(&self) -> Option<Cell> {
        self.skipped
    }

    /// How many moves it has. O(1).
    pub fn move_count(&self) -> u64 {
        self.weaves.iter().map(|weave| weave.moves().end - weave.moves().start).sum()
    }

    /// Its straight stretches. None is empty, and each turns from the one before.
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        let mut pieces = self.pieces().peekable();
        iter::from_fn(move || {
            let mut run = pieces.next()?;
            while let Some(more) = pieces.next_if(|next| next.direction == run.direction) {
                run.len += more.len;
            }
            Some(run)
        })
    }

    /// Its moves, one by one.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + Clone {
        self.pieces().flat_map(|run| (0..run.len).map(move |_| run.direction))
    }

    /// The start, then the cell after each move. A tour therefore yields its start twice.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut cell = self.start;
        iter::once(cell).chain(self.moves().map(move |direction| {
            cell = weave::moved(cell, direction, 1);
            cell
        }))
    }

    /// Writes the ASCII letters of the moves from index `first` on, until they or the buffer end.
    ///
    /// Returns how many it wrote, and leaves the rest of the buffer alone. It costs about as much
    /// as filling those bytes, wherever `first` is.
    pub fn write_letters(&self, mut first: u64, buffer: &mut [u8]) -> usize {
        let mut written = 0;
        for weave in &self.weaves {
            let (moves, rest) = (weave.moves(), &mut buffer[written..]);
            let passed = first.min(moves.end - moves.start);
            let len = (moves.end - moves.start - passed).min(rest.len() as u64) as usize;
            weave.write_letters(moves.start + passed, &mut rest[..len]);
            first -= passed;
            written += len;
        }
        written
    }

    fn pieces(&self) -> impl Iterator<Item = Run> + Clone {
        self.weaves.iter().flat_map(|weave| weave.runs.clone().map(|index| weave.run(index)))
    }
}

/// Routes are equal if they make the same moves from the same cell of the same grid. O(runs) at most.
impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.start) == (other.shape, other.start)
            && (self.weaves == other.weaves || self.runs().eq(other.runs()))
    }
}

impl Eq for Route {}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut first, count) = (0, self.move_count());
        let mut buffer = alloc::vec![0; count.min(1 << 16) as usize];
        while first < count {
            let len = self.write_letters(first, &mut buffer);
            f.write_str(str::from_utf8(&buffer[..len]).map_err(|_| fmt::Error)?)?;
            first += len as u64;
        }
        Ok(())
    }
}
