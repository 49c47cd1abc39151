//! Index plays against an oracle: a player at a real [`Table`](crate::blackjack::Table) who counts
//! the cards in its events, and whose departures from the chart are written out as code.

use super::deck::Deck;
use super::tests::{at_a_table, play_as_at_the_table};
use super::*;
use crate::blackjack::Action::{Double, Hit, Insure, Split, Stand, Surrender};
use crate::blackjack::{Action, Event, EventKind, View};

/// What the player knows. Cards are their pips, with an ace as 1.
struct Spot {
    total: u16,
    is_soft: bool,
    pair: Option<u8>,
    up: u8,
    count: i32,
}

/// The actions that the player wants, in order. With none that is legal, the chart decides.
type Oracle = fn(&Spot) -> Vec<Action>;

fn hi_lo_true_count(earlier: &[u8], events: &[Event]) -> i32 {
    let shown = events.iter().filter_map(|event| match event.kind {
        EventKind::Card { card, .. } => Some(card?.rank().hard_value()),
        _ => None,
    });
    let seen: Vec<_> = earlier.iter().map(|value| value + 1).chain(shown).collect();
    let low = seen.iter().filter(|pips| (2..=6).contains(*pips)).count() as f64;
    let high = seen.iter().filter(|pips| matches!(pips, 1 | 10)).count() as f64;
    (52.0 * (low - high) / (312 - seen.len()) as f64).floor() as i32
}

fn spot(view: &View, count: i32) -> Spot {
    let hand = &view.seats.last().unwrap().hands[view.current_hand.unwrap()];
    let pips: Vec<_> = hand.cards.iter().map(|card| card.rank().hard_value()).collect();
    let may_split = view.legal_actions.contains(&Split);
    let up = view.dealer[0].unwrap().rank().hard_value();
    Spot { total: hand.total, is_soft: hand.is_soft, pair: may_split.then_some(pips[0]), up, count }
}

