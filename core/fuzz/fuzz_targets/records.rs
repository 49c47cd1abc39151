//! A record that loads can be stepped through. Lines that are typed at any game are played or
//! refused, and the game still saves and loads.

#![no_main]

use parlour_core::{AnyGame, GameKind, Record, Saved};

fn type_at(kind: GameKind, text: &str) {
    let mut game = AnyGame::new(kind, 2, "{}", Some(1)).unwrap();
    for line in text.lines().take(20) {
        let Some(&seat) = game.seats_to_act().first() else { break };
        let before = game.clone();
        if game.act(seat, line, None).is_err() {
            assert_eq!(game, before);
            game.act(seat, &game.bot_action(seat, None).unwrap(), None).unwrap();
        }
    }
    assert_eq!(AnyGame::from_json(&game.to_json()).unwrap().to_json(), game.to_json());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if !text.starts_with('{') {
        let kinds = [GameKind::Rummikub, GameKind::Blackjack, GameKind::Settlers];
        type_at(kinds[text.len() % kinds.len()], text);
    } else if let Ok(record) = Record::from_json(text) {
        assert_eq!(record.at(record.len()).unwrap().to_json(), record.game().to_json());
        record.at(record.len() / 2).unwrap().view(None).unwrap();
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
