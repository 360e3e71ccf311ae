//! `mankala._native`, the compiled part of the Python package. `python/mankala` is the rest.
//! Comments on Python's classes and methods are their docstrings.

mod batch;
mod dataset;
mod engine;
mod errors;
mod journal;
mod position;
mod record;
mod waiting;

/// The compiled part of Mankala. Import from `mankala`, not from here.
#[pyo3::pymodule]
mod _native {
    use mankala_coach::Level;
    use mankala_rules::Rules;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        dataset::sample,
        engine::Engine,
        errors::{message, set_language},
        journal::Journal,
        position::Position,
        record::{Record, read_records},
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("RULES", PyTuple::new(py, Rules::combinations().map(Rules::name))?)?;
        module.add("LEVELS", PyTuple::new(py, Level::NAMES)?)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
