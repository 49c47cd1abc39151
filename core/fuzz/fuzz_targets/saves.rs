//! Whatever loads saves and loads again, and a loaded game is played on.

#![no_main]

use parlour_core::blackjack::{self, Table};
use parlour_core::settlers::{self, WONDERS};
use parlour_core::{Saved, SpecialItem, Tile, cards, rummikub};

fn load<T: Saved>(text: &str) -> Option<T> {
    let value = T::from_json(text).ok()?;
    assert_eq!(T::from_json(&value.to_json()).unwrap().to_json(), value.to_json());
    Some(value)
}

fn play_settlers(mut game: settlers::Game) {
    for seat in 0..game.max_players() {
        (0..9).for_each(|index| _ = game.pick_item(WONDERS, seat, Some(index), Some(0)));
        _ = game.set_current_player(seat);
    }
    load::<settlers::Game>(&game.to_json()).unwrap();
}

fn play_rummikub(mut game: rummikub::Game) {
    for _ in 0..4 {
        if !game.is_over() {
            game.play_bot(game.current_player(), rummikub::Bot::Solver).unwrap();
        }
    }
    let view = rummikub::View::parse(&game.view(0).unwrap().to_json()).unwrap();
    assert_eq!(view, game.view(0).unwrap());
    load::<rummikub::Game>(&game.to_json()).unwrap();
}

fn play_blackjack(mut table: Table, choices: &[u8]) {
    for &choice in choices.iter().rev().take(40) {
        let Some(seat) = table.current_player() else {
            (0..7).for_each(|seat| _ = table.bet(seat, table.rules().min_bet));
            _ = table.deal();
            continue;
        };
        if choice % 16 == 0 {
            _ = table.advise(seat);
        }
        let legal = table.view(Some(seat)).unwrap().legal_actions;
        table.act(seat, legal[usize::from(choice) % legal.len()]).unwrap();
    }
    load::<Table>(&table.to_json()).unwrap();
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    load::<Tile>(text);
    load::<rummikub::Meld>(text).map(|meld| (meld.faces(), meld.best()));
    load::<settlers::Shortfall>(text).map(|lack| lack.to_string());
    load::<SpecialItem>(text);
    load::<settlers::Board>(text);
    load::<settlers::Master>(text);
    load::<rummikub::Step>(text);
    load::<blackjack::Advice>(text).map(|advice| advice.to_string());
    if let Some(report) = load::<blackjack::Report>(text) {
        _ = (report.by_true_count(), report.shares(), report.best_bets(12), report.options());
        assert!(report.money(25.0, 1e4, 100.0).unwrap().trip_ruin(1e3, 20.0).unwrap() <= 1.0);
    }
    load::<rummikub::Move>(text).map(|made| (made.steps(), rummikub::art::move_made(&made)));
    load::<cards::CardDeck>(text).iter_mut().for_each(cards::CardDeck::shuffle);
    load(text).into_iter().for_each(play_settlers);
    load(text).into_iter().for_each(play_rummikub);
    load(text).into_iter().for_each(|table| play_blackjack(table, text.as_bytes()));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
