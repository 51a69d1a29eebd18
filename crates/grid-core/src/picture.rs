//! SVG pictures of grids, orders and routes.

use core::fmt;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use svg::node::element::path::Data;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};

use crate::{Cell, Direction, GridError, Shape};

/// The side of a cell, in the picture's own units.
const UNIT: i32 = 40;
/// The longer side of a picture that is shrunk to fit a page.
const MOST_PIXELS: f64 = 1200.0;
/// The longest side that gets labels and arrows. Beyond it they would be too small to read.
const MOST_LABELLED: u32 = 32;
/// The most characters in a label.
const LONGEST_LABEL: usize = 20;
/// How many tints there are, besides blank.
const SHADES: usize = 16;

const PAPER: &str = "#fbfaf6";
const INK: &str = "#23303b";
const SHADE: &str = "#3f8fd2";
const ROUTE: &str = "#d9480f";

/// Draws a grid as an SVG document, with any of shading, arrows, labels and routes on it.
///
/// Print it to get the document, which reads well on light and dark pages. Each method adds to its
/// own layer, so the order of the calls does not matter. Arrows and labels are left out if a side
/// is longer than 32, unless you start with [`full_size`](Self::full_size).
///
/// Time and size are linear in the cells.
///
/// Needs the `svg` feature.
///
/// ```
/// use grid_core::{Cell, Picture, Shape};
///
/// let picture = Picture::new(Shape::new(3, 4)?)?
///     .labels(|cell| 4 * cell.row + cell.col)
///     .route([Cell::new(0, 0), Cell::new(0, 3), Cell::new(2, 3)])?;
/// assert!(picture.to_string().starts_with("<svg"));
/// Ok::<(), grid_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    shape: Shape,
    shrinks: bool,
    shading: Group,
    arrows: Group,
    routes: Group,
    labels: Group,
}

impl Picture {
    /// The most cells in a picture, and in each route on it.
    pub const MAX_CELLS: u64 = 1 << 16;

