//! The master, its advice and its reviews.

use parlour_core::matches::{Entry, Match};
use parlour_core::settlers::{
    Action, Bot, Master, Phase, Scenario, Setup, Table, Training, TrainingOptions, review,
};
use parlour_core::{Record, Saved, TurnBased};
use proptest::prelude::*;
use serde_json::json;
use strum::VariantArray;

use crate::common::settling::{act, any_house_rules, positions, rules, stage, swap_hidden_cards};
use crate::common::sized;

#[test]
fn the_master_beats_the_strong_bot_in_every_scenario() {
    for &scenario in Scenario::VARIANTS {
        let entries = [Bot::Master, Bot::Strong, Bot::Strong].map(Entry::BuiltIn).into();
        let mut contest =
            Match::<Table>::new(entries, rules(scenario), sized(12, 45), 5000).unwrap();
        contest.advance(None).unwrap();
        assert!(contest.standings()[0].win_rate > 0.45, "{scenario}: {:?}", contest.standings());
    }
}

#[test]
fn twins_that_differ_only_in_hidden_cards_get_the_same_action_advice_and_chances() {
    let (mut counter, mut twins) = (1usize, 0);
    let mut random = || {
        counter = counter.wrapping_mul(6_364_136_223_846_793_005u64 as usize).wrapping_add(1);
        counter >> 20
    };
    for scenario in [Scenario::Classic, Scenario::Wonders, Scenario::FourIslands] {
        let game = positions(Table::new(4, rules(scenario), Some(7)).unwrap(), &[Bot::Master]);
        for table in game.skip(100).step_by(sized(12, 6)) {
            let Some(seat) = table.current_player() else { break };
            let mut twin_for = |viewer| {
                let mut save = json!(table);
                swap_hidden_cards(&mut save, viewer, &mut random);
                serde_json::from_value::<Table>(save).unwrap()
            };
            let (twin, onlookers) = (twin_for(Some(seat)), twin_for(None));
            twins += usize::from(twin != table);
            assert_eq!(twin.bot_action(seat, Bot::Master), table.bot_action(seat, Bot::Master));
            assert_eq!(twin.advise(seat), table.advise(seat));
            assert_eq!(twin.win_chances(Some(seat)), table.win_chances(Some(seat)));
            assert_eq!(onlookers.win_chances(None), table.win_chances(None));
        }
    }
    assert!(twins > sized(15, 30), "{twins}");
}

proptest! {
    #![proptest_config(crate::common::seeded(sized(4, 12)))]

    /// Random players lead it into positions that it never trained on.
    #[test]
    fn it_acts_and_advises_legally_anywhere(
        house in any_house_rules(), scenario in 0..5usize, players in 2..=6usize, seed: u64,
    ) {
        let rules = house.with(|it| it.scenario = Scenario::VARIANTS[scenario]).unwrap();
        let game = positions(Table::new(players, rules, Some(seed)).unwrap(), &[Bot::Random, Bot::Master]);
        for table in game.take(700).step_by(11) {
            for seat in table.seats_to_act() {
                let mut advised: Vec<_> = table.advise(seat).unwrap().iter().map(|it| it.action).collect();
                let legal = table.legal_actions(seat).unwrap();
                advised.sort_by_key(|action| legal.iter().position(|it| it == action));
                prop_assert_eq!(advised, legal);
                prop_assert!(table.clone().play_bot(seat, Bot::Master).is_ok());
                let chances = table.win_chances(Some(seat)).unwrap();
                prop_assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-4, "{:?}", chances);
                prop_assert!(chances.iter().all(|it| (0.0..=1.0).contains(it)), "{:?}", chances);
            }
        }
    }
}

#[test]
fn it_trades_but_makes_two_offers_in_a_turn_at_most_and_none_that_was_just_refused() {
    let (mut trades, mut counters) = (0, 0);
    for seed in 0..6 {
        let mut table = Table::new(4, rules(Scenario::Classic), Some(seed)).unwrap();
        let (mut in_turn, mut refused, mut open) = ([0; 4], [None; 4], None);
        while let Some(seat) = table.current_player() {
            let action = table.bot_action(seat, [Bot::Master, Bot::QuietMaster][seat / 3]).unwrap();
            match action {
                Action::Offer(terms) => {
                    in_turn[seat] += 1;
                    assert!(in_turn[seat] <= 2 && refused[seat] != Some(terms), "{table:?}");
                    if table.phase() == Phase::Build {
                        assert_ne!(seat, 3);
                        open = Some((seat, terms));
                    } else {
                        counters += 1;
                    }
                }
                Action::Confirm(_) => (trades, open) = (trades + 1, None),
                Action::EndTurn => in_turn = [0; 4],
                _ => {}
            }
            table.act(seat, action).unwrap();
            if let Some((offerer, terms)) = open.take_if(|_| table.phase() != Phase::Offer) {
                refused[offerer] = Some(terms);
            }
        }
    }
    assert!(trades > 12 && counters > 0, "{trades} trades, {counters} counters");
}

