//! Finds a sprite sheet's grid from its pixels.
//!
//! Each axis is studied alone. Cards that lie apart have lines of plain background between them.
//! Cards that touch have a long, straight edge wherever they meet.

use std::ops::{Range, RangeInclusive};

use super::SheetOptions;
use super::grid::{Cuts, Grid};
use crate::{Error, Image, Reason, Result};

/// Colours that differ by less are the same. JPEG blurs a flat colour by about this much.
const SAME_COLOR: u8 = 12;
/// In the narrow gap between two cards, it can blur the background by this much.
const HALO: u8 = 48;
/// When the grid is plain to see, the cards may be squatter or taller than usual.
const POSSIBLE_SHAPES: RangeInclusive<f64> = 0.95..=2.0;
/// In smaller cells, nearly every line would be near an edge.
const SMALLEST_CELL: u32 = 8;
const MOST_CELLS: u32 = 100;

pub(super) type Color = [u8; 4];

/// All wholly transparent pixels are alike, whatever colour they hold.
pub(super) fn colors(row: &[u8]) -> impl Iterator<Item = Color> + Clone {
    row.as_chunks().0.iter().map(|&pixel: &Color| if pixel[3] == 0 { [0; 4] } else { pixel })
}

pub(super) fn differ(one: Color, other: Color) -> bool {
    distance(one, other) > SAME_COLOR
}

fn distance(one: Color, other: Color) -> u8 {
    one.into_iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap_or_default()
}

/// The colour of the first line of pixels that has only one, or else that of the corner.
fn background(sheet: &Image) -> Color {
    fn only_color(mut line: impl Iterator<Item = Color>) -> Option<Color> {
        let first = line.next()?;
        line.all(|pixel| !differ(pixel, first)).then_some(first)
    }
    let (pixels, width) = (sheet.rgba(), sheet.width() as usize);
    let rows = pixels.chunks(4 * width).map(|row| only_color(colors(row)));
    let column =
        |x: usize| pixels.chunks(4 * width).flat_map(move |row| colors(&row[4 * x..][..4]));
    let columns = (0..width).map(|x| only_color(column(x)));
    rows.chain(columns).flatten().chain(colors(pixels)).next().unwrap_or_default()
}

/// What each column of pixels holds, or each row.
struct Profile {
    /// How many of its pixels are not the background.
    ink: Vec<u32>,
    /// How many differ from their neighbours in the line before.
    edges: Vec<u32>,
    /// How many pixels each line has.
    length: u32,
}

impl Profile {
    /// A pixel is ink if it is further than `tolerance` from the background.
    fn both(sheet: &Image, tolerance: u8) -> [Self; 2] {
        let blank = |lines: u32, length| Self {
            ink: vec![0; lines as usize],
            edges: vec![0; lines as usize],
            length,
        };
        let (width, height) = (sheet.width(), sheet.height());
        let (mut across, mut down) = (blank(width, height), blank(height, width));
        let rows = || sheet.rgba().chunks(4 * width as usize).map(colors);
        let background = background(sheet);
        for (y, (row, above)) in rows().zip(rows().take(1).chain(rows())).enumerate() {
            let left = row.clone().take(1).chain(row.clone());
            for (x, ((pixel, above), left)) in row.zip(above).zip(left).enumerate() {
                let is_ink = u32::from(distance(pixel, background) > tolerance);
                across.ink[x] += is_ink;
                down.ink[y] += is_ink;
                across.edges[x] += u32::from(differ(pixel, left));
                down.edges[y] += u32::from(differ(pixel, above));
            }
        }
        [across, down]
    }

    fn size(&self) -> u32 {
        self.ink.len() as u32
    }

    /// The stretches between the lines of background. Specks are background too.
    fn stretches(&self) -> Vec<Range<u32>> {
        let least = self.ink.iter().max().map_or(0, |most| most / 50);
        let (mut stretches, mut start) = (Vec::new(), 0);
        for lines in self.ink.chunk_by(|a, b| (*a > least) == (*b > least)) {
            let end = start + lines.len() as u32;
            stretches.extend((lines[0] > least).then_some(start..end));
            start = end;
        }
        stretches
    }

    /// The ways to cut this axis that the pixels support, the finest first.
    fn cuts(&self, inked_length: u32) -> Vec<Cuts> {
        let stretches = self.stretches();
        let (Some(first), Some(last)) = (stretches.first(), stretches.last()) else {
            return Vec::new();
        };
        if let Some(apart) = cards_apart(&stretches) {
            return vec![apart];
        }
        let (start, span) = (first.start, last.end - first.start);
        let is_edge = |line: u32| 2 * self.edges[line as usize] > inked_length;
        let is_near_an_edge = |&line: &u32| (line - 1..=line + 1).any(is_edge);
        // In noise, most lines are edges.
        let has_contrast = 2 * (start..last.end).filter(|&it| is_edge(it)).count() < span as usize;
        let counts = (1..=MOST_CELLS.min(span / SMALLEST_CELL)).rev();
        let cuts = counts.map(|count| Cuts::even(start, span, count, 0));
        cuts.filter(|cuts| has_contrast && cuts.starts[1..].iter().all(is_near_an_edge)).collect()
    }

