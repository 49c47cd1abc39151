//! Runs and groups.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::color::Palette;
use super::{Color, Piece, notation};
use crate::{Error, Reason, Result, Saved, check};

pub(super) type Row = ArrayVec<Piece, 13>;

/// The two sorts of meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum MeldKind {
    /// Three or more consecutive numbers of one colour.
    Run,
    /// Three or four of one number, in different colours.
    Group,
}

#[derive(Clone, Copy, Debug)]
enum Reading {
    Run { color: Color, first: u8 },
    Group { value: u8 },
}

impl Reading {
    fn points(self, len: usize) -> u32 {
        let len = len as u32;
        match self {
            Self::Run { first, .. } => u32::from(first) * len + len * (len - 1) / 2,
            Self::Group { value } => u32::from(value) * len,
        }
    }
}

/// A valid run or group. Melds are equal when they have the same pieces in the same order.
///
/// ```
/// use parlour_core::rummikub::Meld;
///
/// let meld: Meld = "J R9 R10".parse()?;
/// assert_eq!((meld.points(), meld.faces()[0].to_string()), (27, "R8".into()));
/// assert_eq!(meld.best().to_string(), "R9 R10 J");
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedMeld", try_from = "SavedMeld")]
pub struct Meld {
    pieces: Row,
    reading: Reading,
    /// The colours that a group's jokers may take, if the position or game has said.
    palette: Option<Palette>,
}

impl Meld {
    /// Keeps a valid order, and sorts any other.
    ///
    /// # Errors
    /// [`Reason::BadMeld`], saying what is wrong.
    pub fn new(pieces: &[Piece]) -> Result<Self> {
        Self::try_new(pieces).ok_or_else(|| {
            let shown = check::quoted(&check::joined(pieces.iter().take(20), " "));
            Error::invalid(Reason::BadMeld, format!("{shown} is not a meld: {}", fault(pieces)))
        })
    }

    pub(super) fn each_of(table: &[impl AsRef<[Piece]>]) -> Result<Vec<Self>> {
        table.iter().map(|part| Self::new(part.as_ref())).collect()
    }

    pub(super) fn try_new(pieces: &[Piece]) -> Option<Self> {
        let pieces = Row::try_from(pieces).ok().filter(|pieces| pieces.len() >= 3)?;
        Self::in_order(pieces.clone()).or_else(|| Self::in_order(highest_run(&pieces)?))
    }

    /// One tile among jokers can be read both ways; it takes the reading that is worth more.
    pub(super) fn in_order(pieces: Row) -> Option<Self> {
        let mut faces = (0u8..).zip(&pieces).filter_map(|(at, piece)| Some((at, piece.face()?)));
        let (place, (color, value)) = faces.next()?;
        let first = value.saturating_sub(place);
        let mut is_run = first >= 1 && usize::from(first) + pieces.len() <= 14;
        let mut is_group = pieces.len() <= 4;
        let mut colors = 1 << color as u8;
        for (place, face) in faces {
            is_run &= face == (color, first + place);
            is_group &= face.1 == value && colors & 1 << face.0 as u8 == 0;
            colors |= 1 << face.0 as u8;
        }
        let (run, group) = (Reading::Run { color, first }, Reading::Group { value });
        let reading = match (is_run, is_group) {
            (true, true) if run.points(pieces.len()) < group.points(pieces.len()) => group,
            (true, _) => run,
            (false, true) => group,
            (false, false) => return None,
        };
        Some(Self { pieces, reading, palette: None })
    }

