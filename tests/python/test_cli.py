import json
import os
import sys

import pytest

from parlour.settlers import Game
from support import DATA, ROOT, WINDOWS, cli, cli_error, run

POSITION = (ROOT / "examples" / "position.json").read_text("utf-8")


def test_the_demo_starts_with_tile_driver():
    expected = (DATA / "tile_driver.txt").read_text("utf-8")
    assert cli("tile-driver") == expected
    assert cli("demo").startswith(expected)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_symbols_are_spelt_out_for_a_pipe_that_lacks_them(encoding):
    options = {"env": os.environ | {"PYTHONIOENCODING": encoding}, "encoding": encoding}
    assert "Player gets 6S" in cli("demo", **options)
    played = cli("blackjack", "play", "--seed", "7", input="10\nq\n", **options)
    assert "+" in played
    assert "\\" not in played
    assert "units a round" in cli("blackjack", "simulate", "-n", "1000", **options)
    assert "\\u4e00" in cli_error("wonders", "\u4e00.json", **options)


def test_rooms_are_kept_in_the_systems_folder_unless_older_ones_exist(tmp_path, monkeypatch):
    from parlour._cli.serve import _default_data, platformdirs

    own, old = tmp_path / "Application Support" / "parlour", tmp_path / ".local/share/parlour"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: own)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert _default_data() == own
    for folder in (old, own):
        folder.mkdir(parents=True)
        (folder / "rooms.sqlite3").touch()
        assert _default_data() == folder


def test_importing_needs_no_other_package():
    script = "import sys; a = set(sys.modules); import parlour; print(*set(sys.modules) - a)"
    imported = {name.split(".")[0] for name in run(sys.executable, "-c", script).split()}
    assert imported - sys.stdlib_module_names == {"parlour"}


def test_wonders_says_who_can_build_what():
    first, second, *_ = json.loads(cli("wonders", "-", "--json", input=POSITION))["players"]
    assert [wonder["can_build"] for wonder in first["wonders"]] == [True] + [False] * 4
    assert second["wonders"][3]["lacks"] == ["needs 3 clay, has 2"]
    assert "can build level 1" in cli("wonders", "-", input=POSITION)
    assert "Great Bridge" in cli("wonders")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_wonders_reads_windows_files_and_saves(tmp_path, encoding):
    expected = cli("wonders", "-", input=POSITION)
    for text in (POSITION.replace("\n", "\r\n"), Game.from_dict(json.loads(POSITION)).to_json()):
        (tmp_path / "p.json").write_bytes(text.encode(encoding))
        assert cli("wonders", tmp_path / "p.json") == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("{", "not valid JSON"),
        ("[" * 100_000, "nested"),
        ('{"players": [], "players": []}', "given twice"),
        ('{"players": [{"citys": []}]}', "players[0].citys: unknown field"),
        ('{"players": [{"wonder": 9}]}', "wonder must be 1 to 5, not 9"),
        ('{"format": 99}', "upgrade"),
    ],
    ids=range(7),
)
def test_a_bad_position_gets_one_line(text, cause):
    assert cause in cli_error("wonders", "-", input=text)


def test_bad_files_and_flags_get_one_line(tmp_path):
    assert "No such file" in cli_error("wonders", tmp_path / "absent")
    (tmp_path / "vast").write_bytes(bytes(17 * 2**20))
    assert "limit" in cli_error("wonders", tmp_path / "vast" if WINDOWS else "/dev/zero")
    assert "--nope" in cli_error("wonders", "--nope")
