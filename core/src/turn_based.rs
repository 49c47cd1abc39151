//! What every game in play offers.

use std::fmt::Display;

use serde::Serialize;

use crate::{Result, Saved};

/// A game in play. Code that is written against this serves every game.
///
/// ```
/// use parlour_core::{Result, TurnBased, rummikub};
///
/// fn play_out(game: &mut impl TurnBased) -> Result<String> {
///     let mut last_line = String::new();
///     while let Some(&seat) = game.seats_to_act().first() {
///         let action = game.default_action(seat)?;
///         game.act(seat, action)?.iter().for_each(|event| last_line = event.to_string());
///     }
///     Ok(last_line)
/// }
///
/// let mut game = rummikub::Game::new(2, rummikub::Rules::default(), Some(1))?;
/// assert!(play_out(&mut game)?.contains("wins"));
/// # Ok::<(), parlour_core::Error>(())
/// ```
pub trait TurnBased: Saved + Clone {
    /// What a seat may do.
    type Action: Clone;
    /// Something that happened, which every seat may be told.
    type Event: GameEvent;
    /// What a seat or an onlooker may know.
    type View: Serialize;

    /// The seat that has a decision to make, if any has.
    fn current_player(&self) -> Option<usize>;

    /// Every seat that has a decision to make, with the current player first. There is none once
    /// the game is over.
    fn seats_to_act(&self) -> Vec<usize> {
        self.current_player().into_iter().collect()
    }

    /// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    fn default_action(&self, seat: usize) -> Result<Self::Action>;

    /// Actions that [`TurnBased::act`] would accept from this seat. The list is empty exactly when
    /// the seat has nothing to decide. A game whose actions are too many to list says so.
    ///
    /// # Errors
    /// If there is no such seat.
    fn legal_actions(&self, seat: usize) -> Result<Vec<Self::Action>>;

    /// Takes an action, and returns what happened, in order.
    ///
    /// # Errors
    /// If the action is not legal now. The game is then unchanged.
    fn act(&mut self, seat: usize, action: Self::Action) -> Result<Vec<Self::Event>>;

    /// What a seat may know or, with `None`, an onlooker.
    ///
    /// # Errors
    /// If there is no such seat.
    fn view(&self, seat: Option<usize>) -> Result<Self::View>;
}

/// An event of any game. It prints as a line of the game's log, and serializes as a flat object
/// that has a `kind`, that `text` and a `template`.
pub trait GameEvent: Display + Serialize {
    /// What sort of event this is, as a `snake_case` word.
    fn kind(&self) -> &'static str;

    /// What [`narrate`](crate::narrate) makes a line for players from.
    fn template(&self) -> &str;
}
