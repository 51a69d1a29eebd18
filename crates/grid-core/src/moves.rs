//! Single moves and straight runs of them.

use core::fmt;
use core::str::FromStr;

use crate::ParseNameError;
use crate::names::find_name;

/// A move to a neighbouring cell. Prints as its letter, and parses from that or its name.
///
/// ```
/// use grid_core::Direction;
///
/// let moves: Option<Vec<_>> = "DdR".chars().map(Direction::from_letter).collect();
/// assert_eq!(moves, Some(vec![Direction::Down, Direction::Down, Direction::Right]));
/// assert_eq!("Left".parse(), Ok(Direction::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `U`: to the row before.
    Up,
    /// `D`: to the row after.
    Down,
    /// `L`: to the column before.
    Left,
    /// `R`: to the column after.
    Right,
}

impl Direction {
    /// All four, in the order declared.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns the direction of `U`, `D`, `L` or `R` in either case, or `None` for
    /// any other letter.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        // Use a table, because a `match` would be mispredicted on each letter of a route.
        const BY_CODE: &[Option<Direction>; 128] = &{
            let (mut by_code, mut index) = ([None; 128], 0);
            while index < Direction::ALL.len() {
                let direction = Direction::ALL[index];
                by_code[direction.letter() as usize] = Some(direction);
                by_code[direction.letter().to_ascii_lowercase() as usize] = Some(direction);
                index += 1;
            }
            by_code
        };
        if letter.is_ascii() { BY_CODE[letter as usize] } else { None }
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        // Opposite directions are declared next to each other, so they differ in the lowest bit.
        Self::ALL[self as usize ^ 1]
    }

    /// What the move adds to the row: −1, 0 or 1.
    #[inline]
    pub const fn row_step(self) -> i32 {
        [-1, 1, 0, 0][self as usize]
    }

    /// What the move adds to the column: −1, 0 or 1.
    #[inline]
    pub const fn col_step(self) -> i32 {
        [0, 0, -1, 1][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Reads `up`, `down`, `left` or `right`, or the letter that it prints, in any letter case and with any
/// blanks around it.
impl FromStr for Direction {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        match text.trim().parse().ok().and_then(Self::from_letter) {
            Some(direction) => Ok(direction),
            None => Ok(Self::ALL[find_name(&["up", "down", "left", "right"], text)?]),
        }
    }
}

crate::__names!(@stored Direction { Up = "up", Down = "down", Left = "left", Right = "right" });

/// A straight stretch of a route: some moves in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Run {
    /// Where each move goes.
    pub direction: Direction,
    /// How many moves there are. A run of 0 stays where it is.
    pub len: u32,
}

impl Run {
    /// `len` moves in `direction`.
    #[inline]
    pub const fn new(direction: Direction, len: u32) -> Self {
        Self { direction, len }
    }
}

/// A run of one move.
impl From<Direction> for Run {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::new(direction, 1)
    }
}
