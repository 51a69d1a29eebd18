//! The sweep one cell at a time, for any target.

use alloc::vec;

use grid_core::Shape;

use super::{Observer, Sweep, Tile, limbs};

/// The most columns in a tile: one for each bit of a word.
const WIDTH: usize = 64;

/// The widest board that keeps its prefix sums on the stack. Two of its rows fit a word.
pub(super) const NARROW: u32 = 32;

/// Two cells are crossed together only if the prefix sums are below this, so that four prefix sums
/// fit a word.
const PAIR_LIMIT: u64 = 1 << 62;

/// Sweeps a board of up to [`NARROW`] columns with no heap memory. It does not skip idle columns.
#[inline]
pub(super) fn cross_narrow(walks: u64, shape: Shape, observer: &mut impl Observer) {
    let cols = shape.cols() as usize;
    let mut prefixes = [0; NARROW as usize];
    // Read the arrows of several rows at once. A read for each row would have to wait until the
    // flips of the row above were written to the same word.
    let (mut arrows, mut unread) = (0, 0);
    for top in 0..shape.rows().into() {
        let all_have_left = prefixes[cols - 1] == walks;
        if observer.is_done() || all_have_left {
            break;
        }
        if unread < cols as u64 {
            (arrows, unread) = observer.arrows().window(top, 0);
        }
        let tile = Tile { top, rows: 1, left: 0, width: cols as u64 };
        let flips = cross_in_words(walks, &mut prefixes[..cols], arrows);
        if observer.wants(tile) {
            observer.flipped(tile, &[arrows], &[flips]);
        }
        (arrows, unread) = (arrows >> cols, unread - cols as u64);
    }
}

/// Moves the boundary down one row, tile by tile, as far to the right as walkers get.
#[inline(always)]
pub(super) fn cross_row(sweep: &mut Sweep, row: u32, observer: &mut impl Observer) {
    let (limbs, mut col) = (sweep.limbs, sweep.start);
    loop {
        let end = col + WIDTH.min(sweep.cols - col);
        sweep.extend_boundary(end);
        let tile = Tile { top: row.into(), rows: 1, left: col as u64, width: (end - col) as u64 };
        cross_tile(&mut sweep.boundary[col * limbs..(end + 1) * limbs], limbs, tile, observer);
        col = end;
        if col == sweep.cols || limbs::is_zero(sweep.prefix(col)) {
            break;
        }
    }
    if let Some(edge) = &mut sweep.right_edge {
        edge.extend(&sweep.boundary[col * limbs..][..limbs]);
    }
}

/// Sweeps a board in columns of tiles, from left to right. That keeps a prefix sum for each row, where
/// a boundary keeps one for each column. `walks` holds the limbs of the number of walks.
pub(super) fn cross_by_columns(walks: &[u64], rows: u32, cols: u64, observer: &mut impl Observer) {
    let limbs = walks.len();
    // `edge` holds each row's prefix sum at the left side of the current column of tiles.
    let mut edge = walks.repeat(rows as usize);
    let mut boundary = vec![0; (WIDTH + 1) * limbs];
    for left in (0..cols).step_by(WIDTH) {
        if observer.is_done() || limbs::is_zero(&edge[edge.len() - limbs..]) {
            break;
        }
        let width = (cols - left).min(WIDTH as u64);
        let last = width as usize * limbs;
        boundary.fill(0);
        for (prefix, top) in edge.chunks_exact_mut(limbs).zip(0..) {
            // Skip a tile whose bottom left and top right corners have the same prefix sum: no walker
            // enters it.
            if !limbs::same(prefix, &boundary[last..][..limbs]) {
                boundary[..limbs].copy_from_slice(prefix);
                let tile = Tile { top, rows: 1, left, width };
                cross_tile(&mut boundary[..last + limbs], limbs, tile, observer);
                prefix.copy_from_slice(&boundary[last..][..limbs]);
            }
        }
    }
}

/// Crosses a tile of one row. `prefixes` holds the prefix sum at the tile's bottom left corner, and then
/// the prefix sum at each cell's top right corner. Each of those is replaced by the prefix sum below it.
#[inline(always)]
fn cross_tile(prefixes: &mut [u64], limbs: usize, tile: Tile, observer: &mut impl Observer) {
    let arrows = observer.arrows().window(tile.top, tile.left).0;
    let flips = match prefixes {
        [left, above @ ..] if limbs == 1 => cross_in_words(*left, above, arrows),
        _ => cross_in_limbs(prefixes, limbs, arrows),
    };
    if observer.wants(tile) {
        observer.flipped(tile, &[arrows], &[flips]);
    }
}

/// Crosses up to 64 cells of a row, and returns a mask of the `arrows` that flip.
///
/// `left` is the prefix sum at the first cell's bottom left corner. `prefixes` holds the prefix sum
/// at each cell's top right corner, and gets the one at its bottom right corner.
#[inline(always)]
fn cross_in_words(mut left: u64, prefixes: &mut [u64], arrows: u64) -> u64 {
    // Each halving drops one bit, which is the cell's new arrow. Rotate those bits in from the top.
    let (mut ahead, mut new_arrows) = (arrows, 0_u64);
    let unused = 64 - prefixes.len();
    // Cross two cells at a time, which takes fewer instructions. No prefix sum is higher than `left`.
    let paired = if left < PAIR_LIMIT { prefixes.len() / 2 * 2 } else { 0 };
    let (pairs, singles) = prefixes.split_at_mut(paired);
    for [first, second] in pairs.as_chunks_mut().0 {
        let sum = left + (*first + (ahead & 1));
        // `doubled` is twice the second cell's sum, plus the first cell's new arrow in bit 0.
        let doubled = sum + (2 * *second + (ahead & 2));
        left = doubled / 4;
        (*first, *second) = (sum / 2, left);
        ahead >>= 2;
        new_arrows = (new_arrows | doubled & 3).rotate_right(2);
    }
    for prefix in singles {
        let sum = left + (*prefix + (ahead & 1));
        left = sum / 2;
        *prefix = left;
        ahead >>= 1;
        new_arrows = (new_arrows | sum & 1).rotate_right(1);
    }
    (new_arrows ^ arrows << unused) >> unused
}

/// Does what [`cross_in_words`] does, for prefix sums of several limbs. `prefixes` begins with `left`.
fn cross_in_limbs(prefixes: &mut [u64], limbs: usize, arrows: u64) -> u64 {
    let (left, prefixes) = prefixes.split_at_mut(limbs);
    let (mut left, mut flips) = (&*left, 0);
    for (prefix, bit) in prefixes.chunks_exact_mut(limbs).zip(0..) {
        prefix.iter_mut().zip(left).for_each(|(limb, left)| *limb += left);
        flips |= (prefix[0] & 1) << bit;
        prefix[0] += arrows >> bit & 1;
        limbs::carry(prefix, limbs);
        limbs::halve(prefix);
        left = prefix;
    }
    flips
}
