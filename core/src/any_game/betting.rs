//! Betting and dealing at blackjack, as actions.

use strum::VariantArray;

use crate::blackjack::{Action, Cents, Event, MAX_CHIPS, Phase, Rules, SeatView, Table};
use crate::{Error, Reason, Result, check};

const STARTING_CHIPS: i64 = 100_000;

pub(super) fn seated_table(players: usize, rules: Rules, seed: Option<u64>) -> Result<Table> {
    let mut table = Table::new(rules, seed)?;
    let chips = rules.min_bet.saturating_mul(100).clamp(STARTING_CHIPS, MAX_CHIPS);
    for seat in 0..check::in_range("players", players, 1..=Table::SEATS)? {
        table.sit(&format!("Seat {seat}"), chips, Some(seat))?;
    }
    Ok(table)
}

/// The players who can cover a bet.
fn solvent(table: &Table) -> Vec<SeatView> {
    let players = table.view(None).into_iter().flat_map(|view| view.seats);
    players.filter(|player| player.chips + player.next_bet >= table.rules().min_bet).collect()
}

pub(super) fn seats_to_act(table: &Table) -> Vec<usize> {
    let mut players = solvent(table);
    players.sort_by_key(|player| player.next_bet > 0);
    players.iter().map(|player| player.seat).collect()
}

fn has_bets(table: &Table) -> bool {
    solvent(table).iter().any(|player| player.next_bet > 0)
}

fn smallest_bet(table: &Table) -> String {
    format!("bet {}", Cents(table.rules().min_bet))
}

/// Between rounds, a seat with no chips has nothing to decide.
fn player(table: &Table, seat: usize) -> Result<SeatView> {
    table.chips(seat)?;
    solvent(table).into_iter().find(|player| player.seat == seat).ok_or_else(|| {
        Error::illegal(Reason::NotEnoughChips, format!("seat {seat} cannot cover the smallest bet"))
    })
}

pub(super) fn legal_actions(table: &Table, seat: usize) -> Result<Vec<String>> {
    table.chips(seat)?;
    let deal = has_bets(table).then(|| "deal".into());
    let actions = [smallest_bet(table), "clear_bet".into()].into_iter().chain(deal);
    Ok(if player(table, seat).is_ok() { actions.collect() } else { Vec::new() })
}

pub(super) fn default_action(table: &Table, seat: usize) -> Result<String> {
    player(table, seat)?;
    Ok(if has_bets(table) { "deal" } else { "clear_bet" }.into())
}

pub(super) fn bot_action(table: &Table, seat: usize, bot: Option<&str>) -> Result<String> {
    if let Some(other) = bot.filter(|name| !name.trim().eq_ignore_ascii_case("exact")) {
        let message = format!("blackjack's one bot is exact, not {}", check::quoted(other));
        return Err(Error::invalid(Reason::UnknownChoice, message));
    }
    Ok(match table.phase() {
        Phase::Betting if player(table, seat)?.next_bet > 0 => "deal".into(),
        Phase::Betting => smallest_bet(table),
        _ => table.advise(seat)?.best.to_string(),
    })
}

pub(super) fn act(table: &mut Table, seat: usize, action: &str) -> Result<Vec<Event>> {
    check::at_most("the action", action.len(), 1000, "bytes")?;
    match action.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["bet", amount] => table.bet(seat, amount.parse::<Cents>()?.0).map(|()| Vec::new()),
        ["clear_bet"] => table.clear_bet(seat).map(|()| Vec::new()),
        ["deal"] if table.phase() == Phase::Betting => {
            player(table, seat).and_then(|_| table.deal())
        }
        ["deal"] => table.deal(),
        _ => table.act(seat, action.parse().map_err(|_| unreadable(action))?),
    }
}

fn unreadable(action: &str) -> Error {
    let (action, plays) = (check::quoted(action), check::joined(Action::VARIANTS, ", "));
    let message = format!(
        "cannot read {action}: an action is like \"bet 10\", or one of clear_bet, deal, {plays}"
    );
    Error::invalid(Reason::BadAction, message)
}
