"""Tries one stated limit, on Linux under caps on memory and time: `at_the_limits.py NAME`.

Each case makes a call on an input of a given size, in the limit's own unit.
"""

import contextlib
import io
import json
import struct
import sys

from parlour import ParlourError, Record, SpecialItem, blackjack, cards, rummikub, settlers

MIB = 2**20
BIGGEST_SET = rummikub.Rules(copies=3, jokers=4)


def padded_save(size):
    settlers.Game.from_json(settlers.Game().to_json().ljust(size))


def json_of_many_values(size):
    rummikub.Game.from_json("[" + ",".join(["0"] * (size - 1)) + "]")


def fullest_settlers_game(slots):
    game = settlers.Game(scenario=None)
    for index in range(slots):
        item = SpecialItem(string_value='"' * 1000, requirements=",".join("V" * 500))
        game.set_special_item("k" * 100, index, item)
    assert settlers.Game.from_json(game.to_json()) == game


def position(tiles):
    rummikub.solve(["R1"] * tiles, rules=BIGGEST_SET)


def lists_of_long_texts(items):
    rummikub.solve("", [["rgby1-13 " * 1000] * items] * items)


def hand_of_long_texts(items):
    blackjack.Hand(["A".ljust(10**6)] * items)


def nested_options(items):
    settlers.Game.from_dict({"players": [[[0] * items] * items] * items})


def padded_view(size):
    rummikub.Game.from_view(rummikub.Game().view(0) | {"note": " " * (size - 1000)})


def chart(size):
    text = blackjack.analyze(threads=1).chart().to_csv()
    blackjack.Chart.from_csv(text + ",\n" * ((size - len(text)) // 2))


def index_plays(count):
    plays = [f"16 v 10: S at {index}" for index in range(count)]
    blackjack.simulate(rounds=10**6, threads=1, count="hi-lo", indices=plays)


def image_bytes(size):
    cards.CardImageFactory(cards.deck_picture().png().ljust(size, b"\0"))


def image_pixels(megapixels):
    from PIL import Image

    file = io.BytesIO()
    Image.new("1", (10_000, 5_000)).save(file, "png")
    png = file.getvalue()
    factory = cards.CardImageFactory(png[:20] + struct.pack(">I", 100 * megapixels) + png[24:])
    factory.hand([None, *cards.CardDeck()][:52]).png()


def whole_set_on_the_rack(copies):
    move = rummikub.solve("rgby1-13 " * copies + "j j j j", rules=BIGGEST_SET)
    assert not move.rack
    move.picture().png()


def long_action(size):
    settlers.Table(4).act(0, "roll".ljust(size))


def largest_blueprint(size):
    rows = [" " * (row % 2) + ", ".join(["sea", *"?" * 15, "sea"]) for row in range(18)]
    wonders = [f"wonder: No. {it}; cost 19 ore, 19 wood; levels 10; points 5" for it in range(12)]
    blueprint = settlers.Blueprint.parse("\n".join([*rows, *wonders, "#"]).ljust(size))
    table = settlers.Table(6, seed=1, blueprint=blueprint)
    for turn in range(100):
        table.play_bot(table.current_player, "strong" if turn % 20 else "master")
    assert settlers.Table.from_json(table.to_json()) == table
    table.picture(labels=True).png()


def record_with_grants(grants):
    table = settlers.Table(4, settlers.Rules("classic", limited_bank=False), seed=1)
    while table.phase != "roll":
        table.play_bot(table.current_player)
    record = Record(table)
    for number in range(grants):
        record.grant(0, [int(kind == number % 5) for kind in range(5)])
    return record


def fullest_record(actions):
    save = json.loads(record_with_grants(3000).to_json())
    for turn in range((actions - 3000) // 2):
        roll = {"seat": turn % 4, "action": "roll", "outcome": "2"}
        save["data"]["actions"] += [roll, {"seat": turn % 4, "action": "end_turn"}]
    assert len(Record.from_json(json.dumps(save))) == actions


def start_of_training(games):
    def stop(*_):
        raise InterruptedError

    with contextlib.suppress(InterruptedError):
        settlers.train(games, rules=settlers.Rules("classic", vp_to_win=3), progress=stop)


def widest_spread(units):
    report = blackjack.simulate(rounds=10**6, threads=1, count="halves", seed=1)
    report.with_bets(report.best_bets(units)).money(1, 10**6)


def batch_of(kind):
    def step_them_all(games):
        from parlour import envs

        batch = getattr(envs, kind)(games, seed=1)
        batch.step(batch.masks().argmax(axis=1))
        assert len(batch.observations()) == games

    return step_them_all


# The call, the limit, and the reason for refusing an input at the limit, if there is one.
CASES = {
    "save": (padded_save, 16 * MIB, None),
    "json_values": (json_of_many_values, 200_000, "bad_json"),
    "item_slots": (fullest_settlers_game, 1000, None),
    "nodes": (lambda count: settlers.Board(range(count)), 1000, None),
    "requirements": (lambda size: settlers.Requirement.parse("1C".zfill(size)), 1000, None),
    "string_value": (lambda size: SpecialItem(string_value="x" * size), 1000, None),
    "tile_text": (lambda size: rummikub.parse_pieces("j" * size), 10_000, None),
    "list": (lambda items: rummikub.parse_pieces(["R1"] * items), 10_000, None),
    "list_in_all": (lambda size: rummikub.parse_pieces([" " * 99] * (size // 100)), 100_000, None),
    "data_in_all": (padded_view, 200_000, None),
    # Each list is within its own limit, but together they are vast.
    "lists_of_texts": (lists_of_long_texts, 10_000, "too_large"),
    "hand_of_texts": (hand_of_long_texts, 10_000, "too_large"),
    "nested_options": (nested_options, 10_000, "too_large"),
    "position": (position, 255, "too_many_copies"),
    "whole_set": (whole_set_on_the_rack, 3, None),
    "card_text": (lambda size: blackjack.Hand("A".ljust(size)), 10_000, None),
    "hand": (lambda count: blackjack.Hand(["A"] * count).picture().png(), 52, None),
    "name": (lambda size: blackjack.Table().sit("é" * size, 1), 40, None),
    "chart": (chart, 100_000, None),
    "index_plays": (index_plays, 1000, None),
    "image_bytes": (image_bytes, 32 * MIB, None),
    "image_pixels": (image_pixels, 50, None),
    "action": (long_action, 1000, "wrong_state"),
    "blueprint": (largest_blueprint, 200_000, None),
    "record": (fullest_record, 40_000, None),
    "grants": (record_with_grants, 3000, None),
    "training": (start_of_training, 10_000_000, None),
    "spread": (widest_spread, 1000, None),
    "blackjack_batch": (batch_of("BlackjackBatch"), 100_000, None),
    "settlers_batch": (batch_of("SettlersBatch"), 100_000, None),
}
# These limits are on a number, and the others on the size of an input.
RANGES = ("training", "spread", "blackjack_batch", "settlers_batch")


def reason_for(call, size):
    try:
        call(size)
    except ParlourError as refusal:
        return refusal.reason
    return None


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (1024 * MIB, 1024 * MIB))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    call, limit, _ = CASES[sys.argv[1]]
    print(json.dumps([reason_for(call, limit), reason_for(call, 10 * limit)]))
