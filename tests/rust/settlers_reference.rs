//! Replays what JSettlers was recorded doing.

use parlour_core::settlers::{Game, GameState, Holder, Requirement, WONDERS};
use parlour_core::{Reason, Saved};
use serde_json::{Value, json};

use crate::common;

#[test]
fn requirements_parse_as_recorded() {
    let rows = common::rows("settlers_requirements.jsonl");
    assert_eq!(rows.len(), 300);
    for row in rows {
        let parsed = Requirement::parse(row["spec"].as_str().unwrap());
        // Each quirk is a case that JSettlers decides against the grammar.
        let is_quirk = row.get("quirk").is_some();
        assert_eq!(parsed.is_ok(), (row["ok"] == true) != is_quirk, "{row}");
        match parsed {
            Ok(parsed) if is_quirk => assert_eq!(Requirement::spec(&parsed), row["spec"]),
            Ok(parsed) => {
                assert_eq!(Requirement::spec(&parsed), row["text"]);
                let fields = parsed.iter().map(|it| {
                    json!({"kind": it.kind().letter(), "count": it.count(),
                           "at_port": it.at_port(), "at_nodes": it.at_nodes()})
                });
                assert_eq!(fields.collect::<Value>(), row["parsed"]);
            }
            Err(error) => assert!(error.position().is_some(), "{row}"),
        }
    }
}

fn position(row: &Value) -> Game {
    let mut position = row.as_object().unwrap().clone();
    position.retain(|key, _| !["id", "steps", "next_turns", "quirk"].contains(&key.as_str()));
    Game::from_position(&json!(position).to_string()).unwrap()
}

fn index(value: &Value) -> Option<usize> {
    value.as_u64().map(|number| number as usize)
}

/// Makes the step's pick, and describes the outcome in the step's own form.
fn replay(game: &mut Game, step: &Value) -> Value {
    let seat = index(&step["player"]).unwrap();
    let result = game.pick_item(WONDERS, seat, index(&step["gi"]), index(&step["pi"]));
    let player = game.player(seat).unwrap();
    json!({
        "player": seat, "gi": step["gi"], "pi": step["pi"],
        "ok": result.is_ok(),
        "reason": result.as_ref().err().map(|error| error.reason().as_str()),
        "paid": result == Ok(true),
        "level": game.special_item(Holder::Player(seat), WONDERS, 0).map_or(0, |it| it.level()),
        "resources": player.resources(), "ships_left": player.ships_left(),
        "winner": game.winner(),
    })
}

fn next_turns(row: &Value) -> impl Iterator<Item = (usize, Option<usize>)> {
    let turns = row["next_turns"].as_array().into_iter().flatten();
    turns.map(|turn| (index(&turn["player"]).unwrap(), index(&turn["winner"])))
}

#[test]
fn picks_go_as_recorded() {
    let rows = common::rows("settlers_picks.jsonl");
    let plain: Vec<_> = rows.iter().filter(|row| row.get("quirk").is_none()).collect();
    assert_eq!(plain.len(), 572);
    for row in plain {
        let mut game = position(row);
        assert_eq!(game.board(), Game::wonders(game.max_players()).unwrap().board());
        for step in row["steps"].as_array().unwrap() {
            assert_eq!(&replay(&mut game, step), step, "{}", row["id"]);
            game = Game::from_json(&game.to_json()).unwrap();
        }
        for (seat, winner) in next_turns(row) {
            game.start_turn(seat).unwrap();
            assert_eq!(game.winner(), winner, "{}", row["id"]);
        }
    }
}

#[test]
fn in_quirk_rows_level_four_is_the_last_and_always_wins() {
    let rows = common::rows("settlers_picks.jsonl");
    let quirks: Vec<_> = rows.iter().filter(|row| row.get("quirk").is_some()).collect();
    assert_eq!(quirks.len(), 28);
    for row in quirks {
        let mut game = position(row);
        let (builder, on_own_turn) = (game.current_player(), game.state() == GameState::Play1);
        let mut steps = row["steps"].as_array().unwrap().iter();
        for step in steps.by_ref() {
            let mut expected = step.clone();
            let completes = step["ok"] == true && step["level"] == 4;
            if completes && on_own_turn {
                expected["winner"] = builder.into();
            }
            assert_eq!(replay(&mut game, step), expected, "{}", row["id"]);
            if completes {
                break;
            }
        }
        let completed = game.clone();
        for step in steps {
            let reason = replay(&mut game, step)["reason"].clone();
            let wanted = match step["reason"].as_str() {
                Some("not_your_turn") => vec![Reason::NotYourTurn.as_str()],
                _ if on_own_turn => vec![Reason::WrongState.as_str()],
                None => vec![Reason::Complete.as_str()],
                // What JSettlers spent on a fifth level is still in hand here.
                Some("cost") => vec![Reason::Cost.as_str(), Reason::Complete.as_str()],
                Some(recorded) => vec![recorded],
            };
            assert!(wanted.contains(&reason.as_str().unwrap()), "{}: {reason}", row["id"]);
            assert_eq!(game, completed);
        }
        for (seat, _) in next_turns(row).filter(|_| !on_own_turn) {
            game.start_turn(seat).unwrap();
            let has_won = seat == builder || row["players"][seat]["level"] == 4;
            assert_eq!(game.winner(), has_won.then_some(seat), "{}", row["id"]);
            if has_won {
                break;
            }
        }
        assert_eq!(game.state(), GameState::Over, "{}", row["id"]);
    }
}
