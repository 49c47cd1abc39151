//! The master: a search of the seat's own turn, over a network that judges positions.
//!
//!   seen      a game with the cards that one seat cannot see erased
//!   features  what the network is told about each seat
//!   network   its arithmetic
//!   judge     gives a position's chances, and remembers the parts that positions share
//!   search    chooses actions
//!   advice    chances and advice for people, from a search one action deeper
//!   review    the same for a whole game
//!   training  learns the weights

mod advice;
mod chances;
mod features;
mod judge;
mod network;
mod review;
mod search;
mod seen;
mod training;
mod weights;

use std::fmt;
use std::sync::{Arc, LazyLock};

use crate::settlers::board::{Blueprint, on_grid};
use crate::settlers::play::{Action, Phase, State, Table};
use crate::settlers::told::View;
use crate::{Error, Reason, Result, Saved};
pub use advice::Advice;
use judge::Judge;
use network::Network;
pub use review::{Mistake, Review, review};
use search::{Effort, Search};
pub use training::{Training, TrainingOptions};

/// The weights of a master. [`Bot::Master`](super::Bot::Master) uses built-in ones, and a
/// [`Training`] makes others.
#[derive(Clone, PartialEq)]
pub struct Master(Arc<Network>);

macro_rules! built_in {
    ($file:literal) => {
        LazyLock::new(|| Master::from_json(include_str!($file)).expect("the tests load these"))
    };
}

static LAND: LazyLock<Master> = built_in!("weights/land.json");
static SEA: LazyLock<Master> = built_in!("weights/sea.json");
static WONDERS: LazyLock<Master> = built_in!("weights/wonders.json");

impl Master {
    /// The built-in master for a blueprint. There is one for games with wonders, one for other games
    /// with ships, and one for the rest.
    pub fn built_in(blueprint: &Blueprint) -> &'static Self {
        Self::for_kind(!blueprint.plan().built_wonders.is_empty(), blueprint.plan().has_ships())
    }

    pub(super) fn for_game<const W: usize>(state: &State<W>) -> &'static Self {
        Self::for_kind(state.has_wonders, state.has_ships)
    }

    fn for_kind(has_wonders: bool, has_ships: bool) -> &'static Self {
        match (has_wonders, has_ships) {
            (true, _) => &WONDERS,
            (false, true) => &SEA,
            (false, false) => &LAND,
        }
    }

    /// What this master would do for the seat whose view this is. So it can be a bot of your own in a
    /// [`Match`](crate::matches::Match).
    ///
    /// # Errors
    /// If the view is an onlooker's, its seat has nothing to decide, or no game gives it.
    pub fn action_in(&self, view: &View) -> Result<Action> {
        let message = "a master needs a seat's view, not an onlooker's";
        let seat = view.seat.ok_or_else(|| Error::invalid(Reason::OutOfRange, message))?;
        self.action(&Table::from_view(view, Some(0))?, seat)
    }

    /// What it would do for a seat of a table.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn action(&self, table: &Table, seat: usize) -> Result<Action> {
        table.check_may_act(seat)?;
        Ok(on_grid!(&table.state, state => self.choose(state, seat, true)))
    }

    #[inline(never)]
    pub(super) fn choose<const W: usize>(
        &self,
        state: &State<W>,
        seat: usize,
        opens_offers: bool,
    ) -> Action {
        let choices = state.choices(seat);
        let may_offer =
            state.takes_offers_from(seat) && (opens_offers || state.phase == Phase::Offer);
        if choices.len() == 1 && !may_offer {
            return choices.nth(0);
        }
        let seen = seen::seen_by(state, Some(seat));
        let mut search = Search::new(Judge::new(&self.0), seat, Effort::Full);
        let decision = search.decide(&seen);
        let offer = may_offer.then(|| search.offer(&seen, &decision)).flatten();
        offer.map_or(decision.steps[0], Action::Offer)
    }
}

impl fmt::Debug for Master {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Master({self})")
    }
}

/// Prints like `a master of 29248 weights`.
impl fmt::Display for Master {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a master of {} weights", self.0.rows().flatten().count())
    }
}
