//! The public readers on contest-sized text in memory, beside loops that take only single separators.

use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use grid_core::scanner::Scanner;
use grid_core::{Cell, Shape};

use crate::support::{add_textbook, compare};
use crate::textbook;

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

/// Reads a grid of numbers of up to `digits` digits. The baseline takes them by `next_two`.
fn numbers(
    criterion: &mut Criterion,
    digits: u32,
    next_two: impl Fn(&[u8], &mut usize) -> [u64; 2],
) {
    let text = random_rows(1..10_u64.pow(digits));
    let baseline = || {
        let (text, mut at) = (black_box(text.as_bytes()), 0);
        let mut numbers = Vec::with_capacity(SIDE * SIDE / 2);
        numbers.extend((0..SIDE * SIDE / 2).map(|_| next_two(text, &mut at)));
        numbers.into_flattened()
    };
    compare(criterion, &format!("read_numbers_{digits}_digits"), baseline, || {
        Scanner::new(&mut text.as_bytes()).number_grid(SHAPE, "a number").unwrap().into_vec()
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
    add_textbook(criterion, group, baseline(), || textbook::best_total(black_box(&text)));
}

fn coasters(criterion: &mut Criterion) {
    coaster(criterion, "solve_text_random_weights", &random_rows(1..1000), two_short_numbers);
    // Each of these is the cheapest so far, so the library cannot just add them up.
    let mut falling = (1..=SHAPE.area()).rev();
    let falling = rows(|| falling.next().unwrap());
    coaster(criterion, "solve_text_falling_weights", &falling, two_numbers::<false>);
}

/// From text to the exit of day 10^7. The baseline checks and converts a band of rows at a time.
#[cfg(feature = "std")]
fn commute(criterion: &mut Criterion) {
    use grid_toggle_walk::{Exit, text::solve_cases};

    use crate::support::compare_forms;
    use crate::toggle_loops::{BAND, Sweep};

    let (rows, day) = (random_rows(0..2), 10_000_000);
    let baseline = || {
        let side = black_box(SIDE);
        let (mut sweep, mut band) = (Sweep::new(side, black_box(day) - 1), vec![0; BAND * side]);
        let (mut exit, mut faults) = (None, 0);
        let bands = black_box(rows.as_bytes()).chunks_exact(2 * BAND * side);
        for (text, top) in bands.zip((0..).step_by(BAND)) {
            for (arrow, &pair) in band.iter_mut().zip(text.as_chunks().0) {
                *arrow = u16::from_le_bytes(pair) as u8 ^ b'0';
                faults |= *arrow;
            }
            exit = exit.or_else(|| sweep.trace(&band).map(|row| Exit::Right { row: top + row }));
        }
        assert!(faults <= 1);
        exit.unwrap_or(Exit::Bottom { col: sweep.walker as u32 })
    };
    let text = format!("{SIDE} {SIDE} {day}\n{rows}");
    let solve = |text: &String| solve_cases(text.as_bytes()).next().unwrap().unwrap().1;
    compare(criterion, "solve_text_arrows", baseline, || solve(&text));
    let with_commas = format!("{SIDE} {SIDE} {day}\n{}", rows.trim_end().replace(' ', ", "));
    compare_forms(criterion, "form_arrows_with_commas", [text, with_commas], solve);
}

/// From text to the sum along 300,000 moves. The baseline checks and converts the letters by
/// comparisons, which the compiler vectorises.
#[cfg(feature = "std")]
fn rabbit(criterion: &mut Criterion) {
    use grid_core::Direction;
    use zigzag_diagonal::text::solve_cases;

    use crate::support::{compare_forms, shape, wander};
    use crate::walk_loops::rank_sum;

    let (side, start) = (100_000, Cell::new(0, 0));
    let moves = wander(shape(side, side), start, 300_000, "UDDLRR", |_| true);
    let letters: String = moves.iter().map(|direction| direction.letter()).collect();
    let baseline = || {
        let (mut moves, mut all_are_moves) = (vec![Direction::Up; letters.len()], true);
        for (direction, letter) in moves.iter_mut().zip(black_box(&letters).bytes()) {
            let (down, left, right) = (letter == b'D', letter == b'L', letter == b'R');
            all_are_moves &= (letter == b'U') | down | left | right;
            *direction = match u8::from(down | right) + 2 * u8::from(left | right) {
                0 => Direction::Up,
                1 => Direction::Down,
                2 => Direction::Left,
                _ => Direction::Right,
            };
        }
        assert!(all_are_moves);
        // The contest numbers its cells from 1.
        rank_sum::<false>(black_box(side.into()), start, &moves) + moves.len() as u128 + 1
    };
    let text = format!("{side} {}\n{letters}", letters.len());
    let solve = |text: &String| solve_cases(text.as_bytes()).next().unwrap().unwrap();
    compare(criterion, "solve_text_moves", baseline, || solve(&text));
    let lines = letters.as_bytes().chunks(80).map(|line| str::from_utf8(line).unwrap());
    let wrapped = format!("{side} {}\n{}", letters.len(), Vec::from_iter(lines).join("\n"));
    compare_forms(criterion, "form_moves_wrapped", [text, wrapped], solve);
}

pub(crate) fn all(criterion: &mut Criterion) {
    all_numbers(criterion);
    coasters(criterion);
    #[cfg(feature = "std")]
    {
        commute(criterion);
        rabbit(criterion);
    }
}
