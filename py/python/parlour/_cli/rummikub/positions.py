"""Reads positions from a file: JSON, JSON Lines, or text with `table:` and `rack:` lines."""

import re
from dataclasses import dataclass
from typing import Any, NoReturn

import click

from parlour import describe_options
from parlour._cli import files

MAX_POSITIONS = 100_000
_OPTIONS = {option["name"]: option for option in describe_options("solver")}
_RULES = {option["name"]: option for option in describe_options("rummikub_rules")}
# Each key that is read, by its letters alone.
_KEYS = {key.replace("_", ""): key for key in ["rack", "table", "id", *_OPTIONS, *_RULES]}
_KEYS |= {"hasopened": "opened", "isopened": "opened"}
_LABEL = re.compile(r"\s*([a-z][a-z_ -]{0,40})(?:[:=\t]|$)(.*)", re.IGNORECASE)
_EMPTY = ("-", "none", "empty", "(empty)")
_ANSWERS = {"": None, "yes": True, "true": True, "no": False, "false": False}
_HEADING = re.compile(r"\W*(?:position|game|turn|puzzle|round) *\d+\W*", re.IGNORECASE)
_COLOR = r"(?:[rgybko]{1,4}|red|green|yellow|blue|black|orange)"
_NOT_A_TITLE = re.compile(
    rf"\b{_COLOR} ?\d|\d ?{_COLOR}\b|^(?:table|rack|board|open).*:|\bopen(?:ed|ing)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Position:
    """`where` names its place in the file, for messages. `fields` are as `solve_many` reads."""

    where: str
    fields: dict[str, Any]


def read(path: str) -> list[Position]:
    name, text = files.label(path), files.read_text(path)
    lines = [
        (number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()
    ]
    if not re.match(r"\s*(\{|\[\s*[][{\"])", text):
        positions = _from_text(name, lines)
    elif len(lines) > 1 and all(line.startswith("{") for _, line in lines[:2]):
        places = [(f"{name}, line {number}", line) for number, line in _limited(name, lines)]
        positions = [_from_json(where, files.parse_json(line, where)) for where, line in places]
    elif isinstance(data := files.parse_json(text, name), list):
        positions = [
            _from_json(f"{name}, position {n}", it) for n, it in enumerate(_limited(name, data), 1)
        ]
    else:
        positions = [_from_json(name, data)]
    if not positions:
        raise click.ClickException(f"{name} has no position: it needs a line like `rack: R1 R2 R3`")
    return _limited(name, positions)


def _limited(name: str, items: list[Any]) -> list[Any]:
    if len(items) > MAX_POSITIONS:
        raise click.ClickException(f"{name} is over the limit of {MAX_POSITIONS:,} positions")
    return items


def _known(key: str) -> str | None:
    return _KEYS.get(re.sub(r"[\s_-]", "", key.lower()))


def _from_json(where: str, data: object) -> Position:
    def refuse(fault: str) -> NoReturn:
        raise click.ClickException(f"{where}: {fault}")

    given = data if isinstance(data, dict) else {}
    fields = {_known(key) or key: value for key, value in given.items()}
    if len(fields) < len(given):
        refuse("a key is given twice, in different spellings")
    if fields.get("rack") is None:
        refuse('a position is an object with a "rack" and a "table"')
    if "table" not in fields and (others := fields.keys() - _KEYS.values()):
        refuse(f'there is no "table", but there is {min(others)[:40]!r}')
    if "opening" in fields or not isinstance(fields.get("opened"), bool | None):
        refuse('for an opening, write "opened": false')
    return _gathered(where, fields)


def _gathered(where: str, fields: dict[str, Any]) -> Position:
    """A rule may stand beside the rack, or among the "rules"."""
    rules = {} if fields.get("rules") is None else fields["rules"]
    loose = {name: fields.pop(name) for name in _RULES if name in fields}
    if not isinstance(rules, dict) or rules.keys() & loose.keys():
        raise click.ClickException(f'{where}: give each rule once, like "rules": {{"jokers": 4}}')
    return Position(where, {"table": None} | fields | {"rules": rules | loose})


def _from_text(name: str, lines: list[tuple[int, str]]) -> list[Position]:
    """A label's tiles may go on over later lines. A label that repeats starts the next position."""
    blocks: list[tuple[int, dict[str, list[str]]]] = []
    # Lines like "Date: Monday" are titles, but the solver warns if one looks like an option.
    notes: dict[str, str] = {}
    current: list[str] | None = None
    for number, line in lines:
        content = line.partition("#")[0]
        label = _LABEL.match(content)
        if (
            label
            and (key := _known(label[1]))
            and (label[2].strip() or key in ("rack", "table", "opened"))
        ):
            if not blocks or key in blocks[-1][1]:
                blocks.append((number, {}))
                _limited(name, blocks)
            current = blocks[-1][1][key] = [label[2]]
        elif content.startswith("* "):
            raise click.ClickException(f"{name}, line {number}: * could be a bullet; use - or J")
        elif _HEADING.fullmatch(content.strip()):
            current = None
        elif current is not None:
            current.append(content.lstrip("-• "))
        elif _NOT_A_TITLE.search(content[:200]):
            raise click.ClickException(f"{name}, line {number}: start it with `table:` or `rack:`")
        elif label and label[2].strip():
            notes[label[1].strip()] = label[2]
    if len(blocks) == 1:
        return [_from_block(name, blocks[0][1], ["rack"], notes)]
    # With one left out, the next position's would be taken for it.
    labels = sorted({"rack"}.union(*(block for _, block in blocks)))
    return [
        _from_block(f"{name}, line {number}", block, labels, {} if place else notes)
        for place, (number, block) in enumerate(blocks)
    ]


def _from_block(
    where: str, block: dict[str, list[str]], needed: list[str], notes: dict[str, str]
) -> Position:
    for key in needed:
        if key not in block:
            raise click.ClickException(
                f"{where}: the position has no `{key}:` line of its own; "
                "every position in a text file needs the same labels"
            )
    fields = {key: _typed(where, key, "\n".join(lines).strip()) for key, lines in block.items()}
    return _gathered(where, notes | fields)


def _typed(where: str, key: str, text: str) -> object:
    option = _OPTIONS.get(key) or _RULES.get(key)
    if key in ("table", "keep", "must") and text.lower() in _EMPTY:
        return ""
    if option is None:
        return text
    if option["kind"] == "flag":
        if text.lower() not in _ANSWERS:
            raise click.ClickException(f"{where}: `{key}:` must be yes or no")
        return _ANSWERS[text.lower()]
    if key == "rules":
        raise click.ClickException(f"{where}: give each rule a line of its own, like `jokers: 4`")
    is_number = option["kind"] == "whole" and text.isdecimal() and len(text) < 10
    return int(text) if is_number else text
