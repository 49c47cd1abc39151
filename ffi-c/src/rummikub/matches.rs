use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::matches::Match;
use parlour_core::rummikub::Game;

use super::game::ParlourBot;
use super::rules::{ParlourRummikubRules, read_rules};
use super::view::ParlourRummikubView;
use crate::boundary::{Handle, act, answer, array, element, handle, lock, optional, run, whole};
use crate::common::ParlourStatus;
use crate::matches::{ParlourStanding, act_on_text, read_entries};
use crate::pointers::{Changed, In, Out, Text};
use crate::record::ParlourRecord;

/// A match between bots. Each deal is played once for each entry, with the seats rotated. Advance
/// it until it is over, and act whenever a bot of your own must move.
pub struct ParlourRummikubMatch(Mutex<Match<Game>>);
handle!(ParlourRummikubMatch(Mutex<Match<Game>>), "match");

/// A match of 1 to 1,000,000 games. Each of the 2 to 6 entries is a ParlourBot, or PARLOUR_NONE for
/// a bot of your own. The first deal has this seed, and the later ones follow from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_rummikub_match_new(
    bots: *const i32,
    bots_len: usize,
    rules_or_null: In<ParlourRummikubRules>,
    games: i32,
    seed: u64,
    out: Out<*mut ParlourRummikubMatch>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let bots = unsafe { array("bots", bots, bots_len) };
    answer(out, || {
        let entries = read_entries(bots?, ParlourBot::read)?;
        let contest =
            Match::new(entries, read_rules(rules_or_null)?, whole("games", games)?, seed)?;
        Ok(ParlourRummikubMatch::wrap(contest.into()))
    })
}

/// Frees the match.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_free(contest: Option<Box<ParlourRummikubMatch>>) {
    drop(contest);
}

/// Plays on for a fraction of a second at most. It gives the entry of your own that must now move,
/// or -1 if none must. If all the bots are built in, it uses so many threads, or every core for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_advance(
    contest: Changed<ParlourRummikubMatch>,
    threads: i32,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || Ok(lock(contest)?.advance_briefly(optional("threads", threads)?)?))
}

/// Whether every game has been played.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_is_over(
    contest: Option<&ParlourRummikubMatch>,
    out: Out<bool>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.is_over()))
}

/// How many games are over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_get_games_played(
    contest: Option<&ParlourRummikubMatch>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.outcomes().len()))
}

/// What the bot of your own that must move may know.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_view(
    contest: Option<&ParlourRummikubMatch>,
    out: Out<*mut ParlourRummikubView>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourRummikubView::wrap(lock(contest)?.view()?)))
}

/// Makes that bot's move: "draw", or the whole table as it leaves it. A refusal names the seed and
/// the turn that reproduce it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_act(
    contest: Changed<ParlourRummikubMatch>,
    action: Text,
) -> ParlourStatus {
    run(|| act_on_text(&mut *lock(contest)?, action))
}

/// Says which bot of your own must move, with the seed and the turn, for a message.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_get_whereabouts(
    contest: Option<&ParlourRummikubMatch>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.whereabouts()?))
}

/// How an entry has done in the games that are over.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_get_standing(
    contest: Option<&ParlourRummikubMatch>,
    entry: i32,
    out: Out<ParlourStanding>,
) -> ParlourStatus {
    answer(out, || Ok(*element(&lock(contest)?.standings(), entry)?))
}

/// Makes a match of up to 10,000 games keep their records. Call it before the first game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_keep_records(
    contest: Changed<ParlourRummikubMatch>,
) -> ParlourStatus {
    run(|| Ok(lock(contest)?.keep_records()?))
}

/// The record of a game that is over, by its number from 0. In game n, the entry (n + s) % entries
/// has seat s.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rummikub_match_get_record(
    contest: Option<&ParlourRummikubMatch>,
    game: i32,
    out: Out<*mut ParlourRecord>,
) -> ParlourStatus {
    answer(out, || Ok(lock(contest)?.record_of(whole("game", game)?)?))
}
