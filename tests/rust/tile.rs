use parlour_core::{FORMAT, Reason, Saved, Tile};
use proptest::prelude::*;

use crate::common;

const COLORS: [&str; 4] = ["Red", "Green", "Yellow", "Blue"];
const COLOR_WORDS: &str = "Red|Green|Yellow|Blue|red|Black|NO COLOR|.{0,3}";

#[test]
fn parsing_forgives_spelling_but_never_gives_a_blank() {
    for text in ["Red 5", "red5", "R5", " r 5 ", "5r", "5 RED"] {
        assert_eq!(text.parse(), Ok(Tile::new("Red", 5)), "{text}");
    }
    for text in ["", "NO COLOR 0", "R0", "R14", "5", "red", "1r2", "R5 R6", "J", "K5", "R-5", "r+5"]
    {
        assert!(text.parse::<Tile>().is_err(), "{text}");
    }
}

#[test]
fn the_full_set_has_two_of_each() {
    let set = Tile::full_set();
    assert_eq!(set.len(), 104);
    for (color, value) in COLORS.iter().flat_map(|c| (1..=13).map(move |v| (c, v))) {
        assert_eq!(set.iter().filter(|&&tile| tile == Tile::new(color, value)).count(), 2);
    }
}

#[test]
fn loading_validates() {
    let saved = Tile::new("Red", 5).to_json();
    assert_eq!(saved, r#"{"format":1,"type":"tile","data":{"color":"Red","value":5}}"#);
    let reason = |text: &str| Tile::from_json(text).unwrap_err().reason();
    assert_eq!(reason(&saved.replace('5', "0")), Reason::BadJson);
    assert_eq!(reason(&saved.replace("Red", "NO COLOR")), Reason::BadJson);
    assert_eq!(reason(&saved.replace("tile", "board")), Reason::BadJson);
    assert_eq!(reason(&saved.replace('1', &(FORMAT + 1).to_string())), Reason::NewerFormat);
    assert_eq!(reason("[1]"), Reason::BadJson);
    assert_eq!(reason(&"[".repeat(100_000)), Reason::BadJson);
    assert_eq!(reason(&" ".repeat(17 << 20)), Reason::TooLarge);
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn setters_follow_a_plain_model(
        calls in prop::collection::vec(
            (0..3, COLOR_WORDS, prop_oneof![-1..15, any::<i32>()]),
            0..30,
        )
    ) {
        let mut tile = Tile::default();
        let mut model = ("NO COLOR".to_owned(), 0);
        for (setter, color, value) in calls {
            let (result, wanted) = match setter {
                0 => (tile.set_color(&color), (color, model.1)),
                1 => (tile.set_value(value), (model.0.clone(), value)),
                _ => (tile.trade_tiles(&color, value), (color, value)),
            };
            let is_valid = COLORS.contains(&&*wanted.0) && (1..=13).contains(&wanted.1);
            prop_assert_eq!(result.is_ok(), is_valid);
            if is_valid {
                model = wanted;
            }
            prop_assert_eq!(tile.to_string(), format!("{} {}", model.0, model.1));
            prop_assert_eq!(Tile::from_json(&tile.to_json()), Ok(tile));
        }
    }
}
