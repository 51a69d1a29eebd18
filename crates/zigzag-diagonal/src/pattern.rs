//! The four ways to run along the antidiagonals.

/// Which way a [`DiagonalOrder`](crate::DiagonalOrder) runs along each antidiagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// Alternating, with the first step to the right: JPEG, MPEG, H.264, VP8 and square AV1 blocks.
    Zigzag,
    /// Alternating, with the first step down.
    ZigzagDown,
    /// Always from bottom left to top right: HEVC and wide AV1 blocks.
    Up,
    /// Always from top right to bottom left: tall AV1 blocks.
    Down,
}

impl Pattern {
    /// All four, in the order declared.
    pub const ALL: [Self; 4] = [Self::Zigzag, Self::ZigzagDown, Self::Up, Self::Down];

    /// Whether the rank grows with the row on this antidiagonal, where row + col is `diagonal`.
    #[inline]
    pub(crate) const fn runs_down(self, diagonal: u64) -> bool {
        // Each pattern has a word whose bit d is the answer for antidiagonal d. That avoids a branch.
        const DOWNWARD: &[u32; 4] = &[0xAAAA_AAAA, 0x5555_5555, 0, u32::MAX];
        DOWNWARD[self as usize] >> (diagonal % 32) & 1 == 1
    }

    /// The pattern that this one becomes when the grid is transposed.
    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        match self {
            Self::Zigzag => Self::ZigzagDown,
            Self::ZigzagDown => Self::Zigzag,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

grid_core::__names!(Pattern {
    Zigzag = "zigzag",
    ZigzagDown = "zigzag-down",
    Up = "diagonal-up",
    Down = "diagonal-down",
});
