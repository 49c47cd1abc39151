import json
import sys

import pytest

from parlour.settlers import Game
from support import DATA, ROOT, cli, cli_error, run

POSITION = (ROOT / "examples" / "position.json").read_text()


def test_the_demo_starts_with_tile_driver():
    expected = (DATA / "tile_driver.txt").read_text()
    assert cli("tile-driver") == expected
    assert cli("demo").startswith(expected)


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
        ('{"format": 2}', "upgrade"),
    ],
    ids=range(7),
)
def test_a_bad_position_gets_one_line(text, cause):
    assert cause in cli_error("wonders", "-", input=text)


def test_bad_files_and_flags_get_one_line(tmp_path):
    assert "No such file" in cli_error("wonders", tmp_path / "absent")
    assert "limit" in cli_error("wonders", "/dev/zero")
    assert "--nope" in cli_error("wonders", "--nope")
