use std::ffi::c_char;
use std::sync::Mutex;

use parlour_core::Saved;
use parlour_core::settlers::{Master, Setup, Training, TrainingOptions};

use super::blueprint::ParlourBlueprint;
use super::rules::{ParlourSettlersRules, read_rules};
use super::view::ParlourSettlersView;
use crate::boundary::{Handle, act, answer, get, handle, load, lock, optional, whole};
use crate::common::ParlourStatus;
use crate::pointers::{Changed, In, Out, Text};

/// A master that you have trained. It never changes.
pub struct ParlourSettlersMaster(Master);
handle!(ParlourSettlersMaster(Master), "master");

/// A master that is learning by playing itself. Advance it until it has played all its games.
pub struct ParlourSettlersTraining(Mutex<Training>);
handle!(ParlourSettlersTraining(Mutex<Training>), "training");

/// A training of 1 to 10,000,000 games, which goes on from the built-in master. A blueprint takes
/// the place of the rules' scenario.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_training_new(
    blueprint_or_null: Option<&ParlourBlueprint>,
    players: i32,
    rules_or_null: In<ParlourSettlersRules>,
    games: i32,
    seed: u64,
    out: Out<*mut ParlourSettlersTraining>,
) -> ParlourStatus {
    answer(out, || {
        let setup = Setup::new(read_rules(rules_or_null)?, get(blueprint_or_null).ok().cloned())?;
        let options =
            TrainingOptions::new(setup, whole("players", players)?, whole("games", games)?, seed)?;
        Ok(ParlourSettlersTraining::wrap(Training::new(options)?.into()))
    })
}

/// Plays a few more games, on so many threads or on every core for -1, and gives the games so far.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_training_advance(
    training: Changed<ParlourSettlersTraining>,
    threads: i32,
    out_or_null: Out<i32>,
) -> ParlourStatus {
    act(out_or_null, || {
        let mut training = lock(training)?;
        training.advance(optional("threads", threads)?)?;
        Ok(training.games_played())
    })
}

/// The master as it is now.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_training_get_master(
    training: Option<&ParlourSettlersTraining>,
    out: Out<*mut ParlourSettlersMaster>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersMaster::wrap(lock(training)?.master())))
}

/// Frees the training.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_training_free(training: Option<Box<ParlourSettlersTraining>>) {
    drop(training);
}

/// What the master would do for the seat whose view this is.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_master_action(
    master: Option<&ParlourSettlersMaster>,
    view: Option<&ParlourSettlersView>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(master)?.action_in(get(view)?)?.to_string()))
}

/// Saves the master.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_master_to_json(
    master: Option<&ParlourSettlersMaster>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(master)?.to_json()))
}

/// Loads a saved master.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_master_from_json(
    json: Text,
    out: Out<*mut ParlourSettlersMaster>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourSettlersMaster::wrap(load(json)?)))
}

/// Frees the master.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_master_free(master: Option<Box<ParlourSettlersMaster>>) {
    drop(master);
}
