//! The sweep one cell at a time, for any count and any target.

use super::{Block, Front, Observer, STEPS};
use crate::Count;

/// Turns the walkers that enter a cell into those that leave it, and says whether it flips.
///
/// It works in place, so a big integer allocates nothing, and no value exceeds the visits.
#[inline(always)]
pub(crate) fn split<C: Count>(rightward: &mut C, downward: &mut C, points_right: bool) -> bool {
    *downward += &*rightward;
    rightward.clone_from(downward);
    *rightward >>= 1;
    *downward -= &*rightward;
    let odd = rightward != downward;
    if points_right {
        core::mem::swap(rightward, downward);
    }
    odd
}

#[inline(always)]
pub(super) fn cross_row<C: Count>(front: &mut Front<C>, row: u64, observer: &mut impl Observer) {
    let (mut col, mut rightward) = (front.live.start, C::zero());
    while col < front.cols && (col < front.live.end || !rightward.is_zero()) {
        let end = col + STEPS.min(front.cols - col);
        front.reach(end);
        let block = Block { top: row, rows: 1, step: col as u64 };
        let (arrows, stride) = observer.arrows();
        let (arrows, mut flips) = (arrows.window(block.index(0, stride)), 0);
        for (bit, downward) in front.counts[col..end].iter_mut().enumerate() {
            flips |= u64::from(split(&mut rightward, downward, arrows >> bit & 1 == 1)) << bit;
        }
        if observer.wants(block) {
            observer.flipped(block, &[flips]);
        }
        col = end;
    }
    if let Some(exits) = &mut front.right_exits {
        exits.push(rightward);
    }
    front.settle(col);
}
