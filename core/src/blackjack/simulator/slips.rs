//! A player's mistakes. Each takes the best of the other plays that the hand is allowed.

use super::deck::Deck;
use crate::Result;
use crate::blackjack::allowed::Holding;
use crate::blackjack::strategy::Row;
use crate::blackjack::total::{ACE, TEN, Value};
use crate::blackjack::{Action, Analysis, Hand, Rules};
use crate::cards::{PlayingCard, Rank, Suit};

pub(super) struct Slips {
    rate: f64,
    /// By row and upcard, the plays from best to worst, off the top of the shoe.
    rankings: Vec<Vec<Action>>,
}

/// Two cards that stand for every hand of the row.
fn typical_cards(row: Row) -> [Value; 2] {
    let value = |pips: u16| usize::from(pips) - 1;
    match row {
        Row::Pair(pair) => [pair, pair],
        Row::Soft(total) => [ACE, value(total - 11)],
        Row::Hard(total @ 12..) => [TEN, value(total - 10)],
        Row::Hard(total) => [value(2), value(total - 2)],
    }
}

impl Slips {
    pub fn new(rate: f64, analysis: &Analysis) -> Result<Self> {
        let ranking = |(row, up): (Row, Value)| {
            let hand = Hand::new(
                &typical_cards(row).map(|value| PlayingCard::of(Rank::ALL[value], Suit::ALL[0])),
            )?;
            Ok(analysis.hand(&hand, Rank::ALL[up])?.plays().iter().map(|it| it.0).collect())
        };
        let cells = Row::all().flat_map(|row| (0..10).map(move |up| (row, up)));
        Ok(Self { rate, rankings: cells.map(ranking).collect::<Result<_>>()? })
    }

    /// What the player does when meaning to take this action.
    #[inline(never)]
    pub fn apply(
        &self,
        meant: Action,
        hand: Holding,
        up: Value,
        rules: &Rules,
        deck: &mut Deck,
    ) -> Action {
        if deck.happens(self.rate) { self.second_best(meant, hand, up, rules) } else { meant }
    }

    fn second_best(&self, meant: Action, hand: Holding, up: Value, rules: &Rules) -> Action {
        let others: Vec<_> = rules
            .allowed_in_play(hand, up)
            .actions()
            .into_iter()
            .filter(|&it| it != meant)
            .collect();
        let row = hand.pair().map(Row::Pair).or(Row::of_total(hand.total));
        let ranking = row.map_or(&[][..], |row| &self.rankings[10 * row.index() + up]);
        *ranking.iter().find(|it| others.contains(it)).or(others.first()).unwrap_or(&meant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_takes_the_best_of_the_other_plays() {
        let rules = Rules::default();
        let slips = Slips::new(1.0, &Analysis::new(&rules, None, None).unwrap()).unwrap();
        for (cards, up, meant, taken) in [
            ("T 6", TEN, Action::Hit, Action::Stand),
            ("T 6", TEN, Action::Stand, Action::Hit),
            ("6 5", 5, Action::Double, Action::Hit),
            ("5 3", 5, Action::Hit, Action::Double),
            ("2 3 3", 5, Action::Hit, Action::Stand),
            ("8 8", 5, Action::Split, Action::Stand),
            ("T T", 5, Action::Stand, Action::Split),
            ("T 5 6", 5, Action::Stand, Action::Stand),
        ] {
            let hand = Holding::of(&cards.parse().unwrap(), 1).unwrap();
            assert_eq!(slips.second_best(meant, hand, up, &rules), taken, "{cards}");
        }
    }
}
