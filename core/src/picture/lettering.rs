//! Letters and digits as strokes, so that no picture depends on a font.

/// The height of a glyph's centre line, in the units of [`glyph`].
const GLYPH_HEIGHT: f64 = 20.0;
const GAP: f64 = 2.6;
const SMALL_CAPITAL: f64 = 0.76;

/// A style of writing. It has the digits, A to Z, a to z as small capitals, and `, - + . / : '`.
/// Any other character leaves a space.
#[derive(Clone, Copy)]
pub(crate) struct Lettering<'a> {
    /// The height of a capital, ink included.
    pub size: f64,
    /// The thickness of the stroke as a share of the size: 0.12 is regular and 0.2 bold.
    pub weight: f64,
    /// Narrows the letters when it is below 1.
    pub stretch: f64,
    pub color: &'a str,
}

impl Lettering<'_> {
    /// One line of text with its middle at this point.
    pub fn centered(&self, text: &str, x: f64, y: f64) -> String {
        let (left, unit) = (x - self.width(text) / 2.0, self.unit());
        let (pen, baseline) = (self.pen(), y + unit * GLYPH_HEIGHT / 2.0);
        let mut at = pen / 2.0;
        let mut paths = String::new();
        for (scale, width, path) in text.chars().map(scaled_glyph) {
            if !path.is_empty() {
                let (top, pen) = (-GLYPH_HEIGHT * scale, pen / scale);
                let place = format!("matrix({scale} 0 0 {scale} {at:.2} {top:.2})");
                paths +=
                    &format!(r#"<path transform="{place}" stroke-width="{pen:.2}" d="{path}"/>"#);
            }
            at += width * scale + pen + GAP;
        }
        let across = unit * self.stretch;
        let place = format!("matrix({across:.4} 0 0 {unit:.4} {left:.2} {baseline:.2})");
        let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
        format!(r#"<g transform="{place}" fill="none" stroke="{}" {ends}>{paths}</g>"#, self.color)
    }

    /// How wide the text's ink is.
    pub fn width(&self, text: &str) -> f64 {
        let advance = |(scale, width, _)| width * scale + self.pen() + GAP;
        let units: f64 = text.chars().map(scaled_glyph).map(advance).sum();
        (units - GAP).max(0.0) * self.unit() * self.stretch
    }

    fn unit(&self) -> f64 {
        self.size * (1.0 - self.weight) / GLYPH_HEIGHT
    }

    fn pen(&self) -> f64 {
        self.size * self.weight / self.unit()
    }
}

fn scaled_glyph(character: char) -> (f64, f64, &'static str) {
    let (width, path) = glyph(character.to_ascii_uppercase());
    (if character.is_ascii_lowercase() { SMALL_CAPITAL } else { 1.0 }, width, path)
}

/// The width and the centre line, from the top at 0 to the baseline at 20.
fn glyph(character: char) -> (f64, &'static str) {
    match character {
        '0' => (12.0, "M6 0C1.5 0 0 4 0 10S1.5 20 6 20S12 16 12 10S10.5 0 6 0Z"),
        '1' => (4.5, "M0 3.5L4.5 0V20"),
        '2' => (12.0, "M.5 5C.5-1.6 11.5-1.7 11.5 5.2C11.5 10.5 2 13.5 .5 20H12"),
        '3' => {
            (12.0, "M.8 3.5C3-2 11.2-1 11.2 4.7Q11 9.4 5.5 9.4Q12 9.4 12 14.6C12 21.4 2 22 0 16")
        }
        '4' => (13.0, "M10 20V0H9L0 14.5H13"),
        '5' => (12.0, "M11 0H2.2L1 9.5C4.5 6 12 7 12 13.6C12 21.5 1.8 21.7 .2 16.4"),
        '6' => (12.0, "M10.5 2C7-2 0-.5 0 11Q0 20 6 20Q12 20 12 13.8C12 6 .5 6 .2 13.5"),
        '7' => (12.0, "M0 0H12C8 6 5 12 4.2 20"),
        '8' => (12.0, "M6 9.3C-1 9.3-1 0 6 0S13 9.3 6 9.3C-2 9.3-2 20 6 20S14 9.3 6 9.3Z"),
        '9' => (12.0, "M1.5 18C5 22 12 20.5 12 9Q12 0 6 0Q0 0 0 6.2C0 14 11.5 14 11.8 6.5"),
        'A' => (15.0, "M0 20L7.5 0L15 20M2.4 14.2H12.6"),
        'B' => (12.0, "M0 9.5H6C13 9.5 13 0 6 0H0V20H6C14 20 14 9.5 6 9.5"),
        'C' => (13.5, "M13.5 3.5C10-2.5 0-1 0 10S10 22.5 13.5 16.5"),
        'D' => (13.0, "M0 0V20H4C16 20 16 0 4 0Z"),
        'E' => (11.0, "M11 0H0V20H11M0 9.7H9"),
        'F' => (11.0, "M11 0H0V20M0 10H9"),
        'G' => (14.0, "M13.5 3.5C10-2.5 0-1 0 10C0 23 14 23 14 13V11H8"),
        'H' => (13.0, "M0 0V20M13 0V20M0 10H13"),
        'I' => (0.0, "M0 0V20"),
        'J' => (10.0, "M5 0H10V14.5C10 21.8 0 21.8 0 15"),
        'K' => (13.0, "M0 0V20M12 0L0 13M5 8.5L13 20"),
        'L' => (10.5, "M0 0V20H10.5"),
        'M' => (17.0, "M0 20V0L8.5 16L17 0V20"),
        'N' => (13.0, "M0 20V0L13 20V0"),
        'O' => (15.0, "M0 10A7.5 10 0 0 0 15 10A7.5 10 0 0 0 0 10Z"),
        'P' => (12.0, "M0 20V0H6C14 0 14 11.5 6 11.5H0"),
        'Q' => (15.0, "M0 10A7.2 10 0 0 0 14.4 10A7.2 10 0 0 0 0 10ZM8 14L15 21.5"),
        'R' => (12.0, "M0 20V0H6C14 0 14 11 6 11H0M6 11L12 20"),
        'S' => (12.0, "M11.3 3C9-1.5 .6-1 .6 5C.6 11 12 8.5 12 15C12 21.5 2 21.5 0 16.5"),
        'T' => (14.0, "M0 0H14M7 0V20"),
        'U' => (13.0, "M0 0V13C0 22.3 13 22.3 13 13V0"),
        'V' => (14.0, "M0 0L7 20L14 0"),
        'W' => (21.0, "M0 0L5 20L10.5 2L16 20L21 0"),
        'X' => (13.0, "M0 0L13 20M13 0L0 20"),
        'Y' => (14.0, "M0 0L7 11L14 0M7 11V20"),
        'Z' => (12.0, "M.5 0H12L0 20H12"),
        ',' => (1.5, "M1.5 19L0 23"),
        '-' => (8.0, "M0 11H8"),
        '+' => (11.0, "M0 11H11M5.5 5.5V16.5"),
        '.' => (0.0, "M0 19.5V20"),
        '/' => (8.0, "M0 21L8-1"),
        '\'' => (0.0, "M0 0V5"),
        ':' => (0.0, "M0 7V7.5M0 19.5V20"),
        _ => (3.0, ""),
    }
}
