//! A blackjack table: seats and bets here, and the round itself in [`round`].

mod advice;
mod episodes;
mod event;
mod loading;
mod round;
mod saved;
mod screen;
mod seat;
mod settling;
mod view;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::money::Cents;
use super::{Action, MAX_CHIPS, Outcome, Rules};
use crate::cards::{CardDeck, PlayingCard};
use crate::{Error, Reason, Result, TurnBased, check};
pub use episodes::Episodes;
pub use event::{Event, EventKind};
use saved::SavedTable;
use seat::Seat;
pub use view::{HandView, Phase, SeatView, View};

const MAX_NAME_CHARS: usize = 40;
/// Leaves room for any round's winnings within an `i64`.
const MAX_HOUSE: i64 = 1000 * MAX_CHIPS;

/// A table of up to seven seats. Money is in cents, and the seats' chips, their stakes and
/// [`Table::house`] always add up to what was brought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedTable", try_from = "SavedTable")]
pub struct Table(State);

#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    rules: Rules,
    seats: [Option<Seat>; Table::SEATS],
    /// Between rounds, this and the seats' hands only record the last round.
    dealer: Vec<PlayingCard>,
    in_round: bool,
    rounds_dealt: u64,
    house: i64,
    shoe: CardDeck,
    discards: Vec<PlayingCard>,
    /// Whether the shoe is to be shuffled when this round ends.
    cut_card_is_out: bool,
}

impl Table {
    /// The seats are numbered from 0.
    pub const SEATS: usize = 7;

    /// An empty table with a shuffled shoe. A seed gives the same cards in every language and
    /// version; without one, the system's randomness does.
    pub fn new(rules: Rules, seed: Option<u64>) -> Result<Self> {
        Self::stacked(rules, seed, &[])
    }

    /// As [`Table::new`], with these cards moved to the top of the shoe. None is burnt.
    pub fn stacked(rules: Rules, seed: Option<u64>, top: &[PlayingCard]) -> Result<Self> {
        let mut shoe = CardDeck::new(rules.decks, seed)?;
        shoe.shuffle();
        shoe.stack(top)?;
        Ok(Self(State {
            rules,
            seats: Default::default(),
            dealer: Vec::new(),
            in_round: false,
            rounds_dealt: 0,
            house: 0,
            shoe,
            discards: Vec::new(),
            cut_card_is_out: false,
        }))
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// What the house has won so far.
    pub fn house(&self) -> i64 {
        self.0.house
    }

    /// A seat's chips, less what it has staked.
    pub fn chips(&self, seat: usize) -> Result<i64> {
        Ok(self.0.seat(seat)?.chips)
    }

    /// Seats a player in the given seat or the first free one, at any time, and returns the seat.
    ///
    /// # Errors
    /// [`Reason::SeatTaken`], or if the name is not one line of 1 to 40 characters, or the chips
    /// are negative or above [`MAX_CHIPS`].
    pub fn sit(&mut self, name: &str, chips: i64, seat: Option<usize>) -> Result<usize> {
        check_name(name)?;
        check::in_range("chips", chips, 0..=MAX_CHIPS)?;
        let first_free = self.0.seats.iter().position(Option::is_none);
        let full = || Error::illegal(Reason::SeatTaken, "every seat is taken");
        let seat = check::seat(seat.or(first_free).ok_or_else(full)?, Self::SEATS)?;
        if self.0.seats[seat].is_some() {
            return Err(Error::illegal(Reason::SeatTaken, format!("seat {seat} is taken")));
        }
        self.0.seats[seat] = Some(Seat::new(name, chips));
        Ok(seat)
    }

    /// Frees a seat, and returns its chips with any bet that was not dealt to.
    ///
    /// # Errors
    /// [`Reason::WrongState`] while the seat has cards in play.
    pub fn leave(&mut self, seat: usize) -> Result<i64> {
        let Seat { chips, bet, ref hands, .. } = *self.0.seat(seat)?;
        if self.0.in_round && !hands.is_empty() {
            let message = format!("seat {seat} cannot leave until the round is over");
            return Err(Error::illegal(Reason::WrongState, message));
        }
        self.0.seats[seat] = None;
        Ok(chips + bet)
    }

    /// Brings more chips to a seat, between rounds.
    ///
    /// # Errors
    /// [`Reason::WrongState`], or unless the seat is left with more, and at most [`MAX_CHIPS`].
    pub fn add_chips(&mut self, seat: usize, amount: i64) -> Result<()> {
        let Seat { chips, bet, .. } = *self.0.seat(seat)?;
        self.check_between_rounds()?;
        check::in_range("the chips to add", amount, 1..=MAX_CHIPS)?;
        check::in_range("the seat's chips", chips + bet + amount, 0..=MAX_CHIPS)?;
        self.0.seat_mut(seat)?.chips += amount;
        Ok(())
    }

    /// Places or replaces a seat's bet on the next round.
    ///
    /// # Errors
    /// [`Reason::WrongState`], [`Reason::BetLimit`] or [`Reason::NotEnoughChips`].
    pub fn bet(&mut self, seat: usize, amount: i64) -> Result<()> {
        let Seat { chips, bet, .. } = *self.0.seat(seat)?;
        let (least, most) = (self.0.rules.min_bet, self.0.rules.max_bet.unwrap_or(MAX_CHIPS));
        self.check_between_rounds()?;
        check::in_range("a bet in cents", amount, 1..=MAX_CHIPS)?;
        if !(least..=most).contains(&amount) {
            let (word, limit) = if amount < least { ("minimum", least) } else { ("maximum", most) };
            let message = format!("the {word} bet is {}, not {}", Cents(limit), Cents(amount));
            return Err(Error::illegal(Reason::BetLimit, message));
        }
        if amount > chips + bet {
            let message = format!("cannot bet {} with only {}", Cents(amount), Cents(chips + bet));
            return Err(Error::illegal(Reason::NotEnoughChips, message));
        }
        if chips + bet > MAX_CHIPS || self.0.house.abs() > MAX_HOUSE {
            return Err(Error::illegal(
                Reason::BetLimit,
                "the sums at this table are too large to go on",
            ));
        }
        self.0.seat_mut(seat)?.place_bet(amount);
        Ok(())
    }

    /// Takes a seat's bet back, so that it sits the next round out.
    pub fn clear_bet(&mut self, seat: usize) -> Result<()> {
        self.check_between_rounds()?;
        self.0.seat_mut(seat)?.place_bet(0);
        Ok(())
    }

    fn check_between_rounds(&self) -> Result<()> {
        match self.0.in_round {
            true => Err(Error::illegal(Reason::WrongState, "a round is being played")),
            false => Ok(()),
        }
    }
}

impl TurnBased for Table {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn current_player(&self) -> Option<usize> {
        self.current_player()
    }

