//! The bots that hold tiles back.
//!
//! A tile on the table helps everyone, and a tile on the rack helps only its owner. A large rack
//! can nearly always be played whole in the end, so the way to win is to give nothing away.

use super::{Game, View};
use crate::Result;
use crate::rummikub::bag::Bag;
use crate::rummikub::color::Palette;
use crate::rummikub::solver::Solver;
use crate::rummikub::{Goal, Meld, Move, Piece, Selection};

/// The patient bot draws, though it could play, until it holds this many tiles.
const RESERVE: usize = 12;
/// The expert opens once an opponent is down to this many tiles, or the pool is.
const TIME_TO_OPEN: usize = 9;
/// How many deals of the unseen tiles to look ahead in, when there are several opponents.
const GUESSES: u64 = 8;

/// The table that the expert leaves.
pub(super) fn hoard(view: &View) -> Result<Vec<Meld>> {
    if let Some(table) = forced_play(view)? {
        return Ok(table);
    }
    let opponents = view.rack_sizes.iter().enumerate().filter(|&(seat, _)| Some(seat) != view.seat);
    let fewest_tiles = opponents.map(|(_, &size)| size).fold(view.pool_size, usize::min);
    if view.is_opened() || fewest_tiles > TIME_TO_OPEN {
        return Ok(view.table.clone());
    }
    Ok(with_least_opening(view))
}

fn with_least_opening(view: &View) -> Vec<Meld> {
    let solver = Solver::new(Palette(view.colors), Goal::Tiles, &view.rules);
    let opening = solver.least_opening(&Bag::of(&view.rack), view.rules.opening_points);
    [view.table.clone(), opening.unwrap_or_default()].concat()
}

/// The table that the patient bot leaves.
pub(super) fn keep_a_reserve(view: &View) -> Result<Vec<Meld>> {
    if let Some(table) = forced_play(view)? {
        return Ok(table);
    }
    if !view.is_opened() {
        return Ok(with_least_opening(view));
    }
    if view.rack.len() <= RESERVE {
        return Ok(view.table.clone());
    }
    let jokers = Bag::EMPTY.with_count(Piece::JOKER, Bag::of(&view.rack).count(Piece::JOKER));
    let options = view.solve_options().with_keep(Selection(jokers));
    Ok(view.solve(&view.table, &options)?.table().to_vec())
}

/// The table to leave if there is no more reason to wait: the bot can go out, or cannot draw.
fn forced_play(view: &View) -> Result<Option<Vec<Meld>>> {
    let whole_rack = view.solve_options().with_must(view.rack[..].into());
    let going_out = view.solve(&view.table, &whole_rack)?;
    if going_out.rack().is_empty() {
        return Ok(Some(going_out.table().to_vec()));
    }
    (view.pool_size == 0).then(|| endgame(view)).transpose()
}

/// Whoever lays a large rack first usually lets the next player go out, so passing may be best.
/// This plays each choice to the end, against opponents who shed what they can.
fn endgame(view: &View) -> Result<Vec<Meld>> {
    let best = view.best_move(&view.table, Goal::Points, true)?;
    if best.played().is_empty() {
        return Ok(view.table.clone());
    }
    // With one opponent, every unseen tile is on that rack.
    let guesses = if view.rack_sizes.len() == 2 { 1 } else { GUESSES };
    let mut advantage_of_passing = 0;
    for seed in 0..guesses {
        let guess = Game::from_view(view, Some(seed))?;
        let wins = |first| Ok(i32::from(winner_after(guess.clone(), first)? == view.seat));
        advantage_of_passing += wins(None)? - wins(Some(best.clone()))?;
    }
    Ok(if advantage_of_passing > 0 { &view.table } else { best.table() }.to_vec())
}

fn winner_after(mut game: Game, mut chosen: Option<Move>) -> Result<Option<usize>> {
    loop {
        let seat = game.current_player();
        match chosen.filter(|it| !it.played().is_empty()) {
            Some(made) => game.play(seat, made.table()).map(drop)?,
            None => game.draw(seat).map(drop)?,
        }
        if game.is_over() {
            return Ok(game.winner());
        }
        let view = game.view(game.current_player())?;
        chosen = Some(view.best_move(&view.table, Goal::Points, false)?);
    }
}
