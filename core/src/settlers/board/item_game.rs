//! Starts the game that holds special items, which by default is on the Wonders' own board.

use super::Scenario;
use crate::Result;
use crate::settlers::items::{Board, Game, WONDERS};

impl Game {
    /// A Wonders game for 4 or 6 seats, to 10 points, on the scenario's own board.
    pub fn wonders(max_players: usize) -> Result<Self> {
        Self::new(max_players, Self::VP_TO_WIN, Some(WONDERS), None)
    }

    /// A game in [`Play1`](crate::settlers::GameState::Play1) with seat 0 to move.
    ///
    /// `scenario` is [`WONDERS`], or `None` for a game with no items that points alone win.
    /// Without a `board`, a Wonders game has the scenario's own.
    pub fn new(
        max_players: usize,
        vp_to_win: u32,
        scenario: Option<&str>,
        board: Option<Board>,
    ) -> Result<Self> {
        let board = match board {
            None if scenario.is_some() => {
                let plan = Scenario::Wonders.blueprint(if max_players > 4 { 6 } else { 4 })?.plan();
                plan.for_requirements(plan.port_edges.iter().copied())?
            }
            board => board.unwrap_or_default(),
        };
        Self::on_board(max_players, vp_to_win, scenario, board)
    }
}
