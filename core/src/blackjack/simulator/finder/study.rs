//! Deals rounds, and notes what each choice would have gained on the same cards.

use super::IndexSearch;
use crate::blackjack::Action;
use crate::blackjack::allowed::Holding;
use crate::blackjack::simulator::count::{BINS, COUNTS, bin_of};
use crate::blackjack::simulator::deck::Deck;
use crate::blackjack::simulator::players::Players;
use crate::blackjack::simulator::round::Dealer;
use crate::blackjack::simulator::{CHUNK_ROUNDS, Count, Simulation};
use crate::blackjack::strategy::{Cell, Play, ROWS, Row};
use crate::blackjack::total::{ACE, TEN, Value};

const FIVE: Value = 4;
/// Few trials take more cards than this.
const CARDS_FOR_A_TRIAL: usize = 10;

/// Whether to take an action, rather than what the chart would do without it.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Choice {
    Stand,
    Double,
    Split,
    Surrender,
}

/// The decisions that were made at one count.
#[derive(Clone, Copy, Default)]
pub(super) struct Bin {
    /// How often the two sides were played out.
    pub trials: i64,
    /// The half units that the action gained in all of those, and the sum of their squares.
    pub gained: i64,
    pub squares: i64,
    /// By how much the squares of the action's winnings passed those of the other side.
    pub added_squares: i64,
    /// The units that the ramp had bet on the decisions, and the sum of their squares.
    pub staked: i64,
    pub staked_squares: i64,
    /// The sum of the trials' exact true counts, in 256ths. An unbalanced count is balanced first.
    pub richness: i64,
}

/// The bins of insurance, and then those of each choice in each cell of the chart.
pub(super) struct Notes(Vec<[Bin; BINS]>);

impl Default for Notes {
    fn default() -> Self {
        Self(vec![[Bin::default(); BINS]; 1 + 4 * ROWS * 10])
    }
}

fn place(choice: Choice, row: Row, up: Value) -> usize {
    1 + (choice as usize * ROWS + row.index()) * 10 + up
}

impl Notes {
    pub fn insurance(&self) -> &[Bin; BINS] {
        &self.0[0]
    }

    pub fn of(&self, choice: Choice, row: Row, up: Value) -> &[Bin; BINS] {
        &self.0[place(choice, row, up)]
    }

    pub fn add(&mut self, more: &Self) {
        for (bin, more) in self.0.as_flattened_mut().iter_mut().zip(more.0.as_flattened()) {
            bin.trials += more.trials;
            bin.gained += more.gained;
            bin.squares += more.squares;
            bin.added_squares += more.added_squares;
            bin.staked += more.staked;
            bin.staked_squares += more.staked_squares;
            bin.richness += more.richness;
        }
    }
}

impl IndexSearch {
    pub(super) fn study_chunk(&self, chunk: u64) -> Notes {
        let Simulation { players, machine, options, .. } = &self.basic_strategy;
        // A simulation's chunks count up from 0. Counting down keeps the same seed from testing the
        // plays on the very shoes that they were found from.
        let mut deck = Deck::new(&players.rules, options, !chunk);
        let bets: Vec<_> = COUNTS.map(|count| self.bets.bet(count) as i64).collect();
        let mut study =
            Study { players, count: self.options.count, notes: Notes::default(), bet: 0 };
        for _ in 0..CHUNK_ROUNDS.min(self.options.rounds - chunk * CHUNK_ROUNDS) {
            deck.start_round();
            study.bet = bets[bin_of(deck.betting_count())];
            deck.try_out(|deck| study.round(deck));
            if machine.play_round(&mut deck).is_none() {
                players.play_round(&mut deck, 1);
            }
        }
        study.notes
    }
}

struct Study<'a> {
    players: &'a Players,
    count: Count,
    notes: Notes,
    bet: i64,
}

