//! A game of any kind, behind text actions and plain data.

mod betting;

use std::fmt;

use crate::as_text::word_enum;
use crate::json::{self, bad_json};
use crate::save::load_value;
use crate::{Data, Error, Reason, Result, Saved, TurnBased, blackjack, check, rummikub, settlers};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum GameKind {
    Blackjack,
    Rummikub,
    Settlers,
}

word_enum!(GameKind, "the game");

/// A game whose kind is known only when the program runs. Actions are text, and views and events
/// are [`Data`]. In blackjack, `bet 12.50`, `clear_bet` and `deal` are actions too.
///
/// ```
/// use parlour_core::AnyGame;
///
/// let mut game = AnyGame::new("settlers".parse()?, 3, r#"{"scenario": "classic"}"#, Some(1))?;
/// while let Some(&seat) = game.seats_to_act().first() {
///     game.act(seat, &game.bot_action(seat, None)?, None)?;
/// }
/// assert!(!game.view(None)?.is_null("winner")?);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum AnyGame {
    Blackjack(Box<blackjack::Table>),
    Rummikub(Box<rummikub::Game>),
    Settlers(Box<settlers::Table>),
}

/// Does the same with a game of each kind.
macro_rules! whichever {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Blackjack($game) => $body,
            AnyGame::Rummikub($game) => $body,
            AnyGame::Settlers($game) => $body,
        }
    };
}

impl AnyGame {
    /// A new game. `rules` is a JSON object of that game's options, and `{}` gives the usual ones.
    /// Each seat at blackjack starts with 1,000.00, or 100 of the smallest bet if that is more.
    pub fn new(kind: GameKind, players: usize, rules: &str, seed: Option<u64>) -> Result<Self> {
        Ok(match kind {
            GameKind::Blackjack => {
                let rules = blackjack::Rules::default().with_options(rules)?;
                betting::seated_table(players, rules, seed)?.into()
            }
            GameKind::Rummikub => {
                let rules = rummikub::Rules::default().with_options(rules)?;
                rummikub::Game::new(players, rules, seed)?.into()
            }
            GameKind::Settlers => {
                let rules = settlers::Rules::default().with_options(rules)?;
                settlers::Table::new(players, rules, seed)?.into()
            }
        })
    }

    /// Loads the save of a game of any kind.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_save(json::parse(text)?)
    }

    pub(crate) fn from_save(save: serde_json::Value) -> Result<Self> {
        match save["type"].as_str().unwrap_or_default() {
            blackjack::Table::TYPE => load_value::<blackjack::Table>(save).map(Self::from),
            rummikub::Game::TYPE => load_value::<rummikub::Game>(save).map(Self::from),
            settlers::Table::TYPE => load_value::<settlers::Table>(save).map(Self::from),
            other => Err(bad_json(format!(
                "expected the save of a game in play, not of {}",
                check::quoted(other)
            ))),
        }
    }

    /// Saves the game, just as its own type does.
    pub fn to_json(&self) -> String {
        whichever!(self, game => game.to_json())
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Blackjack(_) => GameKind::Blackjack,
            Self::Rummikub(_) => GameKind::Rummikub,
            Self::Settlers(_) => GameKind::Settlers,
        }
    }

    /// As [`TurnBased::seats_to_act`]. Between rounds of blackjack it is every seat that can cover a
    /// bet, and those that have not bet come first.
    pub fn seats_to_act(&self) -> Vec<usize> {
        match self.betting_table() {
            Some(table) => betting::seats_to_act(table),
            None => whichever!(self, game => game.seats_to_act()),
        }
    }

    /// As [`TurnBased::legal_actions`]. Of the bets, only the smallest is listed.
    pub fn legal_actions(&self, seat: usize) -> Result<Vec<String>> {
        match self.betting_table() {
            Some(table) => betting::legal_actions(table, seat),
            None => whichever!(self, game => {
                Ok(game.legal_actions(seat)?.iter().map(ToString::to_string).collect())
            }),
        }
    }

    /// As [`TurnBased::default_action`]. Between rounds of blackjack it is `deal` if anyone has
    /// bet, and otherwise `clear_bet`, which does nothing.
    pub fn default_action(&self, seat: usize) -> Result<String> {
        match self.betting_table() {
            Some(table) => betting::default_action(table, seat),
            None => whichever!(self, game => Ok(game.default_action(seat)?.to_string())),
        }
    }

    /// What one of the game's bots would do. By default that is `solver` in Rummikub and `strong`
    /// in Settlers. Blackjack has only `exact`, which bets the least and follows the exact advice.
    pub fn bot_action(&self, seat: usize, bot: Option<&str>) -> Result<String> {
        Ok(match self {
            Self::Blackjack(table) => betting::bot_action(table, seat, bot)?,
            Self::Rummikub(game) => game
                .bot_action(seat, bot.map_or(Ok(rummikub::Bot::Solver), str::parse)?)?
                .to_string(),
            Self::Settlers(table) => table
                .bot_action(seat, bot.map_or(Ok(settlers::Bot::Strong), str::parse)?)?
                .to_string(),
        })
    }

    /// Takes an action, and gives a list of its events. In Settlers, an outcome may take the place
    /// of chance.
    ///
    /// # Errors
    /// If the action cannot be read or is not legal now. The game is then unchanged.
    pub fn act(&mut self, seat: usize, action: &str, outcome: Option<&str>) -> Result<Data> {
        Ok(match self {
            Self::Settlers(table) => {
                let outcome = outcome.map(str::parse).transpose()?;
                Data::of(&table.act_with(seat, action.parse()?, outcome)?)
            }
            _ if outcome.is_some() => {
                let message = format!("an action in {} takes no outcome", self.kind());
                return Err(Error::invalid(Reason::BadOutcome, message));
            }
            Self::Blackjack(table) => Data::of(&betting::act(table, seat, action)?),
            Self::Rummikub(game) => Data::of(&game.act(seat, action.parse()?)?),
        })
    }

    /// What a seat may know or, with `None`, an onlooker. It prints as a terminal shows it.
    pub fn view(&self, seat: Option<usize>) -> Result<Data> {
        whichever!(self, game => Ok(Data::showing(&TurnBased::view(&**game, seat)?)))
    }

    fn betting_table(&self) -> Option<&blackjack::Table> {
        match self {
            Self::Blackjack(table) if table.phase() == blackjack::Phase::Betting => Some(table),
            _ => None,
        }
    }
}

/// Prints as the game itself does, on one line.
impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        whichever!(self, game => game.fmt(f))
    }
}

impl From<blackjack::Table> for AnyGame {
    fn from(table: blackjack::Table) -> Self {
        Self::Blackjack(table.into())
    }
}

impl From<rummikub::Game> for AnyGame {
    fn from(game: rummikub::Game) -> Self {
        Self::Rummikub(game.into())
    }
}

impl From<settlers::Table> for AnyGame {
    fn from(table: settlers::Table) -> Self {
        Self::Settlers(table.into())
    }
}
