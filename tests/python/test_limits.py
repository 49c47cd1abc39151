"""An input at a stated limit is dealt with, and one of ten times that is refused."""

import importlib.util
import json
import sys

import pytest

import at_the_limits
from support import cli, cli_error, need_rl_extra, run, unavailable


@pytest.mark.parametrize("name", at_the_limits.CASES)
def test_a_limit_holds_under_caps_on_memory_and_time(name):
    if name == "image_pixels" and not importlib.util.find_spec("PIL"):
        unavailable("needs Pillow: pip install pillow")
    if name.endswith("_batch"):
        need_rl_extra()
    _, _, reason_at_the_limit = at_the_limits.CASES[name]
    reasons = json.loads(run(sys.executable, at_the_limits.__file__, name))
    refusal = "out_of_range" if name in at_the_limits.RANGES else "too_large"
    assert reasons == [reason_at_the_limit, refusal]


def test_a_file_of_many_positions():
    line = '{"rack": "r4", "table": "r1-3"}\n'
    assert cli("rummikub", "solve", "-", "--json", input=line * 6000).count("\n") == 6000
    assert "100,000 positions" in cli_error("rummikub", "solve", "-", input=line * 100_001)
