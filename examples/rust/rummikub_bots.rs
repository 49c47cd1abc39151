//! Chooses among moves under the strict joker rule, then enters a bot of our own in a match:
//! `cargo run --example rummikub_bots`.

use parlour_core::Result;
use parlour_core::matches::{Entry, Match};
use parlour_core::rummikub::{Action, Bot, Game, JokerRule, Position, Rules, SolveOptions, View};

/// Opens, and then draws until it can play its whole rack or the pool is empty.
fn hoarder(view: &View) -> Result<Action> {
    let opened = view.has_opened[view.current_player];
    let position = Position::new(view.rack.clone(), &view.table);
    let best = position.solve(&SolveOptions::default().with_opened(opened))?;
    let waits = opened && !best.rack().is_empty() && view.pool_size > 0;
    Ok(if waits || best.played().is_empty() { Action::Draw } else { Action::leaving(best.table()) })
}

fn main() -> Result<()> {
    let strict = Rules::default().with(|rules| rules.joker_rule = JokerRule::Replace)?;
    let options = SolveOptions::default().with_rules(strict).with_keep("j".parse()?);
    for choice in Position::parse("r2 r6 b9 b10 j", "r3 r4 r5 j")?.moves(&options, 3)? {
        println!("{choice}");
    }

    let entries = vec![Entry::Own("hoarder".into()), Entry::BuiltIn(Bot::Solver)];
    let mut contest = Match::<Game>::new(entries, Rules::default(), 20, 1)?;
    while contest.advance(None)?.is_some() {
        contest.act(hoarder(&contest.view()?)?)?;
    }
    println!("The hoarder wins {} of 20", contest.standings()[0].wins);
    Ok(())
}
