//! The game in play.

mod action;
mod art;
mod bots;
mod card;
mod chance;
mod choices;
mod dice;
mod episodes;
mod event;
mod guessing;
mod hand;
mod loading;
mod matches;
mod narration;
mod offer;
mod pieces;
mod play;
mod possible;
mod refusal;
mod route;
mod rules;
mod saved;
mod seat;
mod ships;
mod state;
mod trading;
mod view;
mod wonders;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::hexes::{Layout, Map};
use super::{Game, HexBoard, MAX_PLAYERS};
use crate::random::Random;
use crate::{Result, TurnBased, check};
pub use action::{Action, cost_of};
pub use art::{resource_picture, seat_picture};
pub use bots::Bot;
pub use card::Card;
use chance::Chance;
pub use chance::Outcome;
pub use episodes::Episodes;
use event::Log;
pub use event::{Event, EventKind};
pub use offer::Offer;
pub use rules::{RuleOptions, Rules, Scenario};
use saved::SavedTable;
pub use seat::Answer;
pub use state::Phase;
use state::State;
pub use view::{SeatView, View, WonderView};

/// A game of Settlers, classic or Wonders, for 2 to 6 players. It is played through [`TurnBased`].
///
/// ```
/// use parlour_core::settlers::{Action, Bot, Outcome, Phase, Rules, Table};
/// use parlour_core::{Reason, TurnBased};
///
/// let mut table = Table::new(3, Rules::default(), Some(7))?;
/// while let Some(seat) = table.current_player().filter(|_| table.phase() != Phase::Roll) {
///     table.play_bot(seat, Bot::Strong)?;
/// }
/// let events = table.act_with(0, Action::Roll, Some(Outcome::Roll(8)))?;
/// assert_eq!(events[0].text, "Seat 0 rolls 8");
/// assert_eq!(table.act(1, Action::EndTurn).unwrap_err().reason(), Reason::NotYourTurn);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedTable", try_from = "SavedTable")]
#[repr(C)] // Every action reads `actions` and the start of the state.
pub struct Table {
    /// The bots' choices at random come from this and `actions`, so asking one changes nothing.
    bot_seed: u32,
    actions: u32,
    state: State,
    random: Random,
}

impl Table {
    /// A game on a shuffled board, ready for seat 0's first settlement. A seed gives the same game
    /// in every language and version.
    ///
    /// # Errors
    /// Unless there are 2 to 6 players.
    pub fn new(players: usize, rules: Rules, seed: Option<u64>) -> Result<Self> {
        let (layout, mut random) = (layout_for(players, rules)?, Random::new(seed)?);
        let map = Map::shuffled(layout, &mut random);
        let robber = map.last_desert();
        Ok(Self::around(State::new(players, rules, map, robber), random))
    }

    /// A game on a given board. That may have the scenario's terrains, numbers and ports in any
    /// arrangement, even with a 6 beside an 8.
    ///
    /// # Errors
    /// As [`Table::new`], or [`Reason::BadBoard`](crate::Reason::BadBoard) with the first fault.
    pub fn with_board(
        players: usize,
        rules: Rules,
        seed: Option<u64>,
        board: &HexBoard,
    ) -> Result<Self> {
        let game = format!("{} for {players}", rules.scenario);
        let map = Map::checked(layout_for(players, rules)?, board).map_err(|it| it.within(game))?;
        let robber = board.robber.unwrap_or(map.last_desert());
        Ok(Self::around(State::new(players, rules, map, robber), Random::new(seed)?))
    }

    fn around(state: State, mut random: Random) -> Self {
        Self { state, bot_seed: random.below(u32::MAX), random, actions: 0 }
    }

    /// Gives the game new dice, draws and whims of the random bot. A copy has the same ones as its
    /// original until it is reseeded. The cards that the seats hold stay as they are.
    pub fn reseed(&mut self, seed: Option<u64>) -> Result<()> {
        self.random = Random::new(seed)?;
        self.bot_seed = self.random.below(u32::MAX);
        Ok(())
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.state.players
    }

    /// The scenario and the house rules.
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Whether somebody has won.
    pub fn is_over(&self) -> bool {
        self.state.phase == Phase::Over
    }

    /// The winner's seat.
    pub fn winner(&self) -> Option<usize> {
        self.is_over().then_some(self.state.turn)
    }

    /// As [`TurnBased::act`], with the roll, the card bought or the card stolen given. That lets a
    /// program follow a real game, replay one, or search.
    ///
    /// # Errors
    /// Also [`Reason::BadOutcome`](crate::Reason::BadOutcome), if the action cannot turn out so.
    pub fn act_with(
        &mut self,
        seat: usize,
        action: Action,
        outcome: Option<Outcome>,
    ) -> Result<Vec<Event>> {
        self.state.check_may_act(seat)?;
        if !self.state.allows(seat, action) {
            return Err(self.state.refusal(seat, action));
        }
        outcome.map_or(Ok(()), |outcome| self.state.check_outcome(action, outcome))?;
        let mut events = Vec::new();
        self.apply(seat, action, outcome, &mut events);
        Ok(events)
    }

    #[inline]
    fn apply(&mut self, seat: usize, action: Action, given: Option<Outcome>, log: &mut impl Log) {
        self.actions = self.actions.wrapping_add(1);
        self.state.apply(seat, action, Chance { random: &mut self.random, given }, log);
    }

    /// What a bot would do for a seat.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn bot_action(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.state.check_may_act(seat)?;
        Ok(self.choice_of(bot, seat))
    }

    /// Lets a bot take one action for a seat.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn play_bot(&mut self, seat: usize, bot: Bot) -> Result<Vec<Event>> {
        self.act(seat, self.bot_action(seat, bot)?)
    }

    /// A copy of the position, whose wonders are [`SpecialItem`](super::SpecialItem)s. It has 4 or
    /// 6 seats, and shows every seat's resources and hidden points.
    pub fn position(&self) -> Result<Game> {
        self.state.position()
    }
}

fn layout_for(players: usize, rules: Rules) -> Result<&'static Layout> {
    Ok(Layout::of(rules.scenario, check::in_range("players", players, 2..=MAX_PLAYERS)?))
}

impl TurnBased for Table {
    type Action = Action;
    type Event = Event;
    type View = View;

    /// Several seats may have to discard, take or answer at once. This is then the first of them.
    fn current_player(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.state.actor)
    }

    /// Offers are too many to list, so they are left out. The order is not promised.
    fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        Ok(self.state.choices(check::seat(seat, self.players())?).iter().collect())
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        self.act_with(seat, action, None)
    }

    fn view(&self, seat: Option<usize>) -> Result<View> {
        self.state.view(seat.map(|seat| check::seat(seat, self.players())).transpose()?)
    }
}

/// Prints like `wonders for 4, seat 0 must place a settlement`, or `classic for 3, won by seat 2`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}, ", self.state.rules.scenario, self.players())?;
        match self.current_player() {
            Some(seat) => write!(f, "seat {seat} must {}", self.state.duty(seat)),
            None => write!(f, "won by seat {}", self.state.turn),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({self}, after {} actions)", self.actions)
    }
}
