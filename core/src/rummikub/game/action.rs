//! A turn as one action, for the interface that all the games share.

use std::fmt;
use std::str::FromStr;

use super::{Event, EventKind, Game, ShortMove, View, short_moves};
use crate::rummikub::{Piece, notation};
use crate::{Error, Result, TurnBased, check};

/// What a player does with a turn. As text, it is `draw`, a whole table in the [`notation`], or
/// short moves like `lay r1-3 | rgb7; add r4 to 2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Draws a piece or, once the pool is empty, passes.
    Draw,
    /// Leaves the whole table like this.
    Play(Vec<Vec<Piece>>),
    /// Makes these moves in order, and leaves the rest of the table as it is.
    Short(Vec<ShortMove>),
}

impl Action {
    /// The play that leaves this table, such as a [`Move`](crate::rummikub::Move)'s.
    pub fn leaving(table: &[impl AsRef<[Piece]>]) -> Self {
        Self::Play(table.iter().map(|meld| meld.as_ref().to_vec()).collect())
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("draw") {
            Ok(Self::Draw)
        } else if short_moves::are_in(text) {
            short_moves::parse(text).map(Self::Short)
        } else {
            notation::melds(text).map(Self::Play)
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Play(table) => f.write_str(&notation::write_melds(table)),
            Self::Short(moves) => f.write_str(&check::joined(moves, "; ")),
        }
    }
}

impl TurnBased for Game {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn current_player(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.0.current_player)
    }

    fn default_action(&self, seat: usize) -> Result<Action> {
        self.check_turn(seat).map(|()| Action::Draw)
    }

    /// The plays are too many to list, so this gives only [`Action::Draw`]. [`Game::hint`] finds
    /// the best play.
    fn legal_actions(&self, seat: usize) -> Result<Vec<Action>> {
        self.seat(seat)?;
        Ok(self.check_turn(seat).map_or(Vec::new(), |()| vec![Action::Draw]))
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<Vec<Event>> {
        let kind = match action {
            Action::Draw => self.draw(seat)?.map_or(EventKind::Pass, |_| EventKind::Draw),
            Action::Play(table) => {
                EventKind::Play { played: self.play(seat, &table)?.played().to_vec() }
            }
            Action::Short(moves) => {
                self.check_turn(seat)?;
                return self
                    .act(seat, Action::Play(short_moves::table_after(self.table(), &moves)?));
            }
        };
        let win = self
            .winner()
            .zip(self.scores())
            .map(|(winner, scores)| Event::new(winner, EventKind::Win { points: scores[winner] }));
        Ok([Event::new(seat, kind)].into_iter().chain(win).collect())
    }

    fn view(&self, seat: Option<usize>) -> Result<Self::View> {
        Ok(self.view_with(seat, seat.map_or(Ok(&[][..]), |seat| self.rack(seat))?))
    }
}
