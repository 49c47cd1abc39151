//! A whole game: the deal, turns, the two endings and the scores.

mod action;
mod bot;
mod episodes;
mod event;
mod expert;
mod loading;
mod matches;
mod saved;
mod short_moves;
mod turn;
mod view;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bag::Bag;
use super::color::Palette;
use super::{Color, Goal, Meld, Move, Piece, Rules};
use crate::random::Random;
use crate::{Error, Reason, Result, check};
pub use action::Action;
pub use bot::Bot;
pub use episodes::Episodes;
pub use event::{Event, EventKind};
use saved::SavedGame;
pub use short_moves::ShortMove;
pub use view::View;

const DEALT: usize = 14;

/// A game for 2 to 6 players. Seat 0 moves first. For actions, events and an onlooker's view, see
/// [`TurnBased`](crate::TurnBased).
///
/// ```
/// use parlour_core::rummikub::{Bot, Game, Rules};
///
/// let mut game = Game::new(3, Rules::default(), Some(1))?;
/// while !game.is_over() {
///     game.play_bot(game.current_player(), Bot::Solver)?;
/// }
/// assert_eq!(game.scores().unwrap().iter().sum::<i32>(), 0);
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SavedGame", try_from = "SavedGame")]
pub struct Game(State);

/// The only chance is in the deal, so the pool's order stands for the generator's state.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    rules: Rules,
    colors: [Color; 4],
    seats: Vec<Seat>,
    table: Vec<Meld>,
    /// The last is drawn first.
    pool: Vec<Piece>,
    current_player: usize,
    passes_in_a_row: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Seat {
    rack: Vec<Piece>,
    opened: bool,
}

impl Game {
    /// Deals a game in [`Color::OF_TILES`]. A seed gives the same game in every language and
    /// version; without one, the system's randomness does.
    pub fn new(players: usize, rules: Rules, seed: Option<u64>) -> Result<Self> {
        Self::with_colors(players, rules, seed, Color::OF_TILES)
    }

