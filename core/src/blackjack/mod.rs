//! Blackjack.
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

mod hand;
mod money;
mod rules;
mod table;

pub use hand::{Action, Hand};
pub use money::{MAX_CHIPS, Odds};
pub use rules::{DoubleOn, Preset, RuleOptions, Rules, Surrender};
pub use table::{Event, EventKind, HandView, Outcome, Phase, SeatView, Table, View};
