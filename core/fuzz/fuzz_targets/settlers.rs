//! Any Settlers board, save or view that is accepted can be played on, and stays one that loads.
//! Any action that is read prints and reads back, and is either taken or changes nothing.

#![no_main]

use parlour_core::settlers::{Action, Bot, HexBoard, Rules, Scenario, Table, View};
use parlour_core::{Saved, TurnBased};

fn try_action(table: &mut Table, line: &str) {
    let (action, outcome) = line.split_once('=').unwrap_or((line, ""));
    let Ok(action) = action.parse::<Action>() else { return };
    assert_eq!(action.to_string().parse(), Ok(action));
    for seat in 0..table.players() {
        let before = table.clone();
        if table.act_with(seat, action, outcome.parse().ok()).is_err() {
            assert_eq!(*table, before);
        }
    }
}

/// Bots take a step after each line, so that the lines meet the game in many states.
fn play_on(mut table: Table, script: &str) {
    let lines = script.lines().chain(std::iter::repeat("")).take(60);
    for (line, bot) in lines.zip([Bot::Random, Bot::Strong, Bot::Simple].into_iter().cycle()) {
        try_action(&mut table, line);
        if let Some(seat) = table.current_player() {
            table.play_bot(seat, bot).unwrap();
        }
    }
    assert_eq!(Table::from_json(&table.to_json()).as_ref(), Ok(&table));
    let view = table.view(Some(0)).unwrap();
    let view_has_blueprint = view.blueprint.is_some();
    assert_eq!(View::parse(&view.to_json()), Ok(view));
    assert!(table.position().is_ok() || view_has_blueprint);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let scenario = if text.len().is_multiple_of(2) { Scenario::Classic } else { Scenario::Wonders };
    let rules = Rules::default().with(|it| it.scenario = scenario).unwrap();
    let (players, seed) = (2 + text.len() % 5, Some(1));
    let table = if text.starts_with('{') {
        let on_board = |board| Table::with_board(players, rules, seed, &board);
        Table::from_json(text)
            .or_else(|_| View::parse(text).map(|view| Table::from_view(&view, seed).unwrap()))
            .or_else(|_| HexBoard::parse(text).and_then(on_board))
    } else {
        Table::new(players, rules, seed)
    };
    if let Ok(table) = table {
        play_on(table, text);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
