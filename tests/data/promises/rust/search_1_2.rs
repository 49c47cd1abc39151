//! A bot that looks one action ahead plays three strong ones, and the master reviews its game.

use parlour_core::settlers::{Action, Bot, Rules, Scenario, Table, review};
use parlour_core::{AnyGame, Record, Result, TurnBased};

fn mean_chance(guess: &Table, seat: usize, action: Action) -> Result<f64> {
    let mut total = 0.0;
    for (outcome, probability) in guess.outcomes(action)? {
        let mut after = guess.clone();
        after.act_with(seat, action, outcome)?;
        total += probability * after.win_chances(Some(seat))?[seat];
    }
    Ok(total)
}

fn search(table: &Table, seat: usize) -> Result<Action> {
    let (guess, mut best) = (table.guess(Some(seat), Some(1))?, (Action::EndTurn, -1.0));
    for action in guess.legal_actions(seat)? {
        let chance = mean_chance(&guess, seat, action)?;
        if chance > best.1 {
            best = (action, chance);
        }
    }
    Ok(best.0)
}

fn main() -> Result<()> {
    let rules = Rules::default().with(|rules| rules.scenario = Scenario::Classic)?;
    let mut table = Table::new(4, rules, Some(1))?;
    let mut record = Record::new(table.clone())?;
    while let Some(seat) = table.current_player() {
        let action =
            if seat == 0 { search(&table, 0) } else { table.bot_action(seat, Bot::Strong) }?;
        table.act(seat, action)?;
        record.act(seat, &action.to_string(), None)?;
    }
    println!("Seat {} wins", table.winner().unwrap_or_default());
    println!("{}", review(&record, 0)?);

    if let AnyGame::Settlers(halfway) = record.at(record.len() / 2)? {
        let shares = halfway.rollouts(Some(0), Bot::Simple, 100, 1, None)?;
        println!("Halfway, seat 0 won {:.2} of its rollouts", shares[0]);
    }
    Ok(())
}
