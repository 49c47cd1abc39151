//! No sequence of calls makes an invalid item or game, and a refused call changes nothing.

use parlour_core::settlers::live::{LiveGame, LiveItem};
use parlour_core::settlers::{Game, GameState, Holder, Resources, WONDERS};
use parlour_core::{Result, Saved, SpecialItem};
use proptest::prelude::*;
use strum::VariantArray;

use crate::common;

struct World {
    games: [LiveGame; 2],
    items: Vec<LiveItem>,
}

/// The kind of call, three small indices, a number and a text.
type Call = (u8, usize, usize, usize, u32, String);

impl World {
    fn new() -> Self {
        let games = [4, 6].map(|seats| LiveGame::new(Game::wonders(seats).unwrap()));
        let listed = games.iter().filter_map(|game| game.special_item(Holder::Game, WONDERS, 1));
        let items = listed.chain([LiveItem::new(SpecialItem::default())]).collect();
        Self { games, items }
    }

    fn saves(&self) -> (Vec<String>, Vec<String>) {
        let games = self.games.iter().map(|game| game.with(|game| game.to_json()));
        (games.collect(), self.items.iter().map(|item| item.get().to_json()).collect())
    }

    fn call(&mut self, (kind, a, seat, index, number, text): Call) -> Result<()> {
        let (game, item) = (&self.games[a % 2], self.items[index % self.items.len()].clone());
        let holder = if a < 4 { Holder::Game } else { Holder::Player(seat) };
        match kind {
            0 => item.edit(|item| item.set_level(number)),
            1 => item.edit(|item| item.set_coordinates(Some(number))),
            2 => item.edit(|item| item.set_game_index(Some(number))),
            3 => item.edit(|item| item.set_string_value(Some(&text))),
            4 => item.set_player(Some(&game.player(seat)?)),
            5 => item.set_player(None),
            6 => game.set_special_item(holder, &text, seat / 3, Some(&item)),
            7 => game.set_special_item(holder, &text, seat / 3, None),
            8 => item.duplicate().map(|copy| self.items.push(copy)),
            9 => game.player(seat)?.with(|player| player.set_ships_left(number)),
            10 => game.player(seat)?.with(|player| player.set_total_vp(number)),
            11 => game.with(|game| game.set_state(GameState::VARIANTS[seat])),
            12 => game.with(|game| game.start_turn(seat)),
            13 | 14 => game.with(|game| {
                let player = game.player_mut(game.current_player())?;
                player.set_cities(vec![0x206, number])?;
                player.set_resources(Resources::new([9; 5])?);
                Ok(())
            }),
            _ => game.with(|game| {
                game.pick_item(WONDERS, game.current_player(), Some(index / 2), Some(0)).map(drop)
            }),
        }
    }
}

fn call() -> impl Strategy<Value = Call> {
    let number = prop_oneof![4 => 0..17u32, 1 => any::<u32>()];
    (0..20u8, 0..8usize, 0..7usize, 0..8usize, number, "_SC_WOND|_SC_WOND|[a,|\n\u{85}é]{0,2}")
}

proptest! {
    #![proptest_config(common::seeded(common::sized(100, 300)))]

    #[test]
    fn every_state_loads_and_refusals_change_nothing(
        calls in prop::collection::vec(call(), 0..50),
    ) {
        let mut world = World::new();
        for call in calls {
            let before = world.saves();
            if world.call(call).is_err() {
                prop_assert_eq!(world.saves(), before);
            }
            let (games, items) = world.saves();
            for saved in games {
                prop_assert_eq!(Game::from_json(&saved).unwrap().to_json(), saved);
            }
            for saved in items {
                let item = SpecialItem::from_json(&saved).unwrap();
                prop_assert!(i32::try_from(item.level()).is_ok());
                let is_safe = |text: &str| !text.is_empty() && text.chars().all(|c| c > ',');
                prop_assert!(item.string_value().is_none_or(is_safe));
                prop_assert_eq!(item.to_json(), saved);
            }
        }
    }
}
