"""What several test files share."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
PROMISES = DATA / "promises"


def rows(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").split("\n") if line]


def position_of(row):
    return {k: v for k, v in row.items() if k not in ("id", "steps", "next_turns", "quirk")}


def unavailable(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def need(program, package=None):
    return shutil.which(program) or unavailable(
        f"needs {program}: apt install {package or program}"
    )


def run(*command, **options):
    """Runs a program that must succeed, and returns what it printed."""
    options.setdefault("cwd", ROOT)
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def cli(*arguments, **options):
    return run(sys.executable, "-m", "parlour", *arguments, **options)


def cli_error(*arguments, **options):
    """Runs a command that must fail with one plain line, and returns that line."""
    command = [sys.executable, "-m", "parlour", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30, **options)
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert line.startswith("parlour: ")
    return line


def refused(error, reason, call, *arguments, **options):
    with pytest.raises(error) as caught:
        call(*arguments, **options)
    assert caught.value.reason == reason, caught.value
    return caught.value
