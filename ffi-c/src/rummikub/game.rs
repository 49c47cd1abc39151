use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::rummikub::{Bot, Color, Game, notation};
use parlour_core::{Saved, TurnBased};

use super::events::ParlourRummikubEvents;
use super::melds::ParlourMelds;
use super::moves::ParlourMove;
use super::pieces::{ParlourPieces, share_pieces};
use super::rules::{ParlourRummikubRules, read_rules};
use super::solving::ParlourGoal;
use super::view::ParlourRummikubView;
use crate::boundary::{
    Handle, act, answer, get, handle, lines, load, lock, mirror, optional_seat, optional_text, raw,
    run, seat_number, text, whole,
};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::{Changed, In, Out, Text};

/// A game of Rummikub for 2 to 6 players.
pub struct ParlourRummikubGame(Mutex<Game>);
handle!(ParlourRummikubGame(Mutex<Game>), "game");

/// A computer player of Rummikub. It sees only its seat's view.
#[repr(i32)]
pub enum ParlourBot {
    /// Lays melds and adds to those on the table, but never rearranges.
    Simple = 0,
    /// Plays the most tiles.
    Solver = 1,
    /// Plays the most points.
    Points = 2,
    /// Opens late and with little, and otherwise draws until it can play its whole rack. It is the
    /// strongest.
    Expert = 3,
    /// Keeps its jokers and a reserve of tiles, but plays the rest.
    Patient = 4,
}
mirror!(ParlourBot = Bot { Simple, Solver, Points, Expert, Patient });

/// Deals a game. With is_seeded, the seed gives the same game in every language and version;
/// without, the system's randomness does. The colours are four names or letters, such as
/// "red blue black orange"; by default, a tile's.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_new(
    players: i32,
    rules_or_null: In<ParlourRummikubRules>,
    is_seeded: bool,
    seed: u64,
    colors_or_null: Text,
    out: Out<*mut ParlourRummikubGame>,
) -> ParlourStatus {
    answer(out, || {
        let colors = optional_text("colors", colors_or_null)?.map(Color::parse_four).transpose()?;
        let colors = colors.unwrap_or(Color::OF_TILES);
        let (players, rules) = (whole("players", players)?, read_rules(rules_or_null)?);
        let game = Game::with_colors(players, rules, is_seeded.then_some(seed), colors)?;
        Ok(ParlourRummikubGame::wrap(game.into()))
    })
}

/// Shuffles the pool again. A clone draws the same tiles as its original until it is reseeded.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_reseed(
    game: Changed<ParlourRummikubGame>,
    is_seeded: bool,
    seed: u64,
) -> ParlourStatus {
    run(|| Ok(lock(game)?.reseed(is_seeded.then_some(seed))?))
}

/// A game that looks the same from the view's seat, with the pieces that it cannot see dealt at
/// random. A bot can try moves and look ahead in it without cheating.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_from_view(
    view: Option<&ParlourRummikubView>,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourRummikubGame>,
) -> ParlourStatus {
    answer(out, || {
        let game = Game::from_view(get(view)?, is_seeded.then_some(seed))?;
        Ok(ParlourRummikubGame::wrap(game.into()))
    })
}

/// The game that this seat's view would give or, for PARLOUR_NONE, an onlooker's.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_guess(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    is_seeded: bool,
    seed: u64,
    out: Out<*mut ParlourRummikubGame>,
) -> ParlourStatus {
    answer(out, || {
        let guess = lock(game)?.guess(optional_seat(seat)?, is_seeded.then_some(seed))?;
        Ok(ParlourRummikubGame::wrap(guess.into()))
    })
}

/// An independent copy, with the same racks and the same order of the pool.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_clone(
    game: Option<&ParlourRummikubGame>,
    out: Out<*mut ParlourRummikubGame>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRummikubGame::wrap(lock(game)?.clone().into())))
}

/// Frees the game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_free(game: Option<Box<ParlourRummikubGame>>) {
    drop(game);
}

/// The number of seats.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_players(
    game: Option<&ParlourRummikubGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.players()))
}

/// The set and the house rules.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_rules(
    game: Option<&ParlourRummikubGame>,
    out: Out<ParlourRummikubRules>,
) -> ParlourStatus {
    answer(out, || Ok(*lock(game)?.rules()))
}

/// The four colours, as ParlourColor numbers.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_colors(
    game: Option<&ParlourRummikubGame>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.colors().map(|color| color as i32).to_vec()))
}

/// The seat to move or, once the game is over, the seat that moved last.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_current_player(
    game: Option<&ParlourRummikubGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.current_player()))
}

