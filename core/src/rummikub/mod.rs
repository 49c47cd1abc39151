//! Rummikub: tiles, melds, an optimal solver and the whole game.
//!
//! ```
//! use parlour_core::rummikub::{Position, SolveOptions};
//!
//! let position = Position::parse("g4 b4 y9", "r1-4")?;
//! let best = position.solve(&SolveOptions::default())?;
//! assert_eq!(best.to_string(), "Play G4 B4");
//! assert_eq!(best.table()[1].to_string(), "R4 G4 B4");
//! # Ok::<(), parlour_core::Error>(())
//! ```

pub mod art;
mod bag;
mod color;
mod game;
mod lock;
mod meld;
mod moves;
mod new_set;
pub mod notation;
mod piece;
mod position;
mod rules;
mod selection;
mod solve_options;
mod solver;
mod step;
mod tile;

pub use color::Color;
#[doc(hidden)]
pub use game::Episodes;
pub use game::{Action, Bot, Event, EventKind, Game, ShortMove, View};
pub use meld::{Meld, MeldKind};
pub use moves::Move;
pub use piece::Piece;
pub use position::{Position, arrange, check_table, solve_briefly, solve_many};
pub use rules::{JokerRule, RuleOptions, Rules};
pub use selection::Selection;
pub use solve_options::{Goal, SolveOptions};
pub use step::{Step, StepKind};
pub use tile::Tile;
