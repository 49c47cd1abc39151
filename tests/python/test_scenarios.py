"""Blueprints, house rules and the board's topology."""

import json
import math
import re
import xml.etree.ElementTree as ET

import pytest

from parlour import IllegalMoveError, InvalidValueError, Record, SpecialItem, settlers
from parlour.settlers import Action, Blueprint, Rules, Table
from support import ROOT, cli, cli_error, refused

ISLES = ROOT / "examples" / "isles.txt"
ROCK = "ore 10, wool 2 (3:1 ne) / grain 9, desert, hills 6 / forest 8, grain 4"
CLASSIC = """Ore 10, wool 2, forest 9 / grain 12, hills 6, wool 4, hills 10
    grain 9, forest 11, desert, forest 3, ore 8 / forest 8, ore 3, grain 4, wool 5
    hills 5, grain 6, wool 11"""
SCENARIOS = ["classic", "wonders", "new-shores", "four-islands", "through-the-desert"]


def play_until(table, is_there=lambda table: table.is_over, bot="strong"):
    for _ in range(20_000):
        if is_there(table):
            return table
        table.play_bot(table.current_player, bot)
    pytest.fail("the game never got there")


def set_up(players=3, scenario="classic", **options):
    table = Table(players, Rules(scenario, **options), seed=1)
    return play_until(table, lambda it: it.phase == "roll")


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("players", range(2, 7))
def test_a_built_in_scenario_plays_as_its_own_keys_do(scenario, players):
    keys = json.loads(json.dumps(Blueprint.built_in(scenario, players).to_dict()))
    own = play_until(Table(players, seed=3, blueprint=Blueprint.from_dict(keys)))
    built_in = play_until(Table(players, Rules(scenario), seed=3))
    assert own.view()["seats"] == built_in.view()["seats"]
    assert Table.from_json(own.to_json()) == own


def test_the_target_is_the_scenarios_own_unless_it_is_given():
    assert [Rules(it).vp_to_win for it in SCENARIOS] == [10, 10, 14, 13, 14]
    isles = Blueprint.parse(ISLES.read_text())
    for rules, target in [(None, 8), (Rules(vp_to_win=10), 10)]:
        table = Table.from_json(Table(2, rules, blueprint=isles).to_json())
        assert table.view()["rules"]["vp_to_win"] == target
    refused(InvalidValueError, "bad_rules", Table, 2, Rules("classic"), blueprint=isles)


def test_a_wonder_of_ones_own_is_built_and_counts():
    mill = "\ntarget: 20\nwonder: Mill; cost 1 wheat; needs 2S; levels 2; points 3"
    table = Table(2, seed=1, blueprint=Blueprint.parse(ROCK + mill))
    play_until(table, lambda it: it.phase == "roll").grant(0, {"wheat": 2})
    table.act(0, "roll", outcome=12)
    assert "Mill" in table.act(0, "wonder 1")[0]["text"]
    assert (table.view()["seats"][0]["points"], table.winner) == (5, None)
    table.act(0, "wonder 1")
    assert table.winner == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ore 10, wool 2", "nodes to start on"),
        (ROCK + "\nplayers: 4", "4 players need 29"),
        (ROCK + "\nwonder: A; cost 1 ore; needs S@N2", "no node list N2"),
        (ROCK + "\nwonder: A; cost 1 ore; needs 5C", "the most is 4"),
        (ROCK + "\nwonder: A; cost 1 ore; colour red", "colour red"),
        (ROCK + "\ntarget: 8\ntarget: 9", "line 3: target is given twice"),
        (ROCK + "\nships: no", "is none of"),
        (ROCK.replace("(3:1 ne)", "(3:1 w)"), "line 1: a port is not on a coast"),
        (ROCK + "\nTarget 6", "line 2: put a colon after target"),
        (ROCK + "\nisland bonus: 2", "only one island"),
        (ROCK + "\nwonder: A, cost 2 ore", "a cost after a semicolon"),
        (
            '{"name": "A: B", "vp_to_win": 5, "vp_to_win": 12}',
            'the same key twice, "vp_to_win", at line 1',
        ),
        (ROCK.replace("ore 10", "ore 7"), "7"),
        (ROCK.replace("ore 10", "ore"), "needs a number"),
        (ROCK.replace("desert, ", ""), "cannot be centred"),
        ("?" * 200_001, "200000"),
        ('{"fixed_hexes": [], "pirates": null}', "pirates"),
    ],
    ids=lambda it: it[-20:],
)
def test_a_blueprint_that_could_not_be_played_is_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidValueError) as refusal:
        Blueprint.parse(text)
    assert cause in str(refusal.value).replace("200,000", "200000")


