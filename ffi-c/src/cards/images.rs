use parlour_core::Image;
use parlour_core::cards::{CardImageFactory, PlayingCard, Rank, SheetOptions, Suit, art};

use super::card::read_card;
use crate::boundary::{Handle, Outcome, answer, array, get, handle, text, whole};
use crate::common::ParlourStatus;
use crate::pictures::{ParlourImage, ParlourPicture};
use crate::pointers::{Out, Text};
use crate::warnings::ParlourWarnings;

/// Cuts card images from a sprite sheet. It never changes.
pub struct ParlourCardImages(CardImageFactory);
handle!(ParlourCardImages(CardImageFactory), "images");

fn read_hand(cards: &[i32]) -> Outcome<Vec<Option<PlayingCard>>> {
    cards.iter().copied().map(read_face).collect()
}

fn read_face(number: i32) -> Outcome<Option<PlayingCard>> {
    (number != -1).then(|| read_card(number)).transpose()
}

/// Our drawing of a card, or of the back for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_picture(
    number: i32,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(read_face(number)?.map_or_else(art::back, art::card))))
}

/// Overlapping cards as one picture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_hand_picture(
    cards: *const i32,
    cards_len: usize,
    out: Out<*mut ParlourPicture>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let cards = unsafe { array("cards", cards, cards_len) };
    answer(out, || Ok(ParlourPicture::wrap(art::hand(&read_hand(cards?)?)?)))
}

/// Our whole deck on show.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_deck_picture(out: Out<*mut ParlourPicture>) -> ParlourStatus {
    answer(out, || Ok(ParlourPicture::wrap(art::deck())))
}

/// Uses our own sheet.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_new(out: Out<*mut ParlourCardImages>) -> ParlourStatus {
    answer(out, || Ok(ParlourCardImages::wrap(CardImageFactory::new()?)))
}

/// Uses the sheet in a PNG, JPEG, GIF or BMP file's bytes, and finds its grid from its pixels. It
/// fails if there is none to be sure of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_images_from_bytes(
    bytes: *const u8,
    bytes_len: usize,
    out: Out<*mut ParlourCardImages>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let bytes = unsafe { array("bytes", bytes, bytes_len) };
    answer(out, || {
        let file = bytes?;
        Ok(ParlourCardImages::wrap(CardImageFactory::from_bytes(file)?))
    })
}

/// Cuts the same sheet in another way. The options are a JSON object, in which each of these may be
/// left out: `{"ranks": "23456789TJQKA", "suits": "CHSD", "columns": 14, "rows": 5, "margin": 0,
/// "gap": [2, 4], "back": [13, 0]}`. The margin and the gap are pixels, as one number or as x and
/// y. The back is a column and a row.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_with_options(
    images: Option<&ParlourCardImages>,
    json: Text,
    out: Out<*mut ParlourCardImages>,
) -> ParlourStatus {
    answer(out, || {
        let (sheet, options) =
            (get(images)?.sheet().clone(), SheetOptions::parse(text("json", json)?)?);
        Ok(ParlourCardImages::wrap(CardImageFactory::with_options(sheet, options)?))
    })
}

/// Uses the sheet in a file's bytes, and cuts it as those options say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_images_from_bytes_with_options(
    bytes: *const u8,
    bytes_len: usize,
    json: Text,
    out: Out<*mut ParlourCardImages>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let bytes = unsafe { array("bytes", bytes, bytes_len) };
    answer(out, || {
        let (file, options) = (bytes?, SheetOptions::parse(text("json", json)?)?);
        let images = CardImageFactory::with_options(Image::from_bytes(file)?, options)?;
        Ok(ParlourCardImages::wrap(images))
    })
}

/// What is legal in this sheet, but almost surely a mistake, such as red cards among the clubs.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_get_warnings(
    images: Option<&ParlourCardImages>,
    out: Out<*mut ParlourWarnings>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourWarnings::wrap(get(images)?.warnings())))
}

/// Frees the sheet. Images that were cut from it stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_free(images: Option<Box<ParlourCardImages>>) {
    drop(images);
}

/// The whole sheet.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_get_sheet(
    images: Option<&ParlourCardImages>,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourImage::wrap(get(images)?.sheet().clone())))
}

/// The card of a rank (0 for an ace, to 12) and a suit (0 to 3: clubs, spades, hearts, diamonds).
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_card_image(
    images: Option<&ParlourCardImages>,
    rank: i32,
    suit: i32,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || {
        let (rank, suit) = (Rank::at(whole("rank", rank)?)?, Suit::at(whole("suit", suit)?)?);
        Ok(ParlourImage::wrap(get(images)?.card_image(rank, suit)))
    })
}

/// The image of a card, or of the back for -1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_image_of(
    images: Option<&ParlourCardImages>,
    number: i32,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || {
        let images = get(images)?;
        let image = match read_face(number)? {
            Some(card) => images.image_of(card),
            None => images.back()?,
        };
        Ok(ParlourImage::wrap(image))
    })
}

/// The sheet's own back if the options name one, and otherwise ours at the size of its cards.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_back(
    images: Option<&ParlourCardImages>,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourImage::wrap(get(images)?.back()?)))
}

/// Overlapping cards as one image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_card_images_hand(
    images: Option<&ParlourCardImages>,
    cards: *const i32,
    cards_len: usize,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    // SAFETY: The caller gives an array of that length.
    let cards = unsafe { array("cards", cards, cards_len) };
    answer(out, || Ok(ParlourImage::wrap(get(images)?.hand(&read_hand(cards?)?)?)))
}

/// The whole deck on show.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_deck(
    images: Option<&ParlourCardImages>,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourImage::wrap(get(images)?.deck()?)))
}

/// The whole deck with each card's name under it, to check how a sheet is cut.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_card_images_labelled_deck(
    images: Option<&ParlourCardImages>,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourImage::wrap(get(images)?.labelled_deck()?)))
}
