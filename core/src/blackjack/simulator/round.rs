//! One round in full: any rule, other players, splits and index plays.

use arrayvec::ArrayVec;

use super::IndexPlay;
use super::deck::Deck;
use crate::blackjack::allowed::Holding;
use crate::blackjack::strategy::{Cell, Chart, Play, ROWS, Row};
use crate::blackjack::total::{ACE, Total, Value};
use crate::blackjack::{Action, Rules};

/// What a round won, for a bet of one unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Winnings {
    pub half_units: i8,
    /// Whether a blackjack's payout comes on top.
    pub blackjack: bool,
}

/// Half units won by a hand that is not bust, for each unit on it.
pub(super) fn showdown(player: Total, dealer: Total) -> i8 {
    if dealer.is_bust() { 2 } else { 2 * player.best().cmp(&dealer.best()) as i8 }
}

/// How the players decide. Only ours, who sits last, uses the index plays.
pub(super) struct Players {
    pub rules: Rules,
    pub chart: Chart,
    pub others: u8,
    pub insurance_index: Option<i32>,
    index_plays: Vec<[Vec<IndexPlay>; 10]>,
}

#[derive(Default)]
struct Seat {
    /// Each hand's total and units staked, unless it bust or surrendered.
    standing: ArrayVec<(Total, i8), 4>,
    winnings: Winnings,
    is_done: bool,
}

/// What a deciding player knows.
#[derive(Clone, Copy)]
struct Sight {
    up: Value,
    /// Set for our player, who counts every card but this one.
    hole: Option<Value>,
}

impl Players {
    pub fn new(rules: Rules, chart: Chart, others: u8, plays: &[IndexPlay]) -> Self {
        let mut players = Self {
            rules,
            chart,
            others,
            insurance_index: None,
            index_plays: vec![Default::default(); ROWS],
        };
        for play in plays {
            match play.change {
                Some(change) => {
                    let play = play.against(&players.chart);
                    players.index_plays[change.row.index()][change.up].push(play);
                }
                None => players.insurance_index = Some(play.index),
            }
        }
        players
    }

    fn index_plays(&self, row: Option<Row>, up: Value) -> &[IndexPlay] {
        row.map_or(&[], |row| &self.index_plays[row.index()][up])
    }

    pub fn depends_on_count(&self, total: Total, pair: Option<Value>, up: Value) -> bool {
        [pair.map(Row::Pair), Row::of_total(total)]
            .into_iter()
            .any(|row| !self.index_plays(row, up).is_empty())
    }

    /// A pair that is not split follows the index plays of its total, unless it has its own.
    fn cell(&self, deck: &Deck, hand: Holding, may_split: bool, sight: Sight) -> Cell {
        let (total, pair) = (hand.total, hand.pair());
        let apply_indices = |cell: &mut Cell, row| {
            let plays = self.index_plays(row, sight.up).iter().filter(|_| sight.hole.is_some());
            plays.for_each(|play| play.apply(cell, deck.count(sight.hole)));
        };
        let mut cell = self.chart.cell(total, pair, sight.up);
        let pair = pair.map(Row::Pair);
        apply_indices(&mut cell, pair);
        if cell.play == Play::Split && may_split {
            return cell;
        }
        let cannot_split = cell.play == Play::Split;
        cell = self.chart.without_splitting(cell, total, sight.up);
        apply_indices(&mut cell, Row::of_total(total));
        if !cannot_split {
            apply_indices(&mut cell, pair);
        }
        cell
    }

    #[inline]
    fn decide(&self, deck: &Deck, hand: Holding, sight: Sight) -> Action {
        let may = self.rules.allowed_in_play(hand, sight.up);
        self.cell(deck, hand, may.split, sight).action(may)
    }

    pub fn play_round(&self, deck: &mut Deck) -> Winnings {
        let mut hands: ArrayVec<[Value; 2], 7> =
            (0..=self.others).map(|_| [deck.draw(), 0]).collect();
        let up = deck.draw();
        hands.iter_mut().for_each(|hand| hand[1] = deck.draw());
        let hole = deck.draw();
        let sight = |seat: usize| Sight { up, hole: (seat + 1 == hands.len()).then_some(hole) };
        let mut dealer = Total::from_iter([up, hole]);
        let dealer_has_blackjack = dealer.best() == 21;

        let offer =
            |(seat, &hand)| self.answer_offers(deck, hand, sight(seat), dealer_has_blackjack);
        let mut seats: ArrayVec<Seat, 7> = hands.iter().enumerate().map(offer).collect();
        for (index, seat) in seats.iter_mut().enumerate().filter(|(_, seat)| !seat.is_done) {
            if dealer_has_blackjack && self.rules.dealer_peeks {
                seat.winnings.half_units -= 2;
            } else {
                self.play_seat(deck, hands[index], sight(index), seat);
            }
        }
        if seats.iter().any(|seat| !seat.standing.is_empty()) {
            while self.rules.dealer_hits(dealer) {
                dealer = dealer.plus(deck.draw());
            }
        }

        let Seat { standing, mut winnings, .. } = seats.pop().unwrap_or_default();
        for (total, stake) in standing {
            winnings.half_units +=
                stake * if dealer_has_blackjack { -2 } else { showdown(total, dealer) };
        }
        winnings
    }

    /// Settles early surrender, insurance and a blackjack.
    fn answer_offers(
        &self,
        deck: &Deck,
        hand: [Value; 2],
        sight: Sight,
        dealer_has_blackjack: bool,
    ) -> Seat {
        let (hand, mut seat) = (Holding::dealt(hand[0], hand[1], 1), Seat::default());
        if self.rules.offers_surrender(hand, sight.up)
            && self.cell(deck, hand, self.rules.allowed(hand).split, sight).surrenders
        {
            (seat.winnings.half_units, seat.is_done) = (-1, true);
            return seat;
        }
        let is_offered = sight.up == ACE && sight.hole.is_some();
        if is_offered && self.insurance_index.is_some_and(|index| deck.count(sight.hole) >= index) {
            seat.winnings.half_units = if dealer_has_blackjack { 2 } else { -1 };
        }
        seat.is_done = hand.total.best() == 21;
        seat.winnings.blackjack = seat.is_done && !dealer_has_blackjack;
        seat
    }

    fn play_seat(
        &self,
        deck: &mut Deck,
        [first, second]: [Value; 2],
        sight: Sight,
        seat: &mut Seat,
    ) {
        let (mut hands, mut finished, mut dealt) = (1, 0, Some(second));
        while finished < hands {
            let second = dealt.take().unwrap_or_else(|| deck.draw());
            let mut hand = Holding::dealt(first, second, hands);
            let mut action = self.decide(deck, hand, sight);
            if action == Action::Split {
                hands += 1;
                continue;
            }
            let stake = if action == Action::Double { 2 } else { 1 };
            while matches!(action, Action::Hit | Action::Double) {
                hand = hand.plus(deck.draw());
                action = if stake == 2 { Action::Stand } else { self.decide(deck, hand, sight) };
            }
            match action {
                Action::Surrender => seat.winnings.half_units -= 1,
                _ if hand.total.is_bust() => seat.winnings.half_units -= 2 * stake,
                _ => seat.standing.push((hand.total, stake)),
            }
            finished += 1;
        }
    }
}
