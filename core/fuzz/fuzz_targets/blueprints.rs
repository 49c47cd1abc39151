//! Any blueprint that is accepted can be dealt, drawn, played and saved. So can any board in rows.

#![no_main]

use parlour_core::settlers::{Blueprint, Bot, Rules, Scenario, Setup, Table};
use parlour_core::{Saved, TurnBased};

fn play_on(mut table: Table) {
    for bot in [Bot::Random, Bot::Strong, Bot::Simple].into_iter().cycle().take(120) {
        if let Some(seat) = table.current_player() {
            table.play_bot(seat, bot).unwrap();
        }
    }
    assert_eq!(Table::from_json(&table.to_json()).as_ref(), Ok(&table));
    table.picture();
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let seed = Some(text.len() as u64);
    if let Ok(blueprint) = Blueprint::parse(text) {
        assert_eq!(Blueprint::from_json(&blueprint.to_json()).as_ref(), Ok(&blueprint));
        let players = blueprint.players()[text.len() % blueprint.players().len()];
        play_on(
            Setup::new(Rules::default(), Some(blueprint)).unwrap().deal(players, seed).unwrap(),
        );
    }
    let classic = Rules::default().with(|it| it.scenario = Scenario::Classic).unwrap();
    let board = Blueprint::built_in(Scenario::Classic, 4).unwrap().read_board(text);
    if let Ok(table) = board.and_then(|board| Table::with_board(4, classic, seed, &board)) {
        play_on(table);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
