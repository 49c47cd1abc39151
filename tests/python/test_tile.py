import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import InvalidValueError, Tile
from support import refused

COLORS = ["Red", "Green", "Yellow", "Blue"]
colors = st.sampled_from([*COLORS, "red", "Black", "Red\0", "\ud800"]) | st.text(max_size=3)
values = st.integers(-1, 15) | st.integers() | st.sampled_from([2**32 + 5, -(10**50), 2**64 + 5])


@given(colors, values)
def test_the_constructor_gives_the_tile_or_a_blank(color, value):
    is_valid = color in COLORS and 1 <= value <= 13
    assert str(Tile(color, value)) == (f"{color} {value}" if is_valid else "NO COLOR 0")


@given(colors, values)
def test_methods_answer_and_properties_raise(color, value):
    for name, new, is_valid in [
        ("color", color, color in COLORS),
        ("value", value, 0 < value < 14),
    ]:
        by_method, by_property = Tile("Blue", 9), Tile("Blue", 9)
        assert getattr(by_method, f"set_{name}")(new) is is_valid
        if is_valid:
            setattr(by_property, name, new)
            assert getattr(by_property, name) == new
        else:
            with pytest.raises(InvalidValueError):
                setattr(by_property, name, new)
            assert by_property == Tile("Blue", 9)
        assert by_method == by_property


def test_only_a_trade_fills_a_blank():
    tile = Tile()
    assert (tile.set_color("Red"), tile.set_value(5), tile.is_blank) == (False, False, True)
    refused(InvalidValueError, "blank_tile", setattr, tile, "value", 5)
    assert tile.trade_tiles("Red", 5)
    assert (tile.get_color(), tile.get_value(), tile.is_blank) == ("Red", 5, False)


@pytest.mark.parametrize("value", [True, 5.0, "5"])
def test_only_integers_are_numbers(value):
    with pytest.raises(TypeError):
        Tile("Red", value)


def test_tiles_are_mutable_values():
    for tile in [Tile(), *Tile.full_set()]:
        twins = [eval(repr(tile)), copy.copy(tile), pickle.loads(pickle.dumps(tile))]
        assert twins == [tile] * 3
        assert all(twin is not tile for twin in twins)
    with pytest.raises(TypeError):
        hash(Tile())


def test_errors_survive_pickling():
    error = pickle.loads(pickle.dumps(refused(InvalidValueError, "bad_value", Tile.parse, "r14")))
    assert (error.reason, type(error)) == ("bad_value", InvalidValueError)
    assert "14" in str(error)


def test_tiles_sort_by_color_and_then_value():
    assert sorted([*reversed(Tile.full_set()), Tile()]) == [Tile(), *Tile.full_set()]
