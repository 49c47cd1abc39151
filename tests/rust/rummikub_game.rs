use parlour_core::rummikub::{Bot, Game, Goal, RuleOptions, Rules, notation};
use parlour_core::{ErrorKind, Reason, Saved};

use crate::common::staging::{every_piece, staged};

#[test]
fn a_thousand_bot_games_end_conserve_tiles_and_survive_a_save() {
    let mut endings = [0, 0];
    for seed in 0..1000usize {
        let (copies, jokers) = [(2, 2), (2, 0), (3, 4), (2, 2), (1, 1), (2, 2), (2, 1)][seed % 7];
        let mut options = RuleOptions::default();
        (options.copies, options.jokers) = (copies, jokers);
        options.opening_may_use_table = seed % 3 == 0;
        let players = 2 + seed % if copies == 1 { 2 } else { 5 };
        let mut game = Game::new(players, Rules::new(options).unwrap(), Some(seed as u64)).unwrap();
        let (set, mut loaded) = (every_piece(&game), None);
        assert_eq!(set.len(), usize::from(52 * copies + jokers));

        for turn in 0.. {
            assert!(turn < 1000);
            if turn == seed * 7919 % 40 {
                loaded = Some(Game::from_json(&game.to_json()).unwrap());
            }
            let seat = game.current_player();
            let bot = [Bot::Solver, Bot::Simple, Bot::Points][(seat + seed) % 3];
            let made = game.play_bot(seat, bot).unwrap();
            if let Some(loaded) = &mut loaded {
                assert_eq!(loaded.play_bot(seat, bot).unwrap(), made);
                assert_eq!(*loaded, game);
            }
            if game.is_over() {
                break;
            }
        }
        assert_eq!(every_piece(&game), set);
        assert_eq!(game.scores().unwrap().iter().sum::<i32>(), 0);
        endings[usize::from(game.rack(game.winner().unwrap()).unwrap().is_empty())] += 1;
    }
    assert!(endings.iter().all(|&games| games > 10), "{endings:?}");
}

#[test]
fn an_illegal_turn_says_why_and_changes_nothing() {
    let mut game = staged(&["j r9 r10 r4 g1-3", "b1"], "r1-3", false, false);
    let before = game.clone();
    for (seat, table, reason) in [
        (1, "r1-3", Reason::NotYourTurn),
        (0, "r1-3", Reason::NothingPlayed),
        (0, "r1-3 | r9 r10", Reason::BadMeld),
        (0, "r9 r10 j", Reason::PieceRemoved),
        (0, "r1-3 | r9-11", Reason::NotOnRack),
        (0, "r1-3 | k9-11", Reason::BadColor),
        (0, "r1-4 | r9 r10 j", Reason::OpeningUsesTable),
        (0, "r1-3 | g1-3", Reason::OpeningTooSmall),
    ] {
        let error = game.play(seat, &notation::melds(table).unwrap()).unwrap_err();
        assert_eq!((error.kind(), error.reason()), (ErrorKind::IllegalMove, reason));
        assert_eq!(game, before);
    }
    game.play(0, &notation::melds("r1-3 | j r9 r10").unwrap()).unwrap();
    assert_eq!(notation::write_melds(game.table()), "R1 R2 R3 | R9 R10 J");
}

#[test]
fn an_empty_rack_wins_the_others_values() {
    let mut game = staged(&["r4", "j b2", "y13"], "r1-3", true, false);
    game.play(0, game.hint(0, Goal::Tiles).unwrap().table()).unwrap();
    assert_eq!((game.winner(), game.scores()), (Some(0), Some(vec![45, -32, -13])));
    assert_eq!(game.draw(0).unwrap_err().reason(), Reason::WrongState);
}

#[test]
fn when_all_pass_the_lowest_rack_wins_then_fewer_tiles_then_the_earlier_seat() {
    let mut game = staged(&["r9", "r1 r4", "g5", "b5"], "", true, true);
    for seat in 0..5 {
        assert_eq!((game.winner(), game.draw(seat)), (None, Ok(None)));
    }
    let rest = 8 * 91 + 60 - 24;
    assert_eq!(game.winner(), Some(2));
    assert_eq!(game.scores(), Some(vec![-4, 0, 4 + rest - 5, 0, 5 - rest]));
}

#[test]
fn a_view_is_the_same_whatever_the_others_hold() {
    let view = |other| staged(&["r1", other], "", true, false).view(0).unwrap().to_json();
    assert_eq!(view("b7 j"), view("g2 y13"));
}

#[test]
fn a_save_with_a_wrong_tile_is_refused() {
    let saved = Game::new(2, Rules::default(), Some(1)).unwrap().to_json();
    let error = Game::from_json(&saved.replacen("\"R1\"", "\"R2\"", 1)).unwrap_err();
    assert!(error.to_string().contains("has 1 of R1"), "{error}");
}