    /// Deals a game in any four colours.
    pub fn with_colors(
        players: usize,
        rules: Rules,
        seed: Option<u64>,
        colors: [Color; 4],
    ) -> Result<Self> {
        check::in_range("players", players, 2..=6)?;
        let mut pool = Bag::full_set(Palette::of(colors)?, &rules).to_vec();
        if pool.len() < players * DEALT {
            let message =
                format!("{} tiles are too few to deal {DEALT} each to {players}", pool.len());
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        Random::new(seed)?.shuffle(&mut pool);
        let deal = |_| Seat { rack: pool.split_off(pool.len() - DEALT), opened: false };
        let seats = (0..players).map(deal).collect();
        State {
            rules,
            colors,
            seats,
            table: Vec::new(),
            pool,
            current_player: 0,
            passes_in_a_row: 0,
        }
        .try_into()
    }

    /// Shuffles the pool again. A copy draws the same tiles as its original until it is reseeded.
    pub fn reseed(&mut self, seed: Option<u64>) -> Result<()> {
        let mut random = Random::new(seed)?;
        self.0.pool.sort();
        random.shuffle(&mut self.0.pool);
        Ok(())
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.0.seats.len()
    }

    /// The set and the house rules.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The four colours.
    pub fn colors(&self) -> [Color; 4] {
        self.0.colors
    }

    /// The seat to move.
    pub fn current_player(&self) -> usize {
        self.0.current_player
    }

    /// The melds on the table.
    pub fn table(&self) -> &[Meld] {
        &self.0.table
    }

    /// How many pieces are left to draw.
    pub fn pool_size(&self) -> usize {
        self.0.pool.len()
    }

    /// A seat's pieces, sorted.
    pub fn rack(&self, seat: usize) -> Result<&[Piece]> {
        Ok(&self.seat(seat)?.rack)
    }

    /// Whether a seat has made its opening.
    pub fn has_opened(&self, seat: usize) -> Result<bool> {
        Ok(self.seat(seat)?.opened)
    }

    /// Whether a rack is empty, or the pool is and all have passed in a row.
    pub fn is_over(&self) -> bool {
        self.0.passes_in_a_row == self.players() || self.racks().any(<[Piece]>::is_empty)
    }

    /// Once over, the seat with the lowest rack value; then the fewest tiles; then the earliest.
    pub fn winner(&self) -> Option<usize> {
        let standings = self.racks().map(|rack| (self.rules().rack_value(rack), rack.len()));
        standings.zip(0..).min().map(|(_, seat)| seat).filter(|_| self.is_over())
    }

    /// Once over, each loser pays the winner the difference between their rack values.
    pub fn scores(&self) -> Option<Vec<i32>> {
        let winner = self.winner()?;
        let values: Vec<_> =
            self.racks().map(|rack| self.rules().rack_value(rack) as i32).collect();
        let mut scores: Vec<_> = values.iter().map(|value| values[winner] - value).collect();
        scores[winner] = -scores.iter().sum::<i32>();
        Some(scores)
    }

    /// The seat's best tidy move on the table as it is now, whoever's turn it is.
    pub fn hint(&self, seat: usize, goal: Goal) -> Result<Move> {
        self.view(seat)?.best_move(self.table(), goal, true)
    }

    /// Takes a turn by giving the whole table as the player leaves it.
    ///
    /// # Errors
    /// An illegal move: [`Reason::WrongState`], [`Reason::NotYourTurn`], [`Reason::BadMeld`],
    /// [`Reason::BadColor`], [`Reason::PieceRemoved`], [`Reason::NotOnRack`],
    /// [`Reason::NothingPlayed`], [`Reason::OpeningUsesTable`], [`Reason::OpeningTooSmall`] or
    /// [`Reason::JokerLocked`].
    pub fn play(&mut self, seat: usize, new_table: &[impl AsRef<[Piece]>]) -> Result<Move> {
        self.check_turn(seat)?;
        let made = self.view(seat)?.judge(new_table)?;
        self.0.seats[seat] = Seat { rack: made.rack().to_vec(), opened: true };
        self.0.table = made.table().to_vec();
        self.end_turn(0);
        Ok(made)
    }

    /// Takes a turn by drawing a piece or, once the pool is empty, by passing.
    pub fn draw(&mut self, seat: usize) -> Result<Option<Piece>> {
        self.check_turn(seat)?;
        let drawn = self.0.pool.pop();
        let rack = &mut self.0.seats[seat].rack;
        rack.extend(drawn);
        rack.sort();
        self.end_turn(if drawn.is_some() { 0 } else { self.0.passes_in_a_row + 1 });
        Ok(drawn)
    }

    /// Lets a bot take the seat's turn. Returns its move, or `None` if it drew or passed.
    pub fn play_bot(&mut self, seat: usize, bot: Bot) -> Result<Option<Move>> {
        self.check_turn(seat)?;
        match bot.choose(&self.view(seat)?)? {
            Some(table) => self.play(seat, &table).map(Some),
            None => self.draw(seat).map(|_| None),
        }
    }

    /// What a bot would do with the seat's turn.
    ///
    /// # Errors
    /// [`Reason::WrongState`] or [`Reason::NotYourTurn`].
    pub fn bot_action(&self, seat: usize, bot: Bot) -> Result<Action> {
        self.check_turn(seat)?;
        Ok(bot.choose(&self.view(seat)?)?.map_or(Action::Draw, |table| Action::leaving(&table)))
    }

    fn seat(&self, seat: usize) -> Result<&Seat> {
        Ok(&self.0.seats[check::seat(seat, self.players())?])
    }

    fn racks(&self) -> impl Iterator<Item = &[Piece]> {
        self.0.seats.iter().map(|seat| seat.rack.as_slice())
    }

    fn check_turn(&self, seat: usize) -> Result<()> {
        self.seat(seat)?;
        self.check_not_over()?;
        check::turn(seat, self.current_player())
    }

    fn check_not_over(&self) -> Result<()> {
        match self.is_over() {
            true => Err(Error::illegal(Reason::WrongState, "the game is over")),
            false => Ok(()),
        }
    }

    fn end_turn(&mut self, passes_in_a_row: usize) {
        self.0.passes_in_a_row = passes_in_a_row;
        if !self.is_over() {
            self.0.current_player = (self.0.current_player + 1) % self.players();
        }
    }
}

/// Prints like `4 players, seat 0 to move, 50 in the pool`, or `4 players, won by seat 2`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} players, ", self.players())?;
        match self.winner() {
            Some(seat) => write!(f, "won by seat {seat}"),
            None => write!(
                f,
                "seat {} to move, {} in the pool",
                self.current_player(),
                self.pool_size()
            ),
        }
    }
}
