"""What a release promises to keep: its saves, its seeds and its C ABI."""

import json
import re
import sys

import pytest

from parlour import Tile, blackjack, cards, rummikub, settlers
from support import DATA, ROOT, need, run

sys.path.insert(0, str(ROOT / "ffi-c" / "tools"))
from c_header import HEADER, Header

CLASSES = {
    "tile": Tile,
    "piece": rummikub.Piece,
    "meld": rummikub.Meld,
    "rummikub_rules": rummikub.Rules,
    "rummikub_move": rummikub.Move,
    "rummikub_step": rummikub.Step,
    "rummikub_game": rummikub.Game,
    "resources": settlers.Resources,
    "board": settlers.Board,
    "requirement": settlers.Requirement,
    "shortfall": settlers.Shortfall,
    "special_item": settlers.SpecialItem,
    "settlers_game": settlers.Game,
    "playing_card": cards.PlayingCard,
    "card_deck": cards.CardDeck,
    "blackjack_hand": blackjack.Hand,
    "blackjack_rules": blackjack.Rules,
    "blackjack_table": blackjack.Table,
    "blackjack_advice": blackjack.Advice,
    "blackjack_analysis": blackjack.Analysis,
    "blackjack_chart": blackjack.Chart,
    "blackjack_simulation": sys.modules["parlour._native.blackjack"].Simulation,
    "blackjack_report": blackjack.Report,
}
SAVES = {json.loads(it)["type"]: it for it in (DATA / "format_1.jsonl").read_text().splitlines()}


def test_every_type_that_can_be_saved_has_a_recorded_save():
    source = "".join(path.read_text() for path in ROOT.glob("core/src/**/*.rs"))
    assert set(re.findall(r'const TYPE: &\'static str = "(\w+)"', source)) == set(SAVES)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_of_format_1_loads_whole(name):
    assert json.loads(CLASSES[name].from_json(SAVES[name]).to_json()) == json.loads(SAVES[name])


def test_a_seed_deals_what_it_always_has():
    game = rummikub.Game(players=3, seed=1)
    for seat in range(3):
        game.draw(seat)
    assert game == rummikub.Game.from_json(SAVES["rummikub_game"])

    deck = cards.CardDeck(seed=1)
    deck.shuffle()
    deck.deal()
    assert deck == cards.CardDeck.from_json(SAVES["card_deck"])

    table = blackjack.Table(blackjack.Rules(decks=1), seed=1)
    for name in ("One", "Two"):
        table.bet(table.sit(name, 100_00), 10_00)
    table.deal()
    assert table == blackjack.Table.from_json(SAVES["blackjack_table"])


def abi(compile_c, folder):
    """Each function's types, each struct's size and offsets, and each enum's values."""
    header, source = Header(), re.sub(r"//.*", "", HEADER.read_text())
    lines = [
        f"{' '.join(returns.split())} {name}({', '.join(map(without_name, parameters.split(',')))})"
        for returns, name, parameters in re.findall(
            r"^(.*?) ?(parlour_\w+)\(([^)]*)\)", source, re.M
        )
    ]
    lines += [f"{key} = {value}" for enum in header.enums.values() for key, value in enum.items()]
    sizes = [f"sizeof({name})" for name in [*header.structs, *header.list_elements]]
    sizes += [
        f"offsetof({name}, {it.name})" for name, fields in header.structs.items() for it in fields
    ]
    prints = "".join(f'printf("{size} = %zu\\n", {size});\n' for size in sizes)
    program = folder / "sizes.c"
    program.write_text(f"#include <parlour.h>\n#include <stdio.h>\nint main(void) {{ {prints} }}")
    return {*lines, *run(compile_c(program)).splitlines()}


def without_name(parameter):
    return re.sub(r"(?<=[ *])\w+$", "", parameter.strip()).strip()


def test_the_c_abi_is_as_recorded(compile_c, prefix, tmp_path):
    recorded, found = set((DATA / "c_abi.txt").read_text().splitlines()), abi(compile_c, tmp_path)
    assert not recorded - found, "this would break programs built against a release"
    assert not found - recorded, "add these lines to tests/data/c_abi.txt"
    exported = run(need("nm", "binutils"), "-D", "--defined-only", prefix / "lib" / "libparlour.so")
    assert {line.split()[-1] for line in exported.splitlines()} == set(Header().symbols)