def test_a_drawing_is_read_as_people_save_it():
    clean = ISLES.read_text()
    saved = "\ufeff# My map\r\n\r\n" + clean.replace("\n", "\r\n").replace("ore", "ORE")
    assert Blueprint.parse(saved) == Blueprint.parse(clean)


def test_the_largest_map_is_played_to_the_end():
    rows = (" " * (row % 2) + ", ".join("?" * 17) for row in range(18))
    table = play_until(Table(6, seed=1, blueprint=Blueprint.parse("\n".join(rows))))
    assert len(table.board.hexes) == 306
    assert Table.from_json(table.to_json()) == table


def test_an_authors_text_stays_text_in_a_picture():
    name = "<b a='&'>{0}"
    item = SpecialItem(string_value=name, cost=[1, 0, 0, 0, 0])
    keys = Blueprint.parse(ROCK).to_dict() | {"name": name, "wonders": [item]}
    record = Record(Table(2, seed=1, blueprint=Blueprint.from_dict(keys)))
    events = []
    while (seat := record.game.current_player) is not None:
        events += record.act(seat, record.game.bot_action(seat))
    assert name in next(event["text"] for event in events if event["kind"] == "wonder")
    tags = {
        element.tag.split("}")[1] for element in ET.fromstring(record.game.picture().svg()).iter()
    }
    assert "b" not in tags


def test_a_node_that_touches_only_desert_is_in_no_region():
    for players in (3, 4, 6):
        board = Table(players, Rules("through-the-desert"), seed=1).board
        lands = {
            node: {board.terrain_of(it) for it in board.hexes_of(node)} - {"sea"}
            for node in board.nodes
        }
        barren = [node for node, terrains in lands.items() if terrains == {"desert"}]
        assert barren
        assert {board.region_of(node) for node in barren} == {None}


def test_a_grant_is_an_event_and_is_recorded():
    record = Record(set_up())
    before = record.game.view(1)
    (event,) = record.grant(1, {"ore": 2}, points=3)
    assert record.grants == {0: {"resources": [0, 2, 0, 0, 0], "points": 3}}
    after = Record.from_json(record.to_json()).game.view(1)
    assert (event["kind"], event["gained"], event["number"]) == ("grant", [0, 2, 0, 0, 0], 3)
    assert (
        after["resources"][1] - before["resources"][1] == before["bank"][1] - after["bank"][1] == 2
    )
    assert after["seats"][1]["points"] == 5
    refused(IllegalMoveError, "bank_empty", set_up().grant, 0, {"ore": 20})
    refused(IllegalMoveError, "wrong_state", Table().grant, 0, points=1)


def test_a_friendly_robber_spares_those_under_three_points():
    table = set_up(friendly_robber=True)
    table.grant(2, points=1)
    table.act(0, "roll", outcome=7)
    view = table.view()
    spared = {it for node in view["seats"][1]["settlements"] for it in table.board.hexes_of(node)}
    allowed = {Action.parse(action).place for action in table.legal_actions(0)}
    land = {it for it in table.board.hexes if table.board.terrain_of(it) != "sea"}
    assert allowed == land - spared - {view["robber"]}


@pytest.mark.parametrize(("held", "owed"), [(9, 0), (10, 5)])
def test_the_discard_limit(held, owed):
    table = set_up(discard_limit=9)
    table.grant(1, {"ore": held - sum(table.view(1)["resources"])})
    table.act(0, "roll", outcome=7)
    assert table.view()["seats"][1]["pending"] == owed


def test_a_rival_may_offer_only_to_the_seat_whose_turn_it_is():
    for player_trades in (False, True):
        table = set_up(player_trades=player_trades)
        table.grant(0, {"wood": 1}), table.grant(2, {"ore": 1}), table.act(0, "roll", outcome=2)
        assert table.view(2)["may_offer"] == player_trades
        if not player_trades:
            refused(IllegalMoveError, "action_not_allowed", table.act, 0, "offer wood for ore")
    before = table.view(2)["resources"]
    table.act(2, "offer ore for wood")
    assert table.legal_actions(1) == []
    table.act(0, "accept"), table.act(2, "confirm 0")
    assert [new - old for new, old in zip(table.view(2)["resources"], before, strict=True)] == [
        0,
        -1,
        0,
        0,
        1,
    ]
    assert (table.phase, table.current_player) == ("build", 0)


