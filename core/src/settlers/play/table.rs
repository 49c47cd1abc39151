//! A game in play: its state and its dice.

use super::{Action, Chance, Log, Outcome, Phase, Rules, Setup, State};
use crate::random::Random;
use crate::settlers::board::{Blueprint, HexBoard, LARGE, OnGrid, SMALL, Topology, on_grid};
use crate::settlers::items::{Game, Resources};
use crate::{Error, Reason, Result, check};

/// The large one is boxed, so that a batch of small games stays small.
pub(crate) type AnyState = OnGrid<State<SMALL>, Box<State<LARGE>>>;

impl From<State<SMALL>> for AnyState {
    fn from(state: State<SMALL>) -> Self {
        Self::Small(state)
    }
}

impl From<State<LARGE>> for AnyState {
    fn from(state: State<LARGE>) -> Self {
        Self::Large(state.into())
    }
}

/// A game of Settlers for 2 to 6 players. It is played through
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
    pub(crate) state: AnyState,
    pub(crate) random: Random,
}

impl Table {
    /// A game of a built-in scenario, as [`Setup::deal`] starts it.
    ///
    /// # Errors
    /// Unless there are 2 to 6 players.
    pub fn new(players: usize, rules: Rules, seed: Option<u64>) -> Result<Self> {
        Setup::from(rules).deal(players, seed)
    }

    /// A game of a built-in scenario on a given board, as [`Setup::deal_on`] starts it.
    pub fn with_board(
        players: usize,
        rules: Rules,
        seed: Option<u64>,
        board: &HexBoard,
    ) -> Result<Self> {
        Setup::from(rules).deal_on(players, seed, board)
    }

    pub(crate) fn around(state: AnyState, mut random: Random) -> Self {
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
    #[inline]
    pub fn players(&self) -> usize {
        on_grid!(&self.state, state => state.players)
    }

    /// The scenario and the house rules.
    pub fn rules(&self) -> Rules {
        on_grid!(&self.state, state => state.rules)
    }

    /// The blueprint that it is played on.
    pub fn blueprint(&self) -> Blueprint {
        Blueprint(match &self.state {
            OnGrid::Small(state) => OnGrid::Small(state.map.layout.clone()),
            OnGrid::Large(state) => OnGrid::Large(state.map.layout.clone()),
        })
    }

    /// The blueprint, if it was given in the place of a built-in scenario.
    pub(crate) fn own_blueprint(&self) -> Option<Blueprint> {
        on_grid!(&self.state, state => state.has_own_blueprint).then(|| self.blueprint())
    }

    /// The hexes, nodes and edges, and how they fit together.
    pub fn board(&self) -> Topology {
        Topology::new(self.blueprint(), on_grid!(&self.state, state => state.map.tiles.clone()))
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        on_grid!(&self.state, state => state.phase)
    }

    /// Whether somebody has won.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// The winner's seat.
    pub fn winner(&self) -> Option<usize> {
        self.is_over().then_some(on_grid!(&self.state, state => state.turn))
    }

    /// The first seat that has something to decide, unless the game is over.
    #[inline]
    pub(crate) fn actor(&self) -> usize {
        on_grid!(&self.state, state => state.actor)
    }

    /// What an action usually costs in this game. Pieces are free while setting up, and after
    /// `road_building`.
    pub fn cost_of(&self, action: Action) -> Resources {
        on_grid!(&self.state, state => state.price(action).resources())
    }

    /// Each way that an action can turn out, with its probability. An action that needs no chance
    /// has the one outcome `None`.
    ///
    /// The odds of `buy_card` and `rob` come from this table's hidden cards. A fair bot asks a
    /// [`Table::guess`].
    ///
    /// # Errors
    /// If there is no card to buy or to steal.
    pub fn outcomes(&self, action: Action) -> Result<Vec<(Option<Outcome>, f64)>> {
        if let Action::Rob(victim) = action {
            check::seat(victim.into(), self.players())?;
        }
        let outcomes = on_grid!(&self.state, state => state.outcomes(action));
        match action {
            _ if !outcomes.is_empty() => Ok(outcomes.iter().map(|it| (Some(it.0), it.1)).collect()),
            Action::BuyCard | Action::Rob(_) => {
                let message = format!("{action} has no outcome: there is no card to take");
                Err(Error::illegal(Reason::BadOutcome, message))
            }
            _ => Ok(vec![(None, 1.0)]),
        }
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
        let chance = Chance { random: &mut self.random, given };
        on_grid!(&mut self.state, state => state.apply(seat, action, chance, log))
    }

    /// A copy of the position, whose wonders are [`SpecialItem`](crate::SpecialItem)s. It has 4 or
    /// 6 seats, and shows every seat's resources and hidden points.
    ///
    /// # Errors
    /// If the blueprint's wonders are beyond a [`Game`], which has one more than it has seats, each
    /// of four levels and worth no points.
    pub fn position(&self) -> Result<Game> {
        on_grid!(&self.state, state => state.position())
    }
}
