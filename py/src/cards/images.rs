use std::str::FromStr;

use parlour_core::{Reason, cards as core};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use super::card;
use crate::convert::{Int, Word, invalid};
use crate::error::Result;
use crate::options::with_keywords;
use crate::pictures::{Image, Picture};
use crate::plain;
use crate::warnings::warn;

/// Cuts card images from a sprite sheet, which has a column for each rank and a row for each suit.
///
/// `source` is a path, bytes or an http(s) URL of a PNG, JPEG, GIF or BMP file. Without one, the
/// sheet is our own. `ranks` and `suits` give their orders, and `columns` and `rows` the whole
/// grid. `margin` and `gap` are the pixels around and between the cells, each a number or an (x, y)
/// pair. `back` is the (column, row) of the sheet's own card back. If none of `columns`, `rows`,
/// `margin` and `gap` is given, the grid is found from the pixels.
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
    #[pyo3(
        signature = (source=None, **options),
        text_signature = "(source=None, *, ranks='A23456789TJQK', suits='CSHD', columns=13, \
            rows=4, margin=0, gap=0, back=None, find_grid=True)"
    )]
    fn new(
        py: Python<'_>,
        source: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Result<Self> {
        let given = with_keywords(core::SheetOptions::default(), options)?;
        let Some(source) = source else {
            if given != core::SheetOptions::default() {
                let message = "the options say how to cut a sheet of yours, and none is given";
                return Err(invalid(Reason::BadRules, message));
            }
            return Ok(Self(py.detach(core::CardImageFactory::new)?));
        };
        let arguments = (source, parlour_core::Image::MAX_BYTES);
        let data = py.import("parlour._sources")?.call_method1("read", arguments)?;
        let data = data.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes();
        let sheet = py.detach(|| parlour_core::Image::from_bytes(data))?;
        let given =
            given.as_given(|name| options.is_some_and(|it| it.contains(name).unwrap_or(false)));
        let factory = py.detach(|| core::CardImageFactory::with_options(sheet, given))?;
        warn(py, &py.detach(|| factory.warnings()))?;
        Ok(Self(factory))
    }

    /// The whole sheet's width in pixels.
    #[getter]
    fn width(&self) -> u32 {
        self.0.sheet().width()
    }

    /// The whole sheet's height in pixels.
    #[getter]
    fn height(&self) -> u32 {
        self.0.sheet().height()
    }

    /// The whole sheet.
    #[getter]
    fn sheet(&self) -> Image {
        Image(self.0.sheet().clone())
    }

    /// The card of a rank (0 for an ace, to 12) and a suit (0 to 3 for CSHD). Letters will do too.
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

    /// The sheet's own back if `back` named one, and otherwise ours at the size of its cards.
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

    /// The whole deck with each card's name under it, to check how the sheet is cut.
    fn labelled_deck(&self, py: Python<'_>) -> Result<Image> {
        Ok(Image(py.detach(|| self.0.labelled_deck())?))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> Result<((Vec<u8>,), Bound<'py, PyAny>)> {
        Ok(((self.0.sheet().png()?,), plain::write(py, self.0.options())?))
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
