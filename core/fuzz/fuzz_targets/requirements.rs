//! Requirements print and read back, and a position that is read can be played and saved.

#![no_main]

use parlour_core::Saved;
use parlour_core::settlers::{Game, Requirement, WONDERS};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Requirement::parse(text) {
        Ok(list) => assert_eq!(Requirement::parse(&Requirement::spec(&list)), Ok(list)),
        Err(error) => assert!(error.position().is_none_or(|at| text.is_char_boundary(at))),
    }
    if let Ok(mut game) = Game::from_position(text) {
        for index in 0..9 {
            _ = game.pick_item(WONDERS, game.current_player(), Some(index), Some(0));
        }
        assert_eq!(Game::from_json(&game.to_json()), Ok(game));
    }
});
