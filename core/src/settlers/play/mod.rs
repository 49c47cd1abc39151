//! The rules of play: what is legal, and what each action does.

mod action;
mod card;
mod chance;
mod choices;
mod deed;
mod dice;
mod effects;
mod hand;
mod offer;
mod pieces;
pub(crate) mod route;
mod rules;
mod seat;
mod ships;
mod state;
mod table;
mod trading;
pub(crate) mod wonders;

pub use action::{Action, cost_of};
pub use card::Card;
pub(crate) use card::Cards;
pub use chance::Outcome;
pub(crate) use chance::{Chance, draw};
pub(crate) use choices::{Choices, PLAIN};
pub(crate) use deed::{Deed, Log, Silence};
pub(crate) use dice::SAFE_HAND;
pub(crate) use effects::SMALLEST_LARGEST_ARMY;
pub(crate) use hand::Hand;
pub use offer::Offer;
pub use rules::{RuleOptions, Rules};
pub use seat::Answer;
pub(crate) use seat::{Seat, Way};
pub use state::Phase;
pub(crate) use state::{Payout, SoFar, State, full_bank};
pub use table::Table;
pub(crate) use table::layout_for;
