use parlour_core::blackjack::{Action, Event, EventKind, Hand, Outcome, Phase, Rules, Table};
use parlour_core::cards::{PlayingCard, Suit};
use parlour_core::{Reason, Saved};
use proptest::prelude::*;
use serde_json::Value;
use strum::VariantArray;

use crate::common;
use crate::common::tables::{any_rules, rules};

/// One seat bets, and is dealt these ranks: its own, the upcard, its own, the hole card, and on.
fn play(options: &str, ranks: &str, actions: &str, bet: i64) -> Table {
    let ranks = ranks.parse::<Hand>().unwrap();
    let cards = ranks.ranks().zip(Suit::ALL.iter().cycle()).map(|(r, &s)| PlayingCard::of(r, s));
    let mut table = Table::stacked(rules(options), Some(1), &cards.collect::<Vec<_>>()).unwrap();
    table.sit("Player", 10_000, None).unwrap();
    table.bet(0, bet).unwrap();
    table.deal().unwrap();
    for action in actions.split_whitespace() {
        table.act(0, action.parse().unwrap()).unwrap();
    }
    assert_eq!(table.view(None).unwrap().cards_left, 312 - ranks.ranks().len(), "{ranks}");
    table
}

const H17: &str = r#""dealer_hits_soft_17": true"#;
const NO_PEEK: &str = r#""dealer_peeks": false"#;
const LATE: &str = r#""surrender": "late""#;
const EARLY: &str = r#""surrender": "early""#;
const RESPLIT_ACES: &str = r#""resplit_aces": true"#;
const HIT_ACES: &str = r#""hit_split_aces": true"#;

