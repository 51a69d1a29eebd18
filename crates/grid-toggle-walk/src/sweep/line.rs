//! A board of one row or one column, which is a binary counter.
//!
//! A walker on a row turns the ones that it meets into zeros, and the first zero into a one. So it
//! adds 1 to the number that the arrows spell, lowest bit first. On a column, so it does to their
//! inverse.

use alloc::vec::Vec;

use super::limbs::{self, BASE, BITS};
use crate::bits::{Bits, low_bits};
use crate::{Arrow, Count};

/// Adds `walks` to a line whose walkers go on while the arrows point `along` it.
pub(crate) fn advance_line(arrows: &mut Bits, along: Arrow, walks: impl Count) {
    let mut limbs = Vec::new();
    limbs::push(&mut limbs, walks);
    let inversion = if along == Arrow::Right { 0 } else { u64::MAX };
    let (mut limbs, mut carry) = (limbs.into_iter(), 0);
    for index in (0..arrows.len()).step_by(BITS as usize) {
        if carry == 0 && limbs.len() == 0 {
            break;
        }
        let before = (arrows.window(index) ^ inversion) % BASE;
        let after = before + limbs.next().unwrap_or(0) + carry;
        arrows.flip(index, ((before ^ after) % BASE) & low_bits(arrows.len() - index));
        carry = after / BASE;
    }
}
