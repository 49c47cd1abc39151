//! What one seat may see of a game.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Game, Seat, State};
use crate::random::Random;
use crate::rummikub::bag::Bag;
use crate::rummikub::color::Palette;
use crate::rummikub::{Color, Goal, Meld, Move, Piece, Position, Rules, SolveOptions, notation};
use crate::{Error, Reason, Result, check, json};

/// The table, one rack and the sizes of the rest. It never holds another rack or the pool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a view of a Rummikub game")]
#[non_exhaustive]
pub struct View {
    /// Whose view this is, or `None` for an onlooker's.
    pub seat: Option<usize>,
    /// That seat's pieces, sorted. An onlooker has none.
    pub rack: Vec<Piece>,
    /// The melds on the table.
    #[serde(serialize_with = "as_lists", deserialize_with = "from_lists")]
    pub table: Vec<Meld>,
    /// How many pieces each seat has.
    pub rack_sizes: Vec<usize>,
    /// Whether each seat has opened.
    pub has_opened: Vec<bool>,
    /// How many pieces are left to draw.
    pub pool_size: usize,
    /// How many have just passed, on an empty pool. The game ends when all have.
    pub passes_in_a_row: usize,
    /// The seat to move.
    pub current_player: usize,
    /// The winner's seat, once the game is over.
    pub winner: Option<usize>,
    /// Each seat's score, once the game is over.
    pub scores: Option<Vec<i32>>,
    /// The set and the house rules.
    #[serde(serialize_with = "crate::options::in_full")]
    pub rules: Rules,
    /// The game's four colours.
    #[serde(serialize_with = "json::as_list")]
    pub colors: [Color; 4],
}

fn as_lists<S: Serializer>(melds: &[Meld], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(melds.iter().map(Meld::pieces))
}

fn from_lists<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Meld>, D::Error> {
    Meld::each_of(&Vec::<Vec<Piece>>::deserialize(source)?).map_err(serde::de::Error::custom)
}

impl View {
    /// The view as a JSON object with these fields. The table is a list of lists of pieces.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// Reads what [`View::to_json`] wrote for a seat or an onlooker, and checks that some game
    /// looks like that.
    pub fn parse(text: &str) -> Result<Self> {
        Self::from_plain(json::parse(text)?)
    }

    /// As [`View::parse`], for data that is already in memory.
    #[doc(hidden)]
    pub fn from_plain(view: serde_json::Value) -> Result<Self> {
        json::decode::<Self>(view)?.checked()
    }

    fn checked(self) -> Result<Self> {
        let game = Game::around(&self, Some(0))?;
        let ending = self.winner.zip(self.scores.as_ref());
        let fits = |(winner, scores): (usize, &Vec<i32>)| {
            winner < scores.len() && scores.len() == game.players()
        };
        let has_no_ending = self.winner.is_none() && self.scores.is_none();
        let is_possible = if game.is_over() { ending.is_some_and(fits) } else { has_no_ending };
        if !is_possible {
            let message = "the view's winner or scores do not fit it";
            return Err(Error::invalid(Reason::BadJson, message));
        }
        Ok(Self { table: game.0.table, ..self })
    }

    /// Whether the view's own seat has opened.
    pub(super) fn is_opened(&self) -> bool {
        self.seat.is_some_and(|seat| self.has_opened[seat])
    }

    pub(super) fn best_move(&self, table: &[Meld], goal: Goal, tidy: bool) -> Result<Move> {
        self.solve(table, &self.solve_options().with_goal(goal).with_tidy(tidy))
    }

    pub(super) fn solve_options(&self) -> SolveOptions {
        SolveOptions::default().with_opened(self.is_opened()).with_rules(self.rules)
    }

    pub(super) fn solve(&self, table: &[Meld], options: &SolveOptions) -> Result<Move> {
        Position::new(self.rack.clone(), table).solve_in(Some(Palette(self.colors)), options)
    }
}

