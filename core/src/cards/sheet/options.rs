//! How the cards lie on a sprite sheet.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::cards::{Rank, Suit};
use crate::options::{Field, Given, Options, options};
use crate::{Error, Reason, Result, check};

options! {
    /// How to cut a sprite sheet. It has a column for each rank and a row for each suit, starting
    /// at the top left, and may have more of either. Or it is a strip, with one suit after another.
    ///
    /// ```
    /// use parlour_core::cards::SheetOptions;
    ///
    /// let mut options = SheetOptions::default();
    /// options.ranks = "23456789TJQKA".parse()?;
    /// (options.rows, options.back) = (5, Some([2, 4]));
    /// # Ok::<(), parlour_core::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
    pub struct SheetOptions {
        /// The ranks, from left to right. A dash stands for a column that holds something else.
        ranks: Order<Rank> = Order(Rank::ALL.iter().copied().map(Some).collect()), "Ranks";
        /// The suits, from top to bottom. A dash stands for a row that holds something else.
        suits: Order<Suit> = Order(Suit::ALL.iter().copied().map(Some).collect()), "Suits";
        /// How many columns the whole sheet has. A strip that runs down has 1.
        columns: u32 = 13, "Columns", in 1..=100;
        /// How many rows the whole sheet has. A strip that runs across has 1.
        rows: u32 = 4, "Rows", in 1..=100;
        /// The pixels around the grid: one number, or a pair for left and right and for top and
        /// bottom.
        margin: [u32; 2] = [0, 0], "Margin";
        /// The pixels between cells: one number, or a pair for between columns and between rows.
        gap: [u32; 2] = [0, 0], "Gap";
        /// The column and the row of the sheet's own card back, each counted from 0.
        back: Option<[u32; 2]> = None, "Back";
        /// Whether to find the grid from the pixels when no columns, rows, margin or gap are given.
        find_grid: bool = true, "Find the grid";
    }
}

impl SheetOptions {
    /// Reads a JSON object of these fields, such as `{"suits": "CHSD", "margin": [4, 12]}`.
    pub fn parse(json: &str) -> Result<Self> {
        let (mut options, given) = (Self::default(), crate::json::parse(json)?);
        options.set_all(&given)?;
        Ok(options.as_given(|name| given.get(name).is_some()))
    }

    /// A layout that is named holds even if it is the usual one, so the grid is then not looked for.
    #[doc(hidden)]
    pub fn as_given(self, is_named: impl Fn(&str) -> bool) -> Self {
        let has_layout = ["columns", "rows", "margin", "gap"].into_iter().any(&is_named);
        Self { find_grid: self.find_grid && (is_named("find_grid") || !has_layout), ..self }
    }

    pub(super) fn leaves_the_grid_open(&self) -> bool {
        let layout = |it: &Self| (it.columns, it.rows, it.margin, it.gap);
        self.find_grid && layout(self) == layout(&Self::default())
    }

    /// Whether so many columns and rows can hold the deck.
    pub(super) fn has_room_in(&self, [columns, rows]: [u32; 2]) -> bool {
        let (ranks, suits) = (self.ranks.len(), self.suits.len());
        match columns.min(rows) {
            1 => columns.max(rows) >= ranks * suits,
            _ => columns >= ranks && rows >= suits,
        }
    }

    pub(super) fn check_against(&self, counts @ [columns, rows]: [u32; 2]) -> Result<()> {
        if !self.has_room_in(counts) {
            let (ranks, suits) = (self.ranks.len(), self.suits.len());
            let message = format!(
                "{columns} columns and {rows} rows cannot hold those ranks and suits; they need at \
                 least {ranks} by {suits}, or a strip of {} by 1",
                ranks * suits
            );
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        let [column, row] = self.back.unwrap_or_default();
        check::in_range("the back's column", column, 0..=columns - 1)?;
        check::in_range("the back's row", row, 0..=rows - 1).map(drop)
    }

    /// A card's column and row.
    pub(super) fn place(&self, rank: Rank, suit: Suit, counts: [u32; 2]) -> [u32; 2] {
        let (column, row) = (self.ranks.place(rank), self.suits.place(suit));
        match counts {
            [_, 1] => [row * self.ranks.len() + column, 0],
            [1, _] => [0, row * self.ranks.len() + column],
            _ => [column, row],
        }
    }
}

impl Field for [u32; 2] {
    fn read(given: Given) -> Result<Self> {
        if given.value.is_number() && given.name != "back" {
            return Ok([given.whole()?; 2]);
        }
        let numbers = given.items()?.map(Given::whole).collect::<Result<Vec<_>>>()?;
        numbers.try_into().map_err(|numbers: Vec<_>| {
            let message = format!("{} is a pair of numbers, not {}", given.name, numbers.len());
            Error::invalid(Reason::OutOfRange, message)
        })
    }
}

/// Every [`Rank`] or every [`Suit`], once each, in some order. It is read from text like `CHSD`,
/// `2 3 4 5 6 7 8 9 10 J Q K A` or `♠♥♦♣`, in which a dash skips a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order<T>(Vec<Option<T>>);

impl<T: PartialEq + Copy> Order<T> {
    fn len(&self) -> u32 {
        self.0.len() as u32
    }

    fn place(&self, item: T) -> u32 {
        self.0.iter().position(|&it| it == Some(item)).unwrap_or_default() as u32
    }
}

macro_rules! order_of {
    ($type:ty, $name:literal) => {
        impl FromStr for Order<$type> {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                read_order(text, <$type>::ALL).ok_or_else(|| {
                    let usual = Order(<$type>::ALL.iter().copied().map(Some).collect());
                    let given = check::quoted(text);
                    let message = format!("{} must have each of {usual} once, not {given}", $name);
                    Error::invalid(Reason::BadCard, message)
                })
            }
        }

        impl fmt::Display for Order<$type> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.iter().try_for_each(|it| write!(f, "{}", it.map_or('-', <$type>::letter)))
            }
        }

        impl Serialize for Order<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl Field for Order<$type> {
            fn read(given: Given) -> Result<Self> {
                given.parse()
            }
        }
    };
}
order_of!(Rank, "ranks");
order_of!(Suit, "suits");

fn read_order<T: FromStr + PartialEq + Copy>(text: &str, all: &[T]) -> Option<Order<T>> {
    let text = text.replace("10", "T").replace([' ', ',', '\u{fe0e}', '\u{fe0f}'], "");
    let item = |letter: char| {
        if letter == '-' { Some(None) } else { letter.to_string().parse().ok().map(Some) }
    };
    let order: Vec<Option<T>> = text.chars().take(101).map(item).collect::<Option<_>>()?;
    let is_there_once = |&item: &T| order.iter().filter(|&&it| it == Some(item)).count() == 1;
    (order.len() <= 100 && all.iter().all(is_there_once)).then_some(Order(order))
}
