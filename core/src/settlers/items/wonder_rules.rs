//! Who may build a wonder's next level, and who wins with it. `Game` and `Table` both ask here.

use super::{Holdings, Requirement, Resources, Shortfall, SpecialItem};
use crate::{Error, Reason, Result, check};

/// One seat's wish to build the next level of one wonder.
pub(crate) struct Pick<'a, H> {
    pub seat: usize,
    pub holdings: H,
    pub resources: Resources,
    pub ships_left: u32,
    pub wonder: &'a SpecialItem,
    pub name: &'a str,
    /// How many levels it has when it is complete.
    pub levels: u32,
    /// How many levels of it stand.
    pub level: u32,
    /// Whether this would be the seat's first level of it.
    pub is_start: bool,
    /// Another seat that has this wonder.
    pub rival_owner: Option<usize>,
    /// The name of another wonder that this seat has.
    pub other_wonder: Option<&'a str>,
}

/// What stands in the way. The first that applies is the one that counts.
pub(crate) enum Obstacle<'a> {
    OwnedBy(usize),
    AlreadyHas(&'a str),
    Cost,
    Complete,
    Requirements,
    NoShip,
}

impl<'a, H: Holdings> Pick<'a, H> {
    pub fn obstacle(&self) -> Result<Option<Obstacle<'a>>> {
        Ok(Some(if let Some(owner) = self.rival_owner {
            Obstacle::OwnedBy(owner)
        } else if let Some(other) = self.other_wonder {
            Obstacle::AlreadyHas(other)
        } else if !self.resources.contains(self.wonder.cost().unwrap_or_default()) {
            Obstacle::Cost
        } else if self.level >= self.levels {
            Obstacle::Complete
        } else if !self.is_start {
            return Ok(None);
        } else if !Requirement::all_met_by(self.wonder.requirements(), &self.holdings)? {
            Obstacle::Requirements
        } else if self.ships_left == 0 {
            Obstacle::NoShip
        } else {
            return Ok(None);
        }))
    }

    pub fn check(&self) -> Result<()> {
        let Some(obstacle) = self.obstacle()? else { return Ok(()) };
        let (reason, why) = match obstacle {
            Obstacle::OwnedBy(owner) => (Reason::OwnedByOther, format!("seat {owner} owns it")),
            Obstacle::AlreadyHas(name) => {
                (Reason::AlreadyHasWonder, format!("already has the {name}"))
            }
            Obstacle::Cost => (Reason::Cost, check::joined(self.unpaid(), "; ")),
            Obstacle::Complete => (Reason::Complete, "its last level is built".into()),
            Obstacle::Requirements => (Reason::Requirements, self.unmet_in_words()?.join("; ")),
            Obstacle::NoShip => (Reason::NoShip, "needs 1 ship to mark it, has 0".into()),
        };
        let verb = if self.is_start { "start" } else { "add to" };
        let name = self.name;
        Err(Error::illegal(reason, format!("seat {} cannot {verb} the {name}: {why}", self.seat)))
    }

    /// The requirements that the seat misses. Only the first level has any.
    pub fn unmet(&self) -> Result<Vec<Shortfall>> {
        if self.is_start { self.wonder.unmet_by(&self.holdings) } else { Ok(Vec::new()) }
    }

    pub fn unmet_in_words(&self) -> Result<Vec<String>> {
        Ok(self.unmet()?.into_iter().map(|it| it.in_words(&self.holdings)).collect())
    }

    /// The requirements and then the resources that the seat lacks.
    pub fn shortfalls(&self) -> Result<Vec<Shortfall>> {
        Ok(self.unmet()?.into_iter().chain(self.unpaid()).collect())
    }

    fn unpaid(&self) -> impl Iterator<Item = Shortfall> {
        self.resources.shortfalls(self.wonder.cost().unwrap_or_default())
    }
}

/// Whether a seat wins on its own turn, given how many of its wonder's levels stand, and how
/// many of its rivals'.
pub(crate) fn wins(
    level: u32,
    levels: u32,
    mut rivals: impl Iterator<Item = u32>,
    has_points: bool,
) -> bool {
    level >= levels || (has_points && rivals.all(|rival| rival < level))
}
