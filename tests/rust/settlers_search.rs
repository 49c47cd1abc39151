//! Known resources, guesses, outcomes and rollouts.

use parlour_core::settlers::{Action, Bot, EventKind, Outcome, Phase, Resource, Scenario, Table};
use parlour_core::{Reason, TurnBased};
use serde_json::json;

use crate::common::settling::{act, hand, positions, rules, stage};

fn known(table: &Table) -> Vec<[u32; 5]> {
    table.view(None).unwrap().seats.iter().map(|it| it.known_resources.amounts()).collect()
}

#[test]
fn known_resources_are_what_an_onlooker_counts_from_the_events() {
    for (seed, scenario) in
        [(1, Scenario::Classic), (2, Scenario::Wonders), (3, Scenario::NewShores)]
    {
        let mut table = Table::new(4, rules(scenario), Some(seed)).unwrap();
        let (mut counted, mut is_exact) = (vec![[0u32; 5]; 4], true);
        while let Some(seat) = table.current_player() {
            for event in table.play_bot(seat, Bot::Strong).unwrap() {
                let [gained, lost] =
                    [event.gained, event.lost].map(|it| it.unwrap_or_default().amounts());
                for kind in 0..5 {
                    let own = &mut counted[event.seat][kind];
                    *own = own.saturating_sub(lost[kind]) + gained[kind];
                    match (event.kind, event.other_seat) {
                        (EventKind::HandOver, Some(taker)) => counted[taker][kind] += lost[kind],
                        (EventKind::Rob, Some(victim)) => {
                            counted[victim][kind] = counted[victim][kind].saturating_sub(1);
                            is_exact = false;
                        }
                        _ => {}
                    }
                }
            }
            assert_eq!(known(&table), counted, "{table:?}");
            assert!(!is_exact || (0..4).all(|seat| hand(&table, seat) == counted[seat]));
        }
        assert!(!is_exact);
    }
}

#[test]
fn an_old_save_knows_nothing_until_an_offer_shows_some_cards() {
    let hands =
        json!({"/seats/0/resources": [0, 0, 1, 0, 3], "/seats/1/resources": [0, 2, 0, 0, 0]});
    let mut table = stage(hands).unwrap();
    assert_eq!(known(&table), [[0; 5]; 3]);
    act(&mut table, 0, "offer 2 wood for 1 ore");
    act(&mut table, 1, "accept");
    assert_eq!(known(&table), [[0, 0, 0, 0, 2], [0, 1, 0, 0, 0], [0; 5]]);
}

#[test]
fn a_guess_is_the_table_of_the_view_and_keeps_to_the_public_record() {
    let (mut seed, mut differing) = (0, 0);
    for table in
        positions(Table::new(4, rules(Scenario::Classic), Some(4)).unwrap(), &[Bot::Master])
    {
        for seat in [None, Some(seed as usize % 4)] {
            let (view, guess) = (table.view(seat).unwrap(), table.guess(seat, Some(seed)).unwrap());
            assert_eq!(guess, Table::from_view(&view, Some(seed)).unwrap());
            assert_eq!(guess.view(seat).unwrap(), view);
            for (other, known) in known(&table).into_iter().enumerate() {
                assert!((0..5).all(|kind| hand(&guess, other)[kind] >= known[kind]));
                differing += usize::from(hand(&guess, other) != hand(&table, other));
            }
        }
        seed += 1;
    }
    assert!(differing > 20);
}

#[test]
fn outcomes_come_as_often_as_they_are_said_to() {
    let game = positions(Table::new(4, rules(Scenario::Classic), Some(1)).unwrap(), &[Bot::Strong]);
    let mut tried = Vec::new();
    for table in game.skip(100) {
        let Some(seat) = table.current_player() else { break };
        let action = table.bot_action(seat, Bot::Strong).unwrap();
        let outcomes = table.outcomes(action).unwrap();
        if outcomes.len() < 3 || tried.contains(&action.parts().kind) {
            continue;
        }
        tried.push(action.parts().kind);
        let after = |outcome: Option<Outcome>, seed| {
            let mut after = table.clone();
            after.reseed(Some(seed)).unwrap();
            after.act_with(seat, action, outcome).unwrap();
            let view = after.view(Some(seat)).unwrap();
            (view.roll, view.resources, view.new_cards)
        };
        let drawn: Vec<_> = (0..4000).map(|seed| after(None, seed)).collect();
        for (outcome, probability) in outcomes {
            let expected = after(outcome, 0);
            let share = drawn.iter().filter(|it| **it == expected).count() as f64 / 4000.0;
            assert!((share - probability).abs() < 0.03, "{action} {outcome:?}: {share}");
        }
    }
    assert_eq!(tried.len(), 3);

    let table = stage(json!({"/seats/1/resources": [0, 3, 0, 1, 0]})).unwrap();
    let stolen = |kind| Some(Outcome::Stolen(kind));
    let odds = [(stolen(Resource::Ore), 0.75), (stolen(Resource::Wheat), 0.25)];
    assert_eq!(table.outcomes(Action::Rob(1)).unwrap(), odds);
    assert_eq!(table.outcomes(Action::EndTurn).unwrap(), [(None, 1.0)]);
    assert_eq!(table.outcomes(Action::Rob(2)).unwrap_err().reason(), Reason::BadOutcome);
    assert!(table.outcomes(Action::Rob(3)).is_err());
}

#[test]
fn rollouts_agree_with_a_plain_loop_on_any_number_of_threads() {
    let game = positions(Table::new(3, rules(Scenario::Classic), Some(2)).unwrap(), &[Bot::Strong]);
    let table = game.skip(120).find(|it| it.phase() == Phase::Roll).unwrap();
    let shares = table.rollouts(Some(0), Bot::Simple, 1000, 1, Some(1)).unwrap();
    assert_eq!(table.rollouts(Some(0), Bot::Simple, 1000, 1, Some(2)).unwrap(), shares);
    let mut plain = [0.0; 3];
    for seed in 0..1000 {
        let mut guess = table.guess(Some(0), Some(seed)).unwrap();
        while let Some(seat) = guess.current_player() {
            guess.play_bot(seat, Bot::Simple).unwrap();
        }
        plain[guess.winner().unwrap()] += 0.001;
    }
    assert!((0..3).all(|seat| (shares[seat] - plain[seat]).abs() < 0.07), "{shares:?} {plain:?}");
}
