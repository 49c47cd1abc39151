"""What several test files share."""

import contextlib
import gzip
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from parlour import ParlourWarning

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
PROMISES = DATA / "promises"
VERSION = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text("utf-8"), re.M)[1]
PROFILE = os.environ.get("PROFILE", "dev")
WINDOWS = sys.platform == "win32"
LINUX = sys.platform == "linux"


def rows(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").split("\n") if line]


def recorded_games():
    """The shortest whole game of each scenario and size of board that JSettlers recorded."""
    with gzip.open(DATA / "settlers_games.jsonl.gz", "rt") as lines:
        games = [game for game in map(json.loads, lines) if game["winner"] is not None]
    games.sort(key=lambda game: -len(game["steps"]))
    return list({(game["scenario"], game["players"] > 4): game for game in games}.values())


def position_of(row):
    return {k: v for k, v in row.items() if k not in ("id", "steps", "next_turns", "quirk")}


def unavailable(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def need(program, package=None):
    how = f": apt install {package or program}" if LINUX else ""
    return shutil.which(program) or unavailable(f"needs {program}{how}")


def need_rl_extra():
    if not importlib.util.find_spec("pettingzoo"):
        unavailable('needs the rl extra: pip install ".[rl]"')


def skip_unless(is_possible, why):
    """For what cannot be done on this system at all, so CI skips it too."""
    if not is_possible:
        pytest.skip(why)


def newer_java():
    """A JDK of version 24 or later, which has Panama and checks native access."""
    installed = Path("/usr/lib/jvm").glob("*") if LINUX else []
    homes = [os.environ.get("NEWER_JAVA_HOME", ""), *installed]
    for release in (Path(home, "release") for home in homes):
        version = release.exists() and re.search(r'JAVA_VERSION="(\d+)', release.read_text("utf-8"))
        if version and int(version[1]) >= 24:
            return release.parent / "bin" / "java"
    return unavailable("needs JDK 24+: install one, and set NEWER_JAVA_HOME to it")


def run(*command, **options):
    """Runs a program that must succeed, and returns what it printed."""
    options.setdefault("cwd", ROOT)
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def one_at_a_time():
    """The workers take turns at a build, so that only the first does any work."""
    (ROOT / "target").mkdir(exist_ok=True)
    return FileLock(ROOT / "target" / "tests.lock")


def cli(*arguments, **options):
    return run(sys.executable, "-m", "parlour", *arguments, **options)


def cli_warnings(*arguments, **options):
    """Runs a command that must succeed, and returns its warnings."""
    command = [sys.executable, "-m", "parlour", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True, **options)
    warnings = re.findall(r"^parlour: warning: (.*)", done.stderr, re.M)
    assert len(warnings) == len(done.stderr.splitlines()), done.stderr
    return warnings


def cli_error(*arguments, **options):
    """Runs a command that must fail with one plain line, and returns that line."""
    command = [sys.executable, "-m", "parlour", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30, **options)
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert line.startswith("parlour: ")
    return line


@contextlib.contextmanager
def warned(reason, words):
    """The block must give just this one warning."""
    with pytest.warns(ParlourWarning, match=re.escape(words)) as caught:
        yield
    assert [warning.message.reason for warning in caught] == [reason]


def refused(error, reason, call, *arguments, **options):
    with pytest.raises(error) as caught:
        call(*arguments, **options)
    assert caught.value.reason == reason, caught.value
    return caught.value
