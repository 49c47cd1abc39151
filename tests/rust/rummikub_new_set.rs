//! The maker's joker rule, which is the default.

use std::collections::BTreeMap;

use parlour_core::rummikub::{JokerRule, Meld, Piece, Position, Rules, SolveOptions, notation};
use parlour_core::{Concern, Reason};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::referee::{self, Tile};
use crate::common::staging::staged_by;
use crate::common::turns;
use crate::rummikub_jokers::under;
use crate::rummikub_solver::agrees_on_position;

fn played(position: &Position, rules: Rules) -> usize {
    position.solve(&SolveOptions::default().with_rules(rules)).unwrap().played().len()
}

#[test]
fn a_joker_that_is_taken_back_must_go_into_a_new_meld() {
    for (table, rack, free, new_set) in [
        ("R7 G7 B7 J | B1 B2 B3", "Y7", 1, 0),
        ("R7 G7 B7 J | B1 B2 B3 B4 B5", "Y7", 1, 1),
        ("R3 R4 R5 J", "B9 B10", 2, 2),
        ("R3 R4 R5 J | B1 B2 B3", "B5", 1, 0),
        ("R3 R4 R5 J", "R6", 1, 1),
    ] {
        let position = Position::parse(rack, table).unwrap();
        let found = [under(JokerRule::Free), Rules::default()].map(|it| played(&position, it));
        assert_eq!(found, [free, new_set], "{table}");
    }
}

#[test]
fn the_refusal_names_the_meld() {
    let mut game = staged_by(Rules::default(), &["b5 y1", "b1"], "r3 r4 r5 j|b1-3", true, false);
    let error = game.play(0, &notation::melds("r3-5 | b1-3 j b5").unwrap()).unwrap_err();
    assert_eq!(error.reason(), Reason::JokerLocked);
    assert!(error.to_string().contains("B1 B2 B3 J B5 holds the whole of an old one"), "{error}");
}

#[test]
fn the_steps_exchange_twins_if_only_that_makes_the_meld_new() {
    let position = Position::parse("b5", "r3 r4 r5 j | b1-3 | gyb1").unwrap();
    let steps = position.solve(&SolveOptions::default()).unwrap().steps();
    assert!(steps.last().unwrap().to_string().contains("exchange its B1 for another"), "{steps:?}");
}

#[test]
fn a_pile_is_solved_freely_with_a_warning() {
    for pile in ["r3 b1 j r4 b2 b3 r5", "r3 r4 r5 j b1 b2 b3"] {
        let position = Position::parse("b5", pile).unwrap();
        assert_eq!(played(&position, Rules::default()), 1);
        assert_eq!(position.warnings()[0].reason(), Concern::JokerInPile);
        assert_eq!(position.warnings_under(&under(JokerRule::Free)), []);
    }
}

/// Two or three short melds of low numbers, some with a joker, and a few tiles on the rack.
fn positions(count: usize) -> impl Iterator<Item = (Vec<Piece>, Vec<Vec<Piece>>)> {
    let meld = (0..4usize, 1..6usize, 3..5usize, any::<bool>(), 0..7usize).prop_map(
        |(color, value, size, is_run, joker)| {
            let face = |at: usize| match is_run {
                _ if at == joker => "j".into(),
                true => format!("{}{}", &"rgrb"[color..=color], value + at),
                false => format!("{}{value}", &"rgybrgyb"[color + at..=color + at]),
            };
            (0..size).map(face).collect::<Vec<_>>().join(" ")
        },
    );
    let rack = prop::collection::vec("[rrggyb][1-8]|[rg][1-8]|[rg][2-7]|j", 1..4);
    let (drawn, mut runner) =
        ((rack, prop::collection::vec(meld, 2..4)), TestRunner::deterministic());
    let texts = std::iter::repeat_with(move || drawn.new_tree(&mut runner).unwrap().current());
    let read = |(rack, table): (Vec<String>, Vec<String>)| {
        let (rack, table) = (rack.join(" "), table.join("|"));
        Position::parse(&rack, &table).ok()?.solve(&SolveOptions::default()).ok()?;
        let (rack, melds) = (notation::pieces(&rack).ok()?, notation::melds(&table).ok()?);
        (table.contains('j') && rack.len() + melds.concat().len() <= 13).then_some((rack, melds))
    };
    texts.filter_map(read).take(count)
}

#[test]
fn brute_force_agrees_where_the_rule_matters() {
    let mut mattered = 0;
    for (number, (rack, table)) in positions(20_000).enumerate() {
        let position = Position::new(rack.clone(), &table);
        let matters =
            played(&position, Rules::default()) < played(&position, under(JokerRule::Free));
        if matters || number % 40 == 0 {
            let rules = Rules::default()
                .with(|it| (it.opening_may_use_table, it.opening_points) = (true, 6));
            agrees_on_position(rules.unwrap(), rack, table, [number as u32; 4]);
        }
        mattered += usize::from(matters);
    }
    assert!(mattered > 80, "{mattered}");
}

/// Every way to lay all these tiles, as a set of tiles for each meld.
fn partitions(left: u32, melds: &[u32]) -> Vec<Vec<u32>> {
    let lowest = left & left.wrapping_neg();
    let firsts = melds.iter().filter(|&&meld| meld & lowest != 0 && meld & !left == 0);
    let with = |&meld: &u32| {
        partitions(left - meld, melds).into_iter().map(move |it| [it, vec![meld]].concat())
    };
    if left == 0 { vec![Vec::new()] } else { firsts.flat_map(with).collect() }
}

#[test]
fn the_referee_accepts_just_the_tables_that_some_matching_makes_legal() {
    let mut verdicts = [0; 2];
    for (rack, table) in positions(3000) {
        let pieces = [&rack[..1], &table.concat()].concat();
        let pick = |set: u32| {
            (0..).zip(&pieces).filter(|it| set >> it.0 & 1 == 1).map(|it| *it.1).collect::<Vec<_>>()
        };
        let old: Vec<Vec<Tile>> = table.iter().map(|meld| referee::plain(meld)).collect();
        let all = (1 << pieces.len()) - 1;
        let melds: Vec<_> = (1..=all).filter(|&set| Meld::new(&pick(set)).is_ok()).collect();
        let mut is_legal = BTreeMap::<_, bool>::new();
        for partition in partitions(all, &melds) {
            let mut faces: Vec<_> =
                partition.iter().map(|&it| referee::sorted(&[&pick(it)])).collect();
            faces.sort();
            *is_legal.entry(faces).or_default() |=
                partition.iter().all(|&it| turns::is_a_fair_home(it, 1, &old));
        }
        let (rack, melds) = (notation::write_pieces(&rack), notation::write_melds(&table));
        for (after, expected) in is_legal {
            let judged = staged_by(Rules::default(), &[&rack], &melds, true, true).play(0, &after);
            assert_eq!(judged.is_ok(), expected, "{melds} to {after:?}");
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts[0] > 200 && verdicts[1] > 200, "{verdicts:?}");
}
