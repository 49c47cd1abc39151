import json
import re
import sys

import pytest

from support import DATA, ROOT, VERSION, position_of, recorded_games, rows, run


@pytest.mark.parametrize("source", sorted(ROOT.glob("tests/c/test_*.c*")), ids=lambda it: it.stem)
def test_c_tests_are_clean_under_valgrind(compile_c, valgrind, source):
    assert re.fullmatch(r"[1-9]\d* passed, 0 failed\n", valgrind(compile_c(source)))


def test_every_function_refuses_null_bad_utf8_and_wrong_enums(compile_c, valgrind, tmp_path):
    source = tmp_path / "misuse.c"
    source.write_text(run(sys.executable, "ffi-c/tools/generate_misuse.py"))
    assert re.fullmatch(r"\d{3,} passed, 0 failed\n", valgrind(compile_c(source)))


def settlers_script():
    """Commands for replay_settlers.c, each with the line that it must print."""

    def seat(winner):
        return -1 if winner is None else winner

    for row in rows("settlers_requirements.jsonl"):
        if "quirk" not in row and row["spec"].isprintable():
            yield f"parse {row['spec']}", row.get("text", "bad_requirement")
    for row in rows("settlers_picks.jsonl"):
        if "quirk" not in row:
            yield f"position {json.dumps(position_of(row))}", None
            for step in row["steps"]:
                outcome = [step["reason"] or "ok", int(step["paid"]), step["level"]]
                outcome += [*step["resources"], step["ships_left"], seat(step["winner"])]
                yield "pick {player} {gi} {pi}".format(**step), " ".join(map(str, outcome))
            for turn in row.get("next_turns", []):
                yield f"turn {turn['player']}", str(seat(turn["winner"]))


def test_settlers_goes_as_recorded(compile_c, valgrind):
    commands, lines = zip(*settlers_script(), strict=True)
    printed = valgrind(compile_c(ROOT / "tests/c/replay_settlers.c"), input="\n".join(commands))
    assert printed.splitlines() == [line for line in lines if line is not None]


def test_whole_games_of_settlers_go_as_recorded(compile_c):
    commands, expected = [], []
    for game in recorded_games():
        rules = json.dumps({"scenario": game["scenario"], "limited_bank": False})
        commands.append(f"game {game['players']}|{rules}|{json.dumps(game['board'])}")
        for step in game["steps"]:
            commands.append(f"act {step['seat']}|{step['action']}|{step.get('outcome', '')}")
            seats = zip(step["resources"], step["total_vp"], step["longest_route"], strict=True)
            expected.append((step["legal"], ["{} {} {}".format(*seat) for seat in seats]))
    printed = run(compile_c(ROOT / "tests/c/replay_table.c"), input="\n".join(commands))
    parts = [part.splitlines() for part in printed.strip().split("\n\n")]
    assert list(zip(map(sorted, parts[::2]), parts[1::2], strict=True)) == expected


def test_the_version_macros_agree_with_the_library(compile_c, tmp_path):
    major, minor, _ = map(int, VERSION.split("."))
    (tmp_path / "version.c").write_text(f"""
        #include <parlour.h>
        #include <stdio.h>
        #if !PARLOUR_VERSION_AT_LEAST({major}, {minor})
        #error too old
        #elif !PARLOUR_VERSION_AT_LEAST({major - 1}, 99)
        #error too old
        #elif PARLOUR_VERSION_AT_LEAST({major}, {minor + 1})
        #error too new
        #endif
        int main(void) {{
            printf("%s %s %d.%d.%d", parlour_version(), PARLOUR_VERSION,
                   PARLOUR_VERSION_MAJOR, PARLOUR_VERSION_MINOR, PARLOUR_VERSION_PATCH);
        }}
    """)
    assert run(compile_c(tmp_path / "version.c")).split() == [VERSION] * 3


def test_an_ignored_status_is_a_warning_only_on_request(compile_c, tmp_path):
    source = tmp_path / "careless.c"
    source.write_text("#include <parlour.h>\nint main(void) { parlour_tile_set_value(0, 1); }")
    compile_c(source)
    compile_c(ROOT / "examples/c/blackjack.c", "-DPARLOUR_WARN_UNUSED_STATUS")
    with pytest.raises(AssertionError, match="unused-result"):
        compile_c(source, "-DPARLOUR_WARN_UNUSED_STATUS")


def test_cpp_can_free_everything():
    cpp = (ROOT / "include" / "parlour.hpp").read_text("utf-8")
    c = (ROOT / "include" / "parlour.h").read_text("utf-8")
    assert set(re.findall(r"parlour_\w+_free", cpp)) == set(re.findall(r"void (\w+_free)", c))


@pytest.mark.packaging
def test_static_linking_leaves_out_the_other_games(compile_c):
    program = compile_c(ROOT / "examples/c/blackjack.c", "-s", package="parlour-static")
    assert run(program) == (DATA / "blackjack.txt").read_text("utf-8")
    assert program.stat().st_size < 2**20


@pytest.mark.parametrize(
    ("wanted", "is_found"),
    [("1.0", True), ("0.1...<2", True), (f"0.1...<{VERSION}", False), ("99", False)],
)
def test_cmake_honours_a_range_of_versions(prefix, tmp_path, wanted, is_found):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(game NONE)\n"
        f'find_package(parlour {wanted} QUIET)\nmessage(STATUS "found=${{parlour_FOUND}}")'
    )
    printed = run("cmake", ".", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    assert f"found={is_found:d}" in printed
