//! A lone player's rounds, as episodes to learn from.

use super::round::Round;
use super::{Seat, Table};
use crate::blackjack::simulator::warning_about_limits;
use crate::blackjack::total::value_of;
use crate::blackjack::{Action, Rules};
use crate::learning::{Environment, Lone, Mask, Parts, Status};
use crate::{Result, Saved, Warning};

/// By their numbers. The first two are as in Gymnasium's own blackjack.
const ACTIONS: [Action; 7] = [
    Action::Stand,
    Action::Hit,
    Action::Double,
    Action::Split,
    Action::Surrender,
    Action::Insure,
    Action::Decline,
];

/// Each round is an episode, and the shoe goes on from one to the next. A round that the deal
/// settles still takes one step, in which the player can only stand.
#[derive(Clone)]
pub struct Episodes {
    table: Table,
    shows_the_shoe: bool,
    is_over: bool,
    is_insured: bool,
    warning: Option<Warning>,
}

impl Episodes {
    /// The first round is dealt. With `shows_the_shoe`, an observation has the unseen cards too.
    pub fn new(rules: Rules, seed: u64, shows_the_shoe: bool) -> Result<Self> {
        let mut table =
            Table::new(rules.with(|it| (it.min_bet, it.max_bet) = (1, None))?, Some(seed))?;
        table.sit("Player", 0, None)?;
        let warning = warning_about_limits("an environment", &rules);
        let mut episodes =
            Self { table, shows_the_shoe, is_over: true, is_insured: false, warning };
        episodes.restart()?;
        Ok(episodes)
    }

    /// The table, at which the player has seat 0.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What is legal in the rules, but has no effect here.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warning.iter().cloned().collect()
    }

    fn player(&self) -> &Seat {
        self.table.0.seats[0].as_ref().expect("the player never leaves")
    }

    /// In cents. Half of it, and a blackjack's payout on it, are whole numbers.
    fn bet(&self) -> i64 {
        2 * i64::from(self.table.rules().blackjack_pays.ratio().1)
    }

    fn act(&mut self, action: Action) {
        if let Some((seat, hand)) = self.table.0.turn() {
            Round::run(&mut self.table.0, false, |round| round.act(seat, hand, action));
        }
        self.is_over = !self.table.0.in_round;
    }

    fn finish_round(&mut self) {
        while !self.is_over {
            self.act(if self.player().has_offer { Action::Decline } else { Action::Stand });
        }
    }
}

impl Environment for Episodes {
    type Stored = (String, [bool; 3]);

    fn stored(&self) -> Self::Stored {
        (self.table.to_json(), [self.shows_the_shoe, self.is_over, self.is_insured])
    }

    fn restored((table, [shows_the_shoe, is_over, is_insured]): Self::Stored) -> Result<Self> {
        let table = Table::from_json(&table)?;
        Ok(Self { table, shows_the_shoe, is_over, is_insured, warning: None })
    }

    fn seats(&self) -> usize {
        1
    }

    fn action_names(&self) -> Vec<String> {
        ACTIONS.map(|action| action.to_string()).into()
    }

    fn status(&self) -> Status {
        if self.is_over { Status::Ended } else { Status::ToMove(0) }
    }

    fn legal(&self, mask: &mut Mask) {
        let (state, player) = (&self.table.0, self.player());
        let allowed = match state.turn() {
            None => [true, false, false, false, false, false, false],
            Some(_) if player.has_offer => {
                let offers = player.offers(&state.rules, state.upcard());
                ACTIONS.map(|action| offers.contains(&action))
            }
            Some((_, hand)) => {
                let may = player.plays(hand, &state.rules, state.upcard());
                [true, may.hit, may.double, may.split, may.surrender, false, false]
            }
        };
        (0..ACTIONS.len()).for_each(|action| mask.set(action, allowed[action]));
    }

    fn step(&mut self, action: usize) -> Result<()> {
        self.is_insured |= ACTIONS[action] == Action::Insure;
        self.act(ACTIONS[action]);
        Ok(())
    }

    fn reward(&self, _: usize) -> f32 {
        self.player().net as f32 / self.bet() as f32
    }

    fn restart(&mut self) -> Result<()> {
        self.finish_round();
        let bet = self.bet();
        let player = self.table.0.seat_mut(0)?;
        // That is enough to insure, and then to double four hands.
        (player.chips, player.bet) = (8 * bet, bet);
        Round::run(&mut self.table.0, false, Round::deal);
        (self.is_over, self.is_insured) = (false, false);
        Ok(())
    }

    fn reseed(&mut self, seed: u64) -> Result<()> {
        self.table.0.shoe.reseed(seed)
    }

    fn observe(&self, _: usize, parts: &mut impl Parts) {
        let (state, player) = (&self.table.0, self.player());
        let hand = player.holding(state.turn().map_or(0, |turn| turn.1));
        let figures = [
            ("total", hand.total.best() as u8, 30),
            ("is_soft", hand.total.is_soft().into(), 1),
            ("pair", hand.pair().map_or(0, |value| value as u8 + 1), 10),
            ("upcard", value_of(state.upcard()) as u8 + 1, 10),
            ("cards", hand.cards, 22),
            ("hands", hand.hands, 4),
            ("has_offer", player.has_offer.into(), 1),
            ("is_settled", u8::from(!state.in_round), 1),
        ];
        for (name, value, most) in figures {
            parts.part(name, &[], most)[0] = value;
        }
        if self.shows_the_shoe {
            parts.fill("unseen", 128, state.unseen().0);
        }
    }
}

impl Lone for Episodes {
    /// It loses all that was staked in the round.
    fn forfeit(&mut self) -> f32 {
        let stakes: i64 = self.player().hands.iter().map(|hand| hand.bet).sum();
        self.finish_round();
        -(stakes as f32) / self.bet() as f32 - if self.is_insured { 0.5 } else { 0.0 }
    }
}
