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
mod bot;
mod color;
mod game;
mod meld;
mod moves;
pub mod notation;
mod piece;
mod position;
mod rules;
mod solver;
mod tile;
mod turn;
mod view;

pub use bot::Bot;
pub use color::Color;
pub use game::Game;
pub use meld::{Meld, MeldKind};
pub use moves::{Move, Step, StepKind};
pub use piece::Piece;
pub use position::{Goal, Position, SolveOptions, arrange, check_table, solve_many};
pub use rules::{RuleOptions, Rules};
pub use tile::Tile;
pub use view::View;
