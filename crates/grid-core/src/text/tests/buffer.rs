//! Limits and looking ahead, wherever the reads happen to end.

use super::*;

fn scanner(text: &str, cut: usize) -> Scanner<Pieces<'_>> {
    Scanner::new(Pieces(text.as_bytes(), vec![cut].into_iter().cycle()))
}

fn words(scanner: &mut Scanner<Pieces<'_>>, count: usize) -> Vec<(u64, String)> {
    let next = || scanner.next_word().unwrap().map(|word| (scanner.line(), word));
    core::iter::from_fn(next).take(count).collect()
}

#[test]
fn a_look_ahead_changes_nothing_that_is_read_later() {
    let text: String = (0..30_000).map(|number| format!("{number}\r\n")).collect();
    let all = words(&mut scanner(&text, usize::MAX), usize::MAX);
    assert_eq!(all.last(), Some(&(30_000, "29999".into())));
    for cut in [1, 1000, usize::MAX] {
        let mut scanner = scanner(&text, cut);
        let mut rest = &all[..];
        for (ahead, taken) in [(3, 1), (20_000, 7000), (5, 5), (usize::MAX, 1), (0, usize::MAX)] {
            let seen = scanner.look_ahead(|scanner| words(scanner, ahead));
            assert!(seen == rest[..ahead.min(rest.len())]);
            assert!(words(&mut scanner, taken) == rest.split_off(..taken.min(rest.len())).unwrap());
        }
    }
}

#[test]
fn a_limit_is_exact_and_ends_with_its_call() {
    let text = format!("{}7 8", " ".repeat(50_000));
    for cut in [1, 1000, usize::MAX] {
        assert_eq!(scanner(&text, cut).within(50_000, |scanner| words(scanner, 1)), None);
        let mut scanner = scanner(&text, cut);
        let first = scanner.within(50_001, |scanner| words(scanner, 1));
        assert_eq!(first, Some(vec![(1, "7".into())]));
        assert_eq!(words(&mut scanner, 9), [(1, "8".into())]);
    }
}
