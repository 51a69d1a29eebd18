//! Moves from a cell, held as a few serpentines.

use alloc::vec::Vec;
use core::fmt;

use grid_core::Cell;

use super::Weave;
use super::iter::{Cells, Moves, Runs};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) start: Cell,
    pub(crate) weaves: Vec<Weave>,
}

impl Plan {
    pub(crate) fn move_count(&self) -> u64 {
        self.weaves.iter().map(|weave| weave.moves().end - weave.moves().start).sum()
    }

    pub(crate) fn runs(&self) -> Runs<'_> {
        Runs::new(self)
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        Moves::new(self)
    }

    pub(crate) fn cells(&self) -> Cells<'_> {
        Cells::new(self)
    }

    pub(super) fn write_letters(&self, mut first: u64, buffer: &mut [u8]) -> usize {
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
}

impl fmt::Display for Plan {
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
