//! The sweep one cell at a time, for any target.

use alloc::vec;

use grid_core::Shape;

use super::{Block, Observer, Sweep, limbs};

/// The columns of a block: the bits of a word.
const WIDTH: usize = 64;

/// The most columns whose levels are kept on the stack.
pub(super) const NARROW: u32 = 32;

/// Crosses a board of up to [`NARROW`] columns with no heap memory, skipping nothing.
#[inline]
pub(super) fn cross_narrow(walks: u64, shape: Shape, observer: &mut impl Observer) {
    let (mut levels, cols) = ([0; NARROW as usize], shape.cols() as usize);
    // A word holds several rows, so most need not wait for the flips of the last to be written.
    let (mut arrows, mut unread) = (0, 0);
    for top in 0..shape.rows().into() {
        if observer.is_done() || levels[cols - 1] == walks {
            break;
        }
        if unread < cols {
            (arrows, unread) = (observer.arrows().0.window(top * cols as u64), WIDTH);
        }
        let block = Block { top, rows: 1, left: 0, width: cols as u64 };
        let flips = cross_in_words(walks, &mut levels[..cols], arrows);
        if observer.wants(block) {
            observer.flipped(block, &[arrows], &[flips]);
        }
        (arrows, unread) = (arrows >> cols, unread - cols);
    }
}

#[inline(always)]
pub(super) fn cross_row(sweep: &mut Sweep, row: u32, observer: &mut impl Observer) {
    let (limbs, mut col) = (sweep.limbs, sweep.start);
    loop {
        let end = col + WIDTH.min(sweep.cols - col);
        sweep.reach(end);
        let block = Block { top: row.into(), rows: 1, left: col as u64, width: (end - col) as u64 };
        cross_block(&mut sweep.front[col * limbs..(end + 1) * limbs], limbs, block, observer);
        col = end;
        if col == sweep.cols || limbs::is_zero(sweep.level(col)) {
            break;
        }
    }
    if let Some(edge) = &mut sweep.right_edge {
        edge.extend(&sweep.front[col * limbs..][..limbs]);
    }
}

/// Crosses a board one column of blocks after another, so that it keeps a level for each row and
/// not for each column.
pub(super) fn cross_by_columns(walks: &[u64], rows: u32, cols: u64, observer: &mut impl Observer) {
    let limbs = walks.len();
    let (mut edge, mut front) = (walks.repeat(rows as usize), vec![0; (WIDTH + 1) * limbs]);
    for left in (0..cols).step_by(WIDTH) {
        if observer.is_done() || limbs::is_zero(&edge[edge.len() - limbs..]) {
            break;
        }
        let width = (cols - left).min(WIDTH as u64);
        let last = width as usize * limbs;
        front.fill(0);
        for (level, top) in edge.chunks_exact_mut(limbs).zip(0..) {
            // Nobody enters a block that has the same level at both ends.
            if !limbs::same(level, &front[last..][..limbs]) {
                front[..limbs].copy_from_slice(level);
                let block = Block { top, rows: 1, left, width };
                cross_block(&mut front[..last + limbs], limbs, block, observer);
                level.copy_from_slice(&front[last..][..limbs]);
            }
        }
    }
}

/// `levels` holds the level left of the block, then those above it, which become those under it.
#[inline(always)]
fn cross_block(levels: &mut [u64], limbs: usize, block: Block, observer: &mut impl Observer) {
    let (arrows, stride) = observer.arrows();
    let arrows = arrows.window(block.index(0, stride));
    let flips = match levels {
        [left, above @ ..] if limbs == 1 => cross_in_words(*left, above, arrows),
        _ => cross_in_limbs(levels, limbs, arrows),
    };
    if observer.wants(block) {
        observer.flipped(block, &[arrows], &[flips]);
    }
}

#[inline(always)]
fn cross_in_words(mut left: u64, levels: &mut [u64], arrows: u64) -> u64 {
    let (mut ahead, mut turned) = (arrows, 0);
    for level in levels.iter_mut() {
        let sum = left + (*level + (ahead & 1));
        (left, ahead, turned) = (sum / 2, ahead >> 1, turned >> 1 | sum << 63);
        *level = left;
    }
    let unused = 64 - levels.len();
    (turned ^ arrows << unused) >> unused
}

fn cross_in_limbs(levels: &mut [u64], limbs: usize, arrows: u64) -> u64 {
    let (left, levels) = levels.split_at_mut(limbs);
    let (mut left, mut flips) = (&*left, 0);
    for (level, bit) in levels.chunks_exact_mut(limbs).zip(0..) {
        level.iter_mut().zip(left).for_each(|(limb, left)| *limb += left);
        flips |= (level[0] & 1) << bit;
        level[0] += arrows >> bit & 1;
        limbs::carry(level);
        limbs::halve(level);
        left = level;
    }
    flips
}
