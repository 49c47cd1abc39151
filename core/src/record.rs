//! A game's start, and every action since.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::settlers::Grant;
use crate::{AnyGame, Data, Error, GameKind, Reason, Result, Saved, check};

/// Twice the length at which a match cuts a game off.
const MAX_ACTIONS: usize = 40_000;
/// A grant takes more values than an action, and the save must stay within the limit on those.
const MAX_GRANTS: usize = 3_000;

/// A game of Rummikub or Settlers that can be stepped through. Like a save, it gives away hidden
/// cards. Loading replays it, and refuses one that breaks a rule.
///
/// ```
/// use parlour_core::{Record, Saved, rummikub};
///
/// let game = rummikub::Game::new(2, rummikub::Rules::default(), Some(1))?;
/// let mut record = Record::new(game.clone())?;
/// record.act(0, "draw", None)?;
/// assert_eq!(record.game().seats_to_act(), [1]);
/// assert_eq!(Record::from_json(&record.to_json())?.at(0)?, game.into());
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedRecord", try_from = "SavedRecord")]
pub struct Record {
    start: AnyGame,
    actions: Vec<Recorded>,
    grants: usize,
    now: AnyGame,
}

/// One action of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat and its action")]
#[non_exhaustive]
pub struct Recorded {
    /// Who acted, or was given a grant.
    pub seat: usize,
    /// What it did.
    pub action: String,
    /// The outcome, if one was given in the place of chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
    /// What the host gave the seat, if the action is `grant`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grant: Option<Grant>,
}

impl Recorded {
    pub(crate) fn play(&self, game: &mut AnyGame) -> Result<Data> {
        match (self.grant, game) {
            (None, game) => game.act(self.seat, &self.action, self.outcome.as_deref()),
            (Some(grant), AnyGame::Settlers(table))
                if self.action == "grant" && self.outcome.is_none() =>
            {
                Ok(Data::of(&table.grant(self.seat, grant)?))
            }
            _ => Err(Error::invalid(
                Reason::BadAction,
                "only Settlers has grants, and they stand alone",
            )),
        }
    }
}

impl Record {
    /// Starts a record from a game as it stands.
    ///
    /// # Errors
    /// [`Reason::UnknownChoice`] for blackjack, whose seats come and go outside its actions.
    pub fn new(game: impl Into<AnyGame>) -> Result<Self> {
        let start = game.into();
        if start.kind() == GameKind::Blackjack {
            let message = "a record is of Rummikub or Settlers, not of blackjack";
            return Err(Error::invalid(Reason::UnknownChoice, message));
        }
        Ok(Self { now: start.clone(), start, actions: Vec::new(), grants: 0 })
    }

    /// Plays an action as [`AnyGame::act`] does, and notes it. A record holds up to 40,000.
    pub fn act(&mut self, seat: usize, action: &str, outcome: Option<&str>) -> Result<Data> {
        let tidy = |text: &str| text.trim().to_owned();
        self.add(Recorded { seat, action: tidy(action), outcome: outcome.map(tidy), grant: None })
    }

    /// Makes a grant as [`Table::grant`](crate::settlers::Table::grant) does, and notes it. Up to
    /// 3,000 of the actions may be grants.
    pub fn grant(&mut self, seat: usize, grant: Grant) -> Result<Data> {
        self.add(Recorded { seat, action: "grant".into(), outcome: None, grant: Some(grant) })
    }

    fn add(&mut self, step: Recorded) -> Result<Data> {
        check::at_most("the record", self.len() + 1, MAX_ACTIONS, "actions")?;
        let grants = self.grants + usize::from(step.grant.is_some());
        check::at_most("the record", grants, MAX_GRANTS, "grants")?;
        let events = step.play(&mut self.now)?;
        self.grants = grants;
        self.actions.push(step);
        Ok(events)
    }

    /// The game after the last action.
    pub fn game(&self) -> &AnyGame {
        &self.now
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Recorded] {
        &self.actions
    }

    /// How many actions there are.
    pub fn len(&self) -> usize {
        self.actions.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    /// A copy of the game after so many actions.
    pub fn at(&self, actions: usize) -> Result<AnyGame> {
        let mut game = self.start.clone();
        for step in &self.actions[..check::in_range("the position", actions, 0..=self.len())?] {
            step.play(&mut game)?;
        }
        Ok(game)
    }
}

/// Prints like `settlers, 412 actions: classic for 3, won by seat 2`.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.len() == 1 { "" } else { "s" };
        write!(f, "{}, {} action{plural}: {}", self.now.kind(), self.len(), self.now)
    }
}

impl Saved for Record {
    const TYPE: &'static str = "record";

    fn oldest_format(&self) -> u64 {
        3
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a record with a start and actions")]
struct SavedRecord {
    /// A whole save, with a format of its own.
    start: Value,
    actions: Vec<Recorded>,
}

impl From<Record> for SavedRecord {
    fn from(Record { start, actions, .. }: Record) -> Self {
        Self { start: serde_json::from_str(&start.to_json()).unwrap_or_default(), actions }
    }
}

impl TryFrom<SavedRecord> for Record {
    type Error = Error;

    fn try_from(SavedRecord { start, actions }: SavedRecord) -> Result<Self> {
        check::at_most("the record", actions.len(), MAX_ACTIONS, "actions")?;
        let mut record = Self::new(AnyGame::from_save(start)?)?;
        for (number, step) in (1..).zip(actions) {
            let acted = record.add(step);
            acted.map_err(|error| error.within(format!("action {number}")))?;
        }
        Ok(record)
    }
}
