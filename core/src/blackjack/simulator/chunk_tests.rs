//! A simulation's figures against plain loops over full rounds, which use no state machine.

use super::deck::Deck;
use super::*;

fn simulation(rules: &str, options: &str) -> Simulation {
    let rules = Rules::default().with_options(rules).unwrap();
    Simulation::new(&rules, SimulationOptions::parse(options).unwrap()).unwrap()
}

/// What each round of a chunk wins, without end.
fn winnings(simulation: &Simulation, chunk: u64) -> impl Iterator<Item = f64> {
    let Simulation { options, players, .. } = simulation;
    let mut deck = Deck::seeded(&players.rules, options.counting(), options.seed, chunk);
    let (mut has_entered, mut start) = (false, 0);
    std::iter::repeat_with(move || {
        deck.start_round();
        let leave_at = options.leave_at.unwrap_or(i32::MIN);
        if deck.next == 0 {
            start = deck.count(None);
        } else if deck.count(None) <= leave_at && (has_entered || leave_at < start) {
            deck.shuffle();
        }
        let count = deck.count(None);
        has_entered &= deck.next > 0;
        has_entered |= count >= options.enter_at.unwrap_or(i32::MIN);
        let won =
            players.play_round(&mut deck, if has_entered { options.spots.at(count) } else { 1 });
        let bet = if has_entered { options.bets.bet(count) } else { 0.0 };
        bet * (f64::from(won.half_units) / 2.0 + 1.5 * f64::from(won.blackjacks))
    })
}

#[test]
fn chunks_side_by_side_win_what_they_would_one_round_at_a_time() {
    let many_indices =
        "13 v 2: S at -1; 13 v 2: D at 1; 13 v 2: H at 3+; 13 v 2: S at 5; i18; fab-4";
    for (rules, options) in [
        (r#"{"surrender": "late"}"#, format!(r#""count": "hi-lo", "indices": "{many_indices}""#)),
        (
            r#"{"decks": 1, "penetration": 1, "charlie": 5}"#,
            r#""count": "ko", "indices": "i18""#.into(),
        ),
        (
            r#"{"decks": 2, "surrender": "early", "dealer_peeks": false}"#,
            r#""count": "halves", "deck_estimate": "half", "rounding": "round", "enter_at": 1,
               "leave_at": -2, "spots": {"3": 2}, "indices": "i18; 14 v A: R at -2""#
                .into(),
        ),
        ("{}", r#""count": "hi-lo", "enter_at": 2, "leave_at": 0"#.into()),
        ("{}", r#""count": "ko", "enter_at": 2, "leave_at": -4"#.into()),
    ] {
        let options = format!(r#"{{{options}, "bets": {{"0": 1, "2": 4}}, "rounds": 600000}}"#);
        let simulation = simulation(rules, &options);
        let rounds =
            winnings(&simulation, 0).take(500_000).chain(winnings(&simulation, 1).take(100_000));
        let (expected, report) = (rounds.sum::<f64>(), simulation.run(Some(1)).unwrap());
        assert!((report.ev() * 600_000.0 - expected).abs() < 1e-6, "{rules}: {report}");
    }
}

/// The game is a very good one, so that few rounds tell who is ruined and who never will be.
#[test]
fn the_risks_of_ruin_are_those_of_real_bankrolls() {
    const PLAYERS: u64 = 1500;
    let options = r#"{"count": "hi-lo", "bets": {"0": 1, "2": 2}, "rounds": 10000000}"#;
    let simulation = simulation(r#"{"decks": 2, "charlie": 5, "surrender": "early"}"#, options);
    let money = simulation.run(None).unwrap().money(10.0, 500.0, 100.0).unwrap();
    let rounds_to_ruin = |player| {
        let bankrolls = winnings(&simulation, 1000 + player).scan(50.0, |units, won| {
            *units += won;
            Some(*units)
        });
        // From four times the start, ruin is too rare to matter.
        bankrolls.take_while(|&units| units < 200.0).position(|units| units <= 0.0)
    };
    let fates: Vec<_> = (0..PLAYERS).map(rounds_to_ruin).collect();
    for (rounds, risk) in
        [(usize::MAX, money.risk_of_ruin), (1000, money.trip_ruin(500.0, 10.0).unwrap())]
    {
        let ruined = fates.iter().flatten().filter(|&&round| round < rounds).count();
        let error = (risk * (1.0 - risk) / PLAYERS as f64).sqrt();
        let share = ruined as f64 / PLAYERS as f64;
        assert!(
            risk > 0.08 && (share - risk).abs() < 3.0 * error,
            "{share} were ruined, not {risk}"
        );
    }
    assert!((money.trip_ruin(500.0, 1e9).unwrap() - money.risk_of_ruin).abs() < 1e-12);
}
