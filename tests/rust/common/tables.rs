use parlour_core::blackjack::{DoubleOn, Odds, Rules, Surrender};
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
    (choices, sizes, select(&[0u8, 0, 5, 6, 7][..]), any::<[bool; 8]>()).prop_filter_map(
        "contradictory",
        |(choices, sizes, charlie, flags)| {
            let ((double_on, surrender, pays), (decks, max_hands, penetration)) = (choices, sizes);
            let rules = Rules::default().with(|it| {
                (it.double_on, it.surrender) = (double_on, surrender);
                it.blackjack_pays = Odds::try_from(pays).unwrap();
                (it.decks, it.max_hands, it.penetration) = (decks, max_hands, penetration);
                [
                    it.dealer_hits_soft_17,
                    it.double_after_split,
                    it.resplit_aces,
                    it.hit_split_aces,
                    it.dealer_peeks,
                    it.double_any_cards,
                    it.original_bets_only,
                    it.insurance,
                ] = flags;
                it.charlie = charlie;
            });
            rules.ok()
        },
    )
}
