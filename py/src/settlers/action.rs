use parlour_core::settlers as core;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::resources::Resources;
use super::topology::name_of;
use crate::convert::{Int, Text};
use crate::error::Result;
use crate::saving::Reduced;

/// An action with its parts, which are None where it has none. It prints as its text.
///
/// Make one with `parse`, or from its words, like Action("road", (0x405, 0x406)) or Action("rob", 1).
#[pyclass(module = "parlour.settlers", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Action(pub core::Action);

pub fn read_action(action: &Bound<'_, PyAny>) -> Result<core::Action> {
    match action.cast::<Action>() {
        Ok(typed) => Ok(typed.get().0),
        Err(_) => Ok(action.extract::<Text>()?.parse()?),
    }
}

#[pymethods]
impl Action {
    #[new]
    #[pyo3(signature = (kind, *parts))]
    fn new(kind: Text, parts: &Bound<'_, PyTuple>) -> Result<Self> {
        let mut words = vec![kind.0];
        for part in parts {
            let has_count = ["wonder", "rob", "confirm", "trade", "offer"]
                .iter()
                .any(|it| words[0].eq_ignore_ascii_case(it));
            let count = part.extract::<Int>().ok().filter(|_| has_count);
            words.push(count.map_or_else(|| name_of(&part), |count| Ok(count.0.to_string()))?);
        }
        Ok(Self(words.join(" ").parse()?))
    }

    /// Reads text like "road 0x405-0x406", in any letter case.
    #[staticmethod]
    fn parse(text: Text) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    /// Its first word, such as "road".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.parts().kind
    }

    /// Where a piece, the robber or the pirate goes.
    #[getter]
    fn place(&self) -> Option<String> {
        self.0.parts().place.map(|it| it.to_string())
    }

    /// Where a ship that moves comes from.
    #[getter]
    fn origin(&self) -> Option<String> {
        self.0.parts().origin.map(|it| it.to_string())
    }

    /// The resource that is named, discarded or taken, or that the bank is given.
    #[getter]
    fn resource(&self) -> Option<String> {
        self.0.parts().resource.map(|it| it.to_string())
    }

    /// The resource that the bank is asked for.
    #[getter]
    fn wanted(&self) -> Option<String> {
        self.0.parts().wanted.map(|it| it.to_string())
    }

    /// The seat, the wonder's index, or the rate of a trade that names one.
    #[getter]
    fn number(&self) -> Option<u8> {
        self.0.parts().number
    }

    /// What an offer would give.
    #[getter]
    fn give(&self) -> Option<Resources> {
        self.0.parts().give.map(Resources)
    }

    /// What an offer would get.
    #[getter(get)]
    fn gets(&self) -> Option<Resources> {
        self.0.parts().get.map(Resources)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Action.parse('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.0.to_string(),)))
    }
}
