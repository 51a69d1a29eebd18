//! The sweep over a strip of rows at once.
//!
//! A cell needs its left and upper neighbours, so each row runs one column behind the row above
//! and a step computes one antidiagonal. Row `REGISTERS * l + r` sits in lane l of register r:
//! what leaves a register downward enters the next as it is, and only the last needs a lane slide.

use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use num_traits::{AsPrimitive, Bounded, One, Zero};

use super::{Block, Front, Observer, STEPS};
use crate::Count;

const REGISTERS: usize = 4;
const MOST_LANES: usize = 16;
/// On narrower boards the slant's idle steps cost more than the lanes save.
pub(super) const LEAST_COLS: usize = 12;

trait Lane: Count + Copy + Bounded + AsPrimitive<u64> + SimdIntElement {
    const BITS: usize = 8 * size_of::<Self>();

    fn truncate(word: u64) -> Self;
}

impl Lane for u32 {
    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word as Self
    }
}

impl Lane for u64 {
    #[inline(always)]
    fn truncate(word: u64) -> Self {
        word
    }
}

// Not generic, so that the kernels are compiled once, in this crate.
pub(super) fn narrow(
    level: Level,
    front: &mut Front<u32>,
    rows: Range<u64>,
    observer: &mut dyn Observer,
) -> u64 {
    if !fits_a_strip(front, &rows) {
        return 0;
    }
    dispatch!(level, simd => cross_strip::<_, u32>(simd, front, rows, observer))
}

pub(super) fn wide(
    level: Level,
    front: &mut Front<u64>,
    rows: Range<u64>,
    observer: &mut dyn Observer,
) -> u64 {
    if !fits_a_strip(front, &rows) {
        return 0;
    }
    dispatch!(level, simd => cross_strip::<_, u64>(simd, front, rows, observer))
}

#[inline]
fn fits_a_strip<C: Lane>(front: &Front<C>, rows: &Range<u64>) -> bool {
    // A step adds the arrow to the visits. Only the start cell can be too full for that.
    let overflows = front.counts[front.live.start] == <C as Bounded>::max_value();
    rows.end - rows.start >= REGISTERS as u64 && !overflows
}

/// The walkers between one antidiagonal of a strip and the next.
struct Wave<V> {
    rightward: [V; REGISTERS],
    downward: [V; REGISTERS],
}

/// Crosses as many of `rows` as fit in the lanes, and returns how many.
#[inline(always)]
fn cross_strip<S: Simd, C: Lane>(
    simd: S,
    front: &mut Front<C>,
    rows: Range<u64>,
    observer: &mut dyn Observer,
) -> u64 {
    let lanes = <C::Native<S>>::LEN.min(((rows.end - rows.start) / REGISTERS as u64) as usize);
    let height = lanes * REGISTERS;
    let zero = <C::Native<S>>::splat(simd, C::zero());
    let mut wave = Wave { rightward: [zero; REGISTERS], downward: [zero; REGISTERS] };
    let mut right_exits = [C::zero(); REGISTERS * MOST_LANES];
    let mut bottoms = [zero; STEPS];
    let (first, last_col) = (front.live.start, front.cols - 1);
    let mut step = first;
    while step < last_col.saturating_add(height) && (step < front.live.end || wave.has_walkers()) {
        front.reach(step + STEPS);
        let block = Block { top: rows.start, rows: height as u64, step: step as u64 };
        let mut words = [0; REGISTERS * MOST_LANES];
        let (arrows, stride) = observer.arrows();
        for (lag, word) in words[..height].iter_mut().enumerate() {
            *word = arrows.window(block.index(lag as u64, stride));
        }

        let tops = &front.counts[step..step + STEPS];
        let wanted = observer.wants(block);
        if front.right_exits.is_some() && step + STEPS > last_col {
            wave.cross_block::<S, C, true>(
                simd,
                &mut words,
                tops,
                &mut bottoms,
                #[inline(always)]
                |at, wave| {
                    if let Some(lag) = (step + at).checked_sub(last_col).filter(|&lag| lag < height)
                    {
                        let rightward = wave.rightward;
                        right_exits[lag] = rightward[lag % REGISTERS][lag / REGISTERS];
                    }
                },
            );
        } else if wanted {
            wave.cross_block::<S, C, true>(simd, &mut words, tops, &mut bottoms, |_, _| {});
        } else {
            wave.cross_block::<S, C, false>(simd, &mut words, tops, &mut bottoms, |_, _| {});
        }
        if wanted {
            observer.flipped(block, &words[..height]);
        }

        // The bottom row lags, so its counts overwrite only those already read.
        let idle = (first + height - 1).saturating_sub(step);
        let outputs = &mut front.counts[step + idle + 1 - height..];
        for (count, bottom) in outputs.iter_mut().zip(&bottoms[idle..]) {
            *count = bottom[lanes - 1];
        }
        step += STEPS;
    }
    if let Some(exits) = &mut front.right_exits {
        exits.extend(&right_exits[..height]);
    }
    // Walkers that went on past the right edge have left the board.
    let end = (step + 1 - height).min(front.cols);
    front.counts[end..step].fill(C::zero());
    front.settle(end);
    height as u64
}

