//! Derives a chart by totals from the values of the hands.

use super::Analysis;
use super::advice::Decision;
use crate::blackjack::Action;
use crate::blackjack::strategy::{Cell, Chart, Play, Row};
use crate::blackjack::total::Value;

impl Analysis {
    /// Basic strategy: in each cell, what is best on average over the two-card hands of its row.
    pub fn chart(&self) -> Chart {
        let deals: Vec<_> = self.deals().collect();
        Chart::from_fn(|row, up| self.cell(row, up, &deals))
    }

    fn cell(&self, row: Row, up: Value, deals: &[(Decision, f64)]) -> Cell {
        let is_in_row = |deal: &Decision| match (row, deal.cards.pair()) {
            (Row::Pair(pair), found) => found == Some(pair),
            (_, found) => {
                Row::of_total(deal.cards.total()) == Some(row)
                    && (found.is_none() || row == Row::Hard(20))
            }
        };
        let [mut stand, mut hit, mut double, mut split, mut surrender_gain] = [0.0; 5];
        for &(deal, chance) in deals.iter().filter(|(deal, _)| deal.up == up && is_in_row(deal)) {
            let (advice, _) = self.weigh(deal);
            let weighted = |value: Option<f64>| chance * value.unwrap_or(f64::NEG_INFINITY);
            stand += chance * advice.stand;
            hit += weighted(advice.hit);
            double += weighted(advice.double);
            split += weighted(advice.split.filter(|_| matches!(row, Row::Pair(_))));
            let playing_on = advice.plays().into_iter().find(|it| it.0 != Action::Surrender);
            surrender_gain +=
                chance * deal.gain_by_surrender(&self.values, playing_on.map_or(0.0, |it| it.1));
        }

        // A shoe can lack every hand of a row; the cell then draws as the dealer would.
        let hits = if hit == stand { row.total().best() < 17 } else { hit > stand };
        let play = match split > hit.max(stand).max(double) {
            true => Play::Split,
            false => Play::new(double > hit.max(stand), !hits),
        };
        Cell { surrenders: surrender_gain > 0.0, ..Cell::of(play) }
    }
}