    fn default_action(&self, seat: usize) -> Result<Action> {
        self.hand_to_play(seat)?;
        Ok(if self.phase() == Phase::Offers { Action::Decline } else { Action::Stand })
    }

    fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        self.legal_actions(seat)
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        self.act(seat, action)
    }

    fn view(&self, seat: Option<usize>) -> Result<View> {
        self.view(seat)
    }
}

/// Prints like `2 players, betting; 6 decks, S17, DAS, split to 4, blackjack pays 3:2`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = self.0.taken_seats().count();
        let plural = if players == 1 { "" } else { "s" };
        write!(f, "{players} player{plural}, {}; {}", self.phase(), self.rules())
    }
}

impl State {
    fn seat(&self, seat: usize) -> Result<&Seat> {
        self.seats[check::seat(seat, Table::SEATS)?].as_ref().ok_or_else(|| empty(seat))
    }

    fn seat_mut(&mut self, seat: usize) -> Result<&mut Seat> {
        self.seats[check::seat(seat, Table::SEATS)?].as_mut().ok_or_else(|| empty(seat))
    }

    fn taken_seats(&self) -> impl Iterator<Item = (usize, &Seat)> {
        self.seats.iter().enumerate().filter_map(|(index, seat)| Some((index, seat.as_ref()?)))
    }

    /// The dealer's cards and the players'.
    fn dealt_cards(&self) -> impl Iterator<Item = PlayingCard> {
        let hands = self.taken_seats().flat_map(|(_, seat)| &seat.hands);
        hands.flat_map(|hand| &hand.cards).chain(&self.dealer).copied()
    }
}

fn empty(seat: usize) -> Error {
    Error::invalid(Reason::EmptySeat, format!("nobody sits in seat {seat}"))
}

fn check_name(name: &str) -> Result<()> {
    check::at_most("the name", name.chars().count(), MAX_NAME_CHARS, "characters")?;
    if name.trim().is_empty() || name.chars().any(char::is_control) {
        let message = format!("a name is one line that is not blank, not {}", check::quoted(name));
        return Err(Error::invalid(Reason::BadText, message));
    }
    Ok(())
}
