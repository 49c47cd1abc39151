//! A turn as one action, for the interface that all the games share.

use std::fmt;
use std::str::FromStr;

use super::{Event, EventKind, Game, View};
use crate::rummikub::{Piece, notation};
use crate::{Error, Result, TurnBased};

/// What a player does with a turn. As text, it is `draw`, or a table in the [`notation`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Draws a piece or, once the pool is empty, passes.
    Draw,
    /// Leaves the whole table like this.
    Play(Vec<Vec<Piece>>),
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
        match text.trim().eq_ignore_ascii_case("draw") {
            true => Ok(Self::Draw),
            false => notation::melds(text).map(Self::Play),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Play(table) => f.write_str(&notation::write_melds(table)),
        }
    }
}

impl TurnBased for Game {
    type Action = Action;
    type Event = Event;
    type View = View<Option<usize>>;

    fn current_player(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.0.current_player)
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