def test_a_paired_player_takes_a_turn_with_no_roll_and_no_offers():
    table, turns = set_up(5, five_six="paired"), []
    for _ in range(6):
        seat = table.current_player
        turns.append((seat, table.phase))
        if table.phase == "roll":
            table.act(seat, "roll", outcome=2)
        assert table.view(seat)["may_offer"] == (turns[-1][1] == "roll")
        table.act(seat, "end_turn")
    assert turns == [
        (0, "roll"),
        (3, "build"),
        (1, "roll"),
        (4, "build"),
        (2, "roll"),
        (0, "build"),
    ]


def test_a_seat_may_trade_at_a_worse_rate_but_not_a_better_one():
    table = Table(2, seed=1, blueprint=Blueprint.parse(ROCK))
    table.act(0, f"settlement {next(it for it in table.board.nodes if table.board.port_at(it))}")
    play_until(table, lambda it: it.phase == "roll").grant(0, {"wood": 4})
    table.act(0, "roll", outcome=12)
    assert table.view()["seats"][0]["rates"] == [3] * 5
    with pytest.raises(IllegalMoveError):
        table.act(0, "trade 2 wood for 1 ore")
    assert table.act(0, "trade 4 wood for 1 ore")[0]["lost"] == [0, 0, 0, 0, 4]


@pytest.mark.parametrize("scenario", ["classic", "four-islands"])
def test_the_topology_agrees_with_the_geometry(scenario):
    table = Table(4, Rules(scenario), seed=1)
    board = table.board

    def touching(place, others):
        apart = {it: math.dist(board.centre(place), board.centre(it)) for it in others}
        return {it for it, distance in apart.items() if abs(distance - 1) < 1e-6}

    assert table.places().keys() == {*board.hexes, *board.nodes, *board.edges}
    for place in board.hexes:
        assert set(board.nodes_of(place)) == touching(place, board.nodes)
    for node in board.nodes:
        assert set(board.hexes_of(int(node, 16))) == touching(node, board.hexes)
        ends = {end for edge in board.edges_of(node) for end in board.ends(edge)}
        assert set(board.neighbours(node)) == ends - {node} <= touching(node, board.nodes)


def test_a_typed_action_prints_as_its_text_and_is_taken():
    table = Table(seed=1)
    table.act(0, Action("settlement", 0x809))
    road = Action.parse("ROAD 0x809-0x80a")
    assert (road.kind, road.place, str(road)) == ("road", "0x809-0x80A", "road 0x809-0x80A")
    assert table.act(0, road)[0]["kind"] == "road"


def test_a_board_is_written_in_rows():
    board = Table(4, Rules("classic"), board=CLASSIC).board
    assert re.fullmatch(
        r"ore 10", board.describe(board.nodes_of(board.hexes[0])[0]).split(" (")[0].split(",")[0]
    )
    assert [board.number_of(it) for it in board.hexes if board.terrain_of(it) == "clay"] == [
        6,
        10,
        5,
    ]
    refused(InvalidValueError, "bad_board", Table, 4, Rules("classic"), board=CLASSIC + ", ore 2")


def test_the_command_draws_and_plays_a_blueprint_or_says_what_is_wrong(tmp_path):
    assert "Wrote" in cli("settlers", "board", ISLES, "--out", tmp_path / "isles.svg")
    assert "strong" in cli("settlers", "match", "--blueprint", ISLES, "--games", 6)
    (tmp_path / "bad.txt").write_text(ISLES.read_text().replace("wool 4", "wool 14"))
    assert "bad.txt: line 9" in cli_error("settlers", "board", tmp_path / "bad.txt")


def test_a_match_on_a_blueprint_keeps_records_that_replay():
    blueprint = Blueprint.parse(ISLES.read_text())
    result = settlers.match(["strong", "simple"], games=4, blueprint=blueprint, record=True)
    assert all(it.game.is_over and it.game.blueprint == blueprint for it in result.records)
