import copy
import gc
import itertools
import pickle

import pytest

from parlour import IllegalMoveError, InvalidValueError, SpecialItem, UnsupportedError
from parlour.settlers import WONDERS, Board, Game, GameState, Requirement, Resources
from support import position_of, refused, rows


@pytest.fixture
def game():
    return Game()


def test_requirements_parse_as_recorded():
    for row in rows("settlers_requirements.jsonl"):
        if row["ok"] == ("quirk" in row):
            error = refused(InvalidValueError, "bad_requirement", Requirement.parse, row["spec"])
            assert 0 <= error.position <= len(row["spec"])
            continue
        parsed = Requirement.parse(row["spec"])
        assert ",".join(map(str, parsed)) == row.get("text", row["spec"])
        for requirement, fields in zip(parsed, row.get("parsed", []), strict=row["ok"]):
            assert {name: getattr(requirement, name) for name in fields} == fields


def pick(game, step):
    player, reason, paid = game.players[step["player"]], None, False
    try:
        paid = SpecialItem.player_pick_item(WONDERS, game, player, step["gi"], step["pi"])
    except IllegalMoveError as refusal:
        reason = refusal.reason
    wonder = player.special_item(WONDERS, 0)
    return step | {
        "ok": reason is None,
        "reason": reason,
        "paid": paid,
        "level": wonder.level if wonder else 0,
        "resources": list(player.resources),
        "ships_left": player.ships_left,
        "winner": game.winner,
    }


def test_picks_go_as_recorded():
    for row in rows("settlers_picks.jsonl"):
        if "quirk" not in row:
            game = Game.from_dict(position_of(row))
            assert [pick(game, step) for step in row["steps"]] == row["steps"]
            for turn in row.get("next_turns", []):
                game.start_turn(turn["player"])
                assert game.winner == turn["winner"]


def test_in_quirk_rows_level_four_is_the_last_and_always_wins():
    for row in rows("settlers_picks.jsonl"):
        if "quirk" in row:
            game, builder = Game.from_dict(position_of(row)), row["current_player"]
            outcomes = [pick(game, step) for step in row["steps"]]
            last = next(i for i, s in enumerate(row["steps"]) if s["ok"] and s["level"] == 4)
            winner = builder if row["state"] == "PLAY1" else None
            assert outcomes[:last] == row["steps"][:last]
            assert outcomes[last] == row["steps"][last] | {"winner": winner}
            assert not any(outcome["ok"] for outcome in outcomes[last + 1 :])
            if winner is None:
                game.start_turn(builder)
            assert game.winner == builder


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *itertools.product(["level", "coordinates", "game_index"], [-2, 2**31, 10**40]),
        *(("string_value", text) for text in ["", "a,b", "|", "\n", "\x85", "\u2028", "\ud800"]),
        ("string_value", "x" * 1001),
        ("level", -1),
        ("cost", [1, 0, -1, 0, 0]),
        ("cost", [1, 2]),
        ("player", Game().players[1]),
    ],
)
def test_a_refused_item_setter_changes_nothing(game, field, value):
    before = game.to_json()
    with pytest.raises(InvalidValueError):
        setattr(game.special_item(WONDERS, 1), field, value)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("field", "value"),
    [("ships_left", 16), ("total_vp", -1), ("cities", [1, 1]), ("settlements", itertools.count())],
)
def test_a_refused_player_setter_changes_nothing(game, field, value):
    with pytest.raises(InvalidValueError):
        setattr(game.players[0], field, value)
    assert game == Game()


def test_minus_one_is_none():
    item = SpecialItem(-1, -1)
    item.game_index = -1
    assert (item.player, item.coordinates, item.game_index) == (None, None, None)


def test_an_attached_item_is_live_everywhere_and_saves_once(game):
    item = SpecialItem(level=1)
    game.set_special_item("fort", 3, item)
    game.players[2].set_special_item("fort", 0, item)
    item.level = 2
    for each in (game, pickle.loads(pickle.dumps(game))):
        each.special_item("fort", 3).level += 1
        assert each.players[2].special_item("fort", 0).level == each.special_item("fort", 3).level
    assert item.level == 3


def test_an_item_moves_to_another_game_only_once_it_is_free(game):
    other, item = Game(), game.special_item(WONDERS, 2)
    twin = game.special_item(WONDERS, 2)
    refused(InvalidValueError, "other_game", other.set_special_item, WONDERS, 2, item)
    game.set_special_item(WONDERS, 2, None)
    other.set_special_item(WONDERS, 2, item)
    twin.level = 3
    assert other.special_item(WONDERS, 2).level == 3


def test_handles_keep_their_game_alive():
    item = SpecialItem(Game(6).players[5])
    gc.collect()
    assert item.player.game.max_players == 6


def test_an_item_saved_alone_keeps_its_seat(game):
    item = SpecialItem(Game(6).players[5], 7, 2, "é", Resources(ore=1), "C@P,5L")
    loaded = SpecialItem.from_json(item.to_json())
    assert (loaded, loaded.seat, loaded.player, str(loaded)) == (item, 5, None, str(item))
    refused(InvalidValueError, "bad_seat", game.set_special_item, "fort", 0, loaded)


def test_equality_and_clones(game):
    item = SpecialItem(game.players[1], 5, 1, "a", Resources(ore=1), "C")
    assert item == SpecialItem(game.players[1], 5, 1)
    for field, value in [("player", game.players[2]), ("coordinates", 6), ("level", 2)]:
        for clone in (item.clone(), copy.copy(item), copy.deepcopy(item)):
            assert (clone.player, clone.to_json()) == (game.players[1], item.to_json())
            setattr(clone, field, value)
            assert clone != item