    /// How alike the edges are at a distance of one cell, from -1 to 1, if there are so many cells.
    fn rhythm(&self, count: u32) -> f64 {
        let mean = self.edges.iter().map(|&it| f64::from(it)).sum::<f64>() / f64::from(self.size());
        let centred: Vec<_> = self.edges.iter().map(|&it| f64::from(it) - mean).collect();
        let likeness = |shift: u32| {
            let products = centred.iter().zip(&centred[shift as usize..]).map(|(a, b)| a * b);
            products.sum::<f64>() / f64::from(self.size() - shift)
        };
        likeness(self.size() / count) / likeness(0).max(1.0)
    }

    /// Whether anything speaks against cutting the whole axis into so many cells.
    fn contradicts(&self, count: u32) -> bool {
        let cuts = Cuts::even(0, self.size(), count, 0);
        let is_edge = |line: u32| 2 * self.edges[line as usize] > self.length;
        let is_between_cards = |&line: &u32| {
            (line.max(2) - 1..self.size().min(line + 2))
                .any(|it| is_edge(it) || self.ink[it as usize] == 0)
        };
        let beats_it = |other| self.rhythm(other) > self.rhythm(count).max(0.2) + 0.2;
        let has_margin = self.ink[0] == 0 && self.ink[self.ink.len() - 1] == 0;
        let edges = (1..self.size()).filter(|&it| is_edge(it)).count() as u32;
        let is_ruled = (count - 1..self.size() / 2).contains(&edges);
        // Solid cards on a background would have shown their grid, if it were even.
        (has_margin && self.ink.iter().any(|&ink| 2 * ink > self.length))
            || ((is_ruled || has_margin) && !cuts.starts[1..].iter().all(is_between_cards))
            || (count + 1..=count + 2).any(beats_it)
    }
}

/// The cuts, if there are several stretches, and they are of one size and evenly spaced.
fn cards_apart(stretches: &[Range<u32>]) -> Option<Cuts> {
    let is_steady = |values: Vec<u32>| {
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        (most - least <= 2).then_some(least)
    };
    is_steady(stretches.windows(2).map(|pair| pair[1].start - pair[0].start).collect())?;
    let size = is_steady(stretches.iter().map(|it| it.end - it.start).collect())?;
    let cuts = Cuts { starts: stretches.iter().map(|it| it.start).collect(), size };
    (cuts.count() <= MOST_CELLS).then_some(cuts)
}

/// The grid that the pixels show, if it has room for the deck.
pub(super) fn visible_grid(sheet: &Image, options: &SheetOptions) -> Option<Grid> {
    [HALO, SAME_COLOR].into_iter().find_map(|it| grid_in(&Profile::both(sheet, it), options))
}

fn grid_in(profiles: &[Profile; 2], options: &SheetOptions) -> Option<Grid> {
    let inked = |axis: usize| profiles[axis].stretches().iter().map(|it| it.end - it.start).sum();
    let [across, down] = [0, 1].map(|axis| profiles[axis].cuts(inked(1 - axis)));
    let mut grids = across.iter().flat_map(|x| down.iter().map(|y| Grid([x.clone(), y.clone()])));
    let is_possible =
        |grid: &Grid| options.has_room_in(grid.counts()) && POSSIBLE_SHAPES.contains(&grid.shape());
    let found = grids.find(is_possible)?;

    // A sheet whose cards each have an even border of their own is cut between those borders.
    let whole = [0, 1].map(|axis| Cuts::even(0, profiles[axis].size(), found.counts()[axis], 0));
    let is_padded = |axis: usize| {
        let (Cuts { starts, .. }, count) = (&found.0[axis], found.counts()[axis]);
        let [drawn, plain] = [starts, &whole[axis].starts].map(|it| it[it.len() - 1] - it[0]);
        let is_whole = found.0[axis].size + 1 >= whole[axis].size;
        whole[axis].hold(&found.0[axis], 0) && drawn.abs_diff(plain) <= 1 && (count > 1 || is_whole)
    };
    Some(if is_padded(0) && is_padded(1) { Grid(whole) } else { found })
}

/// The grid that the pixels show or, if they show none, the plain one if nothing speaks against it.
pub(super) fn find(sheet: &Image, options: &SheetOptions) -> Result<Grid> {
    if let Some(grid) = visible_grid(sheet, options) {
        return Ok(grid);
    }
    let (profiles, plain) = (Profile::both(sheet, SAME_COLOR), Grid::described(sheet, options));
    let contradicted = (0..2).find(|&axis| profiles[axis].contradicts(plain.counts()[axis]));
    let cause = match contradicted {
        _ if !plain.is_card_shaped() => "are not the shape of cards",
        Some(0) => "do not fit the columns that it shows",
        Some(_) => "do not fit the rows that it shows",
        None => return Ok(plain),
    };
    let message = format!(
        "this sheet of {} x {} pixels shows no even grid for a deck, and {plain} {cause}; give its \
         columns and rows, and any margin and gap",
        sheet.width(),
        sheet.height()
    );
    Err(Error::invalid(Reason::BadImage, message))
}
