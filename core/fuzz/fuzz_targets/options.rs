//! Options that are read, and saved analyses and simulations, can be run. These are slow to load,
//! so they are kept out of the `saves` target.

#![no_main]

use std::sync::LazyLock;

use parlour_core::blackjack::{
    Analysis, IndexOptions, Report, Rules, Simulation, SimulationOptions, find_indices,
};
use parlour_core::cards::{CardImageFactory, SheetOptions, art};
use parlour_core::{Image, Saved, rummikub};

const CHART: &str = include_str!("../../../tests/data/textbook_chart.csv");
static SHEET: LazyLock<Image> = LazyLock::new(|| art::back().render(2.0).unwrap());

fn simulate(rules: &Rules, mut options: SimulationOptions) {
    options.rounds = options.rounds.min(2000);
    options.strategy.get_or_insert_with(|| CHART.parse().unwrap());
    if let Ok(simulation) = Simulation::new(rules, options) {
        let report = simulation.run(Some(1)).unwrap();
        assert!(report.ev().is_finite() && report.std_error().is_finite());
        assert_eq!(Report::from_json(&report.to_json()).as_ref(), Ok(&report));
        _ = report.best_bets(12).map(|bets| report.with_bets(bets).unwrap());
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(options) = SheetOptions::parse(text)
        && let Ok(factory) = CardImageFactory::with_options(SHEET.clone(), options)
    {
        _ = (factory.warnings(), factory.all_images(), factory.back());
    }
    _ = rummikub::Rules::default().with_options(text);
    if let Ok(rules) = Rules::default().with_options(text) {
        assert_eq!(Rules::from_json(&rules.to_json()), Ok(rules));
        simulate(&rules, SimulationOptions::default());
    }
    if let Ok(options) = SimulationOptions::parse(text) {
        simulate(&Rules::default().with(|it| it.decks = 1).unwrap(), options);
    }
    if let Ok(mut options) = IndexOptions::parse(text) {
        options.rounds = options.rounds.min(10_000);
        _ = find_indices(&Rules::default().with(|it| it.decks = 1).unwrap(), options, Some(1));
    }
    if let Ok(simulation) = Simulation::from_json(text) {
        simulation.run_chunks(0..1, Some(1)).unwrap();
    }
    if let Ok(analysis) = Analysis::from_json(text) {
        assert!(analysis.ev().abs() <= 8.0);
        assert_eq!(analysis.chart().to_string().parse(), Ok(analysis.chart()));
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    parlour_fuzz::mutate_json(data, size, max_size, seed)
});
