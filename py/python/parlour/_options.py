"""The core's one description of each option, and what Python makes from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypedDict

from parlour._native import describe_options

if TYPE_CHECKING:
    from inspect import Signature


class Option(TypedDict):
    """One option, as `describe_options` gives it.

    name: The keyword, such as "decks".
    label: A few words to put beside it in a form.
    help: What it means, in full sentences.
    kind: "flag", "whole", "cents", "number", "ratio", "choice" or "other".
    default: Its value when it is not given. None means that it may be left unset.
    choices: The words that it takes, if it is a choice.
    range: The least and the greatest value, if it is a number with limits.
    """

    name: str
    label: str
    help: str
    kind: Literal["flag", "whole", "cents", "number", "ratio", "choice", "other"]
    default: Any
    choices: list[str]
    range: tuple[float, float] | None


def complete_rules(rules: type, topic: str, *, keyword_only: bool) -> None:
    """Gives a `Rules` class an attribute for each option, and its constructor a signature."""
    options = describe_options(topic)
    for option in options:
        setattr(rules, option["name"], _attribute(option))
    rules.__signature__ = _Signature(options, keyword_only)  # type: ignore[attr-defined]


def _attribute(option: Option) -> property:
    return property(lambda rules: rules.to_dict()[option["name"]], doc=option["help"])


class _Signature:
    """Makes the signature only when it is asked for, because `inspect` is slow to import."""

    def __init__(self, options: list[Option], keyword_only: bool) -> None:
        self._options, self._keyword_only = options, keyword_only

    def __get__(self, *_: object) -> Signature:
        from inspect import Parameter, Signature

        kind = Parameter.KEYWORD_ONLY if self._keyword_only else Parameter.POSITIONAL_OR_KEYWORD
        return Signature(
            [Parameter(it["name"], kind, default=it["default"]) for it in self._options]
        )
