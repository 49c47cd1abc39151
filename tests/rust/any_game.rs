//! The game of any kind, its data, narration, records and Rummikub's short moves.

use parlour_core::matches::{Entry, Match};
use parlour_core::{AnyGame, Data, GameKind, Reason, Record, Saved, narrate, rummikub, settlers};
use serde_json::{Value, json};
use strum::VariantArray;

fn new(kind: GameKind) -> AnyGame {
    AnyGame::new(kind, 3, "{}", Some(1)).unwrap()
}

#[test]
fn one_loop_plays_every_kind_of_game() {
    for &kind in GameKind::VARIANTS {
        let (mut game, mut actions) = (new(kind), 0);
        while let Some(&seat) = game.seats_to_act().first().filter(|_| actions < 150) {
            let mut choices = game.legal_actions(seat).unwrap();
            choices.push(game.default_action(seat).unwrap());
            for action in choices {
                game.clone().act(seat, &action, None).unwrap();
            }
            let before = game.clone();
            assert!(game.act(seat, "dance", None).is_err() && game == before);
            game.act(seat, &game.bot_action(seat, None).unwrap(), None).unwrap();
            assert!(game.view(Some(seat)).unwrap().to_string().contains("(you)"));
            actions += 1;
        }
        assert!(actions > 30);
        assert_eq!(AnyGame::from_json(&game.to_json()).unwrap(), game);
    }
}

#[test]
fn bets_are_read_exactly() {
    let mut game = new(GameKind::Blackjack);
    for (text, cents) in [("bet 12", 1200), ("BET 12.5", 1250), ("bet 12.05", 1205)] {
        game.act(1, text, None).unwrap();
        assert_eq!(game.view(None).unwrap().int("seats.1.next_bet"), Ok(cents));
    }
    assert_eq!(game.seats_to_act(), [0, 2, 1]);
    for text in [
        "bet 1.005",
        "bet -5",
        "bet +5",
        "bet 1,000",
        "bet 1e3",
        "bet .",
        "bet 99999999999999999999",
    ] {
        assert_eq!(game.act(0, text, None).unwrap_err().reason(), Reason::OutOfRange, "{text}");
    }
    assert_eq!(game.act(0, "deal", Some("7")).unwrap_err().reason(), Reason::BadOutcome);
}

#[test]
fn data_says_what_is_there_instead() {
    let data = Data::parse(r#"{"seats": [{"points": 2}], "winner": null}"#).unwrap();
    let fault = |path| data.int(path).unwrap_err().to_string();
    assert_eq!(data.int("seats.0.points"), Ok(2));
    assert_eq!(fault("winner"), r#"cannot read "winner": it is null, not a whole number"#);
    assert_eq!(fault("seats.1"), r#"cannot read "seats.1": there is no "1" in a list of 1"#);
    assert!(fault("seat").ends_with(r#"an object with "seats", "winner""#));
}

#[test]
fn verbs_agree_with_their_subject_and_names_stay_text() {
    let told = |template, you| narrate(template, &["{1}", "Bob"], you).unwrap();
    assert_eq!(told("{0} rob{s} {1}", Some(0)), "You rob Bob");
    assert_eq!(told("{0} rob{s} {1}", Some(1)), "{1} robs you");
    assert_eq!(told("{1} {is} done with {{0}", Some(1)), "You are done with {0}");
    assert_eq!(narrate("{2} pass{es}", &["Ann"], None).unwrap_err().reason(), Reason::BadSeat);
    assert_eq!(narrate("{x}", &["Ann"], None).unwrap_err().reason(), Reason::BadText);
}

#[test]
fn a_matchs_records_replay_its_games_and_a_forged_one_is_refused() {
    let begin = || {
        let entries = [settlers::Bot::Simple, settlers::Bot::Random].map(Entry::BuiltIn);
        Match::<settlers::Table>::new(entries.into(), settlers::Setup::default(), 4, 1).unwrap()
    };
    let (mut plain, mut kept) = (begin(), begin());
    kept.keep_records().unwrap();
    plain.advance(None).and(kept.advance(None)).unwrap();
    assert_eq!(plain.outcomes(), kept.outcomes());
    assert_eq!(plain.record_of(0).unwrap_err().reason(), Reason::WrongState);
    for outcome in kept.outcomes() {
        let record = kept.record_of(outcome.game).unwrap();
        let winner = record.game().view(None).unwrap().int("winner").unwrap() as usize;
        assert_eq!(
            (record.len(), Some((outcome.game + winner) % 2)),
            (outcome.actions, outcome.winner)
        );
        assert_eq!(record.at(record.len()).unwrap(), *record.game());
        assert_eq!(Record::from_json(&record.to_json()).unwrap(), record);

        let mut forged: Value = serde_json::from_str(&record.to_json()).unwrap();
        forged["data"]["actions"][9]["action"] = json!("wonder 1");
        let refusal = Record::from_json(&forged.to_string()).unwrap_err().to_string();
        assert!(refusal.contains("action 10: seat"), "{refusal}");
    }
}

/// The table after seat 0, which has opened, makes these moves.
fn after(table: &[&str], rack: &str, moves: &str) -> Result<String, Reason> {
    let game = rummikub::Game::new(2, Default::default(), Some(1)).unwrap();
    let pieces = |text| rummikub::notation::pieces(text).unwrap();
    let mut view = game.view(0).unwrap();
    view.table = table.iter().map(|meld| rummikub::Meld::new(&pieces(meld)).unwrap()).collect();
    (view.rack, view.has_opened) = (pieces(rack), vec![true; 2]);
    view.rack_sizes[0] = view.rack.len();
    view.pool_size =
        92 - view.rack.len() - view.table.iter().map(|it| it.pieces().len()).sum::<usize>();
    let mut game = AnyGame::from(rummikub::Game::from_view(&view, Some(1)).unwrap());
    game.act(0, moves, None).map_err(|error| error.reason())?;
    let action: rummikub::Action = moves.parse().unwrap();
    assert_eq!(action.to_string().parse(), Ok(action));
    let AnyGame::Rummikub(game) = game else { unreachable!() };
    Ok(rummikub::Action::leaving(game.table()).to_string())
}

#[test]
fn short_moves_add_to_the_table() {
    let played = |moves| after(&["j r5 r6"], "r2 r3 r7 g1-4 rgb9 j", moves);
    assert_eq!(played("add r7 to 1").unwrap(), "J R5 R6 R7");
    assert_eq!(played("ADD r2 j r7 TO 1").unwrap(), "R2 J J R5 R6 R7");
    assert_eq!(
        played("lay g1-3 | rgb9; add g4 to 2;").unwrap(),
        "J R5 R6 | G1 G2 G3 G4 | R9 G9 B9"
    );
    for (moves, reason) in [
        ("add r7 to 2", Reason::BadIndex),
        ("add r7 to 0", Reason::BadIndex),
        ("add g1 to 1", Reason::BadMeld),
        ("lay b1-3", Reason::NotOnRack),
        ("lay g1-3; rgb9", Reason::BadNotation),
        ("add r7", Reason::BadNotation),
        ("lay", Reason::BadNotation),
    ] {
        assert_eq!(played(moves), Err(reason), "{moves}");
    }
}
