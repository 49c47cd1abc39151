//! The few SVG elements that every picture is made of.

use std::fmt::Display;

/// The colour of the table's cloth, as red, green and blue.
pub(crate) const FELT: [u8; 3] = [0x1b, 0x63, 0x45];

/// A filled rectangle, given as left, top, width and height.
pub(crate) fn rect(area: [impl Display; 4], corner_radius: u32, fill: &str) -> String {
    let [x, y, width, height] = area;
    let area = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
    format!(r#"<rect {area} rx="{corner_radius}" fill="{fill}"/>"#)
}

pub(crate) fn felt(width: u32, height: u32) -> String {
    let [red, green, blue] = FELT;
    rect([0, 0, width, height], 0, &format!("rgb({red},{green},{blue})"))
}

pub(crate) fn shape(path: &str, fill: &str) -> String {
    format!(r#"<path d="{path}" fill="{fill}"/>"#)
}

pub(crate) fn line(path: &str, color: &str, width: f64) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>"#)
}

pub(crate) fn transformed(transform: &str, body: &str) -> String {
    format!(r#"<g transform="{transform}">{body}</g>"#)
}

pub(crate) fn moved(x: impl Display, y: impl Display, body: &str) -> String {
    transformed(&format!("translate({x} {y})"), body)
}

/// The body, and its reflection in the line x = 0.
pub(crate) fn with_reflection(body: &str) -> String {
    format!("{body}{}", transformed("scale(-1 1)", body))
}
