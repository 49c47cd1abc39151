//! A Settlers position or a Rummikub view that is read can be played on and saved.

#![no_main]

use parlour_core::settlers::{self, WONDERS};
use parlour_core::{Saved, rummikub};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mut game) = settlers::Game::from_position(text) {
        for index in 0..9 {
            _ = game.wonder_shortfalls(game.current_player(), index);
            _ = game.pick_item(WONDERS, game.current_player(), Some(index), Some(0));
        }
        assert_eq!(settlers::Game::from_json(&game.to_json()), Ok(game));
    }
    if let Some(view) = rummikub::View::parse(text).ok().filter(|it| it.winner.is_none()) {
        let mut game = rummikub::Game::from_view(&view, Some(1)).unwrap();
        assert_eq!(
            parlour_core::TurnBased::view(&game, view.seat).unwrap().rack_sizes,
            view.rack_sizes
        );
        game.play_bot(game.current_player(), rummikub::Bot::Solver).unwrap();
        assert_eq!(rummikub::Game::from_json(&game.to_json()), Ok(game));
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
