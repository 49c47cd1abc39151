//! Starts games.

use super::{AnyState, Rules, State, Table};
use crate::random::Random;
use crate::settlers::board::{Blueprint, HexBoard, Map, Scenario, on_grid};
use crate::{Error, Reason, Result, check};

/// The rules, and perhaps a blueprint that takes the place of their scenario.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    rules: Rules,
    blueprint: Option<Blueprint>,
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, blueprint: None }
    }
}

impl Setup {
    /// # Errors
    /// [`Reason::BadRules`] if there is a blueprint, and the rules name a scenario too.
    pub fn new(rules: Rules, blueprint: Option<Blueprint>) -> Result<Self> {
        if blueprint.is_some() && rules.scenario != Scenario::default() {
            let message =
                format!("give a blueprint or the scenario {}, but not both", rules.scenario);
            return Err(Error::invalid(Reason::BadRules, message));
        }
        Ok(Self { rules, blueprint })
    }

    /// What deals more games like this one.
    pub(crate) fn of(table: &Table) -> Self {
        Self { rules: table.rules(), blueprint: table.own_blueprint() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// The blueprint that so many players would play on.
    pub fn blueprint(&self, players: usize) -> Result<&Blueprint> {
        let Some(own) = &self.blueprint else { return self.rules.scenario.blueprint(players) };
        if own.players().contains(&players) {
            return Ok(own);
        }
        let (name, counts) = (check::quoted(own.name()), check::joined(own.players(), ", "));
        let message = format!("{name} is for {counts} players, not for {players}");
        Err(Error::invalid(Reason::OutOfRange, message))
    }

    /// A game on a shuffled board, ready for seat 0's first settlement. A seed gives the same game
    /// in every language and version.
    pub fn deal(&self, players: usize, seed: Option<u64>) -> Result<Table> {
        let (blueprint, mut random) = (self.blueprint(players)?, Random::new(seed)?);
        let state: AnyState = on_grid!(&blueprint.0, layout => {
            self.state(players, Map::shuffled(layout, &mut random)?).into()
        });
        Ok(Table::around(state, random))
    }

    /// A game on a given board. That may have the blueprint's terrains and numbers in any
    /// arrangement, even with a 6 beside an 8, and its ports on any coast.
    ///
    /// # Errors
    /// Also [`Reason::BadBoard`], with the board's first fault.
    pub fn deal_on(&self, players: usize, seed: Option<u64>, board: &HexBoard) -> Result<Table> {
        let (blueprint, mut random) = (self.blueprint(players)?, Random::new(seed)?);
        let in_game = |error: Error| error.within(format!("{} for {players}", blueprint.name()));
        let state: AnyState = on_grid!(&blueprint.0, layout => {
            let map = Map::completed(layout, board, &mut random).map_err(in_game)?;
            let mut state = self.state(players, map);
            state.robber = board.robber.or(state.robber);
            state.pirate = board.pirate.or(state.pirate);
            state.into()
        });
        Ok(Table::around(state, random))
    }

    pub(crate) fn state<const W: usize>(&self, players: usize, map: Map<W>) -> State<W> {
        let target = self.rules.vp_to_win.unwrap_or(map.layout.plan.vp_to_win);
        State::new(players, self.rules.with_target(target), map, self.blueprint.is_some())
    }
}
