//! How well a count's tags follow what each card really does to the game.

use serde::Serialize;

use super::{Count, SideCount};
use crate::Result;
use crate::blackjack::total::{ACE, TEN};
use crate::blackjack::{Analysis, Rules};

/// A count's correlations with the effects of removing each card. 1 is perfect.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Efficiency {
    /// With the effects on the value of a round. A side count improves this one.
    pub betting: f64,
    /// With the effects on the value of insurance.
    pub insurance: f64,
}

/// Works out the effects of removal for these rules, and correlates the count's tags with them.
///
/// ```
/// use parlour_core::blackjack::{Count, Rules, efficiency};
///
/// let hi_lo = efficiency(Count::HI_LO, &Rules::default(), None)?;
/// assert_eq!(format!("{:.2} {:.2}", hi_lo.betting, hi_lo.insurance), "0.96 0.76");
/// # Ok::<(), parlour_core::Error>(())
/// ```
///
/// # Errors
/// If every tag is the same, or the side count would change nothing.
pub fn efficiency(
    count: Count,
    rules: &Rules,
    side_count: Option<SideCount>,
) -> Result<Efficiency> {
    count.check_varies()?;
    let (tags, mut betting_tags) = (count.points(), count.points());
    if let Some(side_count) = side_count {
        side_count.check(count)?;
        betting_tags[ACE] = tags[TEN];
    }
    let effects = Analysis::new(rules, None, None)?.effects_of_removal(None)?;
    // Insurance cares only whether the hole card is a ten.
    let on_insurance = std::array::from_fn(|value| f64::from(value != TEN));
    Ok(Efficiency {
        betting: correlation(betting_tags, effects),
        insurance: correlation(tags, on_insurance),
    })
}

/// Over the thirteen ranks, four of which are tens.
fn correlation(one: [f64; 10], other: [f64; 10]) -> f64 {
    let centred = |values: [f64; 10]| {
        let ranks: [f64; 13] = std::array::from_fn(|rank| values[rank.min(TEN)]);
        ranks.map(|it| it - ranks.iter().sum::<f64>() / 13.0)
    };
    let product = |a: [f64; 13], b: [f64; 13]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (centred(one), centred(other));
    product(one, other) / (product(one, one) * product(other, other)).sqrt().max(f64::MIN_POSITIVE)
}
