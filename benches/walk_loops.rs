//! The best plain loops that we know for ranks on a square zigzag table. They check nothing.
//!
//! A cell's rank is a triangular number, plus its row or its column. Two moves from an even
//! antidiagonal land on two neighbouring ones, whose triangular numbers add up to a square. So a
//! pair of moves is worth
//!
//! ```text
//! further² + odd + sideways
//! ```
//!
//! `further` is the greater of the two antidiagonals, `odd` the first of them, and `sideways` what
//! the second move adds to the column. Past the longest antidiagonal, the square turns into
//! `constant − (further − (2 × side − 1))²`.

use std::hint::select_unpredictable;

use grid_core::{Cell, Direction};

/// The moves between two tests for the longest antidiagonal.
const BLOCK: usize = 256;

/// For squares with a side below 2^31, with no check and no branch.
#[inline(always)]
pub(crate) fn closed_form(side: u32, Cell { row, col }: Cell) -> u64 {
    let diagonal = row + col;
    // Past the longest antidiagonal, the two corners cut off the triangle make a square.
    let beyond = u64::from((diagonal + 1).saturating_sub(side));
    let along = select_unpredictable(diagonal & 1 == 1, row, col);
    u64::from(diagonal) * u64::from(diagonal + 1) / 2 + u64::from(along) - beyond * beyond
}

/// Sums the ranks along an even number of moves, from a `start` on an even antidiagonal.
///
/// `BRANCH_FREE` is for walks along the longest antidiagonal, where a branch would be mispredicted.
pub(crate) fn rank_sum<const BRANCH_FREE: bool>(
    side: i64,
    start: Cell,
    moves: &[Direction],
) -> u128 {
    let mut even = i64::from(start.row + start.col);
    let mut sum = closed_form(side as u32, start) as i64;
    let (blocks, rest) = moves.as_chunks::<BLOCK>();
    for block in blocks {
        sum += if even + (BLOCK as i64) < side {
            eight_at_a_time::<1>(0, &mut even, block)
        } else if even - (BLOCK as i64) > side {
            let constant = 2 * side * (side - 1);
            eight_at_a_time::<-1>(2 * side - 1, &mut even, block) + constant * (BLOCK as i64 / 2)
        } else {
            two_at_a_time::<BRANCH_FREE>(side, &mut even, block)
        };
    }
    (sum + two_at_a_time::<BRANCH_FREE>(side, &mut even, rest)) as u128
}

/// What eight moves from the antidiagonal x are worth, but for `sideways`: ±(x × (4x + slope) + base).
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Octet {
    slope: i64,
    base: i64,
    /// How many antidiagonals they advance.
    advance: i64,
}

/// Lists the octets by their moves. Bit k of the index says whether move k goes down or right.
const fn octets(sign: i64) -> [Octet; 256] {
    let mut table = [Octet { slope: 0, base: 0, advance: 0 }; 256];
    let mut index = 0;
    while index < 256 {
        let octet = &mut table[index];
        let mut bit = 0;
        while bit < 8 {
            let odd = octet.advance + if index >> bit & 1 == 1 { 1 } else { -1 };
            let goes_on = index >> (bit + 1) & 1 == 1;
            let further = odd + goes_on as i64;
            octet.slope += 2 * further + sign;
            octet.base += further * further + sign * odd;
            octet.advance = if goes_on { odd + 1 } else { odd - 1 };
            bit += 2;
        }
        index += 1;
    }
    table
}

/// Adds up `SIGN × (further − centre)² + odd + sideways` over a block, and moves `even` on.
#[inline(never)]
fn eight_at_a_time<const SIGN: i64>(
    centre: i64,
    even: &mut i64,
    block: &[Direction; BLOCK],
) -> i64 {
    let table = const { &octets(SIGN) };
    let (mut x, mut sum) = (*even - centre, 0);
    for moves in block.as_chunks::<8>().0 {
        // Down and right have odd codes. The product collects the low bit of each byte.
        let low_bits = u64::from_le_bytes(moves.map(|it| it as u8)) & (u64::MAX / 0xFF);
        let octet = &table[(low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize];
        sum += x * (4 * x + octet.slope) + octet.base;
        x += octet.advance;
    }
    *even = x + centre;

    // Reading each pair as one integer lets the compiler vectorise this loop.
    let mut sideways = 0_i16;
    for pair in block.as_chunks::<2>().0 {
        let second = u16::from_le_bytes(pair.map(|it| it as u8)) >> 8;
        sideways += i16::from(second == Direction::Right as u16);
        sideways -= i16::from(second == Direction::Left as u16);
    }
    SIGN * sum + centre * (BLOCK as i64 / 2) + i64::from(sideways)
}

/// Adds up pairs of moves on either side of the longest antidiagonal, and moves `even` on.
#[inline(always)]
fn two_at_a_time<const BRANCH_FREE: bool>(side: i64, even: &mut i64, moves: &[Direction]) -> i64 {
    let mut sum = 0;
    for &[first, second] in moves.as_chunks().0 {
        let odd = *even + const { &[-1, 1, -1, 1] }[first as usize];
        *even = odd + const { &[-1, 1, -1, 1] }[second as usize];
        let further = odd.max(*even);
        sum += further * further + odd + const { &[0, 0, -1, 1] }[second as usize];
        let beyond = further + 1 - side;
        if BRANCH_FREE {
            sum -= select_unpredictable(beyond > 0, 2 * beyond * (beyond - 1) + 1, 0);
        } else if beyond > 0 {
            sum -= beyond * beyond + (beyond - 1) * (beyond - 1);
        }
    }
    sum
}
