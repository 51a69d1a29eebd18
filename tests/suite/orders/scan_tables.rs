//! Layouts with gaps.

use crate::support::{check, shape, shapes_up_to};
use grid_core::{Cell, GridError, GridView, GridViewMut, ScanTable, Shape};

/// Checks a table against a search of its slots, and copies every range at two strides.
fn matches_its_slots(shape: Shape, slots: &[Option<Cell>]) {
    let table = ScanTable::new(shape, slots.iter().copied()).unwrap();
    assert_eq!((table.shape(), table.len()), (shape, slots.len()));
    assert_eq!(table.is_empty(), slots.is_empty());
    assert!(table.slots().eq(slots.iter().copied()));
    assert_eq!((table.cell(slots.len() as u64), table.cell(1 << 32)), (None, None));
    for cell in crate::support::shape(shape.rows() + 1, shape.cols() + 1).cells() {
        let rank = slots.iter().position(|&slot| slot == Some(cell));
        assert_eq!(table.rank(cell), rank.map(|rank| rank as u64));
    }
    let ranges = (0..=slots.len()).flat_map(|end| (0..=end).map(move |start| start..end));
    for (range, padding) in ranges.flat_map(|range| [(range.clone(), 0), (range, 2)]) {
        let stride = shape.cols() as usize + padding;
        let image: Vec<usize> = (1..=shape.rows() as usize * stride).collect();
        let (mut expected, mut expected_image) = (vec![0; range.len()], vec![0; image.len()]);
        for (value, slot) in expected.iter_mut().zip(&slots[range.clone()]) {
            if let Some(offset) = slot.map(|cell| cell.row as usize * stride + cell.col as usize) {
                (*value, expected_image[offset]) = (image[offset], image[offset]);
            }
        }
        let ranks = range.start as u64..range.end as u64;
        let (mut scanned, mut restored) = (vec![0; range.len()], vec![0; image.len()]);
        let view = GridView::with_stride(&image, shape, stride).unwrap();
        table.gather(view, ranks.clone(), &mut scanned).unwrap();
        let junk_in_gaps = Vec::from_iter(expected.iter().map(|&value| value.max(1)));
        let view = GridViewMut::with_stride(&mut restored, shape, stride).unwrap();
        table.scatter(&junk_in_gaps, ranks, view).unwrap();
        assert_eq!((scanned, restored), (expected, expected_image));
    }
}

#[test]
fn every_table_of_up_to_four_slots() {
    for shape in shapes_up_to(2) {
        let choices = Vec::from_iter(shape.cells().map(Some).chain([None]));
        for (len, code) in (0..=4).flat_map(|len| (0..5_usize.pow(len)).map(move |n| (len, n))) {
            let slot = |place| choices[code / 5_usize.pow(place) % 5 % choices.len()];
            let slots = Vec::from_iter((0..len).map(slot));
            let repeat = slots.iter().enumerate().find_map(|(second, &slot)| {
                let first = slots[..second].iter().position(|&earlier| earlier == slot)? as u64;
                Some(GridError::RepeatedCell { cell: slot?, first, second: second as u64 })
            });
            match repeat {
                Some(error) => assert_eq!(ScanTable::new(shape, slots), Err(error)),
                None => matches_its_slots(shape, &slots),
            }
        }
    }
}

#[test]
fn random_tables() {
    fn property(rows: u8, cols: u8, seed: u64) {
        let shape = shape(u32::from(rows % 6) + 1, u32::from(cols % 6) + 1);
        let mut slots = Vec::from_iter(shape.cells().map(Some).chain([None; 4]));
        let mut random = fastrand::Rng::with_seed(seed);
        random.shuffle(&mut slots);
        matches_its_slots(shape, &slots[random.usize(..slots.len())..]);
    }
    check(100, property as fn(_, _, _));
}

#[test]
fn tables_refuse_misfits() {
    let (pair, cell, limit) = (shape(1, 2), Cell::new(1, 0), u32::MAX.into());
    assert_eq!(ScanTable::new(pair, [cell]), Err(GridError::CellOutside { cell, shape: pair }));
    let vast = ScanTable::new(shape(1 << 16, 1 << 16), [cell]);
    assert_eq!(vast, Err(GridError::TooManyCells { cells: 1 << 32, limit }));
    let endless = ScanTable::new(pair, std::iter::repeat(None));
    assert_eq!(
        endless,
        Err(GridError::TooManyCells { cells: usize::MAX as u64, limit: limit - 1 })
    );

    let table = ScanTable::new(pair, [None, Some(Cell::new(0, 1)), None]).unwrap();
    let view = GridView::new(&[1, 2], pair).unwrap();
    let outside = GridError::RanksOutside { start: 0, end: 4, area: 3 };
    assert_eq!(table.gather(view, ..4, &mut [0; 4]), Err(outside));
    let short = GridError::WrongLength { expected: 3, found: 2 };
    assert_eq!(table.gather(view, .., &mut [0; 2]), Err(short));
    let wrong = GridError::WrongShape { expected: pair, found: shape(2, 1) };
    let outcome = table.scatter(&[0; 3], .., GridViewMut::new(&mut [0; 2], shape(2, 1)).unwrap());
    assert_eq!(outcome, Err(wrong));
}

#[test]
fn every_map_of_four_cells_and_five_lights() {
    let (square, cells) = (shape(2, 2), Vec::from_iter(shape(2, 2).cells()));
    for code in 0..6_u64.pow(4) {
        let map = [0, 1, 2, 3].map(|place| (code / 6_u64.pow(place) % 6).checked_sub(1));
        let first_with = |rank| map.iter().position(|&it| it == Some(rank)).map(|at| cells[at]);
        let repeat = map.iter().zip(&cells).find_map(|(&rank, &second)| {
            let first = first_with(rank?).filter(|&first| first != second)?;
            Some(GridError::RepeatedRank { rank: rank?, first, second })
        });
        let len = map.iter().flatten().max().map_or(0, |last| last + 1);
        let expected = repeat.map_or(ScanTable::new(square, (0..len).map(first_with)), Err);
        assert_eq!(ScanTable::from_ranks(square, map), expected);
    }
}

#[test]
fn maps_refuse_misfits() {
    let (pair, cell, limit) = (shape(1, 2), Cell::new(0, 1), (1 << 20) + 2);
    assert_eq!(ScanTable::from_ranks(pair, [0, limit - 1]).unwrap().len() as u64, limit);
    for rank in [limit, 1 << 32, u64::MAX] {
        let refusal = GridError::RankTooLarge { cell, rank, limit };
        assert_eq!(ScanTable::from_ranks(pair, [0, rank]), Err(refusal));
    }
    let twice = ScanTable::from_ranks(pair, [7, 7]).unwrap_err();
    assert_eq!(twice.to_string(), "rank 7 is given to cell (0, 0) and again to cell (0, 1)");

    let wrong = |expected, found| Err(GridError::WrongLength { expected, found });
    assert_eq!(ScanTable::from_ranks(pair, [0]), wrong(2, 1));
    assert_eq!(ScanTable::from_ranks(pair, 0..5), wrong(2, 5));
    assert_eq!(ScanTable::from_ranks(pair, std::iter::from_fn(|| Some(None))), wrong(2, 3));
    assert_eq!(ScanTable::from_ranks(shape(1, u32::MAX), [0]), wrong(u32::MAX.into(), 1));
    let vast = GridError::TooManyCells { cells: 1 << 32, limit: u32::MAX.into() };
    assert_eq!(ScanTable::from_ranks(shape(1 << 16, 1 << 16), [0]), Err(vast));
}
