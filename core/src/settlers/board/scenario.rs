//! The games that come with the library. Their layouts are those that JSettlers deals.

use std::sync::OnceLock;

use super::Blueprint;
use crate::as_text::word_enum;
use crate::settlers::items::MAX_PLAYERS;
use crate::{Result, check};

/// Which of the built-in games is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Scenario {
    /// Islands, ships, gold and the wonders.
    #[default]
    Wonders,
    /// One island, on which points alone win.
    Classic,
    /// One large island, and small ones that are worth sailing to.
    NewShores,
    /// Several islands of a size, any of which may be home.
    FourIslands,
    /// A desert cuts off a strip of land, and small islands lie out to sea.
    ThroughTheDesert,
}

word_enum!(Scenario, "scenario");

/// The blueprint in a file of `scenarios/`, which is read when it is first needed.
macro_rules! stored {
    ($name:literal) => {{
        static READ: OnceLock<Blueprint> = OnceLock::new();
        let text = include_str!(concat!("scenarios/", $name, ".json"));
        READ.get_or_init(|| Blueprint::parse(text).expect("a test reads every scenario"))
    }};
}

impl Scenario {
    pub(crate) fn blueprint(self, players: usize) -> Result<&'static Blueprint> {
        Ok(match (self, check::in_range("players", players, 2..=MAX_PLAYERS)?) {
            (Self::Wonders, ..=4) => stored!("wonders-4"),
            (Self::Wonders, _) => stored!("wonders-6"),
            (Self::Classic, ..=4) => stored!("classic-4"),
            (Self::Classic, _) => stored!("classic-6"),
            (Self::NewShores, ..=3) => stored!("new-shores-3"),
            (Self::NewShores, 4) => stored!("new-shores-4"),
            (Self::NewShores, _) => stored!("new-shores-6"),
            (Self::FourIslands, ..=3) => stored!("four-islands-3"),
            (Self::FourIslands, 4) => stored!("four-islands-4"),
            (Self::FourIslands, _) => stored!("four-islands-6"),
            (Self::ThroughTheDesert, ..=3) => stored!("through-the-desert-3"),
            (Self::ThroughTheDesert, 4) => stored!("through-the-desert-4"),
            (Self::ThroughTheDesert, _) => stored!("through-the-desert-6"),
        })
    }

    /// The points that win, unless the rules say otherwise.
    pub fn target(self) -> u8 {
        self.blueprint(4).map_or(0, Blueprint::vp_to_win)
    }

    /// The oldest save format that has it.
    pub(crate) fn oldest_format(self) -> u64 {
        if matches!(self, Self::Wonders | Self::Classic) { 2 } else { 3 }
    }
}
