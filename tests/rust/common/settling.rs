//! Stages and plays games of Settlers.

use parlour_core::settlers::{Bot, FiveSix, Rules, Scenario, Table};
use parlour_core::{Error, Result, Saved, TurnBased};
use proptest::prelude::*;
use serde_json::{Value, json};

pub fn rules(scenario: Scenario) -> Rules {
    Rules::default().with(|it| it.scenario = scenario).unwrap()
}

pub fn any_house_rules() -> impl Strategy<Value = Rules> {
    (any::<[bool; 3]>(), 3..12u8).prop_map(|([is_friendly, trades, is_paired], limit)| {
        let changed = Rules::default().with(|it| {
            (it.friendly_robber, it.player_trades, it.discard_limit) = (is_friendly, trades, limit);
            it.five_six = if is_paired { FiveSix::Paired } else { FiveSix::SpecialBuilding };
        });
        changed.unwrap()
    })
}

/// Three seats on the small Wonders board, with two settlements and two roads each. Seat 0 has
/// rolled. Each change is a JSON pointer into the stored game, and its new value.
pub fn stage(changes: Value) -> Result<Table> {
    let new = Table::new(3, Rules::default(), Some(1)).unwrap();
    let mut save: Value = serde_json::from_str(&new.to_json()).unwrap();
    let start = json!({
        "/phase": "build",
        "/roll": 8,
        "/seats/0/settlements": ["0x609", "0xA0F"],
        "/seats/0/roads": ["0x608-0x609", "0xA0F-0xA10"],
        "/seats/1/settlements": ["0xA0A", "0x208"],
        "/seats/1/roads": ["0xA0A-0xA0B", "0x207-0x208"],
        "/seats/2/settlements": ["0xC08", "0x40F"],
        "/seats/2/roads": ["0xC08-0xC09", "0x40F-0x410"],
    });
    for (pointer, value) in [start, changes].iter().flat_map(|it| it.as_object().unwrap()) {
        *save["data"]["game"].pointer_mut(pointer).expect(pointer) = value.clone();
    }
    Table::from_json(&save.to_string())
}

/// The edges along these nodes. A comma starts another path.
pub fn path(paths: &str) -> Vec<String> {
    let along = |nodes: &str| {
        let nodes: Vec<_> = nodes.split_whitespace().collect();
        nodes.windows(2).map(|pair| format!("0x{}-0x{}", pair[0], pair[1])).collect::<Vec<_>>()
    };
    paths.split(',').flat_map(along).collect()
}

/// Returns the events' texts.
pub fn act(table: &mut Table, seat: usize, action: &str) -> Vec<String> {
    let (action, outcome) =
        action.split_once(" = ").map_or((action, None), |it| (it.0, Some(it.1)));
    let events =
        table.act_with(seat, action.parse().unwrap(), outcome.map(|it| it.parse().unwrap()));
    events.unwrap().into_iter().map(|event| event.text).collect()
}

pub fn refusal(table: &Table, seat: usize, action: &str) -> Error {
    let mut trial = table.clone();
    let error = action.parse().and_then(|action| trial.act(seat, action)).unwrap_err();
    assert_eq!(&trial, table);
    error
}

/// The seat's legal actions that start with this text.
pub fn legal(table: &Table, seat: usize, start: &str) -> Vec<String> {
    let all = table.legal_actions(seat).unwrap().into_iter().map(|action| action.to_string());
    all.filter(|action| action.starts_with(start)).collect()
}

pub fn hand(table: &Table, seat: usize) -> [u32; 5] {
    table.view(Some(seat)).unwrap().resources.amounts()
}

/// Every position of a game among these bots, who take the seats in rotation.
pub fn positions(table: Table, bots: &[Bot]) -> impl Iterator<Item = Table> {
    std::iter::successors(Some(table), |table| {
        let (seat, mut next) = (table.current_player()?, table.clone());
        next.play_bot(seat, bots[seat % bots.len()]).unwrap();
        Some(next)
    })
}

/// Swaps resources between the hands that a viewer cannot see, and their development cards with the
/// deck's. A swap that leaves no possible game is taken back.
pub fn swap_hidden_cards(
    save: &mut Value,
    viewer: Option<usize>,
    random: &mut dyn FnMut() -> usize,
) {
    const CARDS: [&str; 5] =
        ["knight", "road_building", "year_of_plenty", "monopoly", "victory_point"];
    let players = save["game"]["seats"].as_array().unwrap().len();
    let hidden: Vec<_> = (0..players).filter(|&seat| Some(seat) != viewer).collect();
    for _ in 0..8 {
        let mut twin = save.clone();
        let seats = &mut twin["game"]["seats"];
        let [one, other] = [random(), random()].map(|it| hidden[it % hidden.len()]);
        let cards = seats[one][["cards", "new_cards"][random() % 2]].as_array_mut().unwrap();
        if let Some(card) = cards.first_mut().filter(|_| random().is_multiple_of(2)) {
            *card = json!(CARDS[random() % 5]);
        } else {
            for (giver, taker) in [(one, other), (other, one)] {
                let amount =
                    |key: &str, kind: usize| save["game"]["seats"][giver][key][kind].as_u64();
                let held = |&kind: &usize| {
                    amount("resources", kind) > amount("known_resources", kind).or(Some(0))
                };
                let kind = (0..5).cycle().skip(random() % 5).take(5).find(held).unwrap_or_default();
                for (seat, change) in [(giver, -1), (taker, 1)] {
                    let amount = &mut seats[seat]["resources"][kind];
                    *amount = json!(amount.as_i64().unwrap() + change);
                }
            }
        }
        if twin != *save && serde_json::from_value::<Table>(twin.clone()).is_ok() {
            *save = twin;
        }
    }
}