impl Study<'_> {
    /// Follows the chart until the hand ends or is split.
    fn round(&mut self, deck: &mut Deck) {
        let [first, up, second, hole] = [(); 4].map(|()| deck.draw());
        let (mut hand, dealer) = (Holding::dealt(first, second, 1), Dealer { up, hole });
        let rules = &self.players.rules;
        if up == ACE && rules.insurance {
            self.note(0, deck, dealer, 1, |_| [if dealer.has_blackjack() { 2 } else { -1 }, 0]);
        }
        let is_over = dealer.has_blackjack() && rules.dealer_peeks;
        if !is_over || rules.offers_surrender(hand, up) {
            self.weigh_surrender(deck, hand, dealer);
        }
        while !is_over
            && hand.total.best() < 21
            && self.weigh_plays(deck, hand, dealer) == Action::Hit
        {
            hand = hand.plus(deck.draw());
        }
    }

    /// Notes what the first action gains over the second. The unseen cards are in random order, so
    /// the dealer may as well draw first, and both actions then meet the same dealer's hand.
    fn compare(
        &mut self,
        deck: &mut Deck,
        hand: Holding,
        dealer: Dealer,
        (choice, row): (Choice, Row),
        actions: [Action; 2],
    ) {
        let players = self.players;
        self.note(place(choice, row, dealer.up), deck, dealer, trials(choice, row), |deck| {
            let total = players.dealer_draws(deck, dealer);
            let other =
                deck.try_out(|deck| players.play_out(deck, hand, actions[1], dealer, total));
            let surrenders = actions[0] == Action::Surrender;
            [
                if surrenders {
                    -1
                } else {
                    players.play_out(deck, hand, actions[0], dealer, total)
                },
                other,
            ]
        });
    }

    fn weigh_surrender(&mut self, deck: &mut Deck, hand: Holding, dealer: Dealer) {
        let rules = &self.players.rules;
        let (may, total) = (rules.allowed(hand, dealer.up), hand.total);
        let is_poor =
            (12..=17).contains(&total.hard) || (total.hard <= 8 && rules.surrenders_early());
        if may.surrender && is_poor && !total.is_soft() && !(1..6).contains(&dealer.up) {
            let cell =
                Cell { surrenders: false, ..self.players.cell(hand, may.split, dealer.up, None) };
            let row = hand.pair().filter(|_| cell.play == Play::Split).map(Row::Pair);
            if let Some(row) = row.or(Row::of_total(total)) {
                self.compare(
                    deck,
                    hand,
                    dealer,
                    (Choice::Surrender, row),
                    [Action::Surrender, cell.action(may)],
                );
            }
        }
    }

    /// Returns the chart's action.
    fn weigh_plays(&mut self, deck: &mut Deck, hand: Holding, dealer: Dealer) -> Action {
        let (Players { rules, chart, .. }, up, total) = (self.players, dealer.up, hand.total);
        let may = rules.allowed(hand, up);
        let action = self.players.cell(hand, may.split, up, None).action(may);
        if action == Action::Surrender || chart.long_cell(total, hand.cards, up).is_some() {
            return action;
        }
        let mut compare =
            |choice, row, one, other| self.compare(deck, hand, dealer, (choice, row), [one, other]);
        let unsplit = chart.without_splitting(chart.cell(total, hand.pair(), up), total, up);
        let unsplit = Cell { surrenders: false, ..unsplit };
        // Tens are the commonest pair, and are never split against a high card.
        let is_hopeless = |pair| pair == FIVE || (pair == TEN && !(1..7).contains(&up));
        if let Some(pair) = hand.pair().filter(|&pair| may.split && !is_hopeless(pair)) {
            compare(Choice::Split, Row::Pair(pair), Action::Split, unsplit.action(may));
        }
        if let Some(row) = Row::of_total(total).filter(|_| action != Action::Split && may.hit) {
            if matches!(row, Row::Hard(12..=17) | Row::Soft(18)) {
                compare(Choice::Stand, row, Action::Stand, Action::Hit);
            }
            if may.double
                && (matches!(row, Row::Hard(7..=11)) || (total.is_soft() && (1..8).contains(&up)))
            {
                let other = if unsplit.play.stands() { Action::Stand } else { Action::Hit };
                compare(Choice::Double, row, Action::Double, other);
            }
        }
        action
    }

    /// Each trial after the first is dealt the cards that follow the one before it.
    fn note(
        &mut self,
        place: usize,
        deck: &mut Deck,
        dealer: Dealer,
        trials: u8,
        both_sides: impl Fn(&mut Deck) -> [i8; 2],
    ) {
        let (running, unseen) = deck.seen_at(deck.next, Some(dealer.hole));
        // An unbalanced count ends a shoe on one deck's sum, and drifts toward it evenly.
        let imbalance = self.count.sum_over_a_deck();
        let richness = 256 * 52 * (running - imbalance) / unseen as i32 + 256 * imbalance;
        let bin = &mut self.notes.0[place][bin_of(deck.count(Some(dealer.hole)))];
        bin.staked += self.bet;
        bin.staked_squares += self.bet * self.bet;
        let trials = (deck.cards_left() / CARDS_FOR_A_TRIAL).clamp(1, trials.into());
        deck.try_out(|deck| {
            for [won, otherwise] in (0..trials).map(|_| both_sides(deck).map(i64::from)) {
                let gained = won - otherwise;
                bin.added_squares += won * won - otherwise * otherwise;
                bin.trials += 1;
                bin.gained += gained;
                bin.squares += gained * gained;
                bin.richness += i64::from(richness);
            }
        });
    }
}

/// The rarer a hand, the more often each of its decisions is tried.
fn trials(choice: Choice, row: Row) -> u8 {
    match (choice, row) {
        (_, Row::Pair(TEN)) | (Choice::Stand | Choice::Surrender, Row::Hard(_)) => 1,
        (_, Row::Hard(_)) => 2,
        (_, Row::Soft(_)) => 5,
        (_, Row::Pair(_)) => 8,
    }
}
