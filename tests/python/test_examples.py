"""Each example prints the same in every language: what tests/data holds under its name."""

import os
import re
import sys
from pathlib import Path

import pytest

from support import DATA, ROOT, need, run, unavailable

EXAMPLES = ROOT / "examples"


@pytest.fixture(params=sorted(path.stem for path in EXAMPLES.glob("python/*.py")))
def name(request):
    return request.param


def expected(name):
    return (DATA / f"{name}.txt").read_text()


def test_python(name):
    assert run(sys.executable, EXAMPLES / "python" / f"{name}.py") == expected(name)


def test_rust(name):
    command = ["run", "--quiet", "--locked", "--package", "parlour-ffi", "--example", name]
    assert run(need("cargo", "rustup"), *command) == expected(name)


def test_c(name, compile_c, valgrind):
    assert valgrind(compile_c(EXAMPLES / "c" / f"{name}.c")) == expected(name)


def test_java(name, java):
    assert run(*java, EXAMPLES / "java" / f"{name.title().replace('_', '')}.java") == expected(name)


def test_the_swing_game_plays_a_round(java, tmp_path):
    need("xauth")
    sources = [EXAMPLES / "java" / "BlackjackWindow.java", ROOT / "tests/java/PlayInWindow.java"]
    run("javac", "-Xlint:all", "-Werror", *java[2:], "-d", tmp_path, *sources)
    command = [*java[:3], f"{java[3]}:{tmp_path}", "PlayInWindow", tmp_path / "window.png"]
    log = run(
        need("xvfb-run", "xvfb"), "-a", "-s", "-screen 0 1280x800x24", *command, timeout=60
    ).splitlines()
    assert log[-2:] == ["Player (hand 1) wins 20.00", "Player (hand 2) loses 10.00"]


def panama_java():
    homes = [os.environ.get("PANAMA_JAVA_HOME", ""), *Path("/usr/lib/jvm").glob("*")]
    for release in (Path(home, "release") for home in homes):
        version = release.exists() and re.search(r'JAVA_VERSION="(\d+)', release.read_text())
        if version and int(version[1]) >= 22:
            return release.parent / "bin" / "java"
    return unavailable("needs JDK 22+: install one, and set PANAMA_JAVA_HOME to it")


def test_java_through_panama(prefix, tmp_path):
    java, source = panama_java(), EXAMPLES / "java" / "TileDriverPanama.java"
    run(java.with_name("javac"), "-Xlint:all", "-Werror", "-d", tmp_path, source)
    command = [java, "--enable-native-access=ALL-UNNAMED", "-cp", tmp_path, source.stem]
    assert run(*command, prefix / "lib" / "libparlour.so") == expected("tile_driver")
