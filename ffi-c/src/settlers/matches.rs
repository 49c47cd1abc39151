use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::matches::Match;
use parlour_core::settlers::{Setup, Table};

use super::blueprint::{ParlourBlueprint, read_setup};
use super::rules::{ParlourSettlersRules, read_rules};
use super::table::ParlourSettlersBot;
use super::view::ParlourSettlersView;
use crate::boundary::{
    Handle, Outcome, act, answer, array, element, handle, lock, optional, run, whole,
};
use crate::common::ParlourStatus;
use crate::matches::{ParlourStanding, act_on_text, read_entries};
use crate::pointers::{Changed, In, Out, Text};
use crate::record::ParlourRecord;

/// A match between bots. Each deal is played once for each entry, with the seats rotated. Advance
/// it until it is over, and act whenever a bot of your own must move.
pub struct ParlourSettlersMatch(Mutex<Match<Table>>);
handle!(ParlourSettlersMatch(Mutex<Match<Table>>), "match");

/// A match of 1 to 1,000,000 games. Each of the 2 to 6 entries is a ParlourSettlersBot, or
/// PARLOUR_NONE for a bot of your own. The first deal has this seed, and the later ones follow from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_settlers_match_new(
    bots: *const i32,
    bots_len: usize,
    rules_or_null: In<ParlourSettlersRules>,
    games: i32,
    seed: u64,
    out: Out<*mut ParlourSettlersMatch>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let bots = unsafe { array("bots", bots, bots_len) };
    answer(out, || start(bots?, read_rules(rules_or_null)?.into(), games, seed))
}

/// The same, with the blueprint in the place of the rules' scenario.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_settlers_match_new_on(
    blueprint: Option<&ParlourBlueprint>,
    bots: *const i32,
    bots_len: usize,
    rules_or_null: In<ParlourSettlersRules>,
    games: i32,
    seed: u64,
    out: Out<*mut ParlourSettlersMatch>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let bots = unsafe { array("bots", bots, bots_len) };
    answer(out, || start(bots?, read_setup(rules_or_null, blueprint)?, games, seed))
}

fn start(bots: &[i32], setup: Setup, games: i32, seed: u64) -> Outcome<Box<ParlourSettlersMatch>> {
    let entries = read_entries(bots, ParlourSettlersBot::read)?;
    let contest = Match::new(entries, setup, whole("games", games)?, seed)?;
    Ok(ParlourSettlersMatch::wrap(contest.into()))
}

/// Frees the match.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_free(contest: Option<Box<ParlourSettlersMatch>>) {
    drop(contest);
}

/// Plays on for a fraction of a second at most. It gives the entry of your own that must now move,
/// or -1 if none must. If all the bots are built in, it uses so many threads, or every core for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_advance(
    contest: Changed<ParlourSettlersMatch>,
    threads: i32,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || Ok(lock(contest)?.advance_briefly(optional("threads", threads)?)?))
}

/// Whether every game has been played.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_is_over(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.is_over()))
}

/// How many games are over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_games_played(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.outcomes().len()))
}

/// What the bot of your own that must move may know.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_view(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<*mut ParlourSettlersView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersView::wrap(lock(contest)?.view()?)))
}

/// Takes that bot's action. A refusal names the seed and the turn that reproduce it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_act(
    contest: Changed<ParlourSettlersMatch>,
    action: Text,
) -> ParlourStatus {
    run(|| act_on_text(&mut *lock(contest)?, action))
}

/// Says which bot of your own must move, with the seed and the turn, for a message.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_whereabouts(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.whereabouts()?))
}

/// How an entry has done in the games that are over. Its score is its victory points.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_standing(
    contest: Option<&ParlourSettlersMatch>,
    entry: i32,
    out: Out<ParlourStanding>,
) -> ParlourStatus {
    answer(out, || Ok(*element(&lock(contest)?.standings(), entry)?))
}

/// How many actions were taken in the games that are over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_actions(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<u64>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.actions()))
}

/// How many of those games were cut off after 20,000 actions, with no winner.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_unfinished(
    contest: Option<&ParlourSettlersMatch>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.unfinished()))
}

/// Makes a match of up to 10,000 games keep their records. Call it before the first game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_keep_records(
    contest: Changed<ParlourSettlersMatch>,
) -> ParlourStatus {
    run(|| Ok(lock(contest)?.keep_records()?))
}

/// The record of a game that is over, by its number from 0. In game n, the entry (n + s) % entries
/// has seat s.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_match_get_record(
    contest: Option<&ParlourSettlersMatch>,
    game: i32,
    out: Out<*mut ParlourRecord>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.record_of(whole("game", game)?)?))
}
