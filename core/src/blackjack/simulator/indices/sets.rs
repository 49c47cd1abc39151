//! The published sets of index plays, and the games that they do not fit.

use super::{IndexPlay, Source};
use crate::blackjack::allowed::Holding;
use crate::blackjack::strategy::Play;
use crate::blackjack::total::{ACE, TEN};
use crate::blackjack::{Count, Rules, Surrender};
use crate::{Concern, Warning, check};

const SETS: [(&str, &str); 2] = [
    (
        "illustrious-18",
        "insure at 3; 16 v T: S at 0 else H; 15 v T: S at 4 else H; T,T v 5: P at 5 else S; \
         T,T v 6: P at 4 else S; 10 v T: D at 4 else H; 12 v 3: S at 2 else H; \
         12 v 2: S at 3 else H; 11 v A: D at 1 else H; 9 v 2: D at 1 else H; \
         10 v A: D at 4 else H; 9 v 7: D at 3 else H; 16 v 9: S at 5 else H; \
         13 v 2: S at -1 else H; 12 v 4: S at 0 else H; 12 v 5: S at -2 else H; \
         12 v 6: S at -1 else H; 13 v 3: S at -2 else H",
    ),
    ("fab-4", "14 v T: R at 3; 15 v T: R at 0; 15 v 9: R at 2; 15 v A: R at 1"),
];

/// The plays of those sets that change when the dealer hits soft 17, as our finder gives them.
const UNDER_H17: [(&str, i32); 4] = [
    ("11 v A: D at 1 else H", 0),
    ("10 v A: D at 4 else H", 2),
    ("12 v 6: S at -1 else H", -3),
    ("15 v A: R at 1", -1),
];

pub(super) fn named(name: &str) -> Option<Vec<IndexPlay>> {
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '-', '_'], "");
    let name = plain(name).replace("i18", "illustrious18");
    SETS.iter().find(|set| plain(set.0) == name).map(|set| plays_of(set.1))
}

fn plays_of(set: &str) -> Vec<IndexPlay> {
    let play = |text: &str| text.parse::<IndexPlay>().expect("the sets are well formed");
    set.split("; ").map(|text| IndexPlay { source: Source::Set, ..play(text) }).collect()
}

/// Gives the plays of a named set their indices for these rules. Other plays stay as they are.
pub(in crate::blackjack::simulator) fn adjust(plays: &mut [IndexPlay], rules: &Rules) {
    for (text, index) in UNDER_H17.into_iter().filter(|_| rules.dealer_hits_soft_17) {
        let usual = plays_of(text)[0];
        let of_the_set = plays.iter_mut().filter(|it| it.source == Source::Set && **it == usual);
        of_the_set.for_each(|play| play.index = index);
    }
}

/// The plays to make. A published set loses those that these rules make wrong, while a play that
/// the user gave on its own is always kept.
pub(in crate::blackjack::simulator) fn fitted(
    given: &[IndexPlay],
    rules: &Rules,
    count: Option<Count>,
) -> (Vec<IndexPlay>, Vec<Warning>) {
    let (mut plays, mut warnings) = (given.to_vec(), Vec::new());
    adjust(&mut plays, rules);
    let for_another_count = |play: &IndexPlay| play.count().filter(|&it| Some(it) != count);
    if let Some((found, used)) = plays.iter().find_map(for_another_count).zip(count) {
        let message = format!("these index plays were found for {found}, and the count is {used}");
        warnings.push(Warning::new(Concern::OtherCount, message));
    }
    for (name, published) in SETS.map(|(name, set)| (name, plays_of(set))) {
        let mut adjusted = published.clone();
        adjust(&mut adjusted, rules);
        // The finder may arrive at the same plays for another count.
        let is_typed = |play| plays.iter().any(|it| *it == play && it.count().is_none());
        let is_given = |set: &Vec<_>| set.iter().copied().all(is_typed);
        let Some(set) = [adjusted, published].into_iter().find(is_given) else { continue };
        if count != Some(Count::HI_LO) {
            let message = format!("the indices of {name} are for Hi-Lo, and this is another count");
            warnings.push(Warning::new(Concern::OtherCount, message));
        }
        let wrong: Vec<_> = set.iter().filter(|play| why_wrong(play, rules).is_some()).collect();
        for &play in &wrong {
            if let Some(place) = plays.iter().position(|it| it == play) {
                plays.remove(place);
            }
        }
        if let Some(why) = wrong.first().and_then(|play| why_wrong(play, rules)) {
            let message = format!("{why}, so {name} leaves out {}", check::joined(wrong, "; "));
            warnings.push(Warning::new(Concern::PlaysLeftOut, message));
        }
    }
    let surrenders = |play: &&IndexPlay| play.change.is_some_and(|it| it.decides_surrender());
    if let Some(play) = plays.iter().find(surrenders).filter(|_| rules.surrender == Surrender::None)
    {
        let message =
            format!("these rules have no surrender, so plays like {play} never surrender");
        warnings.push(Warning::new(Concern::PlaysLeftOut, message));
    }
    let doubles =
        |play: &&IndexPlay| play.change.and_then(|it| it.named.play).is_some_and(Play::doubles);
    let cannot_double = |play: &&IndexPlay| {
        let hand = |total| Holding { total, first: TEN, cards: 2, hands: 1 };
        play.change.is_some_and(|it| !rules.allowed_draws(hand(it.row.total())).1)
    };
    if let Some(play) = plays.iter().filter(doubles).find(cannot_double) {
        let message =
            format!("these rules never double some hands, so plays like {play} have no effect");
        warnings.push(Warning::new(Concern::PlaysLeftOut, message));
    }
    if !rules.insurance && plays.iter().any(|play| play.change.is_none()) {
        let message = "these rules have no insurance, so the index for it is never used";
        warnings.push(Warning::new(Concern::PlaysLeftOut, message));
    }
    (plays, warnings)
}

/// The sets assume that the dealer has already peeked and found no blackjack.
fn why_wrong(play: &IndexPlay, rules: &Rules) -> Option<&'static str> {
    let change = play.change.filter(|change| matches!(change.up, ACE | TEN))?;
    if change.named.surrenders && rules.surrenders_early() {
        return Some("early surrender is worth more than the late kind");
    }
    let doubles = change.named.play.is_some_and(|play| play.doubles());
    (doubles && !rules.dealer_peeks && !rules.original_bets_only)
        .then_some("without a peek, a blackjack takes doubles too")
}