/// Prints the table with each meld's number, then the seats, and last the viewer's own rack.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, meld) in (1..).zip(&self.table) {
            writeln!(f, "{number:2}. {}", notation::write_pieces(meld.pieces()))?;
        }
        for (seat, (tiles, &opened)) in self.rack_sizes.iter().zip(&self.has_opened).enumerate() {
            let you = if self.seat == Some(seat) { " (you)" } else { "" };
            let plural = if *tiles == 1 { "" } else { "s" };
            let opened = if opened { "" } else { ", not opened" };
            writeln!(f, "Seat {seat}{you}: {tiles} tile{plural}{opened}")?;
        }
        if !self.rack.is_empty() {
            writeln!(f, "Your rack: {}", notation::write_pieces(&self.rack))?;
        }
        match self.winner {
            Some(seat) => write!(f, "Seat {seat} has won"),
            None => {
                write!(f, "Seat {} to move, {} in the pool", self.current_player, self.pool_size)
            }
        }
    }
}

impl Game {
    /// Only what a seat may see.
    pub fn view(&self, seat: usize) -> Result<View> {
        Ok(self.view_with(Some(seat), self.rack(seat)?))
    }

    /// What everyone may see, and this rack.
    pub(super) fn view_with(&self, seat: Option<usize>, rack: &[Piece]) -> View {
        View {
            seat,
            rack: rack.to_vec(),
            table: self.0.table.clone(),
            rack_sizes: self.racks().map(<[Piece]>::len).collect(),
            has_opened: self.0.seats.iter().map(|seat| seat.opened).collect(),
            pool_size: self.pool_size(),
            passes_in_a_row: self.0.passes_in_a_row,
            current_player: self.current_player(),
            winner: self.winner(),
            scores: self.scores(),
            rules: self.0.rules,
            colors: self.0.colors,
        }
    }

    /// A game that looks the same from the view's seat, with the pieces that it cannot see dealt at
    /// random. A bot can try moves and look ahead in it without cheating.
    ///
    /// # Errors
    /// If the view's pieces and sizes do not add up to its set, or [`Reason::WrongState`] if the
    /// game is over, since other racks would give another result.
    pub fn from_view(view: &View, seed: Option<u64>) -> Result<Self> {
        let game = Self::around(view, seed)?;
        game.check_not_over()?;
        Ok(game)
    }

    /// The game that [`Game::from_view`] gives for this seat's view or, with `None`, an onlooker's.
    ///
    /// # Errors
    /// If there is no such seat, or the game is over.
    pub fn guess(&self, seat: Option<usize>, seed: Option<u64>) -> Result<Self> {
        Self::from_view(&crate::TurnBased::view(self, seat)?, seed)
    }

    fn around(view: &View, seed: Option<u64>) -> Result<Self> {
        let View { rules, colors, current_player, passes_in_a_row, .. } = *view;
        let players = check::in_range("players", view.rack_sizes.len(), 2..=6)?;
        let viewer = view.seat.map(|seat| check::seat(seat, players)).transpose()?;
        if view.has_opened.len() != players {
            return Err(Error::invalid(
                Reason::BadJson,
                "has_opened needs one entry for each seat",
            ));
        }
        let seen = Bag::of_melds(&view.table).plus(&Bag::of(&view.rack));
        let mut pool = Bag::full_set(Palette::of(colors)?, &rules).minus(&seen).to_vec();
        Random::new(seed)?.shuffle(&mut pool);

        let mut seats = Vec::new();
        for (seat, (&size, &opened)) in view.rack_sizes.iter().zip(&view.has_opened).enumerate() {
            let rack = if Some(seat) == viewer {
                view.rack.clone()
            } else {
                pool.split_off(pool.len().saturating_sub(size))
            };
            seats.push(Seat { rack, opened });
        }
        let sizes = seats.iter().map(|seat| seat.rack.len());
        if pool.len() != view.pool_size || !sizes.eq(view.rack_sizes.iter().copied()) {
            return Err(Error::invalid(Reason::BadJson, "the view's tiles do not add up"));
        }
        let table = view.table.clone();
        State { rules, colors, seats, table, pool, current_player, passes_in_a_row }.try_into()
    }
}
