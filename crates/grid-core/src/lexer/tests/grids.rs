//! Grids of numbers, in which the kernels pass line ends and add numbers up.

use super::*;

/// The index and value of each number below `threshold`, then the count and the total's two halves.
fn summary(lexer: &mut Lexer<'_>, shape: Shape, threshold: u64) -> Result<Vec<u64>, TextError> {
    let (mut summary, mut count, mut total) = (Vec::new(), 0, 0);
    lexer.number_rows(shape, "a number", &mut |sum, numbers| {
        (count, total) = (count + sum.count, total + sum.total);
        for &number in numbers {
            summary.extend([count, number].into_iter().filter(|_| number < threshold));
            (count, total) = (count + 1, total + u128::from(number));
        }
        assert!(count <= shape.area());
        Ok(Some(threshold))
    })?;
    Ok([summary, vec![count, (total >> 64) as u64, total as u64]].concat())
}

/// Every backend gives the summary, or the error, that follows from the scalar lexer's numbers.
fn summaries_agree(text: &[u8], shape: Shape, threshold: u64, cuts: &[usize]) {
    let expected = read(NUMBERS, text, shape, Backend::Plain, vec![usize::MAX]).map(|numbers| {
        let total: u128 = numbers.iter().copied().map(u128::from).sum();
        let low = (0..).zip(numbers).filter(|&(_, number)| number < threshold);
        let low = low.flat_map(|(index, number)| [index, number]);
        low.chain([shape.area(), (total >> 64) as u64, total as u64]).collect()
    });
    for backend in Backend::all() {
        let mut pieces = Pieces(text, Vec::from(cuts).into_iter().cycle());
        let found = summary(&mut lexer_on(backend, &mut pieces), shape, threshold);
        let text = String::from_utf8_lossy(text);
        assert_eq!(
            found.map_err(|e| e.to_string()),
            expected,
            "{backend:?}, {threshold} on {text:?}"
        );
    }
}

fn numbers_agree(text: &[u8], shape: Shape, cuts: &[usize]) {
    let scalar = read(NUMBERS, text, shape, Backend::Plain, vec![usize::MAX]);
    for backend in Backend::all() {
        let fast = read(NUMBERS, text, shape, backend, cuts.into());
        assert_eq!(fast, scalar, "{backend:?} on {:?}", String::from_utf8_lossy(text));
    }
}

#[test]
fn grids_of_any_width_and_number_length_agree() {
    check(|seeds, style, damage, cuts| {
        let [width, length, layout, ..] = seeds[..] else { return };
        let cols = 1 + (width % 1009) as usize % [3, 20, 99][usize::from(style) % 3];
        let Ok(shape) = Shape::new((seeds.len() / cols) as u32, cols as u32) else { return };
        let digits = 1 + (length % 1009) as u32 % [4, 11, 20][usize::from(style / 3) % 3];
        let number = |seed: &u64| {
            let seed = (seed ^ width).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            seed % 10_u64.saturating_pow(digits - u32::from(seed >> 60 == 0))
        };
        let gap = [" ", " ", "\t", ",", "; "][layout as usize % 5];
        let end = ["\n", "\n", "\r\n", "\r", ",\n", " \r\n ", "\n\n"][layout as usize % 7];
        let numbers: Vec<u64> = seeds.iter().map(number).collect();
        let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
        // The rest looks like more rows, and must be left alone.
        let rows = words.chunks(cols).chain(words.chunks(cols)).map(|row| row.join(gap) + end);
        let mut text = rows.collect::<String>().into_bytes();
        let whole = read(NUMBERS, &text, shape, Backend::best(), vec![usize::MAX]);
        assert_eq!(whole.unwrap(), numbers[..shape.area() as usize]);

        spoil(&mut text, &damage[..damage.len() % 3]);
        let mut sorted = numbers;
        sorted.sort_unstable();
        let cuts: Vec<usize> = cuts.iter().map(|&cut| 3 * usize::from(cut)).chain([1]).collect();
        for cuts in [&cuts[..], &[usize::MAX]] {
            numbers_agree(&text, shape, cuts);
            for threshold in [0, sorted[0], sorted[0].saturating_add(1), sorted[2]] {
                summaries_agree(&text, shape, threshold, cuts);
            }
        }
    });
}

#[test]
fn one_odd_word_is_noticed_in_every_lane() {
    let max = u64::MAX.to_string();
    let (past_max, padded) = ("18446744073709551616", format!("{:0>24} 0{:0>24} {:0>40}", 1, 2, 3));
    let words = ["", "5 5", "\n", "\r", "\r\n", ",", "0", "4", "54", "455", "545", "554", "1000"];
    let long = ["0554", "555554", "1000000", "9999999999", "10000000000", &max, past_max];
    for threshold in [5, 555, 555_555, 5_555_555_555] {
        let shape = Shape::new(30, 5).unwrap();
        for word in words.into_iter().chain(long).chain(padded.split(' ')) {
            for shift in 0..64 {
                let row = |word: &str| {
                    format!("{threshold} {threshold} {threshold} {threshold} {word}\r\n")
                };
                let usual = row(&threshold.to_string());
                let (gap, after) = (" ".repeat(shift), usual.repeat(9));
                let text = format!("{}{gap}{}{after}", usual.repeat(20), row(word));
                numbers_agree(text.as_bytes(), shape, &[usize::MAX]);
                summaries_agree(text.as_bytes(), shape, threshold, &[usize::MAX]);
            }
        }
    }
}

#[test]
fn sums_hold_a_full_buffer_of_nines() {
    for word in ["9", "99", "999", "999999", "9999999999"] {
        let text = format!("{word:<16}").repeat(9000) + &format!("{word} ").repeat(41_000);
        summaries_agree(text.as_bytes(), Shape::new(1, 50_000).unwrap(), 9, &[usize::MAX]);
    }
}

#[test]
fn regular_text_is_summed_and_not_listed() {
    for (word, end) in [("12", "\n"), ("12345", "\r\n"), ("123456789", ",\n")] {
        let text = format!("{word} {word},{word}{end}").repeat(1000);
        for backend in Backend::all().filter(|backend| !format!("{backend:?}").contains("Sse2")) {
            let mut listed = 0;
            let mut count = |_, numbers: &[u64]| {
                listed += numbers.len();
                Ok(Some(12))
            };
            let mut input = text.as_bytes();
            let mut lexer = lexer_on(backend, &mut input);
            lexer.number_rows(Shape::new(1000, 3).unwrap(), "a number", &mut count).unwrap();
            assert!(listed < 100 && lexer.line() == 1000, "{backend:?}: {listed}");
        }
    }
}
