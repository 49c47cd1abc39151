mod analysis;
mod chart;
mod counting;
mod hand;
mod money;
mod report;
mod rules;
mod simulation;
mod table;

use pyo3::prelude::*;
pub use rules::Rules;
pub use table::Table;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<analysis::Advice>()?;
    module.add_class::<analysis::Analysis>()?;
    module.add_class::<chart::Chart>()?;
    module.add_class::<counting::IndexSearch>()?;
    module.add_function(wrap_pyfunction!(counting::correlations, module)?)?;
    module.add_function(wrap_pyfunction!(counting::count_names, module)?)?;
    module.add_function(wrap_pyfunction!(counting::count_of, module)?)?;
    module.add_function(wrap_pyfunction!(counting::flashcard_notes, module)?)?;
    module.add_function(wrap_pyfunction!(counting::flashcards, module)?)?;
    module.add_class::<money::Money>()?;
    module.add_class::<report::CountResult>()?;
    module.add_class::<report::Report>()?;
    module.add_class::<simulation::Simulation>()?;
    module.add_function(wrap_pyfunction!(analysis::advise, module)?)?;
    module.add_function(wrap_pyfunction!(analysis::analyze, module)?)?;
    module.add_class::<hand::Hand>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<table::Table>()
}
