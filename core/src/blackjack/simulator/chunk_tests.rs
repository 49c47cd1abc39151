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
    let mut deck = Deck::new(&players.rules, options, chunk);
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
        let options = format!(r#"{{{options}, "bets": {{"0": 1, "2": 4}}, "rounds": 1600000}}"#);
        let simulation = simulation(rules, &options);
        let rounds =
            (0..4).flat_map(|chunk| winnings(&simulation, chunk).take(500_000)).take(1_600_000);
        let (expected, report) = (rounds.sum::<f64>(), simulation.run(Some(1)).unwrap());
        assert!((report.ev() * 1_600_000.0 - expected).abs() < 1e-6, "{rules}: {report}");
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
    let doubles = |&player: &u64| {
        let mut units = 0.0;
        winnings(&simulation, 9000 + player).find(|won| {
            units += won;
            units.abs() >= 50.0
        });
        units > 0.0
    };
    let (share, chance) = (
        (0..PLAYERS).filter(doubles).count() as f64 / PLAYERS as f64,
        money.chance_of_goal(500.0).unwrap(),
    );
    assert!(
        (share - chance).abs() < 3.0 * (chance * (1.0 - chance) / PLAYERS as f64).sqrt(),
        "{share} doubled, not {chance}"
    );
    assert!((money.bankroll_for(money.risk_of_ruin).unwrap() - 500.0).abs() < 1e-9);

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

#[test]
fn the_bets_for_a_bankroll_lose_it_as_often_as_was_asked() {
    const PLAYERS: u64 = 1500;
    let rules = r#"{"decks": 2, "charlie": 5, "surrender": "early"}"#;
    let flat = simulation(rules, r#"{"count": "hi-lo", "rounds": 20000000}"#).run(None).unwrap();
    let limits = BetOptions::parse(r#"{"risk": 0.2, "spread": 3, "chip": 1}"#).unwrap();
    let bets = flat.bets_for(1000.0, &limits).unwrap();
    let playing =
        simulation(rules, &format!(r#"{{"count": "hi-lo", "bets": {}}}"#, bets.report.bets()));
    let is_ruined = |&player: &u64| {
        let mut money = 1000.0;
        winnings(&playing, 1000 + player).find(|won| {
            money += won * bets.unit;
            !(0.001..4500.0).contains(&money)
        });
        money < 1.0
    };
    let share = (0..PLAYERS).filter(is_ruined).count() as f64 / PLAYERS as f64;
    assert!((share - 0.2).abs() < 3.0 * (0.2 * 0.8 / PLAYERS as f64).sqrt(), "{share} with {bets}");
}

/// One round at a time at a real [`Table`], with the count worked out afresh from the cards unseen.
/// Returns the units that were won and bet, and the rounds that were watched.
fn at_a_real_table(simulation: &Simulation, judged_to: f64) -> (f64, f64, u64) {
    let Simulation { options, players, .. } = simulation;
    let (mut deck, tags) = (Deck::new(&players.rules, options, 0), options.count.unwrap().points());
    let betting_count = |deck: &Deck| {
        let seen = &deck.cards[..deck.next];
        let cards = ((312.0 - seen.len() as f64) / judged_to).round() * judged_to;
        let aces_left = 24.0 - seen.iter().filter(|&&card| card == 0).count() as f64;
        let running: f64 = seen.iter().map(|&card| tags[usize::from(card)]).sum();
        let per_ace = options.side_count.map_or(0.0, |_| 2.0);
        ((running + per_ace * (aces_left - cards / 13.0)) * 52.0 / cards + 1e-9).floor() as i32
    };
    let (mut is_seated, mut last, mut sums) = (false, None, (0.0, 0.0, 0));
    for _ in 0..options.rounds {
        deck.start_round();
        let leave_at = if is_seated { options.leave_at } else { options.give_up_at };
        if deck.next > 0 && leave_at.is_some_and(|low| betting_count(&deck) <= low) {
            deck.shuffle();
            last = None;
        }
        let count = betting_count(&deck);
        is_seated = (is_seated && deck.next > 0) || count >= options.enter_at.unwrap_or(i32::MIN);
        let mut bet = if is_seated { options.bets.bet(count) } else { 0.0 };
        if let Some((before, won)) = last.filter(|_| bet > 0.0 && options.cover.is_some()) {
            bet = match won {
                ..0 => bet.min(before),
                0 => before,
                1.. => bet.clamp(before, 2.0 * before),
            };
        }
        // The simulator's own round only deals the cards here. The table then plays the same ones.
        let start = deck.next;
        players.play_round(&mut deck, 1);
        let end = std::mem::replace(&mut deck.next, start);
        let (cents, _) = super::tests::at_a_table(players, &deck, 1, |_, _| None);
        deck.next = end;
        last = (bet > 0.0).then_some((bet, cents));
        sums = (sums.0 + bet * cents as f64 / 100.0, sums.1 + bet, sums.2 + u64::from(!is_seated));
    }
    sums
}

#[test]
fn the_side_count_cover_and_leaving_agree_with_a_real_table() {
    let cover = r#""cover": {"after_loss": "no_raise", "after_win": "no_lower", "after_push": "same", "most_times": 2}"#;
    let leaving = r#""enter_at": 2, "leave_at": 0, "give_up_at": -2"#;
    for (options, judged_to) in [
        (r#""side_count": "aces""#.to_string(), 1.0),
        (format!(r#""side_count": "aces", "deck_estimate": "quarter", {leaving}"#), 13.0),
        (cover.into(), 1.0),
        (format!(r#""side_count": "aces", "same_shoes": true, {cover}, {leaving}"#), 1.0),
    ] {
        let ramp = r#""bets": {"-9": 0, "-3": 1, "1": 3, "4": 10}"#;
        let simulation = simulation(
            "{}",
            &format!(r#"{{"count": "hi-opt-ii", "rounds": 10000, {ramp}, {options}}}"#),
        );
        let (report, (won, bet, watched)) =
            (simulation.run(None).unwrap(), at_a_real_table(&simulation, judged_to));
        assert!(
            (report.ev() * 1e4 - won).abs() + (report.average_bet() * 1e4 - bet).abs() < 1e-6,
            "{options}"
        );
        assert_eq!(report.watched(), watched);
        assert_eq!(Report::from_json(&report.to_json()).unwrap(), report);
    }
}

#[test]
fn the_same_shoes_are_dealt_however_they_are_played() {
    let shoes = |rules, options: &str| {
        let Simulation { options, players, .. } =
            simulation(rules, &format!(r#"{{"same_shoes": true{options}}}"#));
        let (mut deck, mut shoes) = (Deck::new(&players.rules, &options, 0), Vec::new());
        while shoes.len() < 200 {
            deck.start_round();
            shoes.extend((deck.next == 0).then(|| deck.cards[..150].to_vec()));
            players.play_round(&mut deck, 1);
        }
        shoes
    };
    let counter = r#", "count": "hi-lo", "indices": "i18", "other_players": 3"#;
    assert_eq!(shoes(r#"{"penetration": 0.5}"#, ""), shoes(r#"{"penetration": 1}"#, counter));
}