def test_the_factory():
    names = [SpecialItem.make_known_item(WONDERS, i).string_value for i in range(-1, 9)]
    assert names == [None, None, "w1", "w2", "w3", "w4", "w5", "w1", "w2", None]
    unknown = SpecialItem.make_known_item("other", 3)
    assert (unknown.cost, unknown.requirements, unknown.game_index) == (None, (), 3)


def test_checking_stops_at_the_first_unmet_requirement(game):
    player = game.players[0]
    assert not SpecialItem.meets_requirements(player, "C,S@P,S@N9")
    player.cities = [1]
    refused(UnsupportedError, "settlement_at_port", SpecialItem.meets_requirements, player, "C,S@P")
    refused(InvalidValueError, "missing_node_list", SpecialItem.meets_requirements, player, "S@N9")


def test_unmet_lists_every_lack(game):
    player = game.players[0]
    player.cities, player.resources = [1], Resources(ore=2, wheat=1)
    assert [str(lack) for lack in game.special_item(WONDERS, 3).unmet(player)] == [
        "needs 1 city at a port, has 0",
        "needs a route of length 5, has 0",
        "needs 3 wheat, has 1",
    ]


def test_states(game):
    big = Game(6)
    for state in GameState:
        big.state = state.value
        assert big.state is state
    refused(InvalidValueError, "unknown_choice", setattr, game, "state", "PLAY2")
    game.state = "placing_road"
    assert game.state is GameState.PLACING_ROAD
    refused(InvalidValueError, "wrong_state", setattr, game, "state", "SPECIAL_BUILDING")
    refused(IllegalMoveError, "wrong_state", big.start_turn, 0)


def test_points_alone_win_only_without_the_scenario():
    for scenario, winner in [(WONDERS, None), (None, 0)]:
        game = Game(scenario=scenario)
        game.players[0].total_vp = 10
        assert game.check_for_winner() == winner


def test_wonders_cannot_be_set_and_other_types_are_unknown(game):
    request = (game, game.players[0], 1, 0)
    refused(IllegalMoveError, "not_settable", SpecialItem.player_set_item, WONDERS, *request, True)
    refused(IllegalMoveError, "unknown_type", SpecialItem.player_pick_item, "other", *request)


@pytest.mark.parametrize("value", [Resources(1, 2), Board([1], {"N2": [3]}), Requirement("2C@P")])
def test_immutable_values(value):
    assert len({value, eval(repr(value)), pickle.loads(pickle.dumps(value))}) == 1


def test_requirements_are_lacked_only_for_the_first_level():
    game = Game.from_dict({"players": [{"wonder": 1, "resources": [1, 0, 3, 0, 0]}, {}]})
    assert list(map(str, game.wonder_shortfalls(0, 1))) == ["needs 1 wood, has 0"]
    assert [lack.what for lack in game.wonder_shortfalls(1, 2)][:2] == ["settlements", "sheep"]


def test_states_are_ordered_so_that_only_the_end_reaches_over():
    over = [state for state in GameState if state >= GameState.OVER]
    assert over == [state for state in GameState if state >= "OVER"] == [GameState.OVER]
    assert sorted(GameState, reverse=True) == list(GameState)[::-1]
    assert Game().state < GameState.OVER


def test_the_constructor_of_four_arguments():
    player, cost = Game().players[1], Resources(ore=2)
    item = SpecialItem(player, 7, cost, "2C")
    assert item.to_json() == SpecialItem(player, 7, cost=cost, requirements="2C").to_json()
    assert SpecialItem(None, -1, None, "2C").requirements == item.requirements
    with pytest.raises(TypeError):
        SpecialItem(None, -1, cost, "2C", cost)


def test_items_are_listed_and_found_in_either_list():
    game, flag = Game(), SpecialItem(level=3)
    game.players[2].set_special_item("flag", 4, flag)
    assert {key: list(items) for key, items in game.special_items.items()} == {
        WONDERS: [1, 2, 3, 4, 5]
    }
    game.players[2].special_items["flag"][4].level = 5
    assert (flag.level, game.players[0].special_items) == (5, {})
    assert game.special_item("flag", -1, 4, 2) == game.special_item("flag", 9, 4, 2) == flag
    assert game.special_item(WONDERS, 3, 0, 2).wonder_name == "Monument"
    assert game.special_item("flag", -1, 4, 1) is None
    refused(InvalidValueError, "bad_seat", game.special_item, "flag", -1, 4, 9)


def test_resources_add_and_subtract_and_know_their_boxed_names():
    hand = Resources(clay=2) + Resources(clay=1, wood=1)
    assert hand - Resources(clay=3) == Resources(wood=1)
    refused(InvalidValueError, "out_of_range", hand.__sub__, Resources(ore=1))
    refused(InvalidValueError, "out_of_range", hand.__add__, Resources(clay=2**31 - 1))
    with pytest.raises(TypeError, match="brick is called clay"):
        Resources(brick=1)
    with pytest.raises(AttributeError, match="wool is called sheep"):
        _ = hand.wool


def test_a_whole_number_may_be_written_with_a_point():
    assert Game.from_dict({"players": [{"total_vp": 4.0}]}).players[0].total_vp == 4
    refused(InvalidValueError, "bad_json", Game.from_dict, {"players": [{"total_vp": 4.5}]})
