use parlour_core::rummikub::{Bot, Game, JokerRule, Position, Rules, SolveOptions, notation};
use parlour_core::{Reason, Saved};

use crate::common::staging::{every_piece, staged_by};
use crate::common::{referee, sized};

pub fn under(rule: JokerRule) -> Rules {
    Rules::default().with(|it| it.joker_rule = rule).unwrap()
}

fn strict() -> Rules {
    under(JokerRule::Replace)
}

#[test]
fn what_each_rule_lets_a_rack_play() {
    for (rack, free, replace) in
        [("B9 B10", 2, 0), ("R6 B9 B10", 3, 3), ("R7", 1, 1), ("R6", 1, 0), ("G3 B3", 2, 0)]
    {
        let position = Position::parse(rack, "R3 R4 R5 J").unwrap();
        let played = |rules| {
            position.solve(&SolveOptions::default().with_rules(rules)).unwrap().played().len()
        };
        assert_eq!((played(under(JokerRule::Free)), played(strict())), (free, replace), "{rack}");
    }
}

#[test]
fn a_refusal_names_the_locked_meld_and_the_tile_that_frees_it() {
    let mut game = staged_by(strict(), &["r6 b9 b10 g3 y3", "b1"], "r3 r4 r5 j|b5-8", true, false);
    let before = game.clone();
    for table in [
        "r3-5 | b9 b10 j | b5-8",
        "r3-6 j | b5-8",
        "r4 r5 j | rgy3 | b5-8",
        "r3-6 | b8 b9 j | b5-7",
        "r3-6 | b5-8 j",
    ] {
        let error = game.play(0, &notation::melds(table).unwrap()).unwrap_err();
        assert_eq!(error.reason(), Reason::JokerLocked, "{table}");
        assert!(error.to_string().starts_with("R3 R4 R5 J is locked"), "{error}");
        assert!(error.to_string().contains("replace it with R6 from your rack"), "{error}");
        assert_eq!(game, before);
    }
    game.play(0, &notation::melds("r4-6 | rgy3 | b9 b10 j | b5-8").unwrap()).unwrap();
}

#[test]
fn a_joker_in_a_pile_cannot_be_read() {
    let options = SolveOptions::default().with_rules(strict());
    let error = Position::parse("r7", "r3 b1 j r4 b2 b3").unwrap().solve(&options).unwrap_err();
    assert_eq!(error.reason(), Reason::BadTable);
    assert!(error.to_string().contains("does not show what its joker stands for"), "{error}");
}

#[test]
fn bots_play_whole_games_under_each_rule_that_limits_jokers() {
    let bots = [Bot::Solver, Bot::Simple, Bot::Points, Bot::Patient, Bot::Solver, Bot::Expert];
    for seed in (0..2000usize).filter(|seed| seed % 1000 < sized(180, 1000)) {
        let rule = if seed < 1000 { JokerRule::Replace } else { JokerRule::NewSet };
        let rules = under(rule).with(|it| it.opening_may_use_table = seed % 3 == 0).unwrap();
        let mut game = Game::new(2 + seed % 3, rules, Some(seed as u64)).unwrap();
        let set = every_piece(&game);
        while !game.is_over() {
            let seat = game.current_player();
            let rack = game.rack(seat).unwrap().to_vec();
            let table: Vec<_> = game.table().iter().map(|meld| meld.pieces().to_vec()).collect();
            if let Some(made) = game.play_bot(seat, bots[(seat + seed / 3) % bots.len()]).unwrap() {
                referee::validate(&rack, &table, &made);
            }
        }
        assert_eq!(every_piece(&Game::from_json(&game.to_json()).unwrap()), set);
    }
}
