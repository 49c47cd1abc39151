//! The bets for a bankroll, and a count's efficiency.

use parlour_core::blackjack::{BetOptions, BetRamp, Count, Report, Rules, SideCount, efficiency};
use parlour_core::{Reason, Saved};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// Each count from 0 has so many thousand rounds, which win or lose one unit with this edge.
fn report(counts: &[(u64, f64)]) -> Report {
    let tally = |&(thousands, edge): &(u64, f64)| {
        let (mut slots, won) = (vec![0; 39], (500.0 * thousands as f64 * (1.0 + edge)) as u64);
        (slots[16], slots[20]) = (1000 * thousands - won, won);
        json!(slots)
    };
    let rounds: serde_json::Map<_, _> =
        counts.iter().enumerate().map(|(count, it)| (count.to_string(), tally(it))).collect();
    let data = json!({"blackjack_pays": 1.5, "bets": {"0": 1.0}, "rounds": rounds});
    Report::from_json(&json!({"format": 1, "type": "blackjack_report", "data": data}).to_string())
        .unwrap()
}

fn rising_ramps(len: usize, low: u32, high: u32) -> Vec<Vec<u32>> {
    if len == 0 {
        return vec![Vec::new()];
    }
    let from = |bet| {
        rising_ramps(len - 1, bet, high).into_iter().map(move |rest| [vec![bet], rest].concat())
    };
    (low..=high).flat_map(from).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_ramp_of_chips_wins_more_within_the_risk(
        steps in prop::collection::vec((10u64..900, 0.002..0.02), 2..=5),
        (least, most, spread) in (1u32..=3, 4u32..=10, 2u32..=8),
        (bankroll, risk) in (200.0..6000.0, 0.01..0.4),
    ) {
        let edges = steps.iter().scan(-0.02, |edge, it| { *edge += it.1; Some(*edge) });
        let flat = report(&steps.iter().map(|it| it.0).zip(edges).collect::<Vec<_>>());
        let priced = |chips: Vec<u32>| {
            let ramp = BetRamp::new((0..).zip(chips.into_iter().map(f64::from))).unwrap();
            flat.with_bets(ramp).unwrap().money(5.0, bankroll, 100.0).unwrap()
        };
        let ramps = rising_ramps(steps.len(), least, most).into_iter();
        let all: Vec<_> = ramps.filter(|it| it[it.len() - 1] <= spread * it[0]).map(priced).collect();
        let best = all.iter().filter(|it| it.risk_of_ruin <= risk).map(|it| it.per_hour).reduce(f64::max);
        let needed = all.iter().filter_map(|it| it.bankroll_for(risk).ok()).reduce(f64::min);

        let mut options = BetOptions::default();
        (options.risk, options.spread) = (risk, spread);
        (options.min_bet, options.max_bet) = (Some(5.0 * f64::from(least)), Some(5.0 * f64::from(most)));
        match (flat.bets_for(bankroll, &options), best, needed) {
            (Ok(bets), Some(best), _) => {
                prop_assert!((bets.money.per_hour / best - 1.0).abs() < 2e-6, "{bets}, not {best}");
                prop_assert!(bets.money.risk_of_ruin <= risk);
            }
            (Err(error), None, Some(needed)) => {
                prop_assert!(error.to_string().ends_with(&format!("bankroll of {}", needed.ceil())), "{error}, not {needed}");
            }
            (Err(error), None, None) => prop_assert_eq!(error.reason(), Reason::BadRules),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn with_tiny_chips_the_bets_use_up_the_risk() {
    let counts: Vec<_> =
        (0..30).map(|it| (10 + (4000 >> (it / 2)), 0.005 * f64::from(it) - 0.02)).collect();
    for bankroll in [1e3, 1e6, 1e12] {
        let options = BetOptions::parse(r#"{"chip": 0.01, "spread": 1000}"#).unwrap();
        let risk = report(&counts).bets_for(bankroll, &options).unwrap().money.risk_of_ruin;
        assert!((0.0499..=0.05).contains(&risk), "{risk} for {bankroll}");
    }
}

/// The gambler's ruin: with steps of one, the chance is a ratio of powers of the odds.
#[test]
fn the_chance_of_a_goal_is_that_of_the_gamblers_ruin() {
    for edge in [-0.02, 0.0, 0.01] {
        let money = report(&[(1000, edge)]).money(1.0, 60.0, 100.0).unwrap();
        let odds = (1.0 - edge) / (1.0 + edge);
        let exact = if edge == 0.0 { 0.6 } else { (1.0 - odds.powi(60)) / (1.0 - odds.powi(100)) };
        assert!((money.chance_of_goal(40.0).unwrap() - exact).abs() < 1e-3);
        assert_eq!(money.bankroll_for(0.05).is_ok(), edge > 0.0);
        assert!(money.chance_of_goal(1e15).unwrap() < 1.0);
    }
}

#[test]
fn the_correlations_are_the_published_ones() {
    let rules = Rules::default().with(|it| it.decks = 1).unwrap();
    for (count, side_count, betting, insurance) in [
        (Count::HI_LO, None, 0.97, 0.76),
        (Count::KO, None, 0.98, 0.78),
        (Count::ZEN, None, 0.96, 0.85),
        (Count::HI_OPT_II, None, 0.91, 0.91),
        (Count::HI_OPT_II, Some(SideCount::Aces), 0.98, 0.91),
        (Count::HALVES, None, 0.99, 0.72),
    ] {
        let found = efficiency(count, &rules, side_count).unwrap();
        let miss = (found.betting - betting).abs().max((found.insurance - insurance).abs());
        assert!(miss < 0.02, "{count}: {found:?}");
    }
}
