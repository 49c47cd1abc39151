//! Turns an event into a line for players.
//!
//! In a template, `{0}` stands for a seat. The first seat is the subject, and `{s}`, `{es}` and
//! `{is}` agree with it. `{{` is a plain brace.

use crate::{Error, Reason, Result, check};

const MAX_BYTES: usize = 10_000;

/// An event's line for players: with their names, `You` for the seat `you`, and no coordinates.
/// With no names at all, the seats go by their numbers.
///
/// ```
/// use parlour_core::{GameEvent, TurnBased, narrate, rummikub};
///
/// let mut game = rummikub::Game::new(2, rummikub::Rules::default(), Some(1))?;
/// let drawn = game.act(0, rummikub::Action::Draw)?.remove(0);
/// assert_eq!(narrate(drawn.template(), &["Ann", "Bob"], Some(0))?, "You draw a tile");
/// assert_eq!(narrate(drawn.template(), &["Ann", "Bob"], Some(1))?, "Ann draws a tile");
/// # Ok::<(), parlour_core::Error>(())
/// ```
///
/// # Errors
/// [`Reason::BadSeat`] if the event is about a seat that has no name, or [`Reason::BadText`] if the
/// template is not an event's.
pub fn narrate(template: &str, names: &[impl AsRef<str>], you: Option<usize>) -> Result<String> {
    check::at_most("the template", template.len(), MAX_BYTES, "bytes")?;
    if names.is_empty() {
        return fill(template, you, |seat, is_subject| Ok(numbered(seat, is_subject)));
    }
    you.map(|seat| check::seat(seat, names.len())).transpose()?;
    fill(template, you, |seat, _| {
        let seat = check::seat(seat, names.len()).map_err(|error| error.within("names"))?;
        check::at_most("a name", names[seat].as_ref().len(), MAX_BYTES, "bytes")?;
        Ok(names[seat].as_ref().into())
    })
}

/// For a template of our own.
pub(crate) fn with_seat_numbers(template: &str) -> String {
    fill(template, None, |seat, is_subject| Ok(numbered(seat, is_subject))).unwrap_or_default()
}

/// For a template of our own that is about one seat.
pub(crate) fn with_name(template: &str, name: &str) -> String {
    fill(template, None, |_, _| Ok(name.into())).unwrap_or_default()
}

/// Text that a template must leave as it is.
pub(crate) fn literal(text: &str) -> String {
    text.replace('{', "{{")
}

fn numbered(seat: usize, is_subject: bool) -> String {
    format!("{} {seat}", if is_subject { "Seat" } else { "seat" })
}

fn fill(
    template: &str,
    you: Option<usize>,
    name: impl Fn(usize, bool) -> Result<String>,
) -> Result<String> {
    let malformed = || {
        let message = format!("{} is not the template of an event", check::quoted(template));
        Error::invalid(Reason::BadText, message)
    };
    let (mut line, mut rest, mut subject) = (String::with_capacity(64), template, None);
    while let Some((before, after)) = rest.split_once('{') {
        line += before;
        if let Some(after) = after.strip_prefix('{') {
            (line, rest) = (line + "{", after);
            continue;
        }
        let (blank, after) = after.split_once('}').ok_or_else(malformed)?;
        let is_about_you = subject.is_some() && subject == you;
        match blank {
            "s" | "es" => line += if is_about_you { "" } else { blank },
            "is" => line += if is_about_you { "are" } else { "is" },
            _ => {
                let (seat, is_subject) =
                    (blank.parse().map_err(|_| malformed())?, subject.is_none());
                match you == Some(seat) {
                    true => line += if is_subject { "You" } else { "you" },
                    false => line += &name(seat, is_subject)?,
                }
                subject = subject.or(Some(seat));
            }
        }
        rest = after;
    }
    Ok(line + rest)
}
