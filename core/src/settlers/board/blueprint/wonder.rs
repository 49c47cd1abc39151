//! A blueprint's wonders, which are special items with a name, levels and points.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::checks::check_words;
use super::draft::{Counts, Draft};
use crate::settlers::board::written::bad_board;
use crate::settlers::items::{
    Hand, Location, Requirement, RequirementKind, Resource, Resources, SpecialItem, known_wonders,
};
use crate::{Error, Reason, Result, check};

pub(crate) const MAX_WONDERS: usize = 12;
/// The bank of a game for up to four has no more of one resource.
const MAX_COST: u32 = 19;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wonder with a name and a cost")]
pub(crate) struct WonderDraft {
    pub name: String,
    #[serde(serialize_with = "by_name", deserialize_with = "by_name_or_in_order")]
    pub cost: Resources,
    #[serde(default)]
    pub requirements: String,
    #[serde(default = "usual_levels")]
    pub levels: u8,
    #[serde(default)]
    pub points: u8,
}

pub(super) fn usual_levels() -> u8 {
    SpecialItem::SC_WOND_WIN_LEVEL as u8
}

fn by_name<S: Serializer>(cost: &Resources, serializer: S) -> Result<S::Ok, S::Error> {
    let named = Resource::ALL.map(|kind| (kind, cost.get(kind)));
    serializer.collect_map(named.into_iter().filter(|&(_, amount)| amount > 0))
}

fn by_name_or_in_order<'de, D: Deserializer<'de>>(source: D) -> Result<Resources, D::Error> {
    let read = match Value::deserialize(source)? {
        list @ Value::Array(_) => Resources::deserialize(list),
        named => Counts::<Resource>::deserialize(named).map(|counts| {
            Resources(Resource::ALL.map(|kind| counts.0.get(&kind).copied().unwrap_or(0).into()))
        }),
    };
    read.map_err(D::Error::custom)
}

impl WonderDraft {
    pub(super) fn of(item: &SpecialItem) -> Result<Self> {
        let Some(name) = item.wonder_name().or(item.string_value()) else {
            return Err(bad_board("a special item needs a string_value, to name its wonder"));
        };
        if item.player().is_some() || item.level() > 0 || item.coordinates().is_some() {
            let name = check::quoted(name);
            return Err(bad_board(format!(
                "wonder {name} must have no player, level or coordinates"
            )));
        }
        Ok(Self {
            name: name.into(),
            cost: item.cost().unwrap_or_default(),
            requirements: Requirement::spec(item.requirements()),
            levels: usual_levels(),
            points: 0,
        })
    }
}

pub(crate) struct Wonder {
    pub name: String,
    pub item: SpecialItem,
    /// What each level costs.
    pub price: Hand,
    pub levels: u8,
    /// What each level is worth.
    pub points: u8,
}

impl Wonder {
    pub(super) fn new(written: &WonderDraft, draft: &Draft) -> Result<Self> {
        let WonderDraft { name, cost, requirements, levels, points } = written;
        check_words("its name", name)?;
        check::in_range(
            "the cards in its cost",
            cost.amounts().map(u64::from).iter().sum(),
            1..=95,
        )?;
        for kind in Resource::ALL {
            check::in_range(kind.into(), cost.get(kind), 0..=MAX_COST)?;
        }
        let key =
            known_wonders::key_of(name).map_or_else(|| name.replace([',', '|'], " "), From::from);
        let item =
            SpecialItem::with_level(None, None, 0, Some(&key), Some(*cost), Some(requirements))?;
        item.requirements().iter().try_for_each(|&it| check_can_be_met(it, draft))?;
        let levels = check::in_range("levels", *levels, 1..=10)?;
        Ok(Self {
            name: name.clone(),
            item,
            price: Hand::holding(*cost),
            levels,
            points: check::in_range("points", *points, 0..=5)?,
        })
    }
}

fn check_can_be_met(requirement: Requirement, draft: &Draft) -> Result<()> {
    let most = match requirement.kind() {
        RequirementKind::Settlements => 5,
        RequirementKind::Cities => 4,
        RequirementKind::VictoryPoints => 20,
        RequirementKind::LongestRoute => {
            if draft.has_ships() {
                29
            } else {
                15
            }
        }
    };
    let (reason, why) = match requirement.location() {
        _ if requirement.count() > most => (Reason::OutOfRange, format!("the most is {most}")),
        Some(Location::Port) if requirement.kind() == RequirementKind::Settlements => {
            (Reason::SettlementAtPort, "only cities can require a port".into())
        }
        Some(Location::Port) if draft.port_edges.is_empty() && draft.fixed_ports.is_empty() => {
            (Reason::BadBoard, "the map has no port".into())
        }
        Some(Location::Nodes(list)) if !draft.node_lists.contains_key(&list) => {
            (Reason::MissingNodeList, format!("the blueprint has no node list {list}"))
        }
        _ => return Ok(()),
    };
    Err(Error::invalid(reason, format!("nobody could meet {requirement}: {why}")))
}
