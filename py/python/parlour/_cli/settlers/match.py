"""`parlour settlers match`."""

from typing import Any

import click

from parlour import settlers as game
from parlour._cli import matches
from parlour._cli.flags import flags, take
from parlour._cli.output import json_option
from parlour._cli.settlers.options import blueprint_option, check_one_scenario, read_master
from parlour.settlers import Blueprint, Master, Rules, View
from parlour.settlers._training import usual_players


class _Trained:
    """A master that goes by its file's name in the results."""

    def __init__(self, name: str, master: Master) -> None:
        self.__name__, self._master = name, master

    def __call__(self, view: View) -> str:
        return self._master(view)


@click.command()
@click.argument("bots", nargs=-1)
@matches.games_option
@matches.seed_option
@json_option
@blueprint_option
@flags("settlers_rules")
def match(
    bots: tuple[str, ...],
    games: int,
    seed: int,
    as_json: bool,
    blueprint: Blueprint | None,
    **arguments: Any,
) -> None:
    """Let 2 to 6 bots play many seeded games, with the seats rotated over the same boards.

    A bot is master, quiet_master, strong, simple or random, or the .json file of a master that you
    trained. One of your own is MODULE:FUNCTION, where the function takes a view and returns an
    action. The module is looked for in this folder first. By default, strong
    meets three simple bots, or as many as a blueprint has room for.

    \b
    Examples:
      parlour settlers match --scenario classic --games 2000
      parlour settlers match my_bots:builder strong simple
      parlour settlers match --blueprint isles.txt
    """
    check_one_scenario(blueprint, arguments)
    rules = Rules(**take("settlers_rules", arguments))
    bots = bots or ("strong", *["simple"] * (usual_players(blueprint) - 1))
    entries = [
        _Trained(bot, read_master(bot)) if bot.lower().endswith(".json") else bot for bot in bots
    ]
    result = matches.play(
        game.match, entries, games=games, seed=seed, rules=rules, blueprint=blueprint
    )
    matches.report(result, as_json, "Mean points", ".1f")
