mod hand;
mod rules;
mod table;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<hand::Hand>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<table::Table>()
}
