"""Gives each fuzz target some valid inputs to start from."""

import json
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from parlour import blackjack, rummikub

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


def corpus(target: str) -> Path:
    folder = ROOT / "core" / "fuzz" / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def seed(target: str, texts: Iterable[str]) -> None:
    for number, text in enumerate(texts):
        (corpus(target) / f"seed-{number}").write_text(text)


saves = (DATA / "promises" / "format_1.jsonl").read_text().splitlines()
slow = [save for save in saves if "_analysis" in save or "_simulation" in save]
options = {"count": [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], "bets": {1: 1, 2: 4}, "other_players": 2}
options |= {"indices": ["fab-4", "insure at 3"], "rounds": 1000, "seed": 1}
game = rummikub.Game(players=2, seed=1)
for _ in range(20):
    game.play_bot(game.current_player)

seed("notations", ["r1-3 j 5b/rgb7 | red 4 5 6", "A 10♥ 5", "6:5", "-1 1 1 1 1 1 0 0 0 -1"])
seed("requirements", ["2C@N1,S@P,5L,6V"])
seed("charts", [(DATA / "textbook_chart.csv").read_text(), "16 v 10: S at 0 else H; fab-4"])
seed("saves", (save for save in saves if save not in slow))
seed("positions", [(ROOT / "examples" / "position.json").read_text(), json.dumps(game.view(0))])
seed("options", [*slow, *map(json.dumps, [options, blackjack.Rules().to_dict()])])
for kind in ("png", "jpeg", "gif", "bmp"):
    Image.linear_gradient("L").resize((52, 16)).save(corpus("images") / f"seed.{kind}")
