"""Reads positions from a file: JSON, JSON Lines, or text with `table:` and `rack:` lines."""

import re
from dataclasses import dataclass
from typing import Any, NoReturn

import click

from parlour._cli import files

MAX_POSITIONS = 100_000
_LABEL = re.compile(r"\s*(table|rack|opened)\s*(?:[:=\t]|$)(.*)", re.IGNORECASE)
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
    """`where` names its place in the file, for messages."""

    where: str
    rack: Any
    table: Any
    opened: bool | None = None
    id: object = None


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


def _from_json(where: str, data: object) -> Position:
    def refuse(fault: str) -> NoReturn:
        raise click.ClickException(f"{where}: {fault}")

    given = data if isinstance(data, dict) else {}
    fields = {key.strip().lower(): value for key, value in given.items()}
    rack, table, opened = (fields.get(key) for key in ("rack", "table", "opened"))
    if len(fields) < len(given):
        refuse("a key is given twice, in different letter case")
    if rack is None:
        refuse('a position is an object with a "rack" and a "table"')
    if "table" not in fields and (others := fields.keys() - {"rack", "opened", "id"}):
        refuse(f'there is no "table", but there is {min(others)[:40]!r}')
    if "rules" in fields:
        refuse("give the rules as flags, such as --jokers 4")
    if fields.keys() & {"opening", "has_opened"} or not isinstance(opened, bool | None):
        refuse('for an opening, write "opened": false')
    return Position(where, rack, "" if table is None else table, opened, fields.get("id"))


def _from_text(name: str, lines: list[tuple[int, str]]) -> list[Position]:
    """A label's tiles may go on over later lines. A label that repeats starts the next position."""
    blocks: list[tuple[int, dict[str, list[str]]]] = []
    current: list[str] | None = None
    for number, line in lines:
        content = line.partition("#")[0]
        if label := _LABEL.match(content):
            key = label[1].lower()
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
    if len(blocks) == 1:
        return [_from_block(name, blocks[0][1], ["rack"])]
    # With one left out, the next position's would be taken for it.
    labels = {"rack"}.union(*(block for _, block in blocks))
    return [
        _from_block(f"{name}, line {number}", block, sorted(labels)) for number, block in blocks
    ]


def _from_block(where: str, block: dict[str, list[str]], needed: list[str]) -> Position:
    for key in needed:
        if key not in block:
            raise click.ClickException(f"{where}: the position has no `{key}:` line of its own")
    rack, table, opened = ("\n".join(block.get(key, [])) for key in ("rack", "table", "opened"))
    if (answer := opened.strip().lower()) not in _ANSWERS:
        raise click.ClickException(f"{where}: `opened:` must be yes or no")
    return Position(where, rack, "" if table.strip().lower() in _EMPTY else table, _ANSWERS[answer])
