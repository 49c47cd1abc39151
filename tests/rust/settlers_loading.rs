//! Boards, saves and views: those of real games load, and the others are refused with the cause.

use parlour_core::settlers::{Bot, HexBoard, Rules, Scenario, Table, Terrain, View};
use parlour_core::{Reason, Saved, TurnBased};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::common::settling::{path, positions, rules, stage};

#[test]
fn every_position_loads_and_can_be_guessed_from_a_view() {
    for seed in 0..10 {
        let scenario = Scenario::VARIANTS[seed / 2];
        let table = Table::new(2 + seed % 5, rules(scenario), Some(seed as u64)).unwrap();
        for (step, table) in positions(table, &[Bot::Strong, Bot::Random]).enumerate() {
            assert_eq!(Table::from_json(&table.to_json()).as_ref(), Ok(&table));
            let viewer = Some(step % 7).filter(|&seat| seat < table.players());
            let view = table.view(viewer).unwrap();
            let guess = Table::from_view(&view, Some(step as u64)).unwrap();
            assert_eq!(guess.view(viewer).unwrap(), view);
        }
    }
}

#[test]
fn a_save_that_no_game_could_have_is_refused_with_the_cause() {
    let too_long = path("609 608 808 809 80A 80B 80C 80D 80E 80F 810 610 60F 60E 60D 60C 60B");
    let cases = json!({
        "more wood than the game has": {"/seats/0/resources/4": 10, "/seats/1/resources/4": 10},
        "more monopoly cards": {"/seats/0/cards": ["monopoly", "monopoly", "monopoly"]},
        "too near another": {"/seats/1/settlements/0": "0x60A"},
        "no road can be at 0x40B-0x60B": {"/seats/0/roads/0": "0x40B-0x60B"},
        "more roads than the box": {"/seats/0/roads": too_long},
        "leads to none of its buildings": {"/seats/0/roads/0": "0x80C-0x80D"},
        "two first settlements": {"/seats/0/cities": ["0x80D"]},
        "the robber is not on land": {"/robber": "0x50A"},
        "longest route is with the wrong seat": {"/longest_route": 1},
        "largest army is with the wrong seat": {"/seats/1/played": ["knight", "knight", "knight"]},
        "has not won": {"/phase": "over"},
        "has won, but the game is not over": {"/seats/0/wonder": 1, "/seats/0/level": 4},
        "no wonder 6": {"/seats/0/wonder": 6, "/seats/0/level": 1},
        "cannot have led to robber": {"/phase": "robber"},
        "cannot have 3 cards pending": {"/seats/1/pending": 3},
        "not the one to act": {"/actor": 2},
        "the offer does not suit": {"/offer": {"give": [1, 0, 0, 0, 0], "get": [0, 1, 0, 0, 0]}},
        "setting up": {"/phase": "setup_road"},
    });
    assert!(stage(json!({})).is_ok());
    for (cause, changes) in cases.as_object().unwrap() {
        let message = stage(changes.clone()).expect_err(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_view_that_contradicts_itself_is_refused() {
    let view = json!(stage(json!({})).unwrap().view(Some(0)).unwrap());
    assert!(View::parse(&view.to_string()).is_ok());
    for pointer in
        ["/bank/0", "/deck_size", "/seats/1/resource_count", "/seats/1/route", "/seats/0/points"]
    {
        let mut wrong = view.clone();
        *wrong.pointer_mut(pointer).unwrap() = json!(3);
        assert!(View::parse(&wrong.to_string()).is_err(), "{pointer}");
    }
}

#[test]
fn a_board_that_the_box_could_not_make_is_refused_with_the_cause() {
    let board = stage(json!({})).unwrap().view(None).unwrap().board;
    let at = |hex: &str| board.hexes.iter().position(|it| it.0.to_string() == hex).unwrap();
    type Spoiler<'a> = &'a dyn Fn(&mut HexBoard);
    let cases: [(&str, Spoiler); 9] = [
        ("hex 0x709 is missing", &|it| _ = it.hexes.remove(at("0x709"))),
        ("hex 0x709 is listed twice", &|it| it.hexes.push(it.hexes[at("0x709")])),
        ("hexes numbered", &|it| it.hexes[at("0x709")].2 = 7),
        ("its number cannot be 0", &|it| it.hexes[at("0x709")].2 = 0),
        ("shuffled hexes of", &|it| it.hexes[at("0x709")].1 = Terrain::Gold),
        ("is always gold 6", &|it| it.hexes[at("0x502")].2 = 5),
        ("is not on the board", &|it| it.hexes.push(("0xF03".parse().unwrap(), Terrain::Sea, 0))),
        ("ports for", &|it| _ = it.ports.pop()),
        ("robber starts on a desert", &|it| it.robber = "0x709".parse().ok()),
    ];
    for (cause, spoil) in cases {
        let mut spoiled = board.clone();
        spoil(&mut spoiled);
        let error = Table::with_board(4, Rules::default(), None, &spoiled).unwrap_err();
        assert!(error.reason() == Reason::BadBoard && error.to_string().contains(cause), "{error}");
    }
    assert!(Table::with_board(4, Rules::default(), None, &board).is_ok());
    assert!(Table::with_board(5, Rules::default(), None, &board).is_err());
}

#[test]
fn a_new_board_keeps_its_sixes_and_eights_apart() {
    let layouts: Value =
        serde_json::from_str(&crate::common::data("settlers_boards.json")).unwrap();
    for seed in 0..400 {
        let (scenario, players) =
            ([Scenario::Classic, Scenario::Wonders][seed % 2], [4, 6][seed / 2 % 2]);
        let table = Table::new(players, rules(scenario), Some(seed as u64)).unwrap();
        let board = table.view(None).unwrap().board;
        let barred = &layouts[format!("{scenario}-{players}")]["never_6_or_8"];
        let mut corners = std::collections::HashSet::new();
        for (hex, ..) in board.hexes.iter().filter(|it| matches!(it.2, 6 | 8)) {
            assert!(hex.nodes().into_iter().all(|node| corners.insert(node)), "{seed}");
            assert!(barred.as_array().is_none_or(|it| !it.contains(&json!(hex))), "{seed}");
        }
        assert!(Table::with_board(players, rules(scenario), None, &board).is_ok());
    }
}
