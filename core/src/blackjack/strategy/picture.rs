//! A chart as a picture.

use super::{Chart, Row};
use crate::Picture;
use crate::picture::{Lettering, svg};

const CELL: (u32, u32) = (40, 28);
const LABEL_WIDTH: u32 = 92;
const MARGIN: u32 = 16;
const PANEL_WIDTH: u32 = LABEL_WIDTH + 10 * CELL.0;
const INK: &str = "#1d232a";

impl Chart {
    /// The colour that pictures give a cell with this code, as `#rrggbb`.
    #[doc(hidden)]
    pub fn color_of(code: &str) -> &'static str {
        match code.chars().next() {
            Some('S') => "#f6dd7a",
            Some('D') => "#8fd3a0",
            Some('P') => "#94c4f0",
            Some('R') => "#f0a39b",
            _ => "#f1f1ec",
        }
    }

    /// The hard totals beside the soft totals and the pairs, with a key. Rows for hands of so
    /// many cards go below.
    pub fn picture(&self) -> Picture {
        let rows: Vec<_> = self.rows().collect();
        let (hard, rest) = rows.split_at(Row::Soft(13).index());
        let (soft, rest) = rest.split_at(8);
        let (pairs, long) = rest.split_at(10);
        let (long_left, long_right) = long.split_at(long.len().div_ceil(2));
        let rows = if long.is_empty() { 20 } else { 22 + long_left.len() as u32 };
        let (right, below) = (2 * MARGIN + PANEL_WIDTH, |rows: u32| MARGIN + rows * CELL.1);
        let (width, height) = (right + PANEL_WIDTH + MARGIN, below(rows) + MARGIN);
        let body = [
            svg::rect([0, 0, width, height], 0, "#ffffff"),
            svg::moved(MARGIN, MARGIN, &panel(hard)),
            svg::moved(right, MARGIN, &panel(soft)),
            svg::moved(right, below(9), &panel(pairs)),
            svg::moved(MARGIN, below(21), &panel(long_left)),
            svg::moved(right, below(21), &panel(long_right)),
            svg::moved(MARGIN, below(17) + CELL.1 / 2, &key()),
        ];
        Picture::new(width, height, "Blackjack strategy chart", &body.concat())
    }
}

fn text(words: &str, weight: f64, x: u32, row: u32) -> String {
    let lettering = Lettering { size: 12.0, weight, stretch: 1.0, color: INK };
    lettering.centered(words, x.into(), f64::from(row * CELL.1 + CELL.1 / 2))
}

fn cell(code: &str, x: u32, row: u32, width: u32, words: &str) -> String {
    let area = [x + 1, row * CELL.1 + 1, width - 2, CELL.1 - 2];
    svg::rect(area, 3, Chart::color_of(code)) + &text(words, 0.13, x + width / 2, row)
}

fn panel(rows: &[(String, [&str; 10])]) -> String {
    let left = |column: u32| LABEL_WIDTH + column * CELL.0;
    let upcards = (0..).zip(Chart::columns()).filter(|_| !rows.is_empty());
    let mut body: String =
        upcards.map(|(at, name)| text(name, 0.19, left(at) + CELL.0 / 2, 0)).collect();
    for (row, (name, codes)) in (1..).zip(rows) {
        let size = if name.contains("-card") { 8.5 } else { 12.0 };
        let label = Lettering { size, weight: 0.17, stretch: 1.0, color: INK };
        body += &label.centered(name, (LABEL_WIDTH / 2).into(), (row * CELL.1 + CELL.1 / 2).into());
        body.extend((0..).zip(codes).map(|(at, code)| cell(code, left(at), row, CELL.0, code)));
    }
    body
}

fn key() -> String {
    let meanings = ["H: hit", "S: stand", "D: double", "P: split", "R: surrender"];
    let width = PANEL_WIDTH / 5;
    let swatches = (0..)
        .zip(meanings)
        .map(|(at, words)| cell(words, at * width, 0, width + 8 * (at / 4), words));
    swatches.collect::<String>()
        + &text("A second letter is the play if the first is not allowed", 0.11, PANEL_WIDTH / 2, 1)
}
