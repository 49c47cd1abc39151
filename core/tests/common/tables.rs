use parlour_core::blackjack::{DoubleOn, Odds, RuleOptions, Rules, Surrender};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

pub fn rules(options: &str) -> Rules {
    Rules::default().with_options(&format!("{{{options}}}")).unwrap()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let choices = (
        select(DoubleOn::VARIANTS),
        select(Surrender::VARIANTS),
        select(&[1.0, 1.2, 1.5, 2.0][..]),
    );
    let sizes = (select(&[1u8, 1, 2, 6, 8][..]), 1..=4u8, select(&[0.0, 0.5, 0.75, 1.0][..]));
    (choices, sizes, any::<[bool; 5]>()).prop_filter_map(
        "contradictory",
        |(choices, sizes, flags)| {
            let ((double_on, surrender, pays), (decks, max_hands, penetration)) = (choices, sizes);
            let [
                dealer_hits_soft_17,
                double_after_split,
                resplit_aces,
                hit_split_aces,
                dealer_peeks,
            ] = flags;
            Rules::new(RuleOptions {
                decks,
                dealer_hits_soft_17,
                double_on,
                double_after_split,
                max_hands,
                resplit_aces,
                hit_split_aces,
                surrender,
                blackjack_pays: Odds::try_from(pays).unwrap(),
                dealer_peeks,
                penetration,
                ..Default::default()
            })
            .ok()
        },
    )
}
