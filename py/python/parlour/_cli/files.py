"""Reads text files as people's editors really save them."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from parlour._text import decode

MAX_BYTES = 16 * 2**20


def label(path: str) -> str:
    return "standard input" if path == "-" else path


def read_text(path: str) -> str:
    """The text of a file, or of standard input for "-", with plain line ends."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise click.ClickException(f"{label(path)} is over the limit of {MAX_BYTES >> 20} MiB")
    text = decode(data)
    if text is None or "\0" in text:
        raise click.ClickException(f"{label(path)} is not a text file")
    if not text.strip():
        raise click.ClickException(f"{label(path)} is empty")
    return text


def parse_json(text: str, where: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise click.ClickException(f"{where} is nested too deeply") from None
    except ValueError as error:
        raise click.ClickException(f"{where} is not valid JSON: {error}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {key[:40]!r} is given twice")
        fields[key] = value
    return fields