    pub(super) fn in_colors(self, palette: Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// The pieces, with a run's in order and its jokers in place.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether this is a run or a group.
    pub fn kind(&self) -> MeldKind {
        match self.reading {
            Reading::Run { .. } => MeldKind::Run,
            Reading::Group { .. } => MeldKind::Group,
        }
    }

    /// What each piece stands for. In a group, jokers take the first colours that are missing.
    pub fn faces(&self) -> Vec<Piece> {
        let value = match self.reading {
            Reading::Group { value } => value,
            Reading::Run { color, first } => {
                return (first..).take(self.pieces.len()).map(|v| Piece::of(color, v)).collect();
            }
        };
        let own = || Palette::around(self.pieces.iter().filter_map(|piece| piece.color())).ok();
        let colors = self.palette.or_else(own).map_or(Color::OF_TILES, |palette| palette.0);
        let candidates = colors.into_iter().map(|color| Piece::of(color, value));
        let mut missing = candidates.filter(|piece| !self.pieces.contains(piece));
        let face =
            |&piece: &Piece| piece.is_joker().then(|| missing.next()).flatten().unwrap_or(piece);
        self.pieces.iter().map(face).collect()
    }

    /// The sum of the numbers, with each joker worth what it stands for.
    pub fn points(&self) -> u32 {
        self.reading.points(self.pieces.len())
    }

    /// The same pieces laid so that they are worth the most, as in an opening.
    pub fn best(&self) -> Self {
        let run = highest_run(&self.pieces).and_then(Self::in_order);
        match run.filter(|run| run.points() > self.points()) {
            Some(run) => Self { palette: self.palette, ..run },
            None => self.clone(),
        }
    }

    pub(super) fn has_joker(&self) -> bool {
        self.pieces.contains(&Piece::JOKER)
    }

    /// The colour and the first number, if the pieces can be read as a run in this order.
    pub(super) fn as_run(&self) -> Option<(Color, u8)> {
        let mut faces = (0u8..).zip(&self.pieces).filter_map(|(at, it)| Some((at, it.face()?)));
        let (place, (color, value)) = faces.next()?;
        let first = value.saturating_sub(place);
        let fits = first >= 1 && usize::from(first) + self.pieces.len() <= 14;
        (fits && faces.all(|(at, face)| face == (color, first + at))).then_some((color, first))
    }

    /// The meld with another piece in one place. The piece must fit there.
    pub(super) fn replacing(&self, place: usize, piece: Piece) -> Self {
        let mut changed = self.clone();
        changed.pieces[place] = piece;
        changed
    }

    /// The meld with one more piece at either end or, failing that, anywhere.
    pub(super) fn with(&self, piece: Piece) -> Option<Self> {
        let could_meet = |old: &Piece| {
            let faces = old.face().zip(piece.face());
            faces.is_none_or(|(old, new)| (old.0 == new.0) != (old.1 == new.1))
        };
        if !self.pieces.iter().all(could_meet) {
            return None;
        }
        let mut pieces = self.pieces.clone();
        pieces.try_push(piece).ok()?;
        let mut in_front = pieces.clone();
        in_front.rotate_right(1);
        let at_an_end = Self::in_order(pieces.clone()).or_else(|| Self::in_order(in_front));
        let longer = at_an_end.or_else(|| Self::try_new(&pieces))?;
        Some(Self { palette: self.palette, ..longer })
    }
}

/// The pieces as a run that starts as high as it can, if they all fit one.
fn highest_run(pieces: &[Piece]) -> Option<Row> {
    let numbered = || pieces.iter().filter_map(|&piece| Some((piece, piece.value()?)));
    let first = numbered().map(|(_, value)| value).min()?.min(14 - pieces.len() as u8);
    let mut run: Row = pieces.iter().map(|_| Piece::JOKER).collect();
    for (piece, value) in numbered() {
        *run.get_mut(usize::from(value - first)).filter(|place| place.is_joker())? = piece;
    }
    Some(run)
}

fn fault(pieces: &[Piece]) -> String {
    let mut faces: Vec<_> = pieces.iter().filter_map(|piece| piece.face()).collect();
    faces.sort();
    let Some(&(color, value)) = faces.first().filter(|_| pieces.len() >= 3) else {
        let lack = if pieces.len() < 3 { "3 tiles or more" } else { "a tile that is not a joker" };
        return format!("it needs {lack}");
    };
    if let Some(pair) = faces.windows(2).find(|pair| pair[0] == pair[1]) {
        format!("it has {} twice", Piece::of(pair[0].0, pair[0].1))
    } else if pieces.len() > 13 {
        "a run has at most 13 tiles".into()
    } else if faces.iter().all(|face| face.0 == color) {
        "a run has no gaps, and does not wrap from 13 to 1".into()
    } else if faces.iter().all(|face| face.1 == value) {
        "a group has at most 4 tiles".into()
    } else {
        "a run has one colour, and a group one number".into()
    }
}

impl PartialEq for Meld {
    fn eq(&self, other: &Self) -> bool {
        self.pieces == other.pieces
    }
}

impl Eq for Meld {}

impl Hash for Meld {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pieces.hash(state);
    }
}

impl AsRef<[Piece]> for Meld {
    fn as_ref(&self) -> &[Piece] {
        &self.pieces
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::write_pieces(&self.pieces))
    }
}

impl fmt::Debug for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces.fmt(f)
    }
}

impl FromStr for Meld {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(&notation::pieces(text)?)
    }
}

impl Saved for Meld {
    const TYPE: &'static str = "meld";
}

/// The colours are saved only if a joker would otherwise stand for another tile.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a meld, such as \"R1 R2 R3\"")]
enum SavedMeld {
    Plain(String),
    InColors { meld: String, colors: [Color; 4] },
}

impl From<Meld> for SavedMeld {
    fn from(meld: Meld) -> Self {
        let plain = Meld { palette: None, ..meld.clone() };
        match meld.palette.filter(|_| plain.faces() != meld.faces()) {
            Some(Palette(colors)) => Self::InColors { meld: meld.to_string(), colors },
            None => Self::Plain(meld.to_string()),
        }
    }
}

impl TryFrom<SavedMeld> for Meld {
    type Error = Error;

    fn try_from(saved: SavedMeld) -> Result<Self> {
        match saved {
            SavedMeld::Plain(meld) => meld.parse(),
            SavedMeld::InColors { meld, colors } => {
                let meld: Self = meld.parse()?;
                if meld.pieces.iter().filter_map(|it| it.color()).any(|it| !colors.contains(&it)) {
                    let message = format!("{meld} is not in the colours saved with it");
                    return Err(Error::invalid(Reason::BadColor, message));
                }
                Ok(meld.in_colors(Palette::of(colors)?))
            }
        }
    }
}
