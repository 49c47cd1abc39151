//! How the players decide: by the chart, and ours by the index plays too.

use super::IndexPlay;
use super::slips::Slips;
use crate::blackjack::allowed::Holding;
use crate::blackjack::strategy::{Cell, Chart, Play, ROWS, Row};
use crate::blackjack::total::{ACE, TEN, Total, Value};
use crate::blackjack::{Action, Rules};

/// Where a method takes a count, `None` stands for a player who uses no index plays.
pub(super) struct Players {
    pub rules: Rules,
    pub chart: Chart,
    pub others: u8,
    pub insurance_index: Option<i32>,
    pub slips: Option<Slips>,
    index_plays: Vec<[Vec<IndexPlay>; 10]>,
    /// The action of each hand that has been hit, by upcard, unless the count bears on it.
    after_a_hit: Vec<[Option<Action>; 10]>,
}

/// No rule or row tells longer hands apart.
const LONGEST: u8 = 7;

/// Such a hand is no pair, and may draw whatever its first card was.
#[inline]
fn place_after_a_hit(hand: Holding) -> usize {
    let kind = 4 * (hand.cards.min(LONGEST) - 3)
        + 2 * u8::from(hand.hands > 1)
        + u8::from(hand.total.has_ace);
    32 * usize::from(kind) + usize::from(hand.total.hard)
}

impl Players {
    pub fn new(rules: Rules, chart: Chart, others: u8, plays: &[IndexPlay]) -> Self {
        let index_plays = vec![Default::default(); ROWS];
        let mut players = Self {
            rules,
            chart,
            others,
            insurance_index: None,
            slips: None,
            index_plays,
            after_a_hit: Vec::new(),
        };
        for play in plays {
            match play.change {
                Some(change) => {
                    let play = play.against(&players.chart);
                    players.index_plays[change.row.index()][change.up].push(play);
                }
                None => players.insurance_index = rules.insurance.then_some(play.index),
            }
        }
        players.after_a_hit = players.actions_after_a_hit();
        players
    }

    pub fn suit_the_machine(&self) -> bool {
        self.others == 0 && self.slips.is_none()
    }

    /// The chart with the index plays that hold at this count.
    pub fn chart_at(&self, count: i32) -> Chart {
        self.chart.with_cells(|row, up| {
            // No row of totals has a hand that two aces make.
            let first = if let Row::Pair(pair) = row { pair } else { ACE };
            self.cell(
                Holding { total: row.total(), first, cards: 2, hands: 1 },
                true,
                up,
                Some(count),
            )
        })
    }

    fn actions_after_a_hit(&self) -> Vec<[Option<Action>; 10]> {
        let mut actions = vec![[None; 10]; 32 * 4 * usize::from(LONGEST - 2)];
        for (cards, hands) in (3..=LONGEST).flat_map(|cards| [(cards, 1), (cards, 2)]) {
            for (hard, has_ace) in (0..32).flat_map(|hard| [(hard, false), (hard, true)]) {
                let hand = Holding { total: Total { hard, has_ace }, first: TEN, cards, hands };
                actions[place_after_a_hit(hand)] = std::array::from_fn(|up| {
                    self.plays_for(hand, up).next().is_none().then(|| self.decide(hand, up, None))
                });
            }
        }
        actions
    }

    fn index_plays(&self, row: Option<Row>, up: Value) -> &[IndexPlay] {
        row.map_or(&[], |row| &self.index_plays[row.index()][up])
    }

    /// The plays that could bear on this hand.
    pub fn plays_for(&self, hand: Holding, up: Value) -> impl Iterator<Item = &IndexPlay> {
        let rows = [hand.pair().map(Row::Pair), Row::of_total(hand.total)];
        rows.into_iter().flat_map(move |row| self.index_plays(row, up))
    }

    /// A pair that is not split follows the index plays of its total, unless it has its own.
    #[inline]
    pub fn cell(&self, hand: Holding, may_split: bool, up: Value, count: Option<i32>) -> Cell {
        let (total, pair) = (hand.total, hand.pair());
        if let Some(cell) = self.chart.long_cell(total, hand.cards, up) {
            return cell;
        }
        let apply_indices = |cell: &mut Cell, row| {
            if let Some(count) = count {
                self.index_plays(row, up).iter().for_each(|play| play.apply(cell, count));
            }
        };
        let mut cell = self.chart.cell(total, pair, up);
        let pair = pair.map(Row::Pair);
        apply_indices(&mut cell, pair);
        if cell.play == Play::Split && may_split {
            return cell;
        }
        let cannot_split = cell.play == Play::Split;
        cell = self.chart.without_splitting(cell, total, up);
        apply_indices(&mut cell, Row::of_total(total));
        if !cannot_split {
            apply_indices(&mut cell, pair);
        }
        cell
    }

    #[inline]
    pub fn decide(&self, hand: Holding, up: Value, count: Option<i32>) -> Action {
        let may = self.rules.allowed_in_play(hand, up);
        if may.hit || may.split {
            self.cell(hand, may.split, up, count).action(may)
        } else {
            Action::Stand
        }
    }

    /// What [`Players::decide`] gives for a hand that has just been hit, if no count is needed.
    #[inline]
    pub fn after_a_hit(&self, hand: Holding, up: Value) -> Option<Action> {
        self.after_a_hit[place_after_a_hit(hand)][up]
    }

    /// The answer to what is offered before the peek. It is `Decline` if nothing is.
    #[inline]
    pub fn answer_offers(&self, hand: Holding, up: Value, count: Option<i32>) -> Action {
        let surrenders =
            || self.cell(hand, self.rules.allowed(hand, up).split, up, count).surrenders;
        if self.rules.offers_surrender(hand, up) && surrenders() {
            Action::Surrender
        } else if up == ACE && count.zip(self.insurance_index).is_some_and(|it| it.0 >= it.1) {
            Action::Insure
        } else {
            Action::Decline
        }
    }
}
