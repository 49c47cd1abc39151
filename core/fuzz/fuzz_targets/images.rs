//! Whatever is read as a sprite sheet can be cut up.

#![no_main]

use parlour_core::cards::{CardImageFactory, Rank, Suit};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(factory) = CardImageFactory::from_bytes(file) {
        let last = factory.card_image(Rank::King, Suit::Diamonds);
        assert_eq!(last.rgba().len(), 4 * last.width() as usize * last.height() as usize);
    }
});
