//! Keyword options, read through the core's one description of each.

use parlour_core::options::Options;
use parlour_core::{Reason, blackjack, cards, rummikub, settlers};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{Text, invalid};
use crate::error::{Error, Result};
use crate::plain;

/// Describes each option of "blackjack_rules", "rummikub_rules", "settlers_rules", "solver",
/// "simulation", "indices" or "sheet", for building a form or a command line.
#[pyfunction]
pub fn describe_options(py: Python<'_>, topic: Text) -> Result<Bound<'_, PyAny>> {
    let topics = [
        ("blackjack_rules", blackjack::RuleOptions::descriptions()),
        ("rummikub_rules", rummikub::RuleOptions::descriptions()),
        ("settlers_rules", settlers::RuleOptions::descriptions()),
        ("solver", rummikub::SolveOptions::descriptions()),
        ("simulation", blackjack::SimulationOptions::descriptions()),
        ("indices", blackjack::IndexOptions::descriptions()),
        ("sheet", cards::SheetOptions::descriptions()),
    ];
    let Some((_, options)) = topics.iter().find(|(name, _)| *name == &*topic) else {
        let names = topics.map(|(name, _)| name).join(", ");
        return Err(invalid(Reason::UnknownChoice, format!("the topic must be one of {names}")));
    };
    plain::write(py, options)
}

/// An unknown name or a wrong type is a `TypeError`, as it is for any other argument.
pub fn set(options: &mut impl Options, name: &str, value: &Bound<'_, PyAny>) -> Result<()> {
    let value = plain::read(value).map_err(|error| match error {
        Error::Python(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            PyTypeError::new_err(format!("{name}: {}", error.value(value.py()))).into()
        }
        error => error,
    })?;
    options.set(name, &value).map_err(|error| match error.reason() {
        Reason::BadJson => PyTypeError::new_err(error.to_string()).into(),
        _ => error.into(),
    })
}

pub fn with_keywords<T: Options>(
    mut options: T,
    keywords: Option<&Bound<'_, PyDict>>,
) -> Result<T> {
    for (name, value) in keywords.into_iter().flatten() {
        set(&mut options, &name.extract::<Text>()?, &value)?;
    }
    Ok(options)
}

/// The options that arguments give in order, and then those that keywords name.
pub fn from_arguments<T: Options>(
    arguments: &Bound<'_, PyTuple>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> Result<T> {
    let (mut options, most) = (T::default(), T::descriptions().len());
    if arguments.len() > most {
        return Err(PyTypeError::new_err(format!("there are only {most} options")).into());
    }
    for (option, value) in T::descriptions().iter().zip(arguments) {
        if keywords.map_or(Ok(false), |keywords| keywords.contains(option.name))? {
            return Err(PyTypeError::new_err(format!("{} is given twice", option.name)).into());
        }
        set(&mut options, option.name, &value)?;
    }
    with_keywords(options, keywords)
}

/// A `repr` of rules that names only the options that differ from the defaults.
pub fn rules_repr<T: Options>(py: Python<'_>, options: &T) -> Result<String> {
    let mut changed = Vec::new();
    for (option, value) in T::descriptions().iter().zip(options.to_map().values()) {
        if *value != option.default {
            changed.push(format!("{}={}", option.name, plain::write(py, value)?.repr()?));
        }
    }
    Ok(format!("Rules({})", changed.join(", ")))
}

/// The methods that every game's `Rules` has. `parlour._options` adds an attribute for each option.
macro_rules! rules_methods {
    ($core:ty) => {
        #[pyo3::pymethods]
        impl Rules {
            /// These rules with some options changed.
            #[pyo3(signature = (**options))]
            fn replace(&self, options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
                Ok(Self(<$core>::new($crate::options::with_keywords(*self.0, options)?)?))
            }

            /// Every option, by name.
            fn to_dict<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
                $crate::plain::write(py, &*self.0)
            }

            fn __repr__(&self, py: Python<'_>) -> Result<String> {
                $crate::options::rules_repr(py, &*self.0)
            }
        }
    };
}
pub(crate) use rules_methods;
