//! The Python module. It converts arguments, calls the core and maps errors.

mod blackjack;
mod cards;
mod convert;
mod error;
mod learning;
mod locked;
mod matches;
mod options;
mod pictures;
mod plain;
mod playing;
mod record;
mod rummikub;
mod saving;
mod settlers;
mod warnings;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", parlour_core::VERSION)?;
    module.add_class::<pictures::Image>()?;
    module.add_class::<pictures::Picture>()?;
    module.add_function(wrap_pyfunction!(options::describe_options, module)?)?;
    module.add_class::<record::Record>()?;
    module.add_function(wrap_pyfunction!(playing::narrate, module)?)?;
    add_submodule(module, "blackjack", blackjack::fill)?;
    add_submodule(module, "cards", cards::fill)?;
    add_submodule(module, "learning", learning::fill)?;
    add_submodule(module, "rummikub", rummikub::fill)?;
    add_submodule(module, "settlers", settlers::fill)
}

fn add_submodule(
    parent: &Bound<'_, PyModule>,
    name: &str,
    fill: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let path = format!("parlour._native.{name}");
    let module = PyModule::new(parent.py(), &path)?;
    fill(&module)?;
    parent.setattr(name, &module)?;
    // An extension is no package, so `import` finds its submodules only here.
    parent.py().import("sys")?.getattr("modules")?.set_item(path, module)
}
