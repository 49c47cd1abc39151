//! Reads the notation for requirements.

use strum::VariantArray;

use crate::settlers::items::{Location, NodeList, Requirement, RequirementKind};
use crate::{Error, Reason, Result, check};

const MAX_SPEC_BYTES: usize = 1000;

pub(super) fn list(spec: &str) -> Result<Vec<Requirement>> {
    let mut parser = Parser::new(spec)?;
    if spec.is_empty() {
        return Ok(Vec::new());
    }
    let mut requirements = vec![parser.requirement()?];
    while parser.skip(',') {
        requirements.push(parser.requirement()?);
    }
    parser.finish("a comma or the end")?;
    Ok(requirements)
}

pub(super) fn one(text: &str) -> Result<Requirement> {
    let mut parser = Parser::new(text)?;
    let requirement = parser.requirement()?;
    parser.finish("the end of a single requirement")?;
    Ok(requirement)
}

/// Only ASCII is ever passed over, so `position` counts bytes and characters alike.
struct Parser<'a> {
    spec: &'a str,
    position: usize,
}

impl<'a> Parser<'a> {
    fn new(spec: &'a str) -> Result<Self> {
        check::at_most("the requirements text", spec.len(), MAX_SPEC_BYTES, "bytes")?;
        Ok(Self { spec, position: 0 })
    }

    fn requirement(&mut self) -> Result<Requirement> {
        let count = self.count()?;
        let kind = RequirementKind::VARIANTS.iter().copied().find(|kind| self.skip(kind.letter()));
        let kind = kind.ok_or_else(|| self.expected("S, C, V or L"))?;
        let is_piece = matches!(kind, RequirementKind::Settlements | RequirementKind::Cities);
        let location = if is_piece && self.skip('@') { Some(self.location()?) } else { None };
        Ok(Requirement { kind, count, location })
    }

    fn count(&mut self) -> Result<u32> {
        let rest = &self.spec[self.position..];
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Ok(1);
        }
        let count = rest[..digits].parse().ok().filter(|&count| count <= check::MAX_COUNT);
        let count = count.ok_or_else(|| self.expected("a count up to 2147483647"))?;
        self.position += digits;
        Ok(count)
    }

    fn location(&mut self) -> Result<Location> {
        if self.skip('P') {
            return Ok(Location::Port);
        }
        if !self.skip('N') {
            return Err(self.expected("P or N1 to N9"));
        }
        let number = (1..=9).find(|number| self.skip(char::from(b'0' + number)));
        number.map(|n| Location::Nodes(NodeList(n))).ok_or_else(|| self.expected("1 to 9"))
    }

    fn skip(&mut self, wanted: char) -> bool {
        let found = self.spec[self.position..].starts_with(wanted);
        self.position += usize::from(found);
        found
    }

    fn finish(&self, wanted: &str) -> Result<()> {
        if self.position == self.spec.len() { Ok(()) } else { Err(self.expected(wanted)) }
    }

    fn expected(&self, wanted: &str) -> Error {
        let (spec, position) = (check::quoted(self.spec), self.position);
        let next = self.spec[position..].chars().next();
        let found = next.map_or("the end".into(), |c| format!("{c:?}"));
        let message =
            format!("requirements {spec}: expected {wanted} at position {position}, found {found}");
        Error::invalid(Reason::BadRequirement, message).at(position)
    }
}
