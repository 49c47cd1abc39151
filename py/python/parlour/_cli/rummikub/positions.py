"""Reads positions from a file: JSON, JSON Lines, or text with `table:` and `rack:` lines."""

import re
from dataclasses import dataclass
from typing import Any

import click

from parlour._cli import files

MAX_POSITIONS = 100_000
_LABEL = re.compile(r"\s*(table|rack)\s*(?:[:=\t]|$)(.*)", re.IGNORECASE)
_EMPTY = ("-", "none", "empty", "(empty)")
_LOOKS_LIKE_TILES = re.compile(
    r"\b(?:[rgybko]{1,4}|red|green|yellow|blue|black|orange) ?\d|\b\d+[rgybko]\b", re.IGNORECASE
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
    if not text.lstrip().startswith(("{", "[")):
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
    fields = {key.strip().lower(): it for key, it in data.items()} if isinstance(data, dict) else {}
    if fields.get("rack") is None:
        raise click.ClickException(f'{where}: a position is an object with a "rack" and a "table"')
    if "table" not in fields and (others := fields.keys() - {"rack", "opened", "id"}):
        raise click.ClickException(
            f'{where}: there is no "table", but there is {min(others)[:40]!r}'
        )
    opened = fields.get("opened")
    if not isinstance(opened, bool | None):
        raise click.ClickException(f'{where}: "opened" must be true or false')
    return Position(where, fields["rack"], fields.get("table") or "", opened, fields.get("id"))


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
        elif current is not None:
            current.append(content.lstrip("-• "))
        elif _LOOKS_LIKE_TILES.search(content[:200]):
            # Any other line before the first label is a title.
            raise click.ClickException(f"{name}, line {number}: start it with `table:` or `rack:`")

    positions = []
    for number, block in blocks:
        where = f"{name}, line {number}" if len(blocks) > 1 else name
        if "rack" not in block:
            raise click.ClickException(f"{where}: there is a table, but no `rack:` line")
        rack, table = ("\n".join(block.get(key, [])) for key in ("rack", "table"))
        positions.append(Position(where, rack, "" if table.strip().lower() in _EMPTY else table))
    return positions
