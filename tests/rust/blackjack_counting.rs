use parlour_core::blackjack::{
    Action, BetRamp, Count, Counting, DeckEstimate, IndexOptions, Report, Rounding, Rules,
    Simulation, SimulationOptions, Table, find_indices,
};
use parlour_core::cards::PlayingCard;
use parlour_core::{Reason, Saved};

use crate::blackjack_simulator::{simulate, simulation};
use crate::common::tables::rules;

#[test]
fn a_count_is_read_by_name_in_order_or_by_rank() {
    for given in [
        r#""Wong Halves""#,
        r#""-1 0.5 1 1 1.5 1 .5 0 -.5 -1""#,
        "[-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]",
        r#""A:-1, 2:0.5, 3:1, 4:1, 5:1.5, 6:1, 7:.5, 9:-.5, T:-1""#,
        r#"{"2": 0.5, "3": 1, "4": 1, "5": 1.5, "6": 1, "7": 0.5, "9": -0.5, "10": -1, "k": -1, "A": -1}"#,
    ] {
        let options = SimulationOptions::parse(&format!(r#"{{"count": {given}}}"#));
        assert_eq!(options.unwrap().count, Some(Count::HALVES), "{given}");
    }
    assert_eq!("Hi-Opt 1".parse(), Ok(Count::HI_OPT_I));
    for (given, message) in [
        (r#"{"T": -1, "K": -2}"#, "10 cannot count both"),
        (r#"{"X": 1}"#, "is not a rank"),
        (r#"{"5": 0.3}"#, "a whole or a half point"),
    ] {
        let error = SimulationOptions::parse(&format!(r#"{{"count": {given}}}"#)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_view_counts_the_cards_that_are_face_up() {
    let stacked = PlayingCard::parse_many("5S 2H 5D KC 3S 9C").unwrap();
    let mut table = Table::stacked(rules(r#""decks": 2"#), Some(1), &stacked).unwrap();
    table.sit("Player", 1000, None).and_then(|seat| table.bet(seat, 100)).unwrap();
    table.deal().unwrap();
    let read = |table: &Table, count, estimate| {
        let reading =
            table.view(None).unwrap().count(Counting::new(count, estimate, Rounding::Floor));
        (reading.running_count, reading.true_count, reading.decks_left)
    };
    assert_eq!(read(&table, Count::HALVES, DeckEstimate::Exact), (3.5, 1, 101.0 / 52.0));
    assert_eq!(read(&table, Count::ZEN, DeckEstimate::Half), (5.0, 2, 2.0));
    assert_eq!(read(&table, Count::KO, DeckEstimate::Exact).0, -1.0);
    table.act(0, Action::Double).unwrap();
    assert_eq!(read(&table, Count::HI_LO, DeckEstimate::Whole), (3.0, 1, 2.0));
}

#[test]
fn options_that_would_do_nothing_or_contradict_each_other_are_refused() {
    for options in [
        r#""enter_at": 1"#,
        r#""deck_estimate": "half""#,
        r#""spots": {"2": 2}"#,
        r#""count": "zen", "enter_at": 1, "leave_at": 1"#,
        r#""count": "ko", "leave_at": -2"#,
        r#""count": "zen", "spots": {"2": 3}, "other_players": 5"#,
    ] {
        let options = SimulationOptions::parse(&format!("{{{options}}}")).unwrap();
        assert_eq!(
            Simulation::new(&Rules::default(), options).err().unwrap().reason(),
            Reason::BadRules
        );
    }
    let warnings =
        simulation(&Rules::default(), r#""count": "ko", "deck_estimate": "half""#).warnings();
    assert_eq!(warnings[0].reason().as_str(), "estimate_ignored");
    let undoubled = simulation(
        &rules(r#""double_on": "10-11""#),
        r#""count": "hi-lo", "indices": "9 v 2: D at 1""#,
    );
    assert_eq!(undoubled.warnings()[0].reason().as_str(), "plays_left_out");
}

const AS_PEOPLE_DO: &str = r#""count": "halves", "deck_estimate": "half", "rounding": "truncate",
    "spots": {"2": 2, "4": 3}, "enter_at": 1, "leave_at": -2, "indices": "17 v A: S at 2 else R",
    "rounds": 1200000, "seed": 7"#;

#[test]
fn other_bets_on_the_same_rounds_are_a_new_simulation() {
    let (rules, ramp) = (rules(r#""surrender": "late""#), r#"{"-9": 0, "0": 1, "3": 7.5}"#);
    let again = simulate(&rules, &format!(r#"{AS_PEOPLE_DO}, "bets": {ramp}"#));
    let changed = simulate(&rules, AS_PEOPLE_DO).with_bets(BetRamp::parse(ramp).unwrap()).unwrap();
    assert_eq!(changed.to_json(), again.to_json());
    assert!(again.watched() > 100_000 && again.rounds() == 1_200_000);
    let uncounted = simulate(&rules, r#""rounds": 10"#).with_bets(BetRamp::parse(ramp).unwrap());
    assert_eq!(uncounted.unwrap_err().reason(), Reason::BadRules);
}

#[test]
fn a_saved_report_says_how_to_make_it_again() {
    let report = simulate(&rules(r#""surrender": "late", "charlie": 6"#), AS_PEOPLE_DO);
    let loaded = Report::from_json(&report.to_json()).unwrap();
    let options = SimulationOptions::parse(&loaded.options().unwrap().options_json()).unwrap();
    assert_eq!(
        Simulation::new(&loaded.rules().unwrap(), options).unwrap().run(Some(1)),
        Ok(report)
    );
}

/// Griffin gives 1.26 for the variance of a hand, and 0.50 for the covariance of two. The shares
/// are the well-known 43%, 48% and 9%.
#[test]
fn two_spots_have_the_published_covariance() {
    let one = simulate(&Rules::default(), r#""rounds": 2000000"#);
    let two = simulate(&Rules::default(), r#""rounds": 2000000, "spots": {"-40": 2}"#);
    let [alone, together] = [&one, &two].map(|report| report.by_true_count()[0].variance);
    assert!((0.45..0.51).contains(&(together / 2.0 - alone)), "{alone} {together}");
    assert_eq!((two.average_bet(), one.n0()), (2.0, f64::INFINITY));
    let shares = one.shares();
    assert_eq!(
        [shares.won, shares.lost, shares.pushed].map(|it| (100.0 * it).round()),
        [43.0, 48.0, 9.0]
    );
}

/// The best SCORE of any ramp that does not fall. Each is a choice of where the bet goes up.
fn exhaustive_score(report: &Report, steps: &mut Vec<(i32, f64)>, raises_left: u32) -> f64 {
    let (last, bet) = steps[steps.len() - 1];
    if raises_left == 0 {
        return report.with_bets(BetRamp::new(steps.clone()).unwrap()).unwrap().score();
    }
    let score = |count| {
        steps.push((count, bet + 1.0));
        (exhaustive_score(report, steps, raises_left - 1), steps.pop()).0
    };
    (last.max(-3)..=9).chain([40]).filter(|&it| it >= last).map(score).fold(f64::MIN, f64::max)
}

#[test]
fn the_best_bets_are_those_of_an_exhaustive_search() {
    for (game, options) in [
        (r#""decks": 1"#, r#""count": "hi-lo", "indices": "i18""#),
        (r#""decks": 2, "surrender": "late""#, r#""count": "hi-opt-i", "spots": {"3": 2}"#),
        ("", r#""count": "hi-lo", "enter_at": 1"#),
    ] {
        let report = simulate(&rules(game), &format!(r#"{options}, "rounds": 10000000"#));
        for spread in 2..=5 {
            let best = report.with_bets(report.best_bets(spread).unwrap()).unwrap().score();
            let exhaustive = exhaustive_score(&report, &mut vec![(-40, 1.0)], spread - 1);
            assert!(
                best > 0.0 && (best - exhaustive).abs() < 1e-9,
                "{game} {spread}: {best} {exhaustive}"
            );
        }
    }
}

#[test]
fn a_ramp_never_falls_and_a_lucky_rare_count_does_not_move_it() {
    let report = simulate(&Rules::default(), r#""count": "hi-lo", "rounds": 10000000"#);
    let mut save: serde_json::Value = serde_json::from_str(&report.to_json()).unwrap();
    // Three rounds that each won two units.
    save["data"]["rounds"]["39"] = (0..39).map(|slot| if slot == 22 { 3 } else { 0 }).collect();
    let ramp = Report::from_json(&save.to_string()).unwrap().best_bets(200).unwrap();
    assert!(ramp.steps().map(|step| step.1).is_sorted() && ramp.bet(39) == ramp.bet(12), "{ramp}");
}

#[test]
fn a_seed_finds_the_same_plays_on_any_threads_and_they_read_back() {
    let game = rules(r#""decks": 1, "penetration": 1, "surrender": "early", "insurance": false"#);
    let options = || IndexOptions::parse(r#"{"count": "ko", "rounds": 1200000}"#).unwrap();
    let plays = find_indices(&game, options(), Some(1)).unwrap();
    assert_eq!(find_indices(&game, options(), Some(2)).as_ref(), Ok(&plays));
    assert!(plays.len() > 10 && plays.is_sorted_by(|a, b| a.gain >= b.gain));
    for found in plays {
        assert!(
            found.to_string().parse() == Ok(found.play) && !found.to_string().contains("insure")
        );
    }
}
