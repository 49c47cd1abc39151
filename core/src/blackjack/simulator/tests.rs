//! The state machine, the full round and [`Table`] must settle the same cards identically.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::blackjack::strategy::{Cell, Row};
use crate::blackjack::total::{ACE, value_of};
use crate::blackjack::{Action, DoubleOn, EventKind, Hand, RuleOptions, Surrender, Table};
use crate::cards::{PlayingCard, Rank, Suit};

/// A wild chart reaches far more of the rules than a good one.
fn chart(codes: &[usize]) -> Chart {
    const CODES: [&str; 12] = ["H", "H", "S", "S", "Dh", "Ds", "Rh", "Rs", "P", "P", "P", "Rp"];
    Chart::from_fn(|row, up| {
        let choice = codes[10 * row.index() + up];
        Cell::read(
            CODES[if matches!(row, Row::Pair(_)) {
                (choice * 2).min(11 - choice % 4)
            } else {
                choice % 8
            }],
            row,
        )
        .unwrap()
    })
}

/// Plays the deck's next cards at a real table. Returns the cents won on 100, and the cards used.
fn at_a_table(players: &Players, deck: &Deck) -> (i64, usize) {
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
    let ours = usize::from(players.others);
    for seat in 0..=ours {
        table.sit("Player", 10_000, None).and_then(|_| table.bet(seat, 100)).unwrap();
    }
    let mut events = table.deal().unwrap();
    while let Some(seat) = table.current_player() {
        let view = table.view(Some(seat)).unwrap();
        let hand = Hand::new(&view.seats[seat].hands[view.current_hand.unwrap()].cards).unwrap();
        let upcard = view.dealer[0].unwrap().rank();
        let mut action = players.chart.action(&hand, upcard, &view.legal_actions);
        if action == Action::Decline
            && seat == ours
            && value_of(upcard) == ACE
            && players.insurance_index.is_some()
        {
            action = Action::Insure;
        }
        events.extend(table.act(seat, action).unwrap());
    }
    let used = events.iter().filter(|event| matches!(event.kind, EventKind::Card { .. })).count();
    (table.chips(ours).unwrap() - 10_000, used)
}

fn agree(players: &Players, seed: u64) {
    let machine = Machine::new(players);
    let mut deck = Deck::new(&players.rules, None, Xoshiro256PlusPlus::seed_from_u64(seed));
    for _ in 0..300 {
        deck.next = if deck.next > 200 { usize::MAX } else { deck.next };
        deck.start_round();
        let (start, (cents, used)) = (deck.next, at_a_table(players, &deck));
        let quick = machine
            .play_round(&mut deck)
            .map(|slot| (slot, std::mem::replace(&mut deck.next, start)));
        let winnings = players.play_round(&mut deck);
        assert_eq!(
            (
                50 * i64::from(winnings.half_units) + 150 * i64::from(winnings.blackjack),
                deck.next - start
            ),
            (cents, used)
        );
        assert!(quick.is_none_or(|quick| quick == (winnings.slot(), deck.next)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn three_ways_agree(
        flags: [bool; 6],
        choices in (0..3usize, 0..3usize, 1..=4u8, prop_oneof![Just(0u8), 0..4u8]),
        codes in prop::collection::vec(0..12usize, 340),
        seed: u64,
    ) {
        agree(&players(flags, choices, &codes), seed);
    }
}

fn players(flags: [bool; 6], choices: (usize, usize, u8, u8), codes: &[usize]) -> Players {
    let [dealer_hits_soft_17, double_after_split, resplit_aces, hit_split_aces, peeks, insures] =
        flags;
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
        penetration: 1.0,
        ..Default::default()
    });
    let plays = IndexPlay::parse_many(if insures { "insure at -99" } else { "" }).unwrap();
    Players::new(rules.unwrap(), chart(codes), choices.3, &plays)
}
