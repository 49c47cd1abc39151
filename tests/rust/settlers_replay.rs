//! Replays the games that JSettlers recorded.

use std::io::Read;

use parlour_core::TurnBased;
use parlour_core::settlers::{HexBoard, Player, Rules, Table};
use serde_json::{Value, json};

use crate::settlers_rings::moves_out_of_rings;

fn games() -> Vec<Value> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/settlers_games.jsonl.gz");
    let mut text = String::new();
    let file = std::fs::File::open(path).unwrap();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_recorded_step_has_the_same_actions_resources_points_and_routes() {
    let (mut steps, mut games_with_rings) = (0, std::collections::BTreeSet::new());
    for game in games() {
        let options = json!({"scenario": game["scenario"], "limited_bank": false});
        let rules = Rules::default().with_options(&options.to_string()).unwrap();
        let board = HexBoard::parse(&game["board"].to_string()).unwrap();
        let players = game["players"].as_u64().unwrap() as usize;
        let mut table = Table::with_board(players, rules, Some(0), &board).unwrap();
        for (number, step) in game["steps"].as_array().unwrap().iter().enumerate() {
            let (at, seat) = ((&game["id"], number), step["seat"].as_u64().unwrap() as usize);
            let legal = table.legal_actions(seat).unwrap();
            let mut legal: Vec<_> = legal.iter().map(ToString::to_string).collect();
            legal.sort();
            let mut expected: Vec<String> = serde_json::from_value(step["legal"].clone()).unwrap();
            // JSettlers lacks the moves out of a ring.
            let out_of_rings = moves_out_of_rings(&table, seat);
            games_with_rings.extend(out_of_rings.first().map(|_| game["id"].to_string()));
            expected.extend(out_of_rings);
            expected.sort();
            assert_eq!(legal, expected, "{at:?}");

            let action = step["action"].as_str().unwrap().parse().unwrap();
            let outcome = step.get("outcome").map(|it| it.to_string().replace('"', ""));
            table.act_with(seat, action, outcome.map(|it| it.parse().unwrap())).unwrap();

            let position = table.position().unwrap();
            let each = |get: fn(&Player) -> Value| {
                position.players()[..players].iter().map(get).collect::<Value>()
            };
            assert_eq!(each(|it| json!(it.resources())), step["resources"], "{at:?}");
            assert_eq!(each(|it| json!(it.total_vp())), step["total_vp"], "{at:?}");
            assert_eq!(each(|it| json!(it.longest_route())), step["longest_route"], "{at:?}");
            steps += 1;
        }
        assert_eq!(json!(table.winner()), game["winner"], "{}", game["id"]);
    }
    // Seven more games have a ring, but it joins two buildings or never gets a chance to move.
    assert_eq!((steps, games_with_rings.len()), (55_931, 4));
}
