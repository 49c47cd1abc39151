//! A game in play: its state and its dice.

use super::{Action, Chance, Log, Outcome, Phase, Rules, State};
use crate::random::Random;
use crate::settlers::board::{HexBoard, Layout, Map};
use crate::settlers::items::{Game, MAX_PLAYERS};
use crate::{Result, check};

/// A game of Settlers, classic or Wonders, for 2 to 6 players. It is played through
/// [`TurnBased`](crate::TurnBased).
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
#[derive(Clone, PartialEq)]
#[repr(C)] // Every action reads `actions` and the start of the state.
pub struct Table {
    /// The bots' choices at random come from this and `actions`, so asking one changes nothing.
    pub(crate) bot_seed: u32,
    pub(crate) actions: u32,
    pub(crate) state: State,
    pub(crate) random: Random,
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

    pub(crate) fn around(state: State, mut random: Random) -> Self {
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

    #[inline]
    pub(crate) fn apply(
        &mut self,
        seat: usize,
        action: Action,
        given: Option<Outcome>,
        log: &mut impl Log,
    ) {
        self.actions = self.actions.wrapping_add(1);
        self.state.apply(seat, action, Chance { random: &mut self.random, given }, log);
    }

    /// A copy of the position, whose wonders are [`SpecialItem`](crate::SpecialItem)s. It has 4 or
    /// 6 seats, and shows every seat's resources and hidden points.
    pub fn position(&self) -> Result<Game> {
        self.state.position()
    }
}

pub(crate) fn layout_for(players: usize, rules: Rules) -> Result<&'static Layout> {
    Ok(Layout::of(rules.scenario, check::in_range("players", players, 2..=MAX_PLAYERS)?))
}