#[test]
fn each_rule_pays_exactly() {
    for (options, ranks, actions, bet, net) in [
        ("", "T 9 T T", "stand", 1000, 1000),
        ("", "T 9 9 T", "stand", 1000, 0),
        ("", "T 9 8 T", "stand", 1000, -1000),
        ("", "T 6 2 T T", "stand", 1000, 1000),
        ("", "T 6 6 T T", "hit", 1000, -1000),
        ("", "T 9 6 T 5", "hit", 1000, 1000),
        ("", "A 6 K 5", "", 1000, 1500),
        ("", "A 6 K 5", "", 1001, 1501),
        (r#""blackjack_pays": "6:5""#, "A 6 K 5", "", 1004, 1204),
        ("", "A T K A", "", 1000, 0),
        ("", "T T 9 A", "", 1000, -1000),
        ("", "T 6 8 A", "stand", 1000, 1000),
        (H17, "T 6 8 A 4", "stand", 1000, -1000),
        (H17, "T 6 8 T A", "stand", 1000, 1000),
        ("", "6 9 5 T 9", "double", 1000, 2000),
        ("", "6 9 5 T 2", "double", 1000, -2000),
        ("", "T 6 2 T T", "double", 1000, -2000),
        ("", "T A 9 K", "insure", 1000, 0),
        ("", "T A 9 K", "decline", 1000, -1000),
        ("", "T A 9 7", "insure stand", 1001, 501),
        ("", "A A K 7", "insure", 1000, 1000),
        ("", "A A K K", "insure", 1000, 1000),
        ("", "A 9 A T K K", "split", 1000, 2000),
        ("", "K 9 T T A 9", "split stand", 1000, 1000),
        ("", "8 7 8 T 3 T T", "split double stand", 1000, 3000),
        ("", "8 7 8 T 8 8 T T T T", "split split split stand stand stand stand", 1000, 4000),
        ("", "A 7 A T A A", "split", 1000, -2000),
        (RESPLIT_ACES, "A 7 A T A 9 9 9", "split split", 1000, 3000),
        (HIT_ACES, "A 7 A T 2 5 4 6", "split hit stand double", 1000, 3000),
        (LATE, "T T 6 9", "surrender", 1001, -501),
        (LATE, "T T 6 A", "", 1000, -1000),
        (EARLY, "T T 6 A", "surrender", 1000, -500),
        (EARLY, "T A 6 K", "surrender", 1000, -500),
        (EARLY, "T 9 6 K", "surrender", 1000, -500),
        (EARLY, "T T 6 A", "decline", 1000, -1000),
        (NO_PEEK, "6 T 5 A T", "double", 1000, -2000),
        (NO_PEEK, "8 T 8 A 3 T T", "split double stand", 1000, -3000),
        (NO_PEEK, "T A 6 K T", "insure hit", 1000, 0),
        (NO_PEEK, "A T K A", "", 1000, 0),
    ] {
        let table = play(options, ranks, actions, bet);
        assert_eq!(table.phase(), Phase::Betting, "{options} {ranks}");
        assert_eq!((table.chips(0), table.house()), (Ok(10_000 + net), -net), "{options} {ranks}");
    }
}

#[test]
fn each_rule_offers_the_right_actions() {
    let (nine, ten) = (r#""double_on": "9-11""#, r#""double_on": "10-11""#);
    for (options, ranks, actions, bet, legal) in [
        ("", "6 9 6 T", "", 1000, "hit stand double split"),
        ("", "6 9 6 T 2", "hit", 1000, "hit stand"),
        ("", "6 9 6 T", "", 5001, "hit stand"),
        ("", "6 A 6 9", "", 1000, "insure decline"),
        ("", "6 A 6 9", "", 7000, "hit stand"),
        (nine, "5 9 4 T", "", 1000, "hit stand double"),
        (nine, "A 9 8 T", "", 1000, "hit stand"),
        (ten, "5 9 4 T", "", 1000, "hit stand"),
        (ten, "4 9 4 T 5", "split", 1000, "hit stand"),
        (r#""double_after_split": false"#, "8 9 8 T 3", "split", 1000, "hit stand"),
        (r#""max_hands": 1"#, "8 9 8 T", "", 1000, "hit stand double"),
        (r#""max_hands": 3"#, "8 9 8 T 8 8", "split split", 1000, "hit stand double"),
        (RESPLIT_ACES, "A 9 A T A", "split", 1000, "stand split"),
        (HIT_ACES, "A 9 A T A", "split", 1000, "hit stand double"),
        (LATE, "T A 6 9", "insure", 1000, "hit stand double surrender"),
        (LATE, "8 9 8 T 7", "split", 1000, "hit stand double"),
        (EARLY, "T A 6 9", "", 1000, "insure decline surrender"),
        (EARLY, "T A 6 9", "insure", 1000, "hit stand double"),
    ] {
        let offered = play(options, ranks, actions, bet).legal_actions(0).unwrap();
        let offered: Vec<_> = offered.iter().map(Action::to_string).collect();
        assert_eq!(offered.join(" "), legal, "{options} {ranks}");
    }
}

#[test]
fn bets_keep_to_the_limits_and_the_chips() {
    let mut table = Table::new(rules(r#""min_bet": 500, "max_bet": 2000"#), Some(1)).unwrap();
    table.sit("Player", 1500, Some(3)).unwrap();
    for (amount, reason) in [
        (499, Reason::BetLimit),
        (2001, Reason::BetLimit),
        (1501, Reason::NotEnoughChips),
        (i64::MIN, Reason::OutOfRange),
    ] {
        assert_eq!(table.bet(3, amount).unwrap_err().reason(), reason);
    }
    assert_eq!(table.deal().unwrap_err().reason(), Reason::NoBets);
    table.bet(3, 500).and_then(|()| table.bet(3, 1500)).unwrap();
    assert_eq!((table.chips(3), table.leave(3)), (Ok(0), Ok(1500)));
    let late_without_peek = format!("{{{LATE}, {NO_PEEK}}}");
    assert_eq!(
        Rules::default().with_options(&late_without_peek).unwrap_err().reason(),
        Reason::BadRules
    );
}

#[test]
fn seven_greedy_players_on_one_deck_never_hang() {
    let mut table = Table::new(rules(r#""decks": 1, "penetration": 1"#), Some(1)).unwrap();
    let mut voided = 0;
    (0..7).for_each(|_| _ = table.sit("Player", 1 << 30, None).unwrap());
    // Every seat is dealt a pair, and so splits until the deck is on the table.
    let pairs = PlayingCard::parse_many("2C 3C 4C 5C 6C 7C 8C 9C 2S 3S 4S 5S 6S 7S 8S 9S").unwrap();
    let mut stacked = Table::stacked(*table.rules(), Some(1), &pairs).unwrap();
    (0..7).for_each(|_| _ = stacked.sit("Player", 1 << 30, None).unwrap());
    for table in [&mut table, &mut stacked] {
        for _ in 0..500 {
            (0..7).for_each(|seat| table.bet(seat, 100).unwrap());
            table.deal().unwrap();
            while let Some(seat) = table.current_player() {
                let legal = table.legal_actions(seat).unwrap();
                let greedy = [Action::Split, Action::Hit, legal[0]]
                    .into_iter()
                    .find(|it| legal.contains(it));
                let is_void = |it: &Event| {
                    matches!(it.kind, EventKind::Result { outcome: Outcome::Void, .. })
                };
                voided += table
                    .act(seat, greedy.unwrap())
                    .unwrap()
                    .iter()
                    .filter(|it| is_void(it))
                    .count();
            }
            assert_eq!(money(table), 7 << 30);
        }
    }
    assert!(voided > 0);
}

fn money(table: &Table) -> i64 {
    let seats = table.view(None).unwrap().seats;
    let hands = seats.iter().flat_map(|seat| &seat.hands).filter(|hand| hand.outcome.is_none());
    let staked: i64 = hands.map(|hand| hand.bet).sum();
    table.house()
        + staked
        + seats.iter().map(|it| it.chips + it.next_bet + it.insurance).sum::<i64>()
}

fn state(table: &Table) -> Value {
    serde_json::from_str::<Value>(&table.to_json()).unwrap()["data"].take()
}

fn assert_cards_are_conserved(table: &Table) {
    let (state, view) = (state(table), table.view(None).unwrap());
    let read = |list: &Value| serde_json::from_value::<Vec<PlayingCard>>(list.clone()).unwrap();
    let mut cards = [read(&state["shoe"]["cards"]), read(&state["discards"])].concat();
    if view.phase != Phase::Betting {
        cards.extend(read(&state["dealer"]));
        cards.extend(view.seats.iter().flat_map(|seat| &seat.hands).flat_map(|hand| &hand.cards));
    }
    let mut counts = [0; 52];
    cards.iter().for_each(|card| counts[usize::from(card.number())] += 1);
    assert_eq!(counts, [table.rules().decks; 52]);
}

/// With another hole card, every view must be the same; and no event may have shown this one.
fn assert_the_hole_card_is_hidden(table: &Table, events: &[Event]) {
    let mut state = state(table);
    let hole = state["dealer"][1].take();
    if table.rules().decks == 1 && !events.iter().any(|it| it.kind == EventKind::Shuffle) {
        assert!(!serde_json::json!(events).to_string().contains(hole.as_str().unwrap()));
    }
    if let Some(bottom) = state["shoe"]["cards"].get_mut(0) {
        state["dealer"][1] = std::mem::replace(bottom, hole);
        let other: Table = serde_json::from_value(state).unwrap();
        assert!((0..7).all(|seat| other.view(Some(seat)) == table.view(Some(seat))));
    }
}

proptest! {
    #![proptest_config(common::seeded(common::sized(50, 150)))]

    #[test]
    fn any_calls_conserve_money_and_cards(
        rules in any_rules(),
        seed: u64,
        calls in prop::collection::vec((0..16u8, 0..8usize, -5..900i64), 150),
    ) {
        random_calls(Table::new(rules, Some(seed)).unwrap(), calls);
    }
}

fn random_calls(mut table: Table, calls: Vec<(u8, usize, i64)>) {
    let mut brought = 0;
    for (kind, seat, number) in calls {
        let (before, choice) = (table.clone(), number.unsigned_abs() as usize);
        let call = |table: &mut Table, brought: &mut i64| match (kind, table.current_player()) {
            (0 | 1, _) => table
                .sit("Player", number * 5, None)
                .map(|_| *brought += number * 5)
                .map(|()| Vec::new()),
            (2, _) => table.leave(seat).map(|chips| *brought -= chips).map(|()| Vec::new()),
            (3 | 4, _) => table.deal(),
            (7, _) if number % 4 == 0 => {
                table.add_chips(seat, number).map(|()| *brought += number).map(|()| Vec::new())
            }
            (5 | 6, _) => table.act(seat, Action::VARIANTS[choice % 7]),
            (8.., Some(seat)) => {
                let legal = table.legal_actions(seat).unwrap();
                Ok(table.act(seat, legal[choice % legal.len()]).unwrap())
            }
            _ => table.bet(seat, number).map(|()| Vec::new()),
        };
        let mut loaded = Table::from_json(&table.to_json()).unwrap();
        let result = call(&mut table, &mut brought);
        assert_eq!((call(&mut loaded, &mut 0), &loaded), (result.clone(), &table));
        match result {
            Ok(events) if table.phase() != Phase::Betting => {
                assert_the_hole_card_is_hidden(&table, &events)
            }
            Ok(_) => {}
            Err(_) => assert_eq!(table, before),
        }
        assert_eq!(money(&table), brought);
        assert_cards_are_conserved(&table);
    }
    // Seven seats with four hands each, and an offer.
    for _ in 0..7 * 5 {
        if let Some(seat) = table.current_player() {
            table.act(seat, Action::Stand).or_else(|_| table.act(seat, Action::Decline)).unwrap();
        }
    }
    assert_eq!(table.phase(), Phase::Betting);
}

/// Plays one round for 100 cents. Returns the cents won, and the events' texts.
fn staged_round(options: &str, cards: &str, actions: &str) -> (i64, Vec<String>) {
    let mut table =
        Table::stacked(rules(options), Some(1), &PlayingCard::parse_many(cards).unwrap()).unwrap();
    table.sit("Player", 1000, None).and_then(|seat| table.bet(seat, 100)).unwrap();
    let mut events = table.deal().unwrap();
    for action in actions.split_whitespace() {
        table = Table::from_json(&table.to_json()).unwrap();
        events.extend(table.act(0, action.parse().unwrap()).unwrap());
    }
    assert_eq!(table.current_player(), None);
    (table.chips(0).unwrap() - 1000, events.into_iter().map(|event| event.text).collect())
}

#[test]
fn a_charlie_wins_at_once_but_not_against_a_blackjack() {
    let (won, events) = staged_round(r#""charlie": 5"#, "2S TH 3S 6H 2D 4S 5S", "hit hit hit");
    assert_eq!(won, 100);
    assert_eq!(events[events.len() - 2..], ["Player wins 1.00", "Dealer turns over 6H: 16"]);
    let unpeeked = r#""charlie": 5, "dealer_peeks": false, "double_any_cards": true"#;
    assert_eq!(staged_round(unpeeked, "2S TH 3S AH 2D 4S 5S", "hit hit hit").0, -100);
    assert_eq!(staged_round(unpeeked, "2S TH 3S KH 2D 4S 5S", "hit hit double").0, 200);
}

#[test]
fn with_original_bets_only_a_blackjack_takes_one_bet_even_from_bust_hands() {
    let options = r#""dealer_peeks": false, "original_bets_only": true"#;
    let round = |hole| format!("8S TH 8D {hole} 5S KS 6S QS");
    assert_eq!(staged_round(options, &round("AH"), "split double hit").0, -100);
    assert_eq!(staged_round(options, &round("9H"), "split double hit").0, -300);
}

#[test]
fn early_10_and_no_insurance_offer_nothing_against_an_ace() {
    let options = r#""surrender": "early-10", "insurance": false"#;
    assert_eq!(staged_round(options, "TS AH 6S KH", "").0, -100);
    assert_eq!(staged_round(options, "TS KH 6S AH", "surrender").0, -50);
}
