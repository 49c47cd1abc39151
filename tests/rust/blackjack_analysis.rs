use parlour_core::Reason;
use parlour_core::blackjack::{Action, Analysis, Chart, Hand, Rules, Shoe, Table, advise};
use parlour_core::cards::{PlayingCard, Rank};
use proptest::prelude::*;
use serde_json::Value;

use crate::common;
use crate::common::brute_blackjack::Brute;
use crate::common::tables::{any_rules, rules};

fn rules_of(row: &Value) -> Rules {
    let mut options = row.as_object().unwrap().clone();
    options.retain(|key, _| key != "ev" && key != "shoe");
    Rules::default().with_options(&Value::from(options).to_string()).unwrap()
}

fn shoe_of(row: &Value) -> Option<Shoe> {
    row.get("shoe").map(|counts| serde_json::from_value(counts.clone()).unwrap())
}

#[track_caller]
fn assert_close(found: Option<f64>, expected: Option<f64>, context: impl std::fmt::Debug) {
    let is_close = found.zip(expected).map_or(found == expected, |(a, b)| (a - b).abs() < 1e-9);
    assert!(is_close, "{found:?} is not {expected:?}: {context:?}");
}

#[test]
fn the_reference_rules_and_shoes() {
    let mut rows: Vec<Value> =
        serde_json::from_str(&common::data("blackjack_rules_ev.json")).unwrap();
    rows.extend(common::rows("blackjack_shoe_ev.jsonl"));
    rows.extend(common::rows("blackjack_double_any_cards.jsonl"));
    assert_eq!(rows.len(), 48 + 36 + 12);
    for row in rows {
        let analysis = Analysis::new(&rules_of(&row), shoe_of(&row).as_ref(), None).unwrap();
        assert_close(Some(analysis.ev()), row["ev"].as_f64(), row.to_string());
    }
}

#[test]
fn the_reference_hands() {
    let rows = common::rows("blackjack_hand_ev.jsonl");
    assert_eq!(rows.len(), 1500);
    let mut analyses = std::collections::HashMap::new();
    for row in rows {
        let (rules, shoe) = (rules_of(&row["rules"]), shoe_of(&row));
        let hand: Hand = row["hand"].to_string().replace(['[', ']', '"'], "").parse().unwrap();
        let upcard = row["upcard"].as_str().unwrap().parse().unwrap();
        let analysis = analyses
            .entry((rules, shoe))
            .or_insert_with(|| Analysis::new(&rules, shoe.as_ref(), None).unwrap());
        for advice in
            [analysis.hand(&hand, upcard), advise(&hand, upcard, &rules, shoe.as_ref(), 1)]
        {
            let advice = advice.unwrap();
            for (action, value) in [
                ("stand", Some(advice.stand)),
                ("hit", advice.hit),
                ("double", advice.double),
                ("split", advice.split),
            ] {
                assert_close(value, row[action].as_f64(), (action, row.to_string()));
            }
        }
    }
}

/// A few kinds of card, so that brute force is quick and pairs are common.
fn small_shoe() -> impl Strategy<Value = [u32; 10]> {
    (0..5u32, 1..5usize, 0..3u32, 5..9usize, 3..7u32, 5..11u32).prop_map(
        |(aces, low, lows, middle, middles, tens)| {
            let mut counts = [0; 10];
            (counts[0], counts[low], counts[middle], counts[9]) = (aces, lows, middles, tens);
            counts
        },
    )
}

#[test]
fn brute_force_agrees_on_small_shoes() {
    let compared = std::cell::Cell::new(0);
    proptest!(common::seeded(150), |(rules in any_rules(), counts in small_shoe())| {
        let brute = Brute::new(rules).round(counts);
        match Analysis::new(&rules, Some(&Shoe::new(&counts).unwrap()), Some(1)) {
            Ok(analysis) => {
                assert_close(Some(analysis.ev()), brute, (rules, counts));
                compared.set(compared.get() + 1);
            }
            Err(error) => prop_assert_eq!(error.reason(), Reason::BadShoe),
        }
    });
    assert!(compared.get() > 100, "only {} shoes were large enough", compared.get());
}

