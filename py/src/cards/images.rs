use std::str::FromStr;

use parlour_core::cards as core;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::card;
use crate::convert::{Int, Word};
use crate::error::Result;
use crate::pictures::{Image, Picture};

/// Cuts card images from a sprite sheet of 13 columns (ace to king) by 4 rows (C, S, H, D).
///
/// `source` is a path, bytes or an http(s) URL of a PNG, JPEG, GIF or BMP file. Without one, the
/// sheet is our own.
#[pyclass(module = "parlour.cards", frozen)]
pub struct CardImageFactory(core::CardImageFactory);

fn read_hand(cards: &Bound<'_, PyAny>) -> Result<Vec<Option<core::PlayingCard>>> {
    card::read_many(cards, |item| (!item.is_none()).then(|| card::read(item)).transpose())
}

fn by_letter_or_index<T: FromStr<Err = parlour_core::Error>>(
    given: &Bound<'_, PyAny>,
    name: &str,
    at: fn(usize) -> parlour_core::Result<T>,
) -> Result<T> {
    match given.is_instance_of::<PyString>() {
        true => Ok(given.extract::<Word<T>>()?.0),
        false => Ok(at(given.extract::<Int>()?.get(name)?)?),
    }
}

#[pymethods]
impl CardImageFactory {
    #[new]
    #[pyo3(signature = (source=None))]
    fn new(py: Python<'_>, source: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        let Some(source) = source else { return Ok(Self(py.detach(core::CardImageFactory::new)?)) };
        let arguments = (source, parlour_core::Image::MAX_BYTES);
        let data = py.import("parlour._sources")?.call_method1("read", arguments)?;
        let data = data.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes();
        Ok(Self(py.detach(|| core::CardImageFactory::from_bytes(data))?))
    }

    /// The whole sheet.
    #[getter]
    fn sheet(&self) -> Image {
        Image(self.0.sheet().clone())
    }

    /// The card in a column (0 to 12) and a row (0 to 3). Letters will do too.
    fn card_image(&self, rank: &Bound<'_, PyAny>, suit: &Bound<'_, PyAny>) -> Result<Image> {
        let rank = by_letter_or_index(rank, "rank", core::Rank::at)?;
        Ok(Image(self.0.card_image(rank, by_letter_or_index(suit, "suit", core::Suit::at)?)))
    }

    fn image_of(&self, card: &Bound<'_, PyAny>) -> Result<Image> {
        Ok(Image(self.0.image_of(card::read(card)?)))
    }

    /// All 52, in order of card number.
    fn all_images(&self) -> Vec<Image> {
        self.0.all_images().into_iter().map(Image).collect()
    }

    /// Our card back, at the size of this sheet's cards.
    fn back(&self) -> Result<Image> {
        Ok(Image(self.0.back()?))
    }

    /// Overlapping cards as one image. None is a card face down.
    fn hand(&self, cards: &Bound<'_, PyAny>) -> Result<Image> {
        Ok(Image(self.0.hand(&read_hand(cards)?)?))
    }

    /// The whole deck on show.
    fn deck(&self, py: Python<'_>) -> Result<Image> {
        Ok(Image(py.detach(|| self.0.deck())?))
    }

    fn __getnewargs__(&self) -> Result<(Vec<u8>,)> {
        Ok((self.0.sheet().png()?,))
    }

    fn __repr__(&self) -> String {
        format!(
            "<CardImageFactory on a sheet of {} x {}>",
            self.0.sheet().width(),
            self.0.sheet().height()
        )
    }
}

/// Our card back.
#[pyfunction]
pub fn back_picture() -> Picture {
    Picture(core::art::back())
}

/// Our whole deck on show.
#[pyfunction]
pub fn deck_picture() -> Picture {
    Picture(core::art::deck())
}

/// Overlapping cards as one picture. None is a card face down.
#[pyfunction]
pub fn hand_picture(cards: &Bound<'_, PyAny>) -> Result<Picture> {
    Ok(Picture(core::art::hand(&read_hand(cards)?)?))
}
