use parlour_core::cards::{CardDeck, PlayingCard};
use parlour_core::{Reason, Saved};

#[test]
fn card_n_has_its_text_and_value() {
    let scores: Vec<i32> = (-3..10).collect();
    for n in 0..52 {
        let text = format!("{}{}", &"A23456789TJQK"[n % 13..][..1], &"CSHD"[n % 4..][..1]);
        let card = PlayingCard::new(n).unwrap();
        assert_eq!((card.to_string(), usize::from(card.number())), (text.clone(), n));
        assert_eq!(card.value(), [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10][n % 13]);
        assert_eq!(text.to_lowercase().parse(), Ok(card));

        let scored = PlayingCard::with_scores(n, &scores).unwrap();
        assert_eq!(PlayingCard::from_json(&scored.to_json()).unwrap().value(), scores[n % 13]);
    }
    for suit_first in ["HT", "h10", "♥10"] {
        assert_eq!(suit_first.parse::<PlayingCard>(), "TH".parse());
    }
    for text in ["", "T", "1H", "11H", "HH", "THH", "♥", "é"] {
        assert_eq!(text.parse::<PlayingCard>().unwrap_err().reason(), Reason::BadCard);
    }
}

/// Within five standard deviations of its mean on both sides: too even is as wrong as too lumpy.
fn assert_uniform(counts: &[u32], degrees_of_freedom: f64) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 =
        counts.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    let deviations = (chi_squared - degrees_of_freedom) / (2.0 * degrees_of_freedom).sqrt();
    assert!(deviations.abs() < 5.0, "chi-squared is {chi_squared} for {degrees_of_freedom}");
}

#[test]
fn the_shuffle_passes_a_chi_squared_test() {
    let (mut places, mut top_pairs) = (vec![0; 52 * 52], vec![0; 52 * 51]);
    for seed in 0..1000 {
        let mut deck = CardDeck::new(1, Some(seed)).unwrap();
        for _ in 0..60 {
            deck.shuffle();
            let order: Vec<usize> = deck.cards().map(|card| card.number().into()).collect();
            order.iter().enumerate().for_each(|(place, card)| places[card * 52 + place] += 1);
            top_pairs[order[0] * 51 + order[1] - usize::from(order[1] > order[0])] += 1;
        }
    }
    // The counts of a permutation matrix have the mean n(n - 1), not (n - 1)^2.
    assert_uniform(&places, 52.0 * 51.0);
    assert_uniform(&top_pairs, 52.0 * 51.0 - 1.0);
}

#[test]
fn a_loaded_deck_shuffles_on_identically() {
    let mut deck = CardDeck::new(2, None).unwrap();
    deck.shuffle();
    let mut loaded = CardDeck::from_json(&deck.to_json()).unwrap();
    deck.shuffle();
    loaded.shuffle();
    assert!((0..104).all(|_| deck.deal().unwrap() == loaded.deal().unwrap()));
    assert_eq!(deck.deal().unwrap_err().reason(), Reason::EmptyDeck);
}