#[test]
fn it_takes_a_bargain_and_refuses_a_bad_trade() {
    let hands =
        json!({"/seats/0/resources": [3, 3, 0, 3, 3], "/seats/1/resources": [0, 0, 5, 0, 0]});
    for (offer, is_taken) in
        [("offer 3 ore, 2 wheat for 1 sheep", true), ("offer 1 clay for 5 sheep", false)]
    {
        let mut table = stage(hands.clone()).unwrap();
        act(&mut table, 0, offer);
        assert_eq!(table.bot_action(1, Bot::Master) == Ok(Action::Accept), is_taken);
    }
}

fn record_of(bots: &[Bot], seed: u64) -> Record {
    let table = Table::new(3, rules(Scenario::Classic), Some(seed)).unwrap();
    let mut record = Record::new(table.clone()).unwrap();
    for table in positions(table, bots) {
        let Some(seat) = table.current_player() else { break };
        record.act(seat, &table.bot_action(seat, bots[seat]).unwrap().to_string(), None).unwrap();
    }
    record
}

#[test]
fn a_review_blames_the_random_bot_and_not_the_master() {
    let record = record_of(&[Bot::QuietMaster, Bot::Random, Bot::Strong], 1);
    let [good, bad] = [0, 1].map(|seat| review(&record, seat).unwrap());
    assert!(bad.cost > 0.2 && bad.cost > 3.0 * good.cost, "{good} and {bad}");
    assert_eq!(good.chances.len(), record.len());
    assert!(good.chances.last().unwrap().contains(&1.0));
    assert!(bad.mistakes.is_sorted_by(|one, other| one.cost >= other.cost));
    for mistake in bad.mistakes {
        assert_eq!(record.actions()[mistake.position].action, mistake.action.to_string());
        let mut game = record.at(mistake.position).unwrap();
        assert!(game.act(1, &mistake.better.to_string(), None).is_ok());
    }
}

#[test]
fn passing_up_a_win_is_a_mistake_and_a_good_roll_is_luck() {
    let game: Vec<_> =
        positions(Table::new(3, rules(Scenario::Classic), Some(3)).unwrap(), &[Bot::Strong])
            .collect();
    let (last, winner) = (&game[game.len() - 2], game[game.len() - 1].winner().unwrap());
    let mut record = Record::new(last.clone()).unwrap();
    record.act(winner, "end_turn", None).unwrap();
    assert_eq!(last.advise(winner).unwrap()[0].win_chance, 1.0);
    let passed = review(&record, winner).unwrap();
    assert_eq!((passed.luck, passed.mistakes.len()), (0.0, 1), "{passed:?}");

    let before = game.iter().skip(60).find(|it| it.phase() == Phase::Roll).unwrap();
    let (mut mean, mut best) = (0.0, 0.0f64);
    for (roll, probability) in before.outcomes(Action::Roll).unwrap() {
        let mut record = Record::new(before.clone()).unwrap();
        let roll = roll.map(|it| it.to_string());
        record.act(before.current_player().unwrap(), "roll", roll.as_deref()).unwrap();
        let luck = review(&record, 0).unwrap().luck;
        (mean, best) = (mean + probability * luck, best.max(luck));
    }
    assert!(mean.abs() < 1e-4 && best > 0.005, "{mean} {best}");
}

#[test]
fn a_training_gives_the_same_master_on_any_number_of_threads() {
    let options = TrainingOptions::new(Setup::from(rules(Scenario::Classic)), 2, 96, 1).unwrap();
    let [one, two] = [1, 2].map(|threads| {
        let mut training = Training::new(options.clone()).unwrap();
        while !training.is_over() {
            training.advance(Some(threads)).unwrap();
        }
        training.master()
    });
    assert!(one == two && Some(&one) != options.start.as_ref());
    assert_eq!(Master::from_json(&one.to_json()), Ok(one));
}
