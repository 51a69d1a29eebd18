//! Each parser alone, on contest-sized text in memory, beside a byte loop that checks nothing.

mod support;

use std::hint::black_box;

use criterion::Criterion;
use fastrand::Rng;
use grid_core::internal::Scanner;
use grid_core::{Cell, Direction, Shape};
use support::{compare, shape, wander};

const SHAPE: Shape = Shape::fixed::<1000, 1000>();

fn rows(values: std::ops::Range<u64>) -> String {
    let mut random = Rng::with_seed(1);
    let mut row =
        || (0..SHAPE.cols()).map(|_| random.u64(values.clone()).to_string()).collect::<Vec<_>>();
    (0..SHAPE.rows()).map(|_| row().join(" ") + "\n").collect()
}

fn sum_of_numbers(text: &str) -> u64 {
    let (mut sum, mut number) = (0_u64, 0);
    for byte in black_box(text).bytes() {
        if byte >= b'0' {
            number = number * 10 + u64::from(byte - b'0');
        } else {
            (sum, number) = (sum.wrapping_add(number), 0);
        }
    }
    sum
}

fn numbers(criterion: &mut Criterion) {
    for digits in [3, 6, 9, 18] {
        let text = rows(1..10_u64.pow(digits));
        compare(
            criterion,
            &format!("parse_numbers_{digits}_digits"),
            || sum_of_numbers(&text),
            || {
                let mut sum = 0_u64;
                let add = |numbers: &[u64]| {
                    sum = numbers.iter().fold(sum, |sum, &number| sum.wrapping_add(number));
                    Ok(())
                };
                Scanner::new(text.as_bytes()).number_rows(SHAPE, add).unwrap();
                sum
            },
        );
    }
}

fn arrows(criterion: &mut Criterion) {
    let text = rows(0..2);
    compare(
        criterion,
        "parse_arrows",
        || sum_of_numbers(&text),
        || {
            let mut sum = 0;
            let mut add = |words: &[u64], count: usize| {
                for (word, start) in words.iter().zip((0..count).step_by(64)) {
                    sum += u64::from((word << (64 - (count - start).min(64))).count_ones());
                }
            };
            Scanner::new(text.as_bytes())
                .rows(SHAPE, |scanner| scanner.arrow_row(1000, &mut add))
                .unwrap();
            sum
        },
    );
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
        let keep = |piece: &[Direction]| {
            moves.extend_from_slice(piece);
            Ok(())
        };
        Scanner::new(text.as_bytes()).moves(None, keep).unwrap();
        moves
    });
}

fn main() {
    support::run(&[numbers, arrows, moves]);
}
