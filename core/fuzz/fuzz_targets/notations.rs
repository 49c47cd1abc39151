//! Whatever is read as tiles, cards or odds prints and reads back, and can be solved.

#![no_main]

use parlour_core::blackjack::{Count, Hand, Odds};
use parlour_core::cards::PlayingCard;
use parlour_core::rummikub::{Color, Meld, Position, Rules, SolveOptions, notation};

fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().is_ok_and(|again: T| again == value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Meld>(text);
    reads_back::<PlayingCard>(text);
    reads_back::<Hand>(text);
    reads_back::<Odds>(text);
    _ = text.parse::<Count>();
    _ = Color::parse_four(text);
    _ = text.parse::<parlour_core::Tile>();

    let (rack, table) = text.split_once('/').unwrap_or((text, ""));
    let rules = Rules::default().with(|it| (it.copies, it.jokers) = (3, 4)).unwrap();
    let options =
        SolveOptions::default().with_rules(rules).with_opened(text.len().is_multiple_of(2));
    if let Ok(best) = Position::parse(rack, table).and_then(|position| position.solve(&options)) {
        let printed = notation::write_melds(best.table());
        assert_eq!(notation::write_melds(&notation::melds(&printed).unwrap()), printed);
        let from_rack: usize = best.steps().iter().map(|step| step.from_rack.len()).sum();
        assert_eq!(from_rack, best.played().len());
    }
});