/// The melds on the table.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_table(
    game: Option<&ParlourRummikubGame>,
    out: Out<*mut ParlourMelds>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourMelds::wrap(lock(game)?.table().to_vec())))
}

/// How many pieces are left to draw.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_pool_size(
    game: Option<&ParlourRummikubGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.pool_size()))
}

/// A seat's pieces, sorted.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_rack(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    out: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    answer(out, || Ok(share_pieces(lock(game)?.rack(seat_number(seat)?)?)))
}

/// Whether a seat has made its opening.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_has_opened(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.has_opened(seat_number(seat)?)?))
}

/// Whether a rack is empty, or the pool is empty and everyone has passed in a row.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_is_over(
    game: Option<&ParlourRummikubGame>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.is_over()))
}

/// The winner's seat, or -1 until the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_winner(
    game: Option<&ParlourRummikubGame>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.winner()))
}

/// Each seat's score; none until the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_get_scores(
    game: Option<&ParlourRummikubGame>,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.scores().unwrap_or_default()))
}

/// Only what a seat may see or, for -1, an onlooker.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_view(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    out: Out<*mut ParlourRummikubView>,
) -> ParlourStatus {
    answer(out, || {
        Ok(ParlourRummikubView::wrap(TurnBased::view(&*lock(game)?, optional_seat(seat)?)?))
    })
}

/// The seat's best tidy move on the table as it is now, whoever's turn it is.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_hint(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    goal: raw::ParlourGoal,
    out: Out<*mut ParlourMove>,
) -> ParlourStatus {
    answer(out, || {
        let game = lock(game)?.clone();
        Ok(ParlourMove::wrap(game.hint(seat_number(seat)?, ParlourGoal::read(goal)?)?))
    })
}

/// "draw" on the seat's turn, and "" otherwise. The plays are too many to list; a hint finds the
/// best one.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_legal_actions(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lines(lock(game)?.legal_actions(seat_number(seat)?)?)))
}

/// The action that a bot would take with the seat's turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_bot_action(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    bot: raw::ParlourBot,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || {
        let game = lock(game)?.clone();
        Ok(game.bot_action(seat_number(seat)?, ParlourBot::read(bot)?)?.to_string())
    })
}

/// Takes a turn, and gives its events. The action is "draw", or the whole table as the player
/// leaves it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_act(
    game: Changed<ParlourRummikubGame>,
    seat: i32,
    action: Text,
    out_or_null: Out<*mut ParlourRummikubEvents>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (mut game, action) = (lock(game)?, text("action", action)?.parse()?);
        Ok(ParlourRummikubEvents::wrap(game.act(seat_number(seat)?, action)?))
    })
}

/// Takes a turn by giving the whole table as the player leaves it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_play(
    game: Changed<ParlourRummikubGame>,
    seat: i32,
    new_table: Text,
    out_or_null: Out<*mut ParlourMove>,
) -> ParlourStatus {
    act(out_or_null, || {
        let (mut game, table) = (lock(game)?, notation::melds(text("new_table", new_table)?)?);
        Ok(ParlourMove::wrap(game.play(seat_number(seat)?, &table)?))
    })
}

/// Takes a turn by drawing. It gives the one piece drawn, or none for a pass on an empty pool.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_draw(
    game: Changed<ParlourRummikubGame>,
    seat: i32,
    out_or_null: Out<*mut ParlourPieces>,
) -> ParlourStatus {
    act(out_or_null, || Ok(share_pieces(lock(game)?.draw(seat_number(seat)?)?.as_slice())))
}

/// Lets a bot take the seat's turn. It gives the move, or NULL if the bot drew or passed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_play_bot(
    game: Changed<ParlourRummikubGame>,
    seat: i32,
    bot: raw::ParlourBot,
    out_or_null: Out<*mut ParlourMove>,
) -> ParlourStatus {
    act(out_or_null, || {
        Ok(lock(game)?.play_bot(seat_number(seat)?, ParlourBot::read(bot)?)?.map(ParlourMove::wrap))
    })
}

/// One line about the players and the turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_to_string(
    game: Option<&ParlourRummikubGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.to_string()))
}

/// Saves the game. The save holds every rack and the order of the pool.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_to_json(
    game: Option<&ParlourRummikubGame>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.to_json()))
}

/// Loads a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_from_json(
    json: Text,
    out: Out<*mut ParlourRummikubGame>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRummikubGame::wrap(load::<Game>(json)?.into())))
}

/// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_game_default_action(
    game: Option<&ParlourRummikubGame>,
    seat: i32,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(game)?.default_action(seat_number(seat)?)?.to_string()))
}
