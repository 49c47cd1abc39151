//! Blackjack: a table, exact odds and a simulator.
//!
//! ```
//! use parlour_core::blackjack::{Action, Rules, Table};
//! use parlour_core::cards::PlayingCard;
//!
//! let stacked = PlayingCard::parse_many("6S 9H 5D 8C KS")?;
//! let mut table = Table::stacked(Rules::default(), Some(1), &stacked)?;
//! let seat = table.sit("Player", 10_000, None)?;
//! table.bet(seat, 1_000)?;
//! table.deal()?;
//! table.act(seat, Action::Double)?;
//! assert_eq!(table.chips(seat)?, 12_000);
//! # Ok::<(), parlour_core::Error>(())
//! ```

mod action;
mod allowed;
mod analysis;
mod hand;
mod money;
mod outcome;
mod rule_options;
mod rules;
mod shoe;
mod simulator;
mod strategy;
mod table;
mod total;

pub use action::Action;
pub use analysis::{Advice, Analysis, advise};
pub use hand::Hand;
pub(crate) use money::Cents;
pub use money::{MAX_CHIPS, Odds};
pub use outcome::Outcome;
pub use rule_options::{DoubleOn, RuleOptions, Surrender};
pub use rules::{Preset, Rules};
pub use shoe::Shoe;
pub use simulator::{
    BetChange, BetOptions, BetRamp, Bets, Count, CountReading, CountResult, Counting, Cover,
    DeckEstimate, Efficiency, FoundPlay, IndexOptions, IndexPlay, IndexSearch, Money, Report,
    Rounding, Shares, SideCount, Simulation, SimulationOptions, Spots, efficiency, find_indices,
};
#[doc(hidden)]
pub use simulator::{Flashcard, flashcard_notes, flashcards};
pub use strategy::Chart;
#[doc(hidden)]
pub use table::Episodes;
pub use table::{Event, EventKind, HandView, Phase, SeatView, Table, View};
