"""Blueprints and masters, as the commands take them."""

from typing import Any

import click

from parlour import InvalidValueError
from parlour._cli.files import label, parse_json, read_text
from parlour.settlers import Blueprint, Master


def read_blueprint(file: str, text: str | None = None) -> Blueprint:
    text = read_text(file) if text is None else text
    if is_json(text):
        # This finds a key that is given twice.
        parse_json(text, label(file))
    try:
        return Blueprint.parse(text)
    except InvalidValueError as fault:
        raise click.ClickException(f"{label(file)}: {fault}") from None


blueprint_option = click.option(
    "--blueprint",
    metavar="FILE",
    callback=lambda _context, _option, file: None if file is None else read_blueprint(file),
    help="A scenario of your own, as a drawn map or as JSON.",
)


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def check_one_scenario(blueprint: Blueprint | None, given: dict[str, Any]) -> None:
    if blueprint and given.get("scenario"):
        raise click.UsageError("a blueprint takes the place of --scenario, so give only one")


def read_master(file: str) -> Master:
    try:
        return Master.from_json(read_text(file))
    except InvalidValueError as fault:
        raise click.ClickException(f"{label(file)}: {fault}") from None
