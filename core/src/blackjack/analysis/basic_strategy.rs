//! Derives a chart by totals from the values of the hands.

use super::Analysis;
use super::advice::Decision;
use crate::blackjack::Action;
use crate::blackjack::allowed::Holding;
use crate::blackjack::shoe::Cards;
use crate::blackjack::strategy::{Cell, Chart, LongRow, Play, Row};
use crate::blackjack::total::{ACE, Total, Value};

impl Analysis {
    /// Basic strategy: in each cell, what is best on average over the two-card hands of its row.
    /// Under a Charlie rule it also has rows for the longer hands that play differently.
    pub fn chart(&self) -> Chart {
        let deals: Vec<_> = self.deals().collect();
        let mut chart = Chart::from_fn(|row, up| self.cell(row, up, &deals));
        for cards in 3..self.rules().charlie {
            for row in LongRow::totals() {
                let holding = Holding { total: row.total(), first: ACE, cards, hands: 1 };
                let (_, may_double) = self.rules().allowed_draws(holding);
                chart.add_if_different(self.long_row(cards, row, &chart), may_double);
            }
        }
        chart
    }

    /// Each hand of so many cards counts by the number of ways to take it from the shoe.
    fn long_row(&self, cards: u8, row: Row, chart: &Chart) -> LongRow {
        let nodes = self.values.hands.nodes.iter();
        let same_total = |total: Total| (total.best(), total.is_soft());
        let hands: Vec<_> = nodes
            .filter(|it| it.len == cards && same_total(it.total) == same_total(row.total()))
            .collect();
        let play = |up| {
            let [mut stand, mut hit, mut double] = [0.0; 3];
            for hand in hands.iter().filter(|it| self.shoe().without(it.cards.with(up, 1)).is_ok())
            {
                let (advice, ways) =
                    (self.weigh(Decision::later(hand, up)).0, self.ways(hand.cards));
                stand += ways * advice.stand;
                hit += ways * advice.hit.unwrap_or(f64::NEG_INFINITY);
                double += ways * advice.double.unwrap_or(f64::NEG_INFINITY);
            }
            let usual = chart.cell(row.total(), None, up).play;
            let stands = if hit == stand { usual.stands() } else { stand > hit };
            Play::new(double > hit.max(stand), stands)
        };
        LongRow { cards, row, plays: std::array::from_fn(play) }
    }

    fn ways(&self, cards: Cards) -> f64 {
        let copies =
            (0..10).flat_map(|value| (0..cards.count(value)).map(move |copy| (value, copy)));
        let factor = |(value, copy): (Value, u32)| {
            f64::from(self.shoe().0[value] - copy) / f64::from(copy + 1)
        };
        copies.map(factor).product()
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