/// Returns how many decisions the oracle took away from the chart.
fn follows(rules: &str, plays: &str, oracle: Oracle) -> usize {
    let rules = Rules::default().with_options(rules).unwrap();
    let options = format!(r#"{{"count": "hi-lo", "indices": "{plays}", "other_players": 1}}"#);
    let simulation = Simulation::new(&rules, SimulationOptions::parse(&options).unwrap()).unwrap();
    let (players, departures) = (&simulation.players, std::cell::Cell::new(0));
    let mut deck = Deck::new(
        &rules,
        &super::SimulationOptions { count: Some(Count::HI_LO), ..Default::default() },
        0,
    );
    for _ in 0..20_000 {
        deck.next = if deck.next > 200 { usize::MAX } else { deck.next };
        deck.start_round();
        let played = at_a_table(players, &deck, 1, |view, events| {
            let wanted = oracle(&spot(view, hi_lo_true_count(&deck.cards[..deck.next], events)));
            let chosen = wanted.into_iter().find(|action| view.legal_actions.contains(action));
            chosen.inspect(|_| departures.set(departures.get() + 1))
        });
        play_as_at_the_table(players, &mut deck, 1, &played);
    }
    departures.get()
}

fn from(count: i32, index: i32, at_or_above: &[Action], below: &[Action]) -> Vec<Action> {
    if count >= index { at_or_above } else { below }.to_vec()
}

#[test]
fn the_illustrious_18_are_played_as_published() {
    let oracle: Oracle = |&Spot { total, is_soft, pair, up, count }| {
        let stand = |index| from(count, index, &[Stand], &[Hit]);
        let double = |index| from(count, index, &[Double, Hit], &[Hit]);
        let play = match (pair, is_soft, total, up) {
            (Some(10), _, _, 5) => from(count, 5, &[Split], &[Stand]),
            (Some(10), _, _, 6) => from(count, 4, &[Split], &[Stand]),
            (Some(6 | 8), ..) | (_, true, ..) => vec![],
            (_, _, 16, 10) | (_, _, 12, 4) => stand(0),
            (_, _, 15, 10) => stand(4),
            (_, _, 16, 9) => stand(5),
            (_, _, 13, 2) | (_, _, 12, 6) => stand(-1),
            (_, _, 13, 3) | (_, _, 12, 5) => stand(-2),
            (_, _, 12, 2) => stand(3),
            (_, _, 12, 3) => stand(2),
            (_, _, 11, 1) | (_, _, 9, 2) => double(1),
            (_, _, 10, 10 | 1) => double(4),
            (_, _, 9, 7) => double(3),
            _ => vec![],
        };
        [from(count, 3, &[Insure], &[]), play].concat()
    };
    assert!(follows("{}", "illustrious-18", oracle) > 3000);
}

#[test]
fn the_fab_4_decide_only_whether_to_surrender() {
    let oracle: Oracle = |spot| {
        let index = match (spot.is_soft, spot.total, spot.up) {
            (false, 14, 10) => 3,
            (false, 15, 10) => 0,
            (false, 15, 9) => 2,
            (false, 15, 1) => 1,
            _ => return vec![],
        };
        from(spot.count, index, &[Surrender, Hit], &[Hit])
    };
    assert!(follows(r#"{"surrender": "late"}"#, "fab-4", oracle) > 1000);
}

#[test]
fn without_an_else_the_hand_makes_the_other_play_below_the_index() {
    let plays = "13 v 2: S at -1; 12 v 2: S at 1; 11 v T: D at 0; 8,8 v 9: P at 0; A8 v 5: D at 0";
    let oracle: Oracle =
        |&Spot { total, is_soft, pair, up, count }| match (pair, is_soft, total, up) {
            (Some(8), _, _, 9) => from(count, 0, &[Split], &[Hit]),
            (None, false, 13, 2) => from(count, -1, &[Stand], &[Hit]),
            (None, false, 12, 2) => from(count, 1, &[Stand], &[Hit]),
            (None, false, 11, 10) => from(count, 0, &[Double, Hit], &[Hit]),
            (None, true, 19, 5) => from(count, 0, &[Double, Stand], &[Stand]),
            _ => vec![],
        };
    assert!(follows("{}", plays, oracle) > 500);
}

#[test]
fn surrender_may_be_on_either_side_of_an_index() {
    let plays = "17 v A: S at 0; 17 v T: S at 1 else R; 15 v T: R at 1 else S; 14 v T: Rs at 0; \
        18 v T: Rh at 0";
    let oracle: Oracle = |spot| match (spot.is_soft, spot.total, spot.up) {
        (false, 17, 1) => from(spot.count, 0, &[Stand], &[Surrender, Stand]),
        (false, 17, 10) => from(spot.count, 1, &[Stand], &[Surrender, Stand]),
        (false, 15, 10) => from(spot.count, 1, &[Surrender, Stand], &[Stand]),
        (false, 14, 10) => from(spot.count, 0, &[Surrender, Stand], &[Hit]),
        (false, 18, 10) if spot.pair.is_none() => from(spot.count, 0, &[Surrender, Hit], &[Stand]),
        (false, 18, 10) => from(spot.count, 0, &[Surrender], &[Stand]),
        _ => vec![],
    };
    assert!(follows(r#"{"surrender": "late", "dealer_hits_soft_17": true}"#, plays, oracle) > 1000);
}

#[test]
fn a_later_play_wins_and_so_does_a_pairs_own() {
    let plays = "14 v T: S at 0 else H; 7,7 v T: H at 0 else S; 12 v 9: S at 0; 12 v 9: D at 2";
    let oracle: Oracle =
        |&Spot { total, is_soft, pair, up, count }| match (pair, is_soft, total, up) {
            (Some(7), _, _, 10) => from(count, 0, &[Hit], &[Stand]),
            (_, false, 14, 10) => from(count, 0, &[Stand], &[Hit]),
            (_, false, 12, 9) => from(count, 2, &[Double, Hit], &from(count, 0, &[Stand], &[Hit])),
            _ => vec![],
        };
    assert!(follows("{}", plays, oracle) > 500);
}
