use std::collections::BTreeSet;

use parlour_core::TurnBased;
use parlour_core::matches::{Entry, Match};
use parlour_core::settlers::{Action, Bot, Rules, Scenario, Table};
use serde_json::json;
use strum::VariantArray;

use crate::common::settling::{act, positions, rules, stage};

#[test]
fn the_strong_bot_beats_three_others() {
    for &scenario in Scenario::VARIANTS {
        for (rival, least) in [(Bot::Random, 0.99), (Bot::Simple, 0.5)] {
            let entries = [Bot::Strong, rival, rival, rival].map(Entry::BuiltIn).into();
            let mut contest = Match::<Table>::new(entries, rules(scenario), 200, 5000).unwrap();
            contest.advance(None).unwrap();
            let standings = contest.standings();
            assert!(standings[0].win_rate >= least, "{scenario} against {rival}: {standings:?}");
        }
    }
}

#[test]
fn games_among_strong_bots_end_and_every_wonder_gets_finished() {
    for (players, wonders) in [(4, 5), (6, 7)] {
        let mut finished = BTreeSet::new();
        for seed in 0..100 {
            let table = Table::new(players, Rules::default(), Some(seed)).unwrap();
            let end = positions(table, &[Bot::Strong]).take(3000).last().unwrap();
            assert!(end.is_over(), "{players} players, seed {seed}");
            let built = end.view(None).unwrap().wonders.into_iter().filter(|it| it.level == 4);
            finished.extend(built.map(|wonder| wonder.index));
        }
        assert_eq!(finished, (1..=wonders).collect());
    }
}

#[test]
fn a_bot_chooses_the_same_whatever_is_hidden_from_it() {
    for (seed, scenario) in
        [(1, Scenario::Classic), (2, Scenario::Wonders), (3, Scenario::FourIslands)]
    {
        let table = Table::new(4, rules(scenario), Some(seed)).unwrap();
        for table in positions(table, &[Bot::Strong, Bot::Simple]) {
            let Some(seat) = table.current_player() else { break };
            let guess = Table::from_view(&table.view(Some(seat)).unwrap(), Some(seed)).unwrap();
            for bot in [Bot::Simple, Bot::Strong] {
                assert_eq!(guess.bot_action(seat, bot), table.bot_action(seat, bot), "{table:?}");
            }
        }
    }
}

#[test]
fn the_strong_bot_takes_a_bargain_and_declines_a_bad_trade() {
    let hands =
        json!({"/seats/0/resources": [3, 3, 0, 3, 3], "/seats/1/resources": [0, 0, 5, 0, 0]});
    for (offer, answer) in [
        ("offer 3 ore, 2 wheat for 1 sheep", Action::Accept),
        ("offer 1 clay for 5 sheep", Action::Decline),
    ] {
        let mut table = stage(hands.clone()).unwrap();
        act(&mut table, 0, offer);
        assert_eq!(table.bot_action(1, Bot::Strong), Ok(answer));
    }
}
