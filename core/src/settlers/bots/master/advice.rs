//! Chances and advice for people. Each action is followed to the end of the seat's turn.

use std::fmt;

use serde::Serialize;

use super::Master;
use super::chances::Chances;
use super::judge::Judge;
use super::search::{Effort, Search, after_answer, without_offer};
use super::seen::seen_by;
use crate::settlers::board::on_grid;
use crate::settlers::play::{Action, Phase, State, Table};
use crate::{Result, check};

/// One of a seat's actions, and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The action.
    pub action: Action,
    /// The seat's chance of winning after it, if every seat then plays like the master.
    pub win_chance: f64,
}

/// Prints like `city 0x405: 31.5%`.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:.1}%", self.action, 100.0 * self.win_chance)
    }
}

impl Table {
    /// Each seat's chance of winning if all play like the master, judged from what this seat knows
    /// or, with `None`, an onlooker.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn win_chances(&self, seat: Option<usize>) -> Result<Vec<f64>> {
        let seat = seat.map(|seat| check::seat(seat, self.players())).transpose()?;
        Ok(on_grid!(&self.state, state => win_chances(state, seat)).listed(self.players()))
    }

    /// The seat's legal actions, the best first. An offer that it accepts is taken to go through.
    ///
    /// # Errors
    /// If the seat has nothing to decide.
    pub fn advise(&self, seat: usize) -> Result<Vec<Advice>> {
        self.check_may_act(seat)?;
        Ok(on_grid!(&self.state, state => advise(state, seat)))
    }
}

fn judge_of<const W: usize>(state: &State<W>) -> Judge<'static, W> {
    Judge::for_people(&Master::for_game(state).0, state.rules)
}

fn win_chances<const W: usize>(state: &State<W>, observer: Option<usize>) -> Chances {
    let (mut judge, seen) = (judge_of(state), without_offer(&seen_by(state, observer)));
    match observer {
        Some(seat) => foresee(&mut Search::new(judge, seat, Effort::Full), seen),
        None => judge.chances(&seen, None),
    }
}

fn advise<const W: usize>(state: &State<W>, seat: usize) -> Vec<Advice> {
    let seen = seen_by(state, Some(seat));
    let mut search = Search::new(judge_of(state), seat, Effort::Full);
    let own_choice = search.decide(&seen).steps[0];
    let rate = |action| {
        let chances = match seen.phase {
            Phase::Offer => foresee(&mut search, after_answer(&seen, seat, action)),
            Phase::SetupSettlement | Phase::SetupRoad => search.chances_opening_with(&seen, action),
            _ => search.expect(&seen, action, foresee),
        };
        Advice { action, win_chance: chances[seat].clamp(0.0, 1.0).into() }
    };
    let mut advice: Vec<_> = state.choices(seat).iter().map(rate).collect();
    // Several actions may begin the same turn in another order. The master's own then goes first.
    advice.sort_by_key(|it| it.action != own_choice);
    advice.sort_by(|one, other| other.win_chance.total_cmp(&one.win_chance));
    advice
}

/// The chances if the seat plays on like the master, for as long as it is to act.
fn foresee<const W: usize>(search: &mut Search<W>, state: State<W>) -> Chances {
    if !state.may_act(search.seat) || state.is_setting_up() {
        return search.chances(&state);
    }
    let decision = search.decide(&state);
    match (state.phase, decision.steps[0]) {
        (Phase::Discard | Phase::Take, _) if decision.steps.iter().all(is_one_card) => {
            let after = search.after(&state, &decision.steps);
            foresee(search, after)
        }
        (_, action @ (Action::Knight | Action::Robber(_) | Action::Pirate(_) | Action::Roll)) => {
            search.expect(&state, action, foresee)
        }
        _ => decision.chances,
    }
}

fn is_one_card(action: &Action) -> bool {
    matches!(action, Action::Discard(_) | Action::Take(_))
}
