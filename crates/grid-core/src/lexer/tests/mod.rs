//! The vector kernels against the scalar lexer, wherever the buffer happens to end.

mod grids;
mod layouts;

use std::io::{self, Read};
use std::prelude::rust_2024::*;
use std::{format, vec};

use quickcheck::{Gen, QuickCheck};

use super::{BitNames, Lexer, TextError};
use crate::Shape;
use crate::backend::Backend;

/// Hands out the text in pieces of the given lengths, over and over. A length of 0 is an
/// interrupted read.
struct Pieces<'a>(&'a [u8], core::iter::Cycle<vec::IntoIter<usize>>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.next().unwrap().min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            len => self.0.read(&mut buffer[..len]),
        }
    }
}

fn lexer_on(backend: Backend, reader: &mut dyn Read) -> Lexer<'_> {
    let mut lexer = Lexer::new(reader);
    lexer.backend = backend;
    lexer
}

type Format = fn(&mut Lexer<'_>, Shape, &mut Vec<u64>) -> Result<(), TextError>;

const NUMBERS: Format = |lexer, shape, values| {
    lexer.number_rows(shape, "a number", &mut |_, numbers| {
        values.extend(numbers);
        Ok(None)
    })
};

const BITS: Format = |lexer, shape, values| {
    lexer.bit_rows(shape, &BitNames { bit: "a bit", row: "no gap" }, &mut |words, count| {
        values.extend((0..count).map(|bit| words[bit / 64] >> (bit % 64) & 1));
        Ok(())
    })
};

/// As many moves as the shape has cells.
const MOVES: Format = |lexer, shape, values| {
    while let left @ 1.. = shape.area() - values.len() as u64 {
        let moves = lexer.next_moves(left)?;
        if moves.is_empty() {
            return lexer.check_values(shape.area(), values.len() as u64);
        }
        values.extend(moves.iter().map(|&direction| direction as u64));
    }
    Ok(())
};

fn read(
    format: Format,
    text: &[u8],
    shape: Shape,
    backend: Backend,
    cuts: Vec<usize>,
) -> Result<Vec<u64>, String> {
    let mut pieces = Pieces(text, cuts.into_iter().cycle());
    let mut lexer = lexer_on(backend, &mut pieces);
    let mut values = Vec::new();
    let outcome = format(&mut lexer, shape, &mut values);
    assert!(values.len() as u64 <= shape.area());
    outcome.map(|()| values).map_err(|error| error.to_string())
}

/// For each `(place, kind)`, inserts a piece of text there, or replaces the byte there by it.
fn spoil(text: &mut Vec<u8>, damage: &[(u16, u8)]) {
    const DAMAGE: &str = " |,|;;| ,|\n|\r|\t|\u{a0}|\u{3000}|\u{e9}|0|2|123456789|-|.|x|\0|d| 7 |";
    let kinds: Vec<&str> = DAMAGE.split('|').collect();
    for &(place, kind) in damage {
        let place = usize::from(place) % text.len();
        let replaced = usize::from(kind >= 128);
        text.splice(place..place + replaced, kinds[usize::from(kind) % kinds.len()].bytes());
    }
}

/// Writes `values` as three rows, damages the text in up to two places, and reads it every way.
fn agree(format: Format, values: &[(u64, String)], gap: &str, damage: &[(u16, u8)], cuts: &[u8]) {
    let Ok(shape) = Shape::new(3, values.len() as u32) else { return };
    let row = values.iter().map(|(_, word)| word.as_str()).collect::<Vec<_>>().join(gap);
    let mut text = format!("{row}\r\n {row};;\n\n{row}").into_bytes();
    let damage = &damage[..damage.len() % 3];
    spoil(&mut text, damage);
    let scalar = read(format, &text, shape, Backend::Plain, vec![usize::MAX]);
    if damage.is_empty() {
        let row: Vec<u64> = values.iter().map(|(value, _)| *value).collect();
        assert_eq!(scalar, Ok(row.repeat(3)));
    }
    let cuts: Vec<usize> = cuts.iter().map(|&cut| cut.into()).chain([1]).collect();
    for backend in Backend::all() {
        for cuts in [cuts.clone(), vec![usize::MAX]] {
            let fast = read(format, &text, shape, backend, cuts);
            assert_eq!(fast, scalar, "{backend:?} on {:?}", String::from_utf8_lossy(&text));
        }
    }
}

type Property = fn(Vec<u64>, u8, Vec<(u16, u8)>, Vec<u8>);

fn check(property: Property) {
    QuickCheck::new().rng(Gen::from_size_and_seed(300, 7)).tests(1500).quickcheck(property);
}

const GAPS: [&str; 8] = ["", " ", ",", ";", "\t", ", ", "   ", " \u{a0};"];

#[test]
fn numbers_agree() {
    check(|seeds, style, damage, cuts| {
        let digits = [1, 2, 3, 4, 5, 8, 9, 19][usize::from(style) % 8];
        let number = |seed: &u64| seed % 10_u64.pow(digits - (seed >> 40) as u32 % digits.min(3));
        let values: Vec<_> = seeds.iter().map(number).map(|n| (n, n.to_string())).collect();
        agree(NUMBERS, &values, GAPS[1 + usize::from(style / 8) % 7], &damage, &cuts);
    });
}

#[test]
fn bits_agree() {
    check(|seeds, style, damage, cuts| {
        let values: Vec<_> = seeds.iter().map(|seed| (seed % 2, (seed % 2).to_string())).collect();
        agree(BITS, &values, GAPS[usize::from(style) % 8], &damage, &cuts);
    });
}

#[test]
fn moves_agree() {
    check(|seeds, style, damage, cuts| {
        let letter = |seed: &u64| (seed % 4, "UDLRudlr"[*seed as usize % 8..][..1].to_string());
        let values: Vec<_> = seeds.iter().map(letter).collect();
        let gap = GAPS[usize::from(style % 16).saturating_sub(8)];
        agree(MOVES, &values, gap, &damage, &cuts);
    });
}

#[test]
fn every_byte_is_judged_alike_in_every_lane() {
    for (format, unit) in [(NUMBERS, "12 "), (BITS, "1 "), (BITS, "0"), (MOVES, "R")] {
        let shape = Shape::new(1, 140).unwrap();
        for (byte, place) in
            (0..=255).flat_map(|byte| [0, 1, 62, 63, 64, 127, 128].map(|p| (byte, p)))
        {
            let mut text = unit.repeat(140).into_bytes();
            text[place] = byte;
            let mut results =
                Backend::all().map(|b| read(format, &text, shape, b, vec![usize::MAX]));
            let scalar = results.next().unwrap();
            assert!(results.all(|fast| fast == scalar), "{byte} at {place} among {unit:?}");
        }
    }
}

#[test]
fn rows_longer_than_the_buffer_are_read_whole() {
    let shape = Shape::new(1, 100_000).unwrap();
    for (format, unit, value) in
        [(NUMBERS, "407 ", 407), (BITS, "1,", 1), (BITS, "1", 1), (MOVES, "L", 2)]
    {
        for backend in Backend::all() {
            let values =
                read(format, unit.repeat(100_000).as_bytes(), shape, backend, vec![usize::MAX]);
            assert_eq!(values, Ok(vec![value; 100_000]));
        }
    }
}

#[test]
fn long_rows_are_counted_and_endless_ones_cut_off() {
    let shape = Shape::new(1, 700).unwrap();
    for (format, unit) in [(NUMBERS, "1 "), (BITS, "1 "), (BITS, "1")] {
        // The text from the first surplus value to the line's end is 64 KiB, and then a value more.
        let most = 700 + (1 << 16) / unit.len();
        for (len, found) in [(701, "701"), (most, &most.to_string()), (most + 1, "more")] {
            let text = unit.repeat(len) + "\n";
            for (backend, cut) in Backend::all().flat_map(|b| [(b, 77), (b, usize::MAX)]) {
                let outcome = read(format, text.as_bytes(), shape, backend, vec![cut]);
                assert_eq!(outcome, Err(format!("line 1: expected 700 values, found {found}")));
            }
        }
    }
}

#[test]
fn a_limit_is_exact_and_ends_with_its_call() {
    let text = format!("{}7 8", " ".repeat(50_000));
    let word = |lexer: &mut Lexer<'_>| lexer.next_word().unwrap();
    for cut in [1, 1000, usize::MAX] {
        let pieces = || Pieces(text.as_bytes(), vec![cut].into_iter().cycle());
        assert_eq!(Lexer::new(&mut pieces()).within(50_000, word), None);
        let mut pieces = pieces();
        let mut lexer = Lexer::new(&mut pieces);
        assert_eq!(lexer.within(50_001, word), Some(Some("7".into())));
        assert_eq!([word(&mut lexer), word(&mut lexer)], [Some("8".into()), None]);
    }
}
