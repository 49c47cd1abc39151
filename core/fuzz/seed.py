"""Gives each fuzz target some valid inputs to start from."""

import itertools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from parlour import blackjack, rummikub, settlers

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


def corpus(target: str) -> Path:
    folder = ROOT / "core" / "fuzz" / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def seed(target: str, texts: Iterable[str]) -> None:
    for number, text in enumerate(texts):
        (corpus(target) / f"seed-{number}").write_text(text)


def settlers_texts() -> Iterator[str]:
    """A board, and a save and a view in each phase, for each layout. Then a script of actions."""
    for scenario, players in itertools.product(("classic", "wonders", "four-islands"), (3, 5)):
        table = settlers.Table(players, settlers.Rules(scenario=scenario), seed=1)
        yield json.dumps(table.view()["board"])
        phases = {}
        while (seat := table.current_player) is not None:
            phases[table.phase] = [table.to_json(), json.dumps(table.view(seat))]
            table.play_bot(seat)
        yield from itertools.chain(*phases.values())
    trading = "roll=8\noffer wood for ore\noffer 1 ore for 2 sheep\naccept\nconfirm 1\nend_turn\n"
    yield "settlement 0x809\nroad 0x809-0x80A\nmove_ship 0x609-0x60A 0x409-0x609\n" + trading * 9


saves = "".join(path.read_text() for path in DATA.glob("promises/format_*.jsonl")).splitlines()
slow = [save for save in saves if "_analysis" in save or "_simulation" in save]
options = {"count": [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], "bets": {1: 1, 2: 4}, "other_players": 2}
options |= {"indices": ["fab-4", "insure at 3"], "rounds": 1000, "seed": 1}
human = {"count": {"A": -1, "5": 0.5}, "deck_estimate": "half", "rounding": "round", "seed": 1}
visits = human | {"spots": {2: 2}, "enter_at": 1, "leave_at": -1}
charlie = blackjack.analyze(blackjack.Rules(charlie=5)).chart().to_csv()
house_rules = rummikub.Rules(copies=3, jokers=4, opening_may_use_table=True, joker_rule="replace")
games = [rummikub.Game(2, rules, seed=1) for rules in (rummikub.Rules(), house_rules)]
for game in games * 20:
    game.play_bot(game.current_player)
views = [json.dumps(game.view(game.current_player)) for game in games]

seed("notations", ["r1-3 j 5b/rgb7 | red 4 5 6", "A 10♥ 5", "6:5", "-1 1 1 1 1 1 0 0 0 -1"])
seed("requirements", ["2C@N1,S@P,5L,6V"])
plays = ["16 v 10: S at 0 else H; fab-4", "13 vs. 2: Hit at -1 or below\n16vT 0+\nInsurance: +3"]
plays += ["Hand,Upcard,Index,Play\n19 (soft),6,1,Double\n12,3,TC >= 2,Stand"]
seed("charts", [(DATA / "textbook_chart.csv").read_text(), charlie, *plays])
moves = ["lay r1-3 | rgb7\nadd r4 to 1\ndraw", "bet 1000\ndeal\nhit\nstand", "settlement 0x809"]
seed("records", [*(save for save in saves if '"record"' in save), *moves])
seed("saves", (save for save in saves if save not in slow))
seed("settlers", settlers_texts())
scenarios = (ROOT / "core/src/settlers/board/scenarios").glob("*-4.json")
rows = "ore 10, wool 2 (3:1 ne), wood 9 / grain 12, hills 6, wool 4, hills 10 / grain 9, wood 11, "
rows += "desert, wood 3, ore 8 / wood 8, ore 3, grain 4, wool 5 / hills 5, grain 6, wool 11"
seed("blueprints", [rows, *(it.read_text() for it in [ROOT / "examples/isles.txt", *scenarios])])
seed("positions", [(ROOT / "examples" / "position.json").read_text(), *views])
seed("options", [*slow, *map(json.dumps, [options, human, visits, blackjack.Rules().to_dict()])])
for kind in ("png", "jpeg", "gif", "bmp"):
    Image.linear_gradient("L").resize((52, 16)).save(corpus("images") / f"seed.{kind}")
spaced = Image.new("RGB", (13 * 14 + 4, 4 * 18 + 4), "green")
for column, row in itertools.product(range(13), range(4)):
    spaced.paste(Image.linear_gradient("L").resize((10, 14)), (4 + 14 * column, 4 + 18 * row))
spaced.quantize(8).save(corpus("images") / "spaced.gif")
spaced.convert("1").save(corpus("images") / "spaced.bmp")
