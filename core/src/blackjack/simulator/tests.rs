//! The state machine, the full round and [`Table`] must settle the same cards identically.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::deck::Deck;
use super::tally::Winnings;
use super::*;
use crate::blackjack::strategy::{Code, Play, Row};
use crate::blackjack::total::Total;
use crate::blackjack::{
    Action, DoubleOn, Event, EventKind, Hand, RuleOptions, Surrender, Table, View,
};
use crate::cards::{PlayingCard, Rank, Suit};

/// A wild chart reaches far more of the rules than a good one.
fn chart(codes: &[usize]) -> Chart {
    const CODES: [&str; 12] = ["H", "H", "S", "S", "Dh", "Ds", "Rh", "Rs", "P", "P", "P", "Rp"];
    Chart::from_fn(|row, up| {
        let choice = codes[10 * row.index() + up];
        let code = CODES[if matches!(row, Row::Pair(_)) {
            (choice * 2).min(11 - choice % 4)
        } else {
            choice % 8
        }];
        Code::read(code).unwrap().cell(code, row, up).unwrap()
    })
}

/// Plays the deck's next cards at a real table, where `decide` may overrule the chart for our spots.
/// Returns the cents won on 100 a spot, and the events.
pub(super) fn at_a_table(
    players: &Players,
    deck: &Deck,
    spots: u8,
    decide: impl Fn(&View, &[Event]) -> Option<Action>,
) -> (i64, Vec<Event>) {
    let mut dealt = [0; 10];
    let cards = deck.cards[deck.next..deck.shuffled].iter().map(|&value| {
        let (value, earlier) = (usize::from(value), &mut dealt[usize::from(value)]);
        *earlier += 1;
        PlayingCard::of(
            Rank::ALL[value + if value == 9 { *earlier / 4 % 4 } else { 0 }],
            Suit::ALL[*earlier % 4],
        )
    });
    let mut table = Table::stacked(players.rules, Some(1), &cards.collect::<Vec<_>>()).unwrap();
    let ours = usize::from(players.others)..usize::from(players.others + spots);
    for seat in 0..ours.end {
        table.sit("Player", 10_000, None).and_then(|_| table.bet(seat, 100)).unwrap();
    }
    let mut events = table.deal().unwrap();
    while let Some(seat) = table.current_player() {
        let view = table.view(Some(seat)).unwrap();
        let hand = Hand::new(&view.seats[seat].hands[view.current_hand.unwrap()].cards).unwrap();
        let upcard = view.dealer[0].unwrap().rank();
        let ours = if ours.contains(&seat) { decide(&view, &events) } else { None };
        let action = ours.unwrap_or_else(|| {
            players.chart.action(&hand, upcard, &view.legal_actions, None).unwrap()
        });
        events.extend(table.act(seat, action).unwrap());
    }
    (ours.map(|seat| table.chips(seat).unwrap() - 10_000).sum(), events)
}

/// Plays the round in full, and checks it against what the table did.
pub(super) fn play_as_at_the_table(
    players: &Players,
    deck: &mut Deck,
    spots: u8,
    (cents, events): &(i64, Vec<Event>),
) -> Winnings {
    let (start, winnings) = (deck.next, players.play_round(deck, spots));
    let cards = events.iter().filter(|event| matches!(event.kind, EventKind::Card { .. })).count();
    let won = 50 * i64::from(winnings.half_units) + 150 * i64::from(winnings.blackjacks);
    assert_eq!((won, deck.next - start), (*cents, cards), "{}", check::joined(events, "\n"));
    winnings
}

fn agree(players: &Players, spots: u8, seed: u64) {
    let machine = Machine::new(players);
    let mut deck = Deck::new(&players.rules, &SimulationOptions { seed, ..Default::default() }, 0);
    let insures = players.insurance_index.is_some();
    for _ in 0..300 {
        deck.next = if deck.next > 200 { usize::MAX } else { deck.next };
        deck.start_round();
        let start = deck.next;
        let played = at_a_table(players, &deck, spots, |view, _| {
            let may_insure = view.legal_actions.contains(&Action::Insure);
            let hand = Hand::new(&view.seats[view.current_player?].hands[0].cards).unwrap();
            let by_the_chart = || players.chart.action(&hand, Rank::Ace, &view.legal_actions, None);
            (insures && may_insure && by_the_chart().unwrap() == Action::Decline)
                .then_some(Action::Insure)
        });
        let quick = if spots == 1 { machine.play_round(&mut deck) } else { None };
        let quick = quick.map(|slot| (slot, std::mem::replace(&mut deck.next, start)));
        let winnings = play_as_at_the_table(players, &mut deck, spots, &played);

        // The machine may give up only the rounds that it says it does not cover.
        let [first, up, second, hole] = [0, 1, 2, 3].map(|at| usize::from(deck.cards[start + at]));
        let pair_cell = players.chart.cell(Total::from_iter([first, second]), Some(first), up);
        let is_covered = (players.others, spots) == (0, 1)
            && (players.rules.dealer_peeks || Total::from_iter([up, hole]).best() != 21)
            && !(first == second && pair_cell.play == Play::Split);
        match quick {
            Some(quick) => assert_eq!(quick, (winnings.slot(), deck.next)),
            None => assert!(!is_covered, "the machine gave up {first} {second} against {up}"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn three_ways_agree(
        flags: [bool; 9],
        choices in (0..5usize, 0..4usize, 1..=4u8, prop_oneof![Just(0u8), 0..4u8]),
        charlie in prop::sample::select(&[0u8, 0, 5, 6][..]),
        spots in prop::sample::select(&[1u8, 1, 1, 2, 3][..]),
        codes in prop::collection::vec(0..12usize, 340),
        seed: u64,
    ) {
        agree(&players(flags, choices, charlie, &codes), spots, seed);
    }
}

fn players(
    flags: [bool; 9],
    choices: (usize, usize, u8, u8),
    charlie: u8,
    codes: &[usize],
) -> Players {
    let [dealer_hits_soft_17, double_after_split, resplit_aces, hit_split_aces, more @ ..] = flags;
    let [peeks, insures, insurance, double_any_cards, original_bets_only] = more;
    let (double_on, surrender) = (DoubleOn::VARIANTS[choices.0], Surrender::VARIANTS[choices.1]);
    let rules = Rules::new(RuleOptions {
        dealer_hits_soft_17,
        double_after_split,
        resplit_aces,
        hit_split_aces,
        double_on,
        surrender,
        dealer_peeks: peeks || surrender == Surrender::Late,
        max_hands: choices.2,
        charlie,
        double_any_cards,
        original_bets_only,
        insurance,
        penetration: 1.0,
        ..Default::default()
    });
    let plays = IndexPlay::parse_many(if insures { "insure at -99" } else { "" }).unwrap();
    let long_rows = "4-card Hard 15,H,H,H,H,H,S,S,S,Dh,Ds\n4-card Soft 21,H,H,H,H,H,H,H,S,S,Dh";
    let chart = format!("{}{}", chart(codes), if charlie == 5 { long_rows } else { "" });
    Players::new(rules.unwrap(), chart.parse().unwrap(), choices.3, &plays)
}
