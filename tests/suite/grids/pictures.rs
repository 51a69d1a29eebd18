//! What goes into a picture, and what is refused.

use crate::support::shape;
use grid_core::{Cell, Direction, GridError, Picture};

#[test]
fn labels_stay_text() {
    let label = "</text><b>&\u{1b}\0";
    let svg = Picture::new(shape(1, 1)).unwrap().labels(|_| label).to_string();
    assert!(svg.contains("&lt;/text&gt;&lt;b&gt;&amp;\u{fffd}\u{fffd}"), "{svg}");
    let svg = Picture::new(shape(1, 1)).unwrap().labels(|_| "9".repeat(5000)).to_string();
    assert!(svg.contains(&format!("{}…", "9".repeat(19))) && !svg.contains(&"9".repeat(20)));
}

#[test]
fn routes_join_the_centres_of_cells() {
    let picture = || Picture::new(shape(2, 3)).unwrap();
    let svg =
        picture().route([Cell::new(0, 0), Cell::new(1, 2), Cell::new(1, 3)]).unwrap().to_string();
    assert!(svg.contains("M20,20 L100,60 L140,60"), "{svg}");
    assert_eq!(picture().route([]).unwrap().to_string(), picture().to_string());
    assert!(matches!(picture().route([Cell::new(3, 0)]), Err(GridError::CellOutside { .. })));
    assert!(matches!(picture().cross(Cell::new(2, 0)), Err(GridError::CellOutside { .. })));
    assert!(matches!(
        picture().route(std::iter::repeat(Cell::new(0, 0))),
        Err(GridError::TooManyCells { .. })
    ));
}

#[test]
fn shading_takes_any_float() {
    let values = [f64::NAN, -3.0, 0.0, 1.0, 2.0, f64::INFINITY];
    let svg =
        Picture::new(shape(1, 6)).unwrap().shading(|cell| values[cell.col as usize]).to_string();
    assert!(svg.contains(r#"d="M3 0h1v1h-1z" fill-opacity="0.30""#), "{svg}");
    assert!(svg.contains(r#"d="M4 0h1v1h-1zM5 0h1v1h-1z" fill-opacity="0.60""#), "{svg}");
    assert_eq!(svg.matches("h1v1").count(), 3);
}

#[test]
fn large_pictures_lose_their_labels_and_larger_ones_are_refused() {
    let drawn = |side| {
        Picture::new(shape(side, side)).map(|picture| {
            picture.shading(|_| 1.0).arrows(|_| Direction::Up).labels(|_| 7).to_string()
        })
    };
    assert_eq!(drawn(32).unwrap().matches("<text").count(), 1024);
    assert!(!drawn(33).unwrap().contains("<text"));
    assert!(drawn(256).unwrap().len() < 1_200_000);
    assert_eq!(drawn(257), Err(GridError::TooManyCells { cells: 66_049, limit: 65_536 }));
}

#[test]
fn a_full_size_picture_keeps_its_labels() {
    let svg = Picture::full_size(shape(2, 64)).unwrap().labels(|_| 7).to_string();
    assert_eq!(svg.matches("<text").count(), 128);
    assert!(svg.contains(r#"width="3930""#), "{:.200}", svg);
    assert!(Picture::full_size(shape(257, 256)).is_err());
}