impl<V: Copy> Wave<V> {
    #[inline(always)]
    fn has_walkers<S: Simd>(&self) -> bool
    where
        V: SimdInt<S, Element: Zero>,
    {
        let mut any = self.rightward[0];
        for register in 0..REGISTERS {
            any |= self.rightward[register] | self.downward[register];
        }
        any.simd_ne(V::Element::zero()).any_true()
    }

    /// Takes `STEPS` steps. `words` holds each row's arrows, and afterwards its flips if `FLIPS`.
    #[inline(always)]
    fn cross_block<S: Simd, C: Lane, const FLIPS: bool>(
        &mut self,
        simd: S,
        words: &mut [u64; REGISTERS * MOST_LANES],
        tops: &[C],
        bottoms: &mut [V; STEPS],
        mut after_step: impl FnMut(usize, &Self),
    ) where
        V: SimdInt<S, Element = C>,
    {
        let bits = <C as Lane>::BITS;
        let mut flips = [0; REGISTERS * MOST_LANES];
        for start in (0..STEPS).step_by(bits) {
            let mut arrows = self.rightward;
            for (register, arrows) in arrows.iter_mut().enumerate() {
                *arrows = V::from_fn(
                    simd,
                    #[inline(always)]
                    |lane| C::truncate(words[lane * REGISTERS + register] >> start),
                );
            }
            for at in start..start + bits {
                self.step::<S, C, FLIPS>(simd, &mut arrows, tops[at]);
                bottoms[at] = self.downward[REGISTERS - 1];
                after_step(at, self);
            }
            if FLIPS {
                for (lane, flips) in
                    flips.as_chunks_mut::<REGISTERS>().0[..V::LEN].iter_mut().enumerate()
                {
                    for register in 0..REGISTERS {
                        flips[register] |= arrows[register][lane].as_() << start;
                    }
                }
            }
        }
        if FLIPS {
            *words = flips;
        }
    }

    /// Each lane shifts its next arrow out at the bottom and, if `FLIPS`, its flip in at the top.
    #[inline(always)]
    fn step<S: Simd, C: Lane, const FLIPS: bool>(
        &mut self,
        _: S,
        arrows: &mut [V; REGISTERS],
        top: C,
    ) where
        V: SimdInt<S, Element = C>,
    {
        let mut from_above = self.downward[REGISTERS - 1].shift_elements_right::<1>(top);
        for (register, arrows) in arrows.iter_mut().enumerate() {
            let visits = self.rightward[register] + from_above;
            from_above = self.downward[register];
            self.rightward[register] = (visits + (*arrows & <C as One>::one())) >> 1;
            self.downward[register] = visits - self.rightward[register];
            *arrows >>= 1;
            if FLIPS {
                *arrows |= visits << (<C as Lane>::BITS as u32 - 1);
            }
        }
    }
}