    /// An empty grid.
    ///
    /// # Errors
    /// [`GridError::TooManyCells`] above [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn new(shape: Shape) -> Result<Self, GridError> {
        shape.check_area(Self::MAX_CELLS)?;
        let lines = |colour: &str, width: i32| {
            let group =
                Group::new().set("fill", "none").set("stroke", colour).set("stroke-width", width);
            group.set("stroke-linecap", "round").set("stroke-linejoin", "round")
        };
        let labels = Group::new().set("fill", INK).set("font-family", "sans-serif");
        let shading = Group::new().set("fill", SHADE);
        let (arrows, routes) = (lines(INK, 1), lines(ROUTE, 4));
        Ok(Self { shape, shrinks: true, shading, arrows, routes, labels })
    }

    /// An empty grid that is never shrunk to fit a page, and so has arrows and labels at any size.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn full_size(shape: Shape) -> Result<Self, GridError> {
        Ok(Self { shrinks: false, ..Self::new(shape)? })
    }

    /// Tints each cell, from blank at 0 or less to darkest at the greatest value. NaN is blank.
    pub fn shading(mut self, value: impl FnMut(Cell) -> f64) -> Self {
        let values: Vec<f64> = cells(self.shape).map(value).collect();
        let greatest = values.iter().copied().filter(|value| value.is_finite()).fold(0.0, f64::max);
        // One path for each shade keeps a large picture small.
        let mut shades = [const { String::new() }; SHADES + 1];
        for (cell, value) in cells(self.shape).zip(values) {
            let shade = (value / greatest * SHADES as f64).ceil() as usize;
            shades[shade.min(SHADES)] += &format!("M{} {}h1v1h-1z", cell.col, cell.row);
        }
        for (shade, squares) in
            shades.into_iter().enumerate().skip(1).filter(|(_, d)| !d.is_empty())
        {
            let opacity = format!("{:.2}", 0.6 * shade as f64 / SHADES as f64);
            let path = Path::new().set("d", squares).set("fill-opacity", opacity);
            self.shading.append(path.set("transform", format!("scale({UNIT})")));
        }
        self
    }

    /// Draws a small arrow in each cell.
    pub fn arrows(mut self, mut direction: impl FnMut(Cell) -> Direction) -> Self {
        for cell in self.readable_cells() {
            let direction = direction(cell);
            let (x, y) = (direction.col_step(), direction.row_step());
            let (centre_x, centre_y) = centre(cell);
            // The shaft is 10 long, in the cell's bottom right. Then come the head's two strokes.
            let shaft =
                Data::new().move_to((centre_x + 11, centre_y + 11)).move_by((-5 * x, -5 * y));
            let head = shaft.line_by((10 * x, 10 * y)).move_by((-3 * (x + y), -3 * (x + y)));
            let head = head.line_by((3 * (x + y), 3 * (x + y))).line_by((3 * (y - x), 3 * (x - y)));
            self.arrows.append(Path::new().set("d", head));
        }
        self
    }

    /// Writes a label in each cell. It stays text whatever it holds, and is cut at 20 characters.
    pub fn labels<T: fmt::Display>(mut self, mut label: impl FnMut(Cell) -> T) -> Self {
        for cell in self.readable_cells() {
            // XML cannot hold most control characters, even escaped.
            let is_banned =
                |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
            let mut text: Vec<char> =
                label(cell).to_string().replace(is_banned, "\u{fffd}").chars().collect();
            if text.len() > LONGEST_LABEL {
                text.splice(LONGEST_LABEL - 1.., ['…']);
            }
            // The font size times the label's length. It is less at full size, to clear a route.
            let room = if self.shrinks { 54.0 } else { 24.0 };
            let size = format!("{:.1}", (room / text.len().max(1) as f64).min(11.0));
            let (x, y) = centre(cell);
            let text = Text::new(String::from_iter(text)).set("font-size", size);
            self.labels.append(text.set("x", x - 17).set("y", y - 7));
        }
        self
    }

    /// Joins the cells by a line, from a ring on the first to a dot on the last.
    ///
    /// A cell may lie just below or right of the grid, where a walker steps off.
    ///
    /// # Errors
    /// [`GridError::CellOutside`] for one further out, or [`GridError::TooManyCells`] as soon as
    /// there are more than [`MAX_CELLS`](Self::MAX_CELLS) after the first.
    pub fn route(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, GridError> {
        let (shape, limit) = (self.shape, Self::MAX_CELLS);
        let mut points = Vec::new();
        for (cell, cells) in cells.into_iter().zip(0..) {
            if cells > limit {
                return Err(GridError::TooManyCells { cells, limit });
            } else if cell.row > shape.rows() || cell.col > shape.cols() {
                return Err(GridError::CellOutside { cell, shape });
            }
            points.push(centre(cell));
        }
        if let (Some(&first), Some(&last)) = (points.first(), points.last()) {
            let line = points[1..]
                .iter()
                .fold(Data::new().move_to(first), |line, &point| line.line_to(point));
            let dot = |(x, y): (i32, i32)| Circle::new().set("cx", x).set("cy", y).set("r", 4);
            self.routes.append(Path::new().set("d", line));
            self.routes.append(dot(last).set("fill", ROUTE));
            self.routes.append(dot(first).set("fill", PAPER).set("stroke-width", 3));
        }
        Ok(self)
    }

    /// Crosses a cell out.
    ///
    /// # Errors
    /// [`GridError::CellOutside`].
    pub fn cross(mut self, cell: Cell) -> Result<Self, GridError> {
        self.shape.check_cell(cell)?;
        let start = Data::new().move_to(centre(cell)).move_by((-6, -4));
        let cross = start.line_by((12, 12)).move_by((-12, 0)).line_by((12, -12));
        self.arrows.append(Path::new().set("d", cross).set("stroke-width", 3));
        Ok(self)
    }

    /// All cells, or none if their contents would be too small to read.
    fn readable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let readable = !self.shrinks || self.shape.rows().max(self.shape.cols()) <= MOST_LABELLED;
        cells(self.shape).take_while(move |_| readable)
    }
}

fn cells(shape: Shape) -> impl Iterator<Item = Cell> {
    (0..).map_while(move |position| shape.cell(position))
}

/// The x and y of a cell's centre.
fn centre(cell: Cell) -> (i32, i32) {
    (cell.col as i32 * UNIT + UNIT / 2, cell.row as i32 * UNIT + UNIT / 2)
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.shape.rows() as i32, self.shape.cols() as i32);
        let margin = UNIT * 3 / 4;
        let (width, height) = (cols * UNIT + 2 * margin, rows * UNIT + 2 * margin);
        let most_pixels = if self.shrinks { MOST_PIXELS } else { f64::INFINITY };
        let scale = (most_pixels / f64::from(width.max(height))).min(1.5);
        let pixels = |units: i32| (f64::from(units) * scale).ceil();

        // Draw a background, so that the picture reads the same on light and dark pages.
        let paper =
            Rectangle::new().set("x", -margin).set("y", -margin).set("rx", 8).set("fill", PAPER);
        let mut lines = Data::new();
        for row in 0..=rows {
            lines = lines.move_to((0, row * UNIT)).horizontal_line_by(cols * UNIT);
        }
        for col in 0..=cols {
            lines = lines.move_to((col * UNIT, 0)).vertical_line_by(rows * UNIT);
        }
        let document = Document::new()
            .set("viewBox", (-margin, -margin, width, height))
            .set("width", pixels(width))
            .set("height", pixels(height))
            .add(paper.set("width", width).set("height", height))
            .add(self.shading.clone())
            .add(Path::new().set("d", lines).set("stroke", INK).set("stroke-opacity", "0.25"))
            .add(self.arrows.clone())
            .add(self.routes.clone())
            .add(self.labels.clone());
        write!(f, "{document}")
    }
}
