//! Describes the lines that `rows` and `slabs` copy.

/// Where whole lines lie in the grid's slice. They are numbered as they come in the scanned values.
#[derive(Clone, Copy, Debug)]
pub(super) struct WholeLines {
    pub(super) count: usize,
    pub(super) len: usize,
    /// The lowest offset in line 0.
    pub(super) start: usize,
    /// The change of offset from one line to the next.
    pub(super) step: isize,
    /// The distance between a line's cells: 1 for rows, and the stride for columns.
    pub(super) spacing: usize,
    /// Whether line 0 runs toward lower offsets.
    pub(super) first_reversed: bool,
    pub(super) alternating: bool,
}

impl WholeLines {
    /// The offset at which `line` starts in memory.
    #[inline(always)]
    pub(super) fn start_of(self, line: usize) -> usize {
        self.start.wrapping_add_signed(line as isize * self.step)
    }

    /// Finds cells `skipped..skipped + len` of `line`, counted in memory order, in the scanned values.
    #[inline(always)]
    pub(super) fn place(self, line: usize, skipped: usize, len: usize) -> ScanPlace {
        let reversed = self.first_reversed ^ (self.alternating & (line % 2 == 1));
        let in_line = if reversed { self.len - len - skipped } else { skipped };
        ScanPlace { start: line * self.len + in_line, reversed }
    }

    /// Converts `index`, which counts lines in memory order, to a line number.
    #[inline(always)]
    pub(super) fn line_at(self, index: usize) -> usize {
        if self.step < 0 { self.count - 1 - index } else { index }
    }
}

/// Where some consecutive cells are in the scanned values.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScanPlace {
    /// The lowest index.
    pub(super) start: usize,
    /// Whether they are scanned against their order in the grid's slice.
    pub(super) reversed: bool,
}