#[test]
fn a_tie_between_hitting_and_standing_does_not_depend_on_rounding() {
    let (rules, counts) = (rules(r#""max_hands": 2"#), [3, 0, 0, 0, 0, 3, 0, 0, 0, 7]);
    let analysis = Analysis::new(&rules, Some(&Shoe::new(&counts).unwrap()), Some(1));
    assert_close(Some(analysis.unwrap().ev()), Brute::new(rules).round(counts), counts);
}

/// Aces and low cards make long hands, which the shoes above seldom do.
#[test]
fn brute_force_agrees_on_charlies() {
    for more in ["", r#", "double_any_cards": true"#, r#", "dealer_peeks": false"#] {
        let rules = rules(&format!(r#""charlie": 5, "max_hands": 2{more}"#));
        let counts = [4, 3, 0, 3, 0, 0, 0, 0, 0, 8];
        let analysis = Analysis::new(&rules, Some(&Shoe::new(&counts).unwrap()), Some(1));
        assert_close(Some(analysis.unwrap().ev()), Brute::new(rules).round(counts), rules);
    }
}

fn ev(options: &str) -> f64 {
    Analysis::new(&rules(options), None, None).unwrap().ev()
}

/// The published figures name no game, and the gain varies with the decks: for five cards, from
/// 1.18% with one to 1.54% with eight. Brute force checks the exact values.
#[test]
fn a_charlie_is_worth_about_what_is_published() {
    for (cards, percent) in [(5, 1.46), (6, 0.16), (7, 0.01)] {
        let gain = 100.0 * (ev(&format!(r#""charlie": {cards}"#)) - ev(""));
        assert!((gain / percent - 1.0).abs() < 0.1, "{cards} cards: {gain}");
    }
}

#[test]
fn original_bets_only_is_worth_just_what_a_peek_is() {
    for game in [r#""decks": 1"#, r#""surrender": "early", "charlie": 6, "resplit_aces": true"#] {
        let unpeeked = format!(r#"{game}, "dealer_peeks": false"#);
        assert_close(
            Some(ev(&format!(r#"{unpeeked}, "original_bets_only": true"#))),
            Some(ev(game)),
            game,
        );
        assert!(ev(&unpeeked) < ev(game) - 0.0005);
    }
}

#[test]
fn a_charlies_chart_has_rows_for_long_hands_and_reads_them_back() {
    let chart = Analysis::new(&rules(r#""charlie": 5"#), None, None).unwrap().chart();
    let action = |hand: &str| {
        chart
            .action(&hand.parse().unwrap(), Rank::Six, &[Action::Hit, Action::Stand], None)
            .unwrap()
    };
    assert_eq!(
        ["T 4", "2 3 4 5", "A 2 3 5"].map(action),
        [Action::Stand, Action::Hit, Action::Hit]
    );
    let csv = chart.to_string();
    let untidy = format!("5-card Charlie\r\n{}", csv.to_lowercase().replace(',', ";"));
    assert_eq!([csv.parse(), untidy.parse()], [Ok(chart.clone()), Ok(chart)]);
    for (wrong, message) in [
        (format!("{csv}4-card Hard 12,H,H"), "must be like"),
        (format!("{csv}4-card Hard 12{}", ",S".repeat(10)), "gives 4-card Hard 12 again"),
        (csv.replace("Hand,2,3,4,5,6,7,8,9,10,A", "Hand,A,2,3,4,5,6,7,8,9,10"), "in the order"),
    ] {
        assert!(wrong.parse::<Chart>().unwrap_err().to_string().contains(message), "{message}");
    }
}

/// The values are from a search of every way to deal the splits, which takes up to 20 seconds.
#[test]
fn a_shoe_of_low_cards_that_only_just_lasts_is_analysed() {
    for (options, counts, ev) in [
        (
            r#""dealer_hits_soft_17": true, "resplit_aces": true"#,
            [3, 4, 1, 4, 4, 1, 1, 3, 1, 3],
            -0.001270083393,
        ),
        (r#""resplit_aces": true"#, [4, 4, 4, 4, 2, 4, 1, 1, 2, 2], 0.098288834219),
    ] {
        let analysis = Analysis::new(&rules(options), Some(&Shoe::new(&counts).unwrap()), Some(1));
        assert_close(Some(analysis.unwrap().ev()), Some(ev), counts);
    }
}

#[test]
fn impossible_hands_and_shoes_are_refused() {
    let one_deck = rules(r#""decks": 1"#);
    let reason = |hand: &str, upcard, counts: Option<[u32; 10]>| {
        let shoe = counts.map(|counts| Shoe::new(&counts).unwrap());
        advise(&hand.parse().unwrap(), upcard, &one_deck, shoe.as_ref(), 1).unwrap_err().reason()
    };
    assert_eq!(reason("T", Rank::Six, None), Reason::BadHand);
    assert_eq!(reason("T T 2", Rank::Six, None), Reason::BadHand);
    assert_eq!(reason("A A A A", Rank::Ace, None), Reason::BadShoe);
    assert_eq!(reason("2 3", Rank::Two, Some([1, 3, 3, 0, 0, 0, 0, 0, 0, 1])), Reason::BadShoe);
    assert_eq!(reason("T T", Rank::Ace, Some([1, 0, 0, 0, 0, 0, 0, 0, 0, 30])), Reason::BadShoe);
    assert_eq!(reason("8 8", Rank::Ten, Some([0, 0, 0, 0, 0, 0, 0, 4, 0, 2])), Reason::BadShoe);
}

#[test]
fn the_table_advises_from_the_cards_seen_and_no_others() {
    let advice = |stacked: &str, chips| {
        let mut table = Table::stacked(
            rules(r#""decks": 1"#),
            Some(1),
            &PlayingCard::parse_many(stacked).unwrap(),
        )
        .unwrap();
        (0..2).for_each(|seat| {
            table.sit("Player", chips, None).and_then(|_| table.bet(seat, 100)).unwrap()
        });
        table.deal().unwrap();
        table.advise(0).unwrap()
    };
    let seen = Shoe::new(&[4, 4, 4, 4, 4, 4, 4, 4, 4, 14]).unwrap();
    let expected =
        advise(&"6 5".parse().unwrap(), Rank::Nine, &rules(r#""decks": 1"#), Some(&seen), 1);
    assert_eq!(Ok(advice("6S KS 9S 5S QS 2S", 1000)), expected);
    assert_eq!(Ok(advice("6S KS 9S 5S QS TS", 1000)), expected);
    assert_eq!(
        (expected.unwrap().best, advice("6S KS 9S 5S QS TS", 100).best),
        (Action::Double, Action::Hit)
    );
}

/// The well-known chart for four to eight decks, S17, DAS and late surrender, as people write it.
const TEXTBOOK: &str = include_str!("../data/textbook_chart.csv");

#[test]
fn the_derived_chart_is_the_textbook_one() {
    let chart = Analysis::new(&rules(r#""surrender": "late""#), None, None).unwrap().chart();
    assert_eq!(chart.to_string(), TEXTBOOK.parse::<Chart>().unwrap().to_string());
    assert_eq!(chart.to_string().parse(), Ok(chart));
}

#[test]
fn a_mistake_in_a_chart_is_named() {
    for (right, wrong, message) in [
        ("12;h;h;s", "12;h;x;s", r#"row 8 ("12"), column 3: "x" is not one of"#),
        ("12;h;h;s", "12;h;h;p", "column 4: \"p\" splits, but this is not a pair"),
        ("12;h;h;s", "13;h;h;s", "gives Hard 13 again"),
        ("12;h;h;s", "12;h;h;h;s", "more cells than there are upcards"),
        ("Soft totals", "soft 12;s;s;s;s;s;s;s;s;s;s", "is always played H"),
        ("A3;", "A2;", "no row for Soft 14"),
        ("A3", "AX", "row 15 (\"AX\") is not a hand"),
    ] {
        let error = TEXTBOOK.replace(right, wrong).parse::<Chart>().unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn the_table_advises_to_the_end_of_a_shoe() {
    let mut table = Table::new(rules(r#""decks": 1, "penetration": 1"#), Some(3)).unwrap();
    (0..3).for_each(|_| _ = table.sit("Player", 1 << 30, None).unwrap());
    for _ in 0..100 {
        (0..3).for_each(|seat| table.bet(seat, 100).unwrap());
        table.deal().unwrap();
        while let Some(seat) = table.current_player() {
            let best = table.advise(seat).unwrap().best;
            assert!(table.legal_actions(seat).unwrap().contains(&best));
            table.act(seat, best).unwrap();
        }
    }
}

#[test]
fn a_chart_may_follow_a_great_many_title_lines() {
    assert_eq!(
        ("x\n".repeat(45_000) + TEXTBOOK.trim_start_matches('\u{feff}')).parse(),
        TEXTBOOK.parse::<Chart>()
    );
}
