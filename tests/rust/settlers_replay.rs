//! Replays the games that JSettlers recorded.

use std::io::Read;

use parlour_core::TurnBased;
use parlour_core::settlers::{Blueprint, HexBoard, Rules, Setup};
use serde_json::{Value, json};

use crate::settlers_rings::moves_out_of_rings;

fn games(name: &str) -> Vec<Value> {
    let path = format!("{}/../data/{name}.jsonl.gz", env!("CARGO_MANIFEST_DIR"));
    let mut text = String::new();
    let file = std::fs::File::open(path).unwrap();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn built_in(game: &Value) -> Setup {
    let options = json!({"scenario": game["scenario"], "limited_bank": false});
    Rules::default().with_options(&options.to_string()).unwrap().into()
}

/// Returns the number of steps, and of games in which a ship could leave a ring.
fn replay_all(games: &[Value], setup: impl Fn(&Value) -> Setup) -> (usize, usize) {
    let steps = games.iter().map(|game| game["steps"].as_array().unwrap().len());
    (steps.sum(), games.iter().filter(|game| replay(game, &setup(game))).count())
}

fn replay(game: &Value, setup: &Setup) -> bool {
    let board = HexBoard::parse(&game["board"].to_string()).unwrap();
    let players = game["players"].as_u64().unwrap() as usize;
    let (mut table, mut has_ring) = (setup.deal_on(players, Some(0), &board).unwrap(), false);
    for (number, step) in game["steps"].as_array().unwrap().iter().enumerate() {
        let (at, seat) = ((&game["id"], number), step["seat"].as_u64().unwrap() as usize);
        let legal = table.legal_actions(seat).unwrap();
        let mut legal: Vec<_> = legal.iter().map(ToString::to_string).collect();
        legal.sort();
        let mut expected: Vec<String> = serde_json::from_value(step["legal"].clone()).unwrap();
        // JSettlers lacks the moves out of a ring.
        let out_of_rings = moves_out_of_rings(&table, seat);
        has_ring |= !out_of_rings.is_empty();
        expected.extend(out_of_rings);
        expected.sort();
        assert_eq!(legal, expected, "{at:?}");

        let action = step["action"].as_str().unwrap().parse().unwrap();
        let outcome = step.get("outcome").map(|it| it.to_string().replace('"', ""));
        table.act_with(seat, action, outcome.map(|it| it.parse().unwrap())).unwrap();

        let position = table.position().unwrap();
        for (seat, player) in position.players()[..players].iter().enumerate() {
            let ours = json!([player.resources(), player.total_vp(), player.longest_route()]);
            let theirs = ["resources", "total_vp", "longest_route"].map(|key| &step[key][seat]);
            assert_eq!(ours, json!(theirs), "{at:?}");
        }
    }
    assert_eq!(json!(table.winner()), game["winner"], "{}", game["id"]);
    has_ring
}

#[test]
fn every_recorded_step_has_the_same_actions_resources_points_and_routes() {
    // Seven more games have a ring, but it joins two buildings or never gets a chance to move.
    assert_eq!(replay_all(&games("settlers_games"), built_in), (55_931, 4));
}

#[test]
fn the_seafarers_games_replay_as_built_in_and_from_their_layouts() {
    let layouts: Value =
        serde_json::from_str(&crate::common::data("seafarers_boards.json")).unwrap();
    let from_layout = |game: &Value| {
        let size = [3, 3, 4, 6, 6][game["players"].as_u64().unwrap() as usize - 2];
        let layout = &layouts[format!("{}-{size}", game["scenario"].as_str().unwrap())];
        let rules = Rules::default().with(|it| it.limited_bank = false).unwrap();
        Setup::new(rules, Some(Blueprint::parse(&layout.to_string()).unwrap())).unwrap()
    };
    let games = games("seafarers_games");
    // JSettlers plays these scenarios to fewer points than the rule book does.
    let to_their_target = |game: &Value| {
        let target = if game["scenario"] == "new-shores" { 13 } else { 12 };
        let options =
            json!({"scenario": game["scenario"], "limited_bank": false, "vp_to_win": target});
        Rules::default().with_options(&options.to_string()).unwrap().into()
    };
    assert_eq!(replay_all(&games, to_their_target), (39_056, 0));
    assert_eq!(replay_all(&games, from_layout), (39_056, 0));
}
