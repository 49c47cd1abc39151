//! What it is worth to play by a given chart.

use std::array::from_fn;

use super::advice::Decision;
use super::splits::Split;
use super::values::Remaining;
use super::{Analysis, ByUpcard};
use crate::blackjack::Action;
use crate::blackjack::strategy::{Chart, Row};
use crate::blackjack::total::{ACE, VALUE_NAMES, Value};
use crate::{Concern, Result, Warning, check};

/// As a share of the bet. No chart for another common game loses nearly so much.
const SUSPICIOUS_LOSS: f64 = 0.005;
const CELLS_NAMED: usize = 5;

impl Analysis {
    /// The value of a round that is played by this chart, with no insurance.
    ///
    /// # Errors
    /// [`Reason::BadShoe`](crate::Reason::BadShoe) if the chart's splits could empty the shoe.
    pub fn ev_of(&self, chart: &Chart) -> Result<f64> {
        let chart = chart.for_rules(self.rules());
        Ok(self.by_upcard(&chart, &self.splits_by(&chart)?).iter().sum())
    }

    /// A warning if a settled chart is much worse than the rules' own, with its costliest cells.
    pub(in crate::blackjack) fn warning_about(&self, chart: &Chart) -> Option<Warning> {
        let own = Some(self.chart()).filter(|own| own != chart)?;
        let loss = self.ev_of(&own).ok()? - self.ev_of(chart).ok()?;
        (loss > SUSPICIOUS_LOSS).then(|| {
            let cells = check::joined(self.costliest_cells(chart, &own), "; ");
            let message = format!(
                "this chart loses {:.2}% of each bet more than the rules' own; its costliest cells \
                 are {cells}",
                100.0 * loss
            );
            Warning::new(Concern::CostlyChart, message)
        })
    }

    /// Each cell is priced alone, in a chart that is otherwise right, and before any split.
    fn costliest_cells(&self, chart: &Chart, own: &Chart) -> Vec<String> {
        let best = self.by_upcard(own, &self.splits);
        let mut costs = Vec::new();
        for row in Row::all() {
            let changed = self.by_upcard(&own.with_row_of(chart, row), &self.splits);
            costs.extend((0..10).map(|up| (best[up] - changed[up], row, up)));
        }
        costs.retain(|it| it.0 > 1e-6);
        costs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let describe = |&(cost, row, up): &(f64, Row, Value)| {
            let [given, right] = [chart, own].map(|it| it.cell_in(row, up).code());
            format!("{row} v {}: {given}, not {right} ({:.2}%)", VALUE_NAMES[up], 100.0 * cost)
        };
        costs.iter().take(CELLS_NAMED).map(describe).collect()
    }

    fn splits_by(&self, chart: &Chart) -> Result<Vec<Option<ByUpcard>>> {
        let split = |pair| {
            let most_hands = self.rules().most_hands(pair);
            let split = Split::playing(&self.values, pair, most_hands, |place, up, may| {
                chart.play(self.values.hands.nodes[place].holding(pair, 2), up, may)
            });
            split.map(|split| split.value()).transpose()
        };
        (0..10).map(split).collect()
    }

    /// What the rounds against each upcard add to the chart's value.
    fn by_upcard(&self, chart: &Chart, splits: &[Option<ByUpcard>]) -> ByUpcard {
        let (hits, mut sums) = (self.hits_by(chart), [0.0; 10]);
        for (deal, chance) in self.deals() {
            let Decision { cards, up, holding } = deal;
            let mut of = self.values.of_hand(cards);
            of.hit = hits[self.values.hands.place(cards).expect("the hand is in the shoe")];
            let split = cards.pair().and_then(|pair| splits[pair].as_ref());
            let action = chart.play(holding, up, self.rules().allowed(holding, up));
            sums[up] += chance * deal.value_of(action, &self.values, &of, split);
        }
        sums
    }

    /// For each hand, the value of hitting and then playing by the chart.
    fn hits_by(&self, chart: &Chart) -> Vec<ByUpcard> {
        let (rules, nodes) = (self.rules(), &self.values.hands.nodes);
        let mut hits = vec![[0.0; 10]; nodes.len()];
        let mut played = hits.clone();
        for (place, hand) in nodes.iter().enumerate().rev().filter(|it| it.1.len >= 2) {
            let (holding, of) = (hand.holding(ACE, 1), &self.values.of[place]);
            hits[place] =
                Remaining::new(rules, self.shoe(), hand.cards).draw(hand, |next| &played[next]);
            played[place] =
                from_fn(|up| match chart.play(holding, up, rules.allowed(holding, up)) {
                    Action::Hit => hits[place][up],
                    Action::Double => of.double[up],
                    _ => of.stand[up],
                });
        }
        hits
    }
}
