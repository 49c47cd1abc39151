import json
import re
import sys

import pytest

from support import ROOT, position_of, rows, run


@pytest.mark.parametrize("source", sorted(ROOT.glob("tests/c/test_*.c")), ids=lambda it: it.stem)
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
