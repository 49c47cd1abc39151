use parlour_core::Saved;
use parlour_core::blackjack::{Analysis, Report, Rules, Simulation, SimulationOptions};

use crate::common::tables::rules;

pub fn simulation(rules: &Rules, options: &str) -> Simulation {
    Simulation::new(rules, SimulationOptions::parse(&format!("{{{options}}}")).unwrap()).unwrap()
}

pub fn simulate(rules: &Rules, options: &str) -> Report {
    simulation(rules, options).run(None).unwrap()
}

#[test]
fn shuffling_every_round_gives_the_exact_ev() {
    // Playing by totals costs about 0.04% with one deck, and under 0.01% with six.
    for (options, cost) in [
        (r#""decks": 6"#, 0.0001),
        (
            r#""decks": 1, "dealer_hits_soft_17": true, "surrender": "late",
               "blackjack_pays": 1.2"#,
            0.0005,
        ),
        (r#""dealer_peeks": false, "surrender": "early", "hit_split_aces": true"#, 0.0001),
        (r#""charlie": 5, "double_any_cards": true, "surrender": "early-10""#, 0.0002),
        (r#""dealer_peeks": false, "original_bets_only": true, "double_on": "9-10""#, 0.0001),
    ] {
        let rules = rules(&format!(r#"{options}, "penetration": 0"#));
        let report = simulate(&rules, r#""rounds": 30000000"#);
        let shortfall = Analysis::new(&rules, None, None).unwrap().ev() - report.ev();
        let chance = 4.0 * report.std_error();
        assert!(
            (-chance..chance + cost).contains(&shortfall),
            "{options}: {report}, short by {shortfall}"
        );
    }
}

const COUNTER: &str = r#""count": "Hi-Lo", "bets": {"-99": 0, "0": 1, "2": 4, "4": 8}"#;

#[test]
fn a_seed_gives_one_report_however_the_work_is_shared() {
    let options =
        format!(r#"{COUNTER}, "rounds": 1700001, "indices": ["i18; fab-4"], "other_players": 1"#);
    let simulation = simulation(&Rules::default(), &options);
    let whole = simulation.run(Some(1)).unwrap();
    assert_eq!((whole.rounds(), simulation.run(Some(2))), (1_700_001, Ok(whole.clone())));

    let elsewhere = Simulation::from_json(&simulation.to_json()).unwrap();
    let mut parts =
        Report::from_json(&elsewhere.run_chunks(1..4, None).unwrap().to_json()).unwrap();
    parts.merge(&simulation.run_chunks(0..1, None).unwrap()).unwrap();
    assert_eq!(parts, whole);
}

#[test]
fn a_true_count_is_worth_about_half_a_percent_and_index_plays_add_more() {
    let plain = simulate(&Rules::default(), &format!(r#"{COUNTER}, "rounds": 30000000"#));
    let ev_at =
        |count| plain.by_true_count().into_iter().find(|it| it.true_count == count).unwrap().ev;
    assert!((0.004..0.006).contains(&((ev_at(3) - ev_at(-3)) / 6.0)));
    assert!(
        plain.ev() > 0.0
            && plain.risk_of_ruin(100.0).unwrap() > plain.risk_of_ruin(1000.0).unwrap()
    );

    let with = |plays| {
        simulate(
            &Rules::default(),
            &format!(r#"{COUNTER}, "rounds": 30000000, "indices": ["{plays}"]"#),
        )
    };
    assert!(with("illustrious-18").ev() > plain.ev() + 3.0 * plain.std_error());
    assert_eq!(with("16 v T: S at 9999 else H; insure at 9999"), plain);
}

#[test]
fn the_bet_is_sized_before_the_deal() {
    let report =
        simulate(&rules(r#""penetration": 0"#), &format!(r#"{COUNTER}, "rounds": 100000"#));
    assert_eq!((report.by_true_count().len(), report.average_bet()), (1, 1.0));
    let knock_out = simulate(&rules(r#""penetration": 0"#), r#""count": "ko", "rounds": 10"#);
    assert_eq!(knock_out.by_true_count()[0].true_count, -20);
}

#[test]
fn seven_players_can_run_one_deck_dry() {
    let dry = rules(r#""decks": 1, "penetration": 1"#);
    let report = simulate(&dry, r#""count": "zen", "rounds": 500000, "other_players": 6"#);
    assert!(report.ev().abs() < 0.02, "{report}");
}
