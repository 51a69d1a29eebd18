//! The readers on contest-sized text in memory, beside loops that take only single separators.

use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use grid_core::internal::lexer::{BitNames, Lexer};
use grid_core::{Cell, Direction, Shape};

use crate::support::{compare, shape, wander};

const SIDE: usize = 1000;
const SHAPE: Shape = Shape::fixed::<1000, 1000>();

/// The text of a grid. It ends with blanks, so that a baseline can load eight bytes anywhere.
fn rows(mut value: impl FnMut() -> u64) -> String {
    let mut row = || (0..SIDE).map(|_| value().to_string()).collect::<Vec<_>>().join(" ") + "\n";
    (0..SIDE).map(|_| row()).collect::<String>() + "        "
}

fn random_rows(values: std::ops::Range<u64>) -> String {
    let mut random = Rng::with_seed(1);
    rows(|| random.u64(values.clone()))
}

/// Reads a number and its separator: eight digits at a time if it may be `LONG`, then one by one.
#[inline(always)]
fn next_number<const LONG: bool>(text: &[u8], at: &mut usize) -> u64 {
    const ONES: u64 = u64::MAX / 0xFF;
    let mut number = 0;
    while LONG && let Some(&bytes) = text[*at..].first_chunk() {
        let word = u64::from_le_bytes(bytes);
        if word & (0x10 * ONES) != 0x10 * ONES {
            break;
        }
        let pairs = ((word & (0x0F * ONES)).wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        number = number * 100_000_000 + (fours.wrapping_mul(10_000 << 32 | 1) >> 32);
        *at += 8;
    }
    while text[*at] >= b'0' {
        number = number * 10 + u64::from(text[*at] - b'0');
        *at += 1;
    }
    *at += 1;
    number
}

#[inline(always)]
fn two_numbers<const LONG: bool>(text: &[u8], at: &mut usize) -> [u64; 2] {
    [next_number::<LONG>(text, at), next_number::<LONG>(text, at)]
}

/// Reads two numbers of up to three digits and their separators, by one load and with no branch.
#[inline(always)]
fn two_short_numbers(text: &[u8], at: &mut usize) -> [u64; 2] {
    let word = u64::from_le_bytes(*text[*at..].first_chunk().unwrap());
    let separators = !word & 0x1010_1010_1010_1010;
    let ends = [separators, separators & (separators - 1)].map(|mask| mask.trailing_zeros() / 8);
    *at += ends[1] as usize + 1;
    [(0, ends[0]), (ends[0] + 1, ends[1])].map(|(start, end)| {
        let digits = ((word >> (8 * start)) as u32) << (32 - 8 * (end - start));
        let pairs = ((digits & 0x0F0F_0F0F).wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF;
        (pairs.wrapping_mul(100 << 16 | 1) >> 16).into()
    })
}

/// Sums numbers of up to `digits` digits. The baseline reads them by `next_two`.
fn numbers(
    criterion: &mut Criterion,
    digits: u32,
    next_two: impl Fn(&[u8], &mut usize) -> [u64; 2],
) {
    let text = random_rows(1..10_u64.pow(digits));
    let baseline = || {
        let (text, mut at) = (black_box(text.as_bytes()), 0);
        (0..SIDE * SIDE / 2).flat_map(|_| next_two(text, &mut at)).fold(0, u64::wrapping_add)
    };
    compare(criterion, &format!("parse_numbers_{digits}_digits"), baseline, || {
        let mut sum = 0_u64;
        let mut add = |_, numbers: &[u64]| {
            sum = numbers.iter().fold(sum, |sum, &number| sum.wrapping_add(number));
            Ok(None)
        };
        Lexer::new(&mut text.as_bytes()).number_rows(SHAPE, "a number", &mut add).unwrap();
        sum
    });
}

fn all_numbers(criterion: &mut Criterion) {
    numbers(criterion, 3, two_short_numbers);
    numbers(criterion, 9, two_numbers::<true>);
    numbers(criterion, 18, two_numbers::<true>);
}

/// From text to the best total and the cell to skip. The baseline reads weights by `next_two`.
fn coaster(
    criterion: &mut Criterion,
    group: &str,
    rows: &str,
    next_two: impl Fn(&[u8], &mut usize) -> [u64; 2],
) {
    let baseline = || {
        let (text, mut at) = (black_box(rows.as_bytes()), 0);
        let (mut total, mut least, mut skipped) = (0, u64::MAX, None);
        for row in 0..SHAPE.rows() {
            for pair in 0..SHAPE.cols() / 2 {
                let [left, right] = next_two(text, &mut at);
                total += left + right;
                let skippable = if row % 2 == 1 { left } else { right };
                if skippable < least {
                    (least, skipped) = (skippable, Some(Cell::new(row, 2 * pair + 1 - row % 2)));
                }
            }
        }
        (u128::from(total - least), skipped)
    };
    let text = format!("{SIDE} {SIDE}\n{rows}");
    compare(criterion, group, baseline, || {
        let best = snake_path::text::solve_cases(text.as_bytes()).next().unwrap().unwrap();
        (best.total(), best.skipped().next())
    });
}

fn coasters(criterion: &mut Criterion) {
    coaster(criterion, "solve_text_random_weights", &random_rows(1..1000), two_short_numbers);
    // Each of these is the cheapest so far, so the library cannot just add them up.
    let mut falling = (1..=SHAPE.area()).rev();
    let falling = rows(|| falling.next().unwrap());
    coaster(criterion, "solve_text_falling_weights", &falling, two_numbers::<false>);
}

/// Both sides check the arrows and pack them into bits; the answer is how many point right.
fn arrows(criterion: &mut Criterion) {
    const LOW_BITS: u64 = 0x0001_0001_0001_0001;
    let text = random_rows(0..2);
    let baseline = || {
        let (mut rights, mut faults) = (0, 0);
        for row in black_box(text.as_bytes()).chunks_exact(2 * SIDE) {
            for piece in row.chunks(128) {
                let mut bits = 0;
                for (index, &bytes) in piece.as_chunks().0.iter().enumerate() {
                    let word = u64::from_le_bytes(bytes);
                    faults |= (word ^ u64::from_le_bytes(*b"0 0 0 0 ")) & (0xFE * LOW_BITS);
                    let four = (word & LOW_BITS).wrapping_mul(0x1000_2000_4000_8000) >> 60;
                    bits |= four << (4 * index);
                }
                rights += u64::from(bits.count_ones());
            }
        }
        assert_eq!(faults, 0);
        rights
    };
    compare(criterion, "parse_arrows", baseline, || {
        let mut rights = 0;
        let mut add = |words: &[u64], count: usize| {
            for (word, start) in words.iter().zip((0..count).step_by(64)) {
                rights += u64::from((word << (64 - (count - start).min(64))).count_ones());
            }
            Ok(())
        };
        let names = BitNames { bit: "an arrow", row: "a row" };
        Lexer::new(&mut text.as_bytes()).bit_rows(SHAPE, &names, &mut add).unwrap();
        rights
    });
}

fn moves(criterion: &mut Criterion) {
    let moves = wander(shape(100_000, 100_000), Cell::new(0, 0), 300_000, "UDDLRR", |_| true);
    let text: String = moves.iter().map(|direction| direction.letter()).collect();
    let table: [Direction; 256] = std::array::from_fn(|byte| {
        Direction::from_letter(byte as u8 as char).unwrap_or(Direction::Up)
    });
    let baseline =
        || black_box(&text).bytes().map(|byte| table[usize::from(byte)]).collect::<Vec<_>>();
    compare(criterion, "parse_moves", baseline, || {
        let mut moves = Vec::with_capacity(text.len());
        let mut input = text.as_bytes();
        let mut lexer = Lexer::new(&mut input);
        while let piece @ [_, ..] = lexer.next_moves(u64::MAX).unwrap() {
            moves.extend_from_slice(piece);
        }
        moves
    });
}

pub(crate) fn all(criterion: &mut Criterion) {
    all_numbers(criterion);
    coasters(criterion);
    arrows(criterion);
    moves(criterion);
}
