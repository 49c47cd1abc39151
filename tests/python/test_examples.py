"""Each example prints the same in every language: what tests/data holds under its name."""

import os
import sys

import pytest

from support import DATA, LINUX, ROOT, need, newer_java, run, skip_unless

EXAMPLES = ROOT / "examples"
# These take minutes there. The misuse test still calls each of their functions under it.
SLOW_UNDER_VALGRIND = ["counting", "rummikub_bots", "search"]


@pytest.fixture(params=sorted(path.stem for path in EXAMPLES.glob("python/*.py")))
def name(request):
    return request.param


def expected(name):
    return (DATA / f"{name}.txt").read_text("utf-8")


def test_python(name):
    assert run(sys.executable, EXAMPLES / "python" / f"{name}.py") == expected(name)


def test_rust(name):
    command = ["run", "--quiet", "--locked", "--package", "parlour-ffi", "--example", name]
    assert run(need("cargo", "rustup"), *command) == expected(name)


def test_c(name, compile_c, valgrind):
    runner = run if name in SLOW_UNDER_VALGRIND else valgrind
    assert runner(compile_c(EXAMPLES / "c" / f"{name}.c")) == expected(name)


@pytest.mark.packaging
@pytest.mark.parametrize("slow", SLOW_UNDER_VALGRIND)
def test_a_slow_c_example_frees_all_that_it_takes(slow, compile_c, valgrind):
    assert valgrind(compile_c(EXAMPLES / "c" / f"{slow}.c"), timeout=900) == expected(slow)


def test_cpp(compile_c, valgrind):
    assert valgrind(compile_c(EXAMPLES / "c" / "wonders.cpp")) == expected("wonders")


def test_java(name, java):
    assert run(*java, EXAMPLES / "java" / f"{name.title().replace('_', '')}.java") == expected(name)


@pytest.mark.parametrize(
    ("game", "ending"),
    [("blackjack", "You get "), ("rummikub", " has won\n"), ("settlers", " has won\n")],
)
def test_any_game_is_played_in_a_terminal(game, ending, compile_c, valgrind, java):
    program, typed = compile_c(EXAMPLES / "c" / "play.c"), "?\ndance\n" + "\n" * 300
    printed = run(program, game, 1, input=typed)
    assert printed == run(*java, EXAMPLES / "java" / "Play.java", game, 1, input=typed)
    assert ending in printed
    assert printed.count("No: ") == 1
    assert valgrind(program, game, 1, input=typed[:10]).startswith(printed[:100])


def test_the_swing_game_plays_a_round(java, tmp_path):
    skip_unless(LINUX, "the window opens on Xvfb, which is for Linux")
    need("xauth")
    sources = [EXAMPLES / "java" / "BlackjackWindow.java", ROOT / "tests/java/PlayInWindow.java"]
    run("javac", "-Xlint:all", "-Werror", *java[-2:], "-d", tmp_path, *sources)
    command = [
        *java[:-1],
        f"{java[-1]}{os.pathsep}{tmp_path}",
        "PlayInWindow",
        tmp_path / "window.png",
    ]
    log = run(
        need("xvfb-run", "xvfb"), "-a", "-s", "-screen 0 1280x800x24", *command, timeout=60
    ).splitlines()
    assert log[-2:] == ["Player (hand 1) wins 20.00", "Player (hand 2) loses 10.00"]


def test_java_through_panama(prefix, tmp_path):
    java, source = newer_java(), EXAMPLES / "java" / "TileDriverPanama.java"
    run(java.with_name("javac"), "-Xlint:all", "-Werror", "-d", tmp_path, source)
    command = [java, "--enable-native-access=ALL-UNNAMED", "-cp", tmp_path, source.stem]
    (library,) = [it for it in prefix.glob("*/*") if it.suffix in (".so", ".dylib", ".dll")]
    assert run(*command, library) == expected("tile_driver")
