//! One agent against bots.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Episodes;
use crate::learning::{Environment, Lone, Mask, Parts, Status, legal_numbers};
use crate::random::Random;
use crate::settlers::board::on_grid;
use crate::settlers::bots::Bot;
use crate::settlers::play::{Action, Setup, Table};
use crate::{Result, check};

/// How an agent's games go.
#[derive(Clone, Serialize, Deserialize)]
pub struct SoloOptions {
    /// In the order of play after the agent. `None` is a bot of the user's, which is waited for.
    pub opponents: Vec<Option<Bot>>,
    /// The agent's. Without one, each game's seed picks it.
    pub seat: Option<usize>,
    /// Whether an action is taken for the agent when it has no other.
    pub skips_forced: bool,
    /// The reward for each point that the agent has.
    pub point_reward: f32,
}

/// Episodes in which the other seats play by themselves. To its callers, the agent is seat 0.
#[derive(Clone)]
pub struct Solo {
    options: Arc<SoloOptions>,
    seat: usize,
    has_forfeited: bool,
    episodes: Episodes,
}

impl Solo {
    /// The first game is the [`Table`] of this seed, with no trades between players.
    pub fn new(setup: &Setup, options: Arc<SoloOptions>, seed: u64, stride: u64) -> Result<Self> {
        let players =
            1 + check::in_range("the number of opponents", options.opponents.len(), 1..=5)?;
        options.seat.map(|seat| check::seat(seat, players)).transpose()?;
        check::in_range("point_reward", f64::from(options.point_reward), 0.0..=1000.0)?;
        let setup = setup.with_rules(setup.rules().with(|it| it.player_trades = false)?);
        let episodes = Episodes::new(players, setup, seed, stride)?;
        let mut solo = Self { options, seat: 0, has_forfeited: false, episodes };
        solo.begin(None).map(|()| solo)
    }

    /// As [`Episodes::start_from`]. Unless the agent has a seat of its own, it takes the one to move.
    pub fn start_from(&mut self, table: Table) -> Result<()> {
        self.episodes.start_from(table)?;
        on_grid!(&mut self.episodes.table.state, state => {
            state.rules = state.rules.with(|it| it.player_trades = false)?;
            (state.refused, state.so_far.offers) = Default::default();
        });
        self.begin(Some(self.table().actor()))
    }

    /// The game as it stands.
    pub fn table(&self) -> &Table {
        &self.episodes.table
    }

    /// The agent's seat at that table.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The number of what a bot would do for the agent, or 0 once the episode is over.
    pub fn bot_action(&self, bot: Bot) -> Result<usize> {
        if self.status() == Status::ToMove(0) { self.episodes.bot_action(bot) } else { Ok(0) }
    }

    /// The place among the opponents of the one that is waited for, and its seat.
    pub fn waiting_for(&self) -> Option<(usize, usize)> {
        let (players, seat) = (self.episodes.seats(), self.table().actor());
        let is_waiting = self.status() == Status::ToMove(0) && seat != self.seat;
        is_waiting.then(|| ((seat + players - self.seat - 1) % players, seat))
    }

    /// Takes that opponent's action.
    pub fn answer(&mut self, action: Action) -> Result<()> {
        let mut after = self.table().clone();
        after.act_with(after.actor(), action, None)?;
        self.episodes.replace(Episodes::at(after, 0, 0)?.table);
        self.play_on()
    }

    fn begin(&mut self, seat: Option<usize>) -> Result<()> {
        let drawn = Random::subseed(self.episodes.seed, 0) % self.episodes.seats() as u64;
        (self.seat, self.has_forfeited) =
            (self.options.seat.or(seat).unwrap_or(drawn as usize), false);
        self.play_on()
    }

    /// Until the agent has a choice, or a bot of the user's must act.
    fn play_on(&mut self) -> Result<()> {
        while self.status() == Status::ToMove(0) {
            if let Some((opponent, seat)) = self.waiting_for() {
                let Some(bot) = self.options.opponents[opponent] else { break };
                let bot = if bot == Bot::Master { Bot::QuietMaster } else { bot };
                self.episodes.apply(self.table().choice_of(bot, seat));
            } else if let Some(only) = self.forced_action() {
                self.episodes.step(only)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn forced_action(&self) -> Option<usize> {
        let legal = || legal_numbers(&self.episodes, self.episodes.numbering.steps.len());
        self.options.skips_forced.then(legal).filter(|it| it.len() == 1).map(|it| it[0])
    }
}

impl Environment for Solo {
    type Stored = (SoloOptions, usize, bool, <Episodes as Environment>::Stored);

    fn stored(&self) -> Self::Stored {
        ((*self.options).clone(), self.seat, self.has_forfeited, self.episodes.stored())
    }

    fn restored((options, seat, has_forfeited, episodes): Self::Stored) -> Result<Self> {
        Ok(Self {
            options: options.into(),
            seat,
            has_forfeited,
            episodes: Episodes::restored(episodes)?,
        })
    }

    fn seats(&self) -> usize {
        1
    }

    fn action_names(&self) -> Vec<String> {
        self.episodes.action_names()
    }

    fn status(&self) -> Status {
        match self.episodes.status() {
            _ if self.has_forfeited => Status::Ended,
            Status::ToMove(_) => Status::ToMove(0),
            over => over,
        }
    }

    fn legal(&self, mask: &mut Mask) {
        if self.waiting_for().is_none() {
            self.episodes.legal(mask);
        }
    }

    fn step(&mut self, action: usize) -> Result<()> {
        self.episodes.step(action)?;
        self.play_on()
    }

    fn reward(&self, _: usize) -> f32 {
        self.reward_so_far() + self.episodes.reward(self.seat)
    }

    fn restart(&mut self) -> Result<()> {
        self.episodes.restart()?;
        self.begin(None)
    }

    fn reseed(&mut self, seed: u64) -> Result<()> {
        self.episodes.reseed(seed)
    }

    fn write(&mut self, _: usize, row: &mut [u8]) {
        self.episodes.write(self.seat, row);
    }

    fn observe(&self, _: usize, parts: &mut impl Parts) {
        self.episodes.observe(self.seat, parts);
    }
}

impl Lone for Solo {
    fn forfeit(&mut self) -> f32 {
        self.has_forfeited = true;
        -1.0
    }

    fn reward_so_far(&self) -> f32 {
        let points = on_grid!(&self.table().state, it => it.points(self.seat));
        self.options.point_reward * f32::from(points)
    }
}
