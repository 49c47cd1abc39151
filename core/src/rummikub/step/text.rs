//! A step in words. A piece comes from the rack unless it is called loose.

use std::fmt;

use super::{Sources, Step, StepKind};
use crate::rummikub::bag::Bag;
use crate::rummikub::{Meld, MeldKind, Piece};

impl fmt::Display for Sources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.loose.is_empty(), self.rack.is_empty()) {
            (true, _) => write!(f, "{}", self.rack),
            (false, true) => write!(f, "the loose {}", self.loose),
            (false, false) => write!(f, "{} and the loose {}", self.rack, self.loose),
        }
    }
}

impl Sources {
    fn is_empty(&self) -> bool {
        self.rack.is_empty() && self.loose.is_empty()
    }

    /// These pieces' own sources, and the rest.
    fn divide(self, pieces: &Bag) -> (Self, Self) {
        let rack = self.rack.shared_with(pieces);
        let loose = self.loose.shared_with(&pieces.minus(&rack));
        (
            Self { rack, loose },
            Self { rack: self.rack.minus(&rack), loose: self.loose.minus(&loose) },
        )
    }

    /// The words after a lead-in such as " with ", or none if there are no pieces.
    fn after(&self, lead_in: &str) -> String {
        if self.is_empty() { String::new() } else { format!("{lead_in}{self}") }
    }
}

fn pronoun(pieces: &Bag) -> &'static str {
    if pieces.len() == 1 { "it" } else { "them" }
}

/// Shows the result where the words alone leave a joker's place in doubt.
fn making(before: Option<&Meld>, after: &Meld) -> String {
    let jokers = |meld: &Meld| Bag::of(meld.pieces()).count(Piece::JOKER);
    let is_plain = before.is_some_and(|old| {
        let is_intact = after.pieces().windows(old.pieces().len()).any(|it| it == old.pieces());
        is_intact && jokers(old) == jokers(after)
    });
    match after.has_joker() && after.kind() == MeldKind::Run && !is_plain {
        true => format!(", making {after}"),
        false => String::new(),
    }
}

impl Step {
    /// What becomes of the pieces that come out of the meld, and of the others that are added.
    fn destination(&self, out: &Bag, added: Sources) -> String {
        let it = pronoun(out);
        match (&self.other_before, &self.other_after) {
            (_, None) => format!("set {it} aside"),
            (None, Some(new)) => format!("lay {it}{}{}", added.after(" with "), making(None, new)),
            (Some(old), Some(new)) => {
                format!("add {it}{} to {old}{}", added.after(" with "), making(Some(old), new))
            }
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(f)?;
        self.exchanged.map_or(Ok(()), |piece| {
            write!(f, "; then exchange its {piece} for another {piece}, to keep the joker rule")
        })
    }
}

impl Step {
    fn describe(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sources = self.sources();
        let (old, new) = match (&self.before, &self.after) {
            (Some(old), Some(new)) => (old, new),
            (Some(old), None) => return write!(f, "Break up {old}"),
            (None, Some(new)) if sources.loose.is_empty() => {
                return write!(f, "Lay {new} from the rack");
            }
            (None, Some(new)) if sources.rack.is_empty() => {
                return write!(f, "Lay the loose {new}");
            }
            (None, Some(new)) => {
                let Sources { rack, loose } = sources;
                return write!(f, "Lay the loose {loose} with {rack}{}", making(None, new));
            }
            (None, None) => return Ok(()),
        };
        let out = Bag::of(old.pieces()).minus(&Bag::of(new.pieces()));
        match (self.kind, &self.other_before, &self.other_after) {
            (StepKind::Leave, ..) => write!(f, "Leave {old}"),
            (StepKind::Take, ..) => {
                write!(f, "Take {out} from {old}, and {}", self.destination(&out, sources))
            }
            (StepKind::SwapJoker, ..) => {
                let put_in = Bag::of(new.pieces()).minus(&Bag::of(old.pieces()));
                let (put_in, added) = sources.divide(&put_in);
                let then = self.destination(&out, added);
                match out.count(Piece::JOKER) {
                    0 => write!(f, "Take {out} from {old} by putting {put_in} there, and {then}"),
                    _ => write!(f, "Free the joker in {old} with {put_in}, and {then}"),
                }
            }
            (StepKind::Split, _, Some(other)) => {
                write!(f, "Split {old} into {new} and {other}{}", sources.after(" by adding "))?;
                match self.set_aside[..] {
                    [] => Ok(()),
                    _ => write!(f, ", and set {} aside", Bag::of(&self.set_aside)),
                }
            }
            (StepKind::Join, Some(other), _) => {
                write!(f, "Join {old} to {other}{}", sources.after(" with "))
            }
            _ => write!(f, "Add {sources} to {old}{}", making(Some(old), new)),
        }
    }
}
