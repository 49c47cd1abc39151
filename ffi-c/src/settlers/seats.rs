use std::ffi::c_char;

use parlour_core::settlers::{Answer, Resources, SeatView};

use super::resources::ParlourResources;
use super::view::{ParlourSettlersView, card_codes};
use crate::boundary::{Outcome, Output, answer, bad_enum, get, lines, no_seat, raw, seat_number};
use crate::common::{ParlourIntList, ParlourStatus};
use crate::pointers::Out;

/// A kind of piece on a Settlers board.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum ParlourSettlersPiece {
    Settlement = 0,
    City = 1,
    Road = 2,
    Ship = 3,
}

/// Where a seat stands on the open offer.
#[repr(i32)]
pub enum ParlourSettlersStance {
    /// No offer is open, or the seat has not answered yet.
    None = 0,
    /// It made the offer, or has answered with terms of its own.
    Offer = 1,
    Accept = 2,
    Decline = 3,
}

/// What everyone can see of one seat at a Settlers table.
#[repr(C)]
pub struct ParlourSettlersSeat {
    /// Those on cards count only in the seat's own view, until the game is over.
    pub points: i32,
    pub resource_count: i32,
    /// Its development cards, the new ones included.
    pub card_count: i32,
    /// How many of those it bought in this turn.
    pub new_card_count: i32,
    /// The length of its longest route.
    pub route: i32,
    /// The index of its wonder, or -1.
    pub wonder: i32,
    /// How many levels of that wonder stand.
    pub level: i32,
    /// How many cards it must still discard or take, as the phase says.
    pub pending: i32,
    pub stance: ParlourSettlersStance,
}

fn seat_in(view: Option<&ParlourSettlersView>, seat: i32) -> Outcome<&SeatView> {
    Ok(get(view)?.seats.get(seat_number(seat)?).ok_or_else(|| no_seat(seat))?)
}

/// The seat's stance, and what it would give and get.
fn bargain(
    view: Option<&ParlourSettlersView>,
    seat: i32,
) -> Outcome<(ParlourSettlersStance, [Resources; 2])> {
    use ParlourSettlersStance as Stance;

    let (answer, view) = (seat_in(view, seat)?.answer, get(view)?);
    Ok(match (answer, view.offer) {
        (Some(Answer::Counter(terms)), _) => (Stance::Offer, [terms.give(), terms.get()]),
        (Some(Answer::Accept), Some(offer)) => (Stance::Accept, [offer.get(), offer.give()]),
        (Some(_), _) => (Stance::Decline, Default::default()),
        (None, Some(offer)) if view.turn == seat as usize => {
            (Stance::Offer, [offer.give(), offer.get()])
        }
        (None, _) => (Stance::None, Default::default()),
    })
}

/// A seat's figures.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_seat(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourSettlersSeat>,
) -> ParlourStatus {
    answer(out, || {
        let seen = seat_in(view, seat)?;
        Ok(ParlourSettlersSeat {
            points: seen.points.into_c(),
            resource_count: seen.resource_count.into(),
            card_count: seen.card_count.into_c(),
            new_card_count: seen.new_card_count.into_c(),
            route: seen.route.into_c(),
            wonder: seen.wonder.into_c(),
            level: seen.level.into_c(),
            pending: seen.pending.into(),
            stance: bargain(view, seat)?.0,
        })
    })
}

/// Where a seat's pieces of one kind are, one node or edge to a line.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_pieces(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    piece: raw::ParlourSettlersPiece,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    use ParlourSettlersPiece::{City, Road, Settlement, Ship};

    answer(out, || {
        let seen = seat_in(view, seat)?;
        match [Settlement, City, Road, Ship].into_iter().find(|&kind| kind as i32 == piece) {
            Some(Settlement) => Ok(lines(&seen.settlements)),
            Some(City) => Ok(lines(&seen.cities)),
            Some(Road) => Ok(lines(&seen.roads)),
            Some(Ship) => Ok(lines(&seen.ships)),
            None => Err(bad_enum("ParlourSettlersPiece", piece)),
        }
    })
}

/// The cards that a seat has played, each a ParlourDevelopmentCard.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_played(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourIntList>,
) -> ParlourStatus {
    answer(out, || Ok(card_codes(&seat_in(view, seat)?.played)))
}

/// How many of each resource a seat gives the bank for one card.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_rates(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(seat_in(view, seat)?.rates))
}

/// The resources that everyone can tell a seat holds. That is all of them, until it robs or is robbed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_known_resources(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(seat_in(view, seat)?.known_resources))
}

/// What a seat would give in the trade that it has offered or accepted; otherwise nothing.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_would_give(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(bargain(view, seat)?.1[0]))
}

/// What it would get in that trade.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_settlers_view_get_would_get(
    view: Option<&ParlourSettlersView>,
    seat: i32,
    out: Out<ParlourResources>,
) -> ParlourStatus {
    answer(out, || Ok(bargain(view, seat)?.1[1]))
}
