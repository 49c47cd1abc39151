//! Where the cells of a sprite sheet lie.

use std::fmt;
use std::ops::RangeInclusive;

use super::SheetOptions;
use crate::Image;

/// Heights over widths. A poker card's is 1.4, and a bridge card's 1.56.
const CARD_SHAPES: RangeInclusive<f64> = 1.25..=1.68;

/// The columns, or the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cuts {
    pub starts: Vec<u32>,
    pub size: u32,
}

impl Cuts {
    /// Divides `span` pixels from `first`, in integer arithmetic. Each cell has a gap after it.
    pub fn even(first: u32, span: u32, count: u32, gap: u32) -> Self {
        let start = |place| (u64::from(place) * u64::from(span) / u64::from(count)) as u32;
        let starts = (0..count).map(|place| first.saturating_add(start(place))).collect();
        Self { starts, size: (span / count).saturating_sub(gap) }
    }

    pub fn count(&self) -> u32 {
        self.starts.len() as u32
    }

    /// Whether each of these cells holds the other's cell, or all of it but `slack` pixels.
    pub fn hold(&self, inner: &Self, slack: u32) -> bool {
        let holds = |(&outer, &start): (&u32, &u32)| {
            outer <= start + slack && start + inner.size <= outer + self.size + slack
        };
        self.count() == inner.count() && self.starts.iter().zip(&inner.starts).all(holds)
    }
}

/// The columns, and then the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid(pub [Cuts; 2]);

impl Grid {
    pub fn described(sheet: &Image, options: &SheetOptions) -> Self {
        let SheetOptions { columns, rows, margin, gap, .. } = *options;
        let axes = [(sheet.width(), columns, 0), (sheet.height(), rows, 1)];
        Self(axes.map(|(size, count, axis)| {
            let span =
                size.saturating_sub(margin[axis].saturating_mul(2)).saturating_add(gap[axis]);
            Cuts::even(margin[axis], span, count, gap[axis])
        }))
    }

    pub fn counts(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.0[axis].count())
    }

    pub fn card_size(&self) -> (u32, u32) {
        (self.0[0].size, self.0[1].size)
    }

    pub fn shape(&self) -> f64 {
        f64::from(self.0[1].size) / f64::from(self.0[0].size)
    }

    pub fn is_card_shaped(&self) -> bool {
        CARD_SHAPES.contains(&self.shape())
    }

    pub fn cell(&self, sheet: &Image, [column, row]: [u32; 2]) -> Image {
        let [across, down] = &self.0;
        let (x, y) = (across.starts[column as usize], down.starts[row as usize]);
        sheet.crop(x, y, across.size, down.size)
    }
}

/// Prints like `13 by 4 cards of 72 x 96 pixels`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([columns, rows], (width, height)) = (self.counts(), self.card_size());
        write!(f, "{columns} by {rows} cards of {width} x {height} pixels")
    }
}
